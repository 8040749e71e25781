#include <QProcess>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <sys/resource.h>

#include "model/io/import.h"
#include "tests/support/scratch.h"

namespace formwright {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class CommandLine : public testing::Test {
protected:
    CommandLine() { scratch.write("two.bpt", twoPatches); }

    /// Returns the exit status. The words are split at spaces.
    int run(const QString& words, rlim_t fileSizeLimit = RLIM_INFINITY) {
        QProcess process;
        process.setWorkingDirectory(scratch.folder());
        process.setChildProcessModifier(
            [limit = rlimit{fileSizeLimit, fileSizeLimit}] { setrlimit(RLIMIT_FSIZE, &limit); });
        process.start(PROGRAMS_FOLDER "/formwright-cli", words.split(u' ', Qt::SkipEmptyParts));
        process.waitForFinished(-1);
        out = process.readAllStandardOutput().toStdString();
        err = process.readAllStandardError().toStdString();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    Json info(const QString& words) {
        EXPECT_EQ(run("info " + words + " --json"), 0) << err;
        return Json::parse(out)["objects"];
    }

    Scene built(const QString& words) {
        EXPECT_EQ(run("export " + words + " -o built.fwp"), 0) << err;
        Context context;
        return loadFile(scratch.path("built.fwp"), {}, context).scene;
    }

    Scratch scratch;
    std::string out;
    std::string err;
};

TEST_F(CommandLine, SetReachesTheFileThenTheLastAddedThenAnyName) {
    const Json objects = info(
        "two.bpt --set level=3 --add patches --set level=2 --add patches "
        "--set name=a.b --add mesh --set a.b.level=5 --set visible=false");
    ASSERT_EQ(objects.size(), 4U);
    EXPECT_EQ(objects[0]["triangles"], 2 * 2 * 3 * 3);
    EXPECT_EQ(objects[0]["stats"]["subpatches"], 2);
    EXPECT_EQ(objects[1]["triangles"], 2 * 2 * 2);
    EXPECT_EQ(objects[2]["triangles"], 2 * 5 * 5);
    EXPECT_EQ(objects[3]["visible"], false);
    EXPECT_EQ(err, "");
}

TEST_F(CommandLine, SetReachesTransformsParentsPointsAndFiles) {
    scratch.write("place.json", "[1, 2, 3]\n");
    const Scene scene = built(
        "--add mesh --set position=@place.json --add patches --set parent=mesh "
        "--set net[0]=[4,5,6] --set position[1]=1 --set name=@@home");
    const Object& child = *scene.find("@home");
    EXPECT_EQ(scene.worldTransform(child.id) * child.handles().points[0], Vec3(5, 8, 9));
}

TEST_F(CommandLine, MakesVoxelsFromAListAndMergesTheirFaces) {
    ASSERT_EQ(run("export --add voxels --set volume=[[0,0,0,1],[1,0,0,1]] -o bar.vox"), 0) << err;
    EXPECT_EQ(info("bar.vox")[0]["stats"]["voxels"], 2);
    EXPECT_EQ(info("bar.vox")[0]["triangles"], 2 * 10);
    ASSERT_EQ(run("export bar.vox --import-scale 10 --merge-faces -o bar.obj"), 0) << err;
    EXPECT_EQ(info("bar.obj")[0]["triangles"], 2 * 6);
    EXPECT_EQ(info("bar.obj")[0]["stats"]["area"], 10);
}

TEST_F(CommandLine, OnlyWritesHiddenObjectsToo) {
    const QString scene = "export two.bpt --add mesh --set visible=false ";
    ASSERT_EQ(run(scene + "-o all.obj"), 0);
    EXPECT_THAT(scratch.read("all.obj"), AllOf(HasSubstr("o two\n"), Not(HasSubstr("o mesh\n"))));
    ASSERT_EQ(run(scene + "--only mesh --scale 3 -o one.obj"), 0);
    EXPECT_THAT(scratch.read("one.obj"), AllOf(HasSubstr("v 3 3 3\n"), Not(HasSubstr("o two\n"))));
}

TEST_F(CommandLine, ImportTurnsZUpToYUpAndScales) {
    EXPECT_EQ(built("two.bpt --import-scale 10").objects()[0]->handles().points[3],
              Vec3(10, 0, -10));
}

TEST_F(CommandLine, FramesIncludeBothEndsAndArePadded) {
    ASSERT_EQ(run("export --add mesh --frames 9:10 -o f####.obj"), 0);
    EXPECT_THAT(QDir(scratch.folder()).entryList({"*.obj"}), ElementsAre("f0009.obj", "f0010.obj"));
}

TEST_F(CommandLine, KindsListsRangesAndPresets) {
    ASSERT_EQ(run("kinds patches --json"), 0);
    const Json kind = Json::parse(out)["kinds"][0];
    EXPECT_EQ(kind["presets"][0], "cubic");
    EXPECT_EQ(kind["needs_input"], false);
    const auto level = std::ranges::find_if(
        kind["parameters"], [](const auto& each) { return each["key"] == "level"; });
    EXPECT_EQ(level->at("type"), "int");
    EXPECT_EQ(level->at("min"), 1);
}

TEST_F(CommandLine, BadUsageIsStatusTwoAndBadInputIsOne) {
    scratch.write("cut.bpt", "1\n1 1\n0 0 0\n0 x 0\n");
    const std::vector<std::tuple<QString, int, std::string>> cases{
        {"", 2, "command"},
        {"export two.bpt", 2, "-o"},
        {"export two.bpt -o a.xyz", 2, "a.xyz"},
        {"export two.bpt --frames 1:2 -o a.obj", 2, "####"},
        {"export two.bpt --only nothing -o a.obj", 2, "nothing"},
        {"info two.bpt --fast", 2, "--fast"},
        {"info two.bpt --threads 0", 2, "--threads"},
        {"info two.bpt --set level=1.5", 2, "whole number"},
        {"info two.bpt --set level=9999", 2, "from 1 to 512"},
        {"info two.bpt --set levle=1", 2, "levle"},
        {"info --add teapot", 2, "teapot"},
        {"info --add mesh:teapot", 2, "teapot"},
        {"kinds teapot", 2, "teapot"},
        {"info absent.obj", 1, "absent.obj"},
        {"info cut.bpt", 1, "cut.bpt: line 4"},
        {"info two.bpt --set level=@absent", 1, "absent"},
        {"export two.bpt -o nowhere/a.obj", 1, "folder"}};
    for (const auto& [words, status, named] : cases) {
        EXPECT_EQ(run(words), status) << words.toStdString();
        EXPECT_THAT(err, HasSubstr(named));
    }
}

TEST_F(CommandLine, CompletesCommandsOptionsPresetsAndParametersForAShell) {
    const auto offers = [this](const QString& words) {
        return run("__complete " + words) == 0 ? out : err;
    };
    EXPECT_EQ(offers("ex"), "export\n");
    EXPECT_EQ(offers("info --t"), "--threads\n--time\n");
    EXPECT_EQ(offers("export --add crawl:s"), "crawl:swarm\n");
    EXPECT_EQ(offers("export --add crawl --set arr"), "arrival=\n");
    EXPECT_EQ(offers("export --add crawl --set arrival=s"), "arrival=settle\narrival=stop\n");
    EXPECT_EQ(offers("export tw"), "");
}

// A small file fails only when its buffer is flushed, and a large one while it is written.
TEST_F(CommandLine, FullDiskKeepsTheOldFiles) {
    for (const QString name : {"a.obj", "a.fwp"}) {
        for (const QString scene : {"--add mesh", "--add patches:torus"}) {
            scratch.write(name, "old");
            EXPECT_EQ(run("export " + scene + " -o " + name, 100), 1);
            EXPECT_THAT(err, HasSubstr("cannot be written: File too large"));
            EXPECT_EQ(scratch.read(name), "old");
        }
    }
    EXPECT_THAT(QDir(scratch.folder()).entryList(QDir::Files),
                ElementsAre("a.fwp", "a.obj", "two.bpt"));
}

TEST_F(CommandLine, AFaultInAScriptNamesItsFileOnceAndItsLine) {
    scratch.write("in.cga", "\nLot --> extrude(");
    scratch.write("outer.cga", "import q : \"in.cga\"\nLot --> q.Lot");
    ASSERT_EQ(run("export in.cga -o in.fwp"), 0) << err;
    const std::vector<std::pair<QString, std::string>> cases{
        {"in.cga", "in.cga: line 2, "},
        {"in.cga --add fracture", "in.cga: line 2, "},
        {"in.cga --set name=house", "in.cga: house: line 2, "},
        {"in.fwp", "in.fwp: in: line 2, "},
        {"outer.cga", "outer.cga: line 2 of in.cga, "},
        {"two.bpt --add building --set rules=@in.cga", "in.cga: building: line 2, "},
        {"two.bpt --add building --set rules=Lot-->extrude(", "building: line 1, "}};
    for (const auto& [words, start] : cases) {
        for (const QString command : {"info ", "export -o a.obj "}) {
            EXPECT_EQ(run(command + words), 1) << words.toStdString();
            EXPECT_THAT(err, StartsWith("formwright-cli: " + start));
        }
    }
}

TEST_F(CommandLine, ADefaultThatPassesALimitGivesWayToOneThatSuitsTheInput) {
    const QString large = "--add mesh --set size=2000 --add voxelize --set surface=blocks";
    EXPECT_EQ(info(large)[1]["stats"]["voxels"], 100 * 100 * 100);
    EXPECT_THAT(err, HasSubstr("warning: voxelize: “voxel_size” is 20"));
    EXPECT_EQ(run("export " + large + " -o a.obj"), 0) << err;

    EXPECT_EQ(run("export " + large + " --set voxel_size=0.1 -o a.obj"), 1);
    EXPECT_EQ(run("export " + large + " --frames 0:1 -o a#.obj"), 1);
    EXPECT_EQ(built(large).objects()[1]->parameters.get<double>("voxel_size"), 0.1);
    EXPECT_EQ(info("--add mesh --add voxelize")[1]["stats"]["voxels"], 20 * 20 * 20);
    EXPECT_EQ(err, "");
}

}  // namespace
}  // namespace formwright
