#include "geometry/sculpting/surface_offset.h"

#include "geometry/detail/noise.h"
#include "geometry/sculpting/implicit_solid.h"
#include "geometry/sculpting/surface_samples.h"
#include "geometry/sculpting/voxel_access.h"

namespace formwright {
namespace {

/// Distances are found this far. The part beyond where densities end lets sampling skip voxels.
int offsetSearchLimit(const Filter& filter) {
    return static_cast<int>(std::ceil(filter.distance + densityReach)) + 3;
}

/// A volume near one chunk as a Euclidean distance, with a filter's offset added. It answers for
/// points on the edges between voxels, and for one thread.
class OffsetSolid final : public ImplicitSolid {
public:
    OffsetSolid(const Volume& volume, const Filter& filter, const Cell& place)
        : filter_(filter),
          limit_(static_cast<float>(offsetSearchLimit(filter))),
          samples_(volume, grown(cellsOf(place, chunkBits), offsetSearchLimit(filter) + 2)),
          cursor_(volume) {}

    bool hasSurface() const { return !samples_.empty(); }

    double depthAt(const Vec3& point) const override {
        const double depth = sourceAt(point).depth;
        if (filter_.type != FilterType::Noise) {
            return depth + (filter_.type == FilterType::Dilate ? 1 : -1) * filter_.distance;
        }
        if (std::abs(depth) >= filter_.distance + densityReach) {
            return depth - std::copysign(filter_.distance, depth);
        }
        // Where it is full or empty, it must not promise more room than there is.
        const double moved = depth + bumpAt(point);
        const double excess = std::max(0.0, std::abs(moved) - densityReach);
        return moved - std::copysign(excess * (1 - 1 / noiseSteepness()), moved);
    }

    Vec3 normalAt(const Vec3& point) const override {
        Vec3 normal = sourceAt(point).outward.cast<double>().normalized();
        if (filter_.type == FilterType::Noise) {
            // Over half a voxel, so that bumps too small for the grid do not become creases.
            constexpr double step = 0.25;
            for (int axis = 0; axis < 3; ++axis) {
                const Vec3 along = step * Vec3::Unit(axis);
                normal[axis] -= (bumpAt(point + along) - bumpAt(point - along)) / (2 * step);
            }
        }
        return normal;
    }

    MaterialId materialAt(const Cell& cell) const override {
        if (const MaterialId own = cursor_.materialAt(cell); own != air) {
            return own;
        }
        const SurfaceSample* sample = samples_.nearest(samples_.local(centreOf(cell)), limit_);
        return sample ? cursor_.materialAt(sample->voxel) : air;
    }

private:
    struct Source {
        double depth;
        Vec3f outward;
    };

    Source sourceAt(const Vec3& point) const {
        if (point != lastPoint_) {
            lastPoint_ = point;
            lastSource_ = searchSource(point);
        }
        return lastSource_;
    }

    Source searchSource(const Vec3& point) const {
        const Vec3 onGrid = point.array() - 0.5;
        const bool lowSolid = cursor_.materialAt(onGrid.array().floor().cast<int>()) != air;
        const bool highSolid = cursor_.materialAt(onGrid.array().ceil().cast<int>()) != air;
        const Vec3f local = samples_.local(point);
        const bool staysAsItIs = filter_.type != FilterType::Noise &&
                                 filter_.distance >= densityReach && lowSolid == highSolid &&
                                 lowSolid == (filter_.type == FilterType::Dilate);
        if (staysAsItIs) {
            return {0, Vec3f::Zero()};
        }
        const SurfaceSample* sample = samples_.nearest(local, limit_);
        if (!sample) {
            return {lowSolid ? limit_ - 1 : 1 - limit_, Vec3f::Zero()};
        }
        const Vec3f way = sample->wayTo(local);
        const bool inside = lowSolid == highSolid ? lowSolid : way.dot(sample->normal) < 0;
        const float distance = way.norm();

        // Close by, the sample's own normal is truer than the way from it.
        const float trust = std::clamp(distance - 0.5F, 0.0F, 1.0F);
        const Vec3f away = (inside ? -trust : trust) * way.normalized();
        return {inside ? distance : -distance, away + (1 - trust) * sample->normal};
    }

    double bumpAt(const Vec3& point) const {
        return filter_.distance * noiseAt(point / filter_.noiseSize, filter_.octaves, filter_.seed);
    }

    /// Every octave adds the same slope, and they share a weight of at least 1.
    double noiseSteepness() const {
        constexpr double slopeOfOctave = 2.5;
        return 1 + slopeOfOctave * filter_.octaves * filter_.distance / filter_.noiseSize;
    }

    const Filter& filter_;
    float limit_;
    SurfaceSamples samples_;
    mutable VoxelCursor cursor_;
    mutable Vec3 lastPoint_ = Vec3::Constant(std::numeric_limits<double>::infinity());
    mutable Source lastSource_{0, Vec3f::Zero()};
};

}  // namespace

ChunkPtr offsetChunk(const Volume& volume, const Filter& filter, const Cell& place) {
    const OffsetSolid solid(volume, filter, place);
    const ChunkPtr& chunk = volume.chunkAt(place);
    if (!solid.hasSurface() && (!chunk || chunk->densities().empty())) {
        return chunk;
    }
    return sampledChunk(solid, place);
}

int offsetReach(const Filter& filter) {
    // The samples lie two beyond the limit, and their normals read one more.
    return offsetSearchLimit(filter) + 3;
}

}  // namespace formwright
