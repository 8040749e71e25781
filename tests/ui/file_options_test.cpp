#include <QComboBox>
#include <QFileDialog>
#include <QListWidget>
#include <QProcess>
#include <deque>

#include <zip.h>

#include "tests/support/bsp_builder.h"
#include "tests/ui/window_fixture.h"
#include "widgets/fields/number_field.h"

namespace formwright {
namespace {

using testing::HasSubstr;

/// One patch, 64 units by 64.
constexpr const char* mapSource = R"({
"classname" "worldspawn"
{ patchDef2 { stone/wall ( 3 3 0 0 0 ) (
( ( 0 0 0 0 0 ) ( 0 32 0 0 0.5 ) ( 0 64 0 0 1 ) )
( ( 32 0 0 0.5 0 ) ( 32 32 16 0.5 0.5 ) ( 32 64 0 0.5 1 ) )
( ( 64 0 0 1 0 ) ( 64 32 0 1 0.5 ) ( 64 64 0 1 1 ) )
) } }
}
)";

/// Answers the dialogs that ask for options, and chooses filters in file dialogs.
class OptionAnswers : public QObject {
public:
    OptionAnswers() { qApp->installEventFilter(this); }
    ~OptionAnswers() override { EXPECT_TRUE(waiting.empty()) << "a dialog never opened"; }

    std::deque<std::function<void(QDialog&)>> waiting;
    QString filter;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* dialog = event->type() == QEvent::Show ? qobject_cast<QDialog*>(watched) : nullptr;
        if (auto* files = qobject_cast<QFileDialog*>(dialog); files && !filter.isEmpty()) {
            files->selectNameFilter(
                files->nameFilters().filter(filter, Qt::CaseInsensitive).value(0));
        } else if (dialog && dialog->metaObject() == &QDialog::staticMetaObject &&
                   !waiting.empty()) {
            QMetaObject::invokeMethod(
                dialog, [dialog, answer = waiting.front()] { answer(*dialog); },
                Qt::QueuedConnection);
            waiting.pop_front();
        }
        return false;
    }
};

void chooseScale(QDialog& dialog, int choice) {
    dialog.findChild<QComboBox*>("scale")->setCurrentIndex(choice);
}

void setNumber(QDialog& dialog, const char* name, double value) {
    dialog.findChild<NumberField*>(name)->setValue(value);
}

