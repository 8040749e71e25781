#pragma once

#include <QObject>
#include <memory>

#include "widgets/interaction/axis_widget.h"
#include "widgets/interaction/editor.h"
#include "widgets/interaction/gesture.h"

namespace formwright {

/// Hands the viewport's input to the camera, the axis widget or the tool, and keeps the one
/// gesture that is under way.
class ViewportController : public QObject {
    Q_OBJECT

public:
    ViewportController(Editor& editor, std::unique_ptr<Tool> tool, QObject* parent = nullptr);

    /// Another tool, which takes over from the first whenever `isActive` says so.
    void addTool(std::unique_ptr<Tool> tool, std::function<bool()> isActive);

    void press(const Pointer& pointer);
    void doubleClick(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);
    void leave();
    void scroll(const Pointer& pointer, const QPointF& notches);
    void zoom(const QPointF& pixel, double factor);

    /// During a gesture: Esc cancels it, Enter finishes it, and it gets every other key.
    void key(const Key& key);
    void modifiersChanged(Qt::KeyboardModifiers modifiers);

    /// Starts the tool's gesture from the keyboard. A click or Enter finishes it.
    void grab();
    void cancel();

    bool isInGesture() const { return gesture_ != nullptr; }
    ObjectId hoveredObject() const { return tool().hoveredObject(); }
    void draw(Overlay& overlay) const;
    QString hint() const;

signals:
    void contextMenuRequested(const QPointF& pixel);

    /// The hint may have changed.
    void gestureChanged();

private:
    struct OtherTool {
        std::unique_ptr<Tool> tool;
        std::function<bool()> isActive;
    };

    Tool& tool() const;
    std::unique_ptr<Gesture> gestureFor(View& view, const Pointer& pointer);
    void begin(std::unique_ptr<Gesture> gesture, Qt::MouseButton button);
    void finish();
    void hover();
    void drawCaption(const View& view, Overlay& overlay) const;

    Editor& editor_;
    std::unique_ptr<Tool> firstTool_;
    std::vector<OtherTool> otherTools_;
    std::unique_ptr<Gesture> gesture_;
    Qt::MouseButton gestureButton_ = Qt::NoButton;
    Pointer pointer_;
    std::optional<AxisEnd> hoveredEnd_;
};

}  // namespace formwright
