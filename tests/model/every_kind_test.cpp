// What must hold for every preset of every registered kind. A new kind joins by being registered.

#include <gmock/gmock.h>

#include "geometry/core/parallel.h"
#include "geometry/core/shading.h"
#include "model/document/document.h"
#include "model/io/export.h"
#include "model/io/project.h"
#include "model/kinds/registry.h"
#include "model/scene/address.h"
#include "tests/support/kind_inputs.h"
#include "tests/support/scratch.h"
#include "tests/support/test_kinds.h"

namespace formwright {
namespace {

std::vector<std::string> allPresets() {
    std::vector<std::string> names;
    for (const Kind& kind : allKinds()) {
        for (const Preset& preset : kind.presets) {
            names.push_back(kind.id + ":" + preset.id);
        }
    }
    return names;
}

/// An allowed value that differs from the present one, or nothing if the type offers none.
std::optional<Value> anotherValue(const Parameter& parameter, const Value& now) {
    if (const auto* flag = std::get_if<bool>(&now)) {
        return !*flag;
    }
    if (const auto* whole = std::get_if<int>(&now)) {
        return *whole < parameter.range.max ? *whole + 1 : *whole - 1;
    }
    if (const auto* number = std::get_if<double>(&now)) {
        return std::nextafter(*number, *number < parameter.range.max ? INFINITY : -INFINITY);
    }
    for (const Choice& choice : parameter.choices) {
        if (choice.id != std::get<std::string>(now)) {
            return choice.id;
        }
    }
    return std::nullopt;
}

/// Something that the kind can take as its first input.
std::string inputFor(const std::string& kindAndPreset) {
    return inputFor(*findKind(kindAndPreset.substr(0, kindAndPreset.find(':'))), "mesh:vase");
}

class EveryKind : public testing::TestWithParam<std::string> {
protected:
    std::string exported(const Scene& source) const {
        Cache cache;
        Context context;
        exportScene(source, scratch.path("out.obj"), {.only = std::vector{id}, .time = 1}, cache,
                    context);
        return scratch.read("out.obj");
    }

    /// The scene with each parameter changed in turn, and then with a handle moved.
    std::vector<Scene> variations() const {
        std::vector<Scene> scenes;
        const Object& object = scene.at(id);
        for (const Parameter& parameter : object.kind->parameters) {
            if (const auto value = anotherValue(parameter, object.value(parameter.key))) {
                scenes.push_back(withValue(scene, {id, parameter.key}, *value));
            }
        }
        if (object.hasHandles()) {
            scenes.push_back(
                withValue(scene, {id, object.kind->handles, 0}, Vec3(0.1, 1.0 / 3, 7)));
        }
        return scenes;
    }

    Scratch scratch;
    Scene scene;
    ObjectId id = addTo(scene, GetParam(), addTo(scene, inputFor(GetParam())));
};

TEST_P(EveryKind, IsDescribedInFull) {
    const Kind& kind = *scene.at(id).kind;
    EXPECT_FALSE(kind.label.empty() || kind.help.empty());
    for (const Parameter& parameter : kind.parameters) {
        EXPECT_FALSE(parameter.label.empty() || parameter.help.empty()) << parameter.key;
        EXPECT_EQ(findParameter(commonProperties(), parameter.key), nullptr) << parameter.key;
        EXPECT_NO_THROW(requireValid(parameter, parameter.defaultValue));
        EXPECT_NO_THROW(requireValid(parameter, scene.at(id).value(parameter.key)));
    }
}

TEST_P(EveryKind, MakesSoundGeometry) {
    Cache cache;
    const ObjectResult result = evaluate(scene, std::array{id}, cache).at(id);
    ASSERT_FALSE(result.error) << result.error->english();
    EXPECT_TRUE(result.output->triangleCount() > 0 || result.output->has(PayloadType::Polylines));
    for (const Part& part : result.output->parts) {
        if (const auto* mesh = part.as<Mesh>()) {
            EXPECT_NO_THROW(validate(*mesh));
            EXPECT_TRUE(hasAllNormals(*mesh));
            EXPECT_EQ(mesh->uvs.size(), mesh->positions.size());
        }
    }
}

TEST_P(EveryKind, RepeatsOnAnyNumberOfThreads) {
    setThreadLimit(1);
    const std::string alone = exported(scene);
    setThreadLimit(0);
    EXPECT_TRUE(exported(scene) == alone);
}

TEST_P(EveryKind, CancelsAndLeavesNothingHalfMadeInTheCache) {
    Cache cache;
    std::stop_source source;
    EvaluationOptions options{.stop = source.get_token()};
    options.progress = [&](ObjectId working, double /*fraction*/) {
        if (working == id) {
            source.request_stop();
        }
    };
    EXPECT_THROW(evaluate(scene, std::array{id}, cache, options), Cancelled);
    Context context;
    exportScene(scene, scratch.path("out.obj"), {.only = std::vector{id}, .time = 1}, cache,
                context);
    const std::string afterCancel = scratch.read("out.obj");
    EXPECT_TRUE(afterCancel == exported(scene));
}

TEST_P(EveryKind, RoundTripsThroughAProject) {
    EXPECT_TRUE(exported(readProject(writeProject(scene))) == exported(scene));
    for (const Scene& varied : variations()) {
        const std::string text = writeProject(varied);
        EXPECT_TRUE(readProject(text) == varied);
        EXPECT_EQ(writeProject(readProject(text)), text);
    }
}

TEST_P(EveryKind, UndoesEachEdit) {
    Document document;
    document.replace(scene, {});
    for (const Scene& varied : variations()) {
        document.apply("Edit", varied);
        EXPECT_TRUE(document.isModified());
        document.history().undo();
        EXPECT_EQ(writeProject(document.scene()), writeProject(scene));
        EXPECT_FALSE(document.isModified());
    }
}

INSTANTIATE_TEST_SUITE_P(, EveryKind, testing::ValuesIn(allPresets()), [](const auto& info) {
    std::string name = info.param;
    std::ranges::replace_if(name, [](char letter) { return letter == ':' || letter == '-'; }, '_');
    return name;
});

}  // namespace
}  // namespace formwright
