#pragma once

#include <QMessageBox>
#include <QTest>

#include <gmock/gmock.h>

#include "tests/support/scratch.h"
#include "tests/support/test_kinds.h"
#include "widgets/window/main_window.h"

namespace formwright {

/// With this flag the test program is an editor that adds a torus and never saves or closes.
inline constexpr const char* editUntilKilledFlag = "--edit-until-killed";
int editUntilKilled();

/// The real window, driven by mouse and key events. Pixels are the viewport's.
class WindowTest : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    Editor& editor() { return window->editor(); }
    const Scene& scene() { return editor().scene(); }
    const Object& active() { return scene().at(editor().selection().active()); }
    View& view() { return editor().views().active(); }
    int undoSteps() { return editor().document().history().index(); }
    QStringList notices();

    /// Waits until all is read, written, evaluated and packed.
    void settle();

    /// Adds an object from the Add menu, as in "patches-cubic".
    ObjectId add(const QString& kindAndPreset);
    void run(const QString& action);
    void open(const QString& path);

    /// Of the active object, as one undo step.
    void set(const std::string& key, const Value& value);

    QPoint pixelOf(const Vec3& point) { return view().project(point)->toPoint(); }
    Vec3 controlPoint(std::uint32_t index);
    /// Every vertex that is drawn for an object, in its own space.
    std::vector<Vec3f> drawnVertices(ObjectId id);

    QWindow* viewport();
    void moveTo(const QPoint& pixel, Qt::KeyboardModifiers modifiers = {});
    void click(const QPoint& pixel, Qt::KeyboardModifiers modifiers = {});
    /// Leaves the button down.
    void startDrag(const QPoint& from, const QPoint& to, Qt::KeyboardModifiers modifiers = {},
                   Qt::MouseButton button = Qt::LeftButton);
    void release(Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void drag(const QPoint& from, const QPoint& to, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton);

    /// Away from the user, where the pointer is.
    void turnWheel(int notches);

    /// These go to whichever window has the keyboard. `keys` is such as "Ctrl+Z".
    void press(const QString& keys);
    void type(const QString& text);

    /// The viewport as the renderer reads it back, and as the display shows it.
    QImage captured();
    QImage onScreen();

    /// Each deals with the next dialog to open, in the order they are called.
    void answerWith(QMessageBox::StandardButton button);
    void chooseFile(const QString& path);
    void answer(const std::function<void(QWidget* dialog)>& use) { answers_.push_back(use); }

    /// For a test that deals with dialogs itself.
    void stopAnswering() { dialogTimer_.stop(); }

    /// Closes the window as a user would, and opens another. There must be no unsaved work.
    void restart();

    template <typename Widget>
    Widget* find(const QString& name = {}) {
        for (Widget* widget : window->findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return widget;
            }
        }
        throw std::runtime_error("no such widget is shown: " + name.toStdString());
    }

    Scratch scratch;
    std::unique_ptr<MainWindow> window;

private:
    void answerDialog();

    QPoint pointer_;
    QTimer dialogTimer_;
    std::deque<std::function<void(QWidget*)>> answers_;
};

/// The number of pixels that differ visibly.
int differingPixels(const QImage& first, const QImage& second);

MATCHER_P(IsNear, expected, "") {
    *result_listener << "it is " << arg.transpose() << ", not " << expected.transpose();
    return (arg - expected).norm() < 1e-6;
}

}  // namespace formwright
