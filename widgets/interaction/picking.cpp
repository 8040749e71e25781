#include "widgets/interaction/picking.h"

#include <QPolygonF>
#include <algorithm>

#include "widgets/interaction/copy_picking.h"

namespace formwright {
namespace {

constexpr double pointReach = 10;
constexpr double fadedPointReach = 3;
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
    const std::span<const Edge> lines = linesOf(part);

    // Of so many, some are near every pixel that any is near.
    constexpr std::size_t mostTried = 200'000;
    for (std::size_t index = 0; index < lines.size(); index += lines.size() / mostTried + 1) {
        const auto [first, second] = lines[index];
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

/// How far along a ray, given in the object's space, it first meets one of the meshes.
double distanceToMeshes(const Shape& shape, const Ray& ray, double limit = INFINITY) {
    double nearest = INFINITY;
    for (const DisplayPartPtr& part : shape.parts) {
        if (part->source().as<Mesh>() && !part->source().isScenery &&
            entryDistance(ray, part->bounds()).value_or(INFINITY) < std::min(nearest, limit)) {
            nearest = std::min(nearest, part->rays().firstHit(ray).value_or(INFINITY));
        }
    }
    return nearest;
}

Ray transformed(const Ray& ray, const Affine& transform) {
    return {transform * ray.origin, transform.linear() * ray.direction};
}

std::optional<Vec3> pickObject(const DisplayObject& object, const View& view,
                               const QPointF& pixel) {
    const Ray ray = view.rayAt(pixel);
    const Ray own = transformed(ray, invertible(object.toWorld).inverse());
    double nearest = distanceToMeshes(*object.shape, own);
    for (const DisplayPartPtr& part : object.shape->parts) {
        if (const auto* instances = part->source().as<Instances>()) {
            nearest = std::min(nearest, distanceToCopies(*instances, own));
        }
        if (!part->source().as<Polylines>()) {
            continue;
        }
        if (const auto point = pickLine(*part, Projector(view, object.toWorld), pixel)) {
            nearest = std::min(nearest, (object.toWorld * *point - ray.origin).dot(ray.direction));
        }
    }
    return std::isfinite(nearest) ? std::optional(ray.at(nearest)) : std::nullopt;
}

/// Tells which points of a crowded cage are drawn, by the rule of cage.vert.
class PointVisibility {
public:
    PointVisibility(const DisplayList& display, const View& view)
        : view_(view),
          back_(view.camera.back()),
          eye_(view.camera.eye()),
          nearDepth_(view.depthRange()[0]) {
        for (const DisplayObject& object : display.objects()) {
            if (object.shape && display.isSolid()) {
                occluders_.emplace_back(object.shape.get(), invertible(object.toWorld).inverse());
            }
        }
    }

    bool isDrawn(const DisplayObject& object, std::uint32_t index) const {
        if (!object.hasCrowdedCage() || object.cage->selectedness(index) > 0) {
            return true;
        }
        const Vec3 point = object.toWorld * object.cage->points()[index];
        const double depth = (eye_ - point).dot(back_);
        const double lift = Cage::liftInPixels * view_.metresPerPixel(point) +
                            object.cage->reach(index) * object.stretch();

        // Each unit along this ray is one of depth, from the near plane on.
        const Vec3 direction =
            view_.camera.orthographic ? Vec3(-back_) : Vec3((point - eye_) / depth);
        const Ray ray{point - (depth - nearDepth_) * direction, direction};
        const double limit = depth - nearDepth_ - lift;
        return std::ranges::none_of(occluders_, [&](const auto& occluder) {
            const auto& [shape, toLocal] = occluder;
            return distanceToMeshes(*shape, transformed(ray, toLocal), limit) < limit;
        });
    }

private:
    const View& view_;
    Vec3 back_;
    Vec3 eye_;
    double nearDepth_;
    std::vector<std::pair<const Shape*, Affine>> occluders_;
};

/// A faded point has to be aimed at, so that a far crowd of them leaves its surface clickable.
bool isWithinReach(const DisplayObject& object, const View& view, const PointHit& hit) {
    if (!object.hasCrowdedCage() || object.cage->selectedness(hit.index) > 0) {
        return true;
    }
    const double pixels =
        object.cage->reach(hit.index) * object.stretch() / view.metresPerPixel(hit.position);
    const auto [faded, full] = Cage::fadingReach;
    const double prominence = std::clamp((pixels - faded) / (full - faded), 0.0, 1.0);
    return hit.pixelsAway <= std::lerp(fadedPointReach, pointReach, prominence);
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
    if (const auto* instances = part.source().as<Instances>()) {
        return std::ranges::any_of(instances->copies, [&](const Instance& copy) {
            const auto pixel = project(copy.position.cast<double>());
            return pixel && box.contains(*pixel);
        });
    }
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

/// Whether they are drawn or not.
Selection pointsProjectedInto(const DisplayList& display, const View& view, const QRectF& box) {
    return pointsWhere(display, [&](const DisplayObject& object) {
        return [&box, project = Projector(view, object.toWorld)](const Vec3& point) {
            const auto pixel = project(point);
            return pixel && box.contains(*pixel);
        };
    });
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

std::optional<double> groundLevelAt(const DisplayList& display, const Vec3& point,
                                    std::span<const ObjectId> ignored) {
    // It starts a little higher, so that what stands on a floor already stays there.
    const double lift = 1e-4 * (1 + point.norm());
    for (const double start : {point.y() + lift, display.bounds().max().y() + lift}) {
        const Ray down{{point.x(), start, point.z()}, -Vec3::UnitY()};
        double drop = INFINITY;
        for (const DisplayObject& object : display.objects()) {
            const bool isWater = object.shape && !object.shape->ripples.image.isNull();
            if (object.shape && !isWater && std::ranges::count(ignored, object.id) == 0) {
                drop = std::min(drop, distanceToMeshes(
                                          *object.shape,
                                          transformed(down, invertible(object.toWorld).inverse())));
            }
        }
        if (std::isfinite(drop)) {
            return start - drop;
        }
    }
    return std::nullopt;
}

std::optional<PointHit> pickPoint(const DisplayList& display, const View& view,
                                  const QPointF& pixel) {
    const QRectF near(pixel - QPointF(pointReach, pointReach), QSizeF(pointReach, pointReach) * 2);
    std::vector<PointHit> hits;
    for (const auto& [id, indices] : pointsProjectedInto(display, view, near).points) {
        const DisplayObject& object = *display.find(id);
        const Projector project(view, object.toWorld);
        for (const std::uint32_t index : indices) {
            const Vec3& point = object.cage->points()[index];
            const PointHit hit{id, index, object.toWorld * point,
                               distanceBetween(*project(point), pixel)};
            if (isWithinReach(object, view, hit)) {
                hits.push_back(hit);
            }
        }
    }
    if (!hits.empty()) {
        const PointVisibility visibility(display, view);
        std::erase_if(hits, [&](const PointHit& hit) {
            return !visibility.isDrawn(*display.find(hit.object), hit.index);
        });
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
    const PointVisibility visibility(display, view);
    Selection found;
    for (auto& [id, indices] : pointsProjectedInto(display, view, box).points) {
        std::erase_if(indices, [&visibility, &object = *display.find(id)](std::uint32_t index) {
            return !visibility.isDrawn(object, index);
        });
        found.addPoints(id, std::move(indices));
    }
    return found;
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
