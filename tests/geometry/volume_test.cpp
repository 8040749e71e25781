#include "geometry/voxels/volume.h"

#include <map>
#include <random>

#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "geometry/voxels/palette.h"

namespace formwright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;
using testing::UnorderedElementsAre;

Volume withOneVoxel(const Volume& volume, const Cell& cell, MaterialId material) {
    const Cell place = coarser(cell, chunkBits);
    ChunkDraft draft(volume.chunkAt(place).get());
    draft.setBlock(indexInChunk(cell), material);
    return volume.with({{place, Chunk::make(draft)}});
}

TEST(Cells, RoundTowardMinusInfinity) {
    EXPECT_EQ(coarser(Cell(-1, -16, -17), chunkBits), Cell(-1, -1, -2));
    EXPECT_EQ(cellInChunk(indexInChunk({-1, -16, 17})), Cell(15, 0, 1));
    EXPECT_EQ(cellAt({-0.25, 0.75, -2}), Cell(-1, 0, -2));
    EXPECT_EQ(sizeOf(cellsOf({-3, 0, 2}, chunkBits)), chunkVoxels);
    EXPECT_TRUE(grown(CellBox(), 5).isEmpty());
    EXPECT_EQ(placesIn({Cell(-1, 0, 0), Cell(16, 15, 0)}).size(), 3U);
}

TEST(Cells, EndAtTheEdgeOfTheGrid) {
    EXPECT_THROW(cellAt({0, maxCell + 1, 0}), LimitExceeded);
    EXPECT_THROW(cellAt({std::nan(""), 0, 0}), LimitExceeded);
    EXPECT_NO_THROW(withOneVoxel({}, {maxCell, -maxCell, 0}, 1));
    EXPECT_THROW(withOneVoxel({}, {0, 0, -maxCell - 1}, 1), LimitExceeded);
}

TEST(Density, HasTheSignOfItsDepthAndIsNeverZero) {
    EXPECT_EQ(densityAt(0), -1);
    EXPECT_EQ(densityAt(1e-6F), 1);
    EXPECT_EQ(densityAt(densityReach), fullDensity);
    EXPECT_EQ(densityAt(-1e9F), -fullDensity);
    EXPECT_EQ(densityAt(-0.7F), -densityAt(0.7F));
}

TEST(Crossing, KeepsItsEdgeOffsetAndNormal) {
    std::mt19937 random(1);
    std::normal_distribution<float> coordinate;
    for (int index = 0; index < chunkVoxels; ++index) {
        const Vec3f normal(coordinate(random), coordinate(random), coordinate(random));
        const float offset = static_cast<float>(index) / (chunkVoxels - 1);
        const Crossing crossing = Crossing::make(index, index % 3, offset, normal);
        ASSERT_EQ(crossing.index(), index);
        ASSERT_EQ(crossing.axis(), index % 3);
        ASSERT_NEAR(crossing.offset(), offset, 0.51 / Crossing::offsetSteps);
        ASSERT_LT((crossing.normal() - normal.normalized()).norm(), 1e-4);
    }
}

TEST(Crossing, KeepsAnAxisExactly) {
    for (int axis = 0; axis < 3; ++axis) {
        for (const float sign : {-1.0F, 1.0F}) {
            const Vec3f normal = sign * Vec3f::Unit(axis);
            EXPECT_EQ(Crossing::make(0, axis, 0.5F, 3 * normal).normal(), normal);
        }
    }
}

TEST(Crossing, PacksZeroAndMinusZeroAlike) {
    EXPECT_EQ(Crossing::make(0, 2, 0.5F, {0.0F, 0.0F, -1}).packedNormal,
              Crossing::make(0, 2, 0.5F, {-0.0F, -0.0F, -1}).packedNormal);
}

TEST(Chunk, IsNullWhenEmptyAndSharedWhenFull) {
    ChunkDraft draft;
    EXPECT_EQ(Chunk::make(draft), nullptr);
    draft.materials.fill(7);
    draft.densities.fill(fullDensity);
    EXPECT_EQ(Chunk::make(draft), Chunk::filled(7));
    EXPECT_EQ(Chunk::filled(7)->solidCount(), chunkVoxels);
    EXPECT_EQ(Chunk::filled(7)->bytes(), 0U);
}

TEST(Chunk, LetsMaterialsOverruleDensities) {
    ChunkDraft draft;
    draft.materials[5] = 200;
    draft.densities[6] = 50;
    const ChunkPtr chunk = Chunk::make(draft);
    EXPECT_EQ(chunk->density(5), 1);
    EXPECT_EQ(chunk->density(6), -1);
    EXPECT_EQ(chunk->solidRow(0, 0), 1 << 5);
}

TEST(Chunk, KeepsTheLastCrossingOfEachCrossedEdge) {
    ChunkDraft draft;
    draft.setBlock(1, 1);
    const Vec3f normal = Vec3f::UnitX();
    draft.crossings = {Crossing::make(1, 0, 0.25F, normal), Crossing::make(0, 0, 0.5F, -normal),
                       Crossing::make(2, 0, 0.5F, normal), Crossing::make(1, 0, 0.75F, normal)};
    const ChunkPtr chunk = Chunk::make(draft);
    ASSERT_EQ(chunk->crossings().size(), 2U);
    EXPECT_EQ(chunk->crossings()[0].index(), 0);
    EXPECT_EQ(chunk->crossings()[1].offset(), 0.75F);
}

