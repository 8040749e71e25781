#include <gmock/gmock.h>

#include "geometry/cities/network.h"
#include "geometry/cities/roads.h"
#include "geometry/cities/streets.h"
#include "geometry/core/ray_index.h"
#include "geometry/planar/areas.h"

namespace formwright::city {
namespace {

using Field = std::function<double(const Vec2&)>;

constexpr std::array patterns{Pattern::Raster, Pattern::Radial, Pattern::Branching};

GreyMapPtr mapOf(const Field& field) {
    return std::make_shared<const GreyMap>(1500, field);
}

GreyMapPtr shoreOf(const Field& isWet) {
    return std::make_shared<const GreyMap>(mapOf(isWet)->distances());
}

Field even(double value) {
    return [value](const Vec2& /*place*/) { return value; };
}

class Cities : public testing::Test {
protected:
    StreetGraph grown(Pattern highways, Pattern streets, bool bridges = true) const {
        return growStreets(
            land, {.highwayPattern = highways, .pattern = streets, .bridges = bridges}, context);
    }

    /// The mean of a measure of the streets, by their length.
    static double meanOf(const StreetGraph& graph,
                         const std::function<double(const plane::Segment&)>& measure) {
        Vec2 sums = Vec2::Zero();
        for (const Street& street : graph.streets) {
            sums += graph.segmentOf(street).length() * Vec2(measure(graph.segmentOf(street)), 1);
        }
        return sums[0] / sums[1];
    }

