#include "geometry/formats/vox_file.h"

#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "tests/geometry/sample_volumes.h"

namespace formwright {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

namespace vox {

std::string integers(const std::vector<int>& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(int)};
}

std::string text(const std::string& value) {
    return integers({static_cast<int>(value.size())}) + value;
}

using Attributes = std::map<std::string, std::string>;

std::string dictionary(const Attributes& attributes) {
    std::string bytes = integers({static_cast<int>(attributes.size())});
    for (const auto& [key, value] : attributes) {
        bytes += text(key) + text(value);
    }
    return bytes;
}

std::string chunk(const std::string& id, const std::string& content) {
    return id + integers({static_cast<int>(content.size()), 0}) + content;
}

std::string model(const std::vector<int>& size, const std::vector<std::array<int, 4>>& voxels) {
    std::string content = integers({static_cast<int>(voxels.size())});
    for (const auto& voxel : voxels) {
        content.append(voxel.begin(), voxel.end());
    }
    return chunk("SIZE", integers(size)) + chunk("XYZI", content);
}

std::string dot(int colour) {
    return model({1, 1, 1}, {{0, 0, 0, colour}});
}

std::string transform(int id, int child, const Attributes& frame = {}, const Attributes& own = {},
                      int layer = -1) {
    return chunk("nTRN", integers({id}) + dictionary(own) + integers({child, -1, layer, 1}) +
                             dictionary(frame));
}

std::string group(int id, const std::vector<int>& children) {
    return chunk("nGRP", integers({id, 0, static_cast<int>(children.size())}) + integers(children));
}

std::string shape(int id, int shown) {
    return chunk("nSHP", integers({id, 0, 1, shown, 0}));
}

std::string file(const std::string& chunks, int version = 150) {
    return "VOX " + integers({version}) + "MAIN" + integers({0, static_cast<int>(chunks.size())}) +
           chunks;
}

Voxels read(const std::string& bytes) {
    Context context;
    return readVox(bytes, context);
}

void expectRefusal(const std::string& bytes, const std::string& cause) {
    EXPECT_THAT([&] { read(bytes); },
                ThrowsMessage<Error>(AllOf(HasSubstr(cause), HasSubstr("byte"))));
}

}  // namespace vox

TEST(VoxFile, PutsALoneModelRoundItsPivotWithYUp) {
    const Volume volume =
        vox::read(vox::file(vox::model({4, 5, 7}, {{0, 0, 0, 1}, {3, 4, 6, 2}}))).volume;
    EXPECT_EQ(volume.solidCount(), 2);
    EXPECT_EQ(volume.materialAt({-2, -3, 1}), 1);
    EXPECT_EQ(volume.materialAt({1, 3, -3}), 2);
}

TEST(VoxFile, TurnsCentresAboutThePivotAndComposesDownward) {
    // 105 has the rows (0, 1, 0), (0, 0, -1) and (-1, 0, 0). The centre (1.5, -0.5, 0.5) moves to
    // (11.5, -0.5, 0.5), turns to (-0.5, -0.5, -11.5), and moves to (0.5, 1.5, -8.5).
    const Volume volume =
        vox::read(vox::file(vox::model({4, 2, 2}, {{3, 0, 1, 9}}) +
                            vox::transform(0, 1, {{"_r", "105"}, {"_t", "1 2 3"}}) +
                            vox::group(1, {2}) + vox::transform(2, 3, {{"_t", "10 0 0"}}) +
                            vox::shape(3, 0)))
            .volume;
    EXPECT_EQ(volume.materialAt({0, -9, -2}), 9);
}

TEST(VoxFile, TakesTheFortyEightRotationsAndNoOthers) {
    std::vector<Cell> cells;
    for (int bits = 0; bits < 256; ++bits) {
        try {
            const std::string graph =
                vox::transform(0, 1, {{"_r", std::to_string(bits)}}) + vox::shape(1, 0);
            cells.push_back(vox::read(vox::file(vox::model({8, 8, 8}, {{5, 6, 7, 1}}) + graph))
                                .volume.bounds()
                                .min());
            EXPECT_EQ(centreOf(cells.back()).squaredNorm(), Vec3(1.5, 2.5, 3.5).squaredNorm());
        } catch (const InvalidInput& error) {
            EXPECT_THAT(error.what(), HasSubstr("not a rotation"));
        }
    }
    EXPECT_EQ(cells.size(), 48);
    sortCells(cells);
    EXPECT_EQ(cells.size(), 48);
}

TEST(VoxFile, LeavesOutHiddenNodesAndLayers) {
    const vox::Attributes hidden{{"_hidden", "1"}};
    const std::string graph =
        vox::transform(0, 1) + vox::group(1, {2, 3, 4}) + vox::shape(5, 0) +
        vox::transform(2, 5, {{"_t", "2 0 0"}}, hidden) +
        vox::transform(3, 5, {{"_t", "3 0 0"}}, {}, 7) +
        vox::transform(4, 5, {{"_t", "4 0 0"}}, {}, 0) +
        vox::chunk("LAYR", vox::integers({7}) + vox::dictionary(hidden) + vox::integers({-1}));
    const Volume volume = vox::read(vox::file(vox::dot(1) + graph)).volume;
    EXPECT_EQ(volume.solidCount(), 1);
    EXPECT_EQ(volume.bounds().min().x(), 4);
}

