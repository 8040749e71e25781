#include "geometry/lsystems/derivation.h"
#include "model/eval/evaluator.h"
#include "tests/bench/scenes.h"

namespace formwright {
namespace {

constexpr std::size_t plainModules = 6'464'679;
constexpr int plainIterations = 10;
constexpr const char* plainSuccessor = "F-[[X]+X]+F[+FX]-X";

constexpr int parametricIterations = 19;
constexpr std::size_t parametricModules = 9 * ((std::size_t{1} << parametricIterations) - 1) + 1;

void rewrite(benchmark::State& state, const std::string& text, int iterations,
             std::size_t modules) {
    for ([[maybe_unused]] const auto iteration : state) {
        if (derive(readLsystem(text), {iterations}, Context()).word.symbols.size() != modules) {
            return state.SkipWithError("the word has the wrong length");
        }
    }
}

void rewritePlainNaively(benchmark::State& state) {
    const std::map<char, std::string> rules{{'X', plainSuccessor}, {'F', "FF"}};
    for ([[maybe_unused]] const auto iteration : state) {
        std::string word = "X";
        for (int generation = 0; generation < plainIterations; ++generation) {
            std::string next;
            for (const char letter : word) {
                const auto rule = rules.find(letter);
                next += rule == rules.end() ? std::string(1, letter) : rule->second;
            }
            word = std::move(next);
        }
        if (word.size() != plainModules) {
            return state.SkipWithError("the word has the wrong length");
        }
    }
}

/// The word is text, and its one rule is compiled in.
void rewriteParametricNaively(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
        std::string word = "A(1000000)";
        for (int generation = 0; generation < parametricIterations; ++generation) {
            std::string next;
            for (std::size_t at = 0; at < word.size(); ++at) {
                if (word[at] != 'A') {
                    next += word[at];
                    continue;
                }
                const std::size_t close = word.find(')', at);
                const double size = std::stod(word.substr(at + 2, close - at - 2));
                next += "F(" + std::to_string(size) + ")[&(35)A(" + std::to_string(size * 0.6) +
                        ")]/(137.5)[+(20)A(" + std::to_string(size * 0.8) + ")]";
                at = close;
            }
            word = std::move(next);
        }
        if (std::ranges::count(word, 'A') != 1 << parametricIterations) {
            return state.SkipWithError("the word has the wrong length");
        }
    }
}

/// From the text to meshes, with an empty cache. No two steps are in line, so none are merged.
void buildTree(benchmark::State& state) {
    Scene scene;
    const std::string text =
        "axiom: A(100001, 1)\n"
        "A(n, l) : n >= 1 -> F(l) /(rand(60, 120)) [&(35) A(floor((n - 1) / 2), l * 0.75)] ^(15) "
        "A(ceil((n - 1) / 2), l * 0.85)";
    const ObjectId id = addKind(scene, "lsystem", {{"source", text}, {"iterations", 17}});
    for ([[maybe_unused]] const auto iteration : state) {
        Cache cache;
        const ObjectResult result = evaluate(scene, std::array{id}, cache).at(id);
        if (result.error ||
            std::get<std::int64_t>(result.output->statistics.at(1).value) != 100'001) {
            return state.SkipWithError("it did not make the tree");
        }
        state.SetIterationTime(result.milliseconds / 1000);
        state.counters["triangles"] = static_cast<double>(result.output->triangleCount());
    }
}

BENCHMARK_CAPTURE(rewrite, a, std::string("axiom: X\nF -> FF\nX -> ") + plainSuccessor,
                  plainIterations, plainModules)
    ->Name("RewritePlain/ours")
    ->Unit(benchmark::kMillisecond);
BENCHMARK(rewritePlainNaively)->Name("RewritePlain/naive")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(
    rewrite, b, "axiom: A(1000000)\nA(s) : s >= 0.1 -> F(s)[&(35)A(s*0.6)]/(137.5)[+(20)A(s*0.8)]",
    parametricIterations, parametricModules)
    ->Name("RewriteParametric/ours")
    ->Unit(benchmark::kMillisecond);
BENCHMARK(rewriteParametricNaively)->Name("RewriteParametric/naive")->Unit(benchmark::kMillisecond);
BENCHMARK(buildTree)->Name("Tree/tubes")->Apply(timedByHand);

}  // namespace
}  // namespace formwright
