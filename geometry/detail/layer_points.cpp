#include "geometry/detail/layer_points.h"

#include <algorithm>
#include <map>

#include "geometry/detail/layers.h"

namespace formwright {
namespace {

/// Finds the surface beneath the points of one quilt's layers.
class Ground {
public:
    Ground(const ControlNet& net, std::uint32_t quilt) : net_(net), quilt_(quilt) {}

    /// Beneath a point of the last of `layers`.
    Footing under(std::span<const DetailLayer> layers, int point) {
        const Quilt& quilt = net_.quilts()[quilt_];
        const Vec2 place = placeOfPoint(layers.back(), point);
        const PatchRef patch{quilt_, std::min(static_cast<int>(place.x()), quilt.patchesU - 1),
                             std::min(static_cast<int>(place.y()), quilt.patchesV - 1)};
        if (!patches_.contains(patch)) {
            BezierPatch shape;
            extractPatch(net_, patch, shape);
            patches_.emplace(patch, std::move(shape));
        }
        Footing footing(patches_.at(patch), place - Vec2(patch.u, patch.v));
        for (const DetailLayer& layer : layers.first(layers.size() - 1)) {
            footing.apply(layer, place);
        }
        return footing;
    }

private:
    const ControlNet& net_;
    std::uint32_t quilt_;
    std::map<PatchRef, PatchEvaluator> patches_;
};

}  // namespace

std::vector<LayerRef> layersOf(const ControlNet& net) {
    std::vector<LayerRef> found;
    auto next = static_cast<std::uint32_t>(net.points().size());
    for (std::uint32_t quilt = 0; quilt < net.quilts().size(); ++quilt) {
        const std::vector<DetailLayer>& layers = net.quilts()[quilt].traits.layers;
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            const std::uint32_t first = next;
            next += layers[layer].offsets.size();
            found.push_back({quilt, layer, first, next});
        }
    }
    return found;
}

std::vector<Vec3> layerPoints(const ControlNet& net) {
    std::vector<Vec3> points;
    for (const LayerRef& reference : layersOf(net)) {
        const auto layers =
            std::span(net.quilts()[reference.quilt].traits.layers).first(reference.layer + 1);
        Ground ground(net, reference.quilt);
        for (int point = 0; point < std::ssize(layers.back().offsets); ++point) {
            const Footing footing = ground.under(layers, point);
            points.emplace_back(footing.point.position +
                                footing.frame() * layers.back().offsets[point]);
        }
    }
    return points;
}

std::vector<Edge> edgesWithLayers(const ControlNet& net) {
    std::vector<Edge> edges = *net.edges();
    for (const LayerRef& layer : layersOf(net)) {
        const std::uint32_t columns = net.quilts()[layer.quilt].traits.layers[layer.layer].columns;
        for (std::uint32_t point = layer.firstPoint; point < layer.endPoint; ++point) {
            if ((point + 1 - layer.firstPoint) % columns != 0) {
                edges.push_back({point, point + 1});
            }
            if (point + columns < layer.endPoint) {
                edges.push_back({point, point + columns});
            }
        }
    }
    return edges;
}

ControlNet withLayerPointsMoved(const ControlNet& net, std::span<const PointMove> moves) {
    if (moves.empty()) {
        return net;
    }
    std::vector<Quilt> quilts = net.quilts();
    auto move = moves.begin();
    for (const LayerRef& reference : layersOf(net)) {
        const auto layers =
            std::span(quilts[reference.quilt].traits.layers).first(reference.layer + 1);
        Ground ground(net, reference.quilt);
        for (; move != moves.end() && move->index < reference.endPoint; ++move) {
            const int point = static_cast<int>(move->index - reference.firstPoint);
            const Footing footing = ground.under(layers, point);
            layers.back().offsets[point] =
                footing.frame().transpose() * (move->position - footing.point.position);
        }
    }
    return {net.points(), std::move(quilts), net.materials()};
}

}  // namespace formwright
