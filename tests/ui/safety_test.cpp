#include <QProcess>
#include <QPushButton>

#include "model/io/project.h"
#include "model/scene/address.h"
#include "tests/ui/window_fixture.h"
#include "widgets/fields/number_field.h"
#include "widgets/panels/notice_bar.h"

namespace formwright {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

MATCHER_P(IsSaying, words, "") {
    return arg.contains(words);
}

class Safety : public WindowTest {
protected:
    QString writeProjectOf(const std::string& kind) {
        Scene one;
        addTo(one, kind);
        saveProject(one, path);
        return path;
    }

    void openProjectOf(const std::string& kind) {
        window->files().open(writeProjectOf(kind));
        settle();
    }

    std::string kindOnDisk() { return readProject(scratch.read("a.fwp")).objects().back()->kindId; }

    /// Starts the real program on the project, and waits until it is evaluating.
    void startOtherEditor(QProcess& other) {
        other.start(PROGRAMS_FOLDER "/formwright", {path});
        ASSERT_TRUE(eventually(
            [] { return !QDir(stateFolder().filePath("open")).entryList({"*.lock"}).isEmpty(); }));
    }

    const QString path = scratch.path("a.fwp");
};

TEST_F(Safety, AChangeFromOutsideIsToldAndCanBeReloaded) {
    openProjectOf("mesh");
    writeProjectOf("curve");
    ASSERT_TRUE(eventually([this] { return !notices().isEmpty(); }));
    EXPECT_THAT(notices(), ElementsAre(IsSaying("Another program has changed a.fwp")));
    EXPECT_TRUE(window->isWindowModified()) << "what is open is now nowhere else";

    find<NoticeBar>()->findChild<QPushButton*>()->click();
    settle();
    EXPECT_EQ(scene().objects().back()->kindId, "curve");
    EXPECT_THAT(notices(), IsEmpty());
}

TEST_F(Safety, OpeningTheFileThatIsThenSavedShowsWhatWasSaved) {
    openProjectOf("mesh");
    add("curve-bezier");
    answerWith(QMessageBox::Save);
    window->files().open(path);
    settle();
    EXPECT_EQ(scene().objects().size(), 2U);
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(Safety, SavingOverAChangeFromOutsideAsksFirst) {
    openProjectOf("mesh");
    press("Ctrl+S");
    press("Ctrl+S");
    writeProjectOf("curve");
    answerWith(QMessageBox::Cancel);
    press("Ctrl+S");
    EXPECT_EQ(kindOnDisk(), "curve");
    answerWith(QMessageBox::Yes);
    press("Ctrl+S");
    EXPECT_EQ(kindOnDisk(), "mesh");

    writeProjectOf("patches");
    answerWith(QMessageBox::Save);
    chooseFile(scratch.path("b.fwp"));
    press("Ctrl+S");
    EXPECT_EQ(kindOnDisk(), "patches");
    EXPECT_EQ(readProject(scratch.read("b.fwp")), scene());
}

TEST_F(Safety, ADeletedProjectIsToldOfAndCanBeSavedAgain) {
    openProjectOf("mesh");
    QFile::remove(path);
    ASSERT_TRUE(eventually([this] { return window->isWindowModified(); }));
    EXPECT_THAT(notices(), ElementsAre(IsSaying("moved or deleted")));
    press("Ctrl+S");
    EXPECT_EQ(kindOnDisk(), "mesh");
}

TEST_F(Safety, ASecondEditorIsToldOfTheFirst) {
    writeProjectOf("mesh");
    QProcess other;
    startOtherEditor(other);
    window->files().open(path);
    settle();
    EXPECT_THAT(notices(), ElementsAre(IsSaying("also open in another")));
    other.kill();
    other.waitForFinished();
}

TEST_F(Safety, AProjectThatKilledTheLastEditorOpensPaused) {
    Scene heavy;
    const ObjectId pieces = addTo(heavy, "fracture", addTo(heavy, "mesh:sphere"));
    saveProject(withValue(heavy, {pieces, "pieces"}, 4096), path);
    QProcess other;
    startOtherEditor(other);
    ASSERT_TRUE(eventually(
        [] { return !QDir(stateFolder().filePath("open")).entryList({"*.trial"}).isEmpty(); }));
    other.kill();
    other.waitForFinished();

    window->files().open(path);
    settle();
    window->files().open(":/examples/kettle.fwp");
    settle();
    EXPECT_FALSE(editor().settings().paused) << "the pause was for that file alone";
    window->files().open(path);
    settle();
    EXPECT_THAT(notices(), ElementsAre(IsSaying("evaluation is paused")));
    EXPECT_EQ(scene().objects().size(), 2U);
    editor().edit("Lower", [&](const Scene& now) { return withValue(now, {pieces, "pieces"}, 2); });
    settle();
    EXPECT_EQ(editor().display().triangleCount(), 0);
    press("F5");
    EXPECT_GT(editor().display().triangleCount(), 0);
    press("Ctrl+S");

    restart();
    window->files().open(path);
    settle();
    EXPECT_FALSE(editor().settings().paused);
}

TEST_F(Safety, PausingStopsWorkThatIsUnderWay) {
    gate().shut = true;
    const int started = gate().started;
    window->registry().at("add-gate-gate")->trigger();
    ASSERT_TRUE(eventually([&] { return gate().started > started; }));
    run("pause");
    add("mesh-cube");
    EXPECT_EQ(gate().started, started + 1);
    gate().shut = false;
    run("pause");
    EXPECT_EQ(editor().display().triangleCount(), 1 + 12);
}

TEST_F(Safety, FindingOneMissingFileFindsThoseThatMovedWithIt) {
    QImage image(2, 2, QImage::Format_RGB32);
    image.fill(Qt::red);
    QDir().mkpath(scratch.path("new/deep"));
    Scene textured;
    for (const QString name : {"a.png", "deep/b.png"}) {
        image.save(scratch.path("new/" + name));
        const ObjectId id = addTo(textured, "mesh");
        textured = withValue(textured, {id, "texture"}, scratch.path("old/" + name).toStdString());
    }
    editor().document().replace(textured, {});
    editor().document().select({.objects = {scene().objects()[0]->id}});
    settle();

    chooseFile(scratch.path("new/a.png"));
    find<QPushButton>("find a.png")->click();
    ASSERT_TRUE(eventually([this] { return undoSteps() == 1; }));
    settle();
    EXPECT_EQ(scene().objects()[1]->material().texture,
              scratch.path("new/deep/b.png").toStdString());
    EXPECT_FALSE(editor().problemWith(active().id));
    EXPECT_THROW(find<QPushButton>("find a.png"), std::runtime_error);
}

using Pictures = WindowTest;

TEST_F(Pictures, TheViewIsSavedWithoutTheToolsAndTheTimelineFrameByFrame) {
    const auto awaitPictures = [this] {
        ASSERT_TRUE(eventually([this] { return !editor().settings().posing; }));
        settle();
    };
    add("patches-flag");
    chooseFile(scratch.path("selected"));
    run("save-view");
    awaitPictures();
    const QImage selected(scratch.path("selected.png"));
    EXPECT_GT(differingPixels(selected, captured()), 500);
    run("deselect");
    chooseFile(scratch.path("plain.png"));
    run("save-view");
    awaitPictures();
    EXPECT_EQ(differingPixels(selected, QImage(scratch.path("plain.png"))), 0);

    editor().document().setFrame(40);
    chooseFile(scratch.path("wave.png"));
    answer([](QWidget* dialog) {
        dialog->findChild<NumberField*>("lastFrame")->setValue(3);
        qobject_cast<QDialog*>(dialog)->accept();
    });
    run("save-timeline");
    awaitPictures();
    EXPECT_EQ(QDir(scratch.folder()).entryList({"wave*"}).size(), 4);
    EXPECT_EQ(differingPixels(selected, QImage(scratch.path("wave-0000.png"))), 0);
    EXPECT_GT(differingPixels(selected, QImage(scratch.path("wave-0003.png"))), 500);
    EXPECT_EQ(editor().document().frame(), 40);
}

}  // namespace
}  // namespace formwright
