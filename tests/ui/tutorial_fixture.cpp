#include "tests/ui/tutorial_fixture.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QToolButton>
#include <iostream>

#include "model/words.h"
#include "tests/ui/stall_meter.h"
#include "widgets/fields/number_field.h"
#include "widgets/panels/command_dialog.h"
#include "widgets/panels/form_section.h"
#include "widgets/panels/object_form.h"
#include "widgets/panels/outliner.h"

namespace formwright {
namespace {

template <typename Widget>
Widget* ancestorOf(QWidget* widget) {
    while (widget && !qobject_cast<Widget*>(widget)) {
        widget = widget->parentWidget();
    }
    return qobject_cast<Widget*>(widget);
}

}  // namespace

void Tutorial::SetUp() {
    WindowTest::SetUp();
    press("Ctrl+N");
    StallMeter::takeLongest();
}

void Tutorial::TearDown() {
    if (window) {
        EXPECT_THAT(notices(), testing::IsEmpty());
        for (const ObjectPtr& object : scene().objects()) {
            const auto problem = editor().problemWith(object->id);
            EXPECT_FALSE(problem) << object->name << ": " << problem->text.toStdString();
        }
    }
    WindowTest::TearDown();
}

void Tutorial::noteStall(const QString& step) {
    const StallMeter::Stall stall = StallMeter::takeLongest();
    if (!folder_.isEmpty()) {
        std::cout << "longest stall " << qRound(stall.milliseconds) << " ms up to "
                  << qPrintable(step) << ", in " << qPrintable(stall.cause) << "\n";
    }
}

void Tutorial::command(const QString& words) {
    press("Ctrl+K");
    type(words);
    press("Return");
    settle();
}

QWidget* Tutorial::reach(const QString& key) {
    auto* dialog = qobject_cast<CommandDialog*>(QApplication::activeModalWidget());
    QWidget* form = dialog ? static_cast<QWidget*>(dialog) : find<ObjectForm>();
    // A section has no rows until it is first unfolded.
    if (const Parameter* parameter = dialog ? nullptr : active().describe(key.toStdString());
        parameter && !form->findChild<QWidget*>(key)) {
        const QString section = translated(parameter->section);
        find<QToolButton>("section " +
                          (section.isEmpty() ? translated(active().kind->label) : section))
            ->click();
        settle();
    }
    auto* field = form->findChild<QWidget*>(key);
    if (!field) {
        throw std::runtime_error("there is no field " + key.toStdString());
    }
    if (auto* section = ancestorOf<FormSection>(field); section && !field->isVisible()) {
        QTest::mouseClick(section->findChild<QToolButton*>(), Qt::LeftButton);
        settle();
    }
    if (auto* area = ancestorOf<QScrollArea>(field)) {
        area->ensureWidgetVisible(field);
    }
    EXPECT_TRUE(field->isVisible()) << key.toStdString();
    return field;
}

void Tutorial::enter(const QString& key, const QString& text, int axis) {
    QWidget* field = reach(key);
    const auto numbers = field->findChildren<NumberField*>();
    QWidget* control =
        numbers.empty() ? static_cast<QWidget*>(field->findChild<QLineEdit*>()) : numbers[axis];
    QTest::mouseClick(control, Qt::LeftButton);
    QTest::keyClick(control, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(control, text);
    QTest::keyClick(control, Qt::Key_Return);
    settle();
}

void Tutorial::enterVector(const QString& key, const Vec3& value) {
    for (int axis = 0; axis < 3; ++axis) {
        enter(key, QString::number(value[axis]), axis);
    }
}

void Tutorial::choose(const QString& key, const QString& label) {
    auto* box = reach(key)->findChild<QComboBox*>();
    QTest::keyClick(box, Qt::Key_F4);
    QTest::keyClicks(box->view(), label.section(u' ', 0, 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
    settle();
    EXPECT_EQ(box->currentText().toStdString(), label.toStdString());
}

void Tutorial::toggle(const QString& key) {
    auto* box = reach(key)->findChild<QCheckBox*>();
    QTest::mouseClick(box, Qt::LeftButton, {}, {6, box->height() / 2});
    settle();
}

void Tutorial::pickColour(const QString& key, const QString& hex) {
    answer([hex](QWidget* dialog) {
        auto* code = dialog->findChildren<QLineEdit*>().back();
        QTest::keyClick(code, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(code, hex);
        QTest::keyClick(code, Qt::Key_Return);
    });
    QTest::mouseClick(reach(key)->findChild<QPushButton*>(), Qt::LeftButton);
    waitForDialog();
}

void Tutorial::waitForDialog() {
    ASSERT_TRUE(eventually([] { return !QApplication::activeModalWidget(); }));
    press("Shift");  // This gives the window the keyboard again.
}

void Tutorial::select(const std::string& name, Qt::KeyboardModifiers modifiers) {
    auto* outliner = find<Outliner>();
    ASSERT_TRUE(scene().find(name)) << name;
    QTreeWidgetItem* item = outliner->itemOf(scene().find(name)->id);
    outliner->scrollToItem(item);
    const QPoint cell(outliner->columnWidth(Outliner::Name) / 2,
                      outliner->visualItemRect(item).center().y());
    QTest::mouseClick(outliner->viewport(), Qt::LeftButton, modifiers, cell);
    settle();
}

void Tutorial::goToFrame(int frame) {
    auto* field = find<NumberField>("frame");
    QTest::mouseClick(field, Qt::LeftButton);
    type(QString::number(frame));
    press("Return");
}

void Tutorial::lookAt(const Vec3& target, double distance, double yaw, double pitch) {
    view().camera = {target, distance, yaw, pitch, false, view().camera.lens};
    emit editor().viewChanged();
    settle();
}

const Output& Tutorial::outputOf(const std::string& name) {
    const ObjectResult& result = editor().evaluator().results().at(scene().find(name)->id);
    return result.error ? throw Error(*result.error) : *result.output;
}

std::int64_t Tutorial::statistic(const std::string& name, const std::string& key) {
    const std::vector<Statistic>& all = outputOf(name).statistics;
    const auto found = std::ranges::find(all, key, &Statistic::key);
    return found == all.end() ? throw std::runtime_error("no statistic " + key)
                              : std::get<std::int64_t>(found->value);
}

QString Tutorial::pathOf(const QString& name) const {
    return folder_.isEmpty() ? scratch.path(name) : QDir(folder_).absoluteFilePath(name);
}

void Tutorial::picture(const QString& name) {
    noteStall(name);
    if (!folder_.isEmpty()) {
        captured();
        const QRect area = window->geometry();
        window->screen()
            ->grabWindow(0, area.x(), area.y(), area.width(), area.height())
            .save(pathOf(name + ".png"));
        StallMeter::takeLongest();
    }
}

std::string Tutorial::exportAs(const QString& name) {
    QFile::remove(pathOf(name));
    chooseFile(pathOf(name));
    if (name.endsWith(".map")) {
        answer([](QWidget* dialog) {
            QTest::keyClicks(dialog->findChild<QComboBox*>("scale"), "32");
            QTest::keyClick(dialog, Qt::Key_Return);
        });
    }
    press("Ctrl+E");
    noteStall(name);
    return readFile(pathOf(name)).toStdString();
}

void Tutorial::finish(const QString& name) {
    QFile::remove(pathOf(name + ".fwp"));
    chooseFile(pathOf(name + ".fwp"));
    press("Ctrl+S");
    EXPECT_FALSE(editor().document().isModified());
    noteStall(name + ".fwp");
    if (!folder_.isEmpty()) {
        editor().document().select({});
        editor().set(&EditorSettings::showGrid, false);
        editor().set(&EditorSettings::posing, true);
        settle();
        const QSize card(480, 320);
        const QImage image =
            captured().scaled(card, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        QRect middle({}, card);
        middle.moveCenter(image.rect().center());
        image.copy(middle).save(pathOf(name + ".png"));
    }
}

}  // namespace formwright
