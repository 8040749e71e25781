#include <QImage>

#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "tests/geometry/mesh_measures.h"
#include "tests/model/surface_fixture.h"
#include "tests/support/scratch.h"

namespace formwright {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

Values noise(double amount) {
    return {{"displacement", "noise"s}, {"displacement_amount", amount}};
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
        const Mesh mesh =
            surfacer.mesh(ControlNet::weld({flatQuilt(3, 2, 2)}), rampIn(scratch, top, rows));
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
            ControlNet::weld({flatQuilt(3)}),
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
    for (const LooseQuilt& quilt : {flatQuilt(3), nurbsBall()}) {
        const ControlNet net = ControlNet::weld({quilt});
        const Mesh fine =
            Surfacer().mesh(net, noise(0.15).with({{"level", net.patchCount() == 1 ? 150 : 50}}));
        const Mesh mesh = Surfacer().mesh(net, noise(0.15).with(adaptiveTo(0.005)));
        EXPECT_EQ(strayPoint(mesh, verticesOf(fine), 0.005), std::nullopt);
        EXPECT_LT(mesh.triangles.size(), fine.triangles.size() / 4);
    }
}

TEST(Displacement, AChangedSettingLeavesNoMeshOfTheLastResult) {
    const ControlNet net = ControlNet::weld({flatQuilt(3, 4, 4)});
    Surfacer surfacer;
    for (const Values& values : {noise(0.1), noise(0.2), noise(0.2).with(adaptiveTo(0.02)),
                                 noise(0.2).with(adaptiveTo(0.01))}) {
        EXPECT_EQ(surfacer.mesh(net, values), Surfacer().mesh(net, values));
    }
}

TEST(Displacement, ADragRedoesTheNeighboursOfACreaseToo) {
    const ControlNet net = ControlNet::weld({flatQuilt(3, 4, 4)});
    const ControlNet moved = net.withPoints(
        net.points().moved(std::array{PointMove{net.quilts()[0].at(2, 2), {-0.6, 0.4, 0.6}}}));
    Surfacer surfacer;
    const Output before = surfacer.output(net, noise(0.1));
    EXPECT_EQ(partsRedone(before, surfacer.output(moved, noise(0.1))), 4U);
    EXPECT_EQ(surfacer.mesh(moved, noise(0.1)), Surfacer().mesh(moved, noise(0.1)));
}

}  // namespace
}  // namespace formwright
