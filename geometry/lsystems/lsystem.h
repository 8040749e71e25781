#pragma once

#include "geometry/lsystems/turtle_commands.h"
#include "geometry/script/outline.h"
#include "geometry/script/program.h"

namespace formwright {

/// Stands for a name and a number of parameters, so `A` and `A(x)` are two.
using Symbol = std::uint8_t;

inline constexpr std::size_t maxSymbols = 256;
inline constexpr std::size_t maxRules = 10'000;
inline constexpr std::size_t maxContextModules = 32;
inline constexpr int maxIterations = 1000;

// Every system has these.
inline constexpr Symbol openSymbol = 0;
inline constexpr Symbol closeSymbol = 1;
inline constexpr Symbol cutSymbol = 2;

struct SymbolInfo {
    std::string name;
    std::size_t arity = 0;
    Command command = Command::None;
    bool isIgnored = false;  ///< By the search for a context.
};

/// A string of modules, with all their arguments in one row.
struct Word {
    std::vector<Symbol> symbols;
    std::vector<Scalar> arguments;
};

/// A word, some of whose arguments must first be worked out.
struct Successor {
    Word word;
    std::vector<std::pair<std::uint32_t, Expression>> computed;
};

/// Its expressions are given the arguments of the left context, the module and the right context.
struct Rule {
    TextSpan span;
    std::vector<Symbol> left{};
    Symbol symbol = 0;
    std::vector<Symbol> right{};
    std::optional<Expression> condition{};
    std::optional<Expression> weight{};
    Successor successor{};

    bool hasContext() const { return !left.empty() || !right.empty(); }
    bool alwaysMatches() const { return !hasContext() && !condition; }
};

/// After Prusinkiewicz and Lindenmayer, The Algorithmic Beauty of Plants, 1990.
struct Lsystem {
    enum Input { Step, Time };

    Program program;
    std::vector<SymbolInfo> symbols{};
    Successor axiom{};
    std::vector<Rule> rules{};
    std::vector<Rule> decomposition{};   ///< Applied once after each step.
    std::vector<Rule> interpretation{};  ///< Applied once before drawing.
    std::optional<Expression> angle{};
    std::optional<Expression> stepFactor{};
    std::vector<Expression> colours{};
    Dialect dialect = Dialect::Standard;
    std::vector<Message> warnings{};

    // What the text suggests for the object's parameters.
    std::optional<int> iterations{};
    std::optional<double> step{};
    std::optional<int> seed{};

    bool reads(Input input) const { return program.globals[input].isRead; }
};

/// Reads the text as people paste it. Throws ScriptError for its first error, or LimitExceeded.
Lsystem readLsystem(std::string_view text);

/// The same, but errors go to the outline. The system must not be run if there are any.
Lsystem readLsystem(std::string_view text, Outline& outline);

}  // namespace formwright
