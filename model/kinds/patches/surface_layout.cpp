#include "model/kinds/patches/surface_layout.h"

#include "geometry/detail/layers.h"

namespace formwright {
namespace {

/// A quilt's hash in parts, so that a layer counts only for the patches that it covers.
struct QuiltHashes {
    Hash bare;
    std::vector<Hash> layers;
};

QuiltHashes hashesOf(const Quilt& quilt) {
    if (quilt.traits.layers.empty()) {
        return {hashOfQuilt(quilt), {}};
    }
    Quilt bare = quilt;
    bare.traits.layers.clear();
    QuiltHashes hashes{hashOfQuilt(bare), {}};
    for (const DetailLayer& layer : quilt.traits.layers) {
        hashes.layers.push_back(
            hashOf(std::vector{layer.from, layer.to}, layer.columns, layer.offsets));
    }
    return hashes;
}

Hash identityOf(const ControlNet& net, const SurfaceLayout::Group& group,
                const std::vector<QuiltHashes>& hashes) {
    const std::string& shader = net.quilts()[group.patches.front().quilt].traits.shader;
    Hasher hasher;
    hasher.add(hashOfMaterials(std::array{materialNamed(net.materials(), shader)}));
    hasher.add(group.patches).add(group.reach.patches);
    for (const PatchRef& patch : group.reach.patches) {
        const QuiltHashes& own = hashes[patch.quilt];
        hasher.add(own.bare).add(own.layers.empty());
        for (std::size_t layer = 0; layer < own.layers.size(); ++layer) {
            if (covers(net.quilts()[patch.quilt].traits.layers[layer], patch)) {
                hasher.add(own.layers[layer]);
            }
        }
    }
    return hasher.finish();
}

}  // namespace

SurfaceLayout layOut(const ControlNet& net, int level, const Adjacency* adjacency) {
    std::vector<QuiltHashes> hashes;
    std::ranges::transform(net.quilts(), std::back_inserter(hashes), hashesOf);
    SurfaceLayout layout;
    for (PatchGroup& own : groupPatches(net, level)) {
        SurfaceLayout::Group& group = layout.groups.emplace_back();
        group.patches = own.patches;
        group.reach = adjacency ? groupOf(net, adjacency->around(own.patches)) : std::move(own);
        group.identity = identityOf(net, group, hashes);
    }
    const std::size_t chunks = net.points().size() / PointArray::chunkSize + 1;
    layout.readersOfChunk = Grouped<std::uint32_t>::of(chunks, [&layout](const auto& take) {
        for (std::uint32_t group = 0; group < layout.groups.size(); ++group) {
            for (const std::uint32_t chunk : layout.groups[group].reach.chunks) {
                take(chunk, group);
            }
        }
    });
    return layout;
}

std::size_t bytesOf(const SurfaceLayout& layout) {
    std::size_t bytes = 0;
    for (const SurfaceLayout::Group& group : layout.groups) {
        const PatchGroup& reach = group.reach;
        bytes += sizeof group + std::span(group.patches).size_bytes() +
                 std::span(reach.patches).size_bytes() + std::span(reach.points).size_bytes() +
                 2 * std::span(reach.chunks).size_bytes();
    }
    return bytes;
}

}  // namespace formwright
