#pragma once

#include <variant>

#include "geometry/buildings/operations.h"
#include "geometry/script/program.h"

/// Rules as they were read.
namespace formwright::cga {

struct Item;
using Items = std::vector<Item>;

struct Measure {
    Expression value{};
    Sizing sizing = Sizing::Absolute;
    std::string word{};  ///< Set for a keyword, which has no value.
};

struct Call {
    std::uint32_t rule;
    std::vector<Expression> arguments{};
};

struct Use {
    const Operation* operation;
    std::vector<Measure> arguments{};
};

struct Choice {
    bool isByChance;
    std::vector<Expression> tests;  ///< Conditions or percentages.
    std::vector<Items> branches;    ///< The last is `else`.
};

struct Split {
    struct Entry {
        Measure size;
        Items items;
        int repeat = 0;  ///< As in SplitSize.
    };

    int axis;
    bool adjusts = true;
    std::vector<Entry> entries;
};

/// An operation that parts a shape, and hands each part to the first clause that selects it.
struct Parting {
    enum class Sort { Comp, Setback, ShapeL, ShapeU, ShapeO, InnerRectangle };
    enum class Grouping { Each, All, Connected };

    struct Clause {
        enum class Test { Selector, Condition, Index, Shape, Remainder };

        Test test;
        Items items;
        std::uint32_t selector = 0;  ///< Among the queries.
        Expression value{};
        Grouping grouping = Grouping::Each;
    };

    Sort sort;
    std::vector<Expression> depths{};
    std::vector<Clause> clauses;
};

struct Bracket {
    Items items;
};

struct Discard {};

struct Item {
    TextSpan span;
    std::variant<Call, Use, Choice, Split, Parting, Bracket, Discard> action;
};

struct Rule {
    std::string name;
    std::size_t arity = 0;
    bool isDefined = false;  ///< If not, it makes a leaf.
    bool isStart = false;    ///< It is marked `@StartRule`.
    TextSpan span{};         ///< Of its name.
    std::size_t file = 0;
    Items items{};

    // For Dependencies.
    TextSpan text{};
    Expression code{};  ///< All its expressions.
    std::vector<std::uint32_t> successors{};
    bool isLocal = true;  ///< Its own operations depend on no place, and choose nothing by chance.
    bool divides = false;
};

struct FunctionSource {
    std::string name;
    TextSpan text;
};

struct RuleSet {
    Program program;
    std::vector<Rule> rules{};
    std::vector<FunctionSource> functions{};  ///< As the program numbers them.
    std::vector<std::string> files{};         ///< Their paths. The first is the set's own.
    std::uint32_t start = 0;
    std::vector<Message> warnings{};

    /// Among those that are defined and have no parameters.
    std::optional<std::uint32_t> find(std::string_view name) const;
};

}  // namespace formwright::cga
