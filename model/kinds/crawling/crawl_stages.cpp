#include "model/kinds/crawling/crawl_stages.h"

#include "geometry/core/joined_surface.h"
#include "geometry/crawling/draft_ground.h"
#include "geometry/crawling/lifting.h"
#include "geometry/crawling/planning.h"
#include "geometry/crawling/seating.h"
#include "model/data/list_data.h"
#include "model/kinds/crawling/crawl_pose.h"

namespace formwright {
namespace {

struct PaintedRegion {
    RegionDepths depths;
};

std::size_t bytesOf(const PaintedRegion& region) {
    return region.depths.size() * sizeof(float);
}

Hash hashOfValues(const Values& values, std::initializer_list<const char*> keys) {
    Hasher hasher;
    for (const char* key : keys) {
        hasher.add(hashOfValue(values.at(key)));
    }
    return hasher.finish();
}

std::vector<Daub> daubsIn(const Values& values, const char* key) {
    std::vector<Daub> daubs;
    for (const auto& [x, y, z, radius, paints] : values.data<DaubList>(key).items()) {
        daubs.push_back({{x, y, z}, radius, paints == 0});
    }
    return daubs;
}

ObstacleList obstacleListOf(const Evaluation& evaluation) {
    ObstacleList list{.paint = daubsIn(evaluation.values(), "obstacle_region")};
    for (const BallRow& ball : evaluation.values().data<BallList>("obstacles").items()) {
        list.balls.push_back({Vec3(ball.data()), ball[3]});
    }
    for (const Input& input : evaluation.inputs("obstacle_objects")) {
        Mesh& mesh = list.objects.emplace_back(joinedSurface(input.output->all<Mesh>()));
        for (Vec3f& position : mesh.positions) {
            position = (input.toLocal * position.cast<double>()).cast<float>();
        }
        for (Triangle& triangle : mesh.triangles) {
            if (input.toLocal.linear().determinant() < 0) {
                std::swap(triangle[1], triangle[2]);
            }
        }
    }
    return list;
}

std::vector<Place> placesIn(const Values& values, const char* key, const CrawlStages& stages,
                            std::size_t most = SIZE_MAX) {
    const auto& points = values.data<SurfacePointList>(key).items();
    std::vector<Place> places(std::min(most, points.size()));
    for (std::size_t index = 0; index < places.size(); ++index) {
        places[index] = placeNear(*stages.ground, *stages.obstacles, Vec3(points[index].data()));
    }
    return places;
}

GoalField fieldOf(const Evaluation& evaluation, const CrawlStages& stages) {
    const Values& values = evaluation.values();
    std::vector<Place> goals = placesIn(values, "goals", stages);
    if (goals.empty()) {
        goals = summitsOf(*stages.ground, *stages.obstacles);
    }
    const Metric metric =
        values.get<std::string>("field") == "wavefront" ? Metric::Wavefront : Metric::Geodesic;
    return goalFieldOf(*stages.ground, *stages.obstacles, std::move(goals),
                       {metric, values.get<double>("turn_radius")}, evaluation.context());
}

bool settles(const Values& values) {
    return values.get<std::string>("arrival") == "settle";
}

/// 0 if the curves are left to meet. Crawlers make way in each frame instead.
double liftingRadiusOf(const Values& values, const CrawlStages& stages) {
    const bool lifts =
        values.get<bool>("avoid_collisions") && values.get<std::string>("show") != "crawlers";
    return lifts ? stages.sizes.radius : 0;
}

CrawlPlan planOf(const Evaluation& evaluation, const CrawlStages& stages, std::size_t count) {
    const Values& values = evaluation.values();
    const Context& context = evaluation.context();
    const Ground& ground = *stages.ground;
    const PathOptions options{{values.get<double>("dispersion"), values.get<double>("coverage"),
                               values.get<double>("brownian"), values.get<double>("sibling_order")},
                              values.get<double>("turn_radius"),
                              stages.sizes.clearance,
                              static_cast<std::uint64_t>(values.get<int>("seed"))};
    std::vector<Place> starts = placesIn(values, "starts", stages, count);
    if (starts.size() < count) {
        std::ranges::copy(scatter(ground, freeFacesOf(*stages.obstacles), stages.startRegion.get(),
                                  count - starts.size(), options.seed),
                          std::back_inserter(starts));
    }
    CrawlPlan plan = planCrawl(ground, *stages.field, starts, options, context);
    if (settles(values)) {
        plan = withSeats(plan, ground, *stages.obstacles, *stages.field, options, context);
    }
    if (const double radius = liftingRadiusOf(values, stages); radius > 0) {
        liftApart(plan, ground, stages.field->goals, radius, context);
    }
    return plan;
}

/// The keys of the stages that follow a ground.
struct StageKeys {
    StageKeys(const Hash& groundKey, const Evaluation& evaluation, const CrawlStages& stages)
        : ground(groundKey) {
        const Values& values = evaluation.values();
        obstacles = hashOf("obstacles", ground, stages.sizes.clearance,
                           hashOfValues(values, {"obstacles", "obstacle_region"}));
        for (const Input& input : evaluation.inputs("obstacle_objects")) {
            obstacles = hashOf(obstacles, input.key);
        }
        field = hashOf("goal field", obstacles,
                       hashOfValues(values, {"goals", "field", "turn_radius"}));
        plans = hashOf("crawl plan", field, settles(values), liftingRadiusOf(values, stages),
                       hashOfValues(values, {"starts", "start_region", "dispersion", "coverage",
                                             "brownian", "sibling_order", "seed"}));
    }

