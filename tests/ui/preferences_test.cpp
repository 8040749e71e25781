#include <QComboBox>
#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QPushButton>
#include <QSettings>
#include <QTabWidget>

#include "geometry/core/parallel.h"
#include "tests/ui/window_fixture.h"
#include "widgets/fields/field.h"
#include "widgets/fields/number_field.h"
#include "widgets/panels/viewport_panel.h"
#include "widgets/preferences/preferences_dialog.h"
#include "widgets/preferences/shortcuts.h"

namespace formwright {
namespace {

class Habits : public WindowTest {
protected:
    void TearDown() override {
        WindowTest::TearDown();
        setThreadLimit(0);
    }

    void choose(const QString& key, const QString& id) {
        auto* box = find<Field>(key)->findChild<QComboBox*>();
        box->setCurrentIndex(box->findData(id));
        emit box->activated(box->currentIndex());
    }

    void typeInto(const QString& key, const QString& text) {
        auto* number = find<Field>(key)->findChild<NumberField*>();
        QTest::mouseClick(number, Qt::LeftButton);
        QTest::keyClicks(number, text);
        QTest::keyClick(number, Qt::Key_Return);
    }

    void closeDialog() {
        find<PreferencesDialog>()->reject();
        window->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
    }

    void navigateAs(const QString& preset) {
        run("preferences");
        choose("navigation", preset);
        closeDialog();
    }

    void proposeKey(const QString& command, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        find<QLineEdit>("search")->setText(command);
        QTest::keyClick(find<QKeySequenceEdit>(), key, modifiers);
    }

    QString keysOf(const QString& id) {
        return QKeySequence::listToString(window->registry().at(id)->shortcuts());
    }

    void expectNoClash() {
        std::map<QKeySequence, QString> owners;
        for (const Action& action : window->registry().all()) {
            for (const QKeySequence& keys : action.shortcuts()) {
                const QString owner = action.overrides.isEmpty() ? action.id : action.overrides;
                EXPECT_EQ(owners.emplace(keys, owner).first->second, owner);
                EXPECT_EQ(objectionTo(window->registry(), keys), "");
            }
        }
    }
};

TEST_F(Habits, PreferencesApplyAtOnceAndLast) {
    run("preferences");
    choose("theme", "light");
    choose("language", "de");
    typeInto("threads", "1");
    typeInto("undo_mebibytes", "2*32");
    typeInto("autosave_seconds", "1");
    EXPECT_FALSE(theme().isDark);
    EXPECT_EQ(threadCount(), 1U);
    closeDialog();
    setThreadLimit(0);
    applyTheme(true);

    restart();
    EXPECT_FALSE(theme().isDark);
    EXPECT_EQ(threadCount(), 1U);
    EXPECT_EQ(Preferences().language(), "de");
    EXPECT_EQ(Preferences().undoBytes(), 64U << 20);
    EXPECT_EQ(Preferences().autosaveInterval(), std::chrono::seconds(1));
}

TEST_F(Habits, DamagedSettingsReadAsTheUsualOnes) {
    for (const char* key : {"theme", "navigation", "threads", "undo_mebibytes", "layout/panels",
                            "layout/window", "shortcuts/save"}) {
        QSettings().setValue(key, "-7 nonsense");
    }
    QSettings().setValue("autosave_seconds", -5);
    QSettings().setValue("shortcuts/hide", "Ctrl+O; Alt+F");
    window.reset();
    restart();
    EXPECT_TRUE(theme().isDark);
    EXPECT_EQ(Preferences().autosaveInterval(), std::chrono::minutes(1));
    EXPECT_EQ(keysOf("hide"), "Ctrl+O");
    expectNoClash();
}

TEST_F(Habits, EachNavigationPresetMovesTheCameraItsOwnWay) {
    add("mesh-cube");
    const auto turns = [this](Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
        const double before = view().camera.yaw;
        drag({40, 200}, {90, 200}, modifiers, button);
        return view().camera.yaw != before;
    };
    const auto scroll = [this](Qt::KeyboardModifiers modifiers) {
        QWheelEvent wheel({40, 200}, {}, {}, {120, 120}, Qt::NoButton, modifiers, Qt::NoScrollPhase,
                          false);
        QCoreApplication::sendEvent(viewport(), &wheel);
    };
    EXPECT_TRUE(turns(Qt::RightButton, {}));

    navigateAs("blender");
    EXPECT_FALSE(turns(Qt::RightButton, {}));
    EXPECT_TRUE(turns(Qt::MiddleButton, {}));

    navigateAs("maya");
    EXPECT_TRUE(turns(Qt::LeftButton, Qt::AltModifier));
    Camera before = view().camera;
    EXPECT_FALSE(turns(Qt::MiddleButton, Qt::AltModifier));
    EXPECT_NE(view().camera.target, before.target);
    EXPECT_FALSE(turns(Qt::RightButton, Qt::AltModifier));
    EXPECT_LT(view().camera.distance, before.distance);

    navigateAs("trackpad");
    before = view().camera;
    scroll({});
    EXPECT_NE(view().camera.yaw, before.yaw);
    EXPECT_EQ(view().camera.distance, before.distance);
    scroll(Qt::ControlModifier);
    EXPECT_LT(view().camera.distance, before.distance);
}

TEST_F(Habits, AShortcutIsTakenFromAnotherOnlyWhenAskedAndLasts) {
    run("preferences");
    find<QTabWidget>()->setCurrentIndex(1);
    proposeKey("vase", Qt::Key_F, Qt::AltModifier);
    EXPECT_EQ(keysOf("add-mesh-vase"), "") << "it opens the File menu";
    proposeKey("vase", Qt::Key_H);
    EXPECT_EQ(keysOf("add-mesh-vase"), "");
    find<QPushButton>("take")->click();
    EXPECT_EQ(keysOf("hide"), "");
    proposeKey("edit delete", Qt::Key_F9);
    expectNoClash();
    closeDialog();

    restart();
    expectNoClash();
    press("H");
    EXPECT_TRUE(scene().find("vase"));
    press("F9");
    EXPECT_TRUE(scene().empty());

    run("preferences");
    find<QTabWidget>()->setCurrentIndex(1);
    find<QPushButton>("resetAll")->click();
    EXPECT_EQ(keysOf("hide"), "H");
    EXPECT_EQ(keysOf("add-mesh-vase"), "");
    EXPECT_TRUE(QSettings().allKeys().filter("shortcuts").isEmpty());
}

TEST_F(Habits, TheLayoutIsRestoredEvenFromTheStartPageAndCanBeReset) {
    const auto dock = [this](const char* id) { return window->findChild<QDockWidget*>(id); };
    run("start-page");
    const int usualWidth = dock("inspector")->width();
    window->addDockWidget(Qt::RightDockWidgetArea, dock("outliner"));
    window->resizeDocks({dock("inspector")}, {usualWidth + 90}, Qt::Horizontal);
    run("history");
    run("start-page");

    restart();
    run("start-page");
    EXPECT_EQ(window->dockWidgetArea(dock("outliner")), Qt::RightDockWidgetArea);
    EXPECT_TRUE(dock("outliner")->isVisible());
    EXPECT_FALSE(dock("history")->isVisible());
    EXPECT_EQ(dock("inspector")->width(), usualWidth + 90);

    run("reset-layout");
    EXPECT_EQ(window->dockWidgetArea(dock("outliner")), Qt::LeftDockWidgetArea);
    EXPECT_TRUE(dock("history")->isVisible());
    EXPECT_EQ(dock("inspector")->width(), usualWidth);
}

}  // namespace
}  // namespace formwright
