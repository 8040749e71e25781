#include "widgets/cracks/pattern_view.h"

#include <QPainter>

#include "widgets/interaction/picking.h"

namespace formwright {

std::optional<std::uint32_t> PatternView::nodeNear(const QPointF& pixel,
                                                   std::optional<std::uint32_t> except) const {
    double reach = 8;
    std::optional<std::uint32_t> nearest;
    for (std::uint32_t node = 0; node < target_.pattern.nodes.size(); ++node) {
        if (const auto at = pixelOf(node);
            at && node != except && distanceBetween(*at, pixel) < reach) {
            reach = distanceBetween(*at, pixel);
            nearest = node;
        }
    }
    return nearest;
}

PatternView::Hit PatternView::hitAt(const QPointF& pixel) const {
    Hit hit{nodeNear(pixel)};
    double reach = 6;
    for (std::size_t edge = 0; !hit.node && edge < target_.pattern.edges.size(); ++edge) {
        const QPolygonF path = pathOf(edge);
        double length = 0;
        for (qsizetype point = 1; point < path.size(); ++point) {
            const QLineF line(path[point - 1], path[point]);
            const double along = nearestOnSegment(pixel, line.p1(), line.p2());
            if (const double away = distanceBetween(pixel, line.pointAt(along)); away < reach) {
                reach = away;
                hit = {.edge = edge, .share = length + along * line.length()};
            }
            length += line.length();
        }
        hit.share /= hit.edge == edge && length > 0 ? length : 1;
    }
    return hit;
}

void paintNode(QPainter& painter, const QPointF& pixel, bool isAnchor, const QColor& colour) {
    painter.setPen(QPen(QColor(0, 0, 0, 160), 1));
    painter.setBrush(colour);
    if (isAnchor) {
        painter.drawPolygon(QPolygonF({{0, -7}, {7, 0}, {0, 7}, {-7, 0}}).translated(pixel));
    } else {
        painter.drawEllipse(pixel, 3.5, 3.5);
    }
}

QColor colourOfNode(std::uint32_t node, const std::optional<std::uint32_t>& active,
                    const PatternView::Hit& hovered) {
    return node == active         ? theme().selected
           : node == hovered.node ? theme().hovered
                                  : theme().cage;
}

bool isAnchored(const CrackPattern& pattern, std::uint32_t node) {
    return std::ranges::count(pattern.anchors, node, &CrackAnchor::node) > 0;
}

}  // namespace formwright
