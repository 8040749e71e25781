#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "geometry/patches/patch_shapes.h"
#include "tests/geometry/mesh_measures.h"
#include "tests/geometry/quilt_reference.h"
#include "tests/model/surface_fixture.h"

namespace formwright {
namespace {

using namespace std::string_literals;

TEST(Surface, NurbsMatchesCoxAndDeBoor) {
    std::mt19937 random(3);  // NOLINT(bugprone-random-generator-seed): tests must repeat.
    for (const bool rational : {false, true}) {
        const ControlNet net = randomRing(random, rational);
        const LooseQuilt ring = net.loose(0);
        const auto knotAt = [&](const Knots& knots, double share) {
            const int span = ring.degreeU + std::min(static_cast<int>(4 * share), 3);
            return std::lerp(knots[span], knots[span + 1], 4 * share - (span - ring.degreeU));
        };
        const auto basisAt = [](const Knots& knots, int index, int degree, double at) {
            return reference::basis(knots, index, degree, at, knots[knots.size() - degree - 1]);
        };
        const Mesh mesh = Surfacer().mesh(net, {{"level", 4}});
        ASSERT_EQ(mesh.triangles.size(), 16U * 32);
        for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
            const double u = knotAt(ring.traits.knotsU, mesh.uvs[vertex].x());
            const double v = knotAt(ring.traits.knotsV, mesh.uvs[vertex].y());
            Eigen::Vector4d sum = Eigen::Vector4d::Zero();
            for (int i = 0; i < std::ssize(ring.points); ++i) {
                sum += basisAt(ring.traits.knotsU, i % ring.columns(), ring.degreeU, u) *
                       basisAt(ring.traits.knotsV, i / ring.columns(), ring.degreeV, v) *
                       (rational ? ring.traits.weights[i] : 1) * ring.points[i].homogeneous();
            }
            ASSERT_LT((sum.hnormalized() - mesh.positions[vertex].cast<double>()).norm(), 2e-6);
        }
    }
}

TEST(Surface, NurbsSphereIsRoundAndClosedByEveryMethod) {
    for (const std::string& method : methods) {
        const Mesh mesh =
            Surfacer().mesh(ControlNet::weld({nurbsBall()}), {{"level", 9}, {"method", method}});
        EXPECT_EQ(mesh.triangles.size(), 8U * (2 * 81 - 9));
        EXPECT_EQ(openEdgeCount(mesh), 0U);
        for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
            ASSERT_NEAR(mesh.positions[vertex].norm(), 1, 2e-7);
            ASSERT_LT((mesh.normals[vertex] - mesh.positions[vertex]).norm(), 1e-4);
        }
    }
}

TEST(Surface, RandomClosedQuiltsAreWatertightAtAnyLevel) {
    EXPECT_TRUE(rc::check([](unsigned seed) {
        std::mt19937 random(seed);
        const ControlNet net = randomClosedNet(random);
        const int level = 1 + static_cast<int>(random() % 9);
        RC_ASSERT(openEdgeCount(Surfacer().mesh(
                      net, {{"level", level}, {"method", methods[random() % 3]}})) == 0U);
    }));
}

void expectSameMesh(const Mesh& got, const Mesh& expected) {
    ASSERT_EQ(got.triangles, expected.triangles);
    for (std::size_t vertex = 0; vertex < got.positions.size(); ++vertex) {
        ASSERT_LT((got.positions[vertex] - expected.positions[vertex]).norm(), 2e-6);
        ASSERT_LT((got.normals[vertex] - expected.normals[vertex]).norm(), 1e-4);
        ASSERT_LT((got.uvs[vertex] - expected.uvs[vertex]).norm(), 1e-6);
    }
}

