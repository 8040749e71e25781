#include "geometry/simplifying/merge_faces.h"

#include <gmock/gmock.h>

#include "tests/geometry/mesh_measures.h"
#include "tests/geometry/skin_parts.h"

namespace formwright {
namespace {

void expectSameBlocks(const Mesh& merged, const Mesh& source) {
    validate(merged);
    EXPECT_TRUE(isClosedManifold(merged));
    EXPECT_GT(leastNormalAgreement(merged), 0.999);
    EXPECT_NEAR(volumeOf(merged), volumeOf(source), 1e-6);
    EXPECT_NEAR(areaInUvs(merged), areaInUvs(source), 1e-3);
    for (const auto& [name, area] : areaByMaterial(source)) {
        EXPECT_NEAR(areaByMaterial(merged)[name], area, 1e-6) << name;
    }
}

TEST(MergeFaces, LeavesABoxOfManyTilesSixQuads) {
    const SkinParts box({Cell(-70, -3, -9), Cell(70, 20, 5)}, [](const Cell&) { return 1; });
    ASSERT_GT(box.meshes.size(), 1);
    const Mesh merged = mergeFaces(box.meshes, Context()).value();
    EXPECT_EQ(merged.triangles.size(), 12);
    EXPECT_EQ(std::ranges::count(merged.startsQuad, 1), 6);
    expectSameBlocks(merged, wholeOf(box.skin));
}

TEST(MergeFaces, KeepsRandomBlocksClosedAndManifold) {
    for (int seed = 0; seed < 40; ++seed) {
        // Stretched cells make long sides, and long lines where blocks only touch.
        const int stretch = seed % 3;
        const SkinParts blocks({Cell::Constant(-4), Cell::Constant(4)}, [&](const Cell& cell) {
            const Hash draw = hashOf(seed, cell.x() >> stretch, cell.y() >> stretch / 2, cell.z());
            return static_cast<MaterialId>(draw.low % 2 * (1 + draw.high % 5 / 4));
        });
        const Mesh merged = mergeFaces(blocks.meshes, Context()).value();
        EXPECT_LT(merged.triangles.size(), wholeOf(blocks.skin).triangles.size());
        expectSameBlocks(merged, wholeOf(blocks.skin));
    }
}

TEST(MergeFaces, DeclinesOtherSurfaces) {
    const SkinParts relaxed(
        {Cell::Zero(), Cell::Constant(3)}, [](const Cell&) { return 1; }, Skin::Relaxed);
    EXPECT_FALSE(mergeFaces(relaxed.meshes, Context()));
    EXPECT_THAT(mergeFaces({}, Context()).value().triangles, testing::IsEmpty());
}

}  // namespace
}  // namespace formwright
