#pragma once

#include <QApplication>
#include <QElapsedTimer>
#include <QThread>

namespace formwright {

/// An application that times how long each event keeps its thread. Drawing the viewport does not
/// count, and nor does an event that waits in a dialog.
class StallMeter : public QApplication {
public:
    using QApplication::QApplication;

    struct Stall {
        double milliseconds = 0;
        QString cause;
    };

    /// The longest since the last call.
    static Stall takeLongest() {
        return std::exchange(static_cast<StallMeter*>(instance())->longest_, {});
    }

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread()) {
            return QApplication::notify(receiver, event);
        }
        if (isTiming_) {
            counts_ = counts_ && thread()->loopLevel() == 0;
            return QApplication::notify(receiver, event);
        }
        const char* name = receiver->metaObject()->className();
        const int type = event->type();
        counts_ = receiver->objectName() != "frame timer";
        isTiming_ = true;
        QElapsedTimer timer;
        timer.start();
        const bool isHandled = QApplication::notify(receiver, event);
        isTiming_ = false;
        if (const double took = static_cast<double>(timer.nsecsElapsed()) / 1e6;
            counts_ && took > longest_.milliseconds) {
            longest_ = {took, QString("event %1 for a %2").arg(type).arg(name)};
        }
        return isHandled;
    }

private:
    Stall longest_;
    bool isTiming_ = false;
    bool counts_ = false;
};

}  // namespace formwright
