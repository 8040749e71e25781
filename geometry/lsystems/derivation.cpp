#include "geometry/lsystems/derivation.h"

#include <algorithm>

#include <fmt/format.h>

#include "geometry/formats/text_encoding.h"
#include "geometry/lsystems/forecast.h"
#include "geometry/lsystems/rewriter.h"

namespace formwright {

namespace {

using Certainty = Forecast::Certainty;

[[noreturn]] void refuse(int iterations, double modules, Certainty certainty, int mostThatFit) {
    const double shown = std::min(modules, 1e300);
    Message size = Message::verbatim(shown < 1e15 ? fmt::format("{:.0f}", shown)
                                                  : fmt::format("{:.3g}", shown));
    if (certainty == Certainty::AtLeast || modules > shown) {
        size = message("at least %1").with(size);
    } else if (certainty == Certainty::Expected) {
        size = message("about %1").with(size);
    }
    throw LimitExceeded(
        message(
            "%1 iterations would make %2 modules, and the limit is %3; lower “iterations” to %4")
            .with(iterations, size, maxModules, mostThatFit));
}

void requireForecastFits(const Lsystem& system, int iterations) {
    const auto [modules, certainty] = forecast(system, iterations);
    const auto tooLarge =
        std::ranges::find_if(modules, [](double size) { return size > maxModules; });
    if (tooLarge != modules.end()) {
        refuse(iterations, std::ranges::max(modules), certainty,
               static_cast<int>(tooLarge - modules.begin()) - 1);
    }
}

Generation generationOf(const Word& word, const std::vector<SymbolInfo>& symbols,
                        const Texts& texts) {
    Generation generation{word.symbols.size(), {}};
    std::string& text = generation.start;
    const Scalar* argument = word.arguments.data();
    for (const Symbol symbol :
         std::span(word.symbols).first(std::min(word.symbols.size(), modulesSpelledOut))) {
        text += excerpt(symbols[symbol].name);
        for (std::size_t index = 0; index < symbols[symbol].arity; ++index, ++argument) {
            const std::string value = texts.spelling(*argument);
            text +=
                (index == 0 ? "(" : ",") + (isText(*argument) ? '"' + excerpt(value) + '"' : value);
        }
        text += symbols[symbol].arity > 0 ? ")" : "";
    }
    return generation;
}

class Deriver {
public:
    Deriver(const Lsystem& system, const DerivationOptions& options, const Context& context)
        : system_(system),
          iterations_(options.iterations),
          context_(context),
          machine_(system.program, std::array{options.step, options.time}, Random(options.seed),
                   context) {}

    Derivation run() {
        Derivation result{system_.symbols};
        machine_.startElement(0);
        readSettings(result);
        word_ = system_.axiom.word;
        for (const auto& [slot, expression] : system_.axiom.computed) {
            word_.arguments[slot] = machine_.evaluate(expression);
        }
        Rewriter productions(system_, system_.rules, machine_, context_);
        Rewriter decomposition(system_, system_.decomposition, machine_, context_);
        for (int generation = 0; generation <= iterations_; ++generation) {
            if (generation > 0) {
                rewrite(productions, generation);
            }
            if (!system_.decomposition.empty()) {
                rewrite(decomposition, generation);
            }
            result.generations.push_back(generationOf(word_, system_.symbols, machine_.texts()));
        }
        if (!system_.interpretation.empty()) {
            Rewriter interpretation(system_, system_.interpretation, machine_, context_);
            rewrite(interpretation, iterations_);
        }
        result.word = std::move(word_);
        result.texts = machine_.texts();
        return result;
    }

private:
    void readSettings(Derivation& result) {
        if (system_.angle) {
            result.angle = machine_.number(*system_.angle);
        }
        if (system_.stepFactor) {
            result.stepFactor = machine_.number(*system_.stepFactor);
        }
        for (const Expression expression : system_.colours) {
            const std::string text = machine_.texts().spelling(machine_.evaluate(expression));
            const std::optional<Vec3> colour = parseColour(text);
            if (!colour) {
                system_.program.source.fail(system_.program.spans[expression.end - 1],
                                            notAColour(text));
            }
            result.colours.push_back(*colour);
        }
    }

    void rewrite(Rewriter& rewriter, int generation) {
        const int mostThatFit = std::max(generation - 1, 0);
        trials_ += rewriter.trialsFor(word_);
        if (trials_ > maxTrials) {
            throw LimitExceeded(
                message("rules would be tried more than %1 times; lower “iterations” to %2")
                    .with(maxTrials, mostThatFit));
        }
        const Rewriter::Plan plan = rewriter.plan(word_, ++passes_);
        if (plan.modules > maxModules) {
            const double growth =
                static_cast<double>(plan.modules) / static_cast<double>(word_.symbols.size());
            refuse(iterations_,
                   static_cast<double>(plan.modules) * std::pow(growth, iterations_ - generation),
                   generation == iterations_ ? Certainty::Exact : Certainty::Expected, mostThatFit);
        }
        if (plan.arguments > maxModules) {
            throw LimitExceeded(message("the word would have %1 arguments, and the limit is %2; "
                                        "lower “iterations” to %3")
                                    .with(plan.arguments, maxModules, mostThatFit));
        }
        word_ = rewriter.carryOut(plan, word_, passes_);
    }

    const Lsystem& system_;
    int iterations_;
    const Context& context_;
    Machine machine_;
    Word word_;
    std::uint32_t passes_ = 0;
    std::uint64_t trials_ = 0;
};

}  // namespace

std::size_t bytesOf(const Derivation& derivation) {
    std::size_t bytes =
        derivation.word.symbols.capacity() + derivation.word.arguments.capacity() * sizeof(Scalar);
    for (const Generation& generation : derivation.generations) {
        bytes += generation.start.capacity();
    }
    return bytes;
}

Derivation derive(const Lsystem& system, const DerivationOptions& options, const Context& context) {
    requireForecastFits(system, options.iterations);
    return Deriver(system, options, context).run();
}

}  // namespace formwright
