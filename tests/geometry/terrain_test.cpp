#include <gmock/gmock.h>

#include "geometry/terrain/climate.h"
#include "geometry/terrain/cube_sphere.h"
#include "geometry/terrain/planet.h"
#include "geometry/terrain/terrain_tile.h"
#include "tests/geometry/mesh_measures.h"

namespace formwright {
namespace {

GridSurface tileAt(int x, int z, double erosion, bool isCentred = false) {
    const TileOptions tile{.size = 700, .cells = 48, .tile = {x, z}};
    return tileSurface(tile, tileHeights(tile, {.erosion = erosion}, Context()), {}, isCentred);
}

TEST(TerrainTiles, NeighboursAgreeToTheBitEvenWhenErodedAndFarAway) {
    for (const auto& [x, erosion] : {std::pair(0, 0.0), {-1, 1.0}, {999'999, 1.0}}) {
        const GridSurface own = tileAt(x, -x, erosion, true);
        const GridSurface east = tileAt(x + 1, -x, erosion, true);
        const GridSurface south = tileAt(x, 1 - x, erosion, true);
        EXPECT_GT(boundsOf(own.mesh->positions).sizes().y(), 20);
        for (int step = 0; step <= 48; ++step) {
            const auto expectSame = [&](std::size_t here, const GridSurface& other,
                                        std::size_t there) {
                EXPECT_EQ(own.heightAt(here), other.heightAt(there));
                EXPECT_EQ(own.mesh->normals[here], other.mesh->normals[there]);
                EXPECT_EQ(own.mesh->colours[here], other.mesh->colours[there]);
            };
            expectSame(own.vertexAt(48, step), east, own.vertexAt(0, step));
            expectSame(own.vertexAt(step, 48), south, own.vertexAt(step, 0));
        }
    }
    EXPECT_EQ(tileAt(2, 0, 0).mesh->positions[48], tileAt(3, 0, 0).mesh->positions[0]);
}

TEST(Erosion, CutsGulliesIntoASmoothSlopeWhereTheWaterGathers) {
    const CubeSphere sphere(40);
    std::vector<float> before(sphere.vertexCount());
    for (std::size_t vertex = 0; vertex < before.size(); ++vertex) {
        before[vertex] = static_cast<float>(12 * sphere.direction(vertex).y());
    }
    std::vector<float> after = before;
    const std::vector<float> drained = erode(after, sphere.erodedCells(1), 1, Context());
    std::array<Vec2, 2> cuts{Vec2::Zero(), Vec2::Zero()};
    for (std::size_t vertex = 0; vertex < before.size(); ++vertex) {
        if (std::abs(before[vertex]) < 4 && sphere.leader(vertex) == vertex) {
            cuts[drained[vertex] > 20 ? 1 : 0] += Vec2(before[vertex] - after[vertex], 1);
        }
    }
    EXPECT_GT(cuts[1][0] / cuts[1][1], cuts[0][0] / cuts[0][1] + 0.3);
}

TEST(GroundColours, GoByHeightAndSlope) {
    const GroundColours colours;
    const Vec3f meadow = colourOf({0.1F, 1, 0}, colours);
    EXPECT_GT(meadow.y(), meadow.x() + 0.1);
    EXPECT_LT((colourOf({0.1F, 0.5F, 0}, colours) - colours.rock).norm(), 0.1);
    EXPECT_LT((colourOf({0.9F, 1, 0}, colours) - colours.snow).norm(), 1e-6);
    EXPECT_LT((colourOf({0.9F, 0.3F, 0}, colours) - colours.rock).norm(), 0.1);
    EXPECT_LT((colourOf({0, 1, 0}, colours) - colours.sand).norm(), 1e-6);
}

TEST(CubeSphere, IsClosedRoundAndEvenlyDivided) {
    for (const int cells : {31, 32}) {
        const Mesh mesh = CubeSphere(cells).meshAt([](std::size_t /*vertex*/) { return 2.0; });
        EXPECT_EQ(openEdgeCount(mesh), 0);
        EXPECT_NEAR(volumeOf(mesh), 32 * std::numbers::pi / 3, 0.05);
        EXPECT_GT(leastNormalAgreement(mesh), 0.998);
        std::vector<double> areas;
        areas.reserve(mesh.triangles.size());
        for (const Triangle& triangle : mesh.triangles) {
            areas.push_back(mesh.faceVector(triangle).norm());
        }
        EXPECT_LT(std::ranges::max(areas) / std::ranges::min(areas), 1.5);
    }
}

TEST(Planet, HasItsShareUnderWaterAndNoSeamEvenWhenEroded) {
    for (const auto& [water, erosion] :
         {std::pair(0.0, 0.0), {0.25, 1.0}, {0.8, 0.0}, {1.0, 0.5}}) {
        const PlanetOptions planet{.cells = 48, .water = water};
        const Mesh ground =
            planetGround(planet, planetHeights(planet, {.erosion = erosion}, Context()), {5});
        EXPECT_EQ(openEdgeCount(ground), 0);
        double flooded = 0;
        for (const Triangle& triangle : ground.triangles) {
            const Vec3 middle = (ground.positions[triangle[0]] + ground.positions[triangle[1]] +
                                 ground.positions[triangle[2]])
                                    .cast<double>() /
                                3;
            const double angle =
                ground.faceVector(triangle).dot(middle) / 2 / std::pow(middle.norm(), 3);
            flooded += middle.norm() < 4.999 ? angle : 0;
        }
        EXPECT_NEAR(flooded / 4 / std::numbers::pi, water, 0.03);
    }
}

TEST(Planet, IsIcierFarFromItsStarAndDrierNearIt) {
    const PlanetOptions planet{.cells = 32, .water = 0.4};
    const PlanetHeights land = planetHeights(planet, {}, Context());
    const auto shareAt = [&](double distance, const std::function<bool(const Vec3f&)>& counts) {
        const Mesh mesh =
            planetGround(planet, land, {1, Climate{.distance = distance}.temperature()});
        return static_cast<double>(std::ranges::count_if(mesh.colours, counts)) /
               static_cast<double>(mesh.colours.size());
    };
    const auto isIce = [](const Vec3f& colour) { return colour.minCoeff() > 0.9; };
    const auto isGreen = [](const Vec3f& colour) { return colour.y() > colour.x() + 0.05; };
    EXPECT_NEAR(Climate().temperature(), 288, 2);
    EXPECT_GT(shareAt(1.5, isIce), 0.9);
    EXPECT_LT(shareAt(1, isIce), 0.2);
    EXPECT_GT(shareAt(1, isGreen), 0.2);
    EXPECT_EQ(shareAt(0.7, isIce) + shareAt(0.7, isGreen), 0);
}

}  // namespace
}  // namespace formwright
