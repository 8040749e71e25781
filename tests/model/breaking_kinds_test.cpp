#include <set>

#include <gmock/gmock.h>

#include "model/data/crack_data.h"
#include "model/io/export.h"
#include "model/io/import.h"
#include "model/io/pattern_file.h"
#include "model/kinds/baking.h"
#include "model/kinds/breaking/cracks_kind.h"
#include "tests/model/scene_helpers.h"
#include "tests/support/scratch.h"
#include "tests/support/test_kinds.h"

namespace formwright {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class BreakingKinds : public testing::Test {
protected:
    void set(ObjectId id, const std::string& key, const std::string& text) {
        scene = withValueFromText(scene, id, key, text);
    }

    ObjectResult resultOf(ObjectId id) { return evaluate(scene, std::array{id}, cache).at(id); }

    std::vector<const Mesh*> meshesOf(ObjectId id) {
        kept.push_back(resultOf(id).output);
        return kept.back() ? kept.back()->all<Mesh>() : std::vector<const Mesh*>();
    }

    std::string errorOf(ObjectId id) { return resultOf(id).error.value_or(Message()).english(); }

    double removedBy(ObjectId cracks) { return 8 - volumeOf(*meshesOf(cracks).at(0)); }

    /// A curve down to a point and up again, or with a flat bottom.
    ObjectId addProfile(const std::string& points) {
        const ObjectId curve = addTo(scene, "curve:b-spline");
        set(curve, "degree", "1");
        set(curve, "points", points);
        return curve;
    }

    std::string exported(const QString& name) {
        Context context;
        exportScene(scene, scratch.path(name), {}, cache, context);
        return scratch.read(name);
    }

