#include <QCheckBox>
#include <QComboBox>
#include <QTreeWidget>

#include "model/scene/address.h"
#include "tests/ui/window_fixture.h"
#include "widgets/city/city_edits.h"
#include "widgets/fields/field.h"
#include "widgets/script/script_editor.h"

namespace formwright {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

class Buildings : public WindowTest {
protected:
    void start(const std::string& rules) {
        open(scratch.write("a.cga", rules));
        editor().document().select({.objects = {scene().objects()[0]->id}});
        settle();
    }

    Box bounds() { return boundsOf(drawnVertices(active().id)); }
};

TEST_F(Buildings, TheBuildingFollowsADraggedCornerAndUndoPutsItBack) {
    start("Lot --> extrude(3)");
    view().camera.lookAlong(1, true);
    view().camera.distance *= 1.5;
    startDrag(pixelOf(controlPoint(1)), pixelOf({15, 0, 14}));
    settle();
    EXPECT_NEAR(bounds().max().x(), 15, 0.3);
    release();
    EXPECT_EQ(controlPoint(1).y(), 0);
    EXPECT_EQ(undoSteps(), 1);
    run("undo");
    EXPECT_EQ(bounds().max().x(), 10);
}

TEST_F(Buildings, AClickOnAFaceShowsTheRulesThatMadeIt) {
    start(
        "Lot --> extrude(12) comp(f) { side: Facade }\nFacade --> split(y) { 4: Floor }*\nFloor "
        "--> Wall.");
    click(pixelOf({-5, 6, 14}));
    auto* steps = find<QTreeWidget>("listing");
    ASSERT_EQ(steps->topLevelItemCount(), 4);
    EXPECT_EQ(steps->topLevelItem(2)->text(0), "Floor");
    EXPECT_EQ(steps->topLevelItem(2)->text(2), "2/3");
    EXPECT_EQ(find<ScriptEditor>()->textCursor().selectedText(), "Wall.");
    steps->setCurrentItem(steps->topLevelItem(1));
    EXPECT_EQ(find<ScriptEditor>()->textCursor().blockNumber(), 1);
}

TEST_F(Buildings, AFaceIsExplainedInTheBackgroundAndOnlyTheLastClickIsAnswered) {
    start("Lot --> extrude(12)");
    const Ray ray = view().rayAt(pixelOf({-5, 6, 14}));
    editor().explain(active().id, ray);
    EXPECT_FALSE(editor().explained());
    editor().explain(ObjectId::None, ray);
    settle();
    EXPECT_FALSE(editor().explained());

    editor().explain(active().id, ray);
    settle();
    EXPECT_TRUE(editor().explained());
}

TEST_F(Buildings, AnnotatedAttributesAreControlsThatRewriteTheText) {
    start(
        "@Enum(\"low\", \"high\") attr sort = \"low\"\nattr twice = false\n"
        "Lot --> extrude((case sort == \"low\": 2 else: 5) * (1 + twice))");
    auto* sorts = find<Field>("sort")->findChild<QComboBox*>();
    sorts->setCurrentText("high");
    emit sorts->activated(sorts->currentIndex());
    find<Field>("twice")->findChild<QCheckBox*>()->click();
    settle();
    EXPECT_THAT(find<ScriptEditor>()->text(), HasSubstr("sort = \"high\"\nattr twice = true"));
    EXPECT_EQ(bounds().max().y(), 10);
}

TEST_F(Buildings, AnAttributeWithAFormulaCanBeSetByHandAndGivenItsFormulaBack) {
    const std::string rules =
        "@Range(min = 10, max = 30) attr h = 1 + /* and */ rand(2, 3)\nLot --> extrude(h)";
    start(rules);
    const double drawn = bounds().max().y();
    find<QCheckBox>("h formula")->click();
    settle();
    EXPECT_NEAR(bounds().max().y(), drawn, 1e-6);
    emit find<Field>("h")->committed({12.0});
    settle();
    EXPECT_EQ(bounds().max().y(), 12);
    find<QCheckBox>("h formula")->click();
    settle();
    EXPECT_EQ(find<ScriptEditor>()->text(), rules);
    EXPECT_EQ(undoSteps(), 3);
}

class CityEditing : public WindowTest {
protected:
    /// A small flat town, seen from above.
    void start(const QString& tool) {
        Scene town;
        const ObjectId id = addTo(town, "city");
        for (const auto& [key, value] :
             Values{{"size", 500.0},
                    {"river", 0.0},
                    {"elevation", 0.0},
                    {"rules", "Lot --> extrude(20 * density)\nNone --> NIL"s}}) {
            town = withValue(town, {id, key}, value);
        }
        editor().document().replace(town, {});
        editor().document().select({.objects = {id}});
        editor().frameAll();
        run(tool);
        view().camera.lookAlong(1, true);
        settle();
    }

