#include <gmock/gmock.h>

#include "model/document/document.h"
#include "model/document/point_editing.h"
#include "model/eval/evaluator.h"
#include "model/io/files.h"
#include "model/io/project.h"
#include "model/kinds/curve_kind.h"
#include "model/scene/following.h"
#include "model/scene/keyframes.h"
#include "model/scene/pose.h"
#include "tests/support/test_kinds.h"

namespace formwright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Track, EasingsGiveTheirTextbookValues) {
    Track track{"size", {}, {{0, 1.0}, {10, 5.0}}};
    EXPECT_EQ(track.at(-3), Value(1.0));
    EXPECT_EQ(track.at(99), Value(5.0));
    EXPECT_DOUBLE_EQ(std::get<double>(track.at(2.5)), 1 + 4 * (3.0 / 16 - 2.0 / 64));
    track.keyframes[0].easing = Easing::Linear;
    EXPECT_EQ(track.at(2.5), Value(2.0));
    track.keyframes[0].easing = Easing::Hold;
    EXPECT_EQ(track.at(9.9), Value(1.0));
}

TEST(Track, SmoothEasingRunsThroughAKeyframeWithoutStoppingOrTurningBack) {
    const Track track{"size", {}, {{0, 0.0}, {10, 1.0}, {12, 9.0}, {40, 9.5}}};
    for (int step = 0; step < 400; ++step) {
        EXPECT_LT(std::get<double>(track.at(step / 10.0)),
                  std::get<double>(track.at((step + 1) / 10.0)));
    }
}

class Time : public testing::Test {
protected:
    void SetUp() override { document.replace(start, {}); }

    void set(const Address& address, const Value& value) {
        document.apply("Set", withValue(document.scene(), address, value));
    }
    void key(const Address& address) {
        document.apply("Key",
                       withKeyframes(document.scene(), std::array{address}, document.frame()));
    }

    Value valueAtFrame(const Address& address, double frame) {
        return valueAt(posed(document.committedScene(), frame / 24), address);
    }
    std::set<int> frames(const Address& address) {
        return keyedFrames(document.scene(), std::array{address});
    }

    Scene start;
    ObjectId cube = addTo(start, "mesh:cube");
    ObjectId patch = addTo(start, "patches:cubic");
    Address size{cube, "size"};
    Address point{patch, "net", 5};
    Document document;
};

TEST_F(Time, KeyframesThatMakeNoValidShapeAreAnErrorOfTheirObjectAndAreKept) {
    const ObjectId id = addTo(start, "fractal");
    Object fractal = start.at(id);
    const Track track{
        fractal.kind->handles, 1, {{0, fractal.storedPoints()[1]}, {24, Vec3(9e8, 0, 0)}}};
    fractal.tracks = {track};
    document.replace(start.with(fractal), {});
    document.setFrame(24);
    set(size, 3.0);
    EXPECT_EQ(document.committedScene().at(id).tracks, std::vector{track});

    Cache cache;
    const auto results =
        evaluate(document.committedScene(), std::array{id, cube}, cache, {.time = 1});
    ASSERT_TRUE(results.at(id).error);
    EXPECT_THAT(results.at(id).error->english(), HasSubstr("its keyframes at this frame: item 0"));
    EXPECT_FALSE(results.at(cube).error);
}

TEST_F(Time, EditingAnAnimatedValueStoresAKeyframe) {
    key(size);
    key(point);
    const Vec3 rest = std::get<Vec3>(valueAt(start, point));
    document.setFrame(20);
    set(size, 6.0);
    set(point, Vec3(rest + Vec3(0, 4, 0)));
    EXPECT_THAT(frames(size), ElementsAre(0, 20));
    EXPECT_EQ(valueAtFrame(size, 10), Value(4.0));
    EXPECT_TRUE(std::get<Vec3>(valueAtFrame(point, 10)).isApprox(rest + Vec3(0, 2, 0)));
    document.history().undo();
    EXPECT_THAT(frames(point), ElementsAre(0));
}

TEST_F(Time, ScrubbingAndOtherEditsAddNoKeyframesAndModifyNothing) {
    key(size);
    document.setFrame(20);
    set(size, 6.0);
    document.markSaved(document.committedScene(), "saved.fwp");
    document.setFrame(7);
    EXPECT_FALSE(document.isModified());
    set({cube, "segments"}, 5);
    set({cube, "segments"}, 48);
    EXPECT_FALSE(document.isModified());
    EXPECT_THAT(frames(size), ElementsAre(0, 20));
}

