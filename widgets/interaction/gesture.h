#pragma once

#include <QPointF>
#include <QString>
#include <functional>
#include <memory>

#include "model/scene/object.h"
#include "widgets/display/overlay.h"
#include "widgets/display/view.h"

namespace formwright {

struct Pointer {
    QPointF position;
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers{};

    bool has(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
};

struct Key {
    int code;
    QString text;
    Qt::KeyboardModifiers modifiers;
};

/// One drag. Destroying it before finish() cancels it, and puts back whatever it changed.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void move(const Pointer& pointer) = 0;
    virtual void finish() = 0;
    virtual void key(const Key& /*key*/) {}

    /// The wheel turned by as much as would zoom by this factor.
    virtual void wheel(double /*factor*/) {}
    virtual void draw(Overlay& /*overlay*/) const {}

    /// The keys that work during it, for the status bar. Empty leaves the tool's there.
    virtual QString hint() const { return {}; }
};

/// Waits to see whether a press is a click or the start of a drag.
class ClickOrDrag : public Gesture {
public:
    using StartDrag = std::function<std::unique_ptr<Gesture>()>;

    ClickOrDrag(const Pointer& press, std::function<void()> click, StartDrag startDrag)
        : start_(press.position), click_(std::move(click)), startDrag_(std::move(startDrag)) {}

    void move(const Pointer& pointer) override;
    void finish() override;
    void key(const Key& key) override;
    void wheel(double factor) override;
    void draw(Overlay& overlay) const override;
    QString hint() const override { return drag_ ? drag_->hint() : QString(); }

private:
    void startDragging();

    QPointF start_;
    std::function<void()> click_;
    StartDrag startDrag_;
    std::unique_ptr<Gesture> drag_;
};

/// What the left button does in the viewport.
class Tool {
public:
    virtual ~Tool() = default;

    /// May return null, if the press starts nothing.
    virtual std::unique_ptr<Gesture> press(View& view, const Pointer& pointer) = 0;
    virtual void doubleClick(View& /*view*/, const Pointer& /*pointer*/) {}

    /// A gesture that the keyboard starts, and that follows the pointer with no button down.
    virtual std::unique_ptr<Gesture> grab(View& /*view*/, const Pointer& /*pointer*/) {
        return nullptr;
    }

    /// A null view means that the pointer has left. Returns whether the picture changes.
    virtual bool hover(const View* view, const Pointer& pointer) = 0;
    virtual ObjectId hoveredObject() const { return ObjectId::None; }

    /// The pointer moved during a gesture.
    virtual void follow(const Pointer& /*pointer*/) {}

    virtual void draw(const View& view, Overlay& overlay) const = 0;
    virtual QString hint() const = 0;
};

}  // namespace formwright
