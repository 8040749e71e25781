#include "widgets/interaction/axis_widget.h"

#include <QPainter>

#include "widgets/interaction/picking.h"
#include "widgets/style/theme.h"

namespace formwright {
namespace {

constexpr double armLength = 31;
constexpr double ballRadius = 9;
constexpr double outerRadius = armLength + ballRadius + 2;

QPointF centreOf(const View& view) {
    return QRectF(view.rect).topRight() + QPointF(-outerRadius - 10, outerRadius + 10);
}

Vec3 seenDirection(const View& view, const AxisEnd& end) {
    return view.camera.axes().row(end.axis).transpose() * (end.positive ? 1 : -1);
}

std::vector<AxisEnd> endsBackToFront(const View& view) {
    std::vector<AxisEnd> ends{{0, false}, {1, false}, {2, false}, {0, true}, {1, true}, {2, true}};
    std::ranges::stable_sort(ends, {},
                             [&](const AxisEnd& end) { return seenDirection(view, end).z(); });
    return ends;
}

void drawEnd(QPainter& painter, const View& view, const AxisEnd& end, bool hovered) {
    const QColor colour = theme().axes[end.axis];
    const QPointF position = axisEndPosition(view, end);
    if (end.positive) {
        painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(centreOf(view), position);
    }
    const double radius = end.positive ? ballRadius : ballRadius - 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().viewport);
    painter.drawEllipse(position, radius, radius);
    painter.setPen(QPen(hovered ? theme().hovered : withAlpha(colour, 0.8), hovered ? 2 : 1.2));
    painter.setBrush(end.positive ? colour : withAlpha(colour, 0.25));
    painter.drawEllipse(position, radius, radius);
    if (end.positive) {
        painter.setPen(theme().field);
        painter.drawText(QRectF(position - QPointF(radius, radius), QSizeF(radius, radius) * 2),
                         Qt::AlignCenter, QChar(u'X' + end.axis));
    }
}

}  // namespace

QPointF axisEndPosition(const View& view, const AxisEnd& end) {
    const Vec3 direction = seenDirection(view, end);
    return centreOf(view) + armLength * QPointF(direction.x(), -direction.y());
}

bool isOverAxisWidget(const View& view, const QPointF& pixel) {
    return distanceBetween(centreOf(view), pixel) <= outerRadius;
}

std::optional<AxisEnd> axisEndAt(const View& view, const QPointF& pixel) {
    std::optional<AxisEnd> front;
    for (const AxisEnd& end : endsBackToFront(view)) {
        if (distanceBetween(axisEndPosition(view, end), pixel) <= ballRadius + 1) {
            front = end;
        }
    }
    return front;
}

void lookFrom(View& view, const AxisEnd& end) {
    const bool already = view.camera.alignedAxis() && seenDirection(view, end).z() == 1;
    view.camera.lookAlong(end.axis, end.positive != already);
}

void drawAxisWidget(const View& view, const std::optional<AxisEnd>& hovered, Overlay& overlay) {
    const QPointF corner(outerRadius, outerRadius);
    overlay.paint({centreOf(view) - corner, centreOf(view) + corner}, [&](QPainter& painter) {
        QFont font = painter.font();
        font.setPixelSize(11);
        font.setBold(true);
        painter.setFont(font);
        for (const AxisEnd& end : endsBackToFront(view)) {
            drawEnd(painter, view, end, end == hovered);
        }
    });
}

}  // namespace formwright
