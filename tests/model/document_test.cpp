#include "model/document/document.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "model/document/autosave.h"
#include "model/io/project.h"
#include "model/scene/address.h"
#include "tests/support/scratch.h"
#include "tests/support/test_kinds.h"

namespace formwright {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class DocumentTest : public testing::Test {
protected:
    DocumentTest() { document.replace(start, {}); }

    Scene atLevel(int level) const { return withValue(start, {id, "level"}, level); }

    Scene start;
    ObjectId id = addTo(start, "patches");
    Document document;
};

TEST_F(DocumentTest, GestureIsOneStepAndIsNotSavedUntilItEnds) {
    const auto gesture = document.begin("Drag");
    gesture->preview(atLevel(3));
    gesture->preview(atLevel(4));
    EXPECT_TRUE(document.committedScene() == start);
    EXPECT_FALSE(document.isModified());
    gesture->commit();
    EXPECT_EQ(document.history().count(), 1);
    EXPECT_TRUE(document.committedScene() == atLevel(4));
    document.history().undo();
    EXPECT_TRUE(document.scene() == start);
}

TEST_F(DocumentTest, GestureThatIsDroppedOrEndsWhereItBeganLeavesNoStep) {
    document.begin("Dropped")->preview(atLevel(3));
    EXPECT_TRUE(document.scene() == start);
    const auto gesture = document.begin("There and back");
    gesture->preview(atLevel(3));
    gesture->preview(atLevel(16));
    gesture->commit();
    EXPECT_EQ(document.history().count(), 0);
    EXPECT_FALSE(document.isInGesture());
}

TEST_F(DocumentTest, AnotherEditCancelsTheGesture) {
    const auto gesture = document.begin("Drag");
    gesture->preview(atLevel(3));
    document.apply("Other", atLevel(9));
    gesture->preview(atLevel(4));
    gesture->commit();
    EXPECT_TRUE(document.scene() == atLevel(9));
    document.history().undo();
    EXPECT_TRUE(document.scene() == start);
}

TEST_F(DocumentTest, EditMadeWhileSavingStaysUnsaved) {
    document.apply("First", atLevel(3));
    document.apply("Second", atLevel(4));
    document.markSaved(atLevel(3), "a.fwp");
    EXPECT_TRUE(document.isModified());
    document.history().undo();
    EXPECT_FALSE(document.isModified());
}

TEST_F(DocumentTest, UndoingADeletionBringsBackTheSelection) {
    document.select({{id}, {{id, {2, 99}}}});
    document.apply("Delete", removeObjects(start, std::array{id}));
    EXPECT_THAT(document.selection().objects, IsEmpty());
    document.history().undo();
    EXPECT_THAT(document.selection().points.at(id), ElementsAre(2));
}

TEST_F(DocumentTest, AutosaveFollowsTheModifiedMarkAndIsNotOfferedWhileItsEditorRuns) {
    const Scratch scratch;
    const QDir folder(scratch.folder());
    const auto saved = [&folder] { return folder.entryList({"*.fwp"}); };
    const Autosave autosave(document, folder, std::chrono::milliseconds(5));
    document.apply("Edit", atLevel(3));
    ASSERT_TRUE(eventually([&] { return saved().size() == 1; }));
    EXPECT_TRUE(readProject(scratch.read(saved()[0])) == atLevel(3));
    EXPECT_THAT(Recovery::findAll(folder), IsEmpty());
    document.markSaved(atLevel(3), "a.fwp");
    EXPECT_TRUE(eventually([&] { return saved().isEmpty(); }));
}

Scene randomEdit(Scene scene) {
    const auto number = [] { return *rc::gen::inRange(-300, 300) / 70.0; };
    const auto anyObject = [&scene] { return *rc::gen::elementOf(allIds(scene)); };
    switch (scene.empty() ? 0 : *rc::gen::resize(100, rc::gen::inRange(0, 9))) {
    case 0:
        addTo(scene,
              *rc::gen::element<std::string>("mesh:vase", "patches:torus", "patches:cubic", "lift"),
              scene.empty() ? ObjectId::None : anyObject());
        return scene;
    case 1:
        return removeObjects(scene, std::array{anyObject()});
    case 2:
        return duplicate(scene, std::array{anyObject()}).scene;
    case 3:
        return rename(scene, anyObject(), *rc::gen::arbitrary<std::string>());
    case 4:
        return reparent(scene, anyObject(), anyObject());
    case 5:
        return setInputs(scene, anyObject(), "extras", {anyObject()});
    case 6:
        return withValue(scene, {anyObject(), "net", *rc::gen::inRange(0U, 16U)},
                         Vec3(number(), number(), 0));
    case 7:
        return merge(scene, extract(scene, std::array{anyObject()})).scene;
    default:
        return transformObjects(scene, std::array{anyObject()},
                                Eigen::Translation3d(number(), 0, number()) *
                                    Eigen::AngleAxisd(number(), Vec3(1, 2, 2) / 3));
    }
}

void undoesRandomEdits(const Scene& start) {
    Document document;
    document.replace(start, {});
    std::vector<std::string> versions{writeProject(start)};
    for (int edits = *rc::gen::inRange(5, 40); edits > 0; --edits) {
        try {
            const auto gesture = document.begin("Edit");
            gesture->preview(randomEdit(gesture->start()));
            if (*rc::gen::weightedElement<bool>({{5, true}, {1, false}})) {
                gesture->commit();
            }
        } catch (const InvalidEdit&) {
            RC_ASSERT(writeProject(document.scene()) == versions.back());
        }
        if (const std::string text = writeProject(document.scene()); text != versions.back()) {
            RC_ASSERT(writeProject(readProject(text)) == text);
            versions.push_back(text);
        }
    }
    for (auto version = versions.rbegin() + 1; version != versions.rend(); ++version) {
        document.history().undo();
        RC_ASSERT(writeProject(document.scene()) == *version);
    }
    RC_ASSERT(!document.history().canUndo() && !document.isModified());
    document.history().setIndex(document.history().count());
    RC_ASSERT(writeProject(document.scene()) == versions.back());
}

TEST_F(DocumentTest, RandomEditsUndoToTheStartAndRedoToTheEnd) {
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1 max_success=60");
    }
    EXPECT_TRUE(rc::check([this] { undoesRandomEdits(start); }));
}

}  // namespace
}  // namespace formwright
