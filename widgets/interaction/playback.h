#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include "widgets/interaction/editor.h"

namespace formwright {

/// Advances the frame while the editor is set to play, and carries the camera along a curve.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(Editor& editor);

    /// The first view's camera travels this curve once over the timeline's range. None frees it.
    void setCameraPath(ObjectId curve);
    ObjectId cameraPath() const { return cameraPath_; }

private:
    void followSettings();
    void onDocumentChanged(Document::Changes what);
    void restartClock();
    void advance();
    void placeCamera();

    Editor& editor_;
    QTimer timer_;
    QElapsedTimer clock_;
    int startFrame_ = 0;  ///< The frame when the clock was started.
    bool advancing_ = false;
    ObjectId cameraPath_ = ObjectId::None;
    Camera freeCamera_;  ///< From before it was put on the curve.
};

}  // namespace formwright
