#include "tests/monkey/monkey.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QMenu>

#include "model/io/project.h"
#include "model/kinds/registry.h"
#include "model/scene/address.h"
#include "model/words.h"
#include "tests/support/kind_inputs.h"
#include "widgets/fields/number_field.h"
#include "widgets/panels/command_dialog.h"
#include "widgets/panels/inspector.h"
#include "widgets/panels/viewport_panel.h"
#include "widgets/script/script_editor.h"

namespace formwright {
namespace {

constexpr std::size_t mostObjects = 6;

/// Software OpenGL draws more than this slowly.
constexpr std::size_t mostTriangles = 40'000;

/// A random edit may rightly ask for minutes of work. It is then undone, as a user would.
constexpr std::chrono::seconds patience(4);

/// These would end the document, or have the clock make moves.
bool isOffLimits(const Action& action) {
    static const QStringList ids{"quit",       "new",       "play", "fly",    "pause",
                                 "start-page", "inspector", "save", "collect"};
    return ids.contains(action.id) || action.id.startsWith("add-");
}

}  // namespace

void Monkey::start(std::uint64_t seed) {
    random_ = Random(seed);
    window->resize(1280, 640);
    stopAnswering();
    QObject::connect(&dialogCloser_, &QTimer::timeout, [] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog && !qobject_cast<CommandDialog*>(dialog)) {
            dialog->reject();
        }
    });
    dialogCloser_.start(5);
}

void Monkey::step() {
    struct Move {
        const char* name;
        QString (Monkey::*make)();
        std::size_t weight;
    };
    static const std::vector<Move> moves{
        {"add", &Monkey::addObject, 3},         {"action", &Monkey::runAction, 12},
        {"select", &Monkey::selectObject, 2},   {"drag", &Monkey::dragInViewport, 8},
        {"click", &Monkey::clickInViewport, 3}, {"field", &Monkey::editField, 6},
        {"history", &Monkey::walkHistory, 2},   {"save", &Monkey::save, 1},
        {"type", &Monkey::typeInScript, 1}};
    const Move* move = nullptr;
    for (std::size_t total = 0; const Move& each : moves) {
        move = below(total += each.weight) < each.weight ? &each : move;
    }
    if (nextKind_ < allKinds().size() && oneIn(6)) {
        move = &moves.front();
    }
    thinOut();
    ++counts[move->name];
    trail_.push_back((this->*move->make)());
    if (trail_.size() > 30) {
        trail_.pop_front();
    }
    closeDialogs();
    awaitResult();
    for (const ObjectPtr& object : scene().objects()) {
        kindsSeen.insert(object->kindId);
    }
}

std::string Monkey::trail() const {
    return QStringList(trail_.begin(), trail_.end()).join(u'\n').toStdString();
}

/// Often on a control point, or else on what is drawn in the middle.
QPoint Monkey::anyPixel() {
    const Object* object = scene().find(editor().selection().active());
    const QRect area = window->viewport().rect();
    if (object && object->hasHandles() && object->handles().points.size() > 0 && oneIn(2)) {
        const auto pixel = view().project(controlPoint(below(object->handles().points.size())));
        if (pixel && QRectF(area).contains(*pixel)) {
            return pixel->toPoint();
        }
    }
    const double spread = oneIn(4) ? 0.5 : 0.15;
    const double x = random_.between(-spread, spread) * area.width();
    const double y = random_.between(-spread, spread) * area.height();
    return area.center() + QPointF(x, y).toPoint();
}

Qt::KeyboardModifiers Monkey::anyModifiers() {
    const std::array some{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier};
    return oneIn(3) ? some[below(some.size())] : Qt::NoModifier;
}

/// A heavy object gets a few moves before it goes.
void Monkey::thinOut() {
    const auto remove = [this](ObjectId id) {
        editor().edit("Thin out",
                      [id](const Scene& now) { return removeObjects(now, std::array{id}); });
    };
    while (scene().objects().size() > mostObjects) {
        remove(scene().objects()[below(scene().objects().size())]->id);
    }
    if (oneIn(3)) {
        for (const auto& [id, result] : Results(editor().evaluator().results())) {
            if (scene().find(id) && result.output &&
                result.output->triangleCount() > mostTriangles) {
                remove(id);
            }
        }
    }
}

/// The kinds take turns, so that a short run meets them all.
QString Monkey::addObject() {
    const Kind* kind = nullptr;
    while (!kind || kind->manual.empty()) {  // The tests' own kinds have no page.
        kind = &allKinds()[nextKind_++ % allKinds().size()];
    }
    const QString id =
        toQString("add-" + kind->id + "-" + kind->presets[below(kind->presets.size())].id);
    const int before = undoSteps();
    if (kind->id == "city") {
        // A whole one would always be too heavy to stay.
        window->registry().at(id)->trigger();
        editor().edit("Shrink", [this](const Scene& now) {
            return withValue(now, {active().id, "size"}, 260.0);
        });
        awaitResult();
    } else {
        trigger(id);
    }
    if (undoSteps() == before && kind->needsInput()) {
        trigger(toQString("add-" + inputFor(*kind)).replace(u':', u'-'));
        trigger(id);
    }
    editor().frameAll();
    return id;
}

QString Monkey::runAction() {
    std::vector<QString> ids;
    for (const Action& action : window->registry().all()) {
        if (!isOffLimits(action) && window->registry().at(action.id)->isEnabled()) {
            ids.push_back(action.id);
        }
    }
    const QString& id = ids[below(ids.size())];
    trigger(id);
    return id;
}

