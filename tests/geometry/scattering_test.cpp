#include <algorithm>
#include <numbers>
#include <span>

#include <gmock/gmock.h>

#include "geometry/core/error.h"
#include "geometry/primitives/primitives.h"
#include "geometry/scattering/props.h"
#include "geometry/scattering/scatter.h"
#include "tests/geometry/mesh_measures.h"

namespace formwright {
namespace {

class Scattering : public testing::Test {
protected:
    std::vector<Instance> scattered(const ScatterOptions& options, const Stance& stance = {}) {
        const std::array surface{static_cast<const Mesh*>(&mesh)};
        return copiesOn(surface, chooseSeats(surface, nullptr, options, context), stance,
                        std::array{1.0});
    }

    Context context;
    Mesh mesh = makePrimitive(Primitive::Sphere, {2, 128}, context);
};

TEST_F(Scattering, DensityGoesByAreaWithinTheSlopesAndHeights) {
    // A zone of a unit sphere has 2 pi times its height as its area.
    const auto copies = scattered({.density = 1000, .slopes = {0, 60}, .heights = {-1, 0.8}});
    EXPECT_NEAR(copies.size(), 2 * std::numbers::pi * 0.3 * 1000, 120);
    for (const Instance& copy : copies) {
        ASSERT_NEAR(copy.position.y(), 0.65, 0.18);
    }
}

TEST_F(Scattering, MoreCopiesLeaveTheFirstWhereTheyWere) {
    const auto few = scattered({.count = 50, .clumping = 1});
    const auto many = scattered({.count = 5000, .clumping = 1});
    ASSERT_EQ(many.size(), 5000);
    EXPECT_TRUE(std::ranges::equal(few, std::span(many).first(50), {}, &Instance::position,
                                   &Instance::position));
}

TEST_F(Scattering, SpacingKeepsThemApartAndLimitsTheirNumber) {
    const auto copies = scattered({.count = 5000, .spacing = 0.2});
    EXPECT_THAT(copies.size(), testing::AllOf(testing::Gt(150), testing::Lt(363)));
    for (const Instance& first : copies) {
        for (const Instance& second : std::span(copies).first(first.id)) {
            ASSERT_GE((first.position - second.position).norm(), 0.2);
        }
    }
}

TEST_F(Scattering, OnARoundWorldTheyStandOutwardAllOver) {
    const auto copies =
        scattered({.count = 400, .slopes = {0, 10}, .isRound = true}, {.isRound = true});
    EXPECT_NEAR(std::ranges::count_if(copies, [](const auto& c) { return c.position.y() < 0; }),
                200, 40);
    for (const Instance& copy : copies) {
        ASSERT_GT((copy.orientation * Vec3f::UnitY()).dot(copy.position), 0.99);
    }
}

TEST_F(Scattering, TooGreatADensityIsRefused) {
    EXPECT_THROW(scattered({.density = 1e6}), LimitExceeded);
}

TEST(Props, TreesAndRocksAreSolidsThatFaceOutward) {
    for (const Prop prop : {Prop::Conifer, Prop::Broadleaf, Prop::Rock}) {
        const auto shapes = propShapes(prop);
        ASSERT_FALSE(shapes.empty());
        for (const auto& shape : shapes) {
            EXPECT_EQ(openEdgeCount(*shape), 0);
            EXPECT_GT(volumeOf(*shape), 0.02);
        }
    }
}

}  // namespace
}  // namespace formwright
