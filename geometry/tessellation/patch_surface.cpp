#include "geometry/tessellation/patch_surface.h"

#include <algorithm>

namespace formwright {
namespace {

/// Falls smoothly from 1 at the border to 0 a quarter of the way across.
double fade(double distance) {
    const double t = std::min(4 * distance, 1.0);
    return 1 - t * t * (3 - 2 * t);
}

Vec2 placeOfCorner(int corner) {
    return {corner & 1, corner >> 1};
}

/// The mean of some lifts, lengthened as a mitre is so that a crease keeps up with its faces.
class MeanLift {
public:
    void add(const Lift& lift) {
        offset_ += lift.offset;
        normal_ += lift.normal;
        ++count_;
    }

    Vec3 offset() const {
        constexpr double sharpestMitre = 0.3;
        return offset_ / count_ / std::max((normal_ / count_).squaredNorm(), sharpestMitre);
    }

private:
    Vec3 offset_ = Vec3::Zero();
    Vec3 normal_ = Vec3::Zero();
    double count_ = 0;
};

bool isNearDetail(const SurfaceSource& source, const PatchRef& reference) {
    if (source.displacement.isOn() || !source.traits.layered) {
        return source.displacement.isOn();
    }
    return std::ranges::any_of(
        source.adjacency->around({&reference, 1}), [&](const PatchRef& near) {
            return std::ranges::any_of(
                source.net.quilts()[near.quilt].traits.layers,
                [&](const DetailLayer& layer) { return covers(layer, near); });
        });
}

}  // namespace

Vec3 PatchSurface::Seam::meanAt(double t) const {
    MeanLift mean;
    for (const auto& [patch, use] : uses) {
        mean.add(patch->liftAt(placeOnSide(use.part, use.reversed ? 1 - t : t)));
    }
    return mean.offset();
}

Vec3 PatchSurface::Seam::offsetAt(double t) const {
    if (isPole || t == 0 || t == 1) {
        return ends[t < 1 ? 0 : 1];
    }
    return meanAt(t) + fade(t) * endFixes[0] + fade(1 - t) * endFixes[1];
}

PatchSurface::PatchSurface(LonePatches& patches, const PatchRef& reference)
    : patch_(patches.at(reference)) {
    if (!isNearDetail(patches.source(), reference)) {
        return;
    }
    const Adjacency& adjacency = *patches.source().adjacency;
    const std::uint32_t number = adjacency.numberOf(reference);
    std::array<Vec3, 4> corners;
    for (int corner = 0; corner < 4; ++corner) {
        MeanLift mean;
        for (const BorderUse& use : adjacency.cornerUses(number, corner)) {
            mean.add(patches.at(adjacency.patch(use.patch)).liftAt(placeOfCorner(use.part)));
        }
        corners[corner] = mean.offset();
        cornerFixes_[corner] = corners[corner] - patch_.liftAt(placeOfCorner(corner)).offset;
    }
    for (int side = 0; side < sideCount; ++side) {
        seams_.push_back(makeSeam(patches, number, side, corners));
        constexpr int probes = 16;
        double largest = 0;
        for (int probe = 0; probe <= probes; ++probe) {
            largest = std::max(largest, sideFix(side, static_cast<double>(probe) / probes).norm());
        }
        seams_.back().isSmooth = largest <= 1e-9 * patch_.size().maxCoeff();
    }
}

PatchSurface::Seam PatchSurface::makeSeam(LonePatches& patches, std::uint32_t number, int side,
                                          const std::array<Vec3, 4>& corners) const {
    const Adjacency& adjacency = *patches.source().adjacency;
    Seam seam;
    for (const BorderUse& use : adjacency.sideUses(number, side)) {
        seam.uses.emplace_back(&patches.at(adjacency.patch(use.patch)), use);
        seam.reversed |= use.patch == number && use.part == side && use.reversed;
    }
    for (const int end : {0, 1}) {
        seam.ends[end] = corners[cornerOfSide(side, seam.reversed ? 1 - end : end)];
        seam.endFixes[end] = seam.ends[end] - seam.meanAt(end);
    }
    seam.isPole = SideCurve(patch_.base().patch(), side).isPoint();
    return seam;
}

Vec3 PatchSurface::sideFix(int side, double t) const {
    const Seam& seam = seams_[side];
    return seam.offsetAt(seam.reversed ? 1 - t : t) - patch_.liftAt(placeOnSide(side, t)).offset;
}

Vec3 PatchSurface::borderFix(const Vec2& place) const {
    const std::array shares{fade(place.y()), fade(1 - place.y()), fade(place.x()),
                            fade(1 - place.x())};
    Vec3 fix = Vec3::Zero();
    for (int side = 0; side < sideCount; ++side) {
        if (shares[side] > 0 && !seams_[side].isSmooth) {
            fix += shares[side] * sideFix(side, place[axisOf(side)]);
        }
    }
    for (int corner = 0; corner < 4; ++corner) {
        fix -= shares[corner / 2] * shares[2 + corner % 2] * cornerFixes_[corner];
    }
    return fix;
}

Vec3 PatchSurface::position(const Vec2& place) const {
    if (!hasDetail()) {
        return patch_.base().position(place);
    }
    const Lift lift = patch_.liftAt(place);
    return lift.base + lift.offset + borderFix(place);
}

SurfacePoint PatchSurface::at(const Vec2& place) const {
    if (!hasDetail()) {
        const Footing footing(patch_.base(), place);
        return {footing.point.position, footing.normal};
    }
    const Vec3 here = position(place);
    return {here, detailedNormal(place, here)};
}

/// By differences over a step far below any detail. At a pole it is taken a little inside.
Vec3 PatchSurface::detailedNormal(const Vec2& place, const Vec3& here) const {
    const Vec2 middle(0.5, 0.5);
    for (const double inward : {0.0, 1e-3}) {
        const Vec2 from = place + inward * (middle - place);
        const Vec3 start = inward == 0 ? here : position(from);
        const Vec2 step(std::copysign(1e-6, 0.5 - from.x()), std::copysign(1e-6, 0.5 - from.y()));
        const Vec3 du = (position({from.x() + step.x(), from.y()}) - start) / step.x();
        const Vec3 dv = (position({from.x(), from.y() + step.y()}) - start) / step.y();
        if (const Vec3 cross = du.cross(dv);
            cross.norm() > 1e-5 * (du.squaredNorm() + dv.squaredNorm())) {
            return cross.normalized();
        }
    }
    return patch_.liftAt(place).normal;
}

std::vector<SurfacePoint> PatchSurface::grid(int stepsU, int stepsV, StepMethod method,
                                             const Context& context) const {
    std::vector<SurfacePoint> points = patch_.base().grid(stepsU, stepsV, method, context);
    for (int row = 0; hasDetail() && row <= stepsV; ++row) {
        context.checkStop();
        for (int column = 0; column <= stepsU; ++column) {
            const Vec2 place(static_cast<double>(column) / stepsU,
                             static_cast<double>(row) / stepsV);
            const Lift lift = patch_.liftAt(place);
            const Vec3 offset = lift.offset + borderFix(place);
            SurfacePoint& point = points[row * (stepsU + 1) + column];
            point = {point.position + offset, detailedNormal(place, lift.base + offset)};
        }
    }
    return points;
}

std::vector<Vec3> PatchSurface::side(int side, int steps, StepMethod method) const {
    std::vector<Vec3> points = SideCurve(patch_.base().patch(), side).sample(steps, method);
    for (int step = 0; hasDetail() && step <= steps; ++step) {
        const Seam& seam = seams_[side];
        points[step] +=
            seam.offsetAt(static_cast<double>(seam.reversed ? steps - step : step) / steps);
    }
    return points;
}

}  // namespace formwright
