#include "geometry/lsystems/rewriter.h"

#include <cstring>

#include "geometry/lsystems/neighbours.h"
#include "geometry/script/compiler.h"

namespace formwright {

namespace {

/// Symbols are copied this many at a time, which may run past the end of a successor.
constexpr std::size_t stride = 16;
constexpr std::uint16_t erased = maxSymbols;
constexpr std::uint32_t betweenChecks = 1 << 14;

std::uint64_t elementOf(std::uint32_t pass, std::uint32_t module, bool isWriting) {
    return std::uint64_t{pass} << 33 | std::uint64_t{module} << 1 | (isWriting ? 1 : 0);
}

}  // namespace

std::array<std::uint64_t, maxSymbols> countSymbols(const Word& word) {
    std::array<std::uint64_t, maxSymbols> counts{};
    for (const Symbol symbol : word.symbols) {
        ++counts[symbol];
    }
    return counts;
}

Rewriter::Rewriter(const Lsystem& system, const std::vector<Rule>& rules, Machine& machine,
                   const Context& context)
    : symbols_(system.symbols),
      machine_(machine),
      context_(context),
      cuts_(&rules == &system.rules),
      locals_((2 * maxContextModules + 1) * maxArguments) {
    for (std::size_t symbol = 0; symbol < maxSymbols; ++symbol) {
        usual_[symbol] = symbol;
        addOutcome({static_cast<Symbol>(symbol)},
                   symbol < symbols_.size() ? symbols_[symbol].arity : 0, nullptr);
    }
    addOutcome({}, 0, nullptr);
    for (const Rule& rule : rules) {
        std::vector<std::uint16_t>& candidates = candidates_[rule.symbol];
        const bool isSettled = usual_[rule.symbol] != rule.symbol;
        if (!isSettled && candidates.empty() && rule.alwaysMatches() && !rule.weight) {
            usual_[rule.symbol] = outcomes_.size();
        } else if (!isSettled) {
            candidates.push_back(outcomes_.size());
            isPlain_ = false;
            hasContexts_ = hasContexts_ || rule.hasContext();
        }
        addOutcome(rule.successor.word.symbols, rule.successor.word.arguments.size(), &rule);
    }
    spellings_.resize(spellings_.size() + stride);
}

void Rewriter::addOutcome(const std::vector<Symbol>& symbols, std::size_t arguments,
                          const Rule* rule) {
    outcomes_.push_back({static_cast<std::uint32_t>(spellings_.size()),
                         static_cast<std::uint32_t>(symbols.size()),
                         static_cast<std::uint32_t>(arguments), rule});
    spellings_.insert(spellings_.end(), symbols.begin(), symbols.end());
}

std::uint64_t Rewriter::trialsFor(const Word& word) const {
    std::uint64_t trials = word.symbols.size();
    if (!isPlain_) {
        const auto counts = countSymbols(word);
        for (std::size_t symbol = 0; symbol < symbols_.size(); ++symbol) {
            for (const std::uint16_t candidate : candidates_[symbol]) {
                const Rule& rule = *outcomes_[candidate].rule;
                trials += counts[symbol] * (1 + rule.left.size() + rule.right.size());
            }
        }
    }
    return trials;
}

/// The first rule that matches, or if that has a weight, one of all such that match.
std::uint16_t Rewriter::choose(Symbol symbol, std::uint32_t module, const Scalar* arguments,
                               const Neighbours* neighbours) {
    std::uint16_t chosen = symbol;
    double total = 0;
    for (const std::uint16_t candidate : candidates_[symbol]) {
        const Rule& rule = *outcomes_[candidate].rule;
        const Scalar* locals = rule.hasContext() ? locals_.data() : arguments;
        if ((total > 0 && !rule.weight) ||
            (rule.hasContext() && !neighbours->matches(rule, module, locals_.data())) ||
            (rule.condition && machine_.number(*rule.condition, locals) == 0)) {
            continue;
        }
        if (!rule.weight) {
            return candidate;
        }
        if (const double weight = machine_.number(*rule.weight, locals); weight > 0) {
            total += weight;
            chosen = machine_.random().share() * total < weight ? candidate : chosen;
        }
    }
    return chosen;
}

Rewriter::Plan Rewriter::plan(const Word& word, std::uint32_t pass) {
    Plan plan;
    const auto add = [&](std::uint16_t choice, std::uint64_t count) {
        plan.modules += count * outcomes_[choice].modules;
        plan.arguments += count * outcomes_[choice].arguments;
    };
    if (isPlain_) {
        if (const auto counts = countSymbols(word); !cuts_ || counts[cutSymbol] == 0) {
            for (std::size_t symbol = 0; symbol < maxSymbols; ++symbol) {
                add(usual_[symbol], counts[symbol]);
            }
            return plan;
        }
    }
    neighbours_.reset();
    if (hasContexts_) {
        neighbours_ = std::make_shared<const Neighbours>(word, symbols_);
    }
    plan.choices.resize(word.symbols.size());
    const Scalar* arguments = word.arguments.data();
    std::size_t cutDepth = 0;  // How many branches must end before the cut does.
    for (std::uint32_t module = 0; module < word.symbols.size(); ++module) {
        if (module % betweenChecks == 0) {
            context_.checkStop();
        }
        const Symbol symbol = word.symbols[module];
        if (cutDepth > 0) {
            cutDepth += (symbol == openSymbol) - (symbol == closeSymbol);
        } else if (symbol == cutSymbol && cuts_) {
            cutDepth = 1;
        }
        std::uint16_t choice = cutDepth > 0 ? erased : usual_[symbol];
        if (cutDepth == 0 && !candidates_[symbol].empty()) {
            machine_.startElement(elementOf(pass, module, false));
            choice = choose(symbol, module, arguments, neighbours_.get());
        }
        add(plan.choices[module] = choice, 1);
        arguments += outcomes_[symbol].arguments;
    }
    return plan;
}

inline Symbol* Rewriter::spell(const Outcome& outcome, Symbol* out) const {
    const std::size_t modules = outcome.modules;
    const Symbol* spelling = spellings_.data() + outcome.start;
    std::size_t done = 0;
    do {
        std::memcpy(out + done, spelling + done, stride);
        done += stride;
    } while (done < modules);
    return out + modules;
}

Word Rewriter::carryOut(const Plan& plan, const Word& word, std::uint32_t pass) {
    context_.checkStop();
    Word next{std::vector<Symbol>(plan.modules + stride), {}};
    next.arguments.reserve(plan.arguments);
    Symbol* out = next.symbols.data();
    if (plan.choices.empty() && plan.arguments == 0) {
        for (const Symbol symbol : word.symbols) {
            out = spell(outcomes_[usual_[symbol]], out);
        }
        next.symbols.resize(plan.modules);
        return next;
    }
    const Scalar* arguments = word.arguments.data();
    for (std::uint32_t module = 0; module < word.symbols.size(); ++module) {
        if (module % betweenChecks == 0) {
            context_.checkStop();
        }
        const Symbol symbol = word.symbols[module];
        const Outcome& outcome =
            outcomes_[plan.choices.empty() ? usual_[symbol] : plan.choices[module]];
        out = spell(outcome, out);
        if (const Rule* rule = outcome.rule; rule && outcome.arguments > 0) {
            const std::size_t first = next.arguments.size();
            const std::vector<Scalar>& literals = rule->successor.word.arguments;
            next.arguments.insert(next.arguments.end(), literals.begin(), literals.end());
            const bool hasContext =
                rule->hasContext() && neighbours_->matches(*rule, module, locals_.data());
            machine_.startElement(elementOf(pass, module, true));
            for (const auto& [slot, expression] : rule->successor.computed) {
                next.arguments[first + slot] =
                    machine_.evaluate(expression, hasContext ? locals_.data() : arguments);
            }
        } else {
            std::copy_n(arguments, outcome.arguments, std::back_inserter(next.arguments));
        }
        arguments += outcomes_[symbol].arguments;
    }
    next.symbols.resize(plan.modules);
    return next;
}

}  // namespace formwright
