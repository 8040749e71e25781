#pragma once

#include <QByteArray>
#include <QDir>
#include <QSaveFile>
#include <QString>
#include <optional>
#include <string_view>

#include "geometry/core/error.h"

namespace formwright {

/// The largest file that is read.
inline constexpr qint64 maxFileBytes = qint64{4} << 30;

/// An error whose reason already begins with the file's path.
class FileError : public Error {
public:
    FileError(const QString& path, const Message& cause)
        : Error(message("%1: %2").with(path.toStdString(), cause)) {}
};

/// The whole file, or its first `most` bytes. Throws FileError.
QByteArray readFile(const QString& path, std::optional<qint64> most = {});

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// A file that takes the place of the old one only in commit(), whole and on the disk. If it is
/// destroyed before that, the old one stays. Every member throws FileError on failure.
class AtomicFile {
public:
    explicit AtomicFile(const QString& path);

    /// Not buffered, so a full disk is found here, before any file of a set is committed.
    void write(std::string_view bytes);
    void commit();

private:
    void require(bool succeeded) const;

    QSaveFile file_;
};

void writeFile(const QString& path, std::string_view bytes);

/// Where the editor keeps what is neither a setting nor a document, under XDG_STATE_HOME.
QDir stateFolder();

}  // namespace formwright
