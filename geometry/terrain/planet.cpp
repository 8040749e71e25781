#include "geometry/terrain/planet.h"

#include "geometry/core/blends.h"
#include "geometry/core/parallel.h"
#include "geometry/terrain/cube_sphere.h"

namespace formwright {

namespace {

constexpr std::size_t batch = 4096;
constexpr int mostSeaCells = 160;

/// In kelvins: under it, ice lasts through the summer.
constexpr float freezing = 263;

/// The height that this share of the sphere lies under.
float levelOver(const CubeSphere& sphere, const std::vector<float>& heights, double share) {
    constexpr int bins = 1 << 14;
    const auto [low, high] = std::ranges::minmax(heights);
    const float width = (high - low + 1e-6F) / (bins - 1);
    std::vector<double> areas(bins);
    double whole = 0;
    for (std::size_t vertex = 0; vertex < heights.size(); ++vertex) {
        const double area = sphere.weight(vertex);
        areas[static_cast<int>((heights[vertex] - low) / width)] += area;
        whole += area;
    }
    int bin = 0;
    for (double flooded = 0; bin < bins && flooded < share * whole; ++bin) {
        flooded += areas[bin];
    }
    return low + static_cast<float>(bin) * width;
}

/// Puts sea level at 0, and the farthest from it on each side at 1 or less.
void flood(const CubeSphere& sphere, double share, std::vector<float>& heights) {
    const float level = levelOver(sphere, heights, share);
    const auto [low, high] = std::ranges::minmax(heights);
    const float least = 0.4F * (high - low) + 1e-6F;
    const float above = std::max(high - level, least);
    const float below = std::max(level - low, least);
    for (float& height : heights) {
        height = (height - level) / (height > level ? above : below);
    }
}

std::vector<float> erodeSphere(const CubeSphere& sphere, const PlanetOptions& planet,
                               const ReliefOptions& options, std::vector<float>& heights,
                               const Context& context) {
    const auto inCells = static_cast<float>(std::max(planet.relief, 1e-4) / sphere.cellAngle());
    for (float& height : heights) {
        height *= inCells;
    }
    std::vector<float> drained =
        erode(heights, sphere.erodedCells(options.seed), options.erosion, context);
    for (std::size_t vertex = 0; vertex < heights.size(); ++vertex) {
        heights[vertex] = heights[sphere.leader(vertex)];
        drained[vertex] = drained[sphere.leader(vertex)];
    }
    flood(sphere, planet.water, heights);
    return drained;
}

/// At sea level, in kelvins.
float temperatureAt(const Vec3f& up, const Relief& relief, const PlanetDress& dress) {
    const float polar = up.y() * up.y();  // From 0 at the equator to 1 at a pole.
    return static_cast<float>(dress.temperature) + 13 - 20 * polar - 27 * polar * polar * polar +
           6 * relief.patches;
}

}  // namespace

std::size_t bytesOf(const PlanetHeights& land) {
    return (land.heights.size() + land.drained.size()) * sizeof(float) +
           land.relief.size() * sizeof(Relief);
}

PlanetHeights planetHeights(const PlanetOptions& planet, const ReliefOptions& options,
                            const Context& context) {
    context.requireTriangles(12.0 * planet.cells * planet.cells, "resolution");
    const CubeSphere sphere(planet.cells);
    const auto placeOf = [&](std::size_t vertex) -> Vec3 {
        return planet.continents * sphere.direction(vertex);
    };
    PlanetHeights land{{}, sampleRelief(sphere.vertexCount(), placeOf, options, context), {}};
    land.heights.resize(land.relief.size());
    std::ranges::transform(land.relief, land.heights.begin(), &Relief::rolling);
    flood(sphere, planet.water, land.heights);

    // Ranges rise inland only, so that they leave the coasts where they are.
    const auto ridges = static_cast<float>(options.ridges);
    parallelEach(land.heights.size(), batch, [&](std::size_t vertex) {
        float& height = land.heights[vertex];
        const float crest = land.relief[vertex].ridged;
        const float range =
            0.35F * height + smoothStep(0, 0.35F, height) * crest * crest * crest * crest;
        height = height > 0 ? std::lerp(height, std::min(range, 1.0F), ridges) : height;
    });
    if (options.erosion > 0) {
        land.drained = erodeSphere(sphere, planet, options, land.heights, context);
    }
    return land;
}

Mesh planetGround(const PlanetOptions& planet, const PlanetHeights& land,
                  const PlanetDress& dress) {
    Mesh mesh = CubeSphere(planet.cells).meshAt([&](std::size_t vertex) {
        return dress.radius * (1 + planet.relief * land.heights[vertex]);
    });
    const auto mean = static_cast<float>(dress.temperature);
    const float drought = 0.25F * std::clamp((mean - 288) / 8, -1.0F, 12.0F) +
                          2 * smoothStep(0.3F, 0, static_cast<float>(planet.water));

    // With little water, only the very coldest places gather any ice.
    const float iceLine = std::lerp(std::min(freezing, mean - 24), freezing,
                                    smoothStep(0, 0.2F, static_cast<float>(planet.water)));
    GroundColours colours = dress.colours;
    colours.snowLine += std::max(mean - 288, 0.0F) / 40;
    mesh.colours.resize(mesh.positions.size());
    parallelEach(mesh.positions.size(), batch, [&](std::size_t vertex) {
        const Vec3f up = mesh.positions[vertex].normalized();
        const Relief& relief = land.relief[vertex];
        const float height = land.heights[vertex];
        const float warmth = temperatureAt(up, relief, dress) - 14 * std::max(height, 0.0F);

        // Deserts lie in two belts beside the tropics, and spread with heat and for want of seas.
        const float belt = smoothStep(0.3F, 0, std::abs(std::abs(up.y()) - 0.4F));
        const float dryness = smoothStep(0.45F, 1, 0.7F * belt + drought + 0.6F * relief.patches);
        const float frost = smoothStep(iceLine + 2, iceLine - 2, warmth);
        mesh.colours[vertex] =
            colourOf({height, mesh.normals[vertex].dot(up), relief.patches,
                      land.drained.empty() ? 1 : land.drained[vertex], dryness, frost},
                     colours);
    });
    return mesh;
}

Mesh planetSea(const PlanetOptions& planet, const PlanetHeights& land, const PlanetDress& dress) {
    const CubeSphere ground(planet.cells);
    const CubeSphere sphere(std::min(planet.cells, mostSeaCells));
    Mesh mesh = sphere.meshAt([&dress](std::size_t /*vertex*/) { return dress.radius; });
    mesh.colours.resize(mesh.positions.size());
    parallelEach(mesh.positions.size(), batch, [&](std::size_t vertex) {
        const std::size_t under = ground.nearest(sphere, vertex);
        const float warmth = temperatureAt(mesh.normals[vertex], land.relief[under], dress);
        mesh.colours[vertex] =
            mixed(waterColour(dress.sea, -4 * land.heights[under]), 0.94F * dress.colours.snow,
                  smoothStep(freezing - 1, freezing - 3, warmth));
    });
    return mesh;
}

}  // namespace formwright