TEST(Surface, MethodsAgreeAtAnyDegreeAndLevel) {
    const auto rough = [](double x, double z) { return 0.3 * std::sin(70 * x + 41 * z * z); };
    for (const int degree : {1, 2, 3, 10, 11, 64}) {
        const ControlNet net = ControlNet::weld({heightQuilt(degree, 1, 1, rough)});
        std::vector<Values> densities{
            {{"level", 1}}, {{"level", 7}}, {{"level", degree < 64 ? 100 : 37}}};
        if (degree < 64) {
            densities.push_back(adaptiveTo(0.01));
        }
        for (const Values& density : densities) {
            SCOPED_TRACE(degree);
            Surfacer surfacer;
            const Mesh direct = surfacer.mesh(net, density);
            expectSameMesh(surfacer.mesh(net, density.with({{"method", "forward"s}})), direct);
            expectSameMesh(surfacer.mesh(net, density.with({{"method", "subdivision"s}})), direct);
        }
    }
}

/// Every attribute is an affine function of the position, which any basis must then preserve.
LooseQuilt withAttributes(LooseQuilt quilt) {
    for (const Vec3& point : quilt.points) {
        quilt.traits.uvs.emplace_back(2 * point.x(), point.z() + 1);
        quilt.traits.lightmapUvs.emplace_back(point.y(), -point.x());
        quilt.traits.colours.emplace_back(point / 2 + Vec3::Constant(0.5));
        quilt.traits.normals.emplace_back(point + Vec3(0, 0.5, 0));
    }
    quilt.traits.shader = "stone";
    return quilt;
}

void expectAttributesFollowPositions(const Mesh& mesh) {
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        const Vec3f& at = mesh.positions[vertex];
        ASSERT_LT((mesh.uvs[vertex] - Vec2f(2 * at.x(), at.z() + 1)).norm(), 1e-5);
        ASSERT_LT((mesh.lightmapUvs[vertex] - Vec2f(at.y(), -at.x())).norm(), 1e-5);
        ASSERT_LT((mesh.colours[vertex] - at / 2 - Vec3f::Constant(0.5)).norm(), 1e-5);
        ASSERT_LT((mesh.normals[vertex] - (at + Vec3f(0, 0.5, 0)).normalized()).norm(), 1e-5);
    }
}

TEST(Surface, AttributesTakeTheBasisOfThePositionsAndShadersNameMaterials) {
    LooseQuilt polynomial = nurbsBall();
    polynomial.traits = {};
    const Material stone{"stone", {0.1F, 0.2F, 0.3F}};
    for (const LooseQuilt& quilt : {nurbsBall(), polynomial}) {
        for (const Values& density : {Values{{"level", 5}}, adaptiveTo(0.02)}) {
            const Output output =
                Surfacer().output(ControlNet::weld({withAttributes(quilt)}, {stone}),
                                  density.with({{"normals", "stored"s}}));
            for (const Part& part : std::span(output.parts).first(output.parts.size() - 1)) {
                const Mesh& mesh = *part.as<Mesh>();
                expectAttributesFollowPositions(mesh);
                EXPECT_EQ(mesh.materials, std::vector{stone});
                EXPECT_EQ(mesh.faceMaterials.size(), mesh.triangles.size());
            }
        }
    }
}

TEST(Surface, StoredNormalsThatAreMissingOrInsideOutGiveWayToExactOnes) {
    for (const Vec3& stored : {Vec3(0, 0, 0), Vec3(0.3, -1, 0)}) {
        LooseQuilt quilt = flatQuilt(2);
        quilt.traits.normals.assign(9, stored);
        const Mesh mesh = Surfacer().mesh(ControlNet::weld({quilt}), {{"normals", "stored"s}});
        ASSERT_FALSE(mesh.normals.empty());
        for (const Vec3f& normal : mesh.normals) {
            ASSERT_LT((normal - Vec3f::UnitY()).norm(), 1e-6);
        }
    }
}