QString Monkey::selectObject() {
    if (scene().empty()) {
        return addObject();
    }
    // A copy, as waiting for the tool may undo the edit that made it.
    const Object object = *scene().objects()[below(scene().objects().size())];
    editor().document().select({.objects = {object.id}});
    const std::array tools{"move",         "rotate",      "pen",
                           "sculpt",       "draw-cracks", "direct-crawl",
                           "edit-streets", "select-lots", "paint-density"};
    const char* tool = tools[below(tools.size())];
    trigger(tool);
    return "select " + toQString(object.name) + " with " + tool;
}

QString Monkey::dragInViewport() {
    const Qt::KeyboardModifiers modifiers = anyModifiers();
    const Qt::MouseButton button = oneIn(8) ? Qt::RightButton : Qt::LeftButton;
    QPoint pixel = anyPixel();
    QString what = QString("drag from %1, %2").arg(pixel.x()).arg(pixel.y());
    QTest::mouseMove(viewport(), pixel);
    QTest::mousePress(viewport(), button, modifiers, pixel);
    for (std::size_t left = 1 + below(3); left > 0; --left) {
        pixel = (pixel + anyPixel()) / 2;
        QTest::mouseEvent(QTest::MouseMove, viewport(), Qt::NoButton, modifiers, pixel);
        if (oneIn(2)) {
            awaitResult();
        }
        if (oneIn(8)) {
            const std::array keys{Qt::Key_X, Qt::Key_Y, Qt::Key_2, Qt::Key_Escape, Qt::Key_Return};
            QTest::keyClick(window->windowHandle(), keys[below(keys.size())]);
        }
    }
    QTest::mouseRelease(viewport(), button, modifiers, pixel);
    return what;
}

QString Monkey::clickInViewport() {
    const QPoint pixel = anyPixel();
    const Qt::KeyboardModifiers modifiers = anyModifiers();
    QTest::mouseMove(viewport(), pixel);
    QTest::mouseEvent(oneIn(4) ? QTest::MouseDClick : QTest::MouseClick, viewport(), Qt::LeftButton,
                      modifiers, pixel);
    return QString("click at %1, %2").arg(pixel.x()).arg(pixel.y());
}

QString Monkey::editField() {
    useControlIn(window->findChild<Inspector*>());
    return "field: " + editor().document().history().undoText();
}

QString Monkey::typeInScript() {
    auto* script = window->findChild<ScriptEditor*>();
    if (!script->isEnabled()) {
        return editField();
    }
    const std::size_t place = below(script->text().size() + 1);
    script->goTo({place, place});
    const std::array words{"F", "+", "[", "(", "2", "ang", "\b\b\b", "\r"};
    for (const char letter : std::string_view(words[below(words.size())])) {
        QTest::keyClick(script, letter);
    }
    return "type";
}

QString Monkey::walkHistory() {
    for (std::size_t left = 1 + below(5); left > 0; --left) {
        trigger("undo");
    }
    for (std::size_t left = below(6); left > 0; --left) {
        trigger("redo");
    }
    return "undo and redo";
}

QString Monkey::save() {
    trigger("save");
    EXPECT_TRUE(eventually([this] { return !editor().saveJobs().isBusy(); }));
    EXPECT_EQ(readProject(scratch.read("monkey.fwp"), scratch.folder()),
              editor().document().committedScene());
    return "save";
}

void Monkey::trigger(const QString& id) {
    window->registry().at(id)->trigger();
    if (!QApplication::activeModalWidget()) {
        awaitResult();
    }
}

/// Also those of folded sections.
void Monkey::useControlIn(QWidget* parent) {
    QList<QWidget*> controls = parent->findChildren<QWidget*>();
    controls.removeIf([](QWidget* widget) {
        const bool isControl = qobject_cast<NumberField*>(widget) ||
                               qobject_cast<QComboBox*>(widget) ||
                               qobject_cast<QAbstractButton*>(widget);
        return !isControl || !widget->isEnabled() || widget->isHidden() ||
               widget->parentWidget()->isHidden() || widget->inherits("QPushButton");
    });
    QWidget* control = controls.isEmpty() ? nullptr : controls[below(controls.size())];
    if (auto* button = qobject_cast<QAbstractButton*>(control)) {
        button->click();
    } else if (qobject_cast<QComboBox*>(control)) {
        QTest::keyClick(control, oneIn(3) ? Qt::Key_Up : Qt::Key_Down);
    } else if (control) {
        const QPoint from = control->rect().center();
        const QPoint to =
            from + QPointF(random_.between(-0.3, 0.3) * control->width(), 0).toPoint();
        QTest::mousePress(control, Qt::LeftButton, {}, from);
        QTest::mouseMove(control, to);
        QTest::mouseRelease(control, Qt::LeftButton, {}, to);
    }
}

void Monkey::closeDialogs() {
    QCoreApplication::processEvents();
    if (const QPointer command = qobject_cast<CommandDialog*>(QApplication::activeModalWidget())) {
        useControlIn(command);
        if (!oneIn(4)) {
            command->accept();
            eventually([&command] { return !command || !command->isBusy(); });
        }
    }
    while (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    }
    for (QDialog* dialog : window->findChildren<QDialog*>()) {
        if (dialog->isVisible()) {
            dialog->reject();
        }
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    window->activateWindow();
    window->viewport().setFocus();
}

void Monkey::awaitResult() {
    const QDeadlineTimer deadline(patience);
    eventually([&] { return editor().isSettled() || deadline.hasExpired(); });
    if (editor().evaluator().isBusy() && !editor().document().isInGesture() &&
        editor().document().history().canUndo()) {
        ++counts["too heavy"];
        editor().document().history().undo();
        awaitResult();
    }
}

}  // namespace formwright
