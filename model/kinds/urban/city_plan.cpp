#include "model/kinds/urban/city_plan.h"

#include "geometry/cities/network.h"
#include "geometry/cities/roads.h"
#include "geometry/cities/streets.h"
#include "geometry/core/ray_index.h"
#include "model/data/city_data.h"
#include "model/data/list_data.h"
#include "model/eval/linked_files.h"
#include "model/kinds/choices.h"
#include "model/kinds/nature/terrain_kind.h"
#include "model/kinds/patches/height_image.h"
#include "model/kinds/placed_meshes.h"
#include "model/kinds/urban/city_parameters.h"

namespace formwright {

namespace {

using city::GreyMap;

constexpr int farCells = 128;

struct KeyedMap {
    city::GreyMapPtr map;
    Hash key;
};

/// The image of that name, or else what `generate` makes of things that `generatedKey` stands for.
KeyedMap givenMap(Evaluation& evaluation, const std::string& name, const Hash& generatedKey,
                  const std::function<GreyMap()>& generate) {
    const auto& path = evaluation.values().get<std::string>(name + "_map");
    const double size = evaluation.values().get<double>("size");
    const Hash key =
        hashOf("city map", name, size, path.empty() ? generatedKey : stampOfFile(path));
    const auto read = [&] {
        const HeightMap image = readHeightImage(path);
        const Vec2 margin = 0.5 * image.size().cwiseInverse();  // Past that, it would wrap round.
        return GreyMap(size, [&](const Vec2& place) {
            const Vec2 uv =
                (place / size + Vec2(0.5, 0.5)).cwiseMax(margin).cwiseMin(Vec2::Ones() - margin);
            return std::clamp(image.at(uv), 0.0, 1.0);
        });
    };
    return {evaluation.memo<GreyMap>(key, [&] { return path.empty() ? generate() : read(); }), key};
}

KeyedMap painted(Evaluation& evaluation, const std::string& name, double strength,
                 const KeyedMap& given) {
    const auto& daubs = evaluation.values().data<DaubList>(name + "_paint");
    if (daubs.items().empty()) {
        return given;
    }
    const Hash key = hashOf("painted", given.key, daubs.hash());
    const auto paint = [&] {
        GreyMap map = *given.map;
        for (const auto& [x, y, z, radius, adds] : daubs.items()) {
            evaluation.context().checkStop();
            map.daub(city::onMap({x, y, z}), radius, adds != 0 ? strength : -strength);
        }
        return map;
    };
    return {evaluation.memo<GreyMap>(key, paint), key};
}

/// In metres, of the object that it is built on. Where there is none of that, the ground is at 0.
std::optional<KeyedMap> givenGround(Evaluation& evaluation) {
    const auto inputs = evaluation.inputs("ground");
    if (inputs.empty()) {
        return std::nullopt;
    }
    const double size = evaluation.values().get<double>("size");
    const Hash key = hashOf("city ground heights", size, inputs[0].key);
    const auto measure = [&] {
        const Mesh faces =
            placedFaces(inputs, [](const Part& part) { return part.name != waterPartName; });
        const RayIndex rays(faces);
        const double top = boundsOf(faces.positions).max().y() + 1;
        return GreyMap(size, [&](const Vec2& place) {
            const auto drop = rays.firstHit({city::inWorld(place, top), -Vec3::UnitY()});
            return drop ? top - *drop : 0;
        });
    };
    const Box bounds = boundsOfMeshes(inputs[0].output->all<Mesh>());
    if (bounds.isEmpty() || bounds.transformed(inputs[0].toLocal).sizes().maxCoeff() < size / 2) {
        evaluation.context().warn(
            message("its ground is much smaller than its “size”, so most of it is flat"));
    }
    return KeyedMap{evaluation.memo<GreyMap>(key, measure), key};
}

double highestOf(const GreyMap& map) {
    float highest = 1;
    for (int row = 0; row < map.side(); ++row) {
        for (int column = 0; column < map.side(); ++column) {
            highest = std::max(highest, map.pixel(column, row));
        }
    }
    return highest;
}

KeyedMap waterOf(Evaluation& evaluation, const std::optional<KeyedMap>& ground) {
    const Values& values = evaluation.values();
    const double size = values.get<double>("size");
    const int seed = values.get<int>("seed");
    const double sea = values.get<double>("sea");
    const double river = values.get<double>("river");
    const auto generate = [&] {
        return ground ? GreyMap(size,
                                [&](const Vec2& place) {
                                    return ground->map->at(place) < -0.01 ? 1 : 0;
                                })
                      : city::generatedWater(size, sea, river, seed);
    };
    return givenMap(evaluation, "water", ground ? ground->key : hashOf(seed, sea, river), generate);
}

/// As shares of `elevation`.
KeyedMap reliefOf(Evaluation& evaluation, const KeyedMap& ground, double elevation) {
    const Hash key = hashOf("city relief", ground.key);
    const auto scale = [&] {
        return GreyMap(ground.map->size(), [&](const Vec2& place) {
            return std::max(ground.map->at(place), 0.0) / elevation;
        });
    };
    return {evaluation.memo<GreyMap>(key, scale), key};
}

std::pair<city::Land, Hash> landOf(Evaluation& evaluation) {
    const Values& values = evaluation.values();
    const double size = values.get<double>("size");
    const int seed = values.get<int>("seed");
    const std::optional<KeyedMap> ground = givenGround(evaluation);
    const double elevation = ground ? highestOf(*ground->map) : values.get<double>("elevation");
    const KeyedMap water = painted(evaluation, "water", 8, waterOf(evaluation, ground));
    const auto shore = evaluation.memo<GreyMap>(hashOf("shore", water.key),
                                                [&] { return water.map->distances(); });
    const KeyedMap relief =
        painted(evaluation, "elevation", 0.05,
                ground ? reliefOf(evaluation, *ground, elevation)
                       : givenMap(evaluation, "elevation", hashOf(seed, water.key),
                                  [&] { return city::generatedRelief(*shore, seed); }));
    const KeyedMap density = painted(evaluation, "density", 0.2,
                                     givenMap(evaluation, "density", hashOf(seed),
                                              [=] { return city::generatedDensity(size, seed); }));
    return {{relief.map, elevation, shore, density.map},
            hashOf(relief.key, elevation, water.key, density.key)};
}

struct CityGround {
    std::vector<Part> parts;

