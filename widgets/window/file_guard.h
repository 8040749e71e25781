#pragma once

#include "model/document/file_claim.h"
#include "widgets/interaction/editor.h"

namespace formwright {

/// Tells the user when another editor has the open project, or another program changes it. It also
/// opens paused a file that the last editor did not survive.
class FileGuard : public QObject {
    Q_OBJECT

public:
    enum class Answer { Save, SaveElsewhere, Cancel };

    FileGuard(Editor& editor, QWidget* window);

    /// Replaces the document by what was read from `path`, which had that stamp before.
    void open(const Scene& scene, const DocumentFile& file, const QString& path,
              const FileStamp& stamp);

    /// The document has been written there.
    void noteSave(const Scene& scene, const QString& path, const FileStamp& stamp);

    /// Whether the document is just what it last read from that file, or wrote to it.
    bool isUnedited(const QString& path) const;

    /// Asks, if saving there would replace what another program wrote.
    Answer maySave(const QString& path);

signals:
    void reloadRequested();

private:
    void claim(const QString& path, const FileStamp& stamp);
    void tellOfChange();

    Editor& editor_;
    QWidget* window_;
    std::unique_ptr<FileClaim> claim_;
    Scene lastOnDisk_;
    bool awaitsFirstResult_ = false;
    bool hasPaused_ = false;  ///< The pause is for this file alone.
};

}  // namespace formwright
