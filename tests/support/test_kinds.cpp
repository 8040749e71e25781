#include "tests/support/test_kinds.h"

#include <thread>

#include "model/eval/evaluation.h"
#include "model/kinds/registry.h"

namespace formwright {
namespace {

Output triangle(double height) {
    Mesh mesh;
    mesh.positions = {{0, 0, 0}, {1, 0, 0}, {0, static_cast<float>(height), 0}};
    mesh.normals.assign(3, Vec3f::UnitZ());
    mesh.uvs.assign(3, Vec2f::Zero());
    mesh.triangles = {{0, 1, 2}};
    return {{{"", std::make_shared<const Mesh>(mesh)}}, {}, {}};
}

Output lift(Evaluation& evaluation) {
    Output output;
    for (const Part& part : evaluation.inputs("input")[0].output->parts) {
        if (part.as<Mesh>()) {
            Mesh mesh = *part.as<Mesh>();
            for (Vec3f& position : mesh.positions) {
                position.y() += static_cast<float>(evaluation.values().get<double>("height"));
            }
            output.parts.push_back({part.name, std::make_shared<const Mesh>(mesh)});
        }
    }
    double sum = 0;
    for (const Input& extra : evaluation.inputs("extras")) {
        sum += extra.toLocal.translation().x();
    }
    output.statistics.push_back({"extra_x", message("Extra x"), sum});
    return output;
}

Output waitAtGate(Evaluation& evaluation) {
    ++gate().started;
    while (gate().shut) {
        evaluation.context().report(0.5);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    if (evaluation.values().get<bool>("fails")) {
        throw InvalidInput(message("it was told to fail"));
    }
    ++gate().finished;
    return triangle(evaluation.values().get<double>("height"));
}

Kind kindOf(const char* id, std::function<Output(Evaluation&)> evaluate) {
    return {.id = id,
            .label = message(id),
            .help = message("For tests."),
            .parameters = {{.key = "height",
                            .label = message("Height"),
                            .help = message("How high."),
                            .type = ParameterType::Float,
                            .defaultValue = 1.0,
                            .range = {-100, 100}},
                           {.key = "fails",
                            .label = message("Fails"),
                            .help = message("Whether it fails."),
                            .type = ParameterType::Bool,
                            .defaultValue = false}},
            .presets = {{id, message(id), [] { return Values(); }}},
            .evaluate = std::move(evaluate)};
}

}  // namespace

void registerTestKinds() {
    Kind lifting = kindOf("lift", lift);
    lifting.inputs = {
        {"input", message("Input"), message("What is raised.")},
        {"extras", message("Extras"), message("Others."), PayloadType::Mesh, true, true}};
    lifting.worksOnInput = true;
    lifting.replacesInput = true;
    registerKind(lifting);
    registerKind(kindOf("gate", waitAtGate));
    registerKind(
        kindOf("clock", [](Evaluation& evaluation) { return triangle(1 + evaluation.time()); }));
}

Gate& gate() {
    static Gate instance;
    return instance;
}

ObjectId addTo(Scene& scene, const std::string& kindAndPreset, ObjectId input) {
    const std::size_t colon = kindAndPreset.find(':');
    const Kind& kind = *findKind(kindAndPreset.substr(0, colon));
    const auto preset =
        colon == std::string::npos
            ? kind.presets.begin()
            : std::ranges::find(kind.presets, kindAndPreset.substr(colon + 1), &Preset::id);
    const Addition addition = addObject(scene, makeObject(kind, &*preset), input);
    scene = addition.scene;
    return addition.added.front();
}

}  // namespace formwright
