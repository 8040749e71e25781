#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "geometry/quilting/caps.h"
#include "geometry/quilting/copies.h"
#include "geometry/quilting/edge_edits.h"
#include "geometry/quilting/orientation.h"
#include "geometry/quilting/thicken.h"
#include "geometry/quilting/welding.h"
#include "geometry/quilting/wrapping.h"
#include "tests/geometry/quilt_measures.h"

namespace formwright {
namespace {

using enum Continuity;
using enum Direction;
using std::numbers::pi;
using testing::ElementsAre;

/// A parabola fills two thirds of its control triangle (Archimedes).
constexpr double quadrant = 0.5 + 2.0 / 3 * 0.5;

ControlNet bevelNet() {
    return weldedNet(
        extrudeQuadratic(std::vector<Vec3>{{0, 0, 1}, {1, 0, 1}, {1, 0, 0}}, {0, 2, 0}));
}

ControlNet endCapNet() {
    return weldedNet(extrudeQuadratic(
        std::vector<Vec3>{{-1, 0, 0}, {-1, 0, 1}, {0, 0, 1}, {1, 0, 1}, {1, 0, 0}}, {0, 2, 0}));
}

ControlNet flatSpline() {
    return weldedNet(heightSpline(6, [](double /*x*/, double /*z*/) { return 0.0; }));
}

void expectSolid(const ControlNet& net, double volume, double tolerance = 1e-5) {
    EXPECT_EQ(openSideCount(net), 0);
    EXPECT_NEAR(bulkOf(net).volume, volume, tolerance);
}

TEST(Caps, CloseACylinderAndACone) {
    expectSolid(capEnds(tubeNet(), {}).net, 2 * 4 * quadrant);
    const ControlNet cone =
        weldedNet(revolveQuadratic(std::vector<Vec2>{{1, 0}, {0.5, 1}, {0, 2}}));
    expectSolid(capEnds(cone, {}).net, 2 * 4 * quadrant / 3);
    EXPECT_THROW(capEnds(capEnds(cone, {}).net, {}), InvalidInput);
    EXPECT_THROW(capEnds(sheetNet(2, 2, 2), {}), InvalidInput);
}

TEST(Caps, CloseRingsOfLonePatchesAndOfBSplines) {
    std::mt19937 random(1);
    expectSolid(capEnds(inLonePatches(tubeNet(), random), {}).net, 2 * 4 * quadrant);
    const ControlNet capped = capEnds(splineTubeNet(3, 6), {}).net;
    EXPECT_EQ(openSideCount(capped), 0);
    EXPECT_GT(bulkOf(capped).volume, 0);
}

TEST(Caps, CloseOnlyThePickedEnd) {
    const ControlNet net = tubeNet();
    const Vec3 facing = bulkOf(capEnds(net, lineOf(net, V, 2)).net).facing;
    EXPECT_LT((facing - Vec3(0, 4 * quadrant, 0)).norm(), 1e-6);
}

TEST(Caps, CloseTheEndsOfABevelAndThenItsBack) {
    const ControlNet ends = capEnds(bevelNet(), {}).net;
    EXPECT_EQ(ends.quilts().size(), 3);
    expectSolid(capEnds(ends, {}).net, 2 * (quadrant - 0.5));
    expectSolid(capEnds(capEnds(endCapNet(), {}).net, {}).net, 2 * 2 * quadrant);
}

TEST(Caps, FillAHollowCurveOutToItsCorners) {
    const ControlNet hollow = invertQuilts(endCapNet(), {});
    const ControlNet capped = capEnds(hollow, lineOf(hollow, V, 2)).net;
    const Vec3 added = bulkOf(capped).facing - bulkOf(hollow).facing;
    EXPECT_LT((added - Vec3(0, 2 * (1 - quadrant), 0)).norm(), 1e-6);
}

TEST(Thicken, MakesASlabOfASheet) {
    for (const ControlNet& net : {sheetNet(1, 1, 1), sheetNet(3, 2, 3), flatSpline()}) {
        const ControlNet slab = thickenQuilts(net, {}, 0.25).net;
        expectSolid(slab, 4 * 0.25);
        EXPECT_EQ(boundsOfQuilts(slab, {}).min(), Vec3(-1, -0.25, -1));
    }
}

TEST(Thicken, IsExactForASphereAndScalesASquareTube) {
    expectSolid(thickenQuilts(weldedNet(nurbsSphere()), {}, 0.25).net,
                4 * pi / 3 * (1 - std::pow(0.75, 3)), 1e-3);
    expectSolid(thickenQuilts(tubeNet(), {}, 0.25).net, 2 * 4 * quadrant * (1 - 0.75 * 0.75));
}

TEST(Thicken, ClosesRandomQuilts) {
    std::mt19937 random(2);
    for (int trial = 0; trial < 12; ++trial) {
        const auto rough = [&](double /*x*/, double /*z*/) { return 0.05 * jitter(random); };
        const ControlNet sheet =
            weldedNet(heightQuilt(2 + trial % 2, 1 + random() % 3, 1 + random() % 3, rough));
        const ControlNet net = std::array{sheet, inLonePatches(sheet, random),
                                          splineTubeNet(2 + trial % 2, 7)}[trial % 3];
        const double expected = 0.02 * bulkOf(net).area;
        expectSolid(thickenQuilts(net, {}, 0.02).net, expected, 0.1 * expected);
    }
}

TEST(Extrude, GoesStraightOnAndSelectsTheNewSide) {
    const ControlNet net = tubeNet();
    for (const int row : {0, 2}) {
        const NetEdit edit = extrudeSides(net, lineOf(net, V, row));
        EXPECT_NEAR(bulkOf(edit.net).area, 2 * bulkOf(net).area, 1e-6);
        EXPECT_THAT(edit.net.quilts()[0].traits.seamsV, ElementsAre(G0, C1, G0));
        EXPECT_EQ(edit.selection.size(), 8);
        EXPECT_EQ(edit.net.points()[edit.selection[0]].y(), row == 0 ? -2 : 4);
    }
    EXPECT_THROW(extrudeSides(net, lineOf(net, V, 1)), InvalidInput);
    EXPECT_THROW(extrudeSides(net, lineOf(net, U, 0)), InvalidInput);
}

TEST(Extrude, AddsASpanToABSpline) {
    const ControlNet net = flatSpline();
    const Bulk bulk = bulkOf(extrudeSides(net, lineOf(net, U, 0)).net);
    EXPECT_LT((bulk.facing - Vec3(0, 4 + 4.0 / 3, 0)).norm(), 1e-6);
}

TEST(Extrude, KeepsNeighboursJoined) {
    std::mt19937 random(3);
    const ControlNet whole = tubeNet();
    const ControlNet longer = extrudeSides(inLonePatches(whole, random), lineOf(whole, V, 2)).net;
    expectSolid(capEnds(longer, {}).net, 4 * 4 * quadrant);
}

TEST(Flatten, MakesASideStraightAndEven) {
    const ControlNet net = endCapNet();
    const ControlNet flat = flattenLines(net, lineOf(net, V, 0));
    for (int i = 0; i < 5; ++i) {
        EXPECT_EQ(flat.points()[flat.quilts()[0].at(i, 0)], Vec3(i / 2.0 - 1, 0, 0));
    }
    EXPECT_THROW(flattenLines(tubeNet(), lineOf(tubeNet(), V, 0)), InvalidInput);
}

TEST(Wrapping, RollsASheetIntoACylinderAndATorus) {
    for (const ControlNet& net : {sheetNet(2, 1, 1), sheetNet(3, 3, 2), flatSpline()}) {
        const ControlNet tube = closeQuilts(net, {}, std::array{U}).net;
        expectSolid(capEnds(tube, {}).net, 2 / pi, 0.2 / pi);
        EXPECT_NE(tube.quilts()[0].traits.seamsU.at(0), G0);
        const ControlNet torus = closeQuilts(net, {}, bothDirections).net;
        EXPECT_EQ(openSideCount(torus), 0);
        EXPECT_GT(bulkOf(torus).volume, 0);
    }
}

TEST(Wrapping, BridgesAHalfPipeIntoAWholeOne) {
    const ControlNet tube = closeQuilts(endCapNet(), {}, std::array{U}).net;
    EXPECT_EQ(tube.quilts()[0].traits.seamsU, std::vector(5, C1));
    expectSolid(capEnds(tube, {}).net, 2 * 4 * quadrant);
}

TEST(Wrapping, OpeningKeepsTheShapeAndClosingMendsIt) {
    for (const ControlNet& net : {tubeNet(), weldedNet(torusQuilt(1, 0.4)),
                                  weldedNet(nurbsSphere()), splineTubeNet(3, 6)}) {
        const Direction direction = Axis(net.quilts()[0], V).wrap() > 0 ? V : U;
        const ControlNet open = openQuilts(net, {}).net;
        EXPECT_EQ(Axis(open.quilts()[0], direction).wrap(), 0);
        const ControlNet closed = closeQuilts(open, {}, std::array{direction}).net;
        EXPECT_EQ(Axis(closed.quilts()[0], direction).wrap(), 1);
        EXPECT_NEAR(bulkOf(closed).area, bulkOf(net).area, 1e-6);
    }
}

TEST(Mirror, JoinsTheImageAndKeepsItRightSideOut) {
    const ControlNet half = endCapNet();
    const ControlNet whole = mirrorQuilts(half, {}, Plane(Vec3::UnitZ(), 0)).net;
    EXPECT_EQ(whole.points().size(), 8 * 3);
    EXPECT_THAT(whole.quilts()[1].traits.seamsU, ElementsAre(C1, C1, C1));
    expectSolid(capEnds(whole, {}).net, 2 * 4 * quadrant);
}

TEST(Mirror, FindsThePlaneOfASide) {
    const ControlNet net = bevelNet();
    const Plane straight = planeOfSide(net, lineOf(net, U, 0));
    EXPECT_NEAR(straight.absDistance({3, 5, 7}), 3, 1e-9);
    const Plane curved = planeOfSide(net, lineOf(net, V, 2));
    EXPECT_NEAR(curved.absDistance({3, 5, 7}), 3, 1e-9);
    EXPECT_NEAR(std::abs(curved.normal().y()), 1, 1e-9);
}

TEST(Welding, UnweldingAQuiltOpensASolidAndWeldingClosesIt) {
    const ControlNet solid = capEnds(tubeNet(), {}).net;
    const NetEdit freed = unweldPoints(solid, sortedAndUnique(solid.quilts()[1].points));
    EXPECT_EQ(openSideCount(freed.net), 2 * 8);
    EXPECT_EQ(freed.selection, sortedAndUnique(freed.net.quilts()[1].points));
    const ControlNet welded = weldNearby(freed.net, {}, 0).net;
    EXPECT_EQ(welded.points().size(), solid.points().size());
    expectSolid(welded, 2 * 4 * quadrant);
    EXPECT_THROW(weldNearby(welded, {}, 0.1), InvalidInput);
}

TEST(Welding, ARingWeldsIntoAPoleAtItsCentre) {
    const ControlNet net = tubeNet();
    const NetEdit edit = weldPoints(net, lineOf(net, V, 2));
    EXPECT_EQ(edit.net.points().size(), 17);
    EXPECT_EQ(edit.net.points()[edit.selection.at(0)], Vec3(0, 2, 0));
}

TEST(Copies, ADuplicateSharesNothingAndDeletingDropsItsPoints) {
    const NetEdit twice = duplicateQuilts(tubeNet(), Indices{0});
    EXPECT_EQ(twice.net.points().size(), 48);
    EXPECT_EQ(deleteQuilts(twice.net, twice.selection).net.hash(), tubeNet().hash());
}

}  // namespace
}  // namespace formwright
