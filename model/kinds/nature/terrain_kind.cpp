#include "model/kinds/nature/terrain_kind.h"

#include "geometry/terrain/climate.h"
#include "geometry/terrain/cube_sphere.h"
#include "geometry/terrain/planet.h"
#include "geometry/terrain/terrain_tile.h"
#include "model/eval/evaluation.h"
#include "model/kinds/nature/sun.h"
#include "model/kinds/nature/terrain_parameters.h"

namespace formwright {

namespace {

/// Erosion keeps about 70 bytes for each vertex of a planet.
constexpr int mostPlanetCells = 1024;

constexpr int airCells = 24;

ReliefOptions reliefOf(const Values& values) {
    return {values.get<int>("octaves"),    values.get<double>("roughness"),
            values.get<double>("ridges"),  values.get<double>("warp"),
            values.get<double>("erosion"), static_cast<std::uint32_t>(values.get<int>("seed"))};
}

Hash keyOf(const Values& values, std::initializer_list<const char*> keys,
           const Hash& earlier = {}) {
    Hasher hasher;
    hasher.add(earlier);
    for (const char* key : keys) {
        hasher.add(key).add(hashOfValue(values.at(key)));
    }
    return hasher.finish();
}

Hash reliefKey(const Values& values) {
    return keyOf(values,
                 {"resolution", "octaves", "roughness", "ridges", "warp", "erosion", "seed"});
}

Vec3f colourOf(const Values& values, const char* key) {
    return values.get<Vec3>(key).cast<float>();
}

GroundColours coloursOf(const Values& values) {
    return {.lowland = colourOf(values, "lowland_colour"),
            .rock = colourOf(values, "rock_colour"),
            .sand = colourOf(values, "sand_colour"),
            .treeLine = static_cast<float>(values.get<double>("tree_line")),
            .snowLine = static_cast<float>(values.get<double>("snow_line"))};
}

bool showsAll(const Values& values) {
    return values.get<std::string>("show") == "all";
}

Output evaluateTile(Evaluation& evaluation) {
    const Values& values = evaluation.values();
    const TileOptions tile{values.get<double>("size"),
                           values.get<int>("resolution"),
                           {values.get<int>("tile_x"), values.get<int>("tile_z")},
                           values.get<double>("feature_size"),
                           values.get<double>("height"),
                           values.get<double>("sea_level"),
                           values.get<double>("island")};
    const bool isCentred = values.get<bool>("centred");
    const double reach = tile.size * (tile.tile.cwiseAbs().maxCoeff() + 0.5);
    if (!isCentred && reach > 1e6 * tile.size / tile.cells) {
        throw LimitExceeded(
            message("so far from the origin, its vertices would be rounded by a "
                    "good part of a cell; turn on “centred”"));
    }
    const Hash key =
        keyOf(values, {"size", "tile_x", "tile_z", "feature_size", "height", "sea_level", "island"},
              reliefKey(values));
    const auto land = evaluation.memo<TileHeights>(
        key, [&] { return tileHeights(tile, reliefOf(values), evaluation.context()); });
    const auto ground =
        std::make_shared<const GridSurface>(tileSurface(tile, *land, coloursOf(values), isCentred));
    const Box bounds = boundsOf(ground->mesh->positions);
    Output output{.parts = {{"", ground->mesh}},
                  .statistics = {{"lowest", message("Lowest"), bounds.min().y()},
                                 {"highest", message("Highest"), bounds.max().y()}},
                  .warnings = {},
                  .grid = ground};
    if (showsAll(values) && tile.seaLevel > 0 && bounds.min().y() < 0) {
        output.parts.push_back({waterPartName, std::make_shared<const Mesh>(waterOver(
                                                   *ground, colourOf(values, "water_colour")))});
    }
    return output;
}

Climate climateOf(const Values& values) {
    return {values.get<double>("star_distance"), values.get<double>("atmosphere"),
            values.get<double>("oxygen"),        values.get<double>("carbon_dioxide"),
            values.get<double>("methane"),       values.get<double>("dust")};
}

std::shared_ptr<const Medium> lookOf(const Values& values, PlanetLook::Layer layer) {
    const Climate climate = climateOf(values);
    const double radius = values.get<double>("radius");
    Sunlight sun = sunOf(values);
    sun.colour *= std::sqrt(climate.brightness());
    return std::make_shared<const Medium>(PlanetLook{layer, sun, radius,
                                                     climate.atmosphere * radius, climate.airTint(),
                                                     showsAll(values) ? climate.haze() : 0});
}

Output evaluatePlanet(Evaluation& evaluation) {
    using Layer = PlanetLook::Layer;
    const Values& values = evaluation.values();
    const PlanetOptions planet{values.get<int>("resolution"), values.get<double>("continents"),
                               values.get<double>("water"), values.get<double>("relief")};
    if (planet.cells > mostPlanetCells) {
        throw LimitExceeded(
            message("a planet's “resolution” can be at most %1").with(mostPlanetCells));
    }
    const Hash landKey = keyOf(values, {"continents", "water", "relief"}, reliefKey(values));
    const auto land = evaluation.memo<PlanetHeights>(
        landKey, [&] { return planetHeights(planet, reliefOf(values), evaluation.context()); });
    const Climate climate = climateOf(values);
    const PlanetDress dress{values.get<double>("radius"), climate.temperature(), coloursOf(values),
                            colourOf(values, "water_colour")};

    // Moving the sun makes no mesh anew.
    const Hash key = keyOf(values,
                           {"radius", "lowland_colour", "rock_colour", "sand_colour",
                            "water_colour", "tree_line", "snow_line"},
                           hashOf(landKey, dress.temperature));
    const auto partOf = [&](const std::string& name, Layer layer, auto meshOf) {
        const auto mesh =
            evaluation.memo<Mesh>(hashOf(key, layer), [&] { return meshOf(planet, *land, dress); });
        return Part{.name = name, .payload = mesh, .medium = lookOf(values, layer)};
    };
    Output output{{partOf("", Layer::Ground, planetGround)},
                  {{"temperature", message("Temperature (°C)"), dress.temperature - 273.15}},
                  {}};
    if (showsAll(values) && planet.water > 0) {
        output.parts.push_back(partOf(waterPartName, Layer::Sea, planetSea));
    }
    if (showsAll(values) && climate.haze() > 0) {
        // The shader finds the air's true edge, which this only has to enclose.
        const double shell = 1.01 * dress.radius * (1 + climate.atmosphere);
        Mesh air = CubeSphere(airCells).meshAt([shell](std::size_t /*vertex*/) { return shell; });
        output.aids.push_back({.name = "",
                               .payload = std::make_shared<const Mesh>(std::move(air)),
                               .medium = lookOf(values, Layer::Air),
                               .isScenery = true});
    }
    return output;
}

Output evaluateTerrain(Evaluation& evaluation) {
    const bool isRound = evaluation.values().get<std::string>("shape") == "planet";
    return isRound ? evaluatePlanet(evaluation) : evaluateTile(evaluation);
}

}  // namespace

Kind terrainKind() {
    return {
        .id = "terrain",
        .label = message("Terrain"),
        .help = message("Fractal land: a tile of an endless landscape, or a planet."),
        .manual = "terrain.md",
        .parameters = terrainParameters(),
        .presets = terrainPresets(),
        .hasSun = true,
        .isGenerated = true,
        .evaluate = evaluateTerrain,
    };
}

bool isTerrainTile(const Output& output) {
    return output.grid && !output.grid->wraps;
}

bool isPlanet(const Output& output) {
    return std::ranges::any_of(output.parts, [](const Part& part) {
        return part.medium && std::holds_alternative<PlanetLook>(*part.medium);
    });
}

}  // namespace formwright
