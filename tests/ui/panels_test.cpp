#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenuBar>
#include <QScrollBar>
#include <QToolButton>
#include <QUndoView>

#include "tests/ui/window_fixture.h"
#include "widgets/fields/field.h"
#include "widgets/fields/number_field.h"
#include "widgets/fields/numbers.h"
#include "widgets/panels/form_section.h"
#include "widgets/panels/inspector.h"
#include "widgets/panels/object_form.h"
#include "widgets/panels/outliner.h"
#include "widgets/panels/viewport_panel.h"

namespace formwright {
namespace {

using testing::HasSubstr;

class Panels : public WindowTest {
protected:
    void clickCell(ObjectId id, Outliner::Column column) {
        auto* outliner = find<Outliner>();
        const QPoint cell(
            outliner->header()->sectionViewportPosition(column) + outliner->columnWidth(column) / 2,
            outliner->visualItemRect(outliner->itemOf(id)).center().y());
        QTest::mouseClick(outliner->viewport(), Qt::LeftButton, {}, cell);
        settle();
    }

    std::string badgeOf(ObjectId id) {
        return find<Outliner>()->itemOf(id)->toolTip(Outliner::Badge).toStdString();
    }

    NumberField* number(const QString& key) { return find<Field>(key)->findChild<NumberField*>(); }

    void enter(const QString& key, const QString& text) {
        QTest::mouseClick(number(key), Qt::LeftButton);
        type(text);
        press("Return");
    }

