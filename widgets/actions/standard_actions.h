#pragma once

#include "widgets/actions/action_registry.h"
#include "widgets/interaction/editor.h"

/// Each function adds one menu.
namespace formwright {

class FileController;
class Playback;
class ViewportController;

void addFileActions(ActionRegistry& actions, Editor& editor, FileController& files);
void addEditActions(ActionRegistry& actions, Editor& editor);
void addKindActions(ActionRegistry& actions, Editor& editor);
void addToolActions(ActionRegistry& actions, Editor& editor, ViewportController& viewport);
void addSculptActions(ActionRegistry& actions, Editor& editor, ViewportController& viewport,
                      QWidget* window);
void addCrackActions(ActionRegistry& actions, Editor& editor, ViewportController& viewport,
                     QWidget* window);
void addCrawlActions(ActionRegistry& actions, Editor& editor, ViewportController& viewport);
void addCityActions(ActionRegistry& actions, Editor& editor, ViewportController& viewport);
void addTimeActions(ActionRegistry& actions, Editor& editor, Playback& playback);
void addViewActions(ActionRegistry& actions, Editor& editor);

/// For several menus' tables: an action that sets a setting to a value, or that flips one.
template <typename Type>
Action choosing(Editor& editor, Type EditorSettings::* setting, Type value, Action action) {
    action.run = [&editor, setting, value] { editor.set(setting, value); };
    action.checked = [&editor, setting, value] { return editor.settings().*setting == value; };
    return action;
}

inline Action toggling(Editor& editor, bool EditorSettings::* setting, Action action) {
    action.run = [&editor, setting] { editor.set(setting, !(editor.settings().*setting)); };
    action.checked = [&editor, setting] { return editor.settings().*setting; };
    return action;
}

}  // namespace formwright
