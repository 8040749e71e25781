#include "model/kinds/patches_kind.h"
#include "model/kinds/registry.h"
#include "widgets/actions/bake_command.h"
#include "widgets/actions/standard_actions.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

/// An object that is hidden or still being evaluated may yet give it.
bool mayGive(const Editor& editor, ObjectId id, const InputSlot& slot) {
    const Output* output = editor.outputOf(id);
    return id != ObjectId::None && (!output || output->fits(slot));
}

/// The active object goes into the first slot, and the other selected ones into those that fit.
/// Where one is cut from another, the one that was selected first comes first.
Addition withInputs(const Editor& editor, const Scene& scene, Object object) {
    const Kind& kind = *object.kind;
    std::vector<ObjectId> others = editor.selection().objects;
    const bool absorbs = std::ranges::any_of(kind.inputs, &InputSlot::absorbed);
    const ObjectId active =
        absorbs && !others.empty() ? others.front() : editor.selection().active();
    if (kind.needsInput() && !mayGive(editor, active, kind.inputs[0])) {
        throw InvalidEdit(
            message("select an object that gives %1 first").with(payloadName(kind.inputs[0])));
    }
    if (const Output* input = editor.outputOf(active); input && kind.suit) {
        object.parameters = object.parameters.with(kind.suit(*input));
    }
    Addition addition = addObject(scene, std::move(object), active);
    for (const InputSlot& slot : kind.inputs) {
        if (const Output* output = editor.outputOf(active);
            output && slot.invites &&
            slot.invites(*output, addition.scene.at(addition.added[0]).parameters)) {
            Object placed = addition.scene.at(addition.added[0]);
            placed.setTransform(decompose(scene.worldTransform(active)));
            addition.scene = setInputs(addition.scene.with(std::move(placed)), addition.added[0],
                                       slot.key, {active});
        }
    }
    std::erase(others, active);
    for (const InputSlot& slot :
         std::span(kind.inputs).subspan(kind.needsInput() ? 1 : kind.inputs.size())) {
        const auto fits =
            std::ranges::find_if(others, [&](ObjectId id) { return mayGive(editor, id, slot); });
        if (fits != others.end()) {
            addition.scene = setInputs(addition.scene, addition.added[0], slot.key, {*fits});
            others.erase(fits);
        }
    }
    return addition;
}

/// The patches that the active object makes, if it has no control points of its own.
const ControlNet* madeNet(const Editor& editor) {
    const Object* object = editor.activeObject();
    const Output* output = object && !object->hasHandles() ? editor.outputOf(object->id) : nullptr;
    return output ? output->find<ControlNet>() : nullptr;
}

/// Whether the active object is made from others or from rules, so that baking it gives something
/// new.
bool isResult(const Editor& editor) {
    const Object* object = editor.activeObject();
    return object && object->kind && (object->kind->needsInput() || object->kind->isGenerated);
}

void addPreset(Editor& editor, const Kind& kind, const Preset& preset) {
    const bool isFirst = editor.scene().objects().empty();
    editor.add(tr("Add %1").arg(translated(preset.label)), [&](const Scene& scene) {
        Object object = makeObject(kind, &preset);
        object.name = preset.id;
        return withInputs(editor, scene, std::move(object));
    });
    if (isFirst) {
        editor.present(editor.selection().objects);
    }
}

}  // namespace

void addKindActions(ActionRegistry& actions, Editor& editor) {
    for (const Kind& kind : allKinds()) {
        if (kind.presets.size() > 1) {
            actions.startSection({tr("&Add"), translated(kind.label)});
        } else if (actions.all().back().menu != QStringList{tr("&Add")}) {
            actions.startSection({tr("&Add")});
        }
        for (const Preset& preset : kind.presets) {
            actions.add({.id = toQString("add-" + kind.id + "-" + preset.id),
                         .text = translated(preset.label),
                         .icon = toQString(kind.id),
                         .run = [&editor, &kind, &preset] { addPreset(editor, kind, preset); }});
        }
    }
    const auto convert = [&editor] {
        const Output& made = *editor.outputOf(editor.selection().active());
        if (std::ranges::count(made.statistics, "cap_triangles", &Statistic::key) > 0) {
            emit editor.reported(tr("The caps were not patches. Patch › Cap adds ones that are."));
        }
        editor.add(tr("Make Editable Patches"), [&editor](const Scene& scene) {
            return replaceWithPatches(scene, editor.selection().active(), *madeNet(editor));
        });
    };
    actions.startSection({tr("&Add")});
    actions.add({"make-patches", tr("Make &Editable Patches"), "patches", "", convert,
                 [&editor] { return madeNet(editor) != nullptr; }});
    actions.add({"bake", tr("&Bake"), "bake", "", [&editor] { bakeActive(editor, Baking::Whole); },
                 [&editor] { return isResult(editor); }});
    actions.add({"bake-apart", tr("Bake to &Separate Objects"), "", "",
                 [&editor] { bakeActive(editor, Baking::Apart); },
                 [&editor] { return isResult(editor); }});
}

}  // namespace formwright
