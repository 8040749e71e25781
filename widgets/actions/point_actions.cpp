#include "widgets/actions/point_actions.h"

#include "model/kinds/registry.h"
#include "widgets/interaction/outcomes.h"
#include "widgets/panels/command_dialog.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

QString idOf(const Kind& kind, const PointCommand& command) {
    return toQString(kind.id + "-" + command.id);
}

/// The command's label as an undo step shows it.
QString stepName(const PointCommand& command) {
    return withoutMnemonic(translated(command.label)).remove(u'…');
}

bool canRun(const Editor& editor, const Kind& kind, const PointCommand& command) {
    return !targetsOf(editor.scene(), editor.selection(), kind, command.needsPoints).empty();
}

void run(Editor& editor, const Kind& kind, const PointCommand& command, QWidget* window) {
    if (!command.options.empty()) {
        const auto apply = [&kind, &command](const Outcome& start, const Values& options,
                                             Context& /*context*/) {
            return runCommand(start, kind, command, options);
        };
        (new CommandDialog(editor, {idOf(kind, command), stepName(command), command.options, apply},
                           window))
            ->open();
        return;
    }
    applyOutcome(editor, stepName(command), [&](const Scene& scene) {
        return runCommand({scene, editor.selection()}, kind, command, {});
    });
}

}  // namespace

void addPointActions(ActionRegistry& actions, Editor& editor, QWidget* window) {
    for (const Kind& kind : allKinds()) {
        const PointCommand* previous = nullptr;
        for (const PointCommand& command : kind.points.commands) {
            if (!previous || previous->section != command.section ||
                previous->submenu != command.submenu) {
                QStringList menu{translated(kind.points.menu), translated(command.submenu)};
                menu.removeAll(QString());
                actions.startSection(menu);
            }
            const QString text = translated(command.label);
            actions.add(
                {.id = idOf(kind, command),
                 .text = command.options.empty() || text.endsWith(u'…') ? text : text + u'…',
                 .keys = command.id == "delete" ? QString() : toQString(command.keys),
                 .run = [&editor, &kind, &command, window] { run(editor, kind, command, window); },
                 .enabled = [&editor, &kind, &command] { return canRun(editor, kind, command); }});
            previous = &command;
        }
    }
}

bool deleteSelectedPoints(Editor& editor) {
    std::vector<std::pair<const Kind*, const PointCommand*>> deleters;
    for (const Kind& kind : allKinds()) {
        const auto command = std::ranges::find(kind.points.commands, "delete", &PointCommand::id);
        if (command != kind.points.commands.end() && canRun(editor, kind, *command)) {
            deleters.emplace_back(&kind, &*command);
        }
    }
    if (deleters.empty()) {
        return false;
    }
    applyOutcome(editor, stepName(*deleters.front().second), [&](const Scene& scene) {
        Outcome outcome{scene, editor.selection()};
        for (const auto& [kind, command] : deleters) {
            outcome =
                runCommand(std::move(outcome), *kind, *command, defaultValues(command->options));
        }
        return outcome;
    });
    return true;
}

}  // namespace formwright
