#pragma once

#include <memory>

#include "geometry/lsystems/lsystem.h"
#include "geometry/script/machine.h"

namespace formwright {

class Neighbours;

/// Replaces all the modules of a word at once. It chooses every rule before it writes anything,
/// so the caller can refuse a size before the memory is taken.
class Rewriter {
public:
    struct Plan {
        std::vector<std::uint16_t> choices;  ///< Empty if each symbol has one way to go.
        std::uint64_t modules = 0;
        std::uint64_t arguments = 0;
    };

    /// Only the steps of a derivation carry out the cut symbol.
    Rewriter(const Lsystem& system, const std::vector<Rule>& rules, Machine& machine,
             const Context& context);

    /// How many rules, and modules of their contexts, a plan may have to try.
    std::uint64_t trialsFor(const Word& word) const;

    /// `pass` tells the random numbers of one rewriting from those of another.
    Plan plan(const Word& word, std::uint32_t pass);
    Word carryOut(const Plan& plan, const Word& word, std::uint32_t pass);

private:
    /// What a module can become. The first ones leave each symbol as it is, then comes one that
    /// erases, and then the rules.
    struct Outcome {
        std::uint32_t start;  ///< In `spellings_`.
        std::uint32_t modules;
        std::uint32_t arguments;
        const Rule* rule = nullptr;
    };

    void addOutcome(const std::vector<Symbol>& symbols, std::size_t arguments, const Rule* rule);
    std::uint16_t choose(Symbol symbol, std::uint32_t module, const Scalar* arguments,
                         const Neighbours* neighbours);
    Symbol* spell(const Outcome& outcome, Symbol* out) const;

    const std::vector<SymbolInfo>& symbols_;
    Machine& machine_;
    const Context& context_;
    bool cuts_;
    bool hasContexts_ = false;
    bool isPlain_ = true;
    std::vector<Outcome> outcomes_;
    std::vector<Symbol> spellings_;
    std::array<std::vector<std::uint16_t>, maxSymbols> candidates_;
    std::array<std::uint16_t, maxSymbols> usual_{};  ///< The outcome if there is no choice.
    std::shared_ptr<const Neighbours> neighbours_;   ///< Of the word that was planned last.
    std::vector<Scalar> locals_;
};

/// How often each symbol occurs.
std::array<std::uint64_t, maxSymbols> countSymbols(const Word& word);

}  // namespace formwright
