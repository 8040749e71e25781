#include <numeric>

#include "model/kinds/voxels/filter_kind.h"
#include "widgets/actions/bake_command.h"
#include "widgets/actions/standard_actions.h"
#include "widgets/interaction/viewport_controller.h"
#include "widgets/sculpt/sculpting_tool.h"
#include "widgets/sculpt/slice_view.h"
#include "widgets/sculpt/volume_commands.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

using Adjust = std::function<void(SculptSettings&)>;

bool isSculpting(const Editor& editor) {
    return editor.settings().tool == ToolMode::Sculpt;
}

/// An action that changes the settings, and takes up the sculpting tools if they are not in hand.
Action adjusting(Editor& editor, Action action, const Adjust& adjust,
                 const std::function<bool(const SculptSettings&)>& isSet = {}) {
    action.run = [&editor, adjust] {
        EditorSettings settings = editor.settings();
        settings.tool = ToolMode::Sculpt;
        adjust(settings.sculpt);
        editor.setSettings(settings);
    };
    if (isSet) {
        action.checked = [&editor, isSet] {
            return isSculpting(editor) && isSet(editor.settings().sculpt);
        };
    }
    return action;
}

template <typename Type>
Action selecting(Editor& editor, Type SculptSettings::* setting, Type value, Action action) {
    action.icon = action.id;
    return adjusting(
        editor, std::move(action), [=](SculptSettings& sculpt) { sculpt.*setting = value; },
        [=](const SculptSettings& sculpt) { return sculpt.*setting == value; });
}

void addModes(ActionRegistry& actions, Editor& editor) {
    const auto add = [&](BrushEffect mode, const QString& id, const QString& text,
                         const QString& keys) {
        const auto choose = [mode](SculptSettings& sculpt) {
            sculpt.mode = mode;
            sculpt.tool = sculpt.usesMode() ? sculpt.tool : SculptTool::Brush;
        };
        actions.add(
            adjusting(editor, {id, text, id, keys}, choose, [mode](const SculptSettings& sculpt) {
                return sculpt.usesMode() && sculpt.mode == mode;
            }));
    };
    add(BrushEffect::Add, "voxel-add", tr("&Add"), "A");
    add(BrushEffect::Erase, "voxel-erase", tr("&Erase"), "D");
    add(BrushEffect::Paint, "voxel-paint", tr("&Paint"), "C");
}

void addTools(ActionRegistry& actions, Editor& editor, const QStringList& menu) {
    const auto add = [&](SculptTool tool, const QString& id, const QString& text,
                         const QString& keys) {
        actions.add(selecting(editor, &SculptSettings::tool, tool, {id, text, "", keys}));
    };
    actions.startSection(menu);
    add(SculptTool::Brush, "voxel-brush", tr("&Brush"), "B");
    add(SculptTool::Box, "voxel-box", tr("Bo&x"), "Shift+B");
    add(SculptTool::Line, "voxel-line", tr("&Line"), "J");
    add(SculptTool::Face, "voxel-face", tr("&Extrude Face"), "U");
    add(SculptTool::Fill, "voxel-fill", tr("&Flood Fill"), "Shift+U");
    actions.startSection(menu);
    add(SculptTool::Smooth, "voxel-smooth", tr("&Smooth"), "Shift+S");
    add(SculptTool::Flatten, "voxel-flatten", tr("Fl&atten"), "Shift+L");
    add(SculptTool::Noise, "voxel-noise", tr("&Noise"), "N");
    actions.startSection(menu);
    add(SculptTool::Pick, "voxel-pick", tr("&Pick a Material"), "I");
    add(SculptTool::SelectBox, "voxel-select", tr("Sele&ct by Box"), "Y");
    add(SculptTool::SelectMaterial, "voxel-select-material", tr("Select by &Material"), "Shift+Y");
}

