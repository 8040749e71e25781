#include "widgets/sculpt/volume_commands.h"

#include "geometry/sculpting/combine.h"
#include "model/kinds/voxels/filter_kind.h"
#include "model/kinds/voxels/voxels_kind.h"
#include "widgets/actions/clipboard.h"
#include "widgets/interaction/outcomes.h"
#include "widgets/panels/command_dialog.h"
#include "widgets/sculpt/canvas.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

struct VolumeEdit {
    Voxels voxels;
    Volume selected;
};

/// Makes one undo step of a change to the canvas's voxels and to their selection.
void editVolume(Editor& editor, const QString& name,
                const std::function<VolumeEdit(VolumeEdit)>& change) {
    const Canvas canvas = *canvasIn(editor);
    const Selection& selection = editor.selection();
    applyOutcome(editor, name, [&](const Scene& scene) {
        const auto [voxels, selected] =
            change({canvas.voxels, selection.voxels ? *selection.voxels : Volume()});
        const Object object =
            withPalette(withVolume(scene.at(canvas.object), voxels.volume), *voxels.palette);
        return Outcome{scene.with(object), withVoxelsSelected(selection, selected)};
    });
}

Volume maskOfAll(const Volume& volume) {
    return maskOfBox(volume, volume.bounds());
}

}  // namespace

void takeUpBrush(Editor& editor) {
    EditorSettings settings = editor.settings();
    settings.tool = ToolMode::Sculpt;
    settings.sculpt.tool = SculptTool::Brush;
    settings.sculpt.mode = BrushEffect::Add;
    editor.setSettings(settings);
}

void startEmptyVolume(Editor& editor) {
    editor.add(tr("Add Empty Volume"),
               [](const Scene& scene) { return addObject(scene, voxelsObject({})); });
    takeUpBrush(editor);
}

void selectAllVoxels(Editor& editor) {
    const Canvas canvas = *canvasIn(editor);
    editor.document().select(
        withVoxelsSelected(editor.selection(), maskOfBox(canvas.volume(), canvas.slice.limits())));
}

void invertVoxelSelection(Editor& editor) {
    const auto before = editor.selection().voxels;
    selectAllVoxels(editor);
    if (const auto all = editor.selection().voxels; all && before) {
        editor.document().select(
            withVoxelsSelected(editor.selection(), maskDifference(*all, *before)));
    }
}

void deleteSelectedVoxels(Editor& editor) {
    editVolume(editor, tr("Delete Voxels"), [](VolumeEdit edit) {
        edit.voxels.volume = withoutMasked(edit.voxels.volume, std::exchange(edit.selected, {}));
        return edit;
    });
}

void paintSelectedVoxels(Editor& editor) {
    const Brush brush{.effect = BrushEffect::Paint, .material = editor.settings().sculpt.material};
    editVolume(editor, tr("Paint Voxels"), [&brush](VolumeEdit edit) {
        edit.voxels.volume =
            withFaceExtruded(edit.voxels.volume, brush, edit.selected, Cell::UnitY(), 1);
        return edit;
    });
}

void duplicateSelectedVoxels(Editor& editor) {
    editVolume(editor, tr("Duplicate Voxels"), [](VolumeEdit edit) {
        Volume& volume = edit.voxels.volume;

        // It lands in the first free place, so that moving it on takes nothing else away.
        const Cell step = (edit.selected.bounds().sizes().x() + 2) * Cell::UnitX();
        Cell beside = step;
        while (!maskOfBox(volume, edit.selected.bounds().translated(beside)).empty()) {
            beside += step;
        }
        volume = combined(shifted(maskedPart(volume, edit.selected), beside), volume,
                          Combination::Union, Context());
        edit.selected = shifted(edit.selected, beside);
        return edit;
    });
}

void copySelectedVoxels(Editor& editor) {
    const Canvas canvas = *canvasIn(editor);
    const Volume part = maskedPart(canvas.volume(), *editor.selection().voxels);
    const Scene& scene = editor.scene();
    copyToClipboard(scene.with(withVolume(scene.at(canvas.object), part)),
                    std::array{canvas.object});
}

void pasteVoxels(Editor& editor) {
    const Affine fromWorld = editor.scene().worldTransform(editor.selection().active()).inverse();
    editVolume(editor, tr("Paste Voxels"), [&fromWorld](VolumeEdit edit) {
        const Scene copied = pasteFromClipboard({}).scene;
        Context context;
        edit.selected = {};
        for (const ObjectPtr& object : copied.objects()) {
            if (const auto voxels = voxelsIn(*object)) {
                const Affine placement = fromWorld * copied.worldTransform(object->id);
                const Voxels placed = resampled(*voxels, placement, edit.voxels.voxelSize, context);
                edit.selected = maskUnion(edit.selected, maskOfAll(placed.volume));
                edit.voxels = combined(edit.voxels, placed, Combination::Union, context);
            }
        }
        if (edit.selected.empty()) {
            throw InvalidEdit(message("the clipboard holds no voxels"));
        }
        return edit;
    });
}

void askAndFilter(Editor& editor, const Choice& filter, QWidget* window) {
    const Values chosen = defaultValues(filterParameters()).with({{"filter", filter.id}});
    LiveCommand command{
        .id = toQString("filter-" + filter.id), .name = translated(filter.label), .isSlow = true};
    std::ranges::copy_if(
        filterParameters(), std::back_inserter(command.options),
        [&chosen](const Parameter& option) { return option.applies && option.applies(chosen); });
    for (Parameter& option : command.options) {
        option.applies = nullptr;
    }
    command.run = [chosen, canvas = *canvasIn(editor)](const Outcome& start, const Values& options,
                                                       Context& context) {
        const Filter settings = filterOf(chosen.with(options));
        const auto& mask = start.selection.voxels;
        const Volume volume = mask ? filteredWithin(canvas.volume(), *mask, settings, context)
                                   : filtered(canvas.volume(), settings, nullptr, context);
        return Outcome{start.scene.with(withVolume(start.scene.at(canvas.object), volume)),
                       withVoxelsSelected(start.selection, {})};
    };
    (new CommandDialog(editor, std::move(command), window))->open();
}

}  // namespace formwright
