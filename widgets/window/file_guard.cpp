#include "widgets/window/file_guard.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace formwright {

FileGuard::FileGuard(Editor& editor, QWidget* window) : editor_(editor), window_(window) {
    connect(&editor.document(), &Document::changed, this, [this](Document::Changes what) {
        if (what & Document::Replaced) {
            claim_.reset();
            if (std::exchange(hasPaused_, false)) {
                editor_.set(&EditorSettings::paused, false);
            }
        }
    });
    connect(&editor, &Editor::changed, this, [this] {
        if (!claim_ || !awaitsFirstResult_ || editor_.settings().paused) {
            return;
        }
        awaitsFirstResult_ = editor_.evaluator().isBusy() || editor_.display().isBusy();
        awaitsFirstResult_ ? claim_->beginTrial() : claim_->endTrial();
    });
}

void FileGuard::open(const Scene& scene, const DocumentFile& file, const QString& path,
                     const FileStamp& stamp) {
    // Nothing is evaluated until it is known how the last try ended.
    const bool wasPaused = !std::exchange(hasPaused_, false) && editor_.settings().paused;
    editor_.set(&EditorSettings::paused, true);
    editor_.document().replace(scene, file);
    if (!path.startsWith(u':')) {
        claim(path, stamp);
    }
    awaitsFirstResult_ = true;
    lastOnDisk_ = scene;
    const QString name = QFileInfo(path).fileName();
    if (claim_ && claim_->isShared() && !file.projectPath.isEmpty()) {
        emit editor_.noticed(
            {Notice::Level::Warning, tr("%1 is also open in another Formwright. Neither will save "
                                        "over the other's work without asking.")
                                         .arg(name)});
    }
    if (claim_ && claim_->failedTrial()) {
        hasPaused_ = !wasPaused;
        const auto resume = [this] { editor_.set(&EditorSettings::paused, false); };
        emit editor_.noticed({Notice::Level::Warning,
                              tr("Formwright ended while it last evaluated %1, so evaluation is "
                                 "paused. Lower or hide what is heavy, then resume.")
                                  .arg(name),
                              {{tr("Resume"), resume}},
                              true});
        return;
    }
    editor_.set(&EditorSettings::paused, wasPaused);
}

void FileGuard::claim(const QString& path, const FileStamp& stamp) {
    claim_.reset();
    claim_ = std::make_unique<FileClaim>(path, stamp);
    connect(claim_.get(), &FileClaim::changedOutside, this, &FileGuard::tellOfChange);
}

bool FileGuard::isUnedited(const QString& path) const {
    return claim_ && claim_->path() == path && editor_.document().committedScene() == lastOnDisk_;
}

void FileGuard::noteSave(const Scene& scene, const QString& path, const FileStamp& stamp) {
    lastOnDisk_ = scene;
    if (claim_ && claim_->path() == path) {
        claim_->setStamp(stamp);
    } else {
        claim(path, stamp);
    }
}

void FileGuard::tellOfChange() {
    if (claim_->path() != editor_.document().file().projectPath || editor_.saveJobs().isBusy()) {
        return;
    }
    if (!claim_->hasChanged()) {
        editor_.document().markSaved(lastOnDisk_, claim_->path());
        return;
    }
    editor_.document().markUnsaved();
    const QFileInfo file(claim_->path());
    if (!file.exists()) {
        emit editor_.noticed(
            {Notice::Level::Warning,
             tr("%1 has been moved or deleted. Save to keep it.").arg(file.fileName())});
        return;
    }
    emit editor_.noticed({Notice::Level::Warning,
                          tr("Another program has changed %1.").arg(file.fileName()),
                          {{tr("Reload"), [this] { emit reloadRequested(); }}},
                          true});
}

FileGuard::Answer FileGuard::maySave(const QString& path) {
    if (!claim_ || claim_->path() != path || editor_.saveJobs().isBusy() || !claim_->hasChanged() ||
        !QFileInfo::exists(path)) {
        return Answer::Save;
    }
    QMessageBox box(QMessageBox::Warning, tr("Replace File"),
                    tr("Another program has changed %1.").arg(QFileInfo(path).fileName()),
                    QMessageBox::Save | QMessageBox::Yes | QMessageBox::Cancel, window_);
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(tr("Replacing it would lose those changes."));
    box.button(QMessageBox::Save)->setText(tr("Save &As…"));
    box.button(QMessageBox::Yes)->setText(tr("&Replace"));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Yes
               ? Answer::Save
               : (answer == QMessageBox::Save ? Answer::SaveElsewhere : Answer::Cancel);
}

}  // namespace formwright
