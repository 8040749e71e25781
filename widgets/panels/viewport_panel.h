#pragma once

#include <QWidget>
#include <memory>

#include "widgets/interaction/viewport_controller.h"
#include "widgets/viewport/renderer.h"

namespace formwright {

/// Holds the 3D window, feeds its events to the controller and its frames to the renderer.
/// Without OpenGL it shows a message, and the rest of the editor works on.
class ViewportPanel : public QWidget {
    Q_OBJECT

public:
    explicit ViewportPanel(Editor& editor, QWidget* parent = nullptr);
    ~ViewportPanel() override;

    ViewportController& controller() { return controller_; }

    /// Null without OpenGL.
    Renderer* renderer() { return renderer_.get(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void prepareFrame();
    bool handleWindowEvent(QEvent* event);
    bool handleGestureKey(QEvent* event);
    void onGestureChanged();

    Editor& editor_;
    ViewportController controller_;
    std::unique_ptr<Renderer> renderer_;
    bool filtersKeys_ = false;
    bool showsFocus_ = false;  ///< Only when it came by the keyboard.
};

}  // namespace formwright
