#include "widgets/tools/outlines.h"

#include <QPainter>

#include "widgets/style/theme.h"

namespace formwright {

void drawOutline(Overlay& overlay, const View& view, const Affine& toWorld,
                 std::span<const Vec3> corners, const QColor& colour) {
    QPolygonF pixels;
    for (const Vec3& corner : corners) {
        const std::optional<QPointF> pixel = view.project(toWorld * corner);
        if (!pixel || pixel->manhattanLength() > 1e5) {
            return;
        }
        pixels += *pixel;
    }
    const QRectF area = pixels.boundingRect().adjusted(-4, -4, 4, 4).intersected(view.rect);
    if (!area.isEmpty()) {
        overlay.paint(area, [&](QPainter& painter) {
            painter.setPen(QPen(colour, pixels.size() == 2 ? 4 : 2, Qt::SolidLine, Qt::RoundCap,
                                Qt::RoundJoin));
            painter.setBrush(withAlpha(colour, 0.3));
            painter.drawPolygon(pixels);
        });
    }
}

}  // namespace formwright