class FileOptions : public WindowTest {
protected:
    /// Maps of one lit square each: `attic` lies at a height of 100 and `cellar` at -100.
    QString writeArchive() {
        std::map<std::string, std::string> maps;
        for (const auto& [name, height] : {std::pair{"attic", 100}, {"cellar", -100}}) {
            BspBuilder bsp;
            const int shader = bsp.addShader("textures/stone/floor");
            bsp.addSquare(shader, bsp.addLightmap(40, 40, 40), Vec3(0, 0, height));
            bsp.endModel();
            maps[std::string("maps/") + name + ".bsp"] = bsp.bytes();
        }
        zip_t* archive = zip_open(qPrintable(scratch.path("house.pk3")), ZIP_CREATE, nullptr);
        for (const auto& [path, bytes] : maps) {
            zip_file_add(archive, path.c_str(),
                         zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
        }
        EXPECT_EQ(zip_close(archive), 0);
        return scratch.path("house.pk3");
    }

    /// The exit status, and what the editor wrote to standard error.
    std::pair<int, std::string> screenshot(const QStringList& arguments) {
        QProcess program;
        program.start(PROGRAMS_FOLDER "/formwright",
                      arguments + QStringList{"--screenshot", scratch.path("window.png")});
        EXPECT_TRUE(program.waitForFinished(120'000));
        return {program.exitCode(), program.readAllStandardError().toStdString()};
    }

    OptionAnswers options;
};

TEST_F(FileOptions, OneDialogFindsAMapOfAnArchiveAndScalesIt) {
    options.waiting.emplace_back([](QDialog& dialog) {
        auto* search = dialog.findChild<QLineEdit*>("search");
        EXPECT_EQ(dialog.findChild<QListWidget*>()->count(), 2);
        chooseScale(dialog, 1);
        QTest::keyClicks(search, "CELx");
        QTest::keyClick(search, Qt::Key_Return);
        EXPECT_TRUE(dialog.isVisible()) << "nothing matches, so there is nothing to open";
        QTest::keyClick(search, Qt::Key_Backspace);
        QTest::keyClick(search, Qt::Key_Return);
    });
    open(writeArchive());
    EXPECT_DOUBLE_EQ(editor().display().bounds().min().y(), -100.0 / 32);
    EXPECT_EQ(editor().settings().shading, Shading::Textured);
    EXPECT_EQ(editor().settings().snapStep, 8.0 / 32);
    EXPECT_TRUE(editor().settings().binaryGrid);
}

TEST_F(FileOptions, ADroppedMapAsksAndCancellingReadsNothing) {
    const QString path = scratch.write("room.map", mapSource);
    options.waiting.emplace_back([](QDialog& dialog) { dialog.reject(); });
    window->files().drop({path});
    ASSERT_TRUE(eventually([this] { return options.waiting.empty(); }));
    settle();
    EXPECT_TRUE(scene().empty());

    options.waiting.emplace_back([](QDialog& dialog) { dialog.accept(); });
    window->files().drop({path});
    ASSERT_TRUE(eventually([this] { return !scene().empty(); }));
    settle();
    EXPECT_EQ(editor().display().bounds().max().x(), 64);
    EXPECT_EQ(editor().settings().snapStep, 8);
}

TEST_F(FileOptions, AMapGoesOutAtTheScaleThatItCameInAt) {
    options.waiting.emplace_back([](QDialog& dialog) {
        chooseScale(dialog, 2);
        setNumber(dialog, "unitsPerMetre", 16);
        dialog.accept();
    });
    chooseFile(scratch.write("room.map", mapSource));
    press("Ctrl+I");
    EXPECT_EQ(editor().display().bounds().max().x(), 4);

    options.waiting.emplace_back([](QDialog& dialog) {
        EXPECT_TRUE(dialog.findChild<NumberField*>("tolerance"));
        dialog.accept();
    });
    chooseFile(scratch.path("out.map"));
    press("Ctrl+E");
    EXPECT_THAT(scratch.read("out.map"), HasSubstr("( 32 32 16 "));
}

TEST_F(FileOptions, TheFilterChoosesFreeFormObj) {
    add("patches-cubic");
    options.filter = "free-form";
    chooseFile(scratch.path("exact.obj"));
    press("Ctrl+E");
    EXPECT_THAT(scratch.read("exact.obj"), HasSubstr("cstype"));
}

TEST_F(FileOptions, ExportWritesTheCurrentFrameAndASequenceItsRange) {
    Scene clock;
    addTo(clock, "clock");
    editor().document().replace(clock, {});
    editor().document().setFrame(12);
    settle();
    chooseFile(scratch.path("now.obj"));
    press("Ctrl+E");
    EXPECT_THAT(scratch.read("now.obj"), HasSubstr("v 0 1.5 0"))
        << "its height is 1 more than the time";

    const auto fromSixToTwelve = [this](QDialog& dialog) {
        EXPECT_EQ(dialog.findChild<NumberField*>("lastFrame")->value(),
                  scene().settings().lastFrame);
        setNumber(dialog, "firstFrame", 6);
        setNumber(dialog, "lastFrame", 12);
        dialog.accept();
    };
    options.waiting.emplace_back(fromSixToTwelve);
    chooseFile(scratch.path("tick.obj"));
    run("export-sequence");
    EXPECT_EQ(QDir(scratch.folder()).entryList({"tick-*.obj"}).size(), 7);
    EXPECT_THAT(scratch.read("tick-0006.obj"), HasSubstr("v 0 1.25 0"));

    scratch.write("tick-0006.obj", "mine");
    options.waiting.emplace_back(fromSixToTwelve);
    chooseFile(scratch.path("tick.obj"));
    answerWith(QMessageBox::No);
    run("export-sequence");
    EXPECT_EQ(scratch.read("tick-0006.obj"), "mine");
}

TEST_F(FileOptions, AScreenshotNeverAsks) {
    const QString archive = writeArchive();
    EXPECT_THAT(screenshot({archive}), testing::Pair(1, HasSubstr("--entry")));
    EXPECT_THAT(screenshot({archive, "--entry", "attic", "--import-scale", "0.5"}),
                testing::Pair(0, ""));
    EXPECT_THAT(screenshot({archive, "--import-scale", "big"}),
                testing::Pair(2, HasSubstr("--import-scale")));
}

}  // namespace
}  // namespace formwright
