#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTemporaryDir>
#include <QThread>
#include <functional>
#include <string>

#include "model/io/files.h"

namespace formwright {

/// A folder that is removed with the test.
class Scratch {
public:
    QString folder() const { return folder_.path(); }
    QString path(const QString& name) const { return folder_.filePath(name); }

    QString write(const QString& name, std::string_view bytes) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        writeFile(path(name), bytes);
        return path(name);
    }

    std::string read(const QString& name) const { return readFile(path(name)).toStdString(); }

private:
    QTemporaryDir folder_;
};

/// Runs the event loop until something holds. The deadline only keeps a failure from hanging.
inline bool eventually(const std::function<bool()>& holds) {
    for (const QDeadlineTimer deadline(std::chrono::seconds(60)); !deadline.hasExpired();) {
        QCoreApplication::processEvents();
        if (holds()) {
            return true;
        }
        QThread::msleep(1);
    }
    return false;
}

/// A flat bilinear patch and a bent quadratic one beside it, in a Z-up file.
inline constexpr const char* twoPatches =
    "2\n1 1\n0 0 0\n1 0 0\n0 1 0\n1 1 0\n2 1\n1 0 0\n1.5 0 1\n2 0 0\n1 1 0\n1.5 1 1\n2 1 0\n";

}  // namespace formwright