    friend std::size_t bytesOf(const CityGround& ground) {
        std::size_t bytes = 0;
        for (const Part& part : ground.parts) {
            bytes += bytesOf(part);
        }
        return bytes;
    }
};

}  // namespace

CityPlan planCity(Evaluation& evaluation) {
    const Values& values = evaluation.values();
    const Context& context = evaluation.context();
    CityPlan plan;
    std::tie(plan.land, plan.key) = landOf(evaluation);
    plan.widths = {values.get<double>("street_width"), values.get<double>("highway_width"),
                   values.get<double>("pavement_width")};

    const auto& drawn = values.data<StreetData>("streets");
    const city::StreetOptions growth{
        chosen<city::Pattern>(values, "highway_pattern", patternChoices()),
        chosen<city::Pattern>(values, "pattern", patternChoices()),
        values.get<double>("block_size"),
        std::tan(radians(values.get<double>("steepest"))),
        values.get<bool>("bridges"),
        static_cast<std::uint64_t>(values.get<int>("seed"))};
    const Hash streetsKey =
        drawn.empty() ? hashOf("grown streets", plan.key, growth.highwayPattern, growth.pattern,
                               growth.blockSize, growth.steepest, growth.bridges, growth.seed)
                      : hashOf("drawn streets", drawn.hash(), plan.land.size());
    plan.streets = evaluation.memo<city::StreetGraph>(streetsKey, [&] {
        return drawn.empty() ? city::growStreets(plan.land, growth, context)
                             : city::planarised(drawn.graph(), plan.land.size(), context);
    });

    const city::LotOptions division{plan.widths, values.get<double>("lot_area"), growth.seed};
    plan.key = hashOf("lots", plan.key, streetsKey, plan.widths.street, plan.widths.highway,
                      plan.widths.pavement, division.area, division.seed);
    plan.lots = evaluation.memo<city::Lots>(
        plan.key, [&] { return city::lotsOf(*plan.streets, plan.land, division, context); });
    return plan;
}

std::vector<Part> groundOf(Evaluation& evaluation, const CityPlan& plan, bool isFromAfar) {
    const auto make = [&] {
        CityGround ground;
        const auto add = [&ground](const std::string& name, Mesh mesh) {
            if (!mesh.triangles.empty()) {
                ground.parts.push_back({name, std::make_shared<const Mesh>(std::move(mesh))});
            }
        };
        city::Terrain terrain =
            isFromAfar ? city::Terrain(plan.land, farCells) : city::Terrain(plan.land);
        if (isFromAfar) {
            add("roads", city::ribbonMesh(*plan.streets, plan.land, plan.widths, terrain,
                                          evaluation.context()));
        } else {
            add("roads", city::roadMesh(*plan.streets, plan.land, plan.widths, terrain,
                                        evaluation.context()));
            add("lots", city::terraceMesh(plan.lots->lots, terrain, evaluation.context()));
        }
        add("terrain", terrain.groundMesh());
        add("water", terrain.waterMesh());
        ground.parts.push_back({.name = "",
                                .payload = std::make_shared<const Mesh>(terrain.sidesMesh()),
                                .isScenery = true});
        return ground;
    };
    return evaluation.memo<CityGround>(hashOf("city ground", plan.key, isFromAfar), make)->parts;
}

}  // namespace formwright
