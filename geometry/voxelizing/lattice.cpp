#include "geometry/voxelizing/lattice.h"

#include <bit>

namespace formwright::voxelizing {
namespace {

constexpr int stepBits = std::countr_zero(unsigned{stepsPerVoxel});

using Steps = Eigen::Vector3<std::int64_t>;

/// A face as seen from the first sample of a lattice.
class FaceScan {
public:
    FaceScan(const GridFace& face, const Cell& origin) {
        for (int corner = 0; corner < 3; ++corner) {
            corners_[corner] = face.corners[corner].cast<std::int64_t>() -
                               std::int64_t{stepsPerVoxel} * origin.cast<std::int64_t>();
        }
        normal_ = (corners_[1] - corners_[0]).cross(corners_[2] - corners_[0]);
        for (int axis = 0; axis < 3; ++axis) {
            const auto [low, high] =
                std::minmax({corners_[0][axis], corners_[1][axis], corners_[2][axis]});
            first_[axis] = std::max<std::int64_t>(0, (low + stepsPerVoxel - 1) >> stepBits);
            last_[axis] = high >> stepBits;
        }
    }

    bool isEnteredAlong(int axis) const { return normal_[axis] < 0; }

    /// Calls `visit` with the start and the offset of each edge along the axis that the face cuts,
    /// between the samples from 0 to `last`.
    template <typename Visit>
    void scan(int axis, const Cell& last, const Visit& visit) const {
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        const int lastU = std::min(last[u], last_[u]);
        const int lastV = std::min(last[v], last_[v]);
        if (normal_[axis] == 0 || first_[u] > lastU || first_[v] > lastV) {
            return;
        }
        const std::array<Weight, 3> weights = weightsAcross(axis);
        Cell cell;
        for (cell[v] = first_[v]; cell[v] <= lastV; ++cell[v]) {
            const auto [from, to] = spanOfRow(weights, cell[v], first_[u], lastU);
            for (cell[u] = from; cell[u] <= to; ++cell[u]) {
                const Steps shares(weights[0].at(cell[u], cell[v]), weights[1].at(cell[u], cell[v]),
                                   weights[2].at(cell[u], cell[v]));
                if (shares[0] < weights[0].least || shares[1] < weights[1].least ||
                    shares[2] < weights[2].least) {
                    continue;
                }
                const auto [start, offset] = cutAlong(axis, shares);
                if (start >= 0 && start < last[axis]) {
                    cell[axis] = start;
                    visit(cell, offset);
                }
            }
        }
    }

private:
    /// The share of a corner in the points of the face's plan, times twice the plan's area.
    struct Weight {
        std::int64_t atOrigin;
        std::int64_t alongU;
        std::int64_t alongV;
        int least;  ///< 0 if the side on which it vanishes belongs to the face, or else 1.

        std::int64_t at(int u, int v) const { return atOrigin + u * alongU + v * alongV; }
    };

    std::array<Weight, 3> weightsAcross(int axis) const {
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        const int sign = normal_[axis] > 0 ? 1 : -1;
        std::array<Weight, 3> weights;
        for (int corner = 0; corner < 3; ++corner) {
            const Steps& from = corners_[(corner + 1) % 3];
            const Steps& to = corners_[(corner + 2) % 3];
            const std::int64_t alongU = sign * (from[v] - to[v]);
            const std::int64_t alongV = sign * (to[u] - from[u]);
            const bool uBreaksTies = u < v ? alongU != 0 : alongV == 0;
            weights[corner] = {-alongU * from[u] - alongV * from[v], alongU * stepsPerVoxel,
                               alongV * stepsPerVoxel, (uBreaksTies ? alongU : alongV) > 0 ? 0 : 1};
        }
        return weights;
    }

    /// Narrows a long row to a little more than the face covers.
    static std::pair<int, int> spanOfRow(const std::array<Weight, 3>& weights, int v, int from,
                                         int to) {
        for (int corner = 0; corner < 3 && to - from > 6; ++corner) {
            const Weight& weight = weights[corner];
            if (weight.alongU != 0) {
                const double zero = -static_cast<double>(weight.at(0, v)) / weight.alongU;
                const auto near = static_cast<int>(std::clamp(zero, -2.0, 2.0 * latticeSide));
                from = weight.alongU > 0 ? std::max(from, near) : from;
                to = weight.alongU < 0 ? std::min(to, near + 1) : to;
            }
        }
        return {from, to};
    }

