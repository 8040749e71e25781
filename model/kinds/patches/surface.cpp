#include "model/kinds/patches/surface.h"

#include <cmath>
#include "geometry/core/parallel.h"
#include "geometry/patches/tessellate.h"

namespace formwright {
namespace {

/// A draft with more triangles than this takes a lower level.
constexpr double draftTriangles = 8e6;

struct Layout {
    std::vector<PatchGroup> groups;
};

std::size_t bytesOf(const Layout& layout) {
    std::size_t bytes = 0;
    for (const PatchGroup& group : layout.groups) {
        bytes += sizeof group + std::span(group.patches).size_bytes() +
                 std::span(group.points).size_bytes() + std::span(group.chunks).size_bytes();
    }
    return bytes;
}

int levelFor(const ControlNet& net, Evaluation& evaluation) {
    const int level = evaluation.values().get<int>("level");
    const double triangles = uniformTriangleCount(net, level);
    evaluation.context().requireTriangles(triangles, "level");
    if (triangles <= draftTriangles || evaluation.quality() == Quality::Full) {
        return level;
    }
    return std::max(1, static_cast<int>(level * std::sqrt(draftTriangles / triangles)));
}

/// Two keys lead to a group's mesh. The first is quick to make but changes when any point in a
/// nearby chunk moves. Only then is the second made, from the group's own points.
std::vector<Part> tessellateGroups(const ControlNet& net, int level, Evaluation& evaluation) {
    const Hash layoutKey = hashOf("patch layout", net.topologyHash(), level);
    const auto layout =
        evaluation.memo<Layout>(layoutKey, [&] { return Layout{groupPatches(net, level)}; });
    const std::vector<PatchGroup>& groups = layout->groups;
    std::vector<Part> parts(groups.size());
    std::atomic<std::size_t> redone = 0;
    parallelFor(groups.size(), [&](std::size_t index) {
        const PatchGroup& group = groups[index];
        const auto tessellate = [&] {
            evaluation.context().report(static_cast<double>(redone++) / groups.size());
            return tessellateUniform(net, group.patches, level, evaluation.context());
        };
        const Hash nearbyKey = hashOf(layoutKey, index, net.points().hashOfChunks(group.chunks));
        parts[index].payload = evaluation.memo<Mesh>(nearbyKey, [&] {
            return evaluation.memo<Mesh>(hashOf(layoutKey, index, hashOfPoints(net, group)),
                                         tessellate);
        });
    });
    return parts;
}

}  // namespace

std::vector<Parameter> surfaceParameters() {
 return {{.key = "tessellation",
              .label = message("Tessellation"),
              .help = message("How patches become triangles. Uniform cuts each into an even grid."),
              .type = ParameterType::Choice,
              .defaultValue = std::string("uniform"),
              .choices = {{"uniform", message("Uniform")}}},
             {.key = "level",
              .label = message("Level"),
              .help = message("The number of segments along each side of a patch."),
              .type = ParameterType::Int,
              .defaultValue = 16,
              .range = {1, 512},
              .slider = Range{1, 64}}};
}

Output surfaceOutput(const std::shared_ptr<const ControlNet>& net, Evaluation& evaluation) {
    Output output;
    output.parts = tessellateGroups(*net, levelFor(*net, evaluation), evaluation);
    output.parts.push_back({"", net});
    output.statistics = {
        {"subpatches", message("Patches"), static_cast<std::int64_t>(net->patchCount())},
        {"points", message("Control points"), static_cast<std::int64_t>(net->points().size())}};
    if (net->patchCount() == 0) {
        output.warnings.push_back(message("it has no patches"));
    }
    return output;
}

}  // namespace formwright
