#include "model/kinds/registry.h"
#include "widgets/actions/standard_actions.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

void addPreset(Editor& editor, const Kind& kind, const Preset& preset) {
    const bool first = editor.scene().empty();
    editor.add(tr("Add %1").arg(translated(preset.label)), [&](const Scene& scene) {
        Object object = makeObject(kind, &preset);
        object.name = preset.id;
        return addObject(scene, std::move(object), editor.selection().active());
    });
    if (first) {
        editor.frameAll();
    }
}

}  // namespace

void addKindActions(ActionRegistry& actions, Editor& editor) {
    for (const Kind& kind : allKinds()) {
        actions.startSection({tr("&Add"), translated(kind.label)});
        for (const Preset& preset : kind.presets) {
            actions.add({.id = toQString("add-" + kind.id + "-" + preset.id),
                         .text = translated(preset.label),
                         .icon = toQString(kind.id),
                         .run = [&editor, &kind, &preset] { addPreset(editor, kind, preset); }});
        }
    }
}

}  // namespace formwright
