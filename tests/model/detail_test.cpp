#include <QImage>

#include <gmock/gmock.h>

#include "geometry/patches/patch_shapes.h"
#include "model/data/net_data.h"
#include "model/kinds/patches/layer_commands.h"
#include "tests/geometry/mesh_measures.h"
#include "tests/model/surface_fixture.h"
#include "tests/support/scratch.h"

namespace formwright {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

LooseQuilt sheet(int patches) {
    return heightQuilt(3, patches, patches, [](double, double) { return 0; });
}

Values noise(double amount) {
    return {{"displacement", "noise"s}, {"displacement_amount", amount}};
}

std::vector<Vec3> verticesOf(const Mesh& mesh) {
    std::vector<Vec3> points;
    points.reserve(mesh.positions.size());
    for (const Vec3f& position : mesh.positions) {
        points.emplace_back(position.cast<double>());
    }
    return points;
}

/// From black at the bottom to `top` at the top.
Values rampIn(const Scratch& scratch, int top, int rows) {
    QImage image(4, rows, QImage::Format_Grayscale16);
    for (int y = 0; y < rows; ++y) {
        std::fill_n(reinterpret_cast<quint16*>(image.scanLine(y)), 4,
                    std::lround(top * (1 - (y + 0.5) / rows)));
    }
    image.save(scratch.path("ramp.png"));
    return {{"displacement", "image"s},
            {"displacement_image", scratch.path("ramp.png").toStdString()},
            {"displacement_amount", 2.0}};
}

TEST(Displacement, ARampMakesASlopeWithItsNormalAndFollowsTheFile) {
    const Scratch scratch;
    Surfacer surfacer;
    for (const auto& [top, rows] : {std::pair{65535, 64}, {32768, 256}}) {
        const Mesh mesh = surfacer.mesh(ControlNet::weld({sheet(2)}), rampIn(scratch, top, rows));
        const float slope = static_cast<float>(top) / 65535;
        for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
            const Vec3f& at = mesh.positions[vertex];
            const bool onEdge = std::abs(at.z()) > 0.99;
            ASSERT_NEAR(at.y(), slope * (1 - at.z()), onEdge ? 0.02 : 1e-4);
            ASSERT_TRUE(onEdge ||
                        (mesh.normals[vertex] - Vec3f(0, 1, slope).normalized()).norm() < 0.01);
        }
    }
}

TEST(Displacement, SaysWhenItsImageIsMissingOrNoImageOrNotChosen) {
    const Scratch scratch;
    const auto by = [](const QString& path) {
        return Surfacer().output(
            ControlNet::weld({sheet(1)}),
            {{"displacement", "image"s}, {"displacement_image", path.toStdString()}});
    };
    EXPECT_THAT([&] { by(scratch.path("gone.png")); },
                ThrowsMessage<Error>(HasSubstr("gone.png: this height image is missing")));
    EXPECT_THAT([&] { by(scratch.write("text.png", "words")); },
                ThrowsMessage<Error>(HasSubstr("cannot be read as an image")));
    EXPECT_THAT(by({}).warnings.at(0).english(), HasSubstr("no height image"));
}

TEST(Displacement, NoiseKeepsToItsAmountAndItsSeed) {
    const ControlNet ball = ControlNet::weld({nurbsBall()});
    const Mesh mesh = Surfacer().mesh(ball, noise(0.1).with({{"level", 32}}));
    float farthest = 0;
    for (const Vec3f& position : mesh.positions) {
        farthest = std::max(farthest, std::abs(position.norm() - 1));
    }
    EXPECT_THAT(farthest, testing::AllOf(testing::Gt(0.03), testing::Le(0.1)));
    EXPECT_GT(leastNormalAgreement(mesh), 0.9);
    EXPECT_EQ(mesh, Surfacer().mesh(ball, noise(0.1).with({{"level", 32}})));
    EXPECT_NE(mesh,
              Surfacer().mesh(ball, noise(0.1).with({{"level", 32}, {"displacement_seed", 2}})));
}

TEST(Displacement, ClosedSurfacesStayClosedAcrossCreasesSeamsAndPoles) {
    const Scratch scratch;
    std::mt19937 random(5);  // NOLINT(bugprone-random-generator-seed): tests must repeat.
    const Values image = rampIn(scratch, 3000, 8).with({{"uv_rotate", 40.0}});
    for (const ControlNet& net : {ControlNet::weld({nurbsBall()}), randomBox(random, false),
                                  randomBox(random, true), randomRing(random, true)}) {
        for (const Values& source : {noise(0.05), image}) {
            EXPECT_EQ(openEdgeCount(Surfacer().mesh(net, source.with({{"level", 5}}))), 0U);
            EXPECT_EQ(openEdgeCount(Surfacer().mesh(net, source.with(adaptiveTo(0.03)))), 0U);
        }
    }
}

TEST(Displacement, AdaptiveHoldsItsToleranceOnTheDisplacedSurface) {
    for (const LooseQuilt& quilt : {sheet(1), nurbsBall()}) {
        const ControlNet net = ControlNet::weld({quilt});
        const Mesh fine =
            Surfacer().mesh(net, noise(0.15).with({{"level", net.patchCount() == 1 ? 150 : 50}}));
        const Mesh mesh = Surfacer().mesh(net, noise(0.15).with(adaptiveTo(0.005)));
        EXPECT_EQ(strayPoint(mesh, verticesOf(fine), 0.005), std::nullopt);
        EXPECT_LT(mesh.triangles.size(), fine.triangles.size() / 4);
    }
}

TEST(Displacement, ADragRedoesTheNeighboursOfACreaseToo) {
    const ControlNet net = ControlNet::weld({sheet(4)});
    const ControlNet moved = net.withPoints(
        net.points().moved(std::array{PointMove{net.quilts()[0].at(2, 2), {-0.6, 0.4, 0.6}}}));
    Surfacer surfacer;
    const Output before = surfacer.output(net, noise(0.1));
    EXPECT_EQ(partsRedone(before, surfacer.output(moved, noise(0.1))), 4U);
    EXPECT_EQ(surfacer.mesh(moved, noise(0.1)), Surfacer().mesh(moved, noise(0.1)));
}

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

    Values values{{"net", NetData::make(ControlNet::weld({sheet(4)}))}};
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