TEST_F(Time, HandlesThatAnAnimatedJointCarriesMoveAtThatFrameAlone) {
    const ObjectId curve = addTo(start, "curve:bezier");
    document.replace(start, {});
    key({curve, "points", 3});
    document.setFrame(48);
    document.apply("Drag", dragPoints(document.scene(), {{curve}, {{curve, {3}}}},
                                      Affine(Eigen::Translation3d(0, 2, 0)), {}));
    for (const std::uint32_t index : {2, 3, 4}) {
        const Address handle{curve, "points", index};
        const Vec3 rest = std::get<Vec3>(valueAt(start, handle));
        EXPECT_EQ(valueAtFrame(handle, 0), Value(rest));
        EXPECT_TRUE(std::get<Vec3>(valueAtFrame(handle, 24)).isApprox(rest + Vec3(0, 1, 0)));
    }
}

TEST_F(Time, ACornerOfALotThatIsDraggedWithAnAnimatedOneMovesAtThatFrameAlone) {
    const ObjectId building = addTo(start, "building");
    document.replace(start, {});
    key({building, "lot", 0});
    document.setFrame(48);
    document.apply("Drag", dragPoints(document.scene(), {{building}, {{building, {0, 1}}}},
                                      Affine(Eigen::Translation3d(0, 0, 2)), {}));
    const Address companion{building, "lot", 1};
    const Vec3 rest = std::get<Vec3>(valueAt(start, companion));
    EXPECT_EQ(valueAtFrame(companion, 0), Value(rest));
    EXPECT_EQ(valueAtFrame(companion, 48), Value(Vec3(rest + Vec3(0, 0, 2))));
}

TEST_F(Time, ASurfaceMadeFromACurveCanFollowAnother) {
    Scene scene;
    const ObjectId profile = addTo(scene, "curve:profile");
    const ObjectId goblet = addTo(scene, "revolve", profile);
    const ObjectId circle = addTo(scene, "curve:circle");
    scene = follow(scene, goblet, circle);
    EXPECT_NEAR(posed(scene, 1).worldTransform(goblet).translation().norm(), 1, 1e-9);
    Cache cache;
    const auto net = [&](double time) {
        return evaluate(scene, std::array{goblet}, cache, {.time = time}).at(goblet).output;
    };
    ASSERT_TRUE(net(0));
    EXPECT_EQ(net(0), net(1)) << "travelling does not recompute it";
}

TEST_F(Time, TheEvaluatorReadsKeyframes) {
    key(size);
    document.setFrame(48);
    set(size, 6.0);
    Cache cache;
    const Results results =
        evaluate(document.committedScene(), std::array{cube}, cache, {.time = 1});
    EXPECT_NEAR(volumeOf(*results.at(cube).output->parts[0].as<Mesh>()), 64, 1e-4);
}

TEST_F(Time, MovedAndDeletedKeyframesDoNotComeBack) {
    key(size);
    document.setFrame(20);
    set(size, 6.0);
    document.apply("Move", withKeyframesMoved(document.scene(), std::array{size}, {20}, 20));
    EXPECT_THAT(frames(size), ElementsAre(0, 40));
    document.apply("Clear", withoutKeyframes(document.scene(), std::array{size}, {0, 40}));
    EXPECT_TRUE(document.scene().at(cube).tracks.empty());
    EXPECT_EQ(valueAtFrame(size, 0), Value(4.0)) << "it stays as it was shown";
}

TEST_F(Time, EditsThatKeyframesWouldHideOrLoseAreRefused) {
    key(size);
    key(point);
    EXPECT_THAT([&] { withValue(document.committedScene(), size, 3.0); },
                ThrowsMessage<InvalidEdit>(HasSubstr("animated")));
    const PointEdit edit{{{"net", start.at(patch).value("net")}}};
    EXPECT_THAT([&] { withPointEdit({document.scene(), {}}, patch, edit, false); },
                ThrowsMessage<InvalidEdit>(HasSubstr("keyframes")));
    EXPECT_THAT([&] { key({cube, "shape"}); },
                ThrowsMessage<InvalidEdit>(HasSubstr("cannot take keyframes")));
}

