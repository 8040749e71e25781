#include "widgets/interaction/outcomes.h"

namespace formwright {

void applyOutcome(Editor& editor, const QString& text,
                  const std::function<Outcome(const Scene&)>& change) {
    try {
        const Outcome outcome = change(editor.document().committedPose());
        editor.document().apply(text, outcome.scene, outcome.selection);
    } catch (const Error& error) {
        emit editor.noticed(failureNotice(text, error.reason()));
    }
}

}  // namespace formwright
