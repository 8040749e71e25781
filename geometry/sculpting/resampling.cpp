#include <Eigen/SVD>

#include "geometry/core/error.h"
#include "geometry/sculpting/chunk_edges.h"
#include "geometry/sculpting/combine.h"
#include "geometry/sculpting/grid_symmetry.h"
#include "geometry/sculpting/implicit_solid.h"
#include "geometry/sculpting/places.h"
#include "geometry/sculpting/surface_samples.h"

namespace formwright {
namespace {

std::optional<GridSymmetry> gridSymmetryOf(const Affine& map) {
    constexpr double turnTolerance = 1e-7;
    constexpr double shiftTolerance = 1e-4;
    const Eigen::Matrix3d turn = map.linear().array().round();
    const Vec3 shift = map.translation().array().round();
    if ((turn - map.linear()).cwiseAbs().maxCoeff() > turnTolerance ||
        (shift - map.translation()).cwiseAbs().maxCoeff() > shiftTolerance ||
        !(turn * turn.transpose()).isIdentity() || shift.cwiseAbs().maxCoeff() > 4 * maxCell) {
        return std::nullopt;
    }
    GridSymmetry symmetry{.offset = shift.cast<int>()};
    for (int axis = 0; axis < 3; ++axis) {
        turn.row(axis).cwiseAbs().maxCoeff(&symmetry.axes[axis]);
        symmetry.signs[axis] = static_cast<int>(turn(axis, symmetry.axes[axis]));
    }
    return symmetry;
}

Box mappedCells(const CellBox& cells, const Affine& map) {
    return Box(cells.min().cast<double>(), (cells.max() + Cell::Ones()).cast<double>())
        .transformed(map);
}

CellBox cellsCovering(const Box& box) {
    return {cellAt(box.min()), cellAt(box.max())};
}

/// A depth, and the direction out of the solid.
struct SurfaceEstimate {
    float depth;
    Vec3f normal;
};

/// The surface between crossings, from their tangent planes. Where they are alike they blend, and
/// at a sharp edge they cut or fill one another. Nothing where they are too tangled for that.
std::optional<SurfaceEstimate> fromTangentPlanes(const std::vector<const SurfaceSample*>& samples,
                                                 const Vec3f& point, float radius) {
    constexpr float leastAlike = 0.8F;
    struct Side {
        Vec3f firstNormal;
        Vec3f normal = Vec3f::Zero();
        Vec3f position = Vec3f::Zero();
        float depth = 0;
        float weight = 0;
    };
    std::array<Side, 3> sides;
    auto end = sides.begin();
    for (const SurfaceSample* sample : samples) {
        auto side = std::find_if(sides.begin(), end, [sample](const Side& other) {
            return other.firstNormal.dot(sample->normal) > leastAlike;
        });
        if (side == sides.end()) {
            return std::nullopt;
        }
        if (side == end) {
            end++->firstNormal = sample->normal;
        }
        const Vec3f way = sample->position - point;
        const float nearness = 1.001F - way.squaredNorm() / (radius * radius);
        const float weight = nearness * nearness * nearness * nearness;
        side->normal += weight * sample->normal;
        side->position += weight * sample->position;
        side->depth += weight * way.dot(sample->normal);
        side->weight += weight;
    }
    SurfaceEstimate best{sides[0].depth / sides[0].weight, sides[0].normal};
    for (auto side = sides.begin() + 1; side < end; ++side) {
        const Vec3f apart = side->position / side->weight - sides[0].position / sides[0].weight;
        const bool convex = apart.dot(side->normal.normalized() - sides[0].normal.normalized()) > 0;
        if (const float depth = side->depth / side->weight; (depth < best.depth) == convex) {
            best = {depth, side->normal};
        }
    }
    return best;
}

/// A volume as seen from another grid, near one chunk of that. It answers for one thread.
class MappedSolid final : public ImplicitSolid {
public:
    static constexpr int searchLimit = 5;

    MappedSolid(const Volume& volume, const Affine& back, double leastScale, const CellBox& source)
        : back_(back), leastScale_(leastScale), samples_(volume, source), cursor_(volume) {}

    double depthAt(const Vec3& point) const override {
        const float depth = estimateAt(point).depth;
        return std::abs(depth) < searchLimit - 1
                   ? leastScale_ * depth
                   : std::copysign(std::max<double>(leastScale_ * (searchLimit - 1), densityReach),
                                   depth);
    }

    Vec3 normalAt(const Vec3& point) const override {
        return back_.linear().transpose() * estimateAt(point).normal.cast<double>();
    }

