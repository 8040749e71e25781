#include "geometry/voxelizing/rounded_samples.h"

#include <algorithm>
#include <limits>

#include "geometry/core/nearest_point.h"

namespace formwright::voxelizing {

RoundedSamples::RoundedSamples(const Cell& origin, std::span<const GridFace* const> faces) {
    shapes_.reserve(faces.size());
    for (const GridFace* face : faces) {
        if (face->isRounded()) {
            Shape& shape =
                shapes_.emplace_back(Shape{face->points(), face->radius, face->material});
            for (Vec3& corner : shape.corners) {
                corner -= origin.cast<double>();
            }
            candidates_.push_back({&shape, Vec3::Zero(), 0});
        }
    }
    fill(wholeLattice(), 0);
}

RoundedSamples::Sighting RoundedSamples::sight(const Shape& shape, const Vec3& point) {
    const Vec3 away = point - nearestOnTriangle(shape.corners, point);
    const double length = away.norm();
    return {&shape, away * (length > 0 ? 1 / length : 0), length - shape.radius};
}

void RoundedSamples::fill(const CellBox& box, std::size_t first) {
    const std::size_t end = candidates_.size();
    const Vec3 centre = box.cast<double>().center();
    const double reach = box.sizes().cast<double>().norm() / 2;
    for (std::size_t index = first; index < end; ++index) {
        const Sighting sighting = sight(*candidates_[index].shape, centre);
        if (sighting.distance <= reach + 1) {
            candidates_.push_back(sighting);
        }
    }
    if (candidates_.size() == end) {
        return;
    }
    const Sighting best =
        std::ranges::min(std::span(candidates_).subspan(end), {}, &Sighting::distance);
    // A shape's distance is convex, so it lies above its tangent. That of the best shape lies under
    // the distance to its nearest point.
    const double bend =
        std::min(2 * reach, reach * reach / (2 * (best.distance + best.shape->radius) + 1e-9));
    const auto isNeverNearest = [&](const Sighting& other) {
        return other.distance - best.distance >
               reach * (other.outward - best.outward).norm() + bend;
    };
    candidates_.erase(std::remove_if(candidates_.begin() + end, candidates_.end(), isNeverNearest),
                      candidates_.end());
    int axis = 0;
    const int length = box.sizes().maxCoeff(&axis);
    if (best.distance < -reach - 1) {
        forEachCell(box, [this](const Cell& cell) { isInside_[sampleAt(cell)] = true; });
    } else if (length < 3) {
        const std::span<const Sighting> near = std::span(candidates_).subspan(end);
        forEachCell(box, [&](const Cell& cell) { fillSample(cell, near); });
    } else {
        std::array<CellBox, 2> halves = halvesSharingASide(box);
        ++halves[1].min()[axis];
        fill(halves[0], end);
        fill(halves[1], end);
    }
    candidates_.resize(end);
}

void RoundedSamples::fillSample(const Cell& cell, std::span<const Sighting> candidates) {
    const int sample = sampleAt(cell);
    // The nudge settles ties as the lattice does, so that a wall on the grid has its full
    // thickness.
    const Vec3 point = cell.cast<double>() + Vec3(1e-6, 1e-7, 1e-8);
    double least = std::numeric_limits<double>::infinity();
    for (const Sighting& candidate : candidates) {
        const Shape& shape = *candidate.shape;
        const double distance =
            (point - nearestOnTriangle(shape.corners, point)).norm() - shape.radius;
        if (distance < least) {
            least = distance;
            nearest_[sample] = &shape;
        }
    }
    isInside_[sample] = least < 0;
}

std::optional<Passage> RoundedSamples::passage(int sample, int axis, bool startsOutside) const {
    constexpr int mostSteps = 12;
    constexpr double precision = 1e-4;
    const Shape* const atStart = nearest_[sample];
    const Shape* const atEnd = nearest_[sample + latticeStrides[axis]];
    const double direction = startsOutside ? 1 : -1;
    const Vec3 outside =
        cellOfSample(sample).cast<double>() + (startsOutside ? 0 : 1) * Vec3::Unit(axis);
    std::optional<Passage> first;
    double least = 1 + precision;
    for (const Shape* shape : {atStart, atEnd == atStart ? nullptr : atEnd}) {
        // On a convex function, Newton's method never passes the first root.
        double travelled = 0;
        for (int step = 1; shape && travelled < least; ++step) {
            const Sighting seen = sight(*shape, outside + direction * travelled * Vec3::Unit(axis));
            const double approach = -direction * seen.outward[axis];
            if (seen.distance < precision || step == mostSteps) {
                least = travelled;
                first = Passage{static_cast<float>(startsOutside ? travelled : 1 - travelled),
                                seen.outward.cast<float>(), shape->material};
            } else if (approach > 0) {
                travelled += seen.distance / approach;
            } else {
                break;
            }
        }
    }
    return first;
}

}  // namespace formwright::voxelizing
