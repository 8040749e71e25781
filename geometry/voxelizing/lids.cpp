#include "geometry/voxelizing/lids.h"

#include <algorithm>
#include <utility>

namespace formwright::voxelizing {
namespace {

/// A little over a half, so that samples on a flat lid all fall on one side of it.
constexpr float lidLevel = 0.5001F;

std::vector<std::array<Cell, 3>> sharpTriangles(std::span<const GridFace> faces) {
    std::vector<std::array<Cell, 3>> triangles;
    for (const GridFace& face : faces) {
        if (!face.isRounded()) {
            triangles.push_back(face.corners);
        }
    }
    return triangles;
}

MaterialId commonestOnRims(std::span<const GridFace> faces) {
    std::array<std::size_t, 256> counts{};
    for (const GridFace& face : faces) {
        counts[face.material] += face.rimSides != 0 ? 1 : 0;
    }
    return static_cast<MaterialId>(std::ranges::max_element(counts) - counts.begin());
}

/// Samples on a face go to the side where the lattice has them.
Vec3 nudged(const Cell& cell) {
    return cell.cast<double>() + Vec3(1e-4, 3e-6, 1e-7);
}

int wholeWinding(float winding) {
    return static_cast<int>(winding + std::copysign(1 - lidLevel, winding));
}

}  // namespace

OpenWinding::OpenWinding(std::span<const GridFace> faces, std::vector<std::array<Cell, 3>> spans)
    : surface_(sharpTriangles(faces)),
      spans_(std::move(spans), 3),
      lidMaterial_(commonestOnRims(faces)) {}

// Two surfaces with the same rims differ by a whole number. The spans' tree has far smaller errors
// than the surface's, which would show as ripples in the lids.
double OpenWinding::at(const Vec3& point) const {
    const double ofSpans = spans_.at(point);
    return ofSpans + std::round(surface_.at(point) - ofSpans);
}

WindingSamples::WindingSamples(const Lattice& lattice, std::span<const GridFace* const> faces,
                               const OpenWinding& winding)
    : lattice_(lattice), winding_(winding) {
    const Vec3 origin = lattice.origin().cast<double>();
    for (const GridFace* face : faces) {
        for (int side = 0; side < 3; ++side) {
            if ((face->rimSides >> side & 1) != 0) {
                markRim(inVoxels(face->corners[side]) - origin,
                        inVoxels(face->corners[(side + 1) % 3]) - origin);
            }
        }
    }
    fill(wholeLattice());
}

void WindingSamples::markRim(const Vec3& from, const Vec3& to) {
    constexpr double slack = 0.49;
    const Box reach(Vec3::Constant(-slack), Vec3::Constant(latticeSide - 1 + slack));
    if (!reach.intersects(Box(from).extend(to))) {
        return;
    }
    const Vec3 middle = (from + to) / 2;
    if ((to - from).cwiseAbs().maxCoeff() > slack) {
        markRim(from, middle);
        markRim(middle, to);
    } else if (reach.contains(middle)) {
        isRim_[sampleAt((middle.array() + 0.5).cast<int>())] = true;
    }
}

bool WindingSamples::holdsRim(const CellBox& box) const {
    bool found = false;
    forEachCell(box, [&](const Cell& cell) { found |= isRim_[sampleAt(cell)]; });
    return found;
}

float WindingSamples::exactAt(const Cell& cell) {
    const int sample = sampleAt(cell);
    if (!isExact_[sample]) {
        values_[sample] = winding_.at(nudged(lattice_.origin() + cell));
        isExact_[sample] = true;
    }
    return values_[sample];
}

void WindingSamples::fill(const CellBox& box) {
    if (box.sizes().maxCoeff() == 1) {
        forEachCell(box, [this](const Cell& cell) { exactAt(cell); });
    } else if (holdsRim(box) || !interpolate(box)) {
        for (const CellBox& half : halvesSharingASide(box)) {
            fill(half);
        }
    }
}

bool WindingSamples::interpolate(const CellBox& box) {
    lattice_.count(box, 0, counts_);
    std::array<float, 8> smooth;
    for (int corner = 0; corner < 8; ++corner) {
        const Cell cell = box.corner(static_cast<CellBox::CornerType>(corner));
        smooth[corner] = exactAt(cell) - static_cast<float>(counts_[sampleAt(cell)]);
    }
    const auto [low, high] = std::ranges::minmax(smooth);
    const float spread = high - low;
    const float doubt = spread + 0.01F;
    const bool isClearOfLids = std::round(low - doubt) == std::round(high + doubt);
    // The spread tells how near the rim is, and with that how much a lid can bend in the box.
    const bool isNearlyLinear = spread * static_cast<float>(box.sizes().maxCoeff()) < 0.1F;
    if (!isClearOfLids && !isNearlyLinear) {
        return false;
    }
    const Vec3f scale = box.sizes().cast<float>().cwiseInverse();
    const auto mix = [](float a, float b, float share) { return a + share * (b - a); };
    forEachCell(box, [&](const Cell& cell) {
        if (const int sample = sampleAt(cell); !isExact_[sample]) {
            const Vec3f share = (cell - box.min()).cast<float>().cwiseProduct(scale);
            const auto inLayer = [&](int first) {
                return mix(mix(smooth[first], smooth[first + 1], share.x()),
                           mix(smooth[first + 2], smooth[first + 3], share.x()), share.y());
            };
            values_[sample] =
                mix(inLayer(0), inLayer(4), share.z()) + static_cast<float>(counts_[sample]);
        }
    });
    return true;
}

void WindingSamples::round(PerSample<int>& counts) const {
    std::ranges::transform(values_, counts.begin(), wholeWinding);
}

Passage WindingSamples::lidPassage(int sample, int axis) const {
    constexpr int mostSteps = 4;
    constexpr double precision = 1e-3;
    const int next = sample + latticeStrides[axis];
    const bool startsSolid = wholeWinding(values_[sample]) != 0;
    const double level = std::copysign(lidLevel, values_[startsSolid ? sample : next]);
    const double rise = values_[next] - values_[sample];
    const Vec3 start = nudged(lattice_.origin() + cellOfSample(sample));
    // From the linear estimate, Newton's method takes a step or two.
    double offset = std::clamp((level - values_[sample]) / rise, 0.0, 1.0);
    Vec3 gradient;
    for (int step = 0; step < mostSteps; ++step) {
        const Vec3 point = start + offset * Vec3::Unit(axis);
        gradient = winding_.spans().gradientAt(point);
        if (gradient[axis] * rise <= 0) {
            gradient[axis] = rise;
            break;
        }
        const double excess = std::remainder(winding_.spans().at(point) - level, 1.0);
        const double better = std::clamp(offset - excess / gradient[axis], 0.0, 1.0);
        const double moved =
            std::abs(std::exchange(offset, better) - better) * gradient.normalized()[axis];
        if (moved * moved < precision) {
            break;
        }
    }
    return {static_cast<float>(offset), (-level * gradient).normalized().cast<float>(),
            winding_.lidMaterial()};
}

}  // namespace formwright::voxelizing
