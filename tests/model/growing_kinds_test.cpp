#include <gmock/gmock.h>

#include "geometry/lsystems/skeleton.h"
#include "model/data/map_data.h"
#include "model/document/point_editing.h"
#include "model/eval/evaluator.h"
#include "model/io/files.h"
#include "model/io/import.h"
#include "model/io/project.h"
#include "model/kinds/growing/plant_parts.h"
#include "tests/geometry/mesh_measures.h"
#include "tests/model/scene_helpers.h"
#include "tests/support/scratch.h"
#include "tests/support/test_kinds.h"

namespace formwright {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

class Growing : public testing::Test {
protected:
    void add(const std::string& kindAndPreset, const Values& values = {}) {
        id = addTo(scene, kindAndPreset, id);
        set(values);
    }

    void grow(const std::string& source, int iterations = 0) {
        add("lsystem", {{"source", source}, {"iterations", iterations}, {"step", 1.0}});
    }

    void set(const Values& values) { scene = withValues(scene, id, values); }

    ObjectResult result(double time = 0) {
        return evaluate(scene, std::array{id}, cache, {.time = time}).at(id);
    }
    const Output& output(double time = 0) { return *(kept = result(time).output); }
    const Mesh& mesh() { return *output().find<Mesh>(); }
    const Maps& maps() { return scene.at(id).parameters.data<MapData>("maps").maps(); }