    std::pair<int, float> cutAlong(int axis, const Steps& shares) const {
        const Steps heights(corners_[0][axis], corners_[1][axis], corners_[2][axis]);
        const double height = shares.cast<double>().dot(heights.cast<double>()) /
                              (static_cast<double>(std::abs(normal_[axis])) * stepsPerVoxel);
        // What lies before the lattice is not used, and may round either way.
        const int nearest = static_cast<int>(height + 2.5) - 2;
        bool isBeyond = height > nearest;
        if (std::abs(height - nearest) < 1e-6) {
            __int128 excess = 0;
            for (int corner = 0; corner < 3; ++corner) {
                excess += static_cast<__int128>(shares[corner]) *
                          (heights[corner] - std::int64_t{nearest} * stepsPerVoxel);
            }
            const std::int64_t lead = normal_[normal_[0] != 0 ? 0 : normal_[1] != 0 ? 1 : 2];
            isBeyond = excess != 0 ? excess > 0 : (lead > 0) != (normal_[axis] > 0);
        }
        const int start = isBeyond ? nearest : nearest - 1;
        return {start, static_cast<float>(height - start)};
    }

    std::array<Steps, 3> corners_;
    Steps normal_;
    Cell first_;  ///< Of the samples in its box.
    Cell last_;
};

}  // namespace

Cell latticeOrigin(const Cell& place) {
    return chunkSide * place - Cell::Constant(latticeMargin);
}

CellBox wholeLattice() {
    return {Cell::Zero(), Cell::Constant(latticeSide - 1)};
}

std::array<CellBox, 2> halvesSharingASide(const CellBox& box) {
    int axis = 0;
    const int length = box.sizes().maxCoeff(&axis);
    std::array halves{box, box};
    halves[0].max()[axis] = halves[1].min()[axis] = box.min()[axis] + length / 2;
    return halves;
}

Lattice::Lattice(const Cell& place, std::span<const GridFace* const> faces)
    : origin_(latticeOrigin(place)) {
    const Cell last = wholeLattice().max();
    for (const GridFace* face : faces) {
        if (face->isRounded()) {
            continue;
        }
        const FaceScan scan(*face, origin_);
        for (std::int8_t axis = 0; axis < 3; ++axis) {
            const bool enters = scan.isEnteredAlong(axis);
            scan.scan(axis, last, [&](const Cell& cell, float offset) {
                const auto sample = static_cast<std::int16_t>(sampleAt(cell));
                hits_.push_back({sample, axis, enters, offset, face});
                steps_[axis][sample] += enters ? 1 : -1;
            });
        }
    }
}

void Lattice::count(const CellBox& box, int first, PerSample<int>& counts) const {
    const int length = box.sizes().x();
    int layerCount = first;
    for (int z = box.min().z(); z <= box.max().z(); ++z) {
        const int layer = sampleAt({box.min().x(), box.min().y(), z});
        int rowCount = layerCount;
        for (int y = 0; y <= box.sizes().y(); ++y) {
            const int row = layer + y * latticeSide;
            int count = rowCount;
            for (int sample = row; sample <= row + length; ++sample) {
                counts[sample] = count;
                count += steps_[0][sample];
            }
            rowCount += steps_[1][row];
        }
        layerCount += steps_[2][layer];
    }
}

int stepsAcrossChunk(const Cell& place, std::span<const GridFace* const> faces) {
    const Cell origin = latticeOrigin(place);
    int steps = 0;
    for (const GridFace* face : faces) {
        if (!face->isRounded()) {
            const FaceScan scan(*face, origin);
            scan.scan(0, {chunkSide, 0, 0},
                      [&](const Cell&, float) { steps += scan.isEnteredAlong(0) ? 1 : -1; });
        }
    }
    return steps;
}

}  // namespace formwright::voxelizing
