#include "geometry/oceans/sea.h"

#include "geometry/core/at_once.h"
#include "geometry/core/blends.h"
#include "geometry/core/parallel.h"

namespace formwright {

namespace {

constexpr std::size_t rowsInBatch = 16;

/// Five standard deviations, in wave heights.
constexpr double highestCrest = 1.25;

/// A sample and its four neighbours, round the edges of the tile.
struct Cross {
    int middle;
    int left;
    int right;
    int before;
    int after;
};

/// Calls visit(column, cross) for a row of the mesh, whose last row and column repeat its first.
template <typename Visit>
void alongRow(int cells, int row, const Visit& visit) {
    const int own = row % cells * cells;
    const int before = (row + cells - 1) % cells * cells;
    const int after = (row + 1) % cells * cells;
    const auto at = [&](int column, int left, int right) {
        return Cross{own + column, own + left, own + right, before + column, after + column};
    };
    visit(0, at(0, cells - 1, 1));
    for (int column = 1; column + 1 < cells; ++column) {
        visit(column, at(column, column - 1, column + 1));
    }
    visit(cells - 1, at(cells - 1, cells - 2, 0));
    visit(cells, at(0, cells - 1, 1));
}

void placeRow(const SeaTile& tile, const Waves& waves, const SeaOptions& options, int row,
              Mesh& mesh) {
    const auto cells = static_cast<float>(tile.cells);
    const auto size = static_cast<float>(tile.size);
    const float span = 2 * size / cells;
    const auto steepness = static_cast<float>(options.waveHeight);
    const float lift = options.displaces ? steepness : 0;
    const float chop = lift * static_cast<float>(options.choppiness);
    const float v = static_cast<float>(row) / cells;
    const float* heights = waves.heights.data();
    const float* xs = waves.shiftsX.data();
    const float* zs = waves.shiftsZ.data();
    const std::size_t first = static_cast<std::size_t>(row) * (tile.cells + 1);
    Vec3f* positions = &mesh.positions[first];
    Vec3f* normals = &mesh.normals[first];
    Vec2f* uvs = &mesh.uvs[first];
    alongRow(tile.cells, row, [&](int column, const Cross& at) {
        const float u = static_cast<float>(column) / cells;
        positions[column] = {(u - 0.5F) * size + chop * xs[at.middle],
                             0.0F + lift * heights[at.middle],
                             (v - 0.5F) * size + chop * zs[at.middle]};
        const auto across = [&](int from, int to) {
            return Vec3f(chop * (xs[to] - xs[from]), steepness * (heights[to] - heights[from]),
                         chop * (zs[to] - zs[from]));
        };
        const Vec3f east = across(at.left, at.right) / span + Vec3f::UnitX();
        const Vec3f south = across(at.before, at.after) / span + Vec3f::UnitZ();
        Vec3f normal = south.cross(east);
        normal.y() = std::max(normal.y(), 0.1F);  // Where a crest folds over.
        normals[column] = normal * (1 / normal.norm());
        uvs[column] = {u, 1 - v};
    });
}

/// Where the water is both high and pressed together, compared with the rest of the tile.
std::vector<std::uint8_t> foamOn(const Waves& waves, int cells, double amount) {
    const auto pressure = [xs = waves.shiftsX.data(), zs = waves.shiftsZ.data()](const Cross& at) {
        return xs[at.left] - xs[at.right] + zs[at.before] - zs[at.after];
    };
    const int stride = std::max(cells / 64, 1);
    double squares = 1e-30;
    double count = 0;
    for (int row = 0; row < cells; row += stride, count += cells + 1) {
        alongRow(cells, row,
                 [&](int /*column*/, const Cross& at) { squares += pressure(at) * pressure(at); });
    }
    const auto perDeviation = static_cast<float>(1 / std::sqrt(squares / count));
    const auto onset = static_cast<float>(std::lerp(2.6, 0.4, amount));
    std::vector<std::uint8_t> foam(static_cast<std::size_t>(cells + 1) * (cells + 1));
    parallelEach(cells + 1, rowsInBatch, [&](std::size_t row) {
        std::uint8_t* own = &foam[row * (cells + 1)];
        const float* heights = waves.heights.data();
        alongRow(cells, static_cast<int>(row), [=](int column, const Cross& at) {
            const float crest = 0.65F * perDeviation * pressure(at) + 1.9F * heights[at.middle];
            own[column] = static_cast<std::uint8_t>(255 * smoothStep(onset, onset + 1.3F, crest));
        });
    });
    return foam;
}

void addFaces(int cells, const std::vector<std::uint8_t>& foam, Mesh& mesh) {
    addGridTriangles(cells, 0, mesh.triangles);
    mesh.faceMaterials.resize(mesh.triangles.size());
    if (!foam.empty()) {
        mesh.materials.push_back({"foam", Vec3f(0.9F, 0.94F, 0.95F)});
        std::ranges::transform(mesh.triangles, mesh.faceMaterials.begin(), [&](const Triangle& t) {
            return foam[t[0]] + foam[t[1]] + foam[t[2]] > 3 * 127 ? 1 : 0;
        });
    }
}

}  // namespace

GridSurface seaSurface(const SeaTile& tile, const Waves& waves, const SeaOptions& options) {
    const double crest = highestCrest * options.waveHeight;
    GridSurface surface{nullptr, tile.cells, true, -crest, crest};
    Mesh mesh;
    mesh.materials = {{"water", options.colour}};
    const auto makeVertices = [&] {
        const std::size_t side = tile.cells + 1;
        mesh.positions.resize(side * side);
        mesh.normals.resize(side * side);
        mesh.uvs.resize(side * side);
        parallelEach(side, rowsInBatch, [&](std::size_t row) {
            placeRow(tile, waves, options, static_cast<int>(row), mesh);
        });
    };
    const auto makeFaces = [&] {
        if (options.foam > 0 && options.waveHeight > 0) {
            surface.foam = foamOn(waves, tile.cells, options.foam);
        }
        addFaces(tile.cells, surface.foam, mesh);
    };
    atOnce(makeFaces, makeVertices);
    for (int row = 0; row <= tile.cells && !options.displaces; ++row) {
        alongRow(tile.cells, row, [&](int /*column*/, const Cross& at) {
            surface.bumps.push_back(static_cast<float>(options.waveHeight) *
                                    waves.heights[at.middle]);
        });
    }
    surface.mesh = std::make_shared<const Mesh>(std::move(mesh));
    return surface;
}

}  // namespace formwright
