// The time that the patch tools take to answer a drag with a net whose seams are still smooth.

#include <benchmark/benchmark.h>

#include "geometry/patches/patch_shapes.h"
#include "geometry/patches/seams.h"
#include "model/kinds/patches/net_access.h"
#include "model/kinds/patches/point_tools.h"

namespace formwright {
namespace {

ControlNet sheet(int degree) {
    return ControlNet::weld(
        {heightQuilt(degree, 100, 100, [](double x, double z) { return 0.1 * x * z; })});
}

/// Pipes of 20 cylinders each, joined end to end.
ControlNet pipes() {
    std::vector<LooseQuilt> quilts;
    for (int index = 0; index < 2000; ++index) {
        const auto [pipe, height] = std::div(index, 20);
        quilts.push_back(
            revolveQuadratic(std::vector<Vec2>{{1, height}, {1, height + 0.5}, {1, height + 1}}));
        for (Vec3& point : quilts.back().points) {
            point.x() += 3 * pipe;
        }
    }
    return ControlNet::weld(quilts);
}

/// Drags joints, handles and twists in turn.
void seamDrag(benchmark::State& state, ControlNet (*make)()) {
    const Values values = valuesOf(withDetectedSeams(make()));
    const PointArray& points = netOf(values).points();
    const auto drag = patchPointTools().drag;
    drag(values, {});
    std::uint32_t index = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        index = (index + 7919) % points.size();
        const std::array moves{PointMove{index, points[index] + Vec3(0.01, 0.02, 0.03)}};
        benchmark::DoNotOptimize(drag(values, {moves}));
    }
}

BENCHMARK_CAPTURE(seamDrag, quadratic, [] { return sheet(2); })
    ->Name("SeamDrag/quadratic")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(seamDrag, cubic, [] { return sheet(3); })
    ->Name("SeamDrag/cubic")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(seamDrag, map, pipes)->Name("SeamDrag/map")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace formwright
