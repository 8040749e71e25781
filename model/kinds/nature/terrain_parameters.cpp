#include "model/kinds/nature/terrain_parameters.h"

#include "model/kinds/choices.h"
#include "model/kinds/nature/sun.h"
#include "model/kinds/usual_parameters.h"

namespace formwright {

namespace {

using namespace std::string_literals;

std::vector<Parameter> mainParameters() {
    return {
        choiceParameter("shape", message("Shape"), message("A square of land, or a whole world."),
                        {{"tile", message("Tile")}, {"planet", message("Planet")}}),
        wholeParameter("resolution", message("Resolution"),
                       message("Cells along a tile's side, or a quarter of a planet's equator."),
                       320, {2, 2048}, Range{32, 640}),
        seedParameter(message("Another number gives other land.")),
        choiceParameter("show", message("Show"),
                        message("What is made, for the viewport and for export."),
                        {{"all", message("Everything")}, {"ground", message("Ground")}})};
}

std::vector<Parameter> tileParameters() {
    const Message tile =
        message("Which tile of the endless land this is. Neighbours join exactly.");
    return {metresParameter("size", message("Size"), message("The side of a tile."), 2000,
                            {0.01, 1e6}, {100, 8000}),
            metresParameter("height", message("Height"),
                            message("About from the lowest valleys to the highest peaks."), 480,
                            {0, 1e6}, {0, 1500}),
            metresParameter("feature_size", message("Feature size"),
                            message("About how far apart the largest mountains are."), 1300,
                            {0.01, 1e6}, {100, 5000}),
            shareParameter(
                "sea_level", message("Sea level"),
                message("The share of the height that lies under water. That is at y = 0."), 0),
            metresParameter("island", message("Island"),
                            message("The land sinks toward this distance from the origin. At 0 it "
                                    "goes on for ever."),
                            0, {0, 1e6}, {0, 4000}),
            wholeParameter("tile_x", message("Tile X"), tile, 0, {-1e6, 1e6}, {}),
            wholeParameter("tile_z", message("Tile Z"), tile, 0, {-1e6, 1e6}, {}),
            {"centred", message("Centred"),
             message("Puts the tile round the origin, and not beside its neighbours."),
             ParameterType::Bool, false}};
}

std::vector<Parameter> planetParameters() {
    return {metresParameter("radius", message("Radius"), message("Of sea level."), 3, {1e-3, 1e8},
                            {0.5, 50}),
            shareParameter("water", message("Water"),
                           message("The share of the sphere that lies under sea level."), 0.62),
            numberParameter("relief", message("Relief"),
                            message("The highest land above sea level, as a share of the radius."),
                            0.035, {1e-4, 0.5}, {0.005, 0.15}),
            numberParameter("continents", message("Continents"),
                            message("A higher number makes more and smaller ones."), 1.5,
                            {0.05, 100}, {0.5, 5}),
            numberParameter("star_distance", message("Star distance"),
                            message("The Earth's is 1. Nearer is brighter and drier, and farther "
                                    "darker and icier."),
                            1, {0.05, 100}, {0.5, 2})};
}

std::vector<Parameter> airParameters() {
    std::vector<Parameter> all{
        numberParameter("atmosphere", message("Atmosphere"),
                        message("Its thickness, as a share of the radius."), 0.05, {0, 1},
                        {0, 0.2}),
        shareParameter("oxygen", message("Oxygen"), message("Makes the air blue."), 0.7),
        shareParameter("carbon_dioxide", message("Carbon dioxide"),
                       message("Makes the air pale yellow, and the planet warmer."), 0.04),
        shareParameter("methane", message("Methane"),
                       message("Makes the air green, and the planet warmer."), 0),
        shareParameter("dust", message("Dust"), message("Makes the air red and hazy."), 0)};
    append(all, sunParameters(115, 24));
    return all;
}

std::vector<Parameter> reliefParameters() {
    return {shareParameter("ridges", message("Ridges"),
                           message("From rolling hills at 0 to sharp crests at 1."), 0.8),
            numberParameter("roughness", message("Roughness"),
                            message("The height of each octave, as a share of the one before."),
                            0.48, {0, 0.9}, {0.2, 0.7}),
            wholeParameter("octaves", message("Octaves"),
                           message("Layers of noise, each twice as fine as the one before."), 7,
                           {1, 16}, Range{1, 12}),
            numberParameter("warp", message("Warp"), message("Bends the ridges and the coasts."),
                            0.35, {0, 4}, {0, 1.5}),
            shareParameter("erosion", message("Erosion"),
                           message("Rain cuts gullies, and steep slopes slump."), 0.6)};
}

std::vector<Parameter> colourParameters() {
    const auto line = [](const char* key, const Message& label, const Message& help, double share) {
        return numberParameter(key, label, help, share, {0, 10}, {0, 1.2});
    };
    return {line("tree_line", message("Tree line"),
                 message("The share of the height at which green gives way to rock."), 0.38),
            line("snow_line", message("Snow line"),
                 message("The share of the height above which snow lies."), 0.5),
            colourParameter("lowland_colour", message("Lowland"), message("Of gentle, low slopes."),
                            {0.44, 0.56, 0.29}),
            colourParameter("rock_colour", message("Rock"), message("Of steep or high slopes."),
                            {0.52, 0.48, 0.44}),
            colourParameter("sand_colour", message("Sand"), message("Of beaches and deserts."),
                            {0.84, 0.76, 0.57}),
            colourParameter("water_colour", message("Water colour"), message("Where it is deep."),
                            {0.1, 0.27, 0.47})};
}

}  // namespace

std::vector<Parameter> terrainParameters() {
    const auto isPlanet = whenChosen("shape", {"planet"});
    std::vector<Parameter> all = mainParameters();
    append(all, inSection({}, tileParameters(), whenChosen("shape", {"tile"})));
    append(all, inSection({}, planetParameters(), isPlanet));
    append(all, inSection(message("Air and sun"), airParameters(), isPlanet));
    append(all, inSection(message("Relief"), reliefParameters()));
    append(all, inSection(message("Colours"), colourParameters()));
    return all;
}

std::vector<Preset> terrainPresets() {
    const Values planet{{"shape", "planet"s}, {"resolution", 160}, {"roughness", 0.55},
                        {"erosion", 0.0},     {"snow_line", 0.75}, {"tree_line", 0.5}};
    return {untintedPreset("mountains", message("Mountains"), {}),
            untintedPreset("coast", message("Coastal Hills"),
                           {{"size", 1200.0},
                            {"resolution", 256},
                            {"height", 110.0},
                            {"feature_size", 1100.0},
                            {"sea_level", 0.42},
                            {"ridges", 0.15},
                            {"roughness", 0.42},
                            {"tree_line", 1.1},
                            {"snow_line", 2.0}}),
            untintedPreset("island", message("Island"),
                           {{"height", 480.0},
                            {"feature_size", 800.0},
                            {"sea_level", 0.1},
                            {"island", 1050.0},
                            {"ridges", 0.6},
                            {"tree_line", 0.6},
                            {"snow_line", 2.0}}),
            untintedPreset("planet", message("Planet"), planet),
            untintedPreset("desert-planet", message("Desert Planet"),
                           planet.with({{"water", 0.0},
                                        {"relief", 0.06},
                                        {"star_distance", 1.3},
                                        {"atmosphere", 0.04},
                                        {"oxygen", 0.0},
                                        {"carbon_dioxide", 0.4},
                                        {"dust", 0.3},
                                        {"erosion", 0.6},
                                        {"snow_line", 2.0},
                                        {"sand_colour", Vec3(0.8, 0.52, 0.33)},
                                        {"rock_colour", Vec3(0.48, 0.32, 0.26)}}))};
}

}  // namespace formwright
