#include <QProcess>

#include <gmock/gmock.h>

#include "tests/support/scratch.h"

namespace formwright {
namespace {

/// Runs the manual's own lines for GNU parallel.
class RenderFarm : public testing::Test {
protected:
    RenderFarm() {
        shell(
            "formwright-cli export --add ocean --set resolution=8 --add scatter --set count=3 "
            "--add motion -o scene.fwp; mkdir whole");
    }

    void shell(const QString& line) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", PROGRAMS_FOLDER ":" + environment.value("PATH"));
        environment.insert("PARALLEL_HOME", scratch.folder());
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(scratch.folder());
        process.start("bash", {"-ec", line});
        process.closeWriteChannel();
        ASSERT_TRUE(process.waitForFinished(-1));
        EXPECT_EQ(process.exitCode(), 0) << process.readAllStandardError().toStdString();
    }

    void runManualsLineWith(const QString& words) {
        const QString page = readFile(FIXTURES_FOLDER "/../../docs/command-line.md");
        const QStringList lines = page.split(u'\n').filter("parallel ").filter(words);
        ASSERT_EQ(lines.size(), 1);
        shell(lines.front());
    }

    void expectSameAsWhole(const QString& pattern, int count) {
        const QStringList names = QDir(scratch.path("whole")).entryList({pattern});
        ASSERT_EQ(names.size(), count);
        for (const QString& name : names) {
            EXPECT_TRUE(scratch.read(name) == scratch.read("whole/" + name)) << qPrintable(name);
        }
        EXPECT_FALSE(scratch.read(names.front()) == scratch.read(names.back()));
    }

    Scratch scratch;
};

TEST_F(RenderFarm, ARangeOfFramesInSeveralJobsEqualsOneRun) {
    runManualsLineWith("--frames");
    shell("formwright-cli export scene.fwp --frames 0:95 -o whole/frame####.obj");
    expectSameAsWhole("*.obj", 96);
}

TEST_F(RenderFarm, ABatchOfSeedsEqualsTheSameRunsInTurn) {
    runManualsLineWith("seed=");
    shell(
        "for seed in $(seq 8); do formwright-cli export scene.fwp --set seed=$seed --threads 1 "
        "-o whole/seed$seed.glb; done");
    expectSameAsWhole("*.glb", 8);
}

}  // namespace
}  // namespace formwright
