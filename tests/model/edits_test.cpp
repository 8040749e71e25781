#include "model/scene/edits.h"

#include <gmock/gmock.h>

#include "model/scene/address.h"
#include "tests/support/test_kinds.h"

namespace formwright {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

class Edits : public testing::Test {
protected:
    Edits() {
        scene = withValue(scene, {cube, "position"}, Vec3(1, 2, 3));
        scene = withValue(scene, {cube, "rotation"}, Vec3(0, 90, 0));
        scene = withValue(scene, {cube, "scale"}, Vec3(2, 2, 2));
        scene = withValue(scene, {patch, "position"}, Vec3(5, 0, 0));
    }

    Scene scene;
    ObjectId cube = addTo(scene, "mesh:cube");
    ObjectId patch = addTo(scene, "patches:cubic");
};

TEST_F(Edits, NamesGetNumbersAndStayOnOneLine) {
    const ObjectId second = addTo(scene, "mesh");
    EXPECT_EQ(scene.at(second).name, "mesh-2");
    const Addition copy = duplicate(scene, std::array{second});
    EXPECT_EQ(copy.scene.at(copy.added[0]).name, "mesh-3");
    EXPECT_EQ(rename(scene, patch, " a\n b ").at(patch).name, "a b");
    EXPECT_EQ(rename(scene, second, "mesh-2").at(second).name, "mesh-2");
    EXPECT_THROW(rename(scene, patch, " "), InvalidEdit);
}

TEST_F(Edits, TransformScalesThenTurnsThenMoves) {
    EXPECT_EQ(scene.worldTransform(cube) * Vec3(1, 0, 0), Vec3(1, 2, 1));
}

TEST_F(Edits, ParentingAndDeletingTheParentLeaveTheChildWhereItIs) {
    const Affine before = scene.worldTransform(patch);
    scene = reparent(scene, patch, cube);
    EXPECT_TRUE(scene.worldTransform(patch).isApprox(before));
    EXPECT_EQ(scene.at(patch).transform().rotation, Vec3(0, -90, 0));
    EXPECT_TRUE(removeObjects(scene, std::array{cube}).worldTransform(patch).isApprox(before));
    EXPECT_TRUE(extract(scene, std::array{patch}).worldTransform(patch).isApprox(before));
}

TEST_F(Edits, ChildSelectedWithItsParentMovesOnce) {
    scene = reparent(scene, patch, cube);
    scene = transformObjects(scene, std::array{cube, patch}, Affine(Eigen::Translation3d(0, 1, 0)));
    EXPECT_TRUE(scene.worldTransform(patch).translation().isApprox(Vec3(5, 1, 0)));
}

TEST_F(Edits, HidingOrLockingAParentReachesItsChildren) {
    scene = reparent(scene, patch, cube);
    EXPECT_FALSE(withValue(scene, {cube, "visible"}, false).isShown(patch));
    EXPECT_TRUE(withValue(scene, {cube, "locked"}, true).isLocked(patch));
}

TEST_F(Edits, LoopsAreRefused) {
    const ObjectId first = addTo(scene, "lift", cube);
    const ObjectId second = addTo(scene, "lift", first);
    EXPECT_THAT([&] { setInputs(scene, first, "input", {second}); },
                ThrowsMessage<InvalidEdit>(HasSubstr("depend on itself")));
    EXPECT_THROW(reparent(scene, cube, second), InvalidEdit);
    EXPECT_THROW(reparent(scene, cube, cube), InvalidEdit);
}

TEST_F(Edits, ChainLongerThanTheLimitIsRefused) {
    ObjectId last = cube;
    for (int length = 0; length < maxLinkDepth; ++length) {
        last = addTo(scene, "lift", last);
    }
    EXPECT_THAT([&] { addTo(scene, "lift", last); }, ThrowsMessage<InvalidEdit>(HasSubstr("256")));
}

TEST_F(Edits, ObjectThatReplacesItsInputHidesItAndMovesWithIt) {
    const ObjectId lift = addTo(scene, "lift", cube);
    EXPECT_FALSE(scene.isShown(cube));
    EXPECT_TRUE(scene.isShown(lift));
    EXPECT_TRUE(scene.worldTransform(lift).isApprox(scene.worldTransform(cube)));
}

TEST_F(Edits, CopiesLinkToEachOtherAndKeepOutsideInputs) {
    const ObjectId lift = addTo(scene, "lift", cube);
    scene = setInputs(scene, lift, "extras", {patch});
    const auto [copied, ids] = duplicate(scene, std::array{cube, lift});
    EXPECT_THAT(copied.at(ids[1]).inputs.at("input"), ElementsAre(ids[0]));
    EXPECT_THAT(copied.at(ids[1]).inputs.at("extras"), ElementsAre(patch));
    EXPECT_EQ(extract(scene, std::array{lift}).objects().size(), 3U);
}

TEST_F(Edits, OneControlPointOrCoordinateHasAnAddress) {
    const Address point = parseAddress(patch, "net[5]");
    const Scene moved = withValue(scene, point, Vec3(7, 8, 9));
    EXPECT_EQ(std::get<Vec3>(valueAt(moved, point)), Vec3(7, 8, 9));
    EXPECT_NE(std::get<Vec3>(valueAt(scene, point)), Vec3(7, 8, 9));
    EXPECT_EQ(withValue(scene, {cube, "position", 1}, -4.0).at(cube).transform().position,
              Vec3(1, -4, 3));
    EXPECT_EQ(moved.objects()[0], scene.objects()[0]) << "an untouched object is shared";
}

TEST_F(Edits, ValuesThatAreNotAllowedAreRefusedByName) {
    const auto refused = [this](const Address& address, const Value& value, const char* word) {
        EXPECT_THAT([&] { withValue(scene, address, value); },
                    ThrowsMessage<InvalidEdit>(HasSubstr(word)));
    };
    refused({patch, "level"}, 0, "level");
    refused({patch, "level"}, 2.0, "int");
    refused({patch, "levle"}, 2, "levle");
    refused({patch, "net", 16}, Vec3(0, 0, 0), "16");
    refused({cube, "shape"}, std::string("cone"), "cone");
    refused({cube, "position"}, Vec3(0, NAN, 0), "position");
}

TEST(Transform, DecomposingGivesBackTheNumbersItCameFrom) {
    for (const Transform& transform : {Transform{{1, 2, 3}, {10, 200, -400}, {1, 2, 3}},
                                       Transform{{0, 0, 0}, {30, 90, 20}, {1, 1, 1}},
                                       Transform{{0, 0, 0}, {0, 45, 0}, {1, -2, 1}},
                                       Transform{{0, 0, 0}, {5, 6, 7}, {0, 1, 1}}}) {
        const Transform found = decompose(transform.matrix(), transform);
        EXPECT_LT((found.rotation - transform.rotation).norm(), 1e-6);
        EXPECT_LT((found.scale - transform.scale).norm(), 1e-9);
    }
}

TEST(Transform, MirroringNegatesTheScaleOfThatAxis) {
    EXPECT_EQ(decompose(Affine(Eigen::Scaling(1.0, 1.0, -2.0))), (Transform{.scale = {1, 1, -2}}));
}

}  // namespace
}  // namespace formwright
