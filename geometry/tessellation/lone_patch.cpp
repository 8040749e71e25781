#include "geometry/tessellation/lone_patch.h"

#include <algorithm>

namespace formwright {
namespace {

/// Finer detail than this is sampled, but not searched for.
constexpr double mostTurns = 256;

Vec2 sizeOf(const BezierPatch& patch) {
    Vec2 size = Vec2::Zero();
    for (int row = 0; row <= patch.degreeV; ++row) {
        double length = 0;
        for (int column = 0; column < patch.degreeU; ++column) {
            length += (patch.at(column + 1, row) - patch.at(column, row)).norm();
        }
        size.x() = std::max(size.x(), length);
    }
    for (int column = 0; column <= patch.degreeU; ++column) {
        double length = 0;
        for (int row = 0; row < patch.degreeV; ++row) {
            length += (patch.at(column, row + 1) - patch.at(column, row)).norm();
        }
        size.y() = std::max(size.y(), length);
    }
    return size;
}

/// Unequal weights crowd a patch's turns into a part of its parameters.
Vec2 turnsOf(const BezierPatch& patch) {
    Vec2 degrees(patch.degreeU, patch.degreeV);
    if (patch.weights.empty()) {
        return degrees;
    }
    const auto [least, most] = std::ranges::minmax(patch.weights);
    return degrees * std::min(1.5 * std::sqrt(most / least), 16.0);
}

}  // namespace

LonePatch::LonePatch(const SurfaceSource& source, const PatchRef& reference, const PatchData& data)
    : base_(data.shape),
      attributes_(data, reference, *source.charts[reference.quilt],
                  source.useStoredNormals && !source.displacement.isOn() &&
                      source.net.quilts()[reference.quilt].traits.layers.empty()),
      displacement_(source.displacement),
      corner_(reference.u, reference.v),
      size_(sizeOf(data.shape)),
      turns_(turnsOf(data.shape)) {
    for (const DetailLayer& layer : source.net.quilts()[reference.quilt].traits.layers) {
        if (covers(layer, reference)) {
            layers_.push_back(&layer);
        }
    }
    for (int axis = 0; displacement_.isOn() && axis < 2; ++axis) {
        const Vec2 middle(0.5, 0.5);
        const Vec2 half = Vec2::Unit(axis) / 2;
        const Vec2 uvLength = (attributes_.uv(middle + half) - attributes_.uv(middle)).cwiseAbs() +
                              (attributes_.uv(middle - half) - attributes_.uv(middle)).cwiseAbs();
        turns_[axis] += displacement_.turnsAlong(size_[axis], uvLength);
    }
}

Lift LonePatch::liftAt(const Vec2& place) const {
    Footing footing(base_, place);
    const Vec3 base = footing.point.position;
    for (const DetailLayer* layer : layers_) {
        footing.apply(*layer, corner_ + place);
    }
    Vec3 offset = footing.point.position - base;
    if (displacement_.isOn()) {
        const Vec2 uv = displacement_.image ? attributes_.uv(place) : Vec2::Zero();
        offset += displacement_.heightAt(footing.point.position, uv) * footing.normal;
    }
    return {base, offset, footing.normal};
}

Vec2 LonePatch::turnsIn(const Region& region) const {
    Vec2 turns = turns_;
    for (const DetailLayer* layer : layers_) {
        if (region.intersects(Region(layer->from - corner_, layer->to - corner_))) {
            turns = turns.cwiseMax(spacingOf(*layer).cwiseInverse());
        }
    }
    return turns.cwiseMin(mostTurns);
}

const LonePatch& LonePatches::at(const PatchRef& reference) {
    if (const auto found = patches_.find(reference); found != patches_.end()) {
        return found->second;
    }
    extractPatch(source_.net, reference, data_);
    return patches_.try_emplace(reference, source_, reference, data_).first->second;
}

}  // namespace formwright
