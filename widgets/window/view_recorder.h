#pragma once

#include <QPointer>
#include <QTimer>

#include "widgets/panels/viewport_panel.h"
#include "widgets/window/option_dialogs.h"

class QProgressDialog;

namespace formwright {

/// Saves what the viewport shows as images, at full quality and without the tools' marks.
class ViewRecorder : public QObject {
    Q_OBJECT

public:
    ViewRecorder(Editor& editor, ViewportPanel& viewport);

    bool canRecord() const;
    void chooseAndSaveView();
    void chooseAndSaveTimeline();

private:
    void record(const QString& pattern, const FrameRange& frames, bool isNumbered);
    void poll();
    void stop();

    Editor& editor_;
    ViewportPanel& viewport_;
    QTimer timer_;
    QPointer<QProgressDialog> progress_;
    std::function<QString(int frame)> pathOf_;
    FrameRange frames_{0, 0};
    int frameBefore_ = 0;
};

/// In the format that the suffix names, or else as PNG. Throws FileError.
void savePicture(const QImage& picture, const QString& path);

}  // namespace formwright
