#include "geometry/patches/tessellate.h"

#include <algorithm>

#include "geometry/tessellation/mesh_builder.h"

namespace formwright {
namespace {

/// Under a layer, every four of its spans count as a patch.
std::array<int, 2> stepsOf(const ControlNet& net, const PatchRef& patch, int level) {
    constexpr double spansPerPatch = 4;
    constexpr double mostLayerSteps = 512;
    Eigen::Array2d patches(1, 1);
    for (const DetailLayer& layer : net.quilts()[patch.quilt].traits.layers) {
        if (covers(layer, patch)) {
            patches = patches.max((spacingOf(layer) * spansPerPatch).array().inverse().round());
        }
    }
    const Eigen::Array2d steps = (patches * level).min(std::max<double>(level, mostLayerSteps));
    return {static_cast<int>(steps.x()), static_cast<int>(steps.y())};
}

Division divisionOf(const SurfaceSource& source, const PatchRef& patch, int level) {
    const auto [stepsU, stepsV] = stepsOf(source.net, patch, level);
    Division division = Division::even(stepsU, stepsV);
    for (int side = 0; source.traits.layered && side < sideCount; ++side) {
        const Adjacency& adjacency = *source.adjacency;
        for (const BorderUse& use : adjacency.sideUses(adjacency.numberOf(patch), side)) {
            const int steps =
                stepsOf(source.net, adjacency.patch(use.patch), level)[axisOf(use.part)];
            division.sides[side] = std::max(division.sides[side], steps);
        }
    }
    return division;
}

}  // namespace

double uniformTriangleCount(const ControlNet& net, int level) {
    const double cells = static_cast<double>(level) * level;
    double total = cells * static_cast<double>(net.patchCount());
    for (std::uint32_t index = 0; index < net.quilts().size(); ++index) {
        const Quilt& quilt = net.quilts()[index];
        const int layered = quilt.traits.layers.empty() ? 0 : quilt.patchesU * quilt.patchesV;
        for (int place = 0; place < layered; ++place) {
            const auto [stepsU, stepsV] =
                stepsOf(net, {index, place % quilt.patchesU, place / quilt.patchesU}, level);
            total += static_cast<double>(stepsU) * stepsV - cells;
        }
    }
    return 2 * total;
}

Mesh tessellateUniform(const SurfaceSource& source, std::span<const PatchRef> patches, int level,
                       Context& context) {
    const double triangles = 2.0 * level * level * static_cast<double>(patches.size());
    context.requireTriangles(triangles, "level");
    MeshBuilder builder(source, patches, patches.size() * (level + 1) * (level + 1),
                        static_cast<std::size_t>(triangles));
    // The sampler rounds in a way of its own, so it serves all of a net or none of it.
    if (source.method == StepMethod::Direct && !source.traits.rational && !source.hasDetail()) {
        GridSampler sampler(level);
        for (const PatchRef& reference : patches) {
            context.checkStop();
            builder.addSampled(reference, sampler, level, context);
        }
        return builder.finish();
    }
    LonePatches lone(source);
    for (const PatchRef& reference : patches) {
        const PatchSurface surface(lone, reference);
        if (surface.patch().base().hasArea()) {
            builder.add(reference,
                        stitchedGrid(surface, divisionOf(source, reference, level), source.method,
                                     Diagonals::Even, context),
                        surface.patch().attributes());
        }
    }
    return builder.finish();
}

Mesh tessellateUniform(const ControlNet& net, std::span<const PatchRef> patches, int level,
                       Context& context) {
    const NetTraits traits = traitsOf(net);
    const UvCharts charts = chartsOf(net, {}, context);
    const auto adjacency = traits.layered ? std::make_unique<Adjacency>(net) : nullptr;
    return tessellateUniform({net, traits, charts, adjacency.get()}, patches, level, context);
}

}  // namespace formwright
