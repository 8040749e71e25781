#include <QImage>

#include <gmock/gmock.h>

#include "model/data/city_data.h"
#include "model/data/list_data.h"
#include "model/data/lot_data.h"
#include "model/eval/evaluator.h"
#include "model/io/import.h"
#include "model/io/links.h"
#include "model/io/project.h"
#include "model/kinds/urban/city_buildings.h"
#include "model/kinds/urban/city_kind.h"
#include "tests/model/scene_helpers.h"
#include "tests/support/scratch.h"
#include "tests/support/test_kinds.h"

namespace formwright {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

class Urban : public testing::Test {
protected:
    void open(const QString& path) {
        scene = loadFile(path, {}, context).scene;
        id = scene.objects().back()->id;
    }

    void addCity(const std::string& rules) {
        id = addTo(scene, "city");
        set({{"size", 600.0}, {"river", 0.0}, {"rules", rules}, {"show", "buildings"s}});
    }

    void set(const Values& values) { scene = withValues(scene, id, values); }

    ObjectResult result() { return evaluate(scene, std::array{id}, cache, options).at(id); }
    const Output& output() { return *(kept = evaluatedOutput(scene, id, cache, options)); }
    const CityWorkings& city() { return std::any_cast<const CityWorkings&>(output().workings); }

    double volume() {
        output();
        return totalVolumeOf(*withoutInstances(kept, context));
    }

