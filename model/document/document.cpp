#include "model/document/document.h"

#include "model/scene/footprint.h"
#include "model/scene/pose.h"

namespace formwright {

/// The only kind of undo step: the state before and the state after.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& text, State before, State after)
        : QUndoCommand(text),
          document_(document),
          before_(std::move(before)),
          after_(std::move(after)),
          bytes_(bytesBeyond(before_.scene, after_.scene)) {}

    /// A copy that a stack takes without anything being done again.
    Step(const Step& done)
        : QUndoCommand(done.text()),
          document_(done.document_),
          before_(done.before_),
          after_(done.after_),
          bytes_(done.bytes_),
          isDone_(true) {}

    std::size_t bytes() const { return bytes_; }

    void extendTo(const Scene& scene) {
        after_.scene = scene;
        bytes_ = bytesBeyond(before_.scene, after_.scene);
        go(after_);
    }

    void undo() override { go(before_); }
    void redo() override {
        if (!std::exchange(isDone_, false)) {
            go(after_);
        }
    }

private:
    void go(const State& state) {
        document_.endGesture();
        document_.show(state);
    }

    Document& document_;
    State before_;
    State after_;
    std::size_t bytes_;
    bool isDone_ = false;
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
    push(text, now_, after);
}

void Document::amend(const Scene& scene) {
    auto* last = const_cast<QUndoCommand*>(history_.command(history_.index() - 1));
    static_cast<Step*>(last)->extendTo(unposed(scene));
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

void Document::markUnsaved() {
    saved_.reset();
    emit changed(FileChanged);
}

void Document::push(const QString& text, const State& before, const State& after) {
    auto step = std::make_unique<Step>(*this, text, before, after);
    makeRoom(step->bytes());
    history_.push(step.release());
}

/// A QUndoStack cannot drop its first steps, so it is filled again with the others.
void Document::makeRoom(std::size_t bytes) {
    const auto stepAt = [this](int index) {
        return static_cast<const Step*>(history_.command(index));
    };
    int first = history_.index();
    while (first > 0 && bytes + stepAt(first - 1)->bytes() <= undoMemory_) {
        bytes += stepAt(--first)->bytes();
    }
    if (first == 0) {
        return;
    }
    std::vector<std::unique_ptr<Step>> kept;
    for (int index = first; index < history_.index(); ++index) {
        kept.push_back(std::make_unique<Step>(*stepAt(index)));
    }
    const QSignalBlocker quiet(history_);  // The push that follows tells of it all.
    history_.clear();
    for (std::unique_ptr<Step>& step : kept) {
        history_.push(step.release());
    }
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
    document_->push(text_, *document_->gestureStart_, document_->now_);
}

}  // namespace formwright
