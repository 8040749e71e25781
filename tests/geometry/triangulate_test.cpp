#include "geometry/core/triangulate.h"

#include <cmath>
#include <random>

#include <gmock/gmock.h>

#include "geometry/core/error.h"

namespace formwright {
namespace {

Mesh triangulated(const std::vector<Vec3f>& corners) {
    Mesh mesh;
    mesh.positions = corners;
    mesh.triangles = triangulatePolygon(corners, Context());
    return mesh;
}

std::vector<Vec3f> flat(const std::vector<Vec2f>& outline) {
    std::vector<Vec3f> corners;
    corners.reserve(outline.size());
    for (const Vec2f& point : outline) {
        corners.emplace_back(point.x(), point.y(), 0);
    }
    return corners;
}

/// Triangles that overlap or reach outside add to the area, so the right area proves a tiling.
/// It must come out wherever the outline starts, and whichever way it runs.
void expectArea(const std::vector<Vec2f>& outline, double area) {
    std::vector<Vec3f> corners = flat(outline);
    for (const double side : {1, -1}) {
        for (std::size_t start = 0; start < corners.size(); ++start) {
            const Mesh mesh = triangulated(corners);
            EXPECT_NEAR(areaOf(mesh), area, 1e-9);
            for (const Triangle& triangle : mesh.triangles) {
                EXPECT_GT(side * mesh.faceVector(triangle).z(), 0);
            }
            std::ranges::rotate(corners, corners.begin() + 1);
        }
        std::ranges::reverse(corners);
    }
}

TEST(ConvexQuad, MayBeSlightlyBent) {
    EXPECT_TRUE(isConvexQuad({0, 0, 0}, {1, 0, 0}, {1, 1, 0.2F}, {0, 1, 0}));
}

TEST(ConvexQuad, IsNotADartABowTieOrATriangle) {
    EXPECT_FALSE(isConvexQuad({0, 0, 0}, {4, 0, 0}, {1, 1, 0}, {0, 4, 0}));
    EXPECT_FALSE(isConvexQuad({0, 0, 0}, {1, 1, 0}, {1, 0, 0}, {0, 1, 0}));
    EXPECT_FALSE(isConvexQuad({0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 1, 0}));
}

TEST(Triangulate, StaysInsideADart) {
    expectArea({{0, 0}, {4, 0}, {1, 1}, {0, 4}}, 4);
}

TEST(Triangulate, MakesNoFlatTrianglesOfCornersInALine) {
    expectArea({{0, 0}, {1, 0}, {2, 0}, {3, 0}, {3, 1}, {3, 2}, {1.5, 1}}, 3);
}

TEST(Triangulate, LeavesTheHoleOfAKeyholeOpen) {
    expectArea({{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}, {1, 1}, {1, 3}, {3, 3}, {3, 1}, {1, 1}},
               16 - 4);
}

TEST(Triangulate, FillsLobesThatTouchAtAPoint) {
    expectArea({{0, 0}, {1, 0}, {1, 1}, {5, 1}, {5, 5}, {1, 5}, {1, 1}, {0, 1}}, 1 + 16);
}

TEST(Triangulate, PassesOverRepeatedCornersAndSpikes) {
    expectArea({{0, 0}, {2, 0}, {2, 0}, {2, 2}, {3, 3}, {2, 2}, {0, 2}}, 4);
}

TEST(Triangulate, WorksInASlantedPlaneFarFromTheOrigin) {
    std::vector<Vec3f> corners = flat({{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}});
    const Eigen::AngleAxisf slant(1, Vec3f(1, 2, 3).normalized());
    for (Vec3f& corner : corners) {
        corner = slant * corner + Vec3f(100, -200, 300);
    }
    EXPECT_NEAR(areaOf(triangulated(corners)), 3, 1e-3);
}

TEST(Triangulate, TilesRandomStars) {
    std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the same stars every time.
    for (int count = 5; count < 200; ++count) {
        std::vector<Vec3f> corners;
        for (int index = 0; index < count; ++index) {
            const double angle = radians(360.0 * index / count);
            const double radius = 1.0 + random() % 20;
            corners.emplace_back(radius * std::cos(angle), radius * std::sin(angle), 0);
        }
        double area = 0;
        for (int index = 0; index < count; ++index) {
            const Vec3 next = corners[(index + 1) % count].cast<double>();
            area += corners[index].cast<double>().cross(next).z() / 2;
        }
        ASSERT_NEAR(areaOf(triangulated(corners)), area, 1e-9 * area) << count;
    }
}

TEST(Triangulate, TilesACombOfTenThousandTeeth) {
    constexpr int teeth = 10'000;
    std::vector<Vec2f> outline = {{2 * teeth, -1}};
    for (int x = 2 * teeth; x >= 0; --x) {
        outline.emplace_back(x, x % 2 * 3);
    }
    outline.emplace_back(0, -1);
    EXPECT_NEAR(areaOf(triangulated(flat(outline))), 2 * teeth + 3 * teeth, 1e-6);
}

TEST(Triangulate, StillCoversAnOutlineThatCrossesItself) {
    const auto pentagram = flat({{0, 3}, {-2, -3}, {3, 1}, {-3, 1}, {2, -3}});
    EXPECT_EQ(triangulated(pentagram).triangles.size(), 3U);
}

TEST(Triangulate, StopsOnRequest) {
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(triangulatePolygon(flat({{0, 0}, {1, 0}, {0, 1}}), Context(stop.get_token())),
                 Cancelled);
}

}  // namespace
}  // namespace formwright
