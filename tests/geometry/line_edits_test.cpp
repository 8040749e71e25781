#include "geometry/quilting/line_edits.h"

#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "geometry/quilting/line_removal.h"
#include "geometry/quilting/orientation.h"
#include "tests/geometry/quilt_measures.h"

namespace formwright {
namespace {

using enum Direction;

/// With UVs, and with every point moved at random.
ControlNet roughened(const ControlNet& net, std::mt19937& random) {
    std::vector<Vec3> points = net.points().toVector();
    for (Vec3& point : points) {
        point += 0.05 * jitterPoint(random);
    }
    std::vector<Quilt> quilts = net.quilts();
    for (Quilt& quilt : quilts) {
        quilt.traits.shader = "stone";
        for (std::size_t slot = quilt.traits.uvs.size(); slot < quilt.points.size(); ++slot) {
            quilt.traits.uvs.emplace_back(jitterPoint(random).head<2>());
        }
    }
    return withTruthfulSeams({PointArray(points), quilts, {{"stone", Vec3f(1, 0, 0)}}});
}

std::vector<ControlNet> samples(std::mt19937& random) {
    std::vector<ControlNet> nets{
        sheetNet(1, 3, 2),
        sheetNet(2, 2, 3),
        sheetNet(3, 2, 2),
        tubeNet(),
        weldedNet(torusQuilt(1, 0.4)),
        weldedNet(nurbsSphere()),
        splineTubeNet(3, 6),
        splineTubeNet(2, 5),
        weldedNet(heightSpline(6, [](double x, double z) { return x * z; }))};
    for (ControlNet& net : nets) {
        net = roughened(net, random);
    }
    return nets;
}

/// `placeAfter` says where each place of the first quilt has gone.
template <typename PlaceAfter>
void expectSameSurface(const ControlNet& before, const ControlNet& after,
                       const PlaceAfter& placeAfter) {
    std::mt19937 random(7);
    const Quilt& old = before.quilts()[0];
    for (int sample = 0; sample < 12; ++sample) {
        const Vec2 place((jitter(random) + 1) / 2 * old.patchesU,
                         (jitter(random) + 1) / 2 * old.patchesV);
        const auto uvOn = [](const Quilt& quilt, const Vec2& at) {
            return valueOn<Vec2>(quilt, at, [&](int slot) { return quilt.traits.uvs[slot]; });
        };
        ASSERT_LT((pointOn(before, 0, place) - pointOn(after, 0, placeAfter(place))).norm(), 1e-9);
        ASSERT_LT((uvOn(old, place) - uvOn(after.quilts()[0], placeAfter(place))).norm(), 1e-9);
    }
    EXPECT_EQ(after.quilts()[0].traits.shader, "stone");
    EXPECT_EQ(after.materials(), before.materials());
    EXPECT_EQ(openSideCount(after) == 0, openSideCount(before) == 0);
}

Vec2 samePlace(const Vec2& place) {
    return place;
}

TEST(LineEdits, InsertingKeepsTheShapeAndTheTexture) {
    std::mt19937 random(1);
    for (const ControlNet& net : samples(random)) {
        for (const int axis : {0, 1}) {
            const ControlNet after = insertLines(net, {}, bothDirections[axis], 0.25).net;
            expectSameSurface(net, after, [axis](Vec2 place) {
                const double patch = std::floor(place[axis]);
                const double t = place[axis] - patch;
                place[axis] = 2 * patch + (t < 0.25 ? t / 0.25 : 1 + (t - 0.25) / 0.75);
                return place;
            });
            EXPECT_EQ(Axis(after.quilts()[0], U).wrap() > 0, Axis(net.quilts()[0], U).wrap() > 0);
        }
    }
}

TEST(LineEdits, DeletingTheInsertedLineGivesTheSurfaceBack) {
    std::mt19937 random(2);
    int sample = 0;
    for (const ControlNet& net : samples(random)) {
        for (int trial = 0; trial < 12; ++trial) {
            SCOPED_TRACE(testing::Message() << "sample " << sample << ", trial " << trial);
            const Direction direction = bothDirections[trial % 2];
            const Axis axis(net.quilts()[0], direction);
            const Indices point{axis.at(random() % axis.lines(), 1)};
            const NetEdit inserted = insertLines(net, point, direction, 0.4);
            if (inserted.net.patchCount() ==
                net.patchCount() / axis.patches() * (axis.patches() + 1)) {
                expectSameSurface(net, deleteLines(inserted.net, inserted.selection, direction).net,
                                  samePlace);
            } else {
                EXPECT_EQ(lineOf(net, across(direction), 0).size(), 1)
                    << "only a pole lies in several patches";
            }
        }
        ++sample;
    }
}

TEST(LineEdits, RaisingTheDegreeAndConvertingKeepTheShape) {
    std::mt19937 random(3);
    for (const ControlNet& net : samples(random)) {
        const ControlNet raised = raiseDegree(net, {}, bothDirections).net;
        EXPECT_EQ(raised.quilts()[0].degreeV, net.quilts()[0].degreeV + 1);
        expectSameSurface(net, raised, samePlace);
        if (!net.quilts()[0].isBezier()) {
            const ControlNet converted = convertToBezier(net, {}).net;
            EXPECT_TRUE(converted.quilts()[0].isBezier());
            expectSameSurface(net, converted, samePlace);
        }
    }
    const ControlNet tube = convertToBezier(splineTubeNet(3, 6), {}).net;
    EXPECT_EQ(tube.quilts()[0].traits.seamsU, std::vector(7, Continuity::C1));
}

TEST(LineEdits, InvertingAndTransposingKeepTheShape) {
    std::mt19937 random(4);
    for (const ControlNet& net : samples(random)) {
        const Quilt& quilt = net.quilts()[0];
        const ControlNet inverse = invertQuilts(net, {});
        const ControlNet transposed = transposeQuilts(net, {});
        expectSameSurface(net, inverse,
                          [&](const Vec2& at) { return Vec2(quilt.patchesU - at.x(), at.y()); });
        expectSameSurface(net, transposed,
                          [&](const Vec2& at) { return Vec2(quilt.patchesV - at.y(), at.x()); });
        EXPECT_NEAR(bulkOf(inverse).volume, -bulkOf(net).volume, 1e-6);
        EXPECT_NEAR(bulkOf(transposed).volume, bulkOf(net).volume, 1e-6);
    }
}

TEST(LineEdits, SplittingKeepsTheAreaAndTheJoin) {
    std::mt19937 random(5);
    for (const ControlNet& net : samples(random)) {
        for (const Direction direction : bothDirections) {
            const ControlNet after =
                splitQuilts(net,
                            lineOf(net, direction, Axis(net.quilts()[0], direction).lines() / 2))
                    .net;
            EXPECT_EQ(after.quilts().size(), 2);
            EXPECT_NEAR(bulkOf(after).area, bulkOf(net).area, 1e-3);
            EXPECT_EQ(lineOf(after, direction, Axis(after.quilts()[0], direction).lines() - 1),
                      lineOf(after, direction, 0, 1));
        }
    }
}

TEST(LineEdits, NoCrackOpensBetweenLonePatches) {
    std::mt19937 random(6);
    for (int trial = 0; trial < 10; ++trial) {
        ControlNet net = inLonePatches(weldedNet(torusQuilt(1, 0.4)), random);
        const double volume = bulkOf(net).volume;
        for (int step = 0; step < 4; ++step) {
            const Indices point{net.quilts()[random() % 16].at(1, 1)};
            const Direction direction = bothDirections[random() % 2];
            const NetEdit inserted = insertLines(net, point, direction, 0.3);
            ASSERT_EQ(openSideCount(inserted.net), 0);
            net = step % 2 == 0 ? inserted.net : raiseDegree(net, point, std::array{direction}).net;
            ASSERT_EQ(openSideCount(net), 0);
        }
        EXPECT_NEAR(bulkOf(net).volume, volume, 1e-5);
    }
}

TEST(LineEdits, DeletingCarriesOnThroughNeighbours) {
    std::mt19937 random(8);
    const ControlNet net = inLonePatches(weldedNet(torusQuilt(1, 0.4)), random);
    const ControlNet inserted = insertLines(net, Indices{net.quilts()[0].at(1, 1)}, U, 0.3).net;
    const ControlNet after = deleteLines(inserted, Indices{inserted.quilts()[0].at(3, 1)}, U).net;
    EXPECT_EQ(inserted.patchCount(), 20);
    EXPECT_EQ(after.patchCount(), 16);
    EXPECT_EQ(openSideCount(after), 0);
    EXPECT_NEAR(bulkOf(after).volume, bulkOf(net).volume, 1e-6);
}

TEST(LineEdits, AnyColumnOfATubeCanBeDeletedAndItStaysClosed) {
    for (const ControlNet& net :
         {weldedNet(torusQuilt(1, 0.4)), splineTubeNet(3, 8), splineTubeNet(2, 7)}) {
        for (int column = 0; column < net.quilts()[0].columns(); ++column) {
            const ControlNet after = deleteLines(net, lineOf(net, U, column), U).net;
            EXPECT_EQ(after.quilts()[0].patchesU, net.quilts()[0].patchesU - 1) << column;
            EXPECT_EQ(Axis(after.quilts()[0], U).wrap(), Axis(net.quilts()[0], U).wrap()) << column;
            EXPECT_NEAR(bulkOf(after).area / bulkOf(net).area, 1, 0.1) << column;
        }
    }
}

TEST(LineEdits, DeletingASideTakesItsPatchAway) {
    const ControlNet net = sheetNet(2, 4, 1);
    const ControlNet after = deleteLines(net, lineOf(net, U, 0), U).net;
    EXPECT_NEAR(bulkOf(after).area, 3, 1e-6);
    EXPECT_EQ(after.points().size(), 7 * 3);
    EXPECT_THROW(deleteLines(net, lineOf(net, V, 0), V), InvalidInput);
}

TEST(LineEdits, ALayerMovesWithItsPatchOrTheEditIsRefused) {
    const ControlNet plain = sheetNet(2, 3, 1);
    std::vector<Quilt> quilts = plain.quilts();
    quilts[0].traits.layers = {{{2, 0}, {3, 1}, 1, 1, {Vec3(0, 0, 1)}}};
    const ControlNet net(plain.points(), quilts);
    const DetailLayer layer =
        insertLines(net, lineOf(net, U, 1), U).net.quilts()[0].traits.layers.at(0);
    EXPECT_EQ(layer.from, Vec2(3, 0));
    EXPECT_EQ(layer.to, Vec2(4, 1));
    EXPECT_THROW(insertLines(net, lineOf(net, U, 5), U, 0.25), InvalidInput);

    const ControlNet halves = splitQuilts(net, lineOf(net, U, 4)).net;
    EXPECT_THAT(halves.quilts()[0].traits.layers, testing::IsEmpty());
    EXPECT_EQ(halves.quilts()[1].traits.layers.at(0).from, Vec2(0, 0));
}

TEST(Picking, ARowGoesOnThroughNeighboursAndAQuiltDoesNot) {
    std::mt19937 random(9);
    const ControlNet net = inLonePatches(weldedNet(torusQuilt(1, 0.4)), random);
    EXPECT_EQ(pointsOfLines(net, Indices{net.quilts()[5].at(1, 1)}, V).size(), 12);
    EXPECT_THAT(pickedQuilts(net, sortedAndUnique(net.quilts()[5].points)),
                testing::ElementsAre(5));
}

}  // namespace
}  // namespace formwright
