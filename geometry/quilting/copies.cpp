#include "geometry/quilting/copies.h"

#include <algorithm>

#include "geometry/core/error.h"
#include "geometry/patches/quilt_axis.h"
#include "geometry/quilting/orientation.h"
#include "geometry/quilting/patch_sides.h"

namespace formwright {
namespace {

/// Marks the open sides that lie in a mirror. Sewing::finish() lowers those that are creases.
template <typename InPlane>
void markSidesInPlane(Quilt& quilt, const std::vector<Rim>& rims, const InPlane& inPlane) {
    for (const Rim& rim : rims) {
        const Axis axis(quilt, rim.direction);
        if (axis.degree() > 1 && std::ranges::all_of(axis.line(rim.lineIn(quilt)), inPlane)) {
            axis.setSeam(rim.atEnd ? axis.patches() : 0, Continuity::C1);
        }
    }
}

}  // namespace

NetEdit duplicateQuilts(const ControlNet& net, Picked picked) {
    Sewing sewing(net);
    std::vector<int> copies;
    for (const int number : pickedQuilts(net, picked)) {
        copies.push_back(static_cast<int>(sewing.quilts.size()));
        sewing.quilts.push_back(net.quilts()[number]);
    }
    sewing.detach(std::span(sewing.quilts).subspan(net.quilts().size()));
    return sewing.finish(pointsOfQuilts(sewing.quilts, copies));
}

NetEdit deleteQuilts(const ControlNet& net, Picked picked) {
    const std::vector<int> doomed = pickedQuilts(net, picked);
    Sewing sewing(net);
    sewing.quilts.clear();
    for (int number = 0; number < std::ssize(net.quilts()); ++number) {
        if (!std::ranges::binary_search(doomed, number)) {
            sewing.quilts.push_back(net.quilts()[number]);
        }
    }
    return sewing.finish();
}

NetEdit mirrorQuilts(const ControlNet& net, Picked picked, const Plane& plane) {
    const std::vector<int> numbers = pickedQuilts(net, picked);
    const Indices points = pointsOfQuilts(net.quilts(), numbers);
    const double tolerance = 1e-6 * boundsOfQuilts(net, picked).diagonal().norm();
    const auto inPlane = [&](std::uint32_t point) {
        return plane.absDistance(net.points()[point]) <= tolerance;
    };
    if (std::ranges::all_of(points, inPlane)) {
        throw InvalidInput(message("the surface lies in the mirror: choose another plane"));
    }
    Sewing sewing(net);
    sewing.requireRoom(static_cast<double>(points.size()));
    Indices images(net.points().size());
    for (const std::uint32_t point : points) {
        const Vec3& position = net.points()[point];
        images[point] =
            inPlane(point)
                ? point
                : sewing.add(position - 2 * plane.signedDistance(position) * plane.normal());
    }
    const PatchSides sides(net.quilts());
    for (const int number : numbers) {
        if (std::ranges::all_of(net.quilts()[number].points, inPlane)) {
            continue;
        }
        markSidesInPlane(sewing.quilts[number], sides.rims(number), inPlane);
        Quilt image = reflected(sewing.quilts[number], plane.normal());
        for (std::uint32_t& point : image.points) {
            point = images[point];
        }
        sewing.quilts.push_back(std::move(image));
    }
    return sewing.finish();
}

Plane planeOfSide(const ControlNet& net, Picked picked) {
    const std::vector<Rim> rims =
        picked.empty() ? std::vector<Rim>() : pickedRims(net, PatchSides(net.quilts()), picked);
    if (rims.empty()) {
        throw InvalidInput(
            message("select two or more points along an open side, or mirror about an axis"));
    }
    std::vector<Vec3> side;
    Vec3 centre = Vec3::Zero();
    Vec3 inward = Vec3::Zero();
    for (const Rim& rim : rims) {
        const Quilt& quilt = net.quilts()[rim.quilt];
        const Axis axis(quilt, rim.direction);
        const int line = rim.lineIn(quilt);
        for (int along = 0; along < axis.lineLength(); ++along) {
            centre += side.emplace_back(net.points()[axis.at(line, along)]);
            inward += net.points()[axis.at(rim.innerLineIn(quilt), along)] - side.back();
        }
    }
    centre /= static_cast<double>(side.size());
    Eigen::Matrix3d spread = Eigen::Matrix3d::Zero();
    for (const Vec3& point : side) {
        spread += (point - centre) * (point - centre).transpose();
    }
    const Eigen::JacobiSVD<Eigen::Matrix3d> axes(spread, Eigen::ComputeFullU);
    const Vec3 extents = (spread * axes.matrixU()).colwise().norm().cwiseSqrt();
    if (extents[2] > 1e-6 * extents[0]) {
        throw InvalidInput(message(
            "that side does not lie in one plane: flatten it first, or mirror about an axis"));
    }
    if (extents[1] > 1e-6 * extents[0]) {
        return {Vec3(axes.matrixU().col(2)), centre};
    }
    const Vec3 along = axes.matrixU().col(0);
    const Vec3 normal = inward - inward.dot(along) * along;
    return {normal.isZero(0) ? along.unitOrthogonal() : normal.normalized(), centre};
}

Box boundsOfQuilts(const ControlNet& net, Picked picked) {
    Box bounds;
    for (const std::uint32_t point : pointsOfQuilts(net.quilts(), pickedQuilts(net, picked))) {
        bounds.extend(net.points()[point]);
    }
    return bounds;
}

}  // namespace formwright
