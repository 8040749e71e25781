#include "model/scene/address.h"
#include "widgets/actions/brush_actions.h"
#include "widgets/actions/standard_actions.h"
#include "widgets/city/city_tool.h"
#include "widgets/interaction/viewport_controller.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

bool isAt(const Editor& editor, CityTask task) {
    return editor.settings().tool == ToolMode::City && editor.settings().cityTask == task;
}

const Object* activeCity(const Editor& editor) {
    const Object* object = editor.activeObject();
    return object && isCity(*object) && !editor.scene().isLocked(object->id) ? object : nullptr;
}

void addTaskActions(ActionRegistry& actions, Editor& editor) {
    const auto add = [&](CityTask task, const QString& id, const QString& text) {
        const auto choose = [&editor, task] {
            isAt(editor, task) ? editor.set(&EditorSettings::tool, ToolMode::Handles)
                               : takeUpCityTool(editor, task);
        };
        actions.add({id, text, id, "", choose, {}, [&editor, task] { return isAt(editor, task); }});
    };
    add(CityTask::Streets, "edit-streets", tr("Edit &Streets"));
    add(CityTask::Lots, "select-lots", tr("Select &Lots"));
    add(CityTask::Density, "paint-density", tr("Paint &Density"));
    add(CityTask::Water, "paint-water", tr("Paint &Water"));
    add(CityTask::Elevation, "paint-elevation", tr("Paint &Hills"));
}

void addResetActions(ActionRegistry& actions, Editor& editor) {
    const auto add = [&](const QString& id, const QString& text,
                         const std::function<std::string()>& key) {
        const auto usual = [&editor, key] {
            return activeCity(editor)->describe(key())->defaultValue;
        };
        const auto reset = [&editor, key, usual, name = withoutMnemonic(text)] {
            editor.edit(name, [&](const Scene& scene) {
                return withValue(scene, {editor.selection().active(), key()}, usual());
            });
        };
        actions.add({id, text, "reset", "", reset, [&editor, key, usual] {
                         return activeCity(editor) &&
                                !sameValue(activeCity(editor)->value(key()), usual());
                     }});
    };
    add("regrow-streets", tr("&Grow the Streets Again"), [] { return "streets"; });
    add("clear-paint", tr("&Clear This Map's Paint"),
        [&editor] { return keyOf(std::max(editor.settings().cityTask, CityTask::Density)); });
    const auto hasLots = [&editor] {
        return isAt(editor, CityTask::Lots) && activeCity(editor) &&
               !editor.settings().cityLots.empty();
    };
    const auto reseed = [&editor] {
        changeSelectedLots(editor, tr("New Seed"),
                           [](LotChoice& choice) { choice.seed = choice.seed % 1'000'000 + 1; });
    };
    const auto reset = [&editor] {
        changeSelectedLots(editor, tr("Reset Lots"),
                           [](LotChoice& choice) { choice = {choice.place}; });
    };
    actions.add({"reseed-lots", tr("Give the Lots a &New Seed"), "", "", reseed, hasLots});
    actions.add({"reset-lots", tr("&Reset the Lots"), "reset", "", reset, hasLots});
}

}  // namespace

void addCityActions(ActionRegistry& actions, Editor& editor, ViewportController& viewport) {
    const auto isActive = [&editor] { return editor.settings().tool == ToolMode::City; };
    auto owned = std::make_unique<CityTool>(editor);
    CityTool* tool = owned.get();
    viewport.addTool(std::move(owned), isActive);

    const QStringList menu{tr("&Tools"), tr("Cit&y")};
    actions.startSection(menu);
    addTaskActions(actions, editor);
    actions.add({.id = "finish-city",
                 .text = tr("&Finish Editing"),
                 .run = [&editor] { editor.set(&EditorSettings::tool, ToolMode::Handles); },
                 .enabled = isActive,
                 .viewportOnly = true,
                 .overrides = "finish-curve"});
    actions.startSection(menu);
    actions.add({.id = "delete-street",
                 .text = tr("Delete the Street &Under the Pointer"),
                 .run = [tool] { tool->deleteStreetUnderPointer(); },
                 .enabled = isActive,
                 .overrides = "delete"});
    addResetActions(actions, editor);
    actions.add(scalingBrush(
        editor, &EditorSettings::cityBrush, 0.8,
        {.id = "city-brush-smaller", .text = tr("Sm&aller Brush"), .enabled = isActive}));
    actions.add(scalingBrush(
        editor, &EditorSettings::cityBrush, 1.25,
        {.id = "city-brush-larger", .text = tr("Larg&er Brush"), .enabled = isActive}));
}

}  // namespace formwright
