// One mouse move of a drag in a quilt of bicubic patches at level 16, through the editor's own
// path: the edit, the trip to the evaluator's thread and back, and the packing of the surface's
// and the cage's buffers. The point is the worst case, a corner that four groups share.

#include <cmath>

#include <benchmark/benchmark.h>

#include "geometry/patches/patch_shapes.h"
#include "model/kinds/patches_kind.h"
#include "tests/bench/editor_bench.h"

namespace formwright {
namespace {

void drag(benchmark::State& state, int patchesU, int patchesV) {
    const EventLoop loop;
    const auto hills = [](double x, double z) { return 0.1 * std::sin(9 * x) * std::cos(7 * z); };
    const ControlNet net = ControlNet::weld({heightQuilt(3, patchesU, patchesV, hills)});
    const auto [scene, ids] = addObject({}, patchesObject(net));
    const Selection selection{ids, {{ids[0], {net.quilts()[0].at(48, 48)}}}};
    Editor editor;
    editor.document().replace(scene, {});
    dragUpward(state, editor, selection, 1e-5);
}

BENCHMARK_CAPTURE(drag, small, 32, 32)
    ->Name("Drag/1024")
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(drag, large, 128, 80)
    ->Name("Drag/10240")
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace formwright