TEST(Surface, ManyQuiltsMakeFewMeshesOfOneShaderAndAnEditRedoesOne) {
    std::vector<LooseQuilt> quilts;
    for (int index = 0; index < 1000; ++index) {
        LooseQuilt& quilt = quilts.emplace_back(flatQuilt(2));
        for (Vec3& point : quilt.points) {
            point.y() = index;
        }
        quilt.traits.shader = std::to_string(index % 25);
    }
    const ControlNet net = ControlNet::weld(quilts);
    for (const Values& density : {Values{{"level", 4}}, adaptiveTo(0.01)}) {
        Surfacer surfacer;
        const Output before = surfacer.output(net, density);
        EXPECT_LE(before.parts.size(), 51U);
        for (const Part& part : std::span(before.parts).first(before.parts.size() - 1)) {
            EXPECT_EQ(part.as<Mesh>()->materials.size(), 1U);
        }
        const ControlNet moved =
            net.withPoints(net.points().moved(std::array{PointMove{4, {0, 0.5, 0}}}));
        EXPECT_EQ(partsRedone(before, surfacer.output(moved, density)), 1U);
    }
}

/// Flat and 4 by 2, with its middle column off centre, so that equal steps of u are uneven in x.
ControlNet unevenSheet() {
    LooseQuilt quilt = flatQuilt(2);
    for (Vec3& point : quilt.points) {
        point.x() = point.x() == 0 ? -1 : 2 * point.x();
    }
    return ControlNet::weld({quilt});
}

void expectUvs(const Mesh& mesh, const std::function<Vec2f(const Vec3f&)>& expected) {
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        ASSERT_LT((mesh.uvs[vertex] - expected(mesh.positions[vertex])).norm(), 1e-4);
    }
}

TEST(SurfaceUvs, ArcLengthIsInMetresUnlessFittedToATile) {
    const Values byLength{{"uv_source", "arc-length"s}};
    expectUvs(Surfacer().mesh(unevenSheet(), byLength),
              [](const Vec3f& at) { return Vec2f(at.x() + 2, 1 - at.z()); });
    expectUvs(Surfacer().mesh(unevenSheet(), byLength.with({{"uv_fit", "tile"s}})),
              [](const Vec3f& at) { return Vec2f((at.x() + 2) / 4, (1 - at.z()) / 2); });
}

TEST(SurfaceUvs, AreFittedThenRotatedThenScaledThenShifted) {
    const Values values{
        {"uv_fit", "metres"s}, {"uv_rotate", 90.0}, {"uv_scale_u", 3.0}, {"uv_shift_v", 0.25}};
    expectUvs(Surfacer().mesh(ControlNet::weld({flatQuilt(3, 2, 3)}), values),
              [](const Vec3f& at) { return Vec2f(-3 * (1 - at.z()), at.x() + 1.25F); });
}

TEST(SurfaceUvs, StoredOnesCanBeFittedOrPassedOver) {
    const ControlNet net = ControlNet::weld({withAttributes(flatQuilt(2))});
    expectUvs(Surfacer().mesh(net, {{"uv_fit", "tile"s}}),
              [](const Vec3f& at) { return Vec2f((at.x() + 1) / 2, (at.z() + 1) / 2); });
    expectUvs(Surfacer().mesh(net, {{"uv_source", "parameter"s}}),
              [](const Vec3f& at) { return Vec2f((at.x() + 1) / 2, (1 - at.z()) / 2); });
}

TEST(SurfaceUvs, ArcLengthFollowsADragInAnotherGroup) {
    const ControlNet net = ControlNet::weld({flatQuilt(1, 6, 1)});
    const ControlNet moved =
        net.withPoints(net.points().moved(std::array{PointMove{0, {-5, 0, 1}}}));
    const Values byLength{{"uv_source", "arc-length"s}};
    Surfacer surfacer;
    surfacer.output(net, byLength);
    EXPECT_EQ(surfacer.mesh(moved, byLength), Surfacer().mesh(moved, byLength));
}

}  // namespace
}  // namespace formwright
