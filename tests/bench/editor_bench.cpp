#include "tests/bench/editor_bench.h"

#include "model/document/point_editing.h"

namespace formwright {

void settle(const Editor& editor) {
    while (!editor.isSettled()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

void dragUpward(benchmark::State& state, Editor& editor, const Selection& selection, double step) {
    editor.document().select(selection);
    settle(editor);
    const auto transaction = editor.document().begin("Move");
    double height = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const auto before = editor.display().objects()[0].shape;
        height += step;
        transaction->preview(dragPoints(transaction->start(), selection,
                                        Affine(Eigen::Translation3d(0, height, 0)), {}));
        settle(editor);
        if (editor.display().objects()[0].shape == before) {
            return state.SkipWithError("the surface did not follow");
        }
    }
}

}  // namespace formwright
