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

    /// If the active view shows none of the boxes, frames them together with what it looks at.
    void bringIntoSight(std::span<const Box> boxes);

    void resetCameras();

    /// Of the perspective view, which stays framed if it was.
    bool isWideAngle() const { return views_[0].camera.lens == Camera::wideFieldOfView; }
    void setWideAngle(bool wide);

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

}  // namespace formwright