    int level() { return active().parameters.get<int>("level"); }
};

TEST_F(Panels, TheOutlinerSelectsRenamesHidesAndLocks) {
    const ObjectId cube = add("mesh-cube");
    add("mesh-sphere");
    clickCell(cube, Outliner::Name);
    press("F2");
    type("wheel 4");  // Each of these keys is also a shortcut.
    press("Return");
    EXPECT_EQ(scene().at(cube).name, "wheel 4");

    clickCell(cube, Outliner::Visible);
    EXPECT_FALSE(editor().display().find(cube));
    clickCell(cube, Outliner::Lock);
    press("Del");
    EXPECT_TRUE(scene().find(cube));
}

TEST_F(Panels, ObjectsAreDuplicatedCutAndPasted) {
    add("mesh-cube");
    press("Ctrl+D");
    EXPECT_EQ(active().name, "cube-2");
    press("Ctrl+X");
    EXPECT_EQ(scene().objects().size(), 1);
    press("Ctrl+V");
    press("Ctrl+V");
    EXPECT_EQ(active().name, "cube-3");
    press("Del");
    EXPECT_EQ(find<Outliner>()->topLevelItemCount(), 2);
}

TEST_F(Panels, AnInputIsListedAndDeletingItShowsAnError) {
    const ObjectId cube = add("mesh-cube");
    const ObjectId lift = add("lift-lift");
    EXPECT_EQ(find<Outliner>()->itemOf(lift)->child(0)->text(0), "Input: cube");
    EXPECT_EQ(badgeOf(lift), "");
    clickCell(cube, Outliner::Name);
    press("Del");
    EXPECT_THAT(badgeOf(lift), HasSubstr("nput"));
}

TEST_F(Panels, LongWorkShowsItsProgressAndCanBeCancelled) {
    gate().shut = true;
    window->registry().at("add-gate-gate")->trigger();
    ASSERT_TRUE(eventually(
        [this] { return badgeOf(active().id).find("Evaluating") != std::string::npos; }));
    QTest::mouseClick(find<QToolButton>("cancel"), Qt::LeftButton);
    settle();
    EXPECT_THAT(find<QLabel>("figures")->text().toStdString(), HasSubstr("Cancelled"));

    gate().shut = false;
    press("F5");
    EXPECT_THAT(find<QLabel>("figures")->text().toStdString(), HasSubstr("1 triangle"));
}

TEST_F(Panels, ANumberFieldTakesArithmeticAndResets) {
    add("patches-cubic");
    enter("level", "2*(1+2)");
    EXPECT_EQ(editor().display().triangleCount(), 2 * 6 * 6);
    enter("level", "9999");
    EXPECT_EQ(level(), 6);
    press("Esc");
    QTest::mouseClick(find<QToolButton>("reset level"), Qt::LeftButton);
    EXPECT_EQ(level(), 16);
}

TEST_F(Panels, AFoldedSectionGetsItsRowsWhenItIsOpenedAndTabGoesThroughThem) {
    auto* form = new QWidget(window.get());
    auto* section = new FormSection("Folded for a test", false, form);
    auto* after = new QLineEdit(form);
    form->show();
    QLineEdit* inside = nullptr;
    section->whenOpen([&] {
        inside = new QLineEdit;
        section->addWideRow(inside);
    });
    ASSERT_EQ(inside, nullptr);

    auto* heading = section->findChild<QToolButton*>();
    heading->click();
    ASSERT_NE(inside, nullptr);
    heading->setFocus();
    press("Tab");
    EXPECT_EQ(window->focusWidget(), inside);
    press("Tab");
    EXPECT_EQ(window->focusWidget(), after);
    heading->click();
    EXPECT_EQ(section->findChildren<QLineEdit*>().size(), 1);
}

TEST_F(Panels, TabGoesFromValueToValueAndShiftTabReachesTheKeyframeButton) {
    add("mesh-sphere");
    find<QWidget>("size")->findChild<NumberField*>()->setFocus();
    press("Tab");
    EXPECT_EQ(window->focusWidget(), find<QWidget>("segments")->findChild<NumberField*>());
    press("Shift+Tab");
    EXPECT_EQ(window->focusWidget(), find<QWidget>("key size"));
}

TEST_F(Panels, TabStopsAtTheListsThatChooseObjects) {
    add("mesh-sphere");
    find<QWidget>("scale")->findChildren<NumberField*>().back()->setFocus();
    press("Tab");
    EXPECT_EQ(window->focusWidget(), find<QWidget>("parent")->findChild<QComboBox*>());
}

TEST_F(Panels, AFieldIsMadeWhenItFirstAppliesAndTakesItsPlaceAmongTheOthers) {
    add("patches-cubic");
    const auto tolerances = [this] {
        return find<ObjectForm>()->findChildren<Field*>("tolerance");
    };
    EXPECT_THAT(tolerances(), testing::IsEmpty());

    for (const char* mode : {"adaptive", "uniform", "adaptive"}) {
        set("tessellation", std::string(mode));
        ASSERT_EQ(tolerances().size(), 1);
        EXPECT_EQ(tolerances()[0]->isVisible(), mode == std::string("adaptive"));
    }
    auto* above = find<Field>("tessellation");
    EXPECT_TRUE(eventually([&] {
        return above->y() < tolerances()[0]->y() &&
               tolerances()[0]->y() < find<Field>("view_detail")->y();
    }));
    above->findChild<QComboBox*>()->setFocus();
    press("Tab");
    EXPECT_EQ(window->focusWidget(), number("tolerance"));
}

TEST_F(Panels, TheInspectorStaysScrolledForAnotherObjectOfTheSameKind) {
    add("patches-arch");
    QScrollBar* bar = find<Inspector>()->verticalScrollBar();
    window->resize(window->width(), 600);
    ASSERT_TRUE(eventually([bar] { return bar->maximum() > 200; }));
    bar->setValue(60);
    run("duplicate");
    EXPECT_EQ(bar->value(), 60);
    add("curve-bezier");
    EXPECT_EQ(bar->value(), 0);
}

TEST_F(Panels, AFormThatIsOnItsWayGivesWayWhenItsObjectIsDeleted) {
    const ObjectId ball = add("mesh-sphere");
    auto* stepper = find<Inspector>()->findChild<QTimer*>({}, Qt::FindDirectChildrenOnly);
    for (int steps = 0; steps < 3; ++steps) {
        window->registry().at("add-curve-bezier")->trigger();
        const ObjectId curve = active().id;
        for (int step = 0; step < steps; ++step) {
            QTimerEvent tick(stepper->timerId());
            QCoreApplication::sendEvent(stepper, &tick);
        }
        EXPECT_FALSE(find<Inspector>()->isReady());
        editor().document().apply("Delete", removeObjects(scene(), std::array{curve}),
                                  Selection{.objects = {ball}});
        settle();
        const auto forms = find<Inspector>()->findChildren<ObjectForm*>();
        ASSERT_EQ(forms.size(), 1);
        EXPECT_TRUE(forms[0]->isFor(scene().at(ball)));
        EXPECT_TRUE(forms[0]->isVisible() && forms[0]->updatesEnabled());
    }
}

TEST_F(Panels, EnterInADropDownListChoosesAndRunsNoShortcut) {
    run("new");
    run("pen");  // Enter in the viewport would put it down.
    window->viewport().setFocus();
    auto* steps = find<QComboBox>("snapStep");
    steps->showPopup();
    steps->view()->setCurrentIndex(steps->model()->index(steps->findText("1/2 m"), 0));
    QTest::keyClick(steps->view(), Qt::Key_Return);
    settle();
    EXPECT_FALSE(steps->view()->isVisible());
    EXPECT_EQ(editor().settings().snapStep, 0.5);
    EXPECT_EQ(editor().settings().tool, ToolMode::Pen);
}

TEST_F(Panels, AHalfTypedValueIsSavedAndCountsAsUnsavedWork) {
    add("patches-cubic");
    QTest::mouseClick(number("level"), Qt::LeftButton);
    type("7");
    chooseFile(scratch.path("typed.fwp"));
    press("Ctrl+S");
    EXPECT_THAT(scratch.read("typed.fwp"), HasSubstr("\"level\": 7"));

    QTest::mouseClick(number("level"), Qt::LeftButton);
    type("9");
    answerWith(QMessageBox::Cancel);
    window->close();
    EXPECT_EQ(level(), 9);
}

TEST_F(Panels, CuttingTakesTheChildrenAlong) {
    const ObjectId child = add("mesh-sphere");
    const ObjectId parent = add("mesh-cube");
    editor().edit("Parent", [&](const Scene& scene) { return reparent(scene, child, parent); });
    press("Ctrl+X");
    EXPECT_TRUE(scene().empty());
    press("Ctrl+V");
    EXPECT_EQ(scene().find("sphere")->parent, scene().find("cube")->id);
}

TEST_F(Panels, TabHidesThePointsFromTheOutlinerToo) {
    clickCell(add("patches-cubic"), Outliner::Name);
    press("Tab");
    EXPECT_FALSE(editor().isEditingPoints());
}

TEST_F(Panels, ScrubbingIsLiveAndOneStepAndEscapeCancelsIt) {
    add("patches-cubic");
    const auto scrub = [this] {
        const QPoint start = number("level")->mapTo(window.get(), QPoint(40, 10));
        QTest::mousePress(window->windowHandle(), Qt::LeftButton, {}, start);
        QTest::mouseMove(window->windowHandle(), start + QPoint(20, 0));
        QTest::mouseMove(window->windowHandle(), start + QPoint(40, 0));
        settle();
        return start + QPoint(40, 0);
    };
    QPoint end = scrub();
    const int scrubbed = level();
    EXPECT_GT(scrubbed, 16);
    EXPECT_EQ(editor().display().triangleCount(), 2 * scrubbed * scrubbed);
    QTest::mouseRelease(window->windowHandle(), Qt::LeftButton, {}, end);

    end = scrub();
    press("Esc");
    QTest::mouseRelease(window->windowHandle(), Qt::LeftButton, {}, end);
    EXPECT_EQ(level(), scrubbed);
    EXPECT_EQ(undoSteps(), 2);
}

TEST_F(Panels, AClickInTheHistoryGoesBackToThatStep) {
    add("mesh-cube");
    add("mesh-sphere");
    add("mesh-vase");
    auto* history = find<QUndoView>();
    QTest::mouseClick(history->viewport(), Qt::LeftButton, {},
                      history->visualRect(history->model()->index(1, 0)).center());
    EXPECT_EQ(scene().objects().size(), 1);
}

TEST_F(Panels, ThePaletteRunsTheCommandThatIsTyped) {
    press("Ctrl+K");
    type("add vas");
    press("Return");
    EXPECT_TRUE(eventually([this] { return scene().find("vase"); }));
}

TEST_F(Panels, ThePaletteFindsANameWithoutItsAccents) {
    press("Ctrl+K");
    type("add sierpinski tri");
    press("Return");
    ASSERT_TRUE(eventually([this] { return scene().objects().size() == 1; }));
    EXPECT_EQ(active().kindId, "fractal");
}

TEST_F(Panels, NoTwoActionsShareAShortcutAndAllOfThemParse) {
    std::map<QKeySequence, QString> owners;
    for (const QAction* menu : window->menuBar()->actions()) {
        EXPECT_TRUE(owners.emplace(QKeySequence::mnemonic(menu->text()), menu->text()).second);
    }
    for (const Action& action : window->registry().all()) {
        for (const QKeySequence& keys : action.shortcuts()) {
            EXPECT_NE(keys[0].key(), Qt::Key_unknown) << action.id.toStdString();
            const QString owner = action.overrides.isEmpty() ? action.id : action.overrides;
            EXPECT_EQ(owners.emplace(keys, owner).first->second, owner);
        }
        EXPECT_TRUE(action.icon.isEmpty() || action.id.startsWith("add-") ||
                    QFile::exists(":/icons/" + action.icon + ".svg"))
            << action.id.toStdString();
    }
}

TEST(Arithmetic, FollowsPrecedenceAndUnits) {
    EXPECT_EQ(evaluateArithmetic("1 + 2 * 3^2"), 19);
    EXPECT_EQ(evaluateArithmetic("-2^2"), -4);
    EXPECT_EQ(evaluateArithmetic("1,5m - 50cm"), 1);
    EXPECT_DOUBLE_EQ(*evaluateArithmetic("sqrt(2) * sin(45)"), 1);
    for (const char* bad : {"", "1 +", "(1", "1/0", "two", "1 2"}) {
        EXPECT_EQ(evaluateArithmetic(bad), std::nullopt) << bad;
    }
}

}  // namespace
}  // namespace formwright
