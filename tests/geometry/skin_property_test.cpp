#include <random>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tests/geometry/skin_measures.h"

namespace formwright::skinning {
namespace {

const std::array<SkinOptions, 6> everySkin{{{.skin = Skin::Blocks},
                                            {.skin = Skin::Relaxed},
                                            {.skin = Skin::Relaxed, .iterations = 2},
                                            {.skin = Skin::Relaxed, .keepVolume = false},
                                            {.skin = Skin::Contoured},
                                            {.skin = Skin::Contoured, .simplify = 0.8}}};

int anyBetween(int first, int last) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(first, last + 1));
}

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
    for (const SkinOptions& options : everySkin) {
        RC_ASSERT(isClosedManifold(surfaceOf(noise, options)));
    }
}

RC_GTEST_PROP(SkinProperty, IncrementalEqualsFull, ()) {
    const auto anyBall = [] {
        const Vec3 centre(anyBetween(-20, 20), anyBetween(-8, 8), anyBetween(-8, 8));
        const double radius = 0.1 * anyBetween(9, 70);
        return [=](const Vec3& point) { return (point - centre).norm() - radius; };
    };
    const auto one = anyBall();
    const auto other = anyBall();
    const auto rod = [](const Vec3& p) {
        return std::max(p.tail<2>().norm() - 3.3, std::abs(p.x()) - 25);
    };
    const CellBox box(Cell(-30, -16, -16), Cell(30, 15, 15));
    const SkinOptions options = everySkin[anyBetween(0, 5)];
    const auto before = [&](const Vec3& p) { return std::min(rod(p), one(p)); };
    const auto after = [&](const Vec3& p) { return std::max(before(p), -other(p)); };
    const Context context;
    const VoxelSkin earlier =
        skinOf({sampledIn(box, before), 1, standardPalette(), options}, nullptr, context);
    const Voxels voxels{sampledIn(box, after), 1, standardPalette(), options};
    const VoxelSkin later = skinOf(voxels, &earlier, context);
    RC_ASSERT(areEqual(later, skinOf(voxels, nullptr, context)));
    RC_ASSERT(isClosedManifold(wholeOf(later)));
}

}  // namespace
}  // namespace formwright::skinning
