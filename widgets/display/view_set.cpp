#include "widgets/display/view_set.h"

#include <algorithm>

namespace formwright {
namespace {

/// Whether the whole box lies beyond one edge of the view, or behind the camera.
bool isOutOfSight(const Box& box, const View& view) {
    const Eigen::Matrix4d toClip = view.viewToClip() * view.worldToView().matrix();
    Eigen::Array<double, 5, 1> farthestIn = Eigen::Array<double, 5, 1>::Constant(-INFINITY);
    for (int corner = 0; corner < 8; ++corner) {
        const Eigen::Vector4d at =
            toClip * box.corner(static_cast<Box::CornerType>(corner)).homogeneous();
        farthestIn = farthestIn.max(
            at.w() + Eigen::Array<double, 5, 1>(at.x(), -at.x(), at.y(), -at.y(), 0));
    }
    return (farthestIn < 0).any();
}

}  // namespace

ViewSet::ViewSet() {
    resetCameras();
    layOut();
}

void ViewSet::activateAt(const QPointF& pixel) {
    for (std::size_t index = 0; index < shown().size(); ++index) {
        if (QRectF(views_[index].rect).contains(pixel)) {
            active_ = index;
        }
    }
}

void ViewSet::setFourWay(bool fourWay) {
    fourWay_ = fourWay;
    active_ = 0;
    layOut();
}

void ViewSet::resize(const QSize& size) {
    size_ = size.expandedTo({2, 2});
    layOut();
}

void ViewSet::setSceneBounds(const Box& bounds) {
    for (View& view : views_) {
        view.sceneBounds = bounds;
    }
}

void ViewSet::frame(const Box& box) {
    framed_ = box;
    for (std::size_t index = 0; index < views_.size(); ++index) {
        framingCameras_[index] = views_[index].camera;
    }
    keepFramed();
}

void ViewSet::bringIntoSight(std::span<const Box> boxes) {
    Box all;
    for (const Box& box : boxes) {
        if (!box.isEmpty() && !isOutOfSight(box, active())) {
            return;
        }
        all.extend(box);
    }
    if (!all.isEmpty()) {
        frame(all.extend(active().camera.target));
    }
}

void ViewSet::resetCameras() {
    framed_.setEmpty();
    views_[0].camera = {};
    for (const auto& [index, axis] : {std::pair{1, 1}, {2, 2}, {3, 0}}) {
        views_[index].camera = {};
        views_[index].camera.lookAlong(axis, true);
        views_[index].fixed = true;
    }
}

void ViewSet::setWideAngle(bool wide) {
    views_[0].camera.lens = framingCameras_[0].lens =
        wide ? Camera::wideFieldOfView : Camera::fieldOfView;
    keepFramed();
}

void ViewSet::layOut() {
    const QSize half = size_ / 2;
    const QSize rest = size_ - half;
    views_[0].rect = {{0, 0}, fourWay_ ? half : size_};
    views_[1].rect = {half.width(), 0, rest.width(), half.height()};
    views_[2].rect = {0, half.height(), half.width(), rest.height()};
    views_[3].rect = {{half.width(), half.height()}, rest};
    keepFramed();
}

void ViewSet::keepFramed() {
    std::array<View, 4> framed = views_;
    double planDistance = 0;
    for (View& view : framed) {
        view.frame(framed_);
        planDistance = std::max(planDistance, view.fixed ? view.camera.distance : 0);
    }
    for (std::size_t index = 0; index < views_.size() && !framed_.isEmpty(); ++index) {
        Camera& camera = views_[index].camera;
        if (camera == framingCameras_[index]) {
            camera = framed[index].camera;
            camera.distance = views_[index].fixed ? planDistance : camera.distance;
            framingCameras_[index] = camera;
        }
    }
}

}  // namespace formwright
