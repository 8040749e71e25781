#include "model/kinds/crawling/crawl_aids.h"

#include "geometry/crawling/crawler_shapes.h"
#include "geometry/crawling/pictures.h"
#include "geometry/crawling/swarm.h"
#include "geometry/crawling/trails.h"

namespace formwright {
namespace {

/// More would hide the curves.
constexpr std::size_t mostMarkers = 2000;

// Sizes and heights, as shares of the body's size.
constexpr double goalSize = 0.042;
constexpr double dotSize = 0.01;
constexpr double crossSize = 0.018;
constexpr double fieldHeight = 5e-4;
constexpr double regionHeight = 7e-4;

Part markersAt(std::span<const Footing> footings, Mesh shape, double size, const Vec3f& colour) {
    Instances markers{{std::make_shared<const Mesh>(std::move(shape))}};
    markers.copies.reserve(footings.size());
    for (const auto& [position, normal] : footings) {
        markers.copies.push_back(
            {position.head<3>(), static_cast<float>(size), uprightOn(normal, Wide::UnitZ()), 0, 0});
    }
    return {"", std::make_shared<const Instances>(std::move(markers)), colour};
}

std::vector<Footing> footingsOf(std::span<const Place> places, const Body& body) {
    std::vector<Footing> footings(std::min(places.size(), mostMarkers));
    for (std::size_t index = 0; index < footings.size(); ++index) {
        footings[index] = body.footingOf(CurvePoint::at(places[index], 0, 0));
    }
    return footings;
}

void addRegion(const RegionDepths& region, const Body& body, double height, const Vec3f& colour,
               Output& output) {
    if (std::ranges::max(region) > 0) {
        output.aids.push_back(
            {"",
             std::make_shared<const Mesh>(regionCover(region, body, static_cast<float>(height))),
             colour});
    }
}

}  // namespace

void addPlaceAids(const CrawlStages& stages, Output& output) {
    const Body body = stages.body();
    const double size = stages.ground->size();
    output.aids.push_back(markersAt(footingsOf(stages.field->goals, body), goalMarker(),
                                    goalSize * size, {1, 0.3F, 0.2F}));
    output.aids.push_back(markersAt(footingsOf(stages.plan->unreachable, body), crossMarker(),
                                    crossSize * size, {1, 0.75F, 0}));
    if (stages.startRegion) {
        addRegion(*stages.startRegion, body, regionHeight * size, {0.55F, 0.95F, 0.55F}, output);
    }
    addRegion(stages.obstacles->region, body, 1.5 * regionHeight * size, {0.3F, 0.27F, 0.36F},
              output);
}

void addEndAids(const CrawlStages& stages, std::span<const float> lengths, Output& output) {
    std::vector<Footing> starts;
    std::vector<Footing> ends;
    for (std::size_t index = 0; index < std::min(lengths.size(), mostMarkers); ++index) {
        const CrawlCurve& curve = stages.plan->curves[index];
        starts.push_back(stages.body().footingOf(curve.first));
        if (lengths[index] > 0) {
            ends.push_back(footingAt(curve, stages.body(), lengths[index]));
        }
    }
    const double size = dotSize * stages.ground->size();
    output.aids.push_back(markersAt(starts, dotMarker(), size, {0.1F, 0.9F, 0.25F}));
    output.aids.push_back(markersAt(ends, dotMarker(), 1.1 * size, {0.15F, 0.45F, 1}));
}

void addFieldAids(const CrawlStages& stages, Output& output) {
    const auto height = static_cast<float>(fieldHeight * stages.ground->size());
    output.aids.push_back(
        {"", std::make_shared<const Mesh>(fieldColours(*stages.field, stages.body(), height))});
    output.guides.push_back(
        {Guide::Role::Contour, std::make_shared<const Polylines>(
                                   fieldContours(*stages.field, stages.body(), 1.5F * height))});
}

}  // namespace formwright
