#include "model/document/document.h"

#include "model/scene/pose.h"

namespace formwright {

/// The only kind of undo step: the state before and the state after.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& text, State before, State after)
        : QUndoCommand(text),
          document_(document),
          before_(std::move(before)),
          after_(std::move(after)) {}

    void undo() override { go(before_); }
    void redo() override { go(after_); }

private:
    void go(const State& state) {
        document_.endGesture();
        document_.show(state);
    }

    Document& document_;
    State before_;
    State after_;
};

Document::Document(QObject* parent) : QObject(parent) {}

Document::~Document() = default;

void Document::apply(const QString& text, const Scene& scene,
                     const std::optional<Selection>& selection) {
    const State after{unposed(scene), selection.value_or(now_.selection).within(scene)};
    cancelGesture();
    if (after.scene == now_.scene) {
        select(after.selection);
        return;
    }
    history_.push(new Step(*this, text, now_, after));
}

std::unique_ptr<Transaction> Document::begin(const QString& text) {
    cancelGesture();
    gestureStart_ = now_;
    return std::unique_ptr<Transaction>(new Transaction(*this, text));
}

Scene Document::committedPose() const {
    return gestureStart_ ? posed(gestureStart_->scene, time()) : posed_;
}

void Document::setFrame(int frame) {
    frame = std::clamp(frame, 0, maxFrame);
    if (std::exchange(frame_, frame) != frame) {
        posed_ = posed(now_.scene, time());
        emit changed(TimeChanged);
    }
}

void Document::select(const Selection& selection) {
    Selection valid = selection.within(now_.scene);
    if (valid != now_.selection) {
        now_.selection = std::move(valid);
        emit changed(SelectionChanged);
    }
}

void Document::replace(const Scene& scene, const DocumentFile& file, bool modified) {
    endGesture();
    now_ = {scene, {}};
    frame_ = scene.settings().firstFrame;
    posed_ = posed(scene, time());
    file_ = file;
    saved_ = modified ? std::nullopt : std::optional(scene);
    history_.clear();
    emit changed(SceneChanged | SelectionChanged | FileChanged | TimeChanged | Replaced);
}

void Document::markSaved(const Scene& scene, const QString& projectPath) {
    saved_ = scene;
    file_.projectPath = projectPath;
    emit changed(FileChanged);
}

void Document::show(const State& state) {
    const bool sameSelection = state.selection == now_.selection;
    now_ = state;
    posed_ = posed(now_.scene, time());
    emit changed(sameSelection ? SceneChanged : SceneChanged | SelectionChanged);
}

void Document::endGesture() {
    gestureStart_.reset();
    ++gesture_;
}

void Document::cancelGesture() {
    if (gestureStart_) {
        const State start = *gestureStart_;
        endGesture();
        show({start.scene, now_.selection.within(start.scene)});
    }
}

Transaction::Transaction(Document& document, QString text)
    : document_(&document),
      text_(std::move(text)),
      start_(document.scene()),
      gesture_(document.gesture_) {}

Transaction::~Transaction() {
    if (isOpen()) {
        document_->cancelGesture();
    }
}

bool Transaction::isOpen() const {
    return document_ && document_->gesture_ == gesture_;
}

void Transaction::preview(const Scene& scene, const std::optional<Selection>& selection) {
    if (isOpen()) {
        document_->show({unposed(scene), selection.value_or(document_->selection()).within(scene)});
    }
}

void Transaction::commit() {
    if (!isOpen()) {
        return;
    }
    if (document_->now_.scene == document_->gestureStart_->scene) {
        document_->cancelGesture();
        return;
    }
    document_->history_.push(
        new Document::Step(*document_, text_, *document_->gestureStart_, document_->now_));
}

}  // namespace formwright
