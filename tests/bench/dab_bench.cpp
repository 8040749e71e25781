// One dab of a sphere of radius 8 on a terrain, from the press of the button to packed buffers:
// aiming, the edit, the trip to the evaluator's thread and back, and packing. The dabs go round a
// circle, so that some lie within a tile and some across several.

#include <jemalloc/jemalloc.h>

#include "geometry/sculpting/volume_presets.h"
#include "model/kinds/voxels/voxels_kind.h"
#include "tests/bench/editor_bench.h"
#include "widgets/interaction/viewport_controller.h"
#include "widgets/sculpt/sculpting_tool.h"

namespace formwright {
namespace {

constexpr int dabCount = 100;
constexpr double circleRadius = 40;

double mebibytesInUse() {
    std::uint64_t epoch = 1;  // Writing any brings the statistics up to date.
    mallctl("epoch", nullptr, nullptr, &epoch, sizeof epoch);
    std::size_t bytes = 0;
    std::size_t size = sizeof bytes;
    if (mallctl("stats.allocated", &bytes, &size, nullptr, 0) != 0) {
        throw std::runtime_error("this jemalloc keeps no statistics");
    }
    return static_cast<double>(bytes) / (1 << 20);
}

/// The copy of the mesh that is for the graphics card.
double mebibytesPacked(const Shape& shape) {
    qsizetype bytes = 0;
    for (const DisplayPartPtr& part : shape.parts) {
        bytes += part->vertices().size() + part->triangleIndices().size();
    }
    return static_cast<double>(bytes) / (1 << 20);
}

void dab(benchmark::State& state, int side, Skin skin) {
    const EventLoop loop;
    const double memoryBefore = mebibytesInUse();
    const auto [scene, ids] = addObject(
        {}, voxelsObject({.volume = terrainVolume(side), .voxelSize = 1, .skin = {skin}}));
    Editor editor;
    ViewportController controller(editor, std::make_unique<SculptingTool>(editor));
    editor.document().replace(scene, {});
    editor.document().select({.objects = ids});
    editor.set(&EditorSettings::tool, ToolMode::Sculpt);
    adjustSculpting(editor, [](SculptSettings& sculpt) { sculpt.setSize(16); });
    editor.views().resize({1000, 1000});
    settle(editor);
    const double packed = mebibytesPacked(*editor.display().objects()[0].shape);
    state.counters["MiB"] = mebibytesInUse() - memoryBefore - packed;
    state.counters["packed MiB"] = packed;

    View& view = editor.views().active();
    view.camera.lookAlong(1, true);
    view.camera.target = Vec3::Zero();
    view.camera.distance = 6 * circleRadius;
    double angle = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const auto before = editor.display().objects()[0].shape;
        angle += 2 * std::numbers::pi / dabCount;
        controller.press({*view.project(circleRadius * Vec3(std::cos(angle), 0, std::sin(angle))),
                          Qt::LeftButton});
        settle(editor);
        if (editor.display().objects()[0].shape == before) {
            return state.SkipWithError("the surface did not follow");
        }
        state.PauseTiming();
        controller.cancel();
        settle(editor);
        state.ResumeTiming();
    }
}

void timed(benchmark::internal::Benchmark* run) {
    run->Iterations(dabCount)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(dab, a, 128, Skin::Blocks)->Name("DabBlocks/128")->Apply(timed);
BENCHMARK_CAPTURE(dab, b, 1024, Skin::Blocks)->Name("DabBlocks/1024")->Apply(timed);
BENCHMARK_CAPTURE(dab, c, 128, Skin::Relaxed)->Name("DabRelaxed/128")->Apply(timed);
BENCHMARK_CAPTURE(dab, d, 1024, Skin::Relaxed)->Name("DabRelaxed/1024")->Apply(timed);
BENCHMARK_CAPTURE(dab, e, 128, Skin::Contoured)->Name("DabContoured/128")->Apply(timed);
BENCHMARK_CAPTURE(dab, f, 1024, Skin::Contoured)->Name("DabContoured/1024")->Apply(timed);

}  // namespace
}  // namespace formwright