TEST_F(Time, KeyframesAndTheRangeSurviveSavingAndScaling) {
    const Address position{cube, "position"};
    key(position);
    key(point);
    document.setFrame(9);
    set(position, Vec3(1, 2, 3));
    document.apply("Ease", withEasing(document.scene(), std::array{position}, {0}, Easing::Hold)
                               .with(SceneSettings{30, 5, 50}));
    const std::string text = writeProject(document.committedScene());
    EXPECT_TRUE(readProject(text) == document.committedScene());
    EXPECT_EQ(writeProject(readProject(text)), text);
    EXPECT_EQ(valueAt(posed(scaleScene(readProject(text), 2), 1), position), Value(Vec3(2, 4, 6)));
}

// The fixture is frozen: every later version must go on opening it whole.
TEST(Keyframes, VersionOneProjectOfCurvesAndMotionOpensWhole) {
    const Scene scene =
        posed(readProject(viewOf(readFile(FIXTURES_FOLDER "/version-1-curves.fwp"))), 1);
    const Object& ball = *scene.find("ball");
    EXPECT_EQ(ball.value("level"), Value(6));
    EXPECT_TRUE(scene.worldTransform(ball.id).translation().isApprox(
        Vec3(std::cos(1), 0, -std::sin(1)), 1e-6));
    EXPECT_THAT(curveIn(*scene.find("curve"))->joints, ElementsAre(Continuity::G0, Continuity::G1));
    Cache cache;
    for (const auto& [id, result] : evaluate(scene, allIds(scene), cache)) {
        EXPECT_FALSE(result.error || scene.at(id).foreign) << scene.at(id).name;
    }
}

TEST(Keyframes, BadOnesInAFileAreRefusedByName) {
    const auto refused = [](const std::string& keyframes, const char* words) {
        const std::string text =
            R"({"format": "formwright", "version": 1, "objects": [{"kind": "mesh", "keyframes": )" +
            keyframes + "}]}";
        EXPECT_THAT([&] { readProject(text); }, ThrowsMessage<Error>(HasSubstr(words)));
    };
    refused(R"({"size": []})", "at least one");
    refused(R"({"sise": [{"frame": 0, "value": 1}]})", "sise");
    refused(R"({"size": [{"frame": 0, "value": -1}]})", "must be from");
    refused(R"({"size": [{"frame": 3, "value": 1}, {"frame": 3, "value": 2}]})", "must rise");
    refused(R"({"position[0]": [{"frame": 0, "value": 1}]})", "cannot take keyframes");
}

TEST_F(Time, AFollowerCoversEqualDistancesAndFacesAhead) {
    const auto [withCurve, ids] = addObject(
        start, curveObject(Curve{.points = {{0, 0, 0}, {0.1, 0, 0}, {0.2, 0, 0}, {5, 0, 0}}}));
    Scene scene = follow(withValue(withCurve, {ids[0], "scale"}, Vec3(2, 1, 1)), cube, ids[0]);
    scene = withValue(scene, {cube, "follow_speed"}, 2.0);
    const auto placeAt = [&](double time) { return posed(scene, time).worldTransform(cube); };
    for (const double time : {0.0, 0.5, 1.0, 4.0}) {
        EXPECT_NEAR(placeAt(time).translation().x(), 2 * time, 1e-6);
    }
    EXPECT_TRUE(placeAt(1).linear().col(2).isApprox(Vec3::UnitX()));
    for (const auto& [end, x] :
         {std::pair("repeat", 2.0), std::pair("stop", 10.0), std::pair("return", 8.0)}) {
        scene = withValue(scene, {cube, "follow_end"}, std::string(end));
        EXPECT_NEAR(placeAt(6).translation().x(), x, 1e-6) << end;
    }
    EXPECT_THAT([&] { follow(scene, cube, patch); },
                ThrowsMessage<InvalidEdit>(HasSubstr("not a curve")));
}

TEST_F(Time, ADragOfAWavingPointIsKeptAtEveryTime) {
    Scene scene;
    const ObjectId flag = addTo(scene, "patches:flag");
    const auto shown = [flag](const Scene& each, double time) {
        return posed(each, time).at(flag).handles().points[20];
    };
    const Scene dragged = unposed(dragPoints(posed(scene, 0.25), {{flag}, {{flag, {20}}}},
                                             Affine(Eigen::Translation3d(0, 1, 0)), {}));
    EXPECT_NE(shown(scene, 0.25), shown(scene, 0.5));
    EXPECT_TRUE(shown(dragged, 0.5).isApprox(shown(scene, 0.5) + Vec3(0, 1, 0)));
    EXPECT_TRUE(shown(scene, 1.25).isApprox(shown(scene, 0.25))) << "its period is a second";
}

}  // namespace
}  // namespace formwright
