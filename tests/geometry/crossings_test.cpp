#include "geometry/exact/crossings.h"

#include <numeric>

#include <gmock/gmock.h>

#include "geometry/core/random.h"

namespace formwright {
namespace {

using testing::ElementsAre;

/// On a coarse lattice, so that many share corners, sides and planes, or have no area.
std::vector<Corners> latticeTriangles(Random random, const Affine& map) {
    std::vector<Corners> triangles(120);
    for (Corners& corners : triangles) {
        const Vec3 base = (3 * random.point()).array().floor();
        for (Vec3f& corner : corners) {
            corner =
                (map * Vec3(base.array() + (3 * random.point()).array().floor())).cast<float>();
        }
    }
    return triangles;
}

TEST(Crossings, TheSweepFindsWhatTryingEveryPairFinds) {
    const Eigen::AngleAxisd turn(0.7, Vec3(1, 2, 3).normalized());
    const std::array maps{Affine::Identity(), Affine(turn), Affine(turn * Eigen::Scaling(1e-12)),
                          Affine(Eigen::Translation3d(900, -70, 3) * turn),
                          Affine(turn * Eigen::Scaling(1.0, 1e-6, 1e3))};
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const auto triangles = latticeTriangles(Random(seed), maps[seed % maps.size()]);
        std::vector<std::uint32_t> groups(triangles.size());
        std::iota(groups.begin(), groups.end(), 0);
        std::vector<FacePair> expected;
        for (const std::uint32_t one : groups) {
            for (std::uint32_t other = one + 1; other < triangles.size(); ++other) {
                if (crossEachOther(triangles[one], triangles[other])) {
                    expected.push_back({one, other});
                }
            }
        }
        ASSERT_GT(expected.size(), 50);
        EXPECT_EQ(crossingPairs(triangles, groups), expected) << "seed " << seed;
    }
}

TEST(Crossings, TrianglesOfOneGroupMayCross) {
    const Corners flat{Vec3f(-1, 0, -1), Vec3f(0, 0, 2), Vec3f(1, 0, -1)};
    const Corners upright{Vec3f(0, -1, 0), Vec3f(0, 1, 0), Vec3f(0, 0, 5)};
    EXPECT_THAT(crossingPairs(std::array{flat, upright, upright}, std::array{7U, 7U, 8U}),
                ElementsAre(FacePair{0, 2}, FacePair{1, 2}));
}

}  // namespace
}  // namespace formwright
