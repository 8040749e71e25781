#include "model/document/selected_values.h"
#include "model/scene/keyframes.h"
#include "widgets/actions/standard_actions.h"
#include "widgets/interaction/playback.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

std::set<int> selectedKeyframes(const Editor& editor) {
    return keyedFrames(editor.scene(), animatedSelection(editor.scene(), editor.selection()));
}

std::optional<int> keyframeBeside(const Editor& editor, bool after) {
    const std::set<int> frames = selectedKeyframes(editor);
    const int now = editor.document().frame();
    const auto found = after ? frames.upper_bound(now) : frames.lower_bound(now);
    if (found == (after ? frames.end() : frames.begin())) {
        return std::nullopt;
    }
    return after ? *found : *std::prev(found);
}

void addTransport(ActionRegistry& actions, Editor& editor, const QStringList& menu) {
    const auto going = [&editor](Action action, const std::function<std::optional<int>()>& frame) {
        action.run = [&editor, frame] { editor.document().setFrame(*frame()); };
        action.enabled = [frame] { return frame().has_value(); };
        return action;
    };
    actions.startSection(menu);
    actions.add(toggling(editor, &EditorSettings::playing, {"play", tr("&Play"), "play", "Space"}));
    actions.add(toggling(editor, &EditorSettings::loop, {"loop", tr("&Loop"), "loop"}));

    actions.startSection(menu);
    actions.add(going({"first-frame", tr("&First Frame"), "first-frame", "Shift+Space"},
                      [&editor] { return editor.scene().settings().firstFrame; }));
    actions.add(going({"last-frame", tr("L&ast Frame"), "last-frame"},
                      [&editor] { return editor.scene().settings().lastFrame; }));
    actions.add(going({"previous-frame", tr("Frame &Back"), "", ","},
                      [&editor] { return editor.document().frame() - 1; }));
    actions.add(going({"next-frame", tr("Frame F&orward"), "", "."},
                      [&editor] { return editor.document().frame() + 1; }));
    actions.add(going({"previous-key", tr("P&revious Keyframe"), "previous-key", "<"},
                      [&editor] { return keyframeBeside(editor, false); }));
    actions.add(going({"next-key", tr("&Next Keyframe"), "next-key", ">"},
                      [&editor] { return keyframeBeside(editor, true); }));
}

void addKeying(ActionRegistry& actions, Editor& editor, const QStringList& menu) {
    const auto key = [&editor] {
        editor.edit(tr("Set Keyframe"), [&editor](const Scene& scene) {
            return withKeyframes(scene, valuesToKey(scene, editor.selection()),
                                 editor.document().frame());
        });
    };
    const auto remove = [&editor](const QString& text, const std::set<int>& frames) {
        editor.edit(text, [&](const Scene& scene) {
            return withoutKeyframes(scene, animatedSelection(scene, editor.selection()), frames);
        });
    };
    actions.startSection(menu);
    actions.add({"key", tr("Set &Keyframe"), "key", "K", key, [&editor] {
                     return !editableObjects(editor.scene(), editor.selection()).empty();
                 }});
    actions.add(
        {"remove-key", tr("Re&move Keyframe"), "", "Shift+K",
         [&editor, remove] { remove(tr("Remove Keyframe"), {editor.document().frame()}); },
         [&editor] { return selectedKeyframes(editor).contains(editor.document().frame()); }});
    actions.add({"clear-keys", tr("&Clear Animation"), "", "",
                 [&editor, remove] { remove(tr("Clear Animation"), selectedKeyframes(editor)); },
                 [&editor] { return !selectedKeyframes(editor).empty(); }});
}

}  // namespace

void addTimeActions(ActionRegistry& actions, Editor& editor, Playback& playback) {
    const QStringList menu{tr("T&ime")};
    addTransport(actions, editor, menu);
    addKeying(actions, editor, menu);

    const auto isFlying = [&playback] { return playback.cameraPath() != ObjectId::None; };
    const auto canFly = [&editor, isFlying] {
        const Object* object = editor.activeObject();
        return isFlying() || (object && object->kind && object->kind->path);
    };
    const auto fly = [&editor, &playback, isFlying] {
        playback.setCameraPath(isFlying() ? ObjectId::None : editor.selection().active());
        editor.set(&EditorSettings::playing, isFlying());
    };
    actions.startSection(menu);
    actions.add(
        {"fly", tr("Fl&y the Camera Along the Curve"), "camera", "", fly, canFly, isFlying});
}

}  // namespace formwright