TEST(Volume, AgreesWithAMapOfVoxels) {
    std::mt19937 random(2);
    std::uniform_int_distribution<int> coordinate(-3, 2);
    std::map<Cell, MaterialId, CellOrder> expected;
    Volume volume;
    for (int step = 0; step < 600; ++step) {
        const Cell cell = 61 * Cell(coordinate(random), coordinate(random), coordinate(random));
        const auto material = static_cast<MaterialId>(random() % 2 == 0 ? air : random() % 256);
        expected[cell] = material;
        volume = withOneVoxel(volume, cell, material);
    }
    CellBox bounds;
    std::int64_t count = 0;
    Volume inOrder;
    for (const auto& [cell, material] : expected) {
        ASSERT_EQ(volume.materialAt(cell), material);
        if (material != air) {
            bounds.extend(cell);
            ++count;
            inOrder = withOneVoxel(inOrder, cell, material);
        }
    }
    EXPECT_EQ(volume.solidCount(), count);
    EXPECT_EQ(volume.bounds().min(), bounds.min());
    EXPECT_EQ(volume.bounds().max(), bounds.max());
    EXPECT_EQ(std::ssize(volume.chunks()), count);
    EXPECT_TRUE(volume == inOrder);
    EXPECT_EQ(volume.bytes(), inOrder.bytes());
}

TEST(Volume, SharesWhatAnEditLeftAlone) {
    const Volume before = withOneVoxel(withOneVoxel({}, {0, 0, 0}, 1), {-1, 0, 0}, 2);
    const Volume after = withOneVoxel(withOneVoxel(before, {1, 0, 0}, 3), {0, 500, 0}, 3);
    EXPECT_EQ(after.chunkAt({-1, 0, 0}), before.chunkAt({-1, 0, 0}));
    EXPECT_EQ(before.materialAt({1, 0, 0}), air);
    EXPECT_THAT(after.differences(before), UnorderedElementsAre(Cell(0, 0, 0), Cell(0, 31, 0)));
    EXPECT_THAT(before.differences(after), UnorderedElementsAre(Cell(0, 0, 0), Cell(0, 31, 0)));
    EXPECT_THAT(after.differences(after), ElementsAre());
}

TEST(Volume, HashesContentAndPlace) {
    const Volume one = withOneVoxel({}, {0, 0, 0}, 1);
    EXPECT_FALSE(one == withOneVoxel({}, {0, 0, 0}, 2));
    EXPECT_FALSE(one == withOneVoxel({}, {16, 0, 0}, 1));
    EXPECT_FALSE(one == withOneVoxel({}, {128, 0, 0}, 1));
    EXPECT_TRUE(withOneVoxel(one, {0, 0, 0}, air) == Volume());
    EXPECT_TRUE(withOneVoxel(one, {0, 0, 0}, air).bounds().isEmpty());
}

TEST(Volume, ListsTheChunksInABox) {
    const Volume volume = withChunksMade({}, placesIn({Cell::Constant(-160), Cell::Constant(159)}),
                                         [](const Cell&) { return Chunk::filled(1); });
    EXPECT_EQ(volume.solidCount(), 320 * 320 * 320);
    EXPECT_EQ(volume.chunksIn({Cell(-1, -9, 7), Cell(0, 8, 30)}).size(), 2U * 18 * 3);
    EXPECT_TRUE(volume.chunksIn({}).empty());
}

TEST(Volume, KeepsAChunkThatIsMadeAgainTheSame) {
    const Volume volume = withOneVoxel({}, {3, 4, 5}, 1);
    const ChunkPtr& old = volume.chunkAt(Cell::Zero());
    const Volume again = withChunksMade(volume, {Cell::Zero()}, [&old](const Cell&) {
        ChunkDraft draft(old.get());
        return Chunk::make(draft);
    });
    EXPECT_EQ(again.chunkAt(Cell::Zero()), old);
}

TEST(Volume, RefusesWhatWouldTakeTooMuchMemory) {
    EXPECT_NO_THROW(requireChunks(20'000, 300'000));
    EXPECT_THAT([] { requireChunks(1e6, 0, "voxel_size"); },
                ThrowsMessage<LimitExceeded>(HasSubstr("voxel_size")));
    EXPECT_THROW(placesIn({Cell::Constant(-maxCell), Cell::Constant(maxCell)}), LimitExceeded);
}

TEST(Palette, HashesColourAndStiffness) {
    Palette palette = *standardPalette();
    EXPECT_EQ(palette[natural::Marble].look.name, "marble");
    EXPECT_EQ(hashOfPalette(palette), hashOfPalette(*standardPalette()));
    palette[255].stiffness = 2;
    EXPECT_NE(hashOfPalette(palette), hashOfPalette(*standardPalette()));
}

}  // namespace
}  // namespace formwright
