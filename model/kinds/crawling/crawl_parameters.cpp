#include "model/kinds/crawling/crawl_parameters.h"

#include "model/data/list_data.h"
#include "model/kinds/breaking/shared_stages.h"
#include "model/kinds/choices.h"
#include "model/kinds/list_parameter.h"
#include "model/kinds/usual_parameters.h"

namespace formwright {
namespace {

using Condition = std::function<bool(const Values&)>;

Parameter amount(const std::string& key, const Message& label, const Message& help,
                 Unit unit = Unit::None, const Condition& applies = {}) {
    return {.key = key,
            .label = label,
            .help = help,
            .type = ParameterType::Float,
            .defaultValue = 0.0,
            .range = {0, 1e6},
            .unit = unit,
            .applies = applies};
}

Parameter flag(const std::string& key, const Message& label, const Message& help, bool isOn) {
    return {key, label, help, ParameterType::Bool, isOn};
}

Parameter onlyWhen(const Condition& applies, Parameter parameter) {
    parameter.applies = applies;
    return parameter;
}

std::vector<Parameter> mainParameters() {
    return {
        choiceParameter(
            "show", message("Show"),
            message("Whole curves, curves grown to the current time, crawlers, or tapered tubes."),
            {{"paths", message("Paths")},
             {"trails", message("Trails")},
             {"crawlers", message("Crawlers")},
             {"vines", message("Vines")}}),
        {.key = "count",
         .label = message("Count"),
         .help = message("How many starts are scattered: over the painted region, or over the "
                         "whole surface if there is none and no start is placed."),
         .type = ParameterType::Int,
         .defaultValue = 200,
         .range = {1, 4e6},
         .slider = Range{1, 5000},
         .applies = scattersStarts},
        shareParameter("dispersion", message("Dispersion"),
                       message("How much paths prefer ground that fewer have crossed."), 0),
        shareParameter("coverage", message("Coverage"),
                       message("How widely paths fan out over the surface."), 0),
        shareParameter("brownian", message("Brownian"), message("How much each path wanders."), 0),
        shareParameter("sibling_order", message("Sibling order"),
                       message("How strictly paths that start side by side stay in their order."),
                       0),
        seedParameter(message("Picks the starts, the wandering and the differences in pace.")),
        flag("show_markers", message("Markers"),
             message("Draw the goals, starts, regions and moving ends in the viewport."), true),
        flag("show_field", message("Field colours"),
             message("Draw the distance to the goals as colours and contours in the viewport."),
             false),
    };
}

std::vector<Parameter> placeParameters() {
    return {
        listParameter<SurfacePointList>("goals", message("Goals"),
                                        message("Each is [x, y, z] on the body at rest. With none, "
                                                "the top of each island is the goal.")),
        listParameter<SurfacePointList>(
            "starts", message("Starts"),
            message("Each is [x, y, z] on the body at rest, and starts one path.")),
        listParameter<BallList>("obstacles", message("Obstacles"),
                                message("Balls that no path enters. Each is [x, y, z, radius].")),
        listParameter<DaubList>("start_region", message("Start region"),
                                message("Where starts are scattered. Each touch of the brush is "
                                        "[x, y, z, radius, 1], or ends in 0 to erase.")),
        listParameter<DaubList>(
            "obstacle_region", message("Barred region"),
            message("Where no path goes. It is painted like the start region.")),
    };
}

std::vector<Parameter> curveParameters() {
    return {
        choiceParameter(
            "field", message("Field"),
            message("Geodesic is the true distance over the surface. Wavefront counts edges, "
                    "and so follows the grain of the mesh."),
            {{"geodesic", message("Geodesic")}, {"wavefront", message("Wavefront")}}),
        amount("turn_radius", message("Turn radius"),
               message("The tightest turn on the surface. 0 sets no limit."), Unit::Metres),
        amount(
            "clearance", message("Clearance"),
            message(
                "How far above the surface the curves lie. 0 is a thousandth of the body's size."),
            Unit::Metres),
        flag("avoid_collisions", message("Avoid collisions"),
             message("Lift curves over each other, and crawlers that meet at the same time."),
             false),
        amount(
            "radius", message("Radius"),
            message(
                "Of a vine, and of a curve or a crawler where they meet. 0 suits the body's size."),
            Unit::Metres,
            [](const Values& values) {
                return values.get<bool>("avoid_collisions") ||
                       whenChosen("show", {"vines"})(values);
            }),
        {.key = "detail",
         .label = message("Detail"),
         .help = message("How many steps of a path span the body's diagonal. Longer edges are "
                         "split, and narrower gaps between obstacles close."),
         .type = ParameterType::Int,
         .defaultValue = 64,
         .range = {8, 1024},
         .slider = Range{16, 256}},
    };
}

std::vector<Parameter> timingParameters() {
    return {
        amount("speed", message("Speed"),
               message("In metres a second. At 0 it takes six seconds to cross the body.")),
        shareParameter("speed_variation", message("Speed variation"),
                       message("At 1, speeds are from a quarter to seven quarters of the speed."),
                       0),
        amount("delay", message("Delay"),
               message("Each waits at its start for up to so many seconds.")),
        amount("head_start", message("Head start"),
               message("How many seconds have passed already at frame 0.")),
        choiceParameter(
            "arrival", message("Arrival"),
            message("What happens at the goal. Those that settle go on to seats that cover the "
                    "body, from the goal outward."),
            {{"stop", message("Stop")},
             {"vanish", message("Vanish")},
             {"loop", message("Loop")},
             {"settle", message("Settle")}}),
        amount("emit_rate", message("Emit rate"),
               message("How many more crawlers leave each start in a second. They vanish at the "
                       "end of the path."),
               Unit::None, whenChosen("show", {"crawlers"})),
    };
}

std::vector<Parameter> lookParameters() {
    const Condition crawls = whenChosen("show", {"crawlers"});
    return {
        amount("crawler_size", message("Size"),
               message("The length of a crawler. 0 suits the body and the count."), Unit::Metres,
               crawls),
        onlyWhen(crawls,
                 shareParameter("size_variation", message("Size variation"),
                                message("At 1, sizes are from a half to three halves of the size."),
                                0.3)),
        onlyWhen(
            crawls,
            shareParameter(
                "gait", message("Sway"),
                message("How much they swing from side to side, each at its own stride."), 0.2)),
        {.key = "crawler_turn",
         .label = message("Turn"),
         .help = message("Turns an object that serves as the crawler, if its front is not +Z."),
         .type = ParameterType::Float,
         .defaultValue = 0.0,
         .range = {-360, 360},
         .unit = Unit::Degrees,
         .applies = crawls},
        onlyWhen(crawls, colourParameter("beetle_colour", message("Beetles"),
                                         message("The colour of the built-in beetle's shell."),
                                         {0.62, 0.2, 0.12})),
        onlyWhen(whenChosen("show", {"vines"}),
                 colourParameter("vine_colour", message("Vines"),
                                 message("The colour of the vines."), {0.38, 0.68, 0.26})),
        onlyWhen(whenChosen("show", {"paths", "trails"}),
                 colourParameter("line_colour", message("Curves"),
                                 message("The colour of the curves in the viewport."),
                                 {0.76, 0.16, 0.17})),
    };
}

}  // namespace

std::vector<Parameter> crawlParameters() {
    std::vector<Parameter> all = mainParameters();
    for (auto& [section, parameters] : std::vector<std::pair<Message, std::vector<Parameter>>>{
             {message("Places"), placeParameters()},
             {message("Curves"), curveParameters()},
             {message("Timing"), timingParameters()},
             {message("Look"), lookParameters()}}) {
        for (Parameter& parameter : parameters) {
            parameter.section = section;
        }
        append(all, std::move(parameters));
    }
    return all;
}

bool scattersStarts(const Values& values) {
    return values.data<SurfacePointList>("starts").items().empty() ||
           !values.data<DaubList>("start_region").items().empty();
}

std::size_t startCountOf(const Values& values) {
    return values.data<SurfacePointList>("starts").items().size() +
           (scattersStarts(values) ? values.get<int>("count") : 0);
}

CrawlSizes::CrawlSizes(const Values& values, const Ground& ground) {
    const double size = ground.size();
    const auto given = [&](const char* key, double usual) {
        // Any less would be lost in single precision.
        const double value = values.get<double>(key);
        return value > 0 ? std::max(value, 1e-5 * size) : usual;
    };
    const double roomEach = std::sqrt(ground.area / static_cast<double>(startCountOf(values)));
    const auto& show = values.get<std::string>("show");
    clearance = given("clearance", 1e-3 * size);
    speed = given("speed", size / 6);
    crawler = given("crawler_size", std::min(size / 28, 1.1 * roomEach));
    radius = given("radius",
                   show == "crawlers" ? 0.17 * crawler : (show == "vines" ? 5e-3 : 1e-3) * size);
}

}  // namespace formwright
