#pragma once

#include <QRectF>
#include <optional>
#include <vector>

#include "widgets/display/display_list.h"
#include "widgets/display/view.h"

namespace formwright {

struct SurfaceHit {
    ObjectId object;
    Vec3 position;
};

struct PointHit {
    ObjectId object;
    std::uint32_t index;
    Vec3 position;
    double pixelsAway;
};

enum class Locked { Skip, Include };

/// The nearest surface under a pixel, or a polyline within a few pixels of it.
std::optional<SurfaceHit> pickSurface(const DisplayList& display, const View& view,
                                      const QPointF& pixel, Locked locked = Locked::Skip);

/// The height of the first surface under a point, or else of the highest over it. Instances and
/// seas do not count.
std::optional<double> groundLevelAt(const DisplayList& display, const Vec3& point,
                                    std::span<const ObjectId> ignored);

/// The shown control point nearest to a pixel, if one is within reach. Of points that overlap on
/// the screen it is the front one. Points behind a surface count too, since many lie there,
/// except for those that a crowded cage does not draw.
std::optional<PointHit> pickPoint(const DisplayList& display, const View& view,
                                  const QPointF& pixel);

/// The shown control points at the same place as this one, itself included.
Selection coincidentPoints(const DisplayList& display, const PointHit& hit);

/// The shown control points in a box of pixels.
Selection pointsIn(const DisplayList& display, const View& view, const QRectF& box);

/// The unlocked objects that the box touches.
std::vector<ObjectId> objectsIn(const DisplayList& display, const View& view, const QRectF& box);

/// The fraction of the way from `a` to `b` that is nearest to a pixel.
double nearestOnSegment(const QPointF& pixel, const QPointF& a, const QPointF& b);

inline double distanceBetween(const QPointF& a, const QPointF& b) {
    return std::hypot(a.x() - b.x(), a.y() - b.y());
}

}  // namespace formwright
