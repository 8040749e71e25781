#pragma once

#include <QObject>
#include <QPointer>
#include <QString>
#include <QUndoStack>
#include <memory>
#include <optional>

#include "model/document/selection.h"
#include "model/scene/scene.h"

namespace formwright {

class Transaction;

/// Where a document came from and where it is saved.
struct DocumentFile {
    QString projectPath{};  ///< Empty until it has one. Never the path of an imported file.
    QString sourcePath{};   ///< What was imported to start it, if anything.
};

/// The open scene, its selection and its history.
class Document : public QObject {
    Q_OBJECT

public:
    enum Change {
        SceneChanged = 1,
        SelectionChanged = 2,
        FileChanged = 4,
        Replaced = 8,  ///< It is another document now. Comes with all the others.
        TimeChanged = 16,
    };
    Q_DECLARE_FLAGS(Changes, Change)

    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// Posed at the current frame. During a gesture, its preview.
    const Scene& scene() const { return posed_; }
    const Selection& selection() const { return now_.selection; }

    /// The scene without the gesture that is under way: what a save writes.
    const Scene& committedScene() const {
        return gestureStart_ ? gestureStart_->scene : now_.scene;
    }

    /// The same at the current frame: what an edit should start from.
    Scene committedPose() const;
    bool isInGesture() const { return gestureStart_.has_value(); }

    int frame() const { return frame_; }
    double time() const { return frame_ / now_.scene.settings().frameRate; }

    /// Not an edit, and not an undo step.
    void setFrame(int frame);

    const DocumentFile& file() const { return file_; }
    bool isModified() const { return !saved_ || *saved_ != committedScene(); }
    QUndoStack& history() { return history_; }

    /// The oldest steps are dropped at the next edit, once all take more. The newest always stays.
    void setUndoMemory(std::size_t bytes) { undoMemory_ = bytes; }

    /// Makes one undo step, unless nothing changes. Cancels a gesture that is under way.
    void apply(const QString& text, const Scene& scene,
               const std::optional<Selection>& selection = std::nullopt);

    /// Makes this a part of the last step, as for one more letter of a word. That step must be
    /// the caller's, with nothing done or undone since.
    void amend(const Scene& scene);

    /// Starts a gesture, and cancels any other.
    [[nodiscard]] std::unique_ptr<Transaction> begin(const QString& text);

    /// Not an undo step, though undoing an edit brings back the selection that it had.
    void select(const Selection& selection);

    /// Starts over with another scene and no history.
    void replace(const Scene& scene, const DocumentFile& file, bool modified = false);

    /// Records that this version of the scene is on the disk.
    void markSaved(const Scene& scene, const QString& projectPath);

    /// Records that what was saved is no longer on the disk.
    void markUnsaved();

signals:
    void changed(formwright::Document::Changes what);

private:
    friend class Transaction;
    class Step;

    struct State {
        Scene scene;
        Selection selection;
    };

    void push(const QString& text, const State& before, const State& after);
    void makeRoom(std::size_t bytes);
    void show(const State& state);
    void endGesture();
    void cancelGesture();

    State now_;
    Scene posed_;
    int frame_ = 0;
    std::optional<State> gestureStart_;
    std::uint64_t gesture_ = 0;
    std::optional<Scene> saved_ = Scene();
    DocumentFile file_;
    QUndoStack history_;
    std::size_t undoMemory_ = SIZE_MAX;
};

Q_DECLARE_OPERATORS_FOR_FLAGS(Document::Changes)

/// One gesture: any number of previews, then one undo step or none. It cancels itself when it is
/// destroyed uncommitted, and does nothing once another edit has cancelled it.
class Transaction {
public:
    ~Transaction();

    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    /// The posed scene from before the gesture, which every preview should start from.
    const Scene& start() const { return start_; }

    bool isOpen() const;
    void preview(const Scene& scene, const std::optional<Selection>& selection = std::nullopt);
    void commit();

private:
    friend class Document;

    Transaction(Document& document, QString text);

    QPointer<Document> document_;
    QString text_;
    Scene start_;
    std::uint64_t gesture_;
};

}  // namespace formwright
