#include <QAbstractItemView>
#include <QAccessible>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QTabWidget>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextDocumentFragment>
#include <QToolButton>

#include "model/kinds/registry.h"
#include "model/scene/script_language.h"
#include "tests/support/kind_inputs.h"
#include "tests/ui/window_fixture.h"
#include "widgets/fields/field.h"
#include "widgets/fields/number_field.h"
#include "widgets/panels/inspector.h"
#include "widgets/panels/manual.h"
#include "widgets/panels/viewport_panel.h"
#include "widgets/preferences/language.h"
#include "widgets/preferences/shortcuts.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

/// What a script calls its constants and their groups is the user's text.
bool isNamedByAScript(const Scene& scene, const std::string& text) {
    return std::ranges::any_of(scene.objects(), [&text](const ObjectPtr& object) {
        const Parameter* script = object->kind->script();
        return script &&
               std::ranges::any_of(
                   script->language->examine(object->parameters.get<std::string>(script->key))
                       .outline.constants,
                   [&text](const auto& each) { return each.name == text || each.group == text; });
    });
}

class Access : public WindowTest {
protected:
    /// Shows the start page, each kind's inspector, each tool's bars and the dialogs in turn.
    void tour(const std::function<void()>& look) {
        look();
        for (const Kind& kind : allKinds()) {
            if (!kind.manual.empty()) {
                showKind(kind);
                look();
            }
        }
        for (const char* tool : {"sculpt", "draw-cracks", "direct-crawl"}) {
            editor().document().replace({}, {});
            add(tool == std::string("sculpt") ? "voxels-ball" : "mesh-cube");
            run(tool);
            look();
        }
        for (const char* tool : {"select-lots", "paint-water"}) {
            run(tool);
            look();
        }
        for (const char* dialog : {"manual", "controls", "preferences"}) {
            run(dialog);
            look();
        }
        find<QTabWidget>()->setCurrentIndex(1);
        look();
    }

    void showKind(const Kind& kind) {
        Scene both;
        const ObjectId input = addTo(both, inputFor(kind));
        const ObjectId id = addTo(both, kind.id, input);
        editor().document().replace(both, {});
        editor().document().select({.objects = {id}});
        settle();
        for (QToolButton* heading : find<Inspector>()->findChildren<QToolButton*>()) {
            if (heading->property("role") == "section" &&
                heading->parentWidget()->height() < 2 * heading->height()) {
                heading->click();
            }
        }
        settle();
    }

    QList<QWidget*> shownWidgets() {
        QList<QWidget*> widgets = window->findChildren<QWidget*>();
        widgets.removeIf(std::not_fn(&QWidget::isVisible));
        return widgets;
    }
};

bool isControl(const QWidget* widget) {
    const bool isPartOfAnother =
        qobject_cast<const QHeaderView*>(widget) || widget->objectName().startsWith("qt_");
    return !isPartOfAnother && widget->isEnabled() && !widget->focusProxy() &&
           (qobject_cast<const QAbstractButton*>(widget) ||
            qobject_cast<const QLineEdit*>(widget) || qobject_cast<const QComboBox*>(widget) ||
            qobject_cast<const QAbstractItemView*>(widget) ||
            (widget->focusPolicy() & Qt::TabFocus) != 0);
}

std::string describe(const QWidget* widget) {
    return widget ? describe(widget->parentWidget()) + " / " + widget->metaObject()->className() +
                        " " + widget->objectName().toStdString()
                  : "";
}

TEST_F(Access, EveryControlHasANameAndIsAStopForTab) {
    std::set<std::string> faults;
    std::size_t seen = 0;
    tour([&] {
        for (QWidget* widget : shownWidgets()) {
            if (!isControl(widget)) {
                continue;
            }
            ++seen;
            const bool hasName =
                !widget->accessibleName().isEmpty() ||
                (qobject_cast<QAbstractButton*>(widget) &&
                 !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty());
            if (!hasName) {
                faults.insert("no name:" + describe(widget));
            }
            if ((widget->focusPolicy() & Qt::TabFocus) == 0) {
                faults.insert("no stop:" + describe(widget));
            }
        }
    });
    EXPECT_GT(seen, 1000U);
    EXPECT_THAT(faults, testing::IsEmpty());
}

TEST_F(Access, TheKeyboardGoesRoundThePanelsAndTicksABox) {
    add("curve-bezier");
    window->viewport().setFocus();
    std::set<QWidget*> stops;
    do {
        press("F6");
    } while (stops.insert(QApplication::focusWidget()).second);
    EXPECT_EQ(stops.size(), 6U) << "the viewport, four panels and the toolbar";

    auto* closed = find<Field>("closed")->findChild<QCheckBox*>();
    while (!find<Inspector>()->isAncestorOf(QApplication::focusWidget())) {
        press("F6");
    }
    for (int left = 100; left > 0 && !closed->hasFocus(); --left) {
        press("Tab");
    }
    press("Space");
    EXPECT_TRUE(active().parameters.get<bool>("closed"));
    EXPECT_FALSE(editor().settings().playing);
}

