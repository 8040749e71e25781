#include "model/kinds/curve_kind.h"
#include "widgets/actions/standard_actions.h"
#include "widgets/interaction/viewport_controller.h"
#include "widgets/tools/marker_tool.h"
#include "widgets/tools/pen_tool.h"
#include "widgets/tools/sun_tool.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

/// Soft selection starts with a radius of this many pixels, whatever the scene's size.
constexpr double softPixels = 150;

Action operating(Editor& editor, Operation operation, Action action) {
    action.run = [&editor, operation] {
        EditorSettings settings = editor.settings();
        settings.operation = operation;
        settings.tool = ToolMode::Handles;
        editor.setSettings(settings);
    };
    action.checked = [&editor, operation] {
        return editor.settings().tool == ToolMode::Handles &&
               editor.settings().operation == operation;
    };
    return action;
}

void togglePen(Editor& editor) {
    EditorSettings settings = editor.settings();
    settings.tool = settings.tool == ToolMode::Pen ? ToolMode::Handles : ToolMode::Pen;
    settings.editPoints |= settings.tool == ToolMode::Pen;
    editor.setSettings(settings);
}

void finishCurve(Editor& editor) {
    editor.set(&EditorSettings::tool, ToolMode::Handles);
    const std::optional<PenEnd> end = selectedEnd(editor);
    if (end && curveIn(editor.scene().at(end->object))->size() == 1) {
        editor.edit(tr("Discard Curve"), [&end](const Scene& scene) {
            return removeObjects(scene, std::array{end->object});
        });
    }
    editor.document().select({.objects = editor.selection().objects});
}

void toggleSoftSelection(Editor& editor) {
    PointEditing editing = editor.settings().pointEditing;
    editing.soft = !editing.soft;
    const View& view = editor.views().active();
    editing.softRadius = softPixels * view.metresPerPixel(view.camera.target);
    editor.set(&EditorSettings::pointEditing, editing);
}

void toggleMirror(Editor& editor) {
    PointEditing editing = editor.settings().pointEditing;
    editing.mirror = editing.mirror ? std::nullopt : std::optional(0);
    editor.set(&EditorSettings::pointEditing, editing);
}

}  // namespace

void addToolActions(ActionRegistry& actions, Editor& editor, ViewportController& viewport) {
    const QStringList menu{tr("&Tools")};
    const auto run = [&editor](auto command) { return std::bind_front(command, std::ref(editor)); };
    const auto isPen = [&editor] { return editor.settings().tool == ToolMode::Pen; };
    viewport.addTool(std::make_unique<PenTool>(editor), isPen);
    viewport.addTool(std::make_unique<MarkerTool>(editor),
                     [&editor] { return MarkerTool::isNeeded(editor); });
    viewport.addTool(std::make_unique<SunTool>(editor),
                     [&editor] { return SunTool::isNeeded(editor); });

    actions.startSection(menu);
    actions.add(operating(editor, Operation::Select, {"select", tr("&Select"), "select", "Q"}));
    actions.add(operating(editor, Operation::Move, {"move", tr("&Move"), "move", "W"}));
    actions.add(operating(editor, Operation::Rotate, {"rotate", tr("&Rotate"), "rotate", "E"}));
    actions.add(operating(editor, Operation::Scale, {"scale", tr("S&cale"), "scale", "R"}));
    actions.add({"pen", tr("P&en: Draw a Curve"), "pen", "P", run(togglePen), {}, isPen});

    actions.startSection(menu);
    actions.add({"grab", tr("&Grab the Selection"), "", "G", [&viewport] { viewport.grab(); },
                 [&editor] { return !editor.selection().objects.empty(); }});
    actions.add({.id = "finish-curve",
                 .text = tr("&Finish the Curve"),
                 .keys = "Return; Enter; Esc",
                 .run = run(finishCurve),
                 .enabled = isPen,
                 .viewportOnly = true});

    actions.startSection(menu);
    actions.add(toggling(editor, &EditorSettings::editPoints,
                         {.id = "edit-points",
                          .text = tr("Edit Control &Points"),
                          .icon = "points",
                          .keys = "Tab",
                          .viewportOnly = true}));
    actions.add({"soft-selection",
                 tr("S&oft Selection"),
                 "soft-selection",
                 "O",
                 run(toggleSoftSelection),
                 {},
                 [&editor] { return editor.settings().pointEditing.soft; }});
    actions.add(
        {"mirror-editing", tr("M&irror Editing"), "mirror", "M", run(toggleMirror), {}, [&editor] {
             return editor.settings().pointEditing.mirror.has_value();
         }});
    actions.add(
        toggling(editor, &EditorSettings::snap, {"snap", tr("S&nap to Grid"), "snap", "S"}));
}

}  // namespace formwright
