#include "widgets/cracks/pattern_commands.h"

#include <QFileDialog>

#include "geometry/cracks/generated_patterns.h"
#include "model/io/pattern_file.h"
#include "model/kinds/breaking/cracks_kind.h"
#include "widgets/cracks/crack_target.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

void generatePattern(Editor& editor, const std::string& style) {
    const ObjectId id = crackedSource(editor.scene(), editor.selection().active());
    setActiveNode(editor, std::nullopt);
    editor.edit(tr("Generate Cracks"), [&](const Scene& scene) {
        return scene.with(withGeneratedPattern(scene.at(id), style));
    });
}

/// Empty if the user cancels.
QString askPatternPath(QWidget* window, const QString& title, QFileDialog::AcceptMode mode) {
    QFileDialog dialog(window, title, {}, tr("Crack patterns (*.%1)").arg(patternSuffix));
    dialog.setAcceptMode(mode);
    dialog.setDefaultSuffix(patternSuffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void askAndLoadPattern(Editor& editor, QWidget* window) {
    const QString name = tr("Load Pattern");
    const QString path = askPatternPath(window, name, QFileDialog::AcceptOpen);
    if (path.isEmpty()) {
        return;
    }
    setActiveNode(editor, std::nullopt);
    editPattern(editor, name, [&path](CrackPattern& pattern, const CrackTarget& target) {
        CrackAnchor anchor = pattern.anchors.front();
        anchor = pattern.nodes.empty() ? inShowpiecePlace(anchor, *target.surface) : anchor;
        pattern = loadPattern(path);
        pattern.anchors = {anchor};
    });
}

void askAndSavePattern(Editor& editor, QWidget* window) {
    const QString name = tr("Save Pattern");
    const QString path = askPatternPath(window, name, QFileDialog::AcceptSave);
    try {
        if (const std::optional<CrackTarget> target = crackTargetIn(editor);
            target && !path.isEmpty()) {
            savePattern(target->pattern, path);
            emit editor.reported(tr("Saved %1").arg(path));
        }
    } catch (const Error& error) {
        emit editor.noticed(failureNotice(name, error.reason()));
    }
}

}  // namespace

std::vector<PatternCommand> patternCommands() {
    const auto generating = [](const std::string& style, const QString& text) {
        return PatternCommand{
            toQString("generate-" + style), text,
            [style](Editor& editor, QWidget*) { generatePattern(editor, style); }};
    };
    return {generating("branching", tr("Generate &Branching Cracks")),
            generating("impact", tr("Generate &Impact Cracks")),
            generating("mud", tr("Generate &Mud Cracks")),
            {"clear-pattern", tr("&Clear the Pattern"),
             [](Editor& editor, QWidget*) { generatePattern(editor, "drawn"); }},
            {"load-pattern", tr("&Load a Pattern…"), askAndLoadPattern},
            {"save-pattern", tr("&Save the Pattern…"), askAndSavePattern}};
}

}  // namespace formwright
