#include "widgets/panels/missing_files.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QPushButton>

#include "model/io/links.h"
#include "widgets/fields/labels.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

/// Finding one mostly finds the others.
constexpr std::size_t mostRows = 5;

}  // namespace

MissingFiles::MissingFiles(Editor& editor, ObjectId id) : editor_(editor), id_(id) {
    (new QVBoxLayout(this))->setContentsMargins(6, 2, 6, 2);
    hide();
}

void MissingFiles::refresh() {
    if (editor_.document().isInGesture() || editor_.settings().playing) {
        return;  // It asks the disk.
    }
    std::vector<std::string> paths = missingLinks(editor_.scene().at(id_));
    paths.resize(std::min(paths.size(), mostRows));
    if (std::exchange(paths_, paths) == paths) {
        return;
    }
    if (rows_) {
        rows_->hide();
        rows_->deleteLater();
    }
    rows_ = new QWidget;
    (new QVBoxLayout(rows_))->setContentsMargins(0, 0, 0, 0);
    layout()->addWidget(rows_);
    for (const std::string& path : paths_) {
        addRow(path);
    }
    setHidden(paths_.empty());
}

void MissingFiles::addRow(const std::string& path) {
    const QString name = QFileInfo(toQString(path)).fileName();
    QLabel* label =
        plainLabel(tr("Missing: %1").arg(fontMetrics().elidedText(name, Qt::ElideMiddle, 170)));
    label->setToolTip(plainToolTip(toQString(path)));
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* button = new QPushButton(tr("Find…"));
    button->setObjectName("find " + name);
    button->setAccessibleName(tr("Find %1").arg(name));
    connect(button, &QPushButton::clicked, this, [this, path] { locate(path); });
    auto* row = new QWidget;
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins(0, 0, 0, 0);
    line->addWidget(label, 1);
    line->addWidget(button);
    rows_->layout()->addWidget(row);
}

void MissingFiles::locate(const std::string& path) {
    const QFileInfo lost(toQString(path));
    const QString project = editor_.document().file().projectPath;
    const QString folder = lost.dir().exists() ? lost.path() : QFileInfo(project).path();
    auto* dialog = new QFileDialog(this, tr("Find %1").arg(lost.fileName()), folder,
                                   "*." + lost.suffix() + ";;" + tr("All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this, path](const QString& found) {
        editor_.edit(tr("Find Missing Files"), [&](const Scene& scene) {
            return relinked(scene, path, found.toStdString());
        });
        editor_.evaluateAgain();  // The file may be back under its old name.
    });
    dialog->open();
}

}  // namespace formwright
