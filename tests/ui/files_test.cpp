#include <QMimeData>
#include <QProcess>
#include <QPushButton>
#include <QToolButton>

#include "model/io/project.h"
#include "tests/ui/window_fixture.h"
#include "widgets/panels/notice_bar.h"
#include "widgets/window/recent_files.h"

namespace formwright {
namespace {

using testing::HasSubstr;
using Files = WindowTest;

TEST_F(Files, AnOpenedFileIsFramedAndShaded) {
    run("wireframe");
    open(scratch.write("far.obj", "v 900 0 0\nv 901 0 0\nv 900 1 0\nf 1 2 3\n"));
    EXPECT_EQ(editor().settings().shading, Shading::Shaded);
    EXPECT_THAT(view().camera.target, IsNear(Vec3(900.5, 0.5, 0)));
    EXPECT_EQ(recentFiles(), QStringList{scratch.path("far.obj")});
}

TEST_F(Files, AnotherSceneStartsWithTheToolsPutDown) {
    run("new");
    run("pen");
    ASSERT_EQ(editor().settings().tool, ToolMode::Pen);
    open(scratch.write("two.bpt", twoPatches));
    EXPECT_EQ(editor().settings().tool, ToolMode::Handles);
}

TEST_F(Files, SavingAndReopeningGiveTheSameSceneAndLeaveTheImportAlone) {
    open(scratch.write("two.bpt", twoPatches));
    drag(pixelOf(controlPoint(0)), pixelOf(controlPoint(0)) + QPoint(10, -50));
    const Scene edited = scene();
    ASSERT_TRUE(window->isWindowModified());

    chooseFile(scratch.path("two.bpt"));
    press("Ctrl+S");
    EXPECT_FALSE(window->isWindowModified());
    EXPECT_EQ(scratch.read("two.bpt"), twoPatches);

    press("Ctrl+N");
    ASSERT_TRUE(scene().empty());
    open(scratch.path("two.bpt.fwp"));
    EXPECT_EQ(scene(), edited);
}

TEST_F(Files, AFailedSaveSaysWhyAndKeepsTheModifiedMark) {
    add("mesh-cube");
    QDir(scratch.folder()).mkdir("gone");
    chooseFile(scratch.path("gone/scene.fwp"));
    press("Ctrl+S");
    ASSERT_TRUE(QDir(scratch.path("gone")).removeRecursively());
    add("mesh-sphere");

    answerWith(QMessageBox::Save);
    press("Ctrl+Q");

    EXPECT_TRUE(window->isVisible());
    EXPECT_TRUE(window->isWindowModified());
    EXPECT_THAT(notices().join("").toStdString(), HasSubstr("gone/scene.fwp"));
    editor().document().markUnsaved();  // As when the loss of the file is noticed only now.
    EXPECT_THAT(notices().join("").toStdString(), HasSubstr("gone/scene.fwp"));
}

TEST_F(Files, ABadFileIsNamedWithItsLineAndLeavesTheSceneAlone) {
    add("mesh-cube");
    const Scene before = scene();
    open(scratch.write("bad.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 7\n"));
    EXPECT_EQ(scene(), before);
    EXPECT_THAT(notices().join("").toStdString(),
                testing::AllOf(HasSubstr("bad.obj"), HasSubstr("line 4"), HasSubstr("7")));
}

TEST_F(Files, ExportWritesAllOrTheSelection) {
    add("mesh-cube");
    add("mesh-sphere");
    chooseFile(scratch.path("all"));
    press("Ctrl+E");
    chooseFile(scratch.path("one.obj"));
    press("Ctrl+Shift+E");
    EXPECT_THAT(scratch.read("all.obj"),
                testing::AllOf(HasSubstr("o cube"), HasSubstr("o sphere")));
    EXPECT_THAT(scratch.read("one.obj"),
                testing::AllOf(testing::Not(HasSubstr("o cube")), HasSubstr("o sphere")));
}

TEST_F(Files, AFileDroppedOnTheViewportIsImportedAsOneStep) {
    add("mesh-cube");
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(scratch.write("two.bpt", twoPatches))});
    QDragEnterEvent enter({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(viewport(), &enter);
    QCoreApplication::sendEvent(viewport(), &drop);
    settle();
    ASSERT_EQ(scene().objects().size(), 2);
    EXPECT_EQ(active().name, "two");
    EXPECT_EQ(undoSteps(), 2);
}

TEST_F(Files, EveryExampleOpensWithoutAProblem) {
    const auto examples = QDir(":/examples").entryInfoList({"*.fwp"});
    ASSERT_FALSE(examples.isEmpty());
    for (const QFileInfo& example : examples) {
        QToolButton* card = find<QToolButton>(example.baseName());
        EXPECT_FALSE(card->icon().pixmap(8).isNull());
        QTest::mouseClick(card, Qt::LeftButton);
        settle();
        EXPECT_GT(editor().display().triangleCount(), 0);
        for (const ObjectId id : allIds(scene())) {
            EXPECT_FALSE(editor().problemWith(id)) << scene().at(id).name;
        }
        run("start-page");
    }
}

TEST_F(Files, ClosingAsksAboutUnsavedWork) {
    add("mesh-cube");
    answerWith(QMessageBox::Cancel);
    press("Ctrl+Q");
    EXPECT_TRUE(window->isVisible());

    answerWith(QMessageBox::Save);
    chooseFile(scratch.path("kept.fwp"));
    press("Ctrl+Q");
    EXPECT_TRUE(eventually([this] { return !window->isVisible(); }));
    EXPECT_EQ(readProject(scratch.read("kept.fwp")), scene());
}

TEST_F(Files, SavingAndClosingDoNotWaitForAnEvaluation) {
    gate().shut = true;
    const int started = gate().started;
    const int finished = gate().finished;
    window->registry().at("add-gate-gate")->trigger();
    ASSERT_TRUE(eventually([&] { return gate().started > started; }));

    answerWith(QMessageBox::Save);
    chooseFile(scratch.path("busy.fwp"));
    window->close();
    ASSERT_TRUE(eventually([this] { return !window->isVisible(); }));
    window.reset();

    EXPECT_EQ(gate().finished, finished);
    EXPECT_EQ(readProject(scratch.read("busy.fwp")).objects().size(), 1);
}

TEST_F(Files, AKilledEditorsWorkIsOfferedAndRecovered) {
    QProcess other;
    other.start(QCoreApplication::applicationFilePath(), {editUntilKilledFlag});
    ASSERT_TRUE(
        eventually([] { return !Autosave::defaultFolder().entryList({"*.fwp"}).isEmpty(); }));
    window->files().offerRecoveries();
    EXPECT_TRUE(notices().isEmpty()) << "that editor still runs";

    other.kill();
    ASSERT_TRUE(other.waitForFinished());
    window->files().offerRecoveries();
    ASSERT_EQ(notices().size(), 1);
    window->findChild<NoticeBar*>()->findChild<QPushButton*>()->click();
    settle();

    EXPECT_TRUE(scene().find("torus"));
    EXPECT_TRUE(window->isWindowModified());
}

TEST_F(Files, TheProgramPicturesItselfAtDoubleScaleAndExitsCleanly) {
    QProcess program;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_SCALE_FACTOR", "2");
    program.setProcessEnvironment(environment);
    program.start(PROGRAMS_FOLDER "/formwright", {scratch.write("two.bpt", twoPatches),
                                                  "--screenshot", scratch.path("window.png")});
    ASSERT_TRUE(program.waitForFinished(120'000));
    EXPECT_EQ(program.exitStatus(), QProcess::NormalExit);
    EXPECT_EQ(program.exitCode(), 0);
    EXPECT_EQ(program.readAllStandardError().toStdString(), "");
    EXPECT_GT(QImage(scratch.path("window.png")).width(), 1000);
}

}  // namespace
}  // namespace formwright