    Land land{mapOf(even(0)), 100, shoreOf(even(0)), mapOf(even(1))};
    Context context;
};

std::size_t crossingsOf(const StreetGraph& graph) {
    std::size_t count = 0;
    for (const Street& first : graph.streets) {
        for (const Street& second : graph.streets) {
            const bool areApart =
                std::ranges::find_first_of(first.ends, second.ends) == first.ends.end();
            count += areApart && graph.segmentOf(first).meeting(graph.segmentOf(second)) ? 1 : 0;
        }
    }
    return count;
}

TEST_F(Cities, DistancesToWaterAreThoseOfGeometry) {
    const GreyMapPtr shore =
        shoreOf([](const Vec2& place) { return (place - Vec2(100, 200)).norm() < 300; });
    for (const Vec2& place : {Vec2(-600, -500), Vec2(420, 200), Vec2(100, 300)}) {
        EXPECT_NEAR(shore->at(place), (place - Vec2(100, 200)).norm() - 300, 4);
    }
}

TEST_F(Cities, EveryMixOfPatternsGivesOnePlanarNetworkAndLotsThatAreClearOfIt) {
    land.shore = std::make_shared<const GreyMap>(generatedWater(1500, 0.2, 40, 3).distances());
    land.relief = std::make_shared<const GreyMap>(generatedRelief(*land.shore, 3));
    land.density = std::make_shared<const GreyMap>(generatedDensity(1500, 3));
    land.elevation = 30;
    for (const Pattern highways : patterns) {
        for (const Pattern streets : patterns) {
            SCOPED_TRACE(testing::PrintToString(
                std::pair(static_cast<int>(highways), static_cast<int>(streets))));
            const StreetGraph graph = grown(highways, streets);
            EXPECT_EQ(crossingsOf(graph), 0);
            EXPECT_EQ(largestPart(graph).streets.size(), graph.streets.size());
            const Lots lots = lotsOf(graph, land, {}, context);
            EXPECT_GT(lots.lots.size(), 600);
            std::vector<plane::Loop> outlines;
            double area = 0;
            for (const Lot& lot : lots.lots) {
                double nearest = INFINITY;
                for (const Street& street : graph.streets) {
                    nearest = std::min(nearest, graph.segmentOf(street).distanceTo(
                                                    plane::edgeOf(lot.outline, 0).at(0.5)));
                }
                ASSERT_THAT(nearest, testing::AllOf(testing::Gt(4), testing::Lt(14)));
                area += plane::signedArea(outlines.emplace_back(lot.outline));
            }
            for (const plane::Area& piece : plane::covered(outlines)) {
                area -= plane::signedArea(plane::slitOpen(piece));
            }
            EXPECT_NEAR(area, 0, 1) << "lots overlap";
        }
    }
}

TEST_F(Cities, StreetsKeepToTheirPattern) {
    const auto bearing = [](const Vec2& way) { return std::atan2(way.y(), way.x()); };
    const auto onGrid = [&](const plane::Segment& street) {
        return std::cos(4 * bearing(street.along()));
    };
    const auto onRays = [&](const plane::Segment& street) {
        return std::cos(4 * (bearing(street.along()) - bearing(street.at(0.5))));
    };
    EXPECT_GT(meanOf(grown(Pattern::Raster, Pattern::Raster), onGrid), 0.99);
    EXPECT_GT(meanOf(grown(Pattern::Radial, Pattern::Radial), onRays), 0.95);
    EXPECT_LT(std::abs(meanOf(grown(Pattern::Branching, Pattern::Branching), onGrid)), 0.5);
}

TEST_F(Cities, WhiteHasAboutTwiceTheStreetsOfDarkGrey) {
    land.density = mapOf([](const Vec2& place) { return place.x() < 0 ? 1 : 0.16; });
    for (const Pattern pattern : patterns) {
        const double west = meanOf(grown(pattern, pattern), [](const plane::Segment& street) {
            return 0.5 - std::clamp(street.at(0.5).x(), -0.5, 0.5);
        });
        EXPECT_NEAR(west / (1 - west), 2, 0.5) << static_cast<int>(pattern);
    }
}

TEST_F(Cities, OnlyBridgesCrossWaterAndARoadFollowsTheCoast) {
    land.shore =
        shoreOf([](const Vec2& place) { return std::abs(place.x() - 0.3 * place.y() - 130) < 30; });
    const auto isWet = [this](const plane::Segment& street) { return land.shoreAlong(street) < 0; };
    const auto lengthAlongShore = [this](const StreetGraph& graph) {
        double length = 0;
        for (const Street& street : graph.streets) {
            const plane::Segment way = graph.segmentOf(street);
            length += !(land.shoreAlong(way) < 0) &&
                              std::max(land.shore->at(way.from), land.shore->at(way.to)) < 35
                          ? way.length()
                          : 0;
        }
        return length;
    };
    for (const Pattern pattern : patterns) {
        EXPECT_EQ(meanOf(grown(pattern, pattern, false), isWet), 0);
        EXPECT_GT(meanOf(grown(pattern, pattern, true), isWet), 0);
        EXPECT_GT(lengthAlongShore(grown(pattern, pattern, true)), 2200);
    }
}

TEST_F(Cities, TownsAwayFromTheAxesAreBuiltAndLinked) {
    land.density = mapOf([](const Vec2& place) { return std::abs(place.x() + place.y()) > 900; });
    for (const Pattern pattern : patterns) {
        const Lots lots = lotsOf(grown(Pattern::Raster, pattern), land, {}, context);
        for (const double side : {-1, 1}) {
            EXPECT_GT(
                std::ranges::count_if(
                    lots.lots, [side](const Lot& lot) { return side * lot.outline[0].x() > 0; }),
                20)
                << static_cast<int>(pattern);
        }
    }
}

TEST_F(Cities, NoStreetClimbsASteepHill) {
    land.relief = mapOf(
        [](const Vec2& place) { return std::max(0.0, 1 - (place - Vec2(300, 300)).norm() / 250); });
    for (const Pattern pattern : patterns) {
        const StreetGraph graph = grown(pattern, pattern);
        EXPECT_GT(graph.streets.size(), 200);
        EXPECT_EQ(meanOf(graph,
                         [this](const plane::Segment& street) {
                             return std::abs(land.heightAt(street.to) -
                                             land.heightAt(street.from)) > 0.2 * street.length();
                         }),
                  0);
    }
}

TEST_F(Cities, ABlockIsInsetByItsStreetsAndSharedOutWhole) {
    const StreetGraph square{{{0, 0}, {100, 0}, {100, 100}, {0, 100}},
                             {{{0, 1}, true}, {{1, 2}}, {{2, 3}}, {{3, 0}}}};
    const Lots lots = lotsOf(square, land, {.widths = {8, 16, 2}, .area = 300}, context);
    double area = 0;
    for (const std::vector<Lot>* list : {&lots.lots, &lots.yards}) {
        for (const Lot& lot : *list) {
            area += plane::signedArea(lot.outline);
        }
    }
    EXPECT_NEAR(area, (100 - 6 - 6) * (100 - 10 - 6), 1e-3);
    EXPECT_FALSE(lots.yards.empty());
}

TEST_F(Cities, StreetsThatAreDrawnAcrossEachOtherGetAJunction) {
    const StreetGraph graph =
        planarised({{{-90, 0}, {90, 0}, {10, -50}, {10, 50}}, {{{0, 1}}, {{2, 3}}}}, 1500, context);
    EXPECT_EQ(graph.streets.size(), 4);
    EXPECT_EQ(std::ranges::count(graph.junctions, Vec2(10, 0)), 1);
    const StreetGraph city = grown(Pattern::Radial, Pattern::Branching);
    EXPECT_EQ(planarised(city, 1500, context).streets.size(), city.streets.size());
}

TEST_F(Cities, RoadsCoverTheirStreetsAndTheTerrainStaysUnderThem) {
    land.relief = std::make_shared<const GreyMap>(generatedRelief(*land.shore, 1));
    land.elevation = 40;
    const StreetGraph graph = grown(Pattern::Radial, Pattern::Branching);
    Terrain terrain(land);
    const RayIndex roads(roadMesh(graph, land, {}, terrain, context));
    const RayIndex ground(terrain.groundMesh());
    for (const Street& street : graph.streets) {
        for (const double share : {0.01, 0.2, 0.5, 0.99}) {
            const Vec2 place = graph.segmentOf(street).at(share) + Vec2(0.01, 0.02);
            const Ray down{inWorld(place, 200), -Vec3::UnitY()};
            ASSERT_NEAR(200 - roads.firstHit(down).value_or(0), land.heightAt(place), 2.5);
            ASSERT_LT(*roads.firstHit(down), ground.firstHit(down).value_or(INFINITY));
        }
    }
}

TEST_F(Cities, TheBankBetweenTwoLakesStaysAboveThem) {
    land.relief = mapOf(even(0.5));
    land.shore = mapOf([](const Vec2& place) {
        return std::abs(place.x()) > 4 && place.cwiseAbs().maxCoeff() < 100 ? -10 : 10;
    });
    const Terrain terrain(land, 100);
    const Ray down{{0.01, 200, 0.02}, -Vec3::UnitY()};
    EXPECT_NEAR(200 - RayIndex(terrain.groundMesh()).firstHit(down).value_or(0), 50, 0.1);
}

}  // namespace
}  // namespace formwright::city
