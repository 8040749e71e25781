#include <QAbstractItemView>
#include <QClipboard>
#include <QLabel>
#include <QTreeWidget>

#include "model/data/map_data.h"
#include "tests/ui/window_fixture.h"
#include "widgets/fields/field.h"
#include "widgets/fields/number_field.h"
#include "widgets/script/script_editor.h"

namespace formwright {
namespace {

using testing::HasSubstr;

class Scripts : public WindowTest {
protected:
    void start(const std::string& text) {
        open(scratch.write("plant.lsys", text));
        id = active().id;
        script()->setFocus();
        script()->moveCursor(QTextCursor::End);
    }

    ScriptEditor* script() { return find<ScriptEditor>(); }
    const std::string& source() { return active().parameters.get<std::string>("source"); }
    std::string problem() { return find<QLabel>("script problem")->text().toStdString(); }
    QString marked() { return script()->extraSelections().value(0).cursor.selectedText(); }

    float height() {
        settle();
        return static_cast<float>(boundsOf(drawnVertices(id)).max().y());
    }

    ObjectId id = ObjectId::None;
};

TEST_F(Scripts, ALongGenerationIsCutInItsCellAndWholeInItsTip) {
    const QString word = QString(200, u'F') + u'X';
    start(QString("n = 0\naxiom: %1\n").arg(word).toStdString());
    const QTreeWidgetItem* row = find<QTreeWidget>("listing")->topLevelItem(0);
    EXPECT_EQ(row->text(2), word.left(160) + u'…');
    EXPECT_TRUE(row->toolTip(2).contains(word));
}

TEST_F(Scripts, ARuleIsTypedItsErrorSeenAndMendedAndAllIsUndone) {
    start("n = 1\naxiom: FA(2)\n");
    const std::string before = source();
    EXPECT_EQ(height(), 1);

    type("A(x) -> F(x*y)");
    settle();
    EXPECT_THAT(problem(), HasSubstr("Line 3, column 13: “y” is not defined"));
    EXPECT_EQ(marked(), "y");
    EXPECT_EQ(undoSteps(), 1);

    press("Left");
    press("Backspace");
    type("3");
    EXPECT_EQ(height(), 7);
    EXPECT_TRUE(script()->extraSelections().isEmpty());
    EXPECT_TRUE(window->findChild<QLabel*>("script problem")->isHidden());
    EXPECT_EQ(find<QTreeWidget>("listing")->topLevelItem(1)->text(2), "FF(6)");

    press("Ctrl+Z");
    press("Ctrl+Z");
    EXPECT_EQ(marked(), "y");
    press("Ctrl+Z");
    EXPECT_EQ(source(), before);
    EXPECT_EQ(script()->text(), before);
    EXPECT_EQ(height(), 1);
    EXPECT_FALSE(editor().document().isModified());
}

TEST_F(Scripts, AnErrorInRunningIsMarkedAndTheLastGoodResultStays) {
    start("n = 1\naxiom: F(2)\nF(x) -> F(x)");
    type("F(1/(x-2))");
    settle();
    EXPECT_EQ(marked(), "1/(x-2)");
    EXPECT_GE(height(), 2);
}

TEST_F(Scripts, AConstantIsASliderThatRewritesTheText) {
    start("const TALL = 2 [0, 10] # metres\naxiom: F(TALL)\n");
    auto* slider = find<Field>("TALL")->findChild<NumberField*>();
    QTest::mouseClick(slider, Qt::LeftButton);
    type("7.5");
    press("Return");
    EXPECT_THAT(script()->text(), HasSubstr("const TALL = 7.5 [0, 10] # metres"));
    EXPECT_EQ(height(), 7.5);
    EXPECT_EQ(undoSteps(), 1);
}

TEST(ScriptReports, ParseTheTextThatADragBeganWithOnlyOnce) {
    static int parses = 0;
    const ScriptLanguage counting{[](std::string_view /*text*/) {
                                      ++parses;
                                      return ScriptReport();
                                  },
                                  nullptr};
    parses = 0;
    ScriptReports reports;
    for (int move = 0; move < 20; ++move) {
        reports.on("start", counting);
        const std::string shown = std::to_string(move);
        EXPECT_EQ(reports.on(shown, counting), reports.on(shown, counting));
    }
    EXPECT_EQ(parses, 1 + 20);
}

TEST_F(Scripts, NamesAreCompleted) {
    start("const LENGTH = 2\naxiom: F");
    type("(LEN");
    auto* list = qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget());
    ASSERT_TRUE(list);
    QTest::keyClick(list, Qt::Key_Return);
    type(")");
    EXPECT_THAT(source(), HasSubstr("F(LENGTH)"));
    EXPECT_EQ(height(), 2);
}

TEST_F(Scripts, PastedTextBringsItsIterationsAndFractintIsTranslated) {
    start("axiom: F\n");
    QApplication::clipboard()->setText("n=3, δ=90°\nF\nF → FF");
    press("Ctrl+A");
    press("Ctrl+V");
    EXPECT_EQ(height(), 8);
    QApplication::clipboard()->setText("Line {\n Angle 4\n Axiom f\n f=fff\n}");
    press("Ctrl+A");
    press("Ctrl+V");
    EXPECT_EQ(height(), 27);
}

TEST_F(Scripts, ThePanelComesAndGoesWithTheScripts) {
    add("mesh-cube");
    EXPECT_FALSE(window->findChild<ScriptEditor*>()->isVisible());
    add("lsystem-koch");
    EXPECT_THAT(script()->text(), HasSubstr("axiom"));
    run("undo");
    EXPECT_FALSE(window->findChild<ScriptEditor*>()->isVisible());
}

TEST_F(Scripts, AFractalsMapIsDraggedByItsCentre) {
    add("fractal-sierpinski-triangle");
    const auto maps = [this] { return active().parameters.data<MapData>("maps").maps(); };
    const Maps before = maps();
    const QPoint centre = pixelOf(controlPoint(8));
    drag(centre, centre + QPoint(40, -20));
    EXPECT_LT((pixelOf(controlPoint(8)) - centre - QPoint(40, -20)).manhattanLength(), 3);
    EXPECT_TRUE(maps()[2].linear().isApprox(before[2].linear()));
    press("Delete");
    EXPECT_EQ(maps().size(), 2);
    run("undo");
    run("undo");
    EXPECT_EQ(maps()[2].matrix(), before[2].matrix());
}

}  // namespace
}  // namespace formwright
