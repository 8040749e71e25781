#include "model/kinds/patches/surface_stages.h"

#include "geometry/core/parallel.h"
#include "model/eval/linked_files.h"
#include "model/kinds/patches/height_image.h"
#include "model/kinds/patches/surface_parameters.h"

namespace formwright {
namespace {

using Charts = Listed<UvCharts::value_type>;

/// What a quilt's chart depends on, besides the options.
struct ChartInputs {
    Hash quilt;
    std::vector<std::uint32_t> chunks;
};

/// A chart that measures lengths follows the points of its own quilt, and is kept on its own.
std::shared_ptr<const Charts> cachedCharts(const ControlNet& net, const UvOptions& options,
                                           Evaluation& evaluation) {
    const Hash optionsKey = hashOf("uv chart", options.hash());
    if (!options.measuresLengths()) {
        return evaluation.memo<Charts>(hashOf(optionsKey, net.topologyHash()), [&] {
            return Charts{chartsOf(net, options, evaluation.context())};
        });
    }
    const auto inputs =
        evaluation.memo<Listed<ChartInputs>>(hashOf("chart inputs", net.topologyHash()), [&] {
            Listed<ChartInputs> list;
            for (const Quilt& quilt : net.quilts()) {
                list.elements.push_back({hashOfQuilt(quilt), PointArray::chunksOf(quilt.points)});
            }
            return list;
        });
    Charts charts{UvCharts(net.quilts().size())};
    parallelFor(charts.elements.size(), [&](std::size_t index) {
        const auto& [quilt, chunks] = inputs->elements[index];
        charts.elements[index] = evaluation.memo<UvChart>(
            hashOf(optionsKey, quilt, net.points().hashOfChunks(chunks)),
            [&] { return UvChart(net, index, options, evaluation.context()); });
    });
    return std::make_shared<const Charts>(std::move(charts));
}

/// The displacement, and a hash that stands for it.
std::pair<Displacement, Hash> displacementOf(Evaluation& evaluation) {
    const Values& values = evaluation.values();
    const auto& kind = values.get<std::string>("displacement");
    const auto& path = values.get<std::string>("displacement_image");
    if (kind == "none") {
        return {};
    }
    if (kind == "image" && path.empty()) {
        evaluation.context().warn(message("no height image is chosen, so nothing is displaced"));
        return {};
    }
    Displacement displacement{
        .amount = values.get<double>("displacement_amount"),
        .scale = values.get<double>("displacement_scale"),
        .octaves = values.get<int>("displacement_octaves"),
        .seed = static_cast<std::uint64_t>(values.get<int>("displacement_seed"))};
    Hash field = hashOf("noise", displacement.octaves, displacement.seed);
    if (kind == "image") {
        field = hashOf("height image", stampOfFile(path));
        displacement.image =
            evaluation.memo<HeightMap>(field, [&] { return readHeightImage(path); });
    }
    return {displacement, hashOf(field, displacement.amount, displacement.scale)};
}

}  // namespace

SurfaceStages::SurfaceStages(const ControlNet& net, Evaluation& evaluation)
    : evaluation_(evaluation),
      uvOptions_(uvOptionsOf(evaluation.values())),
      charts_(cachedCharts(net, uvOptions_, evaluation)),
      source_{.net = net,
              .traits = traitsOf(net),
              .charts = charts_->elements,
              .method = stepMethodOf(evaluation.values()),
              .useStoredNormals = evaluation.values().get<std::string>("normals") == "stored"} {
    Hash displacement;
    std::tie(source_.displacement, displacement) = displacementOf(evaluation);
    source_.adjacency = source_.hasDetail() ? &adjacency() : nullptr;
    style_ = hashOf(source_.traits.rational, source_.traits.layered, source_.method,
                    source_.useStoredNormals, uvOptions_.hash(), displacement);
}

const Adjacency& SurfaceStages::adjacency() {
    if (!adjacency_) {
        adjacency_ = evaluation_.memo<Adjacency>(hashOf("adjacency", source_.net.topologyHash()),
                                                 [&] { return Adjacency(source_.net); });
    }
    return *adjacency_;
}

std::shared_ptr<const SurfaceLayout> SurfaceStages::layout(int level) {
    const Hash key = hashOf("patch layout", source_.net.topologyHash(), level, source_.hasDetail());
    return evaluation_.memo<SurfaceLayout>(
        key, [&] { return layOut(source_.net, level, source_.adjacency); });
}

std::vector<Part> SurfaceStages::meshes(const SurfaceLayout& layout,
                                        const std::function<Hash(std::size_t)>& stage,
                                        const std::function<Mesh(std::size_t)>& compute) const {
    std::vector<Part> parts(layout.groups.size());
    std::atomic<std::size_t> redone = 0;
    parallelFor(parts.size(), [&](std::size_t index) {
        parts[index].payload = memo<Mesh>(layout.groups[index], stage(index), [&] {
            evaluation_.context().report(static_cast<double>(redone++) / parts.size());
            return compute(index);
        });
    });
    return parts;
}

double SurfaceStages::draftShare(double triangles) const {
    const double most = source_.displacement.isOn() ? 5e5 : 8e6;
    return triangles <= most || evaluation_.quality() == Quality::Full ? 1 : most / triangles;
}

Hash SurfaceStages::keyOf(const SurfaceLayout::Group& group, const Hash& stage) const {
    Hasher hasher;
    hasher.add(stage).add(style_).add(group.identity);
    if (uvOptions_.measuresLengths()) {
        for (const PatchRef& patch : group.reach.patches) {
            hasher.add(source_.charts[patch.quilt]->hash());
        }
    }
    return hasher.finish();
}

}  // namespace formwright
