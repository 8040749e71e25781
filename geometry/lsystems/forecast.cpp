#include "geometry/lsystems/forecast.h"

#include <algorithm>

namespace formwright {

namespace {

using Certainty = Forecast::Certainty;

Eigen::VectorXd countsOf(const Word& word, std::size_t symbols) {
    Eigen::VectorXd counts = Eigen::VectorXd::Zero(symbols);
    for (const Symbol symbol : word.symbols) {
        ++counts[symbol];
    }
    return counts;
}

/// How many of each symbol come of one module: exactly, on average, or else at least.
std::pair<Eigen::VectorXd, Certainty> offspringOf(const Lsystem& system, Symbol symbol) {
    const std::size_t symbols = system.symbols.size();
    const Eigen::VectorXd itself = Eigen::VectorXd::Unit(symbols, symbol);
    Eigen::VectorXd least = Eigen::VectorXd::Constant(symbols, INFINITY);
    Eigen::VectorXd weighted = Eigen::VectorXd::Zero(symbols);
    double total = 0;
    bool isByChanceAlone = true;
    bool isFirst = true;
    for (const Rule& rule : system.rules) {
        if (rule.symbol != symbol) {
            continue;
        }
        const Eigen::VectorXd counts = countsOf(rule.successor.word, symbols);
        least = least.cwiseMin(counts);
        if (rule.alwaysMatches() && !rule.weight) {
            return {least, isFirst ? Certainty::Exact : Certainty::AtLeast};
        }
        const double weight = rule.weight ? system.program.literalOf(*rule.weight).value_or(0) : 0;
        if (rule.alwaysMatches() && weight > 0 && weight < 1e12) {
            weighted += weight * counts;
            total += weight;
        } else {
            isByChanceAlone = false;
        }
        isFirst = false;
    }
    if (isFirst) {
        return {itself, Certainty::Exact};
    }
    if (isByChanceAlone) {
        return {weighted / total, Certainty::Expected};
    }
    return {least.cwiseMin(itself), Certainty::AtLeast};
}

}  // namespace

Forecast forecast(const Lsystem& system, int iterations) {
    const std::size_t symbols = system.symbols.size();
    Eigen::VectorXd counts = countsOf(system.axiom.word, symbols);
    const auto cuts = [](const Rule& rule) {
        return std::ranges::count(rule.successor.word.symbols, cutSymbol) > 0;
    };
    if (counts[cutSymbol] > 0 || std::ranges::any_of(system.rules, cuts) ||
        !system.decomposition.empty()) {
        return {};
    }
    Forecast result;
    Eigen::MatrixXd step(symbols, symbols);
    for (std::size_t symbol = 0; symbol < symbols; ++symbol) {
        const auto [offspring, certainty] = offspringOf(system, symbol);
        step.col(symbol) = offspring;
        result.certainty = std::max(result.certainty, certainty);
    }
    for (int generation = 0; generation <= iterations; ++generation) {
        result.modules.push_back(counts.sum());
        if (counts.sum() > 1e300) {
            result.modules.resize(iterations + 1, INFINITY);
            break;
        }
        counts = step.lazyProduct(counts).eval();
    }
    return result;
}

}  // namespace formwright
