#include "widgets/interaction/picking.h"

#include <QPolygonF>
#include <algorithm>

namespace formwright {
namespace {

constexpr double pointReach = 10;
constexpr double lineReach = 5;

std::span<const Edge> linesOf(const DisplayPart& part) {
    const QByteArray& bytes = part.lineIndices();
    return {reinterpret_cast<const Edge*>(bytes.data()), bytes.size() / sizeof(Edge)};
}

/// In the object's space.
std::optional<Vec3> pickLine(const DisplayPart& part, const Projector& project,
                             const QPointF& pixel) {
    std::optional<Vec3> nearest;
    double reach = lineReach;
    for (const auto& [first, second] : linesOf(part)) {
        const Vec3 from = part.positions()[first].cast<double>();
        const Vec3 to = part.positions()[second].cast<double>();
        const auto a = project(from);
        const auto b = project(to);
        if (!a || !b) {
            continue;
        }
        const double along = nearestOnSegment(pixel, *a, *b);
        if (const double away = distanceBetween(pixel, *a + along * (*b - *a)); away < reach) {
            reach = away;
            nearest = from + along * (to - from);
        }
    }
    return nearest;
}

/// A flattened object has no inverse transform, so it is picked as a very thin one.
Affine invertible(Affine transform) {
    if (isSingular(transform)) {
        const Eigen::JacobiSVD<Eigen::Matrix3d> parts(transform.linear(),
                                                      Eigen::ComputeFullU | Eigen::ComputeFullV);
        if (parts.info() == Eigen::Success) {
            const Vec3 stretch = parts.singularValues().cwiseMax(1e-4 * parts.singularValues()[0]);
            transform.linear() =
                parts.matrixU() * stretch.asDiagonal() * parts.matrixV().transpose();
        }
    }
    return transform;
}

std::optional<Vec3> pickObject(const DisplayObject& object, const View& view,
                               const QPointF& pixel) {
    const Ray ray = view.rayAt(pixel);
    const Affine toLocal = invertible(object.toWorld).inverse();
    const Ray local{toLocal * ray.origin, toLocal.linear() * ray.direction};
    double nearest = INFINITY;
    for (const DisplayPartPtr& part : object.shape->parts) {
        if (part->source().as<Polylines>()) {
            if (const auto point = pickLine(*part, Projector(view, object.toWorld), pixel)) {
                nearest =
                    std::min(nearest, (object.toWorld * *point - ray.origin).dot(ray.direction));
            }
        } else if (entryDistance(local, part->bounds()).value_or(INFINITY) < nearest) {
            nearest = std::min(nearest, part->rays().firstHit(local).value_or(INFINITY));
        }
    }
    return std::isfinite(nearest) ? std::optional(ray.at(nearest)) : std::nullopt;
}

bool crosses(const QPointF& a, const QPointF& b, const QRectF& box) {
    const Box solid(Vec3(box.left(), box.top(), -1), Vec3(box.right(), box.bottom(), 1));
    const Ray along{{a.x(), a.y(), 0}, {b.x() - a.x(), b.y() - a.y(), 0}};
    return entryDistance(along, solid).value_or(INFINITY) <= 1;
}

bool mayTouch(const Box& bounds, const Projector& project, const QRectF& box) {
    QPolygonF corners;
    for (int corner = 0; corner < 8; ++corner) {
        const auto pixel = project(bounds.corner(static_cast<Box::CornerType>(corner)));
        if (!pixel) {
            return true;
        }
        corners += *pixel;
    }
    return corners.boundingRect().adjusted(-1, -1, 1, 1).intersects(box);
}

bool hasEdgeIn(const DisplayPart& part, const Projector& project, const QRectF& box) {
    return mayTouch(part.bounds(), project, box) &&
           std::ranges::any_of(linesOf(part), [&](const Edge& edge) {
               const auto a = project(part.positions()[edge[0]].cast<double>());
               const auto b = project(part.positions()[edge[1]].cast<double>());
               return a && b && crosses(*a, *b, box);
           });
}

template <typename Test>
Selection pointsWhere(const DisplayList& display, const Test& makeTest) {
    Selection found;
    for (const DisplayObject& object : display.objects()) {
        if (!object.cage) {
            continue;
        }
        const auto holds = makeTest(object);
        const PointArray& points = object.cage->points();
        std::vector<std::uint32_t> indices;
        for (std::uint32_t index = 0; index < points.size(); ++index) {
            if (holds(points[index])) {
                indices.push_back(index);
            }
        }
        found.addPoints(object.id, std::move(indices));
    }
    return found;
}

}  // namespace

std::optional<SurfaceHit> pickSurface(const DisplayList& display, const View& view,
                                      const QPointF& pixel, Locked locked) {
    std::optional<SurfaceHit> nearest;
    for (const DisplayObject& object : display.objects()) {
        if (!object.shape || (object.locked && locked == Locked::Skip)) {
            continue;
        }
        const auto position = pickObject(object, view, pixel);
        if (position && (!nearest || view.depthOf(*position) < view.depthOf(nearest->position))) {
            nearest = SurfaceHit{object.id, *position};
        }
    }
    return nearest;
}

std::optional<PointHit> pickPoint(const DisplayList& display, const View& view,
                                  const QPointF& pixel) {
    const QRectF near(pixel - QPointF(pointReach, pointReach), QSizeF(pointReach, pointReach) * 2);
    std::vector<PointHit> hits;
    for (const auto& [id, indices] : pointsIn(display, view, near).points) {
        const DisplayObject& object = *display.find(id);
        const Projector project(view, object.toWorld);
        for (const std::uint32_t index : indices) {
            const Vec3& point = object.cage->points()[index];
            hits.push_back(
                {id, index, object.toWorld * point, distanceBetween(*project(point), pixel)});
        }
    }
    if (hits.empty()) {
        return std::nullopt;
    }
    constexpr double overlap = 1.5;
    const double least = std::ranges::min(hits, {}, &PointHit::pixelsAway).pixelsAway;
    std::erase_if(hits, [least](const PointHit& hit) { return hit.pixelsAway > least + overlap; });
    return std::ranges::min(hits, {},
                            [&](const PointHit& hit) { return view.depthOf(hit.position); });
}

Selection coincidentPoints(const DisplayList& display, const PointHit& hit) {
    const Box bounds = display.find(hit.object)->worldBounds();
    const double tolerance = 1e-7 * (bounds.isEmpty() ? 0 : bounds.diagonal().norm());
    Selection found = pointsWhere(display, [&](const DisplayObject& object) {
        return [&](const Vec3& point) {
            return (object.toWorld * point - hit.position).norm() <= tolerance;
        };
    });
    found.addPoints(hit.object, {hit.index});
    return found;
}

Selection pointsIn(const DisplayList& display, const View& view, const QRectF& box) {
    return pointsWhere(display, [&](const DisplayObject& object) {
        return [&box, project = Projector(view, object.toWorld)](const Vec3& point) {
            const auto pixel = project(point);
            return pixel && box.contains(*pixel);
        };
    });
}

std::vector<ObjectId> objectsIn(const DisplayList& display, const View& view, const QRectF& box) {
    std::vector<ObjectId> found;
    for (const DisplayObject& object : display.objects()) {
        if (!object.shape || object.locked) {
            continue;
        }
        const Projector project(view, object.toWorld);
        const auto touches = [&](const DisplayPartPtr& part) {
            return hasEdgeIn(*part, project, box);
        };
        if (pickObject(object, view, box.center()) ||
            std::ranges::any_of(object.shape->parts, touches)) {
            found.push_back(object.id);
        }
    }
    return found;
}

double nearestOnSegment(const QPointF& pixel, const QPointF& a, const QPointF& b) {
    const double squaredLength = QPointF::dotProduct(b - a, b - a);
    return squaredLength > 0
               ? std::clamp(QPointF::dotProduct(pixel - a, b - a) / squaredLength, 0.0, 1.0)
               : 0;
}

}  // namespace formwright
