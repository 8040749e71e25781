#include <cstring>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "model/io/export.h"
#include "model/io/import.h"
#include "model/io/project.h"
#include "model/scene/address.h"
#include "tests/model/scene_helpers.h"
#include "tests/support/moving_samples.h"
#include "tests/support/scratch.h"
#include "tests/support/test_kinds.h"

namespace formwright {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

class MovingFiles : public testing::Test {
protected:
    void open(const QString& name, std::string_view bytes, double scale = 1) {
        Context context;
        scene = loadFile(scratch.write(name, bytes), {scale}, context).scene;
        id = scene.objects().front()->id;
    }

    void set(const std::string& key, const QString& text) {
        scene = withValueFromText(scene, id, key, text.toStdString());
    }

    std::shared_ptr<const Output> outputAt(double time) {
        return evaluatedOutput(scene, id, cache, {.time = time});
    }

    Vec3f cornerAt(double time, int corner) {
        const Mesh mesh = *outputAt(time)->find<Mesh>();
        return mesh.positions[mesh.triangles[0][corner]];
    }

    std::string exported(const QString& name, int lastFrame = 0) {
        Context context;
        exportFrames(scene, scratch.path(name), 0, lastFrame, {.only = std::vector{id}}, cache,
                     context);
        return scratch.read(name);
    }

    void addSwarm() {
        id = addTo(scene, "crawl:swarm", addTo(scene, "mesh:sphere"));
        set("count", "7");
    }

