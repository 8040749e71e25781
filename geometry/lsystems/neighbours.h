#pragma once

#include "geometry/lsystems/lsystem.h"

namespace formwright {

/// Finds the contexts of a word's modules, in a time that does not depend on what lies between.
class Neighbours {
public:
    Neighbours(const Word& word, const std::vector<SymbolInfo>& symbols);

    /// Whether the module has the rule's contexts. If so, `locals` gets the rule's arguments.
    bool matches(const Rule& rule, std::uint32_t module, Scalar* locals) const;

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    Scalar* copyArguments(std::uint32_t module, Scalar* locals) const;

    const Word& word_;
    const std::vector<SymbolInfo>& symbols_;
    std::vector<std::uint32_t> firstArgument_;  ///< Empty if the word has none.
    std::vector<std::uint32_t> towardRoot_;

    // Each of these looks from a module on, and has one more entry for the word's end.
    std::vector<std::uint32_t> nextSeen_;    ///< Brackets too.
    std::vector<std::uint32_t> nextOnAxis_;  ///< Past side branches, or none at the tip.
    std::vector<std::uint32_t> branchEnd_;
};

}  // namespace formwright
