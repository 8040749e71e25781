#include "widgets/interaction/editor.h"

#include "model/io/export.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

constexpr std::chrono::milliseconds activityInterval(150);

std::set<std::string> texturesOf(const DisplayObject& object) {
    if (!object.material.texture.empty()) {
        return {object.material.texture};
    }
    std::set<std::string> paths;
    for (const DisplayPartPtr& part :
         object.shape ? object.shape->parts : std::span<const DisplayPartPtr>()) {
        for (const DisplayPart::Run& run : part->runs()) {
            if (!run.material.texture.empty()) {
                paths.insert(run.material.texture);
            }
        }
    }
    return paths;
}

}  // namespace

Editor::Editor() {
    connect(&document_, &Document::changed, this, &Editor::onDocumentChanged);
    connect(&evaluator_, &BackgroundEvaluator::changed, this, &Editor::refresh);
    connect(&display_, &DisplayList::packed, this, &Editor::refresh);
    connect(&images_, &ImageStore::changed, this, &Editor::refresh);
    connect(&display_, &DisplayList::failed, this, [this](const Message& reason) {
        emit noticed(failureNotice(tr("The scene could not be shown"), reason));
    });
    connect(&fileJobs_, &JobQueue::changed, this, &Editor::watchActivity);
    connect(&saveJobs_, &JobQueue::changed, this, &Editor::watchActivity);
    connect(&activityTimer_, &QTimer::timeout, this, &Editor::tick);
}

void Editor::setSettings(const EditorSettings& settings) {
    if (settings == settings_) {
        return;
    }
    const bool stops = (settings_.playing && !settings.playing) || (settings_.scrubbing && !settings.scrubbing);
    settings_ = settings;
    if (stops) {
        evaluateAgain();
    }
    if (!settings_.editPoints) {
        document_.select({.objects = selection().objects});
    }
    refresh();
}

void Editor::edit(const QString& text, const std::function<Scene(const Scene&)>& change) {
    try {
        document_.apply(text, change(document_.committedPose()));
    } catch (const Error& error) {
        emit noticed(failureNotice(text, error.reason()));
    }
}

void Editor::add(const QString& text, const std::function<Addition(const Scene&)>& change) {
    try {
        const Addition addition = change(document_.committedPose());
        document_.apply(text, addition.scene, Selection{.objects = addition.added});
    } catch (const Error& error) {
        emit noticed(failureNotice(text, error.reason()));
    }
}

bool Editor::isEditingPoints() const {
    return std::ranges::any_of(display_.objects(),
                               [](const DisplayObject& object) { return object.cage != nullptr; });
}

void Editor::frameSelection() {
    Box bounds = boundsOfPoints(scene(), selection());
    if (bounds.isEmpty()) {
        for (const DisplayObject& object : display_.objects()) {
            bounds.extend(object.selected ? object.worldBounds() : Box());
        }
    }
    views_.frame(bounds.isEmpty() ? display_.bounds() : bounds);
    emit viewChanged();
}

void Editor::frameAll() {
    framePending_ = true;
    refresh();
}

std::optional<Notice> Editor::problemWith(ObjectId id) const {
    const auto result = evaluator_.results().find(id);
    if (result == evaluator_.results().end()) {
        return std::nullopt;
    }
    if (result->second.error) {
        return Notice{Notice::Level::Error, asSentence(*result->second.error)};
    }
    QStringList lines;
    for (const Message& warning : warningsOf(scene().at(id), result->second)) {
        lines += asSentence(warning);
    }
    if (const DisplayObject* shown = display_.find(id)) {
        for (const std::string& texture : texturesOf(*shown)) {
            lines += translated(images_.problem(texture));
        }
    }
    lines.removeAll(QString());
    return lines.isEmpty() ? std::nullopt
                           : std::optional(Notice{Notice::Level::Warning, lines.join(u'\n')});
}

std::optional<Editor::Activity> Editor::activity() const {
    if (!showsActivity_) {
        return std::nullopt;
    }
    const auto [id, fraction] = evaluator_.activity();
    for (const JobQueue* jobs : {&saveJobs_, &fileJobs_}) {
        if (jobs->isBusy()) {
            return Activity{jobs->title(), jobs->progress(), id, jobs == &fileJobs_};
        }
    }
    if (const Object* object = scene().find(id)) {
        return Activity{tr("Evaluating %1").arg(toQString(object->name)), fraction, id, true};
    }
    return display_.isBusy() ? std::optional(Activity{tr("Preparing the view"), 0, id, false})
                             : std::nullopt;
}

void Editor::cancelWork() {
    if (fileJobs_.isBusy()) {
        fileJobs_.cancel();
        emit reported(tr("Cancelled"));
    } else {
        evaluator_.cancel();
    }
}

void Editor::evaluateAgain() {
    const bool moving = document_.isInGesture() || settings_.playing || settings_.scrubbing;
    evaluator_.request(scene(), moving ? Quality::Draft : Quality::Full, document_.time());
}

bool Editor::isSettled() const {
    return !evaluator_.isBusy() && !display_.isBusy() && !images_.isBusy() && !fileJobs_.isBusy() &&
           !saveJobs_.isBusy();
}

void Editor::onDocumentChanged(Document::Changes what) {
    if (what & Document::Replaced) {
        framePending_ = false;  // Or the empty display below would be framed.
        display_.clear();
        evaluator_.reset();
        views_.resetCameras();
        settings_.shading = Shading::Shaded;
        framePending_ = true;
    }
    if (what & (Document::SceneChanged | Document::TimeChanged)) {
        evaluateAgain();
    } else {
        refresh();
    }
}

void Editor::refresh() {
    display_.update(scene(), evaluator_.results(), selection(), settings_.editPoints);
    std::set<std::string> textures;
    for (const DisplayObject& object : display_.objects()) {
        textures.merge(texturesOf(object));
    }
    images_.keep(textures);
    views_.setSceneBounds(display_.bounds());
    if (framePending_ && !evaluator_.isBusy() && !display_.isBusy()) {
        framePending_ = false;
        views_.frame(display_.bounds());
    }
    watchActivity();
    emit changed();
}

void Editor::watchActivity() {
    if (isSettled()) {
        tick();
    } else if (!activityTimer_.isActive()) {
        activityTimer_.start(activityInterval);
    }
}

void Editor::tick() {
    const bool wasShown = std::exchange(showsActivity_, !isSettled());
    if (!showsActivity_) {
        activityTimer_.stop();
    }
    if (wasShown || showsActivity_) {
        emit activityChanged();
    }
}

Notice failureNotice(const QString& what, const Message& reason) {
    return {Notice::Level::Error, tr("%1: %2.").arg(what, translated(reason))};
}

}  // namespace formwright
