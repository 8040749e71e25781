#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QLockFile>
#include <QTimer>

namespace formwright {

/// What tells one version of a file from the next. It is all zero if there is no such file.
struct FileStamp {
    explicit FileStamp(const QString& path = {});

    qint64 size = 0;
    QDateTime modified;

    bool operator==(const FileStamp&) const = default;
};

/// An editor's hold on the file that it has open. It keeps nobody from the file, but knows of
/// others who use it, and of an editor that died of it. It writes only to the stateFolder().
class FileClaim : public QObject {
    Q_OBJECT

public:
    /// `stamp` is that of the version that was read or written.
    FileClaim(const QString& path, FileStamp stamp);
    ~FileClaim() override;

    const QString& path() const { return path_; }
    void setStamp(const FileStamp& stamp);

    /// Whether another running editor had it first.
    bool isShared() const { return isShared_; }

    /// Whether the file is no longer the version that was read or written.
    bool hasChanged() const { return FileStamp(path_) != stamp_; }

    /// Whether the last editor to open it ended between beginTrial() and endTrial().
    bool failedTrial() const { return failedTrial_; }
    void beginTrial();
    void endTrial();

signals:
    /// Sent once for each new version, and when the file goes or comes back.
    void changedOutside();

private:
    void look();

    QString path_;
    QString stem_;
    FileStamp stamp_;
    FileStamp lastSeen_;
    QLockFile lock_;
    bool isShared_ = false;
    bool failedTrial_ = false;
    bool isOnTrial_ = false;
    QFileSystemWatcher watcher_;
    QTimer quiet_;  ///< Waits for the writer to finish.
};

}  // namespace formwright
