#include "widgets/actions/standard_actions.h"
#include "widgets/cracks/crack_tool.h"
#include "widgets/cracks/pattern_commands.h"
#include "widgets/interaction/viewport_controller.h"
#include "widgets/tr.h"

namespace formwright {

void addCrackActions(ActionRegistry& actions, Editor& editor, ViewportController& viewport,
                     QWidget* window) {
    const auto isCracking = [&editor] { return editor.settings().tool == ToolMode::Crack; };
    const auto hasPattern = [&editor] {
        const ObjectId id = crackedSource(editor.scene(), editor.selection().active());
        return id != ObjectId::None && !editor.scene().isLocked(id);
    };
    const auto putDown = [&editor] { editor.set(&EditorSettings::tool, ToolMode::Handles); };
    const auto finish = [&editor, putDown] {
        const std::optional<CrackTarget> target = crackTargetIn(editor);
        if (target && activeNode(editor, target->pattern)) {
            setActiveNode(editor, std::nullopt);
        } else {
            putDown();
        }
    };
    viewport.addTool(std::make_unique<CrackTool>(editor), isCracking);

    const QStringList menu{tr("&Tools"), tr("Cr&acks")};
    actions.startSection(menu);
    actions.add(
        {"draw-cracks",
         tr("&Draw Cracks"),
         "cracks",
         "Shift+P",
         [&editor, isCracking, putDown] { isCracking() ? putDown() : takeUpCrackTool(editor); },
         {},
         isCracking});
    actions.add({.id = "finish-crack",
                 .text = tr("&Finish the Crack"),
                 .run = finish,
                 .enabled = isCracking,
                 .viewportOnly = true,
                 .overrides = "finish-curve"});
    actions.add({.id = "delete-node",
                 .text = tr("Delete the &Node"),
                 .run = [&editor] { deleteActiveNode(editor); },
                 .enabled = [isCracking, hasPattern] { return isCracking() && hasPattern(); },
                 .overrides = "delete"});
    actions.startSection(menu);
    for (const PatternCommand& command : patternCommands()) {
        actions.add({command.id, command.text, "", "",
                     [&editor, window, command] { command.run(editor, window); }, hasPattern});
    }
}

}  // namespace formwright
