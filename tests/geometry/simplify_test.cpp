#include "geometry/simplifying/simplify.h"

#include <gmock/gmock.h>

#include "geometry/core/shading.h"
#include "geometry/primitives/primitives.h"
#include "tests/geometry/mesh_measures.h"
#include "tests/geometry/skin_parts.h"

namespace formwright {
namespace {

class Simplify : public testing::Test {
protected:
    Mesh primitive(Primitive kind, int segments = 64) {
        return makePrimitive(kind, {.size = 2, .segments = segments}, context);
    }

    Simplified reduced(const Mesh& mesh, const SimplifyOptions& options) {
        Simplified result = simplify(std::array{&mesh}, options, context);
        validate(result.mesh);
        return result;
    }

    static double share(const Mesh& part, const Mesh& whole) {
        return static_cast<double>(part.triangles.size()) /
               static_cast<double>(whole.triangles.size());
    }

    static SkinParts stripedBall(Skin skin) {
        const auto materialAt = [](const Cell& cell) {
            return centreOf(cell).norm() > 20 ? air
                                              : static_cast<MaterialId>(1 + (cell.y() + 20) / 10);
        };
        return {{Cell::Constant(-20), Cell::Constant(20)}, materialAt, skin};
    }

    Context context;
};

TEST_F(Simplify, ReachesTheRatioWhateverTheShading) {
    for (const Primitive kind : {Primitive::Sphere, Primitive::Torus, Primitive::Vase}) {
        const Mesh smooth = primitive(kind);
        const Mesh flat = withNormals(smooth, {.creaseAngle = 0, .keepExisting = false}, context);
        for (const Mesh& mesh : {smooth, flat, withBoxUvs(flat, 1, context)}) {
            const Mesh result = reduced(mesh, {.ratio = 0.2}).mesh;
            EXPECT_NEAR(share(result, mesh), 0.195, 0.0051);
            EXPECT_TRUE(isClosedManifold(result));
            EXPECT_NEAR(volumeOf(result) / volumeOf(mesh), 1, 0.05);
            EXPECT_NEAR(areaInUvs(result) / areaInUvs(mesh), 1, 0.05);
            EXPECT_GT(leastNormalAgreement(result), 0.3);
        }
        EXPECT_GT(leastNormalAgreement(reduced(flat, {.ratio = 0.2}).mesh), 0.999);
    }
}

TEST_F(Simplify, NoTriangleReachesAcrossTheSeamOfARoundShape) {
    for (const Primitive kind : {Primitive::Sphere, Primitive::Vase, Primitive::Torus}) {
        for (const int segments : {32, 48, 200}) {
            for (const double ratio : {0.25, 0.15, 0.1}) {
                const Mesh result = reduced(primitive(kind, segments), {.ratio = ratio}).mesh;
                float widest = 0;
                for (const auto& [a, b, c] : result.triangles) {
                    const auto [least, most] =
                        std::minmax({result.uvs[a].x(), result.uvs[b].x(), result.uvs[c].x()});
                    widest = std::max(widest, most - least);
                }
                EXPECT_GT(widest, 0);
                EXPECT_LT(widest, 0.6)
                    << static_cast<int>(kind) << ", " << segments << ", " << ratio;
            }
        }
    }
}

TEST_F(Simplify, JoinsTilesAndKeepsTheirMaterials) {
    for (const Skin skin : {Skin::Blocks, Skin::Relaxed}) {
        const SkinParts ball = stripedBall(skin);
        const Mesh source = wholeOf(ball.skin);
        const Mesh result = simplify(ball.meshes, {.ratio = 0.1}, context).mesh;
        EXPECT_NEAR(share(result, source), 0.095, 0.0051);
        EXPECT_TRUE(isClosedManifold(result));
        EXPECT_NEAR(volumeOf(result) / volumeOf(source), 1, 0.03);
        for (const auto& [name, area] : areaByMaterial(source)) {
            EXPECT_NEAR(areaByMaterial(result)[name] / areaOf(result), area / areaOf(source), 0.03);
        }
    }
}

TEST_F(Simplify, KeepsAPatternOnAFlatFace) {
    const SkinParts slab({Cell::Zero(), Cell(29, 3, 29)},
                         [](const Cell& cell) { return 1 + (cell.x() / 10 + cell.z() / 10) % 2; });
    const Simplified result = simplify(slab.meshes, {.ratio = 0.1}, context);
    EXPECT_LT(result.error, 1e-3);
    EXPECT_GT(leastNormalAgreement(result.mesh), 0.999);
    for (const auto& [name, area] : areaByMaterial(wholeOf(slab.skin))) {
        EXPECT_NEAR(areaByMaterial(result.mesh)[name], area, 1e-4);
    }
}

TEST_F(Simplify, StopsAtTheTolerance) {
    const Mesh ball = primitive(Primitive::Sphere, 128);
    for (const double tolerance : {0.003, 0.03}) {
        const Simplified result = reduced(ball, {.ratio = 0, .tolerance = tolerance});
        double deepest = 0;
        for (const auto& [a, b, c] : result.mesh.triangles) {
            const std::vector<Vec3f>& at = result.mesh.positions;
            deepest = std::max(deepest, 1.0 - (at[a] + at[b] + at[c]).norm() / 3);
        }
        EXPECT_LE(result.error, tolerance);
        EXPECT_GT(deepest, tolerance / 3);
        EXPECT_LT(deepest, 1.2 * tolerance);
    }
}

TEST_F(Simplify, KeepsBordersOnRequest) {
    const Mesh plane = primitive(Primitive::Plane, 16);
    EXPECT_EQ(openEdgeCount(reduced(plane, {.ratio = 0.05}).mesh), 64);
    const Mesh free = reduced(plane, {.ratio = 0.05, .keepBorders = false}).mesh;
    EXPECT_LE(share(free, plane), 0.05);
    EXPECT_NEAR(areaOf(free), 4, 1e-6);
}

TEST_F(Simplify, NeverLeavesNothing) {
    for (const Primitive kind : {Primitive::Cube, Primitive::Sphere, Primitive::Torus}) {
        const Mesh result = reduced(primitive(kind, 16), {.ratio = 0}).mesh;
        EXPECT_TRUE(isClosedManifold(result));
        EXPECT_GT(volumeOf(result), 0);
    }
    EXPECT_THAT(simplify({}, {}, context).mesh.triangles, testing::IsEmpty());
}

TEST_F(Simplify, KeepsSheetsThatTouchApart) {
    const SkinParts pair({Cell(-8, -8, 0), Cell(7, 7, 15)},
                         [](const Cell& cell) { return (cell.x() < 0) == (cell.y() < 0); });
    const Mesh result = simplify(pair.meshes, {.ratio = 0.02}, context).mesh;
    EXPECT_LE(share(result, wholeOf(pair.skin)), 0.02);
    EXPECT_TRUE(isClosedManifold(result));
    EXPECT_NEAR(volumeOf(result), 2.048, 1e-4);
}

}  // namespace
}  // namespace formwright