TEST(VoxFile, LetsTheVersionSayWhichInstanceCoversWhich) {
    const std::string chunks = vox::dot(1) + vox::dot(2) + vox::transform(0, 1) +
                               vox::group(1, {2, 4}) + vox::transform(2, 3) + vox::shape(3, 0) +
                               vox::transform(4, 5) + vox::shape(5, 1);
    EXPECT_EQ(vox::read(vox::file(chunks, 150)).volume.materialAt({0, 0, -1}), 2);
    EXPECT_EQ(vox::read(vox::file(chunks, 200)).volume.materialAt({0, 0, -1}), 1);
}

TEST(VoxFile, ShowsTheEarliestFrameAndSaysSo) {
    const std::string frames = vox::integers({1, 0, 2, 1}) + vox::dictionary({{"_f", "5"}}) +
                               vox::integers({0}) + vox::dictionary({{"_f", "2"}});
    const std::string models = vox::dot(1) + vox::dot(2);
    for (const std::string& chunks : {vox::chunk("PACK", vox::integers({2})) + models,
                                      models + vox::transform(0, 1) + vox::chunk("nSHP", frames)}) {
        Context context;
        EXPECT_EQ(readVox(vox::file(chunks), context).volume.materialAt({0, 0, -1}), 1);
        EXPECT_EQ(context.takeWarnings().size(), 1);
    }
}

TEST(VoxFile, HasTheDefaultPalette) {
    const PalettePtr palette = vox::read(vox::file(vox::dot(1))).palette;
    const std::map<int, Vec3f> colours{{1, {255, 255, 255}}, {36, {255, 0, 0}},  {215, {0, 0, 51}},
                                       {216, {238, 0, 0}},   {228, {0, 187, 0}}, {241, {0, 0, 119}},
                                       {255, {17, 17, 17}}};
    for (const auto& [id, rgb] : colours) {
        EXPECT_EQ((*palette)[id], plainMaterial(id, rgb / 255)) << id;
    }
}

TEST(VoxFile, RefusesEveryCutAndFalseCount) {
    const std::string whole = vox::file(vox::dot(1) + vox::transform(0, 1) + vox::shape(1, 0));
    for (std::size_t size = 0; size < whole.size(); ++size) {
        vox::expectRefusal(whole.substr(0, size), "cut short");
    }
    vox::expectRefusal(std::string(whole).replace(56, 4, vox::integers({1 << 30})),
                       "count of voxels");
    vox::expectRefusal(std::string(whole).replace(56, 4, vox::integers({0})), "count of voxels");
    vox::expectRefusal(std::string(whole).replace(24, 4, vox::integers({-1})), "false length");
    vox::expectRefusal(vox::file(vox::chunk("PACK", vox::integers({3})) + vox::dot(1)),
                       "count of models");
    vox::expectRefusal(vox::file(vox::dot(1), 99), "version is 99");
}

TEST(VoxFile, RefusesBrokenScenes) {
    const auto expectRefusal = [](const std::string& graph, const std::string& cause) {
        vox::expectRefusal(vox::file(vox::dot(1) + graph), cause);
    };
    expectRefusal(vox::transform(0, 8), "node 8");
    expectRefusal(vox::transform(0, 1) + vox::shape(1, 3), "model 3");
    expectRefusal(vox::transform(0, 1) + vox::group(1, {0}), "contains itself");
    expectRefusal(vox::transform(0, 1, {{"_t", "1 x 2"}}) + vox::shape(1, 0), "1 x 2");
    expectRefusal(vox::transform(0, 1, {{"_t", "0 -2147483648 0"}}) + vox::shape(1, 0),
                  "from the origin");
    std::string doubling = vox::shape(100, 0);
    for (int node = 0; node < 100; ++node) {
        doubling += vox::group(node, {node + 1, node + 1});
    }
    expectRefusal(doubling, "shows more than");
}

TEST(VoxFile, NamesSlab6) {
    EXPECT_THAT([] { vox::read(vox::integers({2, 3, 4}) + std::string(24 + 768, '\1')); },
                ThrowsMessage<InvalidInput>(HasSubstr("SLAB6")));
}

TEST(VoxFile, WritesWhatItReadsBackInPlaceHoweverLong) {
    for (const auto& [length, models] : {std::pair(256, 1), std::pair(257, 2), std::pair(601, 3)}) {
        const CellBox cells(Cell(-3, 5, -100), Cell(1, 6, length - 101));
        const Voxels voxels{
            blocksIn(cells, [](const Cell& cell) { return 1 + cell.squaredNorm() % 255; })};
        Context context;
        const std::string bytes = writeVox(voxels, context);
        const Voxels again = vox::read(bytes);
        EXPECT_EQ(again.volume, voxels.volume);
        for (int id = 1; id < 256; ++id) {
            EXPECT_EQ((*again.palette)[id].look.colour, (*voxels.palette)[id].look.colour);
        }
        int found = 0;
        for (auto at = bytes.find("XYZI"); at != std::string::npos;
             at = bytes.find("XYZI", at + 1)) {
            ++found;
        }
        EXPECT_EQ(found, models);
    }
}

TEST(VoxFile, WritesAnEmptyVolume) {
    Context context;
    EXPECT_TRUE(vox::read(writeVox({}, context)).volume.empty());
}

}  // namespace
}  // namespace formwright
