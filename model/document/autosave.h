#pragma once

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QObject>
#include <QTimer>
#include <chrono>
#include <memory>
#include <optional>
#include <vector>

#include "model/document/document.h"
#include "model/document/job_queue.h"

namespace formwright {

/// The autosave of an editor that ended without closing. While this lives, no other editor
/// offers it.
class Recovery {
public:
    /// Newest first. Autosaves of editors that still run are left alone.
    static std::vector<std::shared_ptr<Recovery>> findAll(const QDir& folder);

    explicit Recovery(const QString& stem);

    QString scenePath() const;
    const DocumentFile& file() const { return file_; }
    QDateTime time() const;

    void discard() const;

private:
    QString stem_;
    QLockFile lock_;
    DocumentFile file_;
};

/// Keeps a copy of a modified document in a folder of its own, and removes it once the document
/// is saved, replaced or closed.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// Under XDG_STATE_HOME.
    static QDir defaultFolder();

    Autosave(Document& document, const QDir& folder, std::chrono::milliseconds interval,
             QObject* parent = nullptr);
    ~Autosave() override;

    /// Takes over from a recovery that is now the document. It is discarded only once this
    /// editor's own copy is on the disk, or the user has saved or given up the work.
    void adopt(std::shared_ptr<Recovery> recovery);

    /// 0 switches it off.
    void setInterval(std::chrono::milliseconds interval);

    bool isBusy() const { return jobs_->isBusy(); }

signals:
    void failed(const formwright::Message& reason);

private:
    void save();
    void clear();

    Document& document_;
    QString stem_;
    QLockFile lock_;
    QTimer timer_;
    std::optional<Scene> written_;
    std::shared_ptr<Recovery> adopted_;
    std::unique_ptr<JobQueue> jobs_ = std::make_unique<JobQueue>();
};

}  // namespace formwright