void addBrushes(ActionRegistry& actions, Editor& editor, const QStringList& menu) {
    const auto addShape = [&](BrushShape shape, const QString& id, const QString& text) {
        actions.add(selecting(editor, &SculptSettings::shape, shape, {id, text}));
    };
    actions.startSection(menu);
    addShape(BrushShape::Sphere, "brush-sphere", tr("&Sphere"));
    addShape(BrushShape::Cube, "brush-cube", tr("&Cube"));
    addShape(BrushShape::Cylinder, "brush-cylinder", tr("C&ylinder"));

    const auto addSize = [&](int direction, const QString& id, const QString& text,
                             const QString& overrides) {
        const Action action{.id = id,
                            .text = text,
                            .enabled = [&editor] { return isSculpting(editor); },
                            .overrides = overrides};
        actions.add(adjusting(editor, action, [direction](SculptSettings& sculpt) {
            sculpt.setSize(sculpt.size() + direction * std::max(1, sculpt.size() / 6));
        }));
    };
    actions.startSection(menu);
    addSize(-1, "brush-smaller", tr("S&maller"), "grid-finer");
    addSize(1, "brush-larger", tr("&Larger"), "grid-coarser");

    actions.startSection(menu);
    actions.add(adjusting(
        editor, {"face-of-one-material", tr("A &Face Ends at Another Material")},
        [](SculptSettings& sculpt) { sculpt.faceOfOneMaterial = !sculpt.faceOfOneMaterial; },
        &SculptSettings::faceOfOneMaterial));
    for (const int axis : {0, 1, 2}) {
        const QChar letter(u'X' + axis);
        actions.add(adjusting(
            editor,
            {"voxel-mirror-" + QString(letter.toLower()), tr("Mirror along %1").arg(letter), "",
             "Alt+" + QString(letter)},
            [axis](SculptSettings& sculpt) { sculpt.mirror.flip(axis); },
            [axis](const SculptSettings& sculpt) { return sculpt.mirror[axis]; }));
    }
}

/// Through the middle of the volume, unless it cuts the volume already.
void placeSlice(const Editor& editor, Slice& slice, bool afresh) {
    if (const auto canvas = canvasIn(editor); canvas && !canvas->volume().empty()) {
        const int low = canvas->volume().bounds().min()[slice.axis];
        const int high = canvas->volume().bounds().max()[slice.axis];
        slice.layer = afresh || slice.layer <= low || slice.layer > high ? std::midpoint(low, high)
                                                                         : slice.layer;
    }
}

void addSlicing(ActionRegistry& actions, Editor& editor, const QStringList& menu) {
    const auto isShown = [&editor] {
        return isSculpting(editor) && editor.settings().sculpt.slice.shown;
    };
    const auto toggle = [&editor, isShown](SculptSettings& sculpt) {
        sculpt.slice.shown = !isShown();
        placeSlice(editor, sculpt.slice, false);
    };
    actions.startSection(menu);
    actions.add(adjusting(editor, {"slice", tr("&Slice View"), "slice", "Z"}, toggle,
                          [](const SculptSettings& sculpt) { return sculpt.slice.shown; }));
    actions.add(adjusting(editor, {"slice-up", tr("&Next Layer"), "", "PgUp", {}, isShown},
                          [](SculptSettings& sculpt) { ++sculpt.slice.layer; }));
    actions.add(adjusting(editor, {"slice-down", tr("&Previous Layer"), "", "PgDown", {}, isShown},
                          [](SculptSettings& sculpt) { --sculpt.slice.layer; }));
    actions.add(adjusting(
        editor, {"slice-alone", tr("Show the Layer &Alone"), "slice-alone", "", {}, isShown},
        [](SculptSettings& sculpt) { sculpt.slice.layerAlone = !sculpt.slice.layerAlone; },
        [](const SculptSettings& sculpt) { return sculpt.slice.layerAlone; }));
    actions.startSection(menu);
    for (const int axis : {0, 1, 2}) {
        const QChar letter(u'X' + axis);
        const auto choose = [&editor, axis](SculptSettings& sculpt) {
            sculpt.slice.shown = true;
            sculpt.slice.axis = axis;
            placeSlice(editor, sculpt.slice, true);
        };
        actions.add(adjusting(
            editor, {"slice-" + QString(letter.toLower()), tr("Slice across %1").arg(letter)},
            choose, [axis](const SculptSettings& sculpt) {
                return sculpt.slice.shown && sculpt.slice.axis == axis;
            }));
    }
}

