#include "tests/ui/window_fixture.h"

#include <QAbstractItemView>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QSettings>

#include "model/scene/address.h"
#include "widgets/panels/command_dialog.h"
#include "widgets/panels/inspector.h"
#include "widgets/panels/notice_bar.h"
#include "widgets/panels/viewport_panel.h"

namespace formwright {

int editUntilKilled() {
    MainWindow window;
    window.files().autosave().setInterval(std::chrono::milliseconds(20));
    window.show();
    window.registry().at("add-patches-torus")->trigger();
    return QApplication::exec();
}

void WindowTest::SetUp() {
    QSettings().clear();
    QObject::connect(&dialogTimer_, &QTimer::timeout, [this] { answerDialog(); });
    dialogTimer_.start(5);
    restart();
}

void WindowTest::restart() {
    if (window) {
        window->close();
        ASSERT_TRUE(eventually([this] { return !window->isVisible(); }));
        window.reset();
    }
    window = std::make_unique<MainWindow>();
    window->show();
    window->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
    ASSERT_TRUE(window->viewport().renderer()) << "the display has no OpenGL";
}

void WindowTest::TearDown() {
    EXPECT_TRUE(answers_.empty()) << "a dialog that was expected never opened";
    gate().shut = false;
    window.reset();
}

QStringList WindowTest::notices() {
    return window->findChild<NoticeBar*>()->texts();
}

void WindowTest::settle() {
    ASSERT_TRUE(eventually([this] {
        const bool shown = !window->viewport().isVisible() || viewport()->isExposed();
        return editor().isSettled() && shown && window->findChild<Inspector*>()->isReady();
    }));
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QCoreApplication::processEvents();
}

ObjectId WindowTest::add(const QString& kindAndPreset) {
    run("add-" + kindAndPreset);
    return editor().selection().active();
}

void WindowTest::run(const QString& action) {
    EXPECT_TRUE(window->registry().at(action)->isEnabled()) << action.toStdString();
    window->registry().at(action)->trigger();
    settle();
}

void WindowTest::open(const QString& path) {
    chooseFile(path);
    press("Ctrl+O");
}

void WindowTest::set(const std::string& key, const Value& value) {
    editor().edit(
        "Set", [&](const Scene& before) { return withValue(before, {active().id, key}, value); });
    settle();
}

Vec3 WindowTest::controlPoint(std::uint32_t index) {
    return scene().worldTransform(active().id) * active().handles().points[index];
}

std::vector<Vec3f> WindowTest::drawnVertices(ObjectId id) {
    std::vector<Vec3f> vertices;
    for (const DisplayPartPtr& part : editor().display().find(id)->shape->parts) {
        vertices.insert(vertices.end(), part->positions().begin(), part->positions().end());
    }
    return vertices;
}

QWindow* WindowTest::viewport() {
    return window->viewport().renderer()->window();
}

void WindowTest::moveTo(const QPoint& pixel, Qt::KeyboardModifiers modifiers) {
    pointer_ = pixel;
    QTest::mouseEvent(QTest::MouseMove, viewport(), Qt::NoButton, modifiers, pixel);
    settle();
}

void WindowTest::click(const QPoint& pixel, Qt::KeyboardModifiers modifiers) {
    moveTo(pixel, modifiers);
    QTest::mouseClick(viewport(), Qt::LeftButton, modifiers, pixel);
    settle();
}

void WindowTest::startDrag(const QPoint& from, const QPoint& to, Qt::KeyboardModifiers modifiers,
                           Qt::MouseButton button) {
    moveTo(from, modifiers);
    QTest::mousePress(viewport(), button, modifiers, from);
    moveTo((from + to) / 2, modifiers);
    moveTo(to, modifiers);
}

void WindowTest::release(Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    QTest::mouseRelease(viewport(), button, modifiers, pointer_);
    settle();
}

void WindowTest::drag(const QPoint& from, const QPoint& to, Qt::KeyboardModifiers modifiers,
                      Qt::MouseButton button) {
    startDrag(from, to, modifiers, button);
    release(modifiers, button);
}

void WindowTest::turnWheel(int notches) {
    QWheelEvent event(pointer_, viewport()->mapToGlobal(pointer_), {}, {0, 120 * notches},
                      QGuiApplication::mouseButtons(), {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(viewport(), &event);
    settle();
}

void WindowTest::press(const QString& keys) {
    const QKeyCombination key = QKeySequence(keys)[0];
    QTest::keyClick(window->windowHandle(), key.key(), key.keyboardModifiers());
    settle();
    // With no window manager, nothing gives the keyboard back after a dialog.
    if (window->isVisible() && !QApplication::activePopupWidget() && !window->isActiveWindow()) {
        window->activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
    }
}

void WindowTest::type(const QString& text) {
    for (const QChar letter : text) {
        QTest::keyClick(window->windowHandle(), letter.toLatin1());
    }
    settle();
}

QImage WindowTest::captured() {
    return window->viewport().renderer()->capture();
}

QImage WindowTest::onScreen() {
    const QPoint corner = window->viewport().mapToGlobal(QPoint());
    const QSize size = window->viewport().size();
    return window->screen()
        ->grabWindow(0, corner.x(), corner.y(), size.width(), size.height())
        .toImage();
}

void WindowTest::answerWith(QMessageBox::StandardButton button) {
    answers_.emplace_back([button](QWidget* dialog) {
        auto* box = qobject_cast<QMessageBox*>(dialog);
        ASSERT_TRUE(box && box->button(button));
        box->button(button)->click();
    });
}

void WindowTest::chooseFile(const QString& path) {
    answers_.emplace_back([path](QWidget* dialog) {
        ASSERT_TRUE(qobject_cast<QFileDialog*>(dialog));
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        dialog->findChild<QAbstractItemView*>("listView")->clearSelection();
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void WindowTest::answerDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    // These do not block the test.
    if (!dialog || qobject_cast<CommandDialog*>(dialog) ||
        dialog->inherits("formwright::PreferencesDialog") || dialog->inherits("QProgressDialog")) {
        return;
    }
    if (answers_.empty()) {
        ADD_FAILURE() << "an unexpected dialog: " << dialog->windowTitle().toStdString();
    } else {
        const auto use = answers_.front();
        answers_.pop_front();
        use(dialog);
    }
    if (dialog->isVisible()) {
        dialog->reject();
    }
}

int differingPixels(const QImage& first, const QImage& second) {
    EXPECT_FALSE(first.isNull());
    EXPECT_EQ(first.size(), second.size());
    const QSize size = first.size().boundedTo(second.size());
    int count = 0;
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const QRgb a = first.pixel(x, y);
            const QRgb b = second.pixel(x, y);
            const int difference = std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) +
                                   std::abs(qBlue(a) - qBlue(b));
            count += difference > 24 ? 1 : 0;
        }
    }
    return count;
}

}  // namespace formwright
