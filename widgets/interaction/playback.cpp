#include "widgets/interaction/playback.h"

#include <cmath>

#include "model/scene/following.h"

namespace formwright {

Playback::Playback(Editor& editor) : editor_(editor) {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Playback::advance);
    connect(&editor, &Editor::changed, this, &Playback::followSettings);
    connect(&editor.document(), &Document::changed, this, &Playback::onDocumentChanged);
}

void Playback::setCameraPath(ObjectId curve) {
    Camera& camera = editor_.views().shown().front().camera;
    if (cameraPath_ == ObjectId::None) {
        freeCamera_ = camera;
    }
    cameraPath_ = curve;
    camera = freeCamera_;
    placeCamera();
    emit editor_.viewChanged();
}

void Playback::followSettings() {
    if (editor_.settings().playing == timer_.isActive()) {
        return;
    }
    if (!editor_.settings().playing) {
        timer_.stop();
        return;
    }
    const SceneSettings settings = editor_.scene().settings();
    timer_.start(std::max(1, static_cast<int>(500 / settings.frameRate)));
    if (const int frame = editor_.document().frame();
        frame < settings.firstFrame || frame >= settings.lastFrame) {
        editor_.document().setFrame(settings.firstFrame);
    }
    restartClock();
}

void Playback::onDocumentChanged(Document::Changes what) {
    if (what & Document::Replaced) {
        cameraPath_ = ObjectId::None;
        editor_.set(&EditorSettings::playing, false);
    }
    if (what & Document::TimeChanged && !advancing_) {
        restartClock();
    }
    if (cameraPath_ != ObjectId::None && !editor_.scene().find(cameraPath_)) {
        setCameraPath(ObjectId::None);
    } else if (what & Document::TimeChanged) {
        placeCamera();
    }
}

void Playback::restartClock() {
    startFrame_ = editor_.document().frame();
    clock_.start();
}

/// The frame comes from the clock, so a slow scene skips frames and keeps its pace.
void Playback::advance() {
    if (editor_.settings().scrubbing) {
        return restartClock();
    }
    const SceneSettings settings = editor_.scene().settings();
    const auto elapsed = static_cast<std::int64_t>(static_cast<double>(clock_.elapsed()) *
                                                   settings.frameRate / 1000);
    const std::int64_t played =
        std::max<std::int64_t>(startFrame_ - settings.firstFrame + elapsed, 0);
    const int count = settings.lastFrame - settings.firstFrame + 1;
    const bool ends = !editor_.settings().loop && played + 1 >= count;
    advancing_ = true;
    editor_.document().setFrame(ends ? settings.lastFrame
                                     : settings.firstFrame + static_cast<int>(played % count));
    advancing_ = false;
    if (ends) {
        editor_.set(&EditorSettings::playing, false);
    } else if (played >= count) {
        restartClock();
    }
}

void Playback::placeCamera() {
    const std::optional<Path> path = worldPath(editor_.scene(), cameraPath_);
    if (!path || path->length() == 0) {
        return;
    }
    const SceneSettings& settings = editor_.scene().settings();
    const double along = static_cast<double>(editor_.document().frame() - settings.firstFrame) /
                         (settings.lastFrame - settings.firstFrame);
    const Affine frame = path->frameAt(path->placeAt(along * path->length()));
    const Vec3 ahead = frame.linear().col(2);
    const double distance = path->length() / 20;
    editor_.views().shown().front().camera = {
        .target = frame.translation() + distance * ahead,
        .distance = distance,
        .yaw = degrees(std::atan2(-ahead.x(), -ahead.z())),
        .pitch = degrees(std::asin(std::clamp(-ahead.y(), -1.0, 1.0))),
        .lens = Camera::wideFieldOfView};
    emit editor_.viewChanged();
}

}  // namespace formwright
