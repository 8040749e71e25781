#include "widgets/interaction/gesture.h"

namespace formwright {
namespace {

/// A hand that clicks moves less than this many pixels.
constexpr double dragThreshold = 4;

}  // namespace

void ClickOrDrag::move(const Pointer& pointer) {
    if ((pointer.position - start_).manhattanLength() >= dragThreshold) {
        startDragging();
    }
    if (drag_) {
        drag_->move(pointer);
    }
}

void ClickOrDrag::finish() {
    if (drag_) {
        drag_->finish();
    } else if (startDrag_) {
        click_();
    }
}

void ClickOrDrag::key(const Key& key) {
    if (!key.text.isEmpty()) {
        startDragging();
    }
    if (drag_) {
        drag_->key(key);
    }
}

void ClickOrDrag::wheel(double factor) {
    if (drag_) {
        drag_->wheel(factor);
    }
}

void ClickOrDrag::draw(Overlay& overlay) const {
    if (drag_) {
        drag_->draw(overlay);
    }
}

void ClickOrDrag::startDragging() {
    if (startDrag_) {
        drag_ = std::exchange(startDrag_, nullptr)();
    }
}

}  // namespace formwright
