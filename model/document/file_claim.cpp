#include "model/document/file_claim.h"

#include <QCryptographicHash>

#include "model/io/files.h"

namespace formwright {
namespace {

/// The same for every path that leads to the file.
QString stemFor(const QString& path) {
    const QDir folder(stateFolder().filePath("open"));
    folder.mkpath(".");
    const QByteArray name = QFileInfo(path).canonicalFilePath().toUtf8();
    return folder.filePath(QCryptographicHash::hash(name, QCryptographicHash::Sha1).toHex());
}

QString trialFile(const QString& stem) {
    return stem + ".trial";
}

}  // namespace

FileStamp::FileStamp(const QString& path) {
    if (const QFileInfo file(path); file.isFile()) {
        size = file.size();
        modified = file.lastModified().toUTC();
    }
}

FileClaim::FileClaim(const QString& path, FileStamp stamp)
    : path_(path),
      stem_(stemFor(path)),
      stamp_(std::move(stamp)),
      lastSeen_(stamp_),
      lock_(stem_ + ".lock") {
    lock_.setStaleLockTime(0);  // Stale only if its process is gone, however old it is.
    isShared_ = !lock_.tryLock() && lock_.error() == QLockFile::LockFailedError;
    failedTrial_ = lock_.isLocked() && QFile::exists(trialFile(stem_));
    isOnTrial_ = failedTrial_;
    if (isShared_) {  // It takes over once the other editor has gone, so that a third is told.
        auto* retry = new QTimer(this);
        connect(retry, &QTimer::timeout, this, [this, retry] {
            if (lock_.tryLock()) {
                retry->stop();
            }
        });
        retry->start(std::chrono::seconds(1));
    }
    quiet_.setSingleShot(true);
    quiet_.setInterval(300);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &quiet_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &quiet_, qOverload<>(&QTimer::start));
    connect(&quiet_, &QTimer::timeout, this, &FileClaim::look);
    quiet_.start();
}

FileClaim::~FileClaim() {
    if (!failedTrial_) {
        endTrial();
    }
}

void FileClaim::setStamp(const FileStamp& stamp) {
    stamp_ = lastSeen_ = stamp;
    quiet_.start();
}

void FileClaim::beginTrial() {
    isOnTrial_ =
        isOnTrial_ || (lock_.isLocked() && QFile(trialFile(stem_)).open(QIODevice::WriteOnly));
}

void FileClaim::endTrial() {
    if (std::exchange(isOnTrial_, false)) {
        QFile::remove(trialFile(stem_));
    }
}

void FileClaim::look() {
    // A file that was replaced, and not written over, is no longer watched.
    for (const QString& path : {path_, QFileInfo(path_).absolutePath()}) {
        if (QFileInfo::exists(path) && !watcher_.files().contains(path) &&
            !watcher_.directories().contains(path)) {
            watcher_.addPath(path);
        }
    }
    const FileStamp now(path_);
    if (std::exchange(lastSeen_, now) != now) {
        emit changedOutside();
    }
}

}  // namespace formwright