    Scratch scratch;
    Scene scene;
    ObjectId id = ObjectId::None;
    Cache cache;
    Context context;
    EvaluationOptions options;
    std::shared_ptr<const Output> kept;
};

constexpr const char* tetrahedron =
    "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n";

TEST_F(Urban, RulesFindFilesBesideThemFollowTheirChangesAndAreCollected) {
    scratch.write("old/assets/a.obj", tetrahedron);
    scratch.write("old/rules/sub/part.cga", "attr h = 3");
    open(scratch.write("old/rules/a.cga",
                       "import q : \"sub\\part.cga\"\r\nLot --> s(2, q.h, 2) i(\"a.obj\")"));
    EXPECT_NEAR(volume(), 2, 1e-4);
    EXPECT_EQ(scene.at(id).material().colour, Vec3f::Ones());
    scratch.write("old/rules/sub/part.cga", "attr h = 6.0");
    EXPECT_NEAR(volume(), 4, 1e-4);

    scene = mapLinks(scene, gatherLinks(scene, scratch.path("b.fwp"), context));
    QDir(scratch.path("old")).removeRecursively();
    EXPECT_NEAR(volume(), 4, 1e-4);
    EXPECT_THAT(context.takeWarnings(), testing::IsEmpty());
}

TEST_F(Urban, RulesInsertOtherObjectsButNeverThemselves) {
    const ObjectId cube = addTo(scene, "mesh:cube");
    id = addTo(scene, "building");
    set({{"rules", "Lot --> s(1, 2, 3) i(\"object:0\")"s}});
    EXPECT_THAT(result().error->english(), HasSubstr("no object is connected as “object:0”"));
    scene = setInputs(scene, id, "objects", {cube});
    EXPECT_NEAR(volume(), 6, 1e-4);
    open(scratch.write("a.cga", "Lot --> i(\"a.cga\")"));
    EXPECT_THAT(result().error->english(), HasSubstr("can insert only"));
}

TEST_F(Urban, ALotThatCrossesItselfOrHasNoAreaIsRefused) {
    id = addTo(scene, "building");
    set({{"lot", LotData::make({{0, 0}, {9, 9}, {9, 0}, {0, 8}})}});
    EXPECT_THAT(result().error->english(), HasSubstr("crosses itself"));
    set({{"lot", LotData::make({{0, 0}, {1, 1}, {2, 2}})}});
    EXPECT_THAT(result().error->english(), HasSubstr("no area"));
}

TEST_F(Urban, EveryStockRuleSetBuildsOnEveryLotOfACrookedTown) {
    for (const std::string name : {"house", "terrace", "apartments", "tower", "warehouse"}) {
        addCity(stockRules(name));
        set({{"pattern", "branching"s}, {"highway_pattern", "radial"s}});
        EXPECT_EQ(city().buildings->count(), city().plan.lots->lots.size()) << name;
        EXPECT_THAT(output().warnings, testing::IsEmpty()) << name;
    }
}

TEST_F(Urban, TheGroundHasSidesThatFaceOutAndReachItsEdgeButAreNotExported) {
    addCity("A --> B");
    set({{"show", "all"s}, {"elevation", 40.0}});
    const Output& made = output();
    const Mesh& ground = *std::ranges::find(made.parts, "terrain", &Part::name)->as<Mesh>();
    const Mesh& sides = *made.aids.back().as<Mesh>();
    for (const Triangle& triangle : sides.triangles) {
        const Vec3 place = sides.positions[triangle[0]].cast<double>();
        EXPECT_NEAR(sides.faceVector(triangle).normalized().dot(place), 300, 1e-3);
    }
    for (const Vec3f& point : ground.positions) {
        if (std::max(std::abs(point.x()), std::abs(point.z())) == 300) {
            EXPECT_TRUE(std::ranges::any_of(sides.positions, [&](const Vec3f& top) {
                return (top - point).norm() < 1e-3;
            })) << point;
        }
    }
    EXPECT_LT(boundsOf(sides.positions).min().y(), boundsOf(ground.positions).min().y());
    EXPECT_TRUE(std::ranges::none_of(made.parts, &Part::isScenery));
}

TEST_F(Urban, ASmallGridIsBuiltUpToItsEdges) {
    addCity("A --> B");
    set({{"size", 300.0}});
    EXPECT_GT(city().plan.lots->lots.size(), 30);
}

TEST_F(Urban, EditingARuleRebuildsOnlyTheLotsThatUseIt) {
    const std::string start = "Lot --> case density > 0.8: Tall else: Low\nLow --> extrude(3)\n";
    addCity(start + "attr h = 20 Tall --> extrude(h)");
    const auto tall = std::ranges::count_if(city().plan.lots->lots,
                                            [](const city::Lot& lot) { return lot.density > 0.8; });
    ASSERT_THAT(tall,
                testing::AllOf(testing::Gt(5), testing::Lt(city().plan.lots->lots.size() / 2)));
    set({{"rules", "// Moved down\n" + start + "attr h = 30 Tall --> extrude(h)"}});
    EXPECT_EQ(city().buildings->derivedCount(), tall);
    double wanted = 0;
    for (const city::Lot& lot : city().plan.lots->lots) {
        wanted += plane::signedArea(lot.outline) * (lot.density > 0.8 ? 30 : 3);
    }
    EXPECT_NEAR(volume(), wanted, 1e-4 * wanted);
}

TEST_F(Urban, AnEditInsideASharedPartOrANewRuleForALeafReachesEveryLot) {
    const std::string start =
        "Lot --> extrude(3) comp(f) { front: split(x) { 5: Part } }\nPart --> split(y) { 1: Low "
        "}\n";
    addCity(start);
    const std::size_t flat = output().triangleCount();
    ASSERT_GT(flat, 0U);
    set({{"rules", start + "Low --> extrude(1)"}});
    EXPECT_EQ(output().triangleCount(), 6 * flat);
    set({{"rules", start + "Low --> taper(1)"}});
    EXPECT_EQ(output().triangleCount(), 3 * flat);
}

TEST_F(Urban, AChosenLotTakesAnotherRuleOrSeed) {
    addCity("Lot --> extrude(rand(3, 30))\nNone --> NIL");
    const std::size_t all = city().buildings->count();
    const double before = volume();
    const Vec2 place = plane::meanOf(city().plan.lots->lots[7].outline);
    set({{"lot_choices", LotChoiceData::make({{place, "None"}})}});
    EXPECT_EQ(city().buildings->count(), all - 1);
    EXPECT_EQ(city().buildings->derivedCount(), 1);
    set({{"lot_choices", LotChoiceData::make({{place, "Gone", 4}})}});
    EXPECT_GT(std::abs(volume() - before), 10);
    EXPECT_THAT(output().warnings.at(0).english(), HasSubstr("“Gone”"));
}

TEST_F(Urban, ImagesHaveTheirTopAtMinusZAndPaintIsLaidOverThem) {
    QImage image(16, 16, QImage::Format_Grayscale8);
    image.fill(0);
    for (int row = 0; row < 8; ++row) {
        std::fill_n(image.scanLine(row) + 8, 8, 255);
    }
    image.save(scratch.path("a.png"));
    addCity("A --> B");
    set({{"elevation", 50.0},
         {"elevation_map", scratch.path("a.png").toStdString()},
         {"water_paint", DaubList::make({{-100, 0, 200, 50, 1}})}});
    const city::Land land = city().plan.land;
    EXPECT_NEAR(land.heightAt(city::onMap({299, 0, -299})), 50, 0.1);
    EXPECT_NEAR(land.heightAt(city::onMap({299, 0, 299})), 0, 0.1);
    EXPECT_LT(land.shore->at(city::onMap({-100, 0, 200})), -35);
}

TEST_F(Urban, TheViewportGetsRoughBuildingsFarAwayInALargeCity) {
    id = addTo(scene, "city");
    set({{"size", 1600.0}, {"show", "buildings"s}});
    options.viewpoints[id] = {{0, 9000, 0}, 1e-3};
    const std::size_t far = output().triangleCount();
    options.viewpoints[id] = {{800, 20, 800}, 1e-3};
    EXPECT_GT(output().triangleCount(), 1.5 * far);
    options.viewpoints.clear();
    EXPECT_GT(output().triangleCount(), 5 * far);
    EXPECT_TRUE(output().has(PayloadType::Instances));
}

TEST_F(Urban, TheFirstProjectWithTheseKindsStillOpens) {
    scene = readProject(viewOf(readFile(FIXTURES_FOLDER "/version-1-urban.fwp")));
    id = scene.find("building")->id;
    EXPECT_NEAR(volume(), 180, 1e-3);
    id = scene.find("city")->id;
    EXPECT_NEAR(volume(), 2 * 88 * 88, 1);
}

}  // namespace
}  // namespace formwright