    Scratch scratch;
    Scene scene;
    Cache cache;
    ObjectId id = ObjectId::None;
};

TEST_F(MovingFiles, ACacheMovesVerticesInTheOrderOfTheirFile) {
    const std::string mdd = bytesOf({2, 4}, true) + bytesOf({0.0F, 0.04F}, true) + twoSamples(true);
    for (const QString& path : {scratch.write("a.pc2", pc2File(4)), scratch.write("a.mdd", mdd)}) {
        open("triangle.obj", triangleObj, 2);
        set("cache", path);
        scene = readProject(writeProject(scene));
        EXPECT_EQ(cornerAt(0, 0), Vec3f(0, 2, 0));
        EXPECT_EQ(cornerAt(1.0 / 24, 0), Vec3f(0, 2, 8));
        EXPECT_EQ(cornerAt(1.0 / 24, 2), Vec3f(2, 0, 6));
        EXPECT_NEAR(cornerAt(0.5 / 24, 1).z(), 1, 1e-5);
        EXPECT_EQ(cornerAt(1, 1), Vec3f(0, 0, 2));
        set("repeat", "true");
        EXPECT_EQ(cornerAt(1, 1), Vec3f(0, 0, 0));
    }
}

TEST_F(MovingFiles, ACacheThatDoesNotFitIsRefusedWithTheCause) {
    open("triangle.obj", triangleObj);
    const auto with = [this](const std::string& bytes) {
        set("cache", scratch.write(QString::number(bytes.size()) + ".pc2", bytes));
        return [this] { outputAt(0); };
    };
    EXPECT_THAT(with(pc2File(3)),
                ThrowsMessage<Error>(AllOf(HasSubstr("has 3 vertices"), HasSubstr("mesh has 4"))));
    EXPECT_THAT(with(pc2File(4).substr(0, 60)), ThrowsMessage<Error>(HasSubstr("cut short")));
    EXPECT_THAT(with("not a cache at all"), ThrowsMessage<Error>(HasSubstr("no PC2")));
}

TEST_F(MovingFiles, GltfSkinsMorphsAndNodesPlayAndSurviveAProject) {
    open("triangle.gltf", riggedTriangle().dump());
    scene = readProject(writeProject(scene));
    const float half = std::sqrt(0.5F) / 2;
    EXPECT_LT((cornerAt(1, 2) - Vec3f(0, 0.5F + half, half)).norm(), 1e-6);
    EXPECT_LT((cornerAt(5, 2) - Vec3f(0, 0.5F, 0.5F)).norm(), 1e-6);
    EXPECT_EQ(cornerAt(1, 1), Vec3f(1, 0, 0));
    set("clip", "2");
    EXPECT_EQ(cornerAt(0.5, 1), Vec3f(1.5, 0, 0));
    set("clip", "3");
    EXPECT_EQ(cornerAt(1, 0), Vec3f(0, 0, 0.5 * 2 + 0.125 * 2 * 4)) << "Hermite's basis, halfway";
}

TEST_F(MovingFiles, BrokenGltfIsRefusedWithTheCause) {
    const auto with = [this](const char* pointer, const Json& value) {
        Json file = riggedTriangle();
        file[Json::json_pointer(pointer)] = value;
        return [this, file] { open("broken.gltf", file.dump()); };
    };
    EXPECT_THAT(with("/accessors/0/count", 300),
                ThrowsMessage<Error>(HasSubstr("accessor 0: it reaches past")));
    EXPECT_THAT(with("/skins/0/joints", {1}),
                ThrowsMessage<Error>(HasSubstr("joint that its skin lacks")));
    EXPECT_THAT(with("/nodes/2/children", {1}),
                ThrowsMessage<Error>(HasSubstr("its own ancestor")));
    EXPECT_THAT(with("/nodes/0/mesh", 4),
                ThrowsMessage<Error>(HasSubstr("node 0: meshes has no entry 4")));
    EXPECT_THAT(with("/nodes/1/matrix", {1, 0, 0}),
                ThrowsMessage<Error>(HasSubstr("node 1: “matrix” has 3 numbers where 16 belong")));
    EXPECT_THAT(with("/meshes/0/primitives/0/attributes/COLOR_0", 6),
                ThrowsMessage<Error>(HasSubstr("node 0: “COLOR_0” has 2 elements for 3 vertices")));
    EXPECT_THAT(with("/extensionsRequired", {"KHR_draco_mesh_compression"}),
                ThrowsMessage<Error>(HasSubstr("draco")));
}

TEST_F(MovingFiles, GlbKeepsShapeColourAndShearOnTheWayBack) {
    const ObjectId parent = addTo(scene, "mesh:plane");
    id = addTo(scene, "mesh:cube");
    set("rotation", "[0,0,45]");
    set("colour", "[0.2,0.5,0.9]");
    scene = withValue(reparent(scene, id, parent), {parent, "scale"}, Vec3(3, 1, 1));
    open("back.glb", exported("cube.glb"));
    const Mesh cube = *outputAt(0)->find<Mesh>();
    EXPECT_NEAR(volumeOf(cube), 24, 1e-4);
    EXPECT_LT((boundsOf(cube.positions).max() - Vec3(3 * std::sqrt(2), std::sqrt(2), 1)).norm(),
              1e-5);
    EXPECT_LT((cube.materials.at(0).colour - Vec3f(0.2F, 0.5F, 0.9F)).norm(), 1e-5);
}

TEST_F(MovingFiles, InstancesAreNodesThatShareAMeshInGlbAndPointsInPly) {
    addSwarm();
    set("count", "40");
    const std::string glb = exported("swarm.glb");
    const Json file =
        Json::parse(glb.substr(20, *reinterpret_cast<const std::uint32_t*>(&glb[12])));
    EXPECT_EQ(file["nodes"].size(), 41U);
    EXPECT_LE(file["meshes"].size(), 6U);
    const Instance last = outputAt(0)->find<Instances>()->copies.back();
    EXPECT_EQ(file["nodes"][39]["translation"][1].get<float>(), last.position.y());

    const std::string ply = exported("swarm.ply");
    EXPECT_THAT(ply, AllOf(HasSubstr("element vertex 40\n"), HasSubstr("property float qw\n")));
    EXPECT_EQ(ply.substr(ply.size() - 48, 12),
              bytesOf({last.position.x(), last.position.y(), last.position.z()}));
    EXPECT_EQ(ply.substr(ply.size() - 8), bytesOf({last.scale}) + bytesOf({39}));
}

TEST_F(MovingFiles, PlyPointsStandUprightEvenOnAMirroredBody) {
    addSwarm();
    scene = withValue(scene, {scene.at(id).base(), "scale"}, Vec3(-1, 1, 1));
    const std::string ply = exported("swarm.ply");
    std::array<float, 12> last{};
    std::memcpy(last.data(), &ply[ply.size() - sizeof last], sizeof last);
    const Vec3f outward(last.data());
    EXPECT_GT(Vec3f(&last[3]).dot(outward), 0.99);
    EXPECT_GT((Eigen::Quaternionf(&last[6]) * Vec3f::UnitY()).dot(outward), 0.99);
}

TEST_F(MovingFiles, OneUsdaFileHoldsEveryFrame) {
    addSwarm();
    EXPECT_THAT(exported("swarm.usda", 2),
                AllOf(HasSubstr("def PointInstancer"), HasSubstr("endTimeCode = 2\n"),
                      HasSubstr("int64[] ids = [0, 1, 2, 3, 4, 5, 6]"),
                      testing::ContainsRegex(
                          "positions.timeSamples = \\{\n +0: [^\n]+\n +1: [^\n]+\n +2: "),
                      HasSubstr("quath[] orientations.timeSamples")));
    EXPECT_THAT([this] { exported("swarm.glb", 2); },
                ThrowsMessage<InvalidEdit>(HasSubstr("####")));
}

}  // namespace
}  // namespace formwright