    Scratch scratch;
    Scene scene;
    ObjectId id = ObjectId::None;
    Cache cache;
    Context context;
    std::shared_ptr<const Output> kept;
};

TEST_F(Growing, StatisticsCountModulesAndDrawnSteps) {
    grow("axiom: A(1)\nA(x) -> F(x)[fA(x/2)]", 2);
    const std::vector<Statistic>& statistics = output().statistics;
    EXPECT_EQ(std::get<std::int64_t>(statistics.at(0).value), 9);
    EXPECT_EQ(std::get<std::int64_t>(statistics.at(1).value), 2);
    EXPECT_EQ(std::get<std::string>(statistics.at(2).value), "F(1)[fF(0.5)[fA(0.25)]]");
    EXPECT_THAT(kept->listing->rows.at(1), ElementsAre("1", "5", "F(1)[fA(0.5)]"));
    EXPECT_EQ(std::any_cast<Plant>(kept->workings).skeleton->segments.at(1).parent, 0);
}

TEST_F(Growing, WithLinesPolygonsStayFaces) {
    grow("axiom: F{f-f-f}");
    set({{"shape", std::string("lines")}});
    EXPECT_DOUBLE_EQ(areaOf(mesh()), 1);
    EXPECT_EQ(output().find<Polylines>()->points.size(), 2);
}

TEST_F(Growing, ASystemThatDrawsNothingSaysWhy) {
    grow("axiom: A\nA -> AB", 3);
    EXPECT_THAT(output().warnings.at(0).english(), HasSubstr("none of its symbols draws"));
    grow("axiom: A\nA -> F");
    EXPECT_THAT(output().warnings.at(0).english(),
                HasSubstr("this generation has no symbol that draws"));
}

TEST_F(Growing, GrowthAndTheTimeFollowTheTimeline) {
    grow("axiom: F(4)");
    set({{"shape", std::string("lines")}, {"growth_time", 2.0}});
    EXPECT_EQ(output(0.5).find<Polylines>()->points.back(), Vec3f(0, 1, 0));
    EXPECT_EQ(output(9).find<Polylines>()->points.back(), Vec3f(0, 4, 0));
    set({{"source", std::string("axiom: F(time * step)")}, {"growth_time", 0.0}, {"step", 2.0}});
    EXPECT_EQ(output(1).find<Polylines>()->points.back(), Vec3f(0, 2, 0));
    EXPECT_EQ(output(3).find<Polylines>()->points.back(), Vec3f(0, 6, 0));
}

TEST_F(Growing, AConnectedObjectTakesThePlaceOfTheLeaf) {
    const ObjectId cube = addTo(scene, "mesh:cube");
    grow("axiom: ~(0, 3)");
    scene = setInputs(scene, id, "objects", {cube});
    EXPECT_NEAR(volumeOf(meshOf(*output().find<Instances>(), context)), 27, 1e-4);
}

TEST_F(Growing, ItFeedsVoxelize) {
    grow("axiom: !(0.5)F(2)");
    add("voxelize", {{"voxel_size", 0.04}});
    EXPECT_NEAR(totalVolumeOf(output()), std::numbers::pi / 16 * 2, 0.04);
}

TEST_F(Growing, FilesImportWithAChoiceOfSystemAndErrorsThatNameThem) {
    const QString path =
        scratch.write("two.l", "A {\nAngle 4\nAxiom F\n}\nB {\nAngle 6\nAxiom F+F\n}\n");
    EXPECT_THAT(listEntries(path), ElementsAre("A", "B"));
    scene = loadFile(path, {.entry = "B"}, context).scene;
    id = scene.find("B")->id;
    EXPECT_EQ(output().find<Polylines>()->points.size(), 3);
    scene =
        loadFile(scratch.write("notes.txt", "n = 3\r\naxiom: F\r\nF -> FF\r\n"), {}, context).scene;
    EXPECT_EQ(scene.find("notes")->parameters.get<int>("iterations"), 3);
    EXPECT_THAT(
        [&] { loadFile(scratch.write("bad.lsys", "axiom: F\nF -> F(y)"), {}, context); },
        ThrowsMessage<FileError>(AllOf(HasSubstr("bad.lsys"), HasSubstr("line 2, column 8: “y”"))));
}

TEST_F(Growing, TheFirstProjectWithTheseKindsStillOpens) {
    const QByteArray text = readFile(FIXTURES_FOLDER "/version-1-growing.fwp");
    scene = readProject(viewOf(text));
    id = scene.find("lsystem")->id;
    EXPECT_EQ(std::get<std::int64_t>(output().statistics.at(1).value), 25);
    id = scene.find("fractal")->id;
    EXPECT_EQ(mesh().triangles.size(), 9);
}

TEST_F(Growing, TheSpongeIsOneClosedSolidWithoutInnerWalls) {
    add("fractal:menger-sponge", {{"depth", 2}});
    EXPECT_EQ(openEdgeCount(mesh()), 0);
    EXPECT_NEAR(volumeOf(mesh()), 8 * std::pow(20.0 / 27, 2), 1e-4);
    EXPECT_NEAR(areaOf(mesh()), 4 * (2 * std::pow(20.0 / 9, 2) + 4 * std::pow(8.0 / 9, 2)), 1e-3);
    EXPECT_EQ(std::ranges::min(mesh().sheets), std::ranges::max(mesh().sheets));
}

TEST_F(Growing, TetrahedraThatOnlyTouchStayApart) {
    add("fractal:sierpinski-tetrahedron", {{"depth", 3}});
    EXPECT_EQ(weld(mesh()).pointCount, 4 * 64);
    EXPECT_EQ(openEdgeCount(mesh()), 0);
}

TEST_F(Growing, TheSnowflakeIsOneClosedLineRoundItsKnownArea) {
    add("fractal:koch-snowflake", {{"depth", 5}});
    const Polylines& line = *output().find<Polylines>();
    ASSERT_THAT(line.ends, ElementsAre(3 * 1024 + 1));
    EXPECT_EQ(line.points.front(), line.points.back());
    double area = 0;
    for (std::size_t index = 1; index < line.points.size(); ++index) {
        area += line.points[index - 1].cross(line.points[index]).z() / 2;
    }
    EXPECT_NEAR(area, std::numbers::sqrt3 * (8 - 3 * std::pow(4.0 / 9, 5)) / 5, 1e-4);
}

TEST_F(Growing, AMirroringMapKeepsFacesOutward) {
    add("fractal:menger-sponge",
        {{"depth", 1}, {"maps", MapData::make({Affine(Eigen::Scaling(-0.5, 0.5, 0.5))})}});
    EXPECT_NEAR(volumeOf(mesh()), 1, 1e-6);
    EXPECT_GT(leastNormalAgreement(mesh()), 0.99);
}

TEST_F(Growing, AFractalThatIsTooDeepOrFliesApartIsRefused) {
    add("fractal:menger-sponge", {{"depth", 6}});
    EXPECT_THAT(result().error->english(),
                AllOf(HasSubstr("64000000 copies"), HasSubstr("“depth” to 4")));
    add("fractal:fern", {{"maps", MapData::make({Affine(Eigen::Scaling(3.0))})}});
    EXPECT_THAT(result().error->english(), HasSubstr("make them shrink"));
}

TEST_F(Growing, TheCentreOfAMapCarriesItsAxesAndATipShearsIt) {
    add("fractal:sierpinski-triangle");
    const Maps before = maps();
    const Affine change =
        Eigen::Translation3d(1, 2, 3) * Eigen::AngleAxisd(0.5, Vec3::UnitY()) * Eigen::Scaling(2.0);
    scene = dragPoints(scene, {.objects = {id}, .points = {{id, {4}}}}, change, {});
    EXPECT_TRUE(maps()[1].isApprox(change * before[1]));
    EXPECT_EQ(maps()[0].matrix(), before[0].matrix());
    scene = dragPoints(scene, {.objects = {id}, .points = {{id, {2}}}},
                       Affine(Eigen::Translation3d(0.8, 0, 0)), {});
    EXPECT_TRUE(maps()[0].linear().col(1).isApprox(Vec3(1, 0.5, 0)));
}

}  // namespace
}  // namespace formwright
