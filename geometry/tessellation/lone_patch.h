#pragma once

#include <map>

#include "geometry/detail/layers.h"
#include "geometry/tessellation/patch_attributes.h"
#include "geometry/tessellation/surface_source.h"

namespace formwright {

/// What layers and displacement do to one point of a patch.
struct Lift {
    Vec3 base;  ///< The point without them.
    Vec3 offset;
    Vec3 normal;  ///< The direction of the displacement.
};

/// A patch with its attributes and its detail, before it is made to meet its neighbours.
class LonePatch {
public:
    LonePatch(const SurfaceSource& source, const PatchRef& reference, const PatchData& data);

    const PatchEvaluator& base() const { return base_; }
    const PatchAttributes& attributes() const { return attributes_; }
    bool hasDetail() const { return !layers_.empty() || displacement_.isOn(); }

    Lift liftAt(const Vec2& place) const;

    /// The length of its longest row of control points, and of its longest column.
    const Vec2& size() const { return size_; }

    /// About how many times the surface can turn in a unit of u and of v, within a region. It
    /// says how densely to look for errors.
    Vec2 turnsIn(const Region& region) const;

private:
    PatchEvaluator base_;
    PatchAttributes attributes_;
    const Displacement& displacement_;
    Vec2 corner_;
    std::vector<const DetailLayer*> layers_;
    Vec2 size_;
    Vec2 turns_;
};

/// Makes each patch when it is first asked for. For one thread; the source must outlive it.
class LonePatches {
public:
    explicit LonePatches(const SurfaceSource& source) : source_(source) {}

    const SurfaceSource& source() const { return source_; }
    const LonePatch& at(const PatchRef& reference);

private:
    const SurfaceSource& source_;
    PatchData data_;
    std::map<PatchRef, LonePatch> patches_;
};

}  // namespace formwright
