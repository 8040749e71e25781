// One mouse move of a drag in a quilt of bicubic patches at level 16, through the editor's own
// path: the edit, the trip to the evaluator's thread and back, and the packing of the surface's
// and the cage's buffers. The point is the worst case, a corner that four groups share.

#include <QCoreApplication>
#include <cmath>

#include <benchmark/benchmark.h>

#include "geometry/patches/patch_shapes.h"
#include "model/kinds/patches_kind.h"
#include "widgets/interaction/editor.h"

namespace formwright {
namespace {

void settle(const Editor& editor) {
    while (!editor.isSettled()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

void drag(benchmark::State& state, int patchesU, int patchesV) {
    int argumentCount = 0;
    const QCoreApplication application(argumentCount, nullptr);
    const auto hills = [](double x, double z) { return 0.1 * std::sin(9 * x) * std::cos(7 * z); };
    const ControlNet net = ControlNet::weld({heightQuilt(3, patchesU, patchesV, hills)});
    const auto [scene, ids] = addObject({}, patchesObject(net));
    const Selection selection{ids, {{ids[0], {net.quilts()[0].at(48, 48)}}}};
    Editor editor;
    editor.document().replace(scene, {});
    editor.document().select(selection);
    settle(editor);

    const auto transaction = editor.document().begin("Move");
    double height = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const auto before = editor.display().objects()[0].shape;
        height += 1e-5;
        transaction->preview(
            transformPoints(scene, selection, Affine(Eigen::Translation3d(0, height, 0))));
        settle(editor);
        if (editor.display().objects()[0].shape == before) {
            return state.SkipWithError("the surface did not follow");
        }
    }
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