    MaterialId materialAt(const Cell& cell) const override {
        const Vec3 source = back_ * centreOf(cell);
        if (const MaterialId own = cursor_.materialAt(voxelOf(source)); own != air) {
            return own;
        }
        const SurfaceSample* sample = samples_.nearest(samples_.local(source), searchLimit);
        return sample ? cursor_.materialAt(sample->voxel) : air;
    }

private:
    /// A point on the side of a voxel goes to the same one whichever way it was rounded.
    static Cell voxelOf(const Vec3& point) {
        constexpr double nudge = 1e-7;
        return (point.array() + nudge).floor().cast<int>();
    }

    bool isFaceOfBlock(const SurfaceSample& sample) const {
        const float along = sample.position[sample.axis];
        return along == std::floor(along) && (std::abs(sample.normal[sample.axis]) == 1 ||
                                              cursor_.densityAt(sample.voxel) == fullDensity);
    }

    SurfaceEstimate estimateAt(const Vec3& point) const {
        constexpr float planeRadius = 1.8F;
        constexpr float trustedDistance = 1.1F;
        constexpr float leastDepth = 1e-5F;
        const Vec3 source = back_ * point;
        const Vec3f local = samples_.local(source);
        const float side = cursor_.materialAt(voxelOf(source)) != air ? 1 : -1;
        const SurfaceSample* nearest = samples_.nearest(local, searchLimit);
        if (!nearest) {
            return {side * searchLimit, Vec3f::Zero()};
        }
        SurfaceSample sample = *nearest;
        if ((sample.position - local).norm() < trustedDistance) {
            samples_.findWithin(local, planeRadius, near_);
            if (std::ranges::all_of(near_, [this](auto* other) { return isFaceOfBlock(*other); })) {
                const float centre = samples_.local(centreOf(sample.voxel))[sample.axis];
                sample.normal =
                    2 * (sample.position[sample.axis] - centre) * Vec3f::Unit(sample.axis);
            } else {
                std::iter_swap(near_.begin(), std::ranges::find(near_, nearest));
                return fromTangentPlanes(near_, local, planeRadius)
                    .value_or(SurfaceEstimate{(sample.position - local).dot(sample.normal),
                                              sample.normal});
            }
        }
        return {side * std::max(leastDepth, sample.wayTo(local).norm()), sample.normal};
    }

    Affine back_;
    double leastScale_;
    SurfaceSamples samples_;
    mutable VoxelCursor cursor_;
    mutable std::vector<const SurfaceSample*> near_;
};

std::vector<Cell> placesUnderMap(const Volume& volume, const Affine& map) {
    std::vector<Cell> places;
    std::size_t sortedCount = 0;
    for (const auto& [source, chunk] : volume.chunks()) {
        if (chunk->solidCount() == 0) {
            continue;
        }
        const CellBox cells = grown(chunk->bounds().translated(chunkSide * source), 1);
        const CellBox mapped = grown(cellsCovering(mappedCells(cells, map)), 2);
        const std::vector<Cell> more = placesIn(mapped);
        places.insert(places.end(), more.begin(), more.end());
        if (constexpr std::size_t slack = 1 << 20; places.size() > 2 * sortedCount + slack) {
            sortCells(places);
            sortedCount = places.size();
            requireChunks(0, static_cast<double>(sortedCount));
        }
    }
    sortCells(places);
    return places;
}

}  // namespace

Volume resampled(const Volume& volume, const Affine& map, const Context& context) {
    constexpr double flatness = 1e-6;
    const Vec3 scales =
        map.matrix().allFinite() ? Vec3(map.linear().jacobiSvd().singularValues()) : Vec3::Zero();
    if (!(scales[2] > flatness * scales[0])) {
        throw InvalidInput(message("the transform flattens the voxels"));
    }
    if (const auto symmetry = gridSymmetryOf(map)) {
        return reoriented(volume, *symmetry);
    }
    requireChunks(static_cast<double>(surfacePlaces(volume).size()) * scales[0] * scales[1],
                  static_cast<double>(volume.solidCount()) / chunkVoxels * scales.prod());
    const Affine back = map.inverse();
    const Box around = mappedCells(grown(volume.bounds(), chunkSide), Affine::Identity());
    return withChunksMade({}, placesUnderMap(volume, map), [&](const Cell& place) {
        context.checkStop();
        const Box seen =
            mappedCells(grown(cellsOf(place, chunkBits), 1), back).intersection(around);
        if (seen.isEmpty()) {
            return ChunkPtr();
        }
        const CellBox source =
            grown({seen.min().array().floor().cast<int>(), seen.max().array().floor().cast<int>()},
                  MappedSolid::searchLimit);
        if (const auto material = fillingOf(volume, source)) {
            return Chunk::filled(*material);
        }
        return sampledChunk(MappedSolid(volume, back, scales[2], source), place);
    });
}

}  // namespace formwright