TEST_F(Access, F1OpensTheManualAtTheSelectedKindAndItsLinksLead) {
    press("F1");
    auto* manual = find<Manual>();
    EXPECT_EQ(manual->page(), "editor.md");
    add("mesh-cube");
    add("fracture-chunks");
    run("manual");
    EXPECT_EQ(manual->page(), "cracks.md");
    EXPECT_EQ(find<QTextBrowser>()->cursorForPosition({30, 20}).block().text(), "Fracture");

    for (const Kind& kind : allKinds()) {
        const bool isOfTests = kind.id == "lift" || kind.id == "gate" || kind.id == "clock";
        EXPECT_TRUE(isOfTests || manual->showPage(toQString(kind.manual))) << kind.id;
    }
    const QRegularExpression link(R"(\]\(([\w-]*\.md)?(#[^)]*)?\))");
    for (const QFileInfo& page : QDir(":/manual/docs").entryInfoList({"*.md"})) {
        for (const QRegularExpressionMatch& match :
             link.globalMatch(QString(readFile(page.filePath())))) {
            const QString target =
                (match.hasCaptured(1) ? match.captured(1) : page.fileName()) + match.captured(2);
            EXPECT_TRUE(manual->showPage(target)) << qPrintable(page.fileName() + " to " + target);
        }
    }
}

TEST(Language, FollowsTheFirstWishThatCanBeMet) {
    EXPECT_EQ(languageFor({"fr-FR", "de-AT", "en"}), "de");
    EXPECT_EQ(languageFor({"en-GB", "de-DE"}), "en");
    EXPECT_EQ(languageFor({"zh-Hans-SG"}), "zh_CN");
    EXPECT_EQ(languageFor({"zh-TW"}), "en");
    EXPECT_EQ(languageFor({"C"}), "en");
}

TEST_F(Access, NoTextIsLeftInEnglishInAChineseWindow) {
    const Translation chinese("zh_CN");
    restart();
    std::set<std::string> english;
    const auto check = [&](const QString& text) {
        static const QRegularExpression latinOnly(R"(^[^\p{Han}]*[a-z]{3}[^\p{Han}]*$)");
        const bool isName = text == "Formwright" || scene().find(text.toStdString()) ||
                            findKind(text.toStdString()) ||
                            isNamedByAScript(scene(), text.toStdString());
        if (latinOnly.match(text).hasMatch() && !isName) {
            english.insert(text.toStdString());
        }
    };
    for (const Action& action : window->registry().all()) {
        if (!QRegularExpression("^add-(lift|gate|clock)-").match(action.id).hasMatch()) {
            check(action.text);
            EXPECT_FALSE(action.plainText().contains(QRegularExpression(R"(\([A-Z]\))")));
        }
    }
    tour([&] {
        for (const QWidget* widget : shownWidgets()) {
            check(widget->accessibleName());
            check(QTextDocumentFragment::fromHtml(widget->toolTip()).toPlainText());
            if (qobject_cast<const QLabel*>(widget) ||
                qobject_cast<const QAbstractButton*>(widget)) {
                check(widget->property("text").toString());
            }
        }
    });
    EXPECT_THAT(english, testing::IsEmpty());
    EXPECT_EQ(asSentence(message("the file is empty")).back(), u'。');
}

TEST_F(Access, NoMenuHidesAShortcutInAnyLanguage) {
    for (const Language& language : languages()) {
        const Translation translation(language.code);
        restart();
        std::set<QKeySequence> mnemonics;
        for (const QAction* menu : window->menuBar()->actions()) {
            const QKeySequence mnemonic = QKeySequence::mnemonic(menu->text());
            EXPECT_TRUE(mnemonics.insert(mnemonic).second) << qPrintable(menu->text());
            EXPECT_EQ(window->registry().ownerOf(mnemonic), nullptr) << qPrintable(menu->text());
        }
    }
}

TEST_F(Access, AGermanTypesACommaAndTheFileGetsAPoint) {
    QLocale::setDefault(QLocale("de_DE"));
    add("mesh-cube");
    auto* size = find<Field>("size")->findChild<NumberField*>();
    QTest::mouseClick(size, Qt::LeftButton);
    type("1,25");
    press("Return");
    EXPECT_EQ(size->text(), "1,25 m");
    auto* frame = window->findChild<NumberField*>("frame");
    QTest::mouseClick(frame, Qt::LeftButton);
    type("1.000");
    press("Return");
    EXPECT_EQ(editor().document().frame(), 1000);
    chooseFile(scratch.path("a.fwp"));
    press("Ctrl+S");
    chooseFile(scratch.path("a.obj"));
    press("Ctrl+E");
    QLocale::setDefault(QLocale::c());
    EXPECT_THAT(scratch.read("a.fwp"), testing::HasSubstr("\"size\": 1.25,"));
    EXPECT_THAT(scratch.read("a.obj"), testing::HasSubstr("v 0.625 0.625 0.625"));
}

TEST_F(Access, ANameThatLooksLikeMarkupIsShownAsTyped) {
    const std::string name = "<h1>a&b</h1>";
    const ObjectId cube = add("mesh-cube");
    editor().edit(toQString(name), [&](const Scene& now) { return rename(now, cube, name); });
    emit editor().noticed({Notice::Level::Warning, toQString(name)});
    emit editor().reported(toQString(name));
    settle();
    int shown = 0;
    for (const QWidget* widget : shownWidgets()) {
        EXPECT_FALSE(widget->toolTip().contains("<h1>")) << describe(widget);
        if (const auto* label = qobject_cast<const QLabel*>(widget);
            label && label->text().contains("<h1>")) {
            ++shown;
            EXPECT_EQ(label->textFormat(), Qt::PlainText) << describe(widget);
        }
    }
    EXPECT_EQ(shown, 3);
    EXPECT_EQ(window->registry().at("undo")->text(), "&Undo <h1>a&&b</h1>");
}

}  // namespace
}  // namespace formwright