    Scratch scratch;
    Cache cache;
    Scene scene;
    ObjectId cube = addTo(scene, "mesh:cube");
    std::vector<std::shared_ptr<const Output>> kept;
};

TEST_F(BreakingKinds, NodesTakeThePlaceOfTheGeneratedPattern) {
    const ObjectId cracks = addTo(scene, "cracks:mud", cube);
    set(cracks, "nodes", "[[0, 0, 0.04, 0.05], [0.8, 0, 0.04, 0.05]]");
    set(cracks, "edges", "[[0, 1]]");
    set(cracks, "at", "[0, 1, 0]");
    set(cracks, "roughness", "0");
    EXPECT_NEAR(removedBy(cracks), 0.0008, 0.00005);
    set(cracks, "profile", "drawn");
    EXPECT_THAT(errorOf(cracks), HasSubstr("profile_curve"));
    scene = setInputs(scene, cracks, "profile_curve",
                      {addProfile("[[0,1,0], [2,0,0], [8,0,0], [10,1,0]]")});
    EXPECT_NEAR(removedBy(cracks), 0.8 * 0.0016, 0.0001);
}

TEST_F(BreakingKinds, BadRowsAreRefusedByName) {
    const ObjectId cracks = addTo(scene, "cracks", cube);
    EXPECT_THAT([&] { set(cracks, "nodes", "[[0, 0, 1]]"); },
                ThrowsMessage<Error>(HasSubstr("4 numbers")));
    EXPECT_THAT([&] { set(cracks, "nodes", "[[0, 0, -1, 1]]"); },
                ThrowsMessage<Error>(HasSubstr("negative")));
    EXPECT_THAT([&] { set(cracks, "edges", "[[0, -2]]"); }, ThrowsMessage<Error>(HasSubstr("-2")));
    set(cracks, "edges", "[[0, 731]]");
    set(cracks, "nodes", "[[0, 0, 1, 1]]");
    EXPECT_THAT(errorOf(cracks), HasSubstr("731"));
}

TEST_F(BreakingKinds, CopiesAddCracks) {
    const ObjectId cracks = addTo(scene, "cracks", cube);
    const double one = removedBy(cracks);
    set(cracks, "copies", "3");
    set(cracks, "copy_variation", "0");
    EXPECT_NEAR(removedBy(cracks) / one, 4, 1);
}

TEST_F(BreakingKinds, APatternComesBackFromItsFile) {
    const CrackPattern pattern{{{{0, 1.0 / 3}, 0.1, 0.2}, {{2, 3}, 0, 0}}, {{1, 0}}};
    savePattern(pattern, scratch.path("a.cracks"));
    EXPECT_EQ(loadPattern(scratch.path("a.cracks")), pattern);
    const QString broken = scratch.write(
        "b.cracks", R"({"format": "formwright-cracks", "nodes": [], "edges": [[0, 4]]})");
    EXPECT_THAT([&] { loadPattern(broken); },
                ThrowsMessage<FileError>(HasSubstr("b.cracks: edge 0")));
}

TEST_F(BreakingKinds, ExplodingMovesFragmentsAndColouringThemIsNotExported) {
    const ObjectId fracture = addTo(scene, "fracture", cube);
    const std::string plain = exported("a.obj");
    EXPECT_EQ(QString::fromStdString(plain).count("\no fragment-"), 16);
    set(fracture, "show_fragments", "true");
    EXPECT_EQ(exported("a.obj"), plain);
    const Vec3f before = meshesOf(fracture)[3]->positions[0];
    set(fracture, "explode", "1");
    const Vec3f step = meshesOf(fracture)[3]->positions[0] - before;
    EXPECT_TRUE(boundsOf(meshesOf(fracture)[3]->positions).contains(2 * step.cast<double>()));
    EXPECT_GT(step.norm(), 0.1);
}

TEST_F(BreakingKinds, EachMaskCutsItsOwnWay) {
    const ObjectId fracture = addTo(scene, "fracture", cube);
    set(fracture, "pieces", "2");
    scene = setInputs(scene, fracture, "mask_curve",
                      {addProfile("[[0,0,0], [1,1,0], [2,0,0], [3,1,0], [4,0,0]]")});
    set(fracture, "mask_image",
        scratch.write("steps.pgm", "P2 2 2 255 0 255 255 0\n").toStdString());
    std::set<double> areas;
    for (const char* mask : {"flat", "rough", "wavy", "curve", "image"}) {
        set(fracture, "mask", mask);
        ASSERT_EQ(meshesOf(fracture).size(), 2U) << errorOf(fracture);
        areas.insert(areaOf(*meshesOf(fracture)[0]));
    }
    EXPECT_EQ(areas.size(), 5U);
}

TEST_F(BreakingKinds, FragmentsBakeToObjectsInTheirPlaces) {
    set(cube, "position", "[5, 0, 0]");
    const ObjectId fracture = addTo(scene, "fracture", cube);
    const Box fragment = boundsOf(meshesOf(fracture)[2]->positions);
    const Addition result = bakedApart(scene, fracture, *resultOf(fracture).output);
    scene = result.scene;
    ASSERT_EQ(result.added.size(), 16U);
    EXPECT_FALSE(scene.isShown(fracture));
    EXPECT_LT(
        (scene.worldTransform(result.added[2]).translation() - fragment.center() - Vec3(5, 0, 0))
            .norm(),
        1e-6);
    EXPECT_LT(boundsOf(meshesOf(result.added[2])[0]->positions).center().norm(), 1e-6);
}

TEST_F(BreakingKinds, FragmentsTravelAsPlyAndASolidAsStl) {
    const auto volumeIn = [this](const QString& name) {
        exported(name);
        Context context;
        const Scene loaded = loadFile(scratch.path(name), {}, context).scene;
        return volumeOf(
            *evaluate(loaded, allIds(loaded), cache).begin()->second.output->find<Mesh>());
    };
    EXPECT_NEAR(volumeIn("a.stl"), 8, 1e-6);
    addTo(scene, "fracture", cube);
    EXPECT_NEAR(volumeIn("a.ply"), 8, 1e-4);
}

}  // namespace

}  // namespace formwright
