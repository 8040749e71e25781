#pragma once

#include <QSize>
#include <array>
#include <span>

#include "widgets/display/view.h"

namespace formwright {

/// The viewport's one view, or its four: perspective, top, front and side.
class ViewSet {
public:
    ViewSet();

    std::span<View> shown() { return std::span(views_).first(fourWay_ ? 4 : 1); }
    std::span<const View> shown() const { return std::span(views_).first(fourWay_ ? 4 : 1); }

    /// The view that the pointer was last over, which commands act on.
    View& active() { return views_[active_]; }
    const View& active() const { return views_[active_]; }
    void activateAt(const QPointF& pixel);

    bool isFourWay() const { return fourWay_; }
    void setFourWay(bool fourWay);

    QSize size() const { return size_; }
    void resize(const QSize& size);

    void setSceneBounds(const Box& bounds);

    /// Frames the box in every view. It stays framed through resizing until a camera moves.
    void frame(const Box& box);

    void resetCameras();

private:
    void layOut();

    /// Frames again in the views that have not moved. The three plans get one scale.
    void keepFramed();

    std::array<View, 4> views_;
    QSize size_{800, 600};
    bool fourWay_ = false;
    std::size_t active_ = 0;
    Box framed_;
    std::array<Camera, 4> framingCameras_;
};

/// The spacing of the finest grid lines that the view shows: `base` times a power of ten.
double gridStep(const View& view, double base = 1);

}  // namespace formwright