    CityPlan plan() {
        settle();
        return CityTarget::in(editor())->plan;
    }

    std::int64_t buildings() {
        settle();
        return std::get<std::int64_t>(
            editor().evaluator().results().at(active().id).output->statistics.at(2).value);
    }

    QPoint at(const Vec2& place) { return pixelOf(city::inWorld(place, 0)); }
};

TEST_F(CityEditing, PaintedDensityChangesTheTownAndOneUndoTakesTheStroke) {
    start("paint-density");
    const CityPlan before = plan();
    drag(at({-200, 200}), at({-200, -200}));
    EXPECT_GT(plan().land.density->at({-200, 0}), before.land.density->at({-200, 0}) + 0.3);
    EXPECT_EQ(plan().land.density->at({200, 0}), before.land.density->at({200, 0}));
    EXPECT_NE(plan().key, before.key);
    EXPECT_EQ(undoSteps(), 1);
    drag(at({0, 100}), at({0, -100}), Qt::ControlModifier);
    EXPECT_LT(plan().land.density->at({0, 0}), 0.6);
    run("undo");
    run("undo");
    EXPECT_EQ(plan().key, before.key);
}

TEST_F(WindowTest, ALargeCityOpensRoughAndGainsDetailWhereTheViewComesNear) {
    Scene town;
    const ObjectId id = addTo(town, "city");
    town = withValue(town, {id, "size"}, 1700.0);
    std::size_t mostDrawn = 0;
    const auto watch = QObject::connect(&editor(), &Editor::changed, [&] {
        mostDrawn = std::max(mostDrawn, editor().display().triangleCount());
    });
    editor().document().replace(town, {});
    settle();
    QObject::disconnect(watch);
    const std::size_t fromAfar = editor().display().triangleCount();
    Cache cache;
    const std::size_t inFull = evaluate(town, std::array{id}, cache).at(id).output->triangleCount();
    EXPECT_LT(mostDrawn, inFull / 4);

    view().camera.target = {0, 40, 0};
    view().camera.distance = 60;
    emit editor().viewChanged();
    settle();
    EXPECT_GT(editor().display().triangleCount(), 2 * fromAfar);
}

TEST_F(CityEditing, JunctionsMoveAndStreetsComeAndGo) {
    start("edit-streets");
    const city::StreetGraph grown = *plan().streets;
    drag(at({0, 0}), at({25, 20}));
    EXPECT_TRUE(CityTarget::in(editor())->junctionNear({25, 20}, 3));
    EXPECT_EQ(plan().streets->streets.size(), grown.streets.size());

    drag(at({-80, -60}), at({0, -60}));
    EXPECT_EQ(plan().streets->streets.size(), grown.streets.size() + 3);
    click(at({-40, -60}), Qt::ControlModifier);
    EXPECT_EQ(plan().streets->streets.size(), grown.streets.size() + 2);
    EXPECT_EQ(undoSteps(), 3);
    run("regrow-streets");
    EXPECT_EQ(*plan().streets, grown);
}

TEST_F(CityEditing, SelectedLotsTakeAnotherRule) {
    start("select-lots");
    const std::int64_t all = buildings();
    click(at(pointIn(plan().lots->lots[3])));
    click(at(pointIn(plan().lots->lots[20])), Qt::ShiftModifier);
    auto* rules = find<QComboBox>("lotRule");
    rules->setCurrentText("None");
    emit rules->activated(rules->currentIndex());
    EXPECT_EQ(buildings(), all - 2);
    EXPECT_EQ(rules->currentText(), "None");
    run("reset-lots");
    EXPECT_EQ(buildings(), all);

    // One leap of the pointer takes all that lies between.
    const QPoint from = at({12, -200});
    QTest::mousePress(viewport(), Qt::LeftButton, {}, from);
    QTest::mouseEvent(QTest::MouseMove, viewport(), Qt::NoButton, {}, at({12, 200}));
    release();
    EXPECT_GT(editor().settings().cityLots.size(), 8);

    editor().document().replace({}, {});
    EXPECT_TRUE(editor().settings().cityLots.empty()) << "they were another scene's";
}

}  // namespace
}  // namespace formwright
