#include "geometry/terrain/terrain_tile.h"

#include <optional>

#include "geometry/core/blends.h"
#include "geometry/core/parallel.h"
#include "geometry/terrain/erosion.h"

namespace formwright {

namespace {

/// Normals and hollows are measured over this many cells.
constexpr int shadingReach = 3;

/// No land lies further beyond the tile's height than this share of it, above or below.
constexpr float overshoot = 0.25F;

/// Numbers the points of a tile and its margin, and counts their cells through the whole world.
struct Window {
    const TileOptions& tile;
    int margin;

    int side() const { return tile.cells + 1 + 2 * margin; }
    std::size_t count() const { return static_cast<std::size_t>(side()) * side(); }
    double cellSize() const { return tile.size / tile.cells; }

    std::uint32_t indexOf(int column, int row) const {
        return (row + margin) * side() + column + margin;
    }

    /// Whole numbers, so that two tiles get the very same for a point that they share.
    Vec2 cellOf(std::size_t index) const {
        const auto [row, column] = std::div(static_cast<int>(index), side());
        return tile.tile.cast<double>() * tile.cells + Vec2(column - margin, row - margin);
    }

    Vec2 placeOf(std::size_t index) const {
        return (cellOf(index).array() - tile.cells / 2.0) * cellSize();
    }
};

std::vector<ErodedCell> cellsOf(const Window& window, std::uint32_t seed) {
    std::vector<ErodedCell> cells(window.count());
    const std::uint32_t side = window.side();
    parallelEach(cells.size(), 4096, [&](std::uint32_t at) {
        const auto isInside = [side](std::uint32_t place) { return place > 0 && place + 1 < side; };
        if (isInside(at % side) && isInside(at / side)) {
            cells[at].neighbours = {at - 1,        at + 1,        at - side,     at + side,
                                    at - side - 1, at - side + 1, at + side - 1, at + side + 1};
        } else {
            cells[at].neighbours.fill(at);
        }
        const auto cell = window.cellOf(at).cast<std::int64_t>().eval();
        cells[at].key = static_cast<std::uint32_t>(cell.x()) * 0x8DA6B343 +
                        static_cast<std::uint32_t>(cell.y()) * 0xD8163841 + seed;
    });
    return cells;
}

/// From about 0 to 1.
float shareOfHeight(const Relief& relief, float ridges, float inland) {
    const float hills = 0.5F + 1.1F * (relief.rolling - 0.5F);
    const float crests = relief.ridged * (0.15F + 1.35F * relief.rolling);
    const float share = std::lerp(hills, 1.1F * crests * std::sqrt(std::max(crests, 0.0F)), ridges);

    // The rare extremes are rounded off.
    const float inner = std::clamp(share, 0.0F, 1.0F);
    return inland * (inner + (share - inner) / (1 + std::abs(share - inner) / overshoot));
}

}  // namespace

std::size_t bytesOf(const TileHeights& land) {
    return (land.heights.size() + land.drained.size()) * sizeof(float) +
           land.relief.size() * sizeof(Relief);
}

TileHeights tileHeights(const TileOptions& tile, const ReliefOptions& options,
                        const Context& context) {
    const Window window{tile, shadingReach + (options.erosion > 0 ? erosionReach + 1 : 0)};
    const auto placeOf = [&](std::size_t index) {
        const Vec2 place = window.placeOf(index) / tile.featureSize;
        return Vec3(place.x(), 0, place.y());
    };
    TileHeights land{window.margin,
                     std::vector<float>(window.count()),
                     sampleRelief(window.count(), placeOf, options, context),
                     {}};
    parallelEach(window.count(), 4096, [&](std::size_t index) {
        const Relief& relief = land.relief[index];
        float inland = 1;
        if (tile.islandRadius > 0) {
            const auto out = static_cast<float>(window.placeOf(index).norm() / tile.islandRadius);
            inland = smoothStep(1.1F, 0.15F, out + 0.8F * (0.5F - relief.rolling));
        }
        const float share = shareOfHeight(relief, static_cast<float>(options.ridges), inland);
        land.heights[index] =
            static_cast<float>((share - tile.seaLevel) * tile.height / window.cellSize());
    });
    if (options.erosion > 0) {
        land.drained = erode(land.heights, cellsOf(window, options.seed), options.erosion, context);
    }
    return land;
}

GridSurface tileSurface(const TileOptions& tile, const TileHeights& land,
                        const GroundColours& colours, bool isCentred) {
    const Window window{tile, land.margin};
    GridSurface grid{nullptr, tile.cells, false, -(tile.seaLevel + overshoot) * tile.height,
                     (1 + overshoot - tile.seaLevel) * tile.height};
    const std::size_t side = tile.cells + 1;
    const Vec2 origin = (isCentred ? tile.size : 0) * tile.tile.cast<double>();
    const double highest = std::max(tile.height * (1 - tile.seaLevel), 1e-9);
    Mesh mesh;
    mesh.positions.resize(side * side);
    mesh.normals.resize(side * side);
    mesh.uvs.resize(side * side);
    mesh.colours.resize(side * side);
    mesh.occlusion.resize(side * side);
    parallelEach(side * side, 4096, [&](std::size_t vertex) {
        const std::div_t at = std::div(static_cast<int>(vertex), tile.cells + 1);
        const std::uint32_t index = window.indexOf(at.rem, at.quot);
        const auto rise = [&](int east, int south) {
            return land.heights[window.indexOf(at.rem + east, at.quot + south)] -
                   land.heights[index];
        };
        const Vec2 place = window.placeOf(index) - origin;
        const double height = land.heights[index] * window.cellSize();
        const Vec3f normal =
            Vec3f(rise(-1, 0) - rise(1, 0), 2, rise(0, -1) - rise(0, 1)).normalized();
        const float hollow = rise(-shadingReach, 0) + rise(shadingReach, 0) +
                             rise(0, -shadingReach) + rise(0, shadingReach);
        mesh.positions[vertex] = Vec3(place.x(), height, place.y()).cast<float>();
        mesh.normals[vertex] = normal;
        mesh.uvs[vertex] = (Vec2(at.rem, tile.cells - at.quot) / tile.cells).cast<float>();
        mesh.occlusion[vertex] = static_cast<std::uint8_t>(170 * smoothStep(-0.5F, 4, hollow));

        // Without a sea there is no beach, however low the land is.
        const auto share = static_cast<float>(height / highest);
        mesh.colours[vertex] =
            colourOf({tile.seaLevel > 0 ? share : std::max(share, 0.03F), normal.y(),
                      land.relief[index].patches, land.drained.empty() ? 1 : land.drained[index]},
                     colours);
    });
    addGridTriangles(tile.cells, 0, mesh.triangles);
    grid.mesh = std::make_shared<const Mesh>(std::move(mesh));
    return grid;
}

Mesh waterOver(const GridSurface& ground, const Vec3f& colour) {
    const Mesh& bed = *ground.mesh;
    const auto shallows = static_cast<float>(0.07 * (ground.high - ground.low));
    Mesh water;
    std::vector<std::optional<std::uint32_t>> own(bed.positions.size());
    const auto vertexOver = [&](std::uint32_t vertex) {
        if (!own[vertex]) {
            const Vec3f& under = bed.positions[vertex];
            own[vertex] = water.positions.size();
            water.positions.emplace_back(under.x(), 0, under.z());
            water.uvs.push_back(bed.uvs[vertex]);
            water.colours.push_back(waterColour(colour, -under.y() / shallows));
        }
        return *own[vertex];
    };
    for (const auto& [a, b, c] : bed.triangles) {
        if (std::min({bed.positions[a].y(), bed.positions[b].y(), bed.positions[c].y()}) < 0) {
            water.triangles.push_back({vertexOver(a), vertexOver(b), vertexOver(c)});
        }
    }
    water.normals.assign(water.positions.size(), Vec3f::UnitY());
    return water;
}

}  // namespace formwright
