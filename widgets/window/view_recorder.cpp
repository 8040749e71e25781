#include "widgets/window/view_recorder.h"

#include <QBuffer>
#include <QProgressDialog>

#include "model/io/files.h"
#include "widgets/window/file_dialogs.h"

namespace formwright {

ViewRecorder::ViewRecorder(Editor& editor, ViewportPanel& viewport)
    : editor_(editor), viewport_(viewport) {
    connect(&timer_, &QTimer::timeout, this, &ViewRecorder::poll);
}

bool ViewRecorder::canRecord() const {
    return viewport_.renderer() && viewport_.isVisibleTo(viewport_.window()) &&
           !editor_.settings().paused;
}

void ViewRecorder::chooseAndSaveView() {
    const QString path =
        askImagePath(viewport_.window(), tr("Save the View"), editor_.document().file(), false);
    if (!path.isEmpty()) {
        record(path, {editor_.document().frame(), editor_.document().frame()}, false);
    }
}

void ViewRecorder::chooseAndSaveTimeline() {
    QWidget* window = viewport_.window();
    const QString title = tr("Save the Timeline");
    const QString pattern = askImagePath(window, title, editor_.document().file(), true);
    const SceneSettings settings = editor_.scene().settings();
    const auto frames = pattern.isEmpty()
                            ? std::nullopt
                            : askFrames(window, title, {settings.firstFrame, settings.lastFrame});
    if (frames && confirmSequence(window, pattern, *frames)) {
        record(pattern, *frames, true);
    }
}

void ViewRecorder::record(const QString& pattern, const FrameRange& frames, bool isNumbered) {
    pathOf_ = [=](int frame) { return isNumbered ? pathOfFrame(pattern, frame) : pattern; };
    frames_ = frames;
    frameBefore_ = editor_.document().frame();
    progress_ = new QProgressDialog(tr("Saving images…"), tr("Cancel"), frames.first,
                                    frames.last + 1, viewport_.window());
    progress_->setWindowTitle(isNumbered ? tr("Save the Timeline") : tr("Save the View"));
    progress_->setAutoReset(false);
    connect(progress_, &QProgressDialog::canceled, this, [this] {
        stop();
        emit editor_.reported(tr("Cancelled"));
    });
    progress_->QDialog::open();  // It keeps the user from editing between frames.
    editor_.set(&EditorSettings::playing, false);
    editor_.set(&EditorSettings::posing, true);
    editor_.document().setFrame(frames.first);
    editor_.evaluateAgain();
    timer_.start(5);
}

void ViewRecorder::poll() {
    if (!editor_.isSettled()) {
        return;
    }
    timer_.stop();  // Capturing and the progress bar both run the event loop.
    const int frame = editor_.document().frame();
    try {
        savePicture(viewport_.renderer()->capture(), pathOf_(frame));
    } catch (const Error& error) {
        emit editor_.noticed(failureNotice(tr("Could not save"), error.reason()));
        return stop();
    }
    if (progress_) {
        progress_->setValue(frame + 1);
    }
    if (!progress_) {
        return;
    }
    if (frame < std::min(frames_.last, maxFrame)) {
        editor_.document().setFrame(frame + 1);
        return timer_.start();
    }
    emit editor_.reported(tr("Saved %1").arg(pathOf_(frame)));
    stop();
}

void ViewRecorder::stop() {
    timer_.stop();
    if (QProgressDialog* dialog = std::exchange(progress_, nullptr)) {
        dialog->hide();
        dialog->deleteLater();
        editor_.set(&EditorSettings::posing, false);
        editor_.document().setFrame(frameBefore_);
    }
}

void savePicture(const QImage& picture, const QString& path) {
    constexpr int jpegQuality = 92;
    const QString suffix = QFileInfo(path).suffix().toLower();
    const bool isJpeg = suffix == "jpg" || suffix == "jpeg";
    QBuffer bytes;
    if (!picture.convertToFormat(QImage::Format_RGB32)
             .save(&bytes, isJpeg ? "JPEG" : "PNG", isJpeg ? jpegQuality : -1)) {
        throw FileError(path, message("there is no picture to save"));
    }
    writeFile(path, viewOf(bytes.data()));
}

}  // namespace formwright
