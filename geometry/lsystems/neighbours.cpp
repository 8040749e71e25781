#include "geometry/lsystems/neighbours.h"

#include <algorithm>

namespace formwright {

Neighbours::Neighbours(const Word& word, const std::vector<SymbolInfo>& symbols)
    : word_(word),
      symbols_(symbols),
      firstArgument_(word.arguments.empty() ? 0 : word.symbols.size()),
      towardRoot_(word.symbols.size()),
      nextSeen_(word.symbols.size() + 1, none),
      nextOnAxis_(nextSeen_),
      branchEnd_(nextSeen_) {
    std::vector<std::uint32_t> forks;
    std::uint32_t last = none;
    for (std::uint32_t module = 0, argument = 0; module < word.symbols.size(); ++module) {
        const Symbol symbol = word.symbols[module];
        towardRoot_[module] = last;
        if (symbol == openSymbol) {
            forks.push_back(last);
        } else if (symbol == closeSymbol && !forks.empty()) {
            last = forks.back();
            forks.pop_back();
        } else if (!symbols[symbol].isIgnored) {
            last = module;
        }
        if (!firstArgument_.empty()) {
            firstArgument_[module] = std::exchange(argument, argument + symbols[symbol].arity);
        }
    }
    for (std::uint32_t module = word.symbols.size(); module-- > 0;) {
        const Symbol symbol = word.symbols[module];
        const std::uint32_t end = branchEnd_[module + 1];
        const bool isIgnored = symbols[symbol].isIgnored;
        nextSeen_[module] = isIgnored ? nextSeen_[module + 1] : module;
        if (symbol == closeSymbol) {
            branchEnd_[module] = module;
        } else if (symbol != openSymbol) {
            branchEnd_[module] = end;
            nextOnAxis_[module] = isIgnored ? nextOnAxis_[module + 1] : module;
        } else if (end != none) {
            branchEnd_[module] = branchEnd_[end + 1];
            nextOnAxis_[module] = nextOnAxis_[end + 1];
        }
    }
}

Scalar* Neighbours::copyArguments(std::uint32_t module, Scalar* locals) const {
    const std::size_t arity = symbols_[word_.symbols[module]].arity;
    return arity == 0 ? locals
                      : std::copy_n(&word_.arguments[firstArgument_[module]], arity, locals);
}

bool Neighbours::matches(const Rule& rule, std::uint32_t module, Scalar* locals) const {
    std::array<std::uint32_t, maxContextModules> left;
    std::uint32_t at = module;
    for (std::size_t index = rule.left.size(); index-- > 0;) {
        at = left[index] = towardRoot_[at];
        if (at == none || word_.symbols[at] != rule.left[index]) {
            return false;
        }
    }
    for (std::size_t index = 0; index < rule.left.size(); ++index) {
        locals = copyArguments(left[index], locals);
    }
    locals = copyArguments(module, locals);
    at = module;
    for (const Symbol wanted : rule.right) {
        if (wanted == closeSymbol) {
            at = branchEnd_[at + 1];
        } else {
            at = wanted == openSymbol ? nextSeen_[at + 1] : nextOnAxis_[at + 1];
        }
        if (at == none || word_.symbols[at] != wanted) {
            return false;
        }
        locals = copyArguments(at, locals);
    }
    return true;
}

}  // namespace formwright
