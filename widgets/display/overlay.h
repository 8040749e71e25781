#pragma once

#include <QColor>
#include <QImage>
#include <QRect>
#include <functional>
#include <memory>
#include <vector>

#include "geometry/core/vectors.h"

class QPainter;

namespace formwright {

class DisplayPart;

/// A see-through shape among the objects, such as a brush under the pointer.
struct Ghost {
    std::shared_ptr<const DisplayPart> part;
    Affine toWorld;
    QColor colour;
};

/// Flat drawing over the viewport: gizmos, labels and selection boxes. Widgets cannot lie over
/// the native 3D window, so each piece is painted into a small image that the renderer shows.
class Overlay {
public:
    struct Sprite {
        QRectF area;  ///< In logical pixels. The image is stretched over it.
        QImage image;

        bool operator==(const Sprite&) const = default;
    };

    explicit Overlay(double pixelRatio = 1) : pixelRatio_(pixelRatio) {}

    /// Keeps what follows inside one view.
    void clipTo(const QRect& rect) { clip_ = rect; }

    /// The painter takes window coordinates, and only `area` is kept.
    void paint(const QRectF& area, const std::function<void(QPainter&)>& draw);

    /// Costs one texel, however large.
    void fill(const QRectF& area, const QColor& colour);

    /// Text on a plate, moved as far as it must be to stay inside the view.
    void label(const QPointF& topLeft, const QString& text, const QColor& colour,
               const QColor& plate);

    /// It shows in every view.
    void add(Ghost ghost) { ghosts_.push_back(std::move(ghost)); }

    const std::vector<Sprite>& sprites() const { return sprites_; }
    const std::vector<Ghost>& ghosts() const { return ghosts_; }

private:
    double pixelRatio_;
    QRect clip_;
    std::vector<Sprite> sprites_;
    std::vector<Ghost> ghosts_;
};

}  // namespace formwright
