#include <random>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "geometry/core/parallel.h"
#include "geometry/core/random.h"
#include "geometry/sculpting/brush.h"
#include "geometry/sculpting/volume_presets.h"
#include "tests/geometry/any_values.h"
#include "tests/geometry/skin_measures.h"

namespace formwright::skinning {
namespace {

const std::array<SkinOptions, 6> everySkin{{{.skin = Skin::Blocks},
                                            {.skin = Skin::Relaxed},
                                            {.skin = Skin::Relaxed, .iterations = 2},
                                            {.skin = Skin::Relaxed, .keepVolume = false},
                                            {.skin = Skin::Contoured},
                                            {.skin = Skin::Contoured, .simplify = 0.8}}};

bool areEqual(const VoxelSkin& one, const VoxelSkin& other) {
    return std::ranges::equal(one.tiles, other.tiles, [](const SkinTile& a, const SkinTile& b) {
        return a.place == b.place && *a.mesh == *b.mesh && !a.tensionLines == !b.tensionLines &&
               (!a.tensionLines || *a.tensionLines == *b.tensionLines);
    });
}

// Eight tiles meet at the origin.
RC_GTEST_PROP(SkinProperty, NoiseIsAClosedManifold, (std::uint32_t seed)) {
    const unsigned percent = anyBetween(10, 90);
    const unsigned materials = anyBetween(1, 3);
    const Volume noise = blocksIn(cubeOfCells(-4, 3), [&](const Cell& cell) {
        std::minstd_rand random(seed + 7919U * indexInChunk(cell) * indexInChunk(cell));
        random.discard(2);
        return random() % 100 < percent ? 1 + random() % materials : 0;
    });
    RC_PRE(noise.solidCount() > 0);
    for (const SkinOptions& options : everySkin) {
        RC_ASSERT(isClosedManifold(surfaceOf(noise, options)));
    }
}

Brush anyBrush() {
    return {.effect = static_cast<BrushEffect>(anyBetween(0, 5)),
            .shape = static_cast<BrushShape>(anyBetween(0, 2)),
            .size = anyBetween(1, 12),
            .material = static_cast<MaterialId>(anyBetween(1, 3)),
            .mirror = static_cast<unsigned>(anyBetween(0, 1))};
}

// The rod is longer than an edit reaches, so some of its pieces are kept.
RC_GTEST_PROP(SkinProperty, StrokesLeaveItClosedAndEqualToAFullRebuild, ()) {
    const auto near = [](const Vec3& point, int lengthwise) {
        return Vec3(point + 0.1 * Vec3(anyBetween(-10 * lengthwise, 10 * lengthwise),
                                       anyBetween(-40, 40), anyBetween(-40, 40)));
    };
    const Context context;
    Voxels voxels{withDab({}, {.size = 7}, {Vec3(-70, 0, 0), Vec3(70, 0, 0)}), 1, standardPalette(),
                  everySkin[anyBetween(0, 5)]};
    VoxelSkin skin = skinOf(voxels, nullptr, context);
    for (int stroke = 0; stroke < 3; ++stroke) {
        const Vec3 from = near(Vec3::Zero(), 70);
        voxels.volume =
            withDab(voxels.volume, anyBrush(), {from, near(from, 10), Vec3::UnitY(), from});
        skin = skinOf(voxels, &skin, context);
    }
    RC_ASSERT(areEqual(skin, skinOf(voxels, nullptr, context)));
    RC_ASSERT(isClosedManifold(wholeOf(skin)));
}

// Noise is full of thin parts and pinched corners, which carry a change farthest.
TEST(SkinProperty, OneVoxelAtAnyDistanceFromAPieceRelaxesAsAFullRebuildDoes) {
    Random random(1);
    const Volume noise = blocksIn({Cell(-20, 0, 0), Cell(35, 3, 3)}, [](const Cell& cell) {
        return Random(7919U * cell.x() + indexInChunk(cell)).bits() % 2;
    });
    for (const bool keepVolume : {true, false}) {
        for (const int iterations : {0, 2, 7}) {
            Voxels voxels{
                noise,
                1,
                standardPalette(),
                {.skin = Skin::Relaxed, .iterations = iterations, .keepVolume = keepVolume}};
            VoxelSkin skin = skinOf(voxels, nullptr, Context());
            for (int edit = 0; edit < (iterations == 0 ? 1600 : 160); ++edit) {
                const Cell cell(edit % chunkSide, edit / chunkSide % 4,
                                static_cast<int>(random.bits() % 4));
                const bool isAir = voxels.volume.materialAt(cell) == air;
                voxels.volume = withBox(voxels.volume,
                                        {.effect = isAir ? BrushEffect::Add : BrushEffect::Erase},
                                        {cell, cell});
                skin = skinOf(voxels, &skin, Context());
                ASSERT_TRUE(areEqual(skin, skinOf(voxels, nullptr, Context())))
                    << iterations << " iterations, at " << cell.transpose();
            }
        }
    }
}

TEST(SkinProperty, IsTheSameHoweverTheWorkIsShared) {
    for (const SkinOptions& options : everySkin) {
        const Voxels voxels{terrainVolume(48), 1, standardPalette(), options};
        setThreadLimit(1);
        const VoxelSkin together = skinOf(voxels, nullptr, Context());
        setThreadLimit(16);
        EXPECT_TRUE(areEqual(together, skinOf(voxels, nullptr, Context())));
    }
    setThreadLimit(0);
}

}  // namespace
}  // namespace formwright::skinning
