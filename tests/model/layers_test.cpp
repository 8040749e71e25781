#include <algorithm>

#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "geometry/patches/patch_shapes.h"
#include "model/data/net_data.h"
#include "model/kinds/patches/layer_commands.h"
#include "tests/geometry/mesh_measures.h"
#include "tests/model/surface_fixture.h"

namespace formwright {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class Layers : public testing::Test {
protected:
    const ControlNet& net() const { return *values.data<NetData>("net").net(); }
    PointArray handles() const { return values.data<NetData>("net").handles().points; }
    const std::vector<DetailLayer>& layers() const { return net().quilts()[0].traits.layers; }
    std::uint32_t at(int column, int row) const { return net().quilts()[0].at(column, row); }

    std::vector<std::uint32_t> run(const std::string& id, std::vector<std::uint32_t> points) {
        const std::vector<PointCommand> commands = layerCommands();
        const PointCommand& command = *std::ranges::find(commands, id, &PointCommand::id);
        std::ranges::sort(points);
        const PointEdit edit = command.run(values, points, defaultValues(command.options));
        values = values.with(edit.changed);
        return edit.selection.value();
    }

    void move(const std::vector<PointMove>& moves) {
        values.set("net", values.get<DataPtr>("net")->withPoints(handles().moved(moves)));
    }
    void raise(std::uint32_t point, double height) {
        move({{point, handles()[point] + Vec3(0, height, 0)}});
    }

    Values values{{"net", NetData::make(ControlNet::weld({flatQuilt(3, 4, 4)}))}};
};

TEST_F(Layers, ANewOneSpansTheSelectionAndChangesNothing) {
    const std::vector<std::uint32_t> added = run("add-layer", {at(3, 3), at(9, 6)});
    ASSERT_EQ(added.size(), 25U);
    EXPECT_EQ(added.front(), 169U);
    EXPECT_EQ(layers().at(0).from, Vec2(1, 1));
    EXPECT_EQ(layers().at(0).to, Vec2(3, 2));
    EXPECT_LT((handles()[added[12]] - Vec3(0, 0, 0.25)).norm(), 1e-12);
    EXPECT_TRUE(std::ranges::is_sorted(*values.data<NetData>("net").handles().edges));
    EXPECT_NEAR(areaOf(Surfacer().mesh(net(), {})), 4, 1e-5);
}

TEST_F(Layers, OnePointReachesToItsNeighboursAndAClosedQuiltTakesTheShortWay) {
    run("add-layer", {at(6, 0)});
    EXPECT_TRUE(layers().at(0).from.isApprox(Vec2(5.0 / 3, 0)));
    EXPECT_TRUE(layers().at(0).to.isApprox(Vec2(7.0 / 3, 1.0 / 3)));
    values.set("net", NetData::make(ControlNet::weld({torusQuilt(2, 1)})));
    run("add-layer", {at(9, 0), at(12, 3)});
    EXPECT_EQ(layers().at(0).from, Vec2(3, 0));
    EXPECT_EQ(layers().at(0).to, Vec2(4, 1));
}

TEST_F(Layers, ARaisedPointMakesABSplinePeakInsideTheRegionAlone) {
    raise(run("add-layer", {at(3, 3), at(9, 9)})[12], 0.09);
    const Mesh mesh = Surfacer().mesh(net(), {{"level", 32}});
    EXPECT_NEAR(boundsOf(mesh.positions).max().y(), 0.09 * 4 / 9, 1e-7);
    EXPECT_GT(leastNormalAgreement(mesh), 0.99);
    for (const Vec3f& position : mesh.positions) {
        ASSERT_TRUE(position.y() == 0 || position.cwiseAbs().maxCoeff() < 0.2501);
    }
}

TEST_F(Layers, RideOnTheCoarseSurfaceAndKeepTheirOffsetsExactly) {
    const std::uint32_t peak = run("add-layer", {at(3, 3), at(9, 9)})[12];
    raise(peak, 0.3);
    const std::vector<DetailLayer> before = layers();
    const Affine turn = Eigen::Translation3d(1, 2, 3) * Eigen::AngleAxisd(1, Vec3(1, 2, 2) / 3);
    std::vector<PointMove> moves;
    moves.reserve(net().points().size());
    for (std::uint32_t point = 0; point < net().points().size(); ++point) {
        moves.push_back({point, turn * net().points()[point]});
    }
    move(moves);
    EXPECT_EQ(layers(), before);
    EXPECT_LT((handles()[peak] - turn * Vec3(0, 0.3, 0)).norm(), 1e-12);
}

TEST_F(Layers, StackAndAreRemovedOneByOne) {
    const std::vector<std::uint32_t> lower = run("add-layer", {at(3, 3), at(9, 9)});
    const std::vector<std::uint32_t> upper = run("add-layer", {lower[6], lower[18]});
    raise(upper[12], 0.09);
    raise(lower[12], 0.18);
    EXPECT_LT((handles()[upper[12]] - Vec3(0, 0.08 + 0.09, 0)).norm(), 1e-12);
    EXPECT_NEAR(boundsOf(Surfacer().mesh(net(), {{"level", 2}}).positions).max().y(), 0.08 + 0.04,
                1e-7);
    EXPECT_THAT([&] { run("remove-layers", {at(0, 0)}); },
                ThrowsMessage<InvalidInput>(HasSubstr("no detail layer lies there")));
    run("remove-layers", {lower[0]});
    EXPECT_LT((handles()[lower[12]] - Vec3(0, 0.09, 0)).norm(), 1e-12);
    run("remove-layers", {});
    EXPECT_EQ(handles().size(), 169U);
}

TEST_F(Layers, AdaptiveHoldsItsToleranceAndBothWaysStayClosedOverACrease) {
    LooseQuilt torus = torusQuilt(1, 0.4);
    torus.points[4 * 13 + 4].y() += 0.3;
    values.set("net", NetData::make(ControlNet::weld({torus})));
    const std::vector<std::uint32_t> added = run("add-layer", {at(2, 2), at(5, 4)});
    raise(added[11], 0.2);
    raise(added[13], -0.1);
    const Mesh fine = Surfacer().mesh(net(), {{"level", 40}});
    const Mesh mesh = Surfacer().mesh(net(), adaptiveTo(0.002));
    EXPECT_EQ(openEdgeCount(Surfacer().mesh(net(), {{"level", 3}})), 0U);
    EXPECT_EQ(openEdgeCount(mesh), 0U);
    EXPECT_EQ(strayPoint(mesh, verticesOf(fine), 0.002), std::nullopt);
}

TEST_F(Layers, DraggingOnesPointRedoesOnlyThePatchesAroundIt) {
    const std::uint32_t peak = run("add-layer", {at(0, 0), at(3, 3)})[12];
    Surfacer surfacer;
    const Output before = surfacer.output(net(), {});
    raise(peak, 0.2);
    EXPECT_EQ(partsRedone(before, surfacer.output(net(), {})), 4U);
}

}  // namespace
}  // namespace formwright
