#include "model/kinds/urban/city_parameters.h"

#include "model/data/city_data.h"
#include "model/kinds/choices.h"
#include "model/kinds/list_parameter.h"
#include "model/kinds/urban/rulebook.h"
#include "model/kinds/usual_parameters.h"

namespace formwright {

namespace {

Parameter pattern(const std::string& key, const Message& label, const Message& help) {
    return {.key = key,
            .label = label,
            .help = help,
            .type = ParameterType::Choice,
            .defaultValue = std::string("raster"),
            .choices = patternChoices()};
}

Parameter image(const std::string& key, const Message& label, const Message& help) {
    return {key, label, help, ParameterType::Image, std::string()};
}

std::vector<Parameter> mainParameters() {
    return {metresParameter("size", message("Size"),
                            message("The side of the square, which is centred on the origin."),
                            1000, {100, 20'000}, {300, 4000}),
            seedParameter(message("Another number gives other land, lots and buildings.")),
            {.key = "show",
             .label = message("Show"),
             .help = message("What is made, for the viewport and for export."),
             .type = ParameterType::Choice,
             .defaultValue = std::string("all"),
             .choices = {{"all", message("Everything")},
                         {"graph", message("Centre lines")},
                         {"lots", message("Lots")},
                         {"buildings", message("Buildings")}}},
            rulesParameter("Lot --> extrude(6 + 40 * density * rand())\n"),
            ruleFileParameter()};
}

std::vector<Parameter> growthParameters() {
    return {
        pattern("highway_pattern", message("Highways"),
                message("The pattern of the highways, which grow first.")),
        pattern("pattern", message("Streets"), message("The pattern of the streets between them.")),
        metresParameter(
            "block_size", message("Block size"),
            message("From street to street where it is most crowded. It doubles where few live."),
            80, {40, 1000}, {50, 200}),
        {"steepest",
         message("Steepest"),
         message("No street climbs at a greater angle."),
         ParameterType::Float,
         10.0,
         {0, 60},
         Range{2, 30},
         Unit::Degrees},
        {"bridges", message("Bridges"), message("Lets main streets cross narrow water."),
         ParameterType::Bool, true}};
}

std::vector<Parameter> streetParameters() {
    const Message fromKerbToKerb = message("From kerb to kerb.");
    return {listParameter<StreetData>(
                "streets", message("Network"),
                message("The streets once they are edited by hand, which then no longer grow.")),
            metresParameter("highway_width", message("Highway width"), fromKerbToKerb, 12, {2, 60},
                            {6, 24}),
            metresParameter("street_width", message("Street width"), fromKerbToKerb, 7, {2, 60},
                            {4, 14}),
            metresParameter("pavement_width", message("Pavement"),
                            message("Its width on each side."), 2.5, {0.1, 20}, {1, 6}),
            {"lot_area",
             message("Lot area"),
             message("In square metres. Larger pieces of a block are halved."),
             ParameterType::Float,
             900.0,
             {100, 1e6},
             Range{300, 3000}},
            listParameter<LotChoiceData>("lot_choices", message("Chosen lots"),
                                         message("The lots that take another rule or seed."))};
}

std::vector<Parameter> landParameters() {
    const auto isGenerated = [](const Values& values) {
        return values.get<std::string>("water_map").empty();
    };
    Parameter sea = shareParameter(
        "sea", message("Sea"), message("About how much of the square it covers, in the south."), 0);
    Parameter river =
        metresParameter("river", message("River"), message("Its width. At 0 there is none."), 0,
                        {0, 2000}, {0, 150});
    sea.applies = river.applies = isGenerated;
    const Message strokes = message("The brush strokes that are laid over the map.");
    return {metresParameter("elevation", message("Elevation"),
                            message("The height of white in the elevation map."), 30, {0, 5000},
                            {0, 200}),
            sea,
            river,
            image("elevation_map", message("Elevation map"),
                  message("Black is at 0. Without one, hills are generated.")),
            image("water_map", message("Water map"),
                  message("White is water. Without one, the sea and the river are generated.")),
            image("density_map", message("Density map"),
                  message("White is crowded, and nobody lives on black. Without one, the middle is "
                          "crowded.")),
            listParameter<DaubList>("elevation_paint", message("Painted hills"), strokes),
            listParameter<DaubList>("water_paint", message("Painted water"), strokes),
            listParameter<DaubList>("density_paint", message("Painted density"), strokes)};
}

/// The stock rules, with other values for some of their attributes.
Values town(const std::map<std::string, std::string>& attributes, const Values& values) {
    std::string rules = stockRules("town");
    for (const auto& [name, value] : attributes) {
        const std::size_t start = rules.find("= ", rules.find("attr " + name)) + 2;
        rules.replace(start, rules.find('\n', start) - start, value);
    }
    return values.with({{"rules", rules}, {"colour", Vec3(1, 1, 1)}});
}

Values patterned(const std::string& id) {
    return {{"highway_pattern", id}, {"pattern", id}};
}

}  // namespace

std::vector<Choice> patternChoices() {
    return {{"raster", message("Raster")},
            {"radial", message("Radial")},
            {"branching", message("Branching")}};
}

std::vector<Parameter> cityParameters() {
    std::vector<Parameter> all = mainParameters();
    const auto isGrown = [](const Values& values) {
        return values.data<StreetData>("streets").empty();
    };
    append(all, inSection(message("Streets and lots"), growthParameters(), isGrown));
    append(all, inSection(message("Streets and lots"), streetParameters()));
    append(all, inSection(message("Land"), landParameters()));
    return all;
}

std::vector<Preset> cityPresets() {
    return {{"grid-city", message("Grid City"),
             [] { return town({}, {{"elevation", 12.0}, {"river", 48.0}}); }},
            {"radial-city", message("Radial City"),
             [] {
                 return town({{"towersFrom", "1"}, {"flatsFrom", "0.6"}},
                             patterned("radial").with({{"elevation", 10.0}, {"block_size", 70.0}}));
             }},
            {"coastal-town", message("Coastal Town"), [] {
                 return town({{"towersFrom", "1"}, {"flatsFrom", "0.92"}, {"terracesFrom", "0.7"}},
                             patterned("branching")
                                 .with({{"sea", 0.34},
                                        {"river", 26.0},
                                        {"elevation", 60.0},
                                        {"block_size", 70.0}}));
             }}};
}

}  // namespace formwright
