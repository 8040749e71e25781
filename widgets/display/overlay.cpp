#include "widgets/display/overlay.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPainter>

namespace formwright {

void Overlay::paint(const QRectF& area, const std::function<void(QPainter&)>& draw) {
    const QRectF kept = area.intersected(clip_);
    if (kept.isEmpty()) {
        return;
    }
    const QRect pixels =
        QRectF(kept.topLeft() * pixelRatio_, kept.size() * pixelRatio_).toAlignedRect();
    QImage image(pixels.size(), QImage::Format_RGBA8888_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-pixels.topLeft());
    painter.scale(pixelRatio_, pixelRatio_);
    draw(painter);
    painter.end();
    sprites_.push_back(
        {{QPointF(pixels.topLeft()) / pixelRatio_, QSizeF(pixels.size()) / pixelRatio_}, image});
}

void Overlay::fill(const QRectF& area, const QColor& colour) {
    QImage image(1, 1, QImage::Format_RGBA8888_Premultiplied);
    image.fill(colour);
    if (const QRectF kept = area.intersected(clip_); !kept.isEmpty()) {
        sprites_.push_back({kept, image});
    }
}

void Overlay::label(const QPointF& topLeft, const QString& text, const QColor& colour,
                    const QColor& plate) {
    const QFontMetricsF metrics(QGuiApplication::font());
    QRectF area(topLeft, QSizeF(metrics.horizontalAdvance(text) + 16, metrics.height() + 8));
    area.moveRight(std::min<double>(area.right(), clip_.right() - 4));
    area.moveBottom(std::min<double>(area.bottom(), clip_.bottom() - 4));
    area.moveLeft(std::max<double>(std::round(area.left()), clip_.left() + 4));
    area.moveTop(std::max<double>(std::round(area.top()), clip_.top() + 4));
    paint(area, [&](QPainter& painter) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(plate);
        painter.drawRoundedRect(area, 5, 5);
        painter.setPen(colour);
        painter.drawText(area, Qt::AlignCenter, text);
    });
}

}  // namespace formwright
