#include <numeric>

#include "widgets/actions/clipboard.h"
#include "widgets/actions/point_actions.h"
#include "widgets/actions/standard_actions.h"
#include "widgets/interaction/picking.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

/// Says why not, if the selected objects cannot be taken out of the scene.
bool mayRemoveSelected(Editor& editor) {
    if (editor.hasSelectedPoints()) {
        emit editor.reported(
            tr("Control points are selected. Deselect them to remove the object."));
        return false;
    }
    if (editableObjects(editor.scene(), editor.selection()).empty()) {
        emit editor.reported(tr("It is locked. L unlocks it."));
        return false;
    }
    return true;
}

void deleteSelected(Editor& editor) {
    if (editor.hasSelectedPoints() && deleteSelectedPoints(editor)) {
        return;
    }
    if (mayRemoveSelected(editor)) {
        editor.edit(tr("Delete"), [&editor](const Scene& scene) {
            return removeObjects(scene, editableObjects(scene, editor.selection()));
        });
    }
}

void duplicateSelected(Editor& editor) {
    editor.add(tr("Duplicate"), [&editor](const Scene& scene) {
        return duplicate(scene, editor.selection().objects);
    });
}

void dropSelected(Editor& editor) {
    const std::vector<ObjectId> ids = editableObjects(editor.scene(), editor.selection());
    const std::vector<ObjectId> moved = withDescendants(editor.scene(), ids);
    editor.edit(tr("Drop to the Surface"), [&](Scene scene) {
        for (const ObjectId id : ids) {
            const Vec3 origin = scene.worldTransform(id).translation();
            const std::optional<double> level = groundLevelAt(editor.display(), origin, moved);
            if (!level) {
                throw InvalidEdit(
                    message("there is no surface under or over “%1”").with(scene.at(id).name));
            }
            scene = transformObjects(scene, std::array{id},
                                     Affine(Eigen::Translation3d(0, *level - origin.y(), 0)));
        }
        return scene;
    });
}

void setOnAll(Editor& editor, const QString& text, const std::vector<ObjectId>& ids,
              const std::string& key, bool value) {
    editor.edit(text, [&](const Scene& scene) {
        std::vector<Object> changed;
        for (const ObjectId id : ids) {
            changed.emplace_back(scene.at(id)).properties.set(key, value);
        }
        return scene.with(std::move(changed));
    });
}

void toggleLock(Editor& editor) {
    const bool locked = editor.scene().at(editor.selection().active()).locked();
    setOnAll(editor, locked ? tr("Unlock") : tr("Lock"), editor.selection().objects, "locked",
             !locked);
}

/// Every shown control point, or else every object that can be picked.
void selectAll(Editor& editor) {
    Selection selection = editor.isEditingPoints() ? editor.selection() : Selection();
    for (const DisplayObject& object : editor.display().objects()) {
        if (object.cage) {
            auto& indices = selection.points[object.id];
            indices.resize(object.cage->points().size());
            std::iota(indices.begin(), indices.end(), 0);
        } else if (!editor.isEditingPoints() && !object.locked) {
            selection.objects.push_back(object.id);
        }
    }
    editor.document().select(selection);
}

void deselect(Editor& editor) {
    const Selection& selection = editor.selection();
    editor.document().select(selection.points.empty() ? Selection()
                                                      : Selection{.objects = selection.objects});
}

void copySelected(Editor& editor) {
    copyToClipboard(editor.scene(), withDescendants(editor.scene(), editor.selection().objects));
}

void cutSelected(Editor& editor) {
    if (mayRemoveSelected(editor)) {
        editor.edit(tr("Cut"), [&editor](const Scene& scene) {
            const auto ids = withDescendants(scene, editableObjects(scene, editor.selection()));
            copyToClipboard(scene, ids);
            return removeObjects(scene, ids);
        });
    }
}

void paste(Editor& editor) {
    editor.add(tr("Paste"), pasteFromClipboard);
}

void renameActive(Editor& editor) {
    emit editor.renameRequested();
}

void hideSelected(Editor& editor) {
    setOnAll(editor, tr("Hide"), editor.selection().objects, "visible", false);
}

void showAll(Editor& editor) {
    setOnAll(editor, tr("Show All"), allIds(editor.scene()), "visible", true);
}

void resume(Editor& editor) {
    editor.set(&EditorSettings::paused, false);
    editor.evaluateAgain();
}

void addHistory(ActionRegistry& actions, QUndoStack& history) {
    actions.add({"undo", tr("&Undo"), "undo", "Ctrl+Z", [&history] { history.undo(); },
                 [&history] { return history.canUndo(); }});
    actions.add({"redo", tr("&Redo"), "redo", "Ctrl+Shift+Z; Ctrl+Y",
                 [&history] { history.redo(); }, [&history] { return history.canRedo(); }});
    QObject::connect(&history, &QUndoStack::indexChanged, &actions, [&actions, &history] {
        const QString undone = history.undoText().replace(u'&', "&&");
        const QString redone = history.redoText().replace(u'&', "&&");
        actions.at("undo")->setText(undone.isEmpty() ? tr("&Undo") : tr("&Undo %1").arg(undone));
        actions.at("redo")->setText(redone.isEmpty() ? tr("&Redo") : tr("&Redo %1").arg(redone));
        actions.refresh();
    });
}

}  // namespace

void addEditActions(ActionRegistry& actions, Editor& editor) {
    const QStringList menu{tr("&Edit")};
    const auto run = [&editor](auto command) { return std::bind_front(command, std::ref(editor)); };
    const auto any = [&editor] { return !editor.selection().objects.empty(); };
    const auto editable = [&editor] {
        return !editableObjects(editor.scene(), editor.selection()).empty();
    };

    actions.startSection(menu);
    addHistory(actions, editor.document().history());

    actions.startSection(menu);
    actions.add({"cut", tr("Cu&t"), "cut", "Ctrl+X", run(cutSelected), any});
    actions.add({"copy", tr("&Copy"), "copy", "Ctrl+C", run(copySelected), any});
    actions.add({"paste", tr("&Paste"), "paste", "Ctrl+V", run(paste)});
    actions.add(
        {"duplicate", tr("Dup&licate"), "duplicate", "Ctrl+D", run(duplicateSelected), any});
    actions.add({"delete", tr("&Delete"), "delete", "Del", run(deleteSelected), any});
    actions.add({"rename", tr("Re&name"), "rename", "F2", run(renameActive), editable});
    actions.add(
        {"drop", tr("Drop to the Sur&face"), "", "End", run(dropSelected), editable, {}, true});

    actions.startSection(menu);
    actions.add({"select-all", tr("Select &All"), "", "Ctrl+A", run(selectAll)});
    actions.add({"deselect", tr("D&eselect"), "", "Ctrl+Shift+A", run(deselect), any});

    actions.startSection(menu);
    actions.add({"hide", tr("&Hide"), "hidden", "H", run(hideSelected), any});
    actions.add({"show-all", tr("&Show All"), "visible", "Shift+H", run(showAll)});
    actions.add({"lock", tr("Loc&k or Unlock"), "locked", "L", run(toggleLock), any});

    actions.startSection(menu);
    actions.add({"evaluate", tr("E&valuate Again"), "", "F5", run(resume)});
    actions.add(toggling(editor, &EditorSettings::paused,
                         {"pause", tr("Pause Evaluati&on"), "pause", "Shift+F5"}));
}

}  // namespace formwright