/// While sculpting, the keys of the Edit menu work on voxels.
void addSelectionCommands(ActionRegistry& actions, Editor& editor, const QStringList& menu) {
    const std::function hasCanvas = [&editor] { return isSculpting(editor) && canvasIn(editor); };
    const std::function hasSelection = [&editor, hasCanvas] {
        return editor.selection().voxels && hasCanvas();
    };
    const auto add = [&](const QString& id, const QString& text, void (*run)(Editor&),
                         const std::function<bool()>& enabled, bool overrides = true) {
        actions.add({.id = id + "-voxels",
                     .text = text,
                     .run = [&editor, run] { run(editor); },
                     .enabled = enabled,
                     .overrides = overrides ? id : QString()});
    };

    // These keep their keys even with no voxels selected, or those would reach the whole object.
    const auto addForSelection = [&](const QString& id, const QString& text, void (*run)(Editor&)) {
        const auto runIfAny = [&editor, run] {
            if (editor.selection().voxels) {
                run(editor);
            } else {
                emit editor.reported(tr("Select some voxels first."));
            }
        };
        actions.add({.id = id + "-voxels",
                     .text = text,
                     .run = runIfAny,
                     .enabled = hasCanvas,
                     .overrides = id});
    };
    const auto deselect = [](Editor& owner) {
        owner.document().select(withVoxelsSelected(owner.selection(), {}));
    };
    const auto cut = [](Editor& owner) {
        copySelectedVoxels(owner);
        deleteSelectedVoxels(owner);
    };
    actions.startSection(menu);
    add("select-all", tr("Select &All Voxels"), selectAllVoxels, hasCanvas);
    add("deselect", tr("D&eselect Voxels"), deselect, hasSelection);
    add("invert", tr("&Invert the Selection"), invertVoxelSelection, hasCanvas, false);
    actions.startSection(menu);
    addForSelection("cut", tr("Cu&t Voxels"), cut);
    addForSelection("copy", tr("&Copy Voxels"), copySelectedVoxels);
    add("paste", tr("&Paste Voxels"), pasteVoxels, hasCanvas);
    addForSelection("duplicate", tr("Dup&licate Voxels"), duplicateSelectedVoxels);
    addForSelection("delete", tr("&Delete Voxels"), deleteSelectedVoxels);
    add("paint", tr("Pai&nt the Selection"), paintSelectedVoxels, hasSelection, false);
}

}  // namespace

void addSculptActions(ActionRegistry& actions, Editor& editor, ViewportController& viewport,
                      QWidget* window) {
    viewport.addTool(std::make_unique<SculptingTool>(editor),
                     [&editor] { return isSculpting(editor); });
    new SliceView(editor);
    const QStringList menu{tr("V&oxels")};
    const auto toggle = [&editor] {
        editor.set(&EditorSettings::tool,
                   isSculpting(editor) ? ToolMode::Handles : ToolMode::Sculpt);
    };
    const auto isFixed = [&editor] {
        const ObjectId active = editor.selection().active();
        return active != ObjectId::None && sculptedSource(editor.scene(), active) != active;
    };

    actions.startSection(menu);
    actions.add({"sculpt", tr("&Sculpt Voxels"), "sculpt", "Ctrl+B", toggle, {}, [&editor] {
                     return isSculpting(editor);
                 }});
    actions.add({"empty-volume", tr("&New Empty Volume"), "voxels", "",
                 [&editor] { startEmptyVolume(editor); }});
    actions.add({"make-sculptable", tr("&Make Sculptable"), "bake", "",
                 [&editor] { bakeActive(editor, Baking::Sculptable); }, isFixed});

    actions.startSection(menu);
    addModes(actions, editor);
    addTools(actions, editor, menu + QStringList{tr("&Tool")});
    addBrushes(actions, editor, menu + QStringList{tr("&Brush")});
    addSlicing(actions, editor, menu + QStringList{tr("S&lice")});
    addSelectionCommands(actions, editor, menu + QStringList{tr("Sele&ction")});

    actions.startSection(menu + QStringList{tr("&Filter")});
    for (const Choice& filter : filterParameters().front().choices) {
        actions.add({.id = toQString("filter-" + filter.id),
                     .text = translated(filter.label) + u'…',
                     .run = [&editor, &filter, window] { askAndFilter(editor, filter, window); },
                     .enabled = [&editor] { return canvasIn(editor).has_value(); }});
    }
}

}  // namespace formwright
