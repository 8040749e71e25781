#include "model/io/files.h"

#include <QFile>
#include <QFileInfo>
#include <memory>
#include <utility>

#include "geometry/core/huge_pages.h"

namespace formwright {
namespace {

QByteArray readAll(QFile& file) {
    if (constexpr qint64 large = 4 << 20; file.size() < large) {
        return file.readAll();
    }
    QByteArray bytes(file.size(), Qt::Uninitialized);
    adviseHugePages(bytes.data(), bytes.size());
    bytes.truncate(file.read(bytes.data(), bytes.size()));
    return bytes;
}

}  // namespace

QByteArray readFile(const QString& path, std::optional<qint64> most) {
    const QFileInfo info(path);
    if (!info.exists()) {
        throw FileError(path, message("there is no such file"));
    }
    if (!info.isFile()) {
        throw FileError(path, message("it is a folder or a device, not a file"));
    }
    if (info.size() > maxFileBytes) {
        throw FileError(path, message("it is larger than the limit of 4 GiB"));
    }
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly)) {
        // Qt makes room for as much as is asked for, however short the file.
        bytes = most && *most < file.size() ? file.read(*most) : readAll(file);
    }
    if (file.error() != QFileDevice::NoError) {
        throw FileError(path,
                        message("it cannot be read: %1").with(file.errorString().toStdString()));
    }
    return bytes;
}

AtomicFile::AtomicFile(const QString& path) : file_(path) {
    const QFileInfo info(path);
    if (!info.dir().exists()) {
        throw FileError(path, message("its folder does not exist"));
    }
    if (info.exists() && !info.isFile()) {
        throw FileError(path, message("it is a folder or a device, not a file"));
    }
    // Qt gives no cause when it can write only part of its buffer, and may commit a short file.
    require(file_.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
}

void AtomicFile::write(std::string_view bytes) {
    // A write that runs out of room is only short. It is the next that fails, with the cause.
    while (!bytes.empty()) {
        const qint64 written = file_.write(bytes.data(), static_cast<qint64>(bytes.size()));
        require(written > 0);
        bytes.remove_prefix(written);
    }
}

void AtomicFile::commit() {
    require(file_.commit());
}

void AtomicFile::require(bool succeeded) const {
    if (!succeeded) {
        const QString cause =
            file_.error() == QFileDevice::NoError ? qt_error_string(errno) : file_.errorString();
        throw FileError(file_.fileName(),
                        message("it cannot be written: %1").with(cause.toStdString()));
    }
}

void writeFile(const QString& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

QDir stateFolder() {
    const QString state = qEnvironmentVariable("XDG_STATE_HOME");
    return (QDir::isAbsolutePath(state) ? state : QDir::homePath() + "/.local/state") +
           "/formwright";
}

}  // namespace formwright
