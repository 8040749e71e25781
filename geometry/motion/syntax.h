#pragma once

#include "geometry/script/lanes/lowering.h"

/// Primitives that are moved by verbs, after Green and Sun's MML, 1988. docs/motion.md has the
/// language.
namespace formwright::mml {

inline constexpr std::size_t maxTypes = 64;
inline constexpr std::size_t maxAttributes = 64;

/// The number of a type, in the order of their declarations.
using TypeId = std::uint32_t;

struct Statement;
using Block = std::vector<Statement>;

struct Statement {
    enum class Sort { Let, Assign, If, Flag, Report };

    Sort sort;
    TextSpan span;
    TextSpan name{};  ///< A flag is its own name: `die` or `hide`.
    Expression value{};
    std::optional<lanes::Operation> change{};  ///< As in `+=`.
    Block ifTrue{};
    Block ifFalse{};
};

struct Attribute {
    std::string_view name;
    bool isVector;
};

struct Type {
    TextSpan name;
    bool isJointed = false;
    std::vector<Attribute> attributes{};  ///< Besides those that all have.
    Block defaults{};
};

struct Rule {
    enum class When { Birth, Death, Hit, At, Every, PerSecond };

    TextSpan span{};
    std::optional<TypeId> source{};  ///< Or else the scene, whose age is the time.
    When when = When::Birth;
    std::optional<Expression> seconds{};
    std::optional<Expression> condition{};
    std::optional<Expression> count{};
    TypeId made = 0;
    bool isFromPlant = false;
    Block block{};
};

struct Argument {
    TextSpan name;
    Expression value;
};

struct Verb {
    TextSpan name;
    std::vector<Argument> parameters{};  ///< With their defaults.
    Block block{};
};

/// A verb as it acts on some types.
struct Use {
    TextSpan name{};
    std::vector<TypeId> types{};
    std::size_t verb = 0;
    std::vector<Argument> arguments{};
    std::optional<Expression> from{};
    std::optional<Expression> to{};
    std::optional<Expression> fade{};
    std::optional<Expression> weight{};
    std::optional<Expression> condition{};
};

struct Look {
    enum class Shape { Points, Lines, Tubes, Leaves, Petals, Balls, Objects };

    TextSpan span{};
    TypeId type = 0;
    Shape shape = Shape::Points;
    std::size_t object = 0;
    bool glows = false;
    Block block{};
};

/// What a text says. Its names are views into the program's source, so it stays where it is made.
struct Script {
    explicit Script(std::string_view text) : program{SourceText(text)} {}
    Script(const Script&) = delete;
    Script& operator=(const Script&) = delete;

    std::string_view word(TextSpan span) const { return program.source.plain(span); }

    std::optional<TypeId> typeNamed(std::string_view name) const {
        const auto found =
            std::ranges::find(types, name, [this](const Type& type) { return word(type.name); });
        return found == types.end() ? std::nullopt : std::optional<TypeId>(found - types.begin());
    }

    Program program;
    lanes::Definitions definitions;
    std::vector<Type> types;
    std::vector<Rule> rules;
    std::vector<Verb> verbs;
    std::vector<Use> uses;
    std::vector<Look> looks;
    Block eachFrame;
};

}  // namespace formwright::mml
