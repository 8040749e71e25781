#include "widgets/actions/standard_actions.h"
#include "widgets/interaction/viewport_controller.h"
#include "widgets/tr.h"

namespace formwright {

void addToolActions(ActionRegistry& actions, Editor& editor, ViewportController& viewport) {
    const QStringList menu{tr("&Tools")};
    const auto tool = [&editor](Operation operation, Action action) {
        return choosing(editor, &EditorSettings::operation, operation, std::move(action));
    };

    actions.startSection(menu);
    actions.add(tool(Operation::Select, {"select", tr("&Select"), "select", "Q"}));
    actions.add(tool(Operation::Move, {"move", tr("&Move"), "move", "W"}));
    actions.add(tool(Operation::Rotate, {"rotate", tr("&Rotate"), "rotate", "E"}));
    actions.add(tool(Operation::Scale, {"scale", tr("S&cale"), "scale", "R"}));

    actions.startSection(menu);
    actions.add({"grab", tr("&Grab the Selection"), "", "G", [&viewport] { viewport.grab(); },
                 [&editor] { return !editor.selection().objects.empty(); }});

    actions.startSection(menu);
    actions.add(toggling(editor, &EditorSettings::editPoints,
                         {.id = "edit-points",
                          .text = tr("Edit Control &Points"),
                          .icon = "points",
                          .keys = "Tab",
                          .viewportOnly = true}));
    actions.add(
        toggling(editor, &EditorSettings::snap, {"snap", tr("S&nap to Grid"), "snap", "S"}));
}

}  // namespace formwright