    Hash planWith(std::size_t count) const { return hashOf(plans, count); }

    Hash ground;
    Hash obstacles;
    Hash field;
    Hash plans;
};

void addPlan(Evaluation& evaluation, const StageKeys& keys, std::size_t count,
             CrawlStages& stages) {
    const Values& values = evaluation.values();
    const Context& context = evaluation.context();
    const Ground& ground = *stages.ground;
    stages.obstacles = evaluation.memo<Obstacles>(keys.obstacles, [&] {
        return obstaclesOn(ground, obstacleListOf(evaluation), stages.sizes.clearance, context);
    });
    if (const auto& paint = values.data<DaubList>("start_region"); !paint.items().empty()) {
        const auto region =
            evaluation.memo<PaintedRegion>(hashOf("start region", keys.ground, paint.hash()), [&] {
                return PaintedRegion{
                    paintedRegion(ground, daubsIn(values, "start_region"), context)};
            });
        stages.startRegion = {region, &region->depths};
    }
    stages.field =
        evaluation.memo<GoalField>(keys.field, [&] { return fieldOf(evaluation, stages); });
    stages.plan = evaluation.memo<CrawlPlan>(keys.planWith(count),
                                             [&] { return planOf(evaluation, stages, count); });
}

}  // namespace

CrawlStages crawlStagesOf(Evaluation& evaluation) {
    const Values& values = evaluation.values();
    Context& context = evaluation.context();
    const Input& source = evaluation.inputs("source").front();
    const bool isBound = source.rest->triangleCount() > 0;
    if (!isBound && source.output->triangleCount() > 0) {
        context.warn(
            message("its source has no faces at rest, so the paths are planned anew in "
                    "each frame, and may jump"));
    }
    const std::vector<const Mesh*> parts = (isBound ? source.rest : source.output)->all<Mesh>();
    const int detail = values.get<int>("detail");
    const Hash groundKey = hashOf("ground", isBound ? source.restKey : source.key, detail);
    const bool hadGround = evaluation.known<Ground>(groundKey) != nullptr;
    const auto ground =
        evaluation.memo<Ground>(groundKey, [&] { return groundOf(parts, detail, context); });
    CrawlStages stages{ground, {values, *ground}};
    StageKeys keys(groundKey, evaluation, stages);
    std::size_t count = startCountOf(values);

    // A coarser ground pays only if it is used again, which it is not while the source is dragged.
    const bool couldCoarsen =
        hadGround && isFinerThanNeeded(*ground) && values.get<std::string>("field") == "geodesic";
    if ((count > pathsInPreview || couldCoarsen) &&
        !evaluation.known<CrawlPlan>(keys.planWith(count)) &&
        evaluation.quality() == Quality::Draft) {
        count = std::min(count, pathsInPreview);
        if (couldCoarsen) {
            const double tolerance = stages.sizes.clearance / 4;
            keys = {hashOf("draft", groundKey, tolerance), evaluation, stages};
            stages.ground = evaluation.memo<Ground>(
                keys.ground, [&] { return draftOf(*ground, parts, detail, tolerance, context); });
        }
    }
    stages.pose = isBound ? poseOf(stages.ground, keys.ground, source, evaluation)
                          : std::shared_ptr<const GroundPose>(stages.ground, &stages.ground->rest);
    addPlan(evaluation, keys, count, stages);
    stages.key = hashOf(keys.planWith(count), source.key);
    return stages;
}

}  // namespace formwright
