#include "model/kinds/crawling/crawl_kind.h"

#include "geometry/crawling/crawler_shapes.h"
#include "geometry/crawling/stacking.h"
#include "geometry/crawling/swarm.h"
#include "geometry/crawling/trails.h"
#include "model/kinds/crawling/crawl_aids.h"

namespace formwright {
namespace {

constexpr int posesOfBeetle = 6;

/// Above so many triangles, the viewport draws a swarm with a stand-in.
constexpr std::size_t mostDrawnInFull = 3'000'000;

struct CrawlerShapes {
    std::vector<std::shared_ptr<const Mesh>> poses;
    std::shared_ptr<const Mesh> standIn{};
};

std::size_t bytesOf(const CrawlerShapes& shapes) {
    return shapes.poses.size() * formwright::bytesOf(*shapes.poses.front());
}

std::shared_ptr<const CrawlerShapes> shapesOf(Evaluation& evaluation) {
    const std::span<const Input> own = evaluation.inputs("crawler");
    const Vec3& colour = evaluation.values().get<Vec3>("beetle_colour");
    const double turn = evaluation.values().get<double>("crawler_turn");
    const Hash key = own.empty() ? hashOf("beetle", colour) : hashOf("crawler", own[0].key, turn);
    return evaluation.memo<CrawlerShapes>(key, [&] {
        CrawlerShapes shapes{
            std::vector<std::shared_ptr<const Mesh>>(own.empty() ? posesOfBeetle : 1)};
        for (std::size_t pose = 0; pose < shapes.poses.size(); ++pose) {
            shapes.poses[pose] = std::make_shared<const Mesh>(
                own.empty()
                    ? beetle(static_cast<double>(pose) / posesOfBeetle, colour.cast<float>())
                    : crawlerFrom(own[0].output->all<Mesh>(), turn));
        }
        shapes.standIn = std::make_shared<const Mesh>(standInFor(*shapes.poses.front()));
        return shapes;
    });
}

Pacing pacingOf(const Values& values, const CrawlSizes& sizes) {
    const auto& arrival = values.get<std::string>("arrival");
    return {sizes.speed,
            values.get<double>("speed_variation"),
            values.get<double>("delay"),
            values.get<double>("emit_rate"),
            arrival == "vanish" ? Arrival::Vanish
            : arrival == "loop" ? Arrival::Loop
                                : Arrival::Stop,
            static_cast<std::uint64_t>(values.get<int>("seed"))};
}

double ageOf(Evaluation& evaluation) {
    return evaluation.time() + evaluation.values().get<double>("head_start");
}

/// Returns how many could not be lifted clear of the others.
std::size_t addCrawlers(Evaluation& evaluation, const CrawlStages& stages, Output& output) {
    const Values& values = evaluation.values();
    const auto shapes = shapesOf(evaluation);
    const SwarmOptions options{stages.sizes.crawler, values.get<double>("size_variation"),
                               values.get<double>("gait"),
                               static_cast<std::uint32_t>(shapes->poses.size())};
    Instances swarm{shapes->poses,
                    placeCrawlers(*stages.plan, stages.body(), pacingOf(values, stages.sizes),
                                  options, ageOf(evaluation))};
    const std::size_t collisions =
        values.get<bool>("avoid_collisions")
            ? stackCrawlers(swarm.copies, stages.sizes.radius / options.size)
            : 0;
    if (swarm.copies.size() * shapes->poses.front()->triangles.size() > mostDrawnInFull) {
        swarm.standIn = shapes->standIn;
    }
    output.statistics.push_back({"crawlers", message("Crawlers"), std::ssize(swarm.copies)});
    output.parts.push_back({"", std::make_shared<const Instances>(std::move(swarm))});
    return collisions;
}

/// The curves themselves are kept, so that only their moving ends cost anything in a frame.
void addCurves(Evaluation& evaluation, const CrawlStages& stages, Output& output) {
    const Values& values = evaluation.values();
    const auto& show = values.get<std::string>("show");
    const bool isMarked = values.get<bool>("show_markers") && show != "vines";
    const std::vector<float> lengths =
        show == "paths" && !isMarked
            ? std::vector<float>()
            : grownLengths(*stages.plan, pacingOf(values, stages.sizes), ageOf(evaluation));
    if (show == "vines") {
        const Material material{"vine", values.get<Vec3>("vine_colour").cast<float>()};
        for (Mesh& mesh : vinesOf(*stages.plan, stages.body(), lengths, stages.sizes.radius,
                                  material, evaluation.context())) {
            output.parts.push_back({"", std::make_shared<const Mesh>(std::move(mesh))});
        }
        return;
    }
    const auto lines =
        show == "trails"
            ? std::make_shared<const Polylines>(linesOf(*stages.plan, stages.body(), lengths))
            : evaluation.memo<Polylines>(hashOf("whole curves", stages.key),
                                         [&] { return linesOf(*stages.plan, stages.body()); });
    if (!lines->ends.empty()) {
        output.parts.push_back({"", lines, values.get<Vec3>("line_colour").cast<float>()});
    }
    if (isMarked) {
        addEndAids(stages, lengths, output);
    }
}

void report(const CrawlStages& stages, const Values& values, std::size_t collisions,
            Output& output) {
    const CrawlPlan& plan = *stages.plan;
    const auto count = [&output](const char* key, const Message& label, std::size_t number) {
        output.statistics.push_back({key, label, static_cast<std::int64_t>(number)});
    };
    count("arrived", message("Paths that arrive"), plan.curves.size());
    count("unreachable", message("Unreachable"), plan.unreachable.size());
    if (values.get<bool>("avoid_collisions")) {
        count("collisions", message("Still touching"), collisions);
    }
    if (values.get<double>("turn_radius") > 0) {
        count("tight_turns", message("Turn too tightly"), plan.tightTurns);
    }
    const GoalField& field = *stages.field;
    if (const auto buried = std::ranges::count_if(
            field.goals, [&field](const Place& goal) { return field.isBlocked[goal.face] != 0; });
        buried > 0) {
        output.warnings.push_back(
            message("%1 of its %2 goals lie in an obstacle").with(buried, field.goals.size()));
    }
    if (!plan.unreachable.empty()) {
        output.warnings.push_back(message("%1 of its %2 starts cannot reach a goal: they lie on "
                                          "another island, or in or behind obstacles")
                                      .with(plan.unreachable.size(), plan.startCount()));
    }
    if (plan.startCount() == 0) {
        output.warnings.push_back(message("there is no free ground to scatter starts on"));
    }
}

Output evaluateCrawl(Evaluation& evaluation) {
    const Values& values = evaluation.values();
    const CrawlStages stages = crawlStagesOf(evaluation);
    Output output;
    std::size_t collisions = stages.plan->collisions;
    if (values.get<std::string>("show") == "crawlers") {
        collisions = addCrawlers(evaluation, stages, output);
    } else {
        addCurves(evaluation, stages, output);

        // Not in drafts, or it would flash up each time that playing comes round.
        if (output.parts.empty() && !stages.plan->curves.empty() && ageOf(evaluation) <= 0 &&
            evaluation.quality() == Quality::Full) {
            output.warnings.push_back(
                message("nothing has grown yet; go to a later frame, or raise “head_start”"));
        }
    }
    if (values.get<bool>("show_markers")) {
        addPlaceAids(stages, output);
    }
    if (values.get<bool>("show_field")) {
        addFieldAids(stages, output);
    }
    report(stages, values, collisions, output);
    output.workings = CrawlLayout{stages.ground, stages.pose};
    return output;
}

std::vector<Preset> presets() {
    Values swarm{{"show", std::string("crawlers")},
                 {"count", 1500},
                 {"dispersion", 0.5},
                 {"brownian", 0.5},
                 {"speed_variation", 0.5},
                 {"arrival", std::string("settle")}};
    Values vines{{"show", std::string("vines")},
                 {"count", 120},
                 {"dispersion", 0.6},
                 {"coverage", 0.9},
                 {"brownian", 0.6},
                 {"speed_variation", 0.4},
                 {"head_start", 2.5}};
    return {{"paths", message("Paths"), [] { return Values(); }},
            {"swarm", message("Swarm"), [swarm] { return swarm; }},
            {"vines", message("Vines"), [vines] { return vines; }}};
}

}  // namespace

Kind crawlKind() {
    return {
        .id = "crawl",
        .label = message("Crawl"),
        .help = message("Paths, crawlers or vines that go over a surface to its goals."),
        .manual = "crawl.md",
        .parameters = crawlParameters(),
        .inputs =
            {{.key = "source",
              .label = message("Source"),
              .help = message("The body to crawl on."),
              .moment = InputSlot::Moment::NowAndRest},
             {.key = "obstacle_objects",
              .label = message("Obstacle objects"),
              .help =
                  message("Objects that block the way where they poke through the body at rest."),
              .optional = true,
              .repeated = true,
              .moment = InputSlot::Moment::Rest},
             {.key = "crawler",
              .label = message("Crawler"),
              .help = message(
                  "An object to use in place of the beetle. Its front is +Z and its top is +Y."),
              .optional = true}},
        .presets = presets(),
        .worksOnInput = true,
        .evaluate = evaluateCrawl,
    };
}

bool isCrawl(const Object& object) {
    return object.kind && object.kindId == "crawl";
}

}  // namespace formwright
