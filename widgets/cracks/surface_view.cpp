#include "widgets/cracks/surface_view.h"

#include "geometry/cracks/generated_patterns.h"

namespace formwright {

SurfaceView::SurfaceView(CrackTarget target, const View& view)
    : PatternView(std::move(target)),
      view_(view),
      skeleton_(this->target().laid(this->target().pattern)) {
    const Surface& surface = *this->target().surface;
    pixels_.reserve(skeleton_.poses.size());
    for (const std::optional<SurfacePose>& pose : skeleton_.poses) {
        const std::optional<QPointF> pixel =
            pose ? view_.project(this->target().toWorld * pose->point) : std::nullopt;
        const std::optional<Vec3> seen = pixel ? pointAt(*pixel) : std::nullopt;
        const bool isHidden = pose && seen && (*seen - pose->point).norm() > 0.01 * surface.size();
        pixels_.push_back(isHidden ? std::nullopt : pixel);
    }
}

std::optional<QPointF> SurfaceView::pixelOf(std::uint32_t node) const {
    return pixels_[node];
}

QPolygonF SurfaceView::pathOf(std::size_t edge) const {
    const auto [from, to] = target().pattern.edges[edge];
    const Projector project(view_, target().toWorld);
    QPolygonF path;
    for (const Vec3& point :
         pixels_[from] && pixels_[to] ? skeleton_.paths[edge] : std::vector<Vec3>()) {
        if (const std::optional<QPointF> pixel = project(point)) {
            path += *pixel;
        }
    }
    return path;
}

Ray SurfaceView::rayAt(const QPointF& pixel) const {
    return inSpaceOf(target().toWorld, view_.rayAt(pixel));
}

std::optional<Vec3> SurfaceView::pointAt(const QPointF& pixel) const {
    const Ray ray = rayAt(pixel);
    const std::optional<double> distance = target().surface->rays->firstHit(ray);
    return distance ? std::optional(ray.at(*distance)) : std::nullopt;
}

void SurfaceView::moveNode(CrackPattern& pattern, std::uint32_t node, const QPointF& pixel) const {
    const Surface& surface = *target().surface;
    const CrackRoute& route = skeleton_.routes[node];
    const std::optional<SurfacePose>& start = skeleton_.poses[route.parent];
    const std::optional<Vec3> point = pointAt(pixel);
    if (!point || !start) {
        return;
    }
    CrackAnchor& anchor = pattern.anchors[route.anchor];
    if (route.parent != node) {
        pattern.nodes[node].place =
            pattern.nodes[route.parent].place + stepToward(surface, *start, *point) / anchor.scale;
        return;
    }
    // The pattern keeps its heading as the surface turns under it.
    const SurfacePose there = nearestPose(surface, *point, 0);
    anchor.at = *point;
    anchor.facing = there.normal;
    anchor.turn = turnToward(
        surface, there,
        Eigen::Quaterniond::FromTwoVectors(start->normal, there.normal) * start->heading);
}

std::optional<std::uint32_t> SurfaceView::addNodeAt(CrackPattern& pattern,
                                                    std::optional<std::uint32_t> parent,
                                                    const QPointF& pixel) const {
    const Surface& surface = *target().surface;
    const std::optional<Vec3> point = pointAt(pixel);
    if (!point) {
        return std::nullopt;
    }
    CrackNode node = target().nodeAfter(pattern, parent);
    if (parent) {
        const CrackSkeleton skeleton = target().laid(pattern);
        if (const std::optional<SurfacePose>& start = skeleton.poses[*parent]) {
            const double scale = pattern.anchors[skeleton.routes[*parent].anchor].scale;
            node.place = pattern.nodes[*parent].place + stepToward(surface, *start, *point) / scale;
            return addNode(pattern, node, parent);
        }
    }
    // A new pattern has an anchor of its own, and stands beside the others in the panel.
    for (const CrackNode& other : pattern.nodes) {
        node.place.x() = std::max(node.place.x(), other.place.x() + patternRadiusFor(surface) / 2);
    }
    const std::uint32_t index = addNode(pattern, node, std::nullopt);
    (index == 0 ? pattern.anchors.front() : pattern.anchors.emplace_back()) = {
        .node = index, .at = *point, .facing = nearestPose(surface, *point, 0).normal};
    return index;
}

double SurfaceView::leverLength(const SurfacePose& pose) const {
    constexpr double usualPixels = 70;
    constexpr int mostTries = 8;
    const Affine& toWorld = target().toWorld;
    double length = usualPixels * view_.metresPerPixel(toWorld * pose.point) /
                    (toWorld.linear() * pose.heading).norm();

    // It must not end on a node, which would take the press.
    for (int tries = 0; tries < mostTries; ++tries) {
        const std::optional<QPointF> end =
            view_.project(toWorld * (pose.point + length * pose.heading));
        length *= end && nodeNear(*end) ? 1.2 : 1;
    }
    return length;
}

std::optional<QPointF> SurfaceView::leverOf(std::uint32_t anchor) const {
    const std::uint32_t node = target().pattern.anchors[anchor].node;
    if (node >= pixels_.size() || !pixels_[node]) {
        return std::nullopt;
    }
    const std::optional<SurfacePose>& pose = skeleton_.poses[node];
    return pose ? view_.project(target().toWorld *
                                (pose->point + leverLength(*pose) * pose->heading))
                : std::nullopt;
}

void SurfaceView::pullLever(CrackPattern& pattern, std::uint32_t anchor,
                            const QPointF& pixel) const {
    const std::optional<SurfacePose>& pose = skeleton_.poses[pattern.anchors[anchor].node];
    const Ray ray = rayAt(pixel);
    const double distance =
        pose ? (pose->point - ray.origin).dot(pose->normal) / ray.direction.dot(pose->normal) : NAN;
    if (pose && std::isfinite(distance)) {
        const Vec2 pull = pose->inPattern(ray.at(distance) - pose->point) / leverLength(*pose);
        CrackAnchor& pulled = pattern.anchors[anchor];
        pulled.turn = std::remainder(pulled.turn + degrees(std::atan2(pull.y(), pull.x())), 360);
        pulled.scale *= std::max(pull.norm(), 0.05);
    }
}

}  // namespace formwright
