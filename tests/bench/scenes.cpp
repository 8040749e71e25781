#include "tests/bench/scenes.h"

#include <QTemporaryDir>

#include "model/io/export.h"
#include "model/kinds/registry.h"
#include "tests/bench/blender.h"
#include "tests/bench/editor_bench.h"

namespace formwright {

ObjectId addKind(Scene& scene, const std::string& id, const Values& values, ObjectId input) {
    Object object = makeObject(*findKind(id));
    object.parameters = object.parameters.with(values);
    const Addition addition = addObject(scene, std::move(object), input);
    scene = addition.scene;
    return addition.added[0];
}

ObjectId addBall(Scene& scene, int segments) {
    return addKind(scene, "mesh", {{"shape", std::string("sphere")}, {"segments", segments}});
}

void dragThrough(benchmark::State& state, const Scene& scene,
                 const std::function<Scene(int)>& edit) {
    const EventLoop loop;
    Editor editor;
    editor.document().replace(scene, {});
    settle(editor);
    const auto transaction = editor.document().begin("Move");
    int move = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const auto before = editor.display().objects().back().shape;
        transaction->preview(edit(++move));
        settle(editor);
        if (editor.display().objects().back().shape == before) {
            return state.SkipWithError("the surface did not follow");
        }
    }
}

void timeOnBallInBlender(benchmark::State& state, const std::string& script, int segments,
                         std::vector<std::string> arguments) {
    Scene scene;
    addBall(scene, segments);
    const QTemporaryDir folder;
    Cache cache;
    Context context;
    exportScene(scene, folder.filePath("ball.ply"), {}, cache, context);
    arguments.insert(arguments.begin(), folder.filePath("ball.ply").toStdString());
    timeInBlender(state, script, arguments);
}

void timedByHand(benchmark::internal::Benchmark* run) {
    run->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);
}

void timedAsDrag(benchmark::internal::Benchmark* run) {
    run->Iterations(30)->UseRealTime()->Unit(benchmark::kMillisecond);
}

}  // namespace formwright
