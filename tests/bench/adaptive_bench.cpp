// Adaptive tessellation to 0.001 from an empty cache, on every core, of a teapot of 32 bicubic
// patches that is about as large as Newell's. FORMWRIGHT_TEAPOT may name a patch file to use
// instead.

#include <benchmark/benchmark.h>

#include "geometry/formats/patch_list.h"
#include "geometry/patches/patch_shapes.h"
#include "model/io/files.h"
#include "model/kinds/patches/surface.h"

namespace formwright {
namespace {

/// Two patches round and two along a path in the XY plane. Each control point is (x, y, radius).
LooseQuilt tube(const std::array<Vec3, 7>& path) {
    const std::array<Vec2, 7> section{
        {{1, 0}, {1, 4.0 / 3}, {-1, 4.0 / 3}, {-1, 0}, {-1, -4.0 / 3}, {1, -4.0 / 3}, {1, 0}}};
    LooseQuilt quilt{3, 3, 2, 2, {}};
    for (int row = 0; row < 7; ++row) {
        const Vec3 ahead = path[std::min(row + 1, 6)] - path[std::max(row - 1, 0)];
        const Vec3 across = Vec3(-ahead.y(), ahead.x(), 0).normalized();
        for (const Vec2& at : section) {
            quilt.points.emplace_back(Vec3(path[row].x(), path[row].y(), 0) +
                                      path[row].z() * (at.x() * across + at.y() * Vec3::UnitZ()));
        }
    }
    return quilt;
}

ControlNet teapot() {
    if (const QString path = qEnvironmentVariable("FORMWRIGHT_TEAPOT"); !path.isEmpty()) {
        Context context;
        return readPatchList(viewOf(readFile(path)), context);
    }
    const std::vector<Vec2> pot{{0, 0},      {1.1, 0},   {1.45, 0.02}, {1.55, 0.2}, {1.65, 0.38},
                                {2.05, 0.5}, {2.05, 1},  {2.05, 1.5},  {1.7, 2},    {1.55, 2.3},
                                {1.45, 2.5}, {1.3, 2.5}, {1.35, 2.3}};
    const std::vector<Vec2> lid{{1.33, 2.3},  {1.3, 2.55}, {0.35, 2.5}, {0.18, 2.75},
                                {0.05, 2.95}, {0.75, 3.2}, {0, 3.2}};
    return ControlNet::weld({revolveCubic(pot), revolveCubic(lid),
                             tube({{{-1.6, 2, 0.18},
                                    {-2.4, 2.1, 0.18},
                                    {-2.9, 2.1, 0.18},
                                    {-2.9, 1.7, 0.18},
                                    {-2.9, 1.3, 0.18},
                                    {-2.5, 0.9, 0.18},
                                    {-1.9, 0.7, 0.18}}}),
                             tube({{{1.7, 1, 0.5},
                                    {2.7, 1, 0.45},
                                    {2.5, 1.7, 0.25},
                                    {2.8, 2.1, 0.2},
                                    {2.9, 2.25, 0.18},
                                    {3.1, 2.4, 0.22},
                                    {3.3, 2.4, 0.12}}})});
}

void adaptive(benchmark::State& state) {
    const auto net = std::make_shared<const ControlNet>(teapot());
    const Values values =
        defaultValues(surfaceParameters())
            .with({{"tessellation", std::string("adaptive")}, {"tolerance", 0.001}});
    const Inputs inputs;
    for ([[maybe_unused]] const auto iteration : state) {
        Cache cache;
        Context context;
        Evaluation evaluation(values, inputs, 0, Quality::Full, cache, context);
        state.counters["triangles"] =
            static_cast<double>(surfaceOutput(net, evaluation).triangleCount());
    }
}

BENCHMARK(adaptive)->Name("Adaptive/teapot")->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace formwright
