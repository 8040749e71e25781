#include "widgets/actions/standard_actions.h"
#include "widgets/tr.h"
#include "widgets/window/file_controller.h"

namespace formwright {

void addFileActions(ActionRegistry& actions, Editor& editor, FileController& files) {
    const QStringList menu{tr("&File")};
    const auto hasObjects = [&editor] { return !editor.scene().empty(); };
    const auto hasSelection = [&editor] { return !editor.selection().objects.empty(); };
    const auto exportShown = [&files] { files.chooseAndExport(FileController::Scope::Shown); };
    const auto exportSelected = [&files] {
        files.chooseAndExport(FileController::Scope::Selected);
    };
    const auto collect = [&files] { files.collect(); };

    actions.startSection(menu);
    actions.add({"new", tr("&New"), "new", "Ctrl+N", [&files] { files.newScene(); }});
    actions.add({"open", tr("&Open…"), "open", "Ctrl+O", [&files] { files.chooseAndOpen(); }});

    actions.startSection(menu);
    actions.add({"save", tr("&Save"), "save", "Ctrl+S", [&files] { files.save(); }});
    actions.add({"save-as", tr("Save &As…"), "", "Ctrl+Shift+S", [&files] { files.saveAs(); }});
    actions.add({"collect", tr("&Collect Linked Files"), "", "", collect, hasObjects});

    actions.startSection(menu);
    actions.add(
        {"import", tr("&Import…"), "import", "Ctrl+I", [&files] { files.chooseAndImport(); }});
    actions.add({"export", tr("&Export…"), "export", "Ctrl+E", exportShown, hasObjects});
    actions.add({"export-selection", tr("Export Se&lection…"), "", "Ctrl+Shift+E", exportSelected,
                 hasSelection});
    actions.add({"export-sequence", tr("Export Seq&uence…"), "", "",
                 [&files] { files.chooseAndExportSequence(); }, hasObjects});
}

}  // namespace formwright
