#include "model/kinds/growing/fractal_maps.h"

#include <set>

#include "geometry/fractals/fractal_shapes.h"
#include "model/data/map_data.h"

namespace formwright {

namespace {

constexpr std::uint32_t perMap = MapData::handlesPerMap;

Values drag(const Values& values, const PointDrag& gesture) {
    const auto& data = values.data<MapData>("maps");
    const PointArray before = data.handles().points;
    std::vector<Vec3> points = before.toVector();
    for (const auto& [index, position] : gesture.moves) {
        for (std::uint32_t tip = index + 1; index % perMap == 0 && tip < index + perMap; ++tip) {
            points[tip] = position + gesture.turn * (before[tip] - before[index]);
        }
    }
    for (const auto& [index, position] : gesture.moves) {
        points[index] = position;
    }
    return {{"maps", data.withPoints(PointArray(points))}};
}

std::set<std::uint32_t> mapsOf(PointIndices points) {
    std::set<std::uint32_t> chosen;
    for (const std::uint32_t point : points) {
        chosen.insert(point / perMap);
    }
    return chosen;
}

/// Shrinks the base, turns it about Z, and puts its centre there.
Affine placed(const Vec3& centre, double scale, double angle = 0) {
    return Eigen::Translation3d(centre) * Eigen::AngleAxisd(radians(angle), Vec3::UnitZ()) *
           Eigen::Scaling(scale) * Eigen::Translation3d(-fractalCentre);
}

PointEdit withAdded(Maps maps, const Maps& added) {
    std::vector<std::uint32_t> centres;
    for (const Affine& map : added) {
        centres.push_back(maps.size() * perMap);
        maps.push_back(map);
    }
    return {{{"maps", MapData::make(std::move(maps))}}, centres};
}

PointEdit add(const Values& values, PointIndices /*points*/, const Values& /*options*/) {
    return withAdded(values.data<MapData>("maps").maps(), {placed({0, 2.3, 0}, 0.3)});
}

PointEdit duplicate(const Values& values, PointIndices points, const Values& /*options*/) {
    const Maps& maps = values.data<MapData>("maps").maps();
    Maps copies;
    for (const std::uint32_t index : mapsOf(points)) {
        copies.push_back(Eigen::Translation3d(0.25, 0.25, 0) * maps[index]);
    }
    return withAdded(maps, copies);
}

PointEdit remove(const Values& values, PointIndices points, const Values& /*options*/) {
    const std::set<std::uint32_t> chosen = mapsOf(points);
    Maps kept;
    for (std::uint32_t index = 0; const Affine& map : values.data<MapData>("maps").maps()) {
        if (!chosen.contains(index++)) {
            kept.push_back(map);
        }
    }
    return {{{"maps", MapData::make(std::move(kept))}}, std::vector<std::uint32_t>()};
}

Maps sierpinski(FractalBase base) {
    Maps maps;
    for (const Vec3& corner : cornersOf(base)) {
        maps.push_back(placed((corner + fractalCentre) / 2, 0.5));
    }
    return maps;
}

/// Of the 27 cells of a cube, those at its corners and edges.
Maps menger() {
    Maps maps;
    for (int cell = 0; cell < 27; ++cell) {
        const Eigen::Vector3i offset(cell % 3 - 1, cell / 3 % 3 - 1, cell / 9 - 1);
        if (offset.cwiseAbs().sum() >= 2) {
            maps.push_back(placed(fractalCentre + offset.cast<double>() * 2 / 3, 1.0 / 3));
        }
    }
    return maps;
}

Maps koch() {
    const double middle = 1 - std::numbers::sqrt3 / 6;
    return {placed({-2.0 / 3, 1, 0}, 1.0 / 3), placed({-1.0 / 6, middle, 0}, 1.0 / 3, -60),
            placed({1.0 / 6, middle, 0}, 1.0 / 3, 60), placed({2.0 / 3, 1, 0}, 1.0 / 3)};
}

/// The stem, the rest of the frond, and its first two leaflets.
Maps fern() {
    const auto part = [](double height, double lean, double droop, const Vec3& scale) {
        return Affine(Eigen::Translation3d(0, height, 0) *
                      Eigen::AngleAxisd(radians(lean), Vec3::UnitZ()) *
                      Eigen::AngleAxisd(radians(droop), Vec3::UnitX()) * Eigen::Scaling(scale));
    };
    return {part(0, 0, 0, {0.015, 0.15, 0.015}), part(0.42, -2.5, 2.5, {0.86, 0.86, 0.86}),
            part(0.4, 55, 0, {0.28, 0.33, 0.28}), part(0.24, -55, 0, {-0.28, 0.35, 0.28})};
}

Values system(const Maps& maps, const std::string& base, int depth, const Vec3& colour) {
    return {{"maps", MapData::make(maps)}, {"base", base}, {"depth", depth}, {"colour", colour}};
}

}  // namespace

PointTools mapTools() {
    return {.menu = message("Fracta&l"),
            .commands = {{.id = "add",
                          .label = message("&Add a Map"),
                          .needsPoints = false,
                          .keepsIndices = true,
                          .run = add},
                         {.id = "duplicate",
                          .label = message("D&uplicate Maps"),
                          .keepsIndices = true,
                          .run = duplicate},
                         {.id = "delete", .label = message("&Delete Maps"), .run = remove}},
            .drag = drag};
}

std::vector<Preset> fractalPresets() {
    return {
        {"sierpinski-tetrahedron", message("Sierpiński Tetrahedron"),
         [] {
             return system(sierpinski(FractalBase::Tetrahedron), "tetrahedron", 4,
                           {0.9, 0.66, 0.3});
         }},
        {"sierpinski-triangle", message("Sierpiński Triangle"),
         [] {
             return system(sierpinski(FractalBase::Triangle), "triangle", 5, {0.88, 0.42, 0.34});
         }},
        {"menger-sponge", message("Menger Sponge"),
         [] { return system(menger(), "cube", 3, {0.56, 0.7, 0.86}); }},
        {"koch-snowflake", message("Koch Snowflake"),
         [] { return system(koch(), "line", 4, {0.25, 0.6, 0.95}).with({{"sides", 3}}); }},
        {"fern", message("Fern"), [] { return system(fern(), "points", 48, {0.36, 0.66, 0.28}); }}};
}

}  // namespace formwright
