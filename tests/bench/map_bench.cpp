// A compiled map of 2,000 patches, 20,000 other triangles, 40 shaders and 30 lightmaps, through
// the editor's own path: opening it, from the file to packed buffers, and one mouse move of a drag.

#include <cmath>

#include <benchmark/benchmark.h>

#include "model/data/net_data.h"
#include "model/io/import.h"
#include "tests/bench/editor_bench.h"
#include "tests/support/bsp_builder.h"
#include "tests/support/scratch.h"

namespace formwright {
namespace {

constexpr int patchCount = 2000;

/// Rows of 50 vaults, each of which shares its ends with its neighbours. They have 2, 4 or 6
/// pieces, where the patches of OpenArena's maps have 2.3 on average.
std::string vaults() {
    constexpr int shaders = 40;
    constexpr int lightmaps = 30;
    BspBuilder map;
    for (int shader = 0; shader < shaders; ++shader) {
        map.addShader("textures/bench/stone" + std::to_string(shader));
    }
    for (int lightmap = 0; lightmap < lightmaps; ++lightmap) {
        map.addLightmap(30, 30, lightmap);
    }
    for (int patch = 0; patch < patchCount; ++patch) {
        const auto [row, bay] = std::div(patch, 50);
        const Vec3 corner(256 * row, 128 * bay, 0);
        const int lines = 3 + 2 * (patch % 3);
        map.addPatch(patch % shaders, patch % lightmaps, 5, lines, [&](int column, int line) {
            constexpr std::array<std::array<int, 2>, 5> arch{
                {{0, 0}, {0, 96}, {96, 96}, {192, 96}, {192, 0}}};
            return Vec3(corner +
                        Vec3(arch[column][0], 128.0 * line / (lines - 1), arch[column][1]));
        });
        for (int tile = 0; tile < 5; ++tile) {
            map.addSquare(patch % shaders, patch % lightmaps, corner + Vec3(tile, 0, 0));
        }
    }
    map.endModel();
    return map.bytes();
}

void openIn(Editor& editor, const QString& path) {
    Context context;
    editor.document().replace(loadFile(path, {}, context).scene, {});
    settle(editor);
}

void openMap(benchmark::State& state) {
    const EventLoop loop;
    const Scratch scratch;
    const QString path = scratch.write("maps/vaults.bsp", vaults());
    for ([[maybe_unused]] const auto iteration : state) {
        Editor editor;  // A new one has nothing in its cache.
        openIn(editor, path);
        if (editor.display().objects().size() != 2 || !editor.display().objects()[0].shape) {
            return state.SkipWithError("the map is not on display");
        }
    }
}

/// The point is on the side that two patches share.
void dragInMap(benchmark::State& state) {
    const EventLoop loop;
    const Scratch scratch;
    Editor editor;
    openIn(editor, scratch.write("maps/vaults.bsp", vaults()));
    const Scene scene = editor.document().scene();
    const Object& patches = *scene.find("vaults-patches");
    const Quilt& quilt = patches.parameters.data<NetData>("net").net()->quilts()[patchCount / 2];
    const Selection selection{{patches.id}, {{patches.id, {quilt.at(2, quilt.rows() - 1)}}}};
    dragUpward(state, editor, selection, 1e-2);
}

BENCHMARK(openMap)->Name("MapOpen/2000")->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(dragInMap)->Name("MapDrag/2000")->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace formwright
