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

struct GroupMesh {
    Hash stage;
    Payload mesh;
};

/// The meshes of a net, and what they were made from.
struct SurfaceWorkings {
    std::shared_ptr<const SurfaceLayout> layout;
    Hash style;
    std::vector<Hash> chunks;  ///< Of the points.
    std::vector<GroupMesh> groups;
};

std::vector<Hash> chunkHashesOf(const PointArray& points) {
    std::vector<Hash> hashes((points.size() + PointArray::chunkSize - 1) / PointArray::chunkSize);
    for (std::uint32_t chunk = 0; chunk < hashes.size(); ++chunk) {
        hashes[chunk] = points.hashOfChunks({&chunk, 1});
    }
    return hashes;
}

/// Gives `now` the meshes of `last` that still hold. Returns the other groups.
std::vector<std::size_t> takeOverMeshes(const SurfaceWorkings* last, SurfaceWorkings& now) {
    std::vector<bool> isStale(now.groups.size(), true);
    if (last && last->layout == now.layout && last->style == now.style &&
        last->chunks.size() == now.chunks.size()) {
        isStale.flip();
        for (std::size_t chunk = 0; chunk < now.chunks.size(); ++chunk) {
            if (now.chunks[chunk] != last->chunks[chunk]) {
                for (const std::uint32_t group : now.layout->readersOfChunk[chunk]) {
                    isStale[group] = true;
                }
            }
        }
    }
    std::vector<std::size_t> stale;
    for (std::size_t group = 0; group < now.groups.size(); ++group) {
        if (isStale[group] || now.groups[group].stage != last->groups[group].stage) {
            stale.push_back(group);
        } else {
            now.groups[group].mesh = last->groups[group].mesh;
        }
    }
    return stale;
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

std::vector<Part> SurfaceStages::meshes(const std::shared_ptr<const SurfaceLayout>& layout,
                                        const std::function<Hash(std::size_t)>& stage,
                                        const std::function<Mesh(std::size_t)>& compute) {
    SurfaceWorkings made{layout, style_, chunkHashesOf(source_.net.points()),
                         std::vector<GroupMesh>(layout->groups.size())};
    parallelEach(made.groups.size(), 128,
                 [&](std::size_t group) { made.groups[group].stage = stage(group); });
    // A chart that measures lengths follows every point of its quilt.
    const std::vector<std::size_t> stale = takeOverMeshes(
        uvOptions_.measuresLengths() ? nullptr : evaluation_.lastWorkings<SurfaceWorkings>(), made);
    std::atomic<std::size_t> redone = 0;
    parallelFor(stale.size(), [&](std::size_t number) {
        const std::size_t group = stale[number];
        made.groups[group].mesh = memo<Mesh>(layout->groups[group], made.groups[group].stage, [&] {
            evaluation_.context().report(static_cast<double>(redone++) / stale.size());
            return compute(group);
        });
    });
    std::vector<Part> parts;
    parts.reserve(made.groups.size() + 1);
    for (const GroupMesh& group : made.groups) {
        parts.emplace_back().payload = group.mesh;
    }
    workings_ = std::move(made);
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
