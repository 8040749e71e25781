#include "tests/monkey/monkey.h"

#include <iostream>

#include "model/io/project.h"
#include "model/kinds/registry.h"
#include "widgets/panels/viewport_panel.h"

namespace formwright {
namespace {

int numberFrom(const char* variable, int usual) {
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

/// All that can be seen of a result.
struct Looks {
    explicit Looks(const ObjectResult& result)
        : error(result.error ? result.error->english() : "") {
        if (result.error) {
            return;
        }
        const auto plain = withoutInstances(result.output, Context());
        for (const Part& part : plain->parts) {
            if (const Mesh* mesh = part.as<Mesh>()) {
                meshes.push_back(*mesh);
            } else if (const Polylines* polylines = part.as<Polylines>()) {
                lines.push_back(*polylines);
            }
        }
    }

    std::string error;
    std::vector<Mesh> meshes;
    std::vector<Polylines> lines;

    bool operator==(const Looks&) const = default;
};

void expectCacheIsTrue(Editor& editor) {
    const Scene& scene = editor.document().committedScene();
    const EvaluationOptions options{.time = editor.document().time()};
    Cache empty;
    const Results cold = evaluate(scene, shownObjects(scene), empty, options);
    const Results cached = evaluate(scene, shownObjects(scene), editor.cache(), options);
    for (const auto& [id, result] : cold) {
        EXPECT_TRUE(Looks(cached.at(id)) == Looks(result)) << scene.at(id).name;
    }
}

TEST_F(Monkey, LeavesNothingThatUndoOrAColdStartWouldNotGive) {
    constexpr int stepsInRound = 20;
    const int steps = numberFrom("FORMWRIGHT_MONKEY_STEPS", 150);
    Scene first;
    addTo(first, "patches:cubic");
    saveProject(first, scratch.path("monkey.fwp"));
    window->files().open(scratch.path("monkey.fwp"));
    settle();
    start(numberFrom("FORMWRIGHT_MONKEY_SEED", 1));
    for (int done = 1; done <= steps; ++done) {
        step();
        if (done % stepsInRound == 0) {
            settle();
            expectCacheIsTrue(editor());
        }
        ASSERT_FALSE(HasFailure()) << "at step " << done << ", after:\n" << trail();
    }
    window->viewport().controller().cancel();
    QUndoStack& history = editor().document().history();
    const Scene last = editor().document().committedScene();
    const int edits = history.index();
    history.setIndex(0);
    EXPECT_EQ(editor().document().committedScene(), first);
    history.setIndex(edits);
    EXPECT_EQ(editor().document().committedScene(), last);

    EXPECT_GT(edits, steps / 10);
    for (const Kind& kind : allKinds()) {
        EXPECT_TRUE(kind.manual.empty() || kindsSeen.contains(kind.id)) << kind.id;
    }
    std::cout << edits << " edits from " << testing::PrintToString(counts) << "\n";
}

}  // namespace
}  // namespace formwright
