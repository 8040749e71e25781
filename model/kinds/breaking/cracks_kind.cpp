#include "model/kinds/breaking/cracks_kind.h"

#include "geometry/cracks/carving.h"
#include "geometry/cracks/generated_patterns.h"
#include "model/data/crack_data.h"
#include "model/kinds/breaking/shared_stages.h"
#include "model/kinds/choices.h"
#include "model/kinds/list_parameter.h"
#include "model/kinds/registry.h"

namespace formwright {
namespace {

constexpr int mostCopies = 100;

/// In the order of CrackStyle, and then one more.
const std::vector<Choice>& patternChoices() {
    static const std::vector<Choice> choices{{"branching", message("Branching")},
                                             {"impact", message("Impact")},
                                             {"mud", message("Mud")},
                                             {"drawn", message("Drawn")}};
    return choices;
}

bool hasNoNodes(const Values& values) {
    return values.data<CrackNodeList>("nodes").items().empty();
}

/// Copy 0 is the object's own.
CrackPattern patternOf(const Values& values, const Surface& surface, int copy) {
    CrackPattern pattern = crackPatternIn(values);
    if (!generatesPattern(values)) {
        return pattern;
    }
    CrackAnchor anchor = pattern.anchors.front();
    anchor = anchor.at.isZero(0) ? inShowpiecePlace(anchor, surface) : anchor;
    pattern =
        generatedPattern(chosen<CrackStyle>(values, "pattern", patternChoices()),
                         patternRadiusFor(surface), Random(values.get<int>("seed")).branch(copy));
    pattern.anchors = {anchor};
    return pattern;
}

GrooveProfile profileOf(const Evaluation& evaluation) {
    constexpr int steps = 5;
    const auto& profile = evaluation.values().get<std::string>("profile");
    if (profile != "drawn") {
        return profile == "u" ? GrooveProfile::rounded() : GrooveProfile();
    }
    const std::vector<double> heights = drawnHeights(evaluation, "profile_curve", 2 * steps + 1);
    GrooveProfile drawn{std::vector(steps + 1, Vec2(1, 0))};
    for (int step = 0; step < steps; ++step) {
        drawn.points[step] = {static_cast<double>(step) / steps,
                              1 - (heights[steps - step] + heights[steps + step]) / 2};
    }
    return drawn;
}

Output evaluateCracks(Evaluation& evaluation) {
    const Values& values = evaluation.values();
    const Context& context = evaluation.context();
    const std::shared_ptr<const Surface> surface = sourceSurface(evaluation);
    const auto seed = static_cast<std::uint64_t>(values.get<int>("seed"));
    const CrackPattern own = patternOf(values, *surface, 0);
    CrackPattern all = own;
    for (int copy = 1; copy <= values.get<int>("copies"); ++copy) {
        scatterCopy(all, patternOf(values, *surface, copy), *surface,
                    values.get<double>("copy_variation"), Random(~seed).branch(copy));
    }
    const bool isDraft = evaluation.quality() == Quality::Draft;
    const CrackSkeleton skeleton = skeletonOf(
        all, *surface,
        {values.get<double>("roughness"), values.get<double>("growth"), seed, isDraft}, context);
    const CarvingOptions options{profileOf(evaluation), shellMaterialsOf(values, "groove"),
                                 isDraft};
    double length = 0;
    for (const GroovePiece& piece : skeleton.pieces) {
        length += (piece.ends[1].point - piece.ends[0].point).norm();
    }
    Output output;
    output.parts = {
        {"", std::make_shared<const Mesh>(carved(*surface, skeleton.pieces, options, context))}};
    if (const Mesh& mesh = *output.find<Mesh>();
        length > 0 && mesh.materials[mesh.faceMaterials.back()].name != "groove") {
        output.warnings = {
            message("its cracks are too fine to carve so far from the source's origin")};
    }
    output.statistics = {{"length", message("Length of cracks, m"), length}};
    output.workings = CrackLayout{surface, own};
    return output;
}

void checkCracks(const Values& values) {
    try {
        validate(crackPatternIn(values));
    } catch (const InvalidInput& error) {
        throw InvalidEdit(error.reason());
    }
}

std::vector<Parameter> patternParameters() {
    return {
        {.key = "pattern",
         .label = message("Pattern"),
         .help = message(
             "The pattern that is generated, to suit the object, while there are no nodes."),
         .type = ParameterType::Choice,
         .defaultValue = patternChoices().front().id,
         .choices = patternChoices(),
         .resettable = false},
        listParameter<CrackNodeList>(
            "nodes", message("Nodes"),
            message("Each is [x, y, width, depth], in metres. The width is from rim to rim.")),
        listParameter<CrackEdgeList>(
            "edges", message("Edges"),
            message("The pairs of nodes that a crack runs between, counted from 0.")),
        listParameter<CrackAnchorList>(
            "anchors", message("Anchors"),
            message("Each pins one more pattern to the surface: a node, the three numbers of its "
                    "at, its turn, its scale, and the three of its facing.")),
    };
}

std::vector<Parameter> placeParameters() {
    const Message section = message("Place");
    Parameter variation = shareParameter("copy_variation", message("Variation"),
                                         message("How much the copies differ in size."), 0.5);
    variation.section = section;
    variation.applies = [](const Values& values) { return values.get<int>("copies") > 0; };
    return {
        {.key = "at",
         .label = message("At"),
         .help = message("Node 0 lands on the nearest point of the surface. At the origin, a "
                         "generated pattern finds a place in front."),
         .type = ParameterType::Vector,
         .defaultValue = Vec3(0, 0, 0),
         .range = {-1e9, 1e9},
         .unit = Unit::Metres,
         .section = section},
        {.key = "facing",
         .label = message("Facing"),
         .help = message("Only faces that look this way count for that, so the pattern keeps to "
                         "its side of a wall that moves. Zero lets all count."),
         .type = ParameterType::Vector,
         .defaultValue = Vec3(0, 0, 0),
         .range = {-1e9, 1e9},
         .section = section},
        {.key = "turn",
         .label = message("Turn"),
         .help = message("Turns the pattern counter-clockwise about node 0."),
         .type = ParameterType::Float,
         .defaultValue = 0.0,
         .range = {-1e6, 1e6},
         .slider = Range{-180, 180},
         .unit = Unit::Degrees,
         .section = section},
        {.key = "pattern_scale",
         .label = message("Scale"),
         .help = message("Multiplies the pattern's lengths, widths and depths."),
         .type = ParameterType::Float,
         .defaultValue = 1.0,
         .range = {0.01, 20},
         .slider = Range{0.1, 3},
         .section = section},
        {.key = "copies",
         .label = message("Copies"),
         .help = message(
             "How many more are scattered over the object, each turned and shaped differently."),
         .type = ParameterType::Int,
         .defaultValue = 0,
         .range = {0, mostCopies},
         .slider = Range{0, 12},
         .section = section},
        variation};
}

std::vector<Parameter> cracksParameters() {
    std::vector<Parameter> all = patternParameters();
    append(all,
           {{.key = "profile",
             .label = message("Profile"),
             .help = message(
                 "The section of the groove. A drawn one is the profile curve, from rim to rim."),
             .type = ParameterType::Choice,
             .defaultValue = std::string("v"),
             .choices = {{"v", Message::verbatim("V")},
                         {"u", Message::verbatim("U")},
                         {"drawn", message("Drawn")}}},
            shareParameter("roughness", message("Roughness"),
                           message("How much the cracks wander, and their width varies."), 0.5),
            shareParameter(
                "growth", message("Growth"),
                message("How far the cracks have spread. Give it keyframes to let them grow."), 1),
            seedParameter(message("Each number gives other cracks."))});
    append(all, placeParameters());
    append(all,
           colourParameters("groove_colour", message("Groove"),
                            message("The colour of the material “groove”."), {0.3, 0.26, 0.23}));
    return all;
}

}  // namespace

Kind cracksKind() {
    return {
        .id = "cracks",
        .label = message("Cracks"),
        .help = message("Carves a pattern of cracks into any surface."),
        .manual = "cracks.md#cracks",
        .parameters = cracksParameters(),
        .inputs = {{"source", message("Source"), message("The surface to crack.")},
                   {.key = "profile_curve",
                    .label = message("Profile curve"),
                    .help = message("The section of the groove, where the profile is Drawn."),
                    .accepts = PayloadType::Polylines,
                    .optional = true}},
        .presets =
            presetsOfChoices("pattern", {patternChoices().begin(), patternChoices().end() - 1}),
        .worksOnInput = true,
        .replacesInput = true,
        .check = checkCracks,
        .evaluate = evaluateCracks,
    };
}

bool hasCrackPattern(const Object& object) {
    const Parameter* nodes = object.describe("nodes");
    return nodes && nodes->dataType == &CrackNodeList::type;
}

bool generatesPattern(const Values& values) {
    return hasNoNodes(values) && values.get<std::string>("pattern") != patternChoices().back().id;
}

Object blankCracks() {
    return withCrackPattern(makeObject(*findKind("cracks")), {});
}

Object withCrackPattern(Object object, const CrackPattern& pattern) {
    for (const auto& [key, value] : valuesOf(pattern)) {
        requireValid(*object.describe(key), value);
        object.parameters.set(key, value);
    }
    object.parameters.set("pattern", patternChoices().back().id);
    return object;
}

Object withGeneratedPattern(Object object, const std::string& style) {
    const CrackAnchor anchor = crackPatternIn(object.parameters).anchors.front();
    object = withCrackPattern(std::move(object), {{}, {}, {anchor}});
    object.parameters.set("pattern", style);
    return object;
}

}  // namespace formwright
