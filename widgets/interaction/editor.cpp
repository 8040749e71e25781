#include "widgets/interaction/editor.h"

#include <unordered_set>

#include "model/document/point_editing.h"
#include "model/io/export.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

constexpr std::chrono::milliseconds activityInterval(150);

/// In a map's own units.
constexpr double mapGridStep = 8;

/// Steep enough to see over a level's walls into its rooms.
constexpr double levelPitch = 50;

/// Low enough to see the horizon, and the sky over it.
constexpr double seaPitch = 12;

/// A map may have hundreds of images, and the same fault in each.
constexpr std::size_t mostImageProblems = 4;

}  // namespace

Editor::Editor() {
    connect(&document_, &Document::changed, this, &Editor::onDocumentChanged);
    connect(&evaluator_, &BackgroundEvaluator::changed, this, &Editor::refresh);
    connect(&display_, &DisplayList::packed, this, &Editor::refresh);
    connect(&images_, &ImageStore::changed, this, &Editor::refresh);
    connect(&links_, &LinkWatcher::changed, this, &Editor::evaluateAgain);
    connect(&display_, &DisplayList::failed, this, [this](const Message& reason) {
        emit noticed(failureNotice(tr("The scene could not be shown"), reason));
    });
    connect(&fileJobs_, &JobQueue::changed, this, &Editor::watchActivity);
    connect(&saveJobs_, &JobQueue::changed, this, &Editor::watchActivity);
    connect(&explainJobs_, &JobQueue::changed, this, &Editor::watchActivity);
    connect(&detail_, &DetailGovernor::wanted, this, &Editor::request);
    connect(this, &Editor::viewChanged, &detail_, &DetailGovernor::review);
    connect(&activityTimer_, &QTimer::timeout, this, &Editor::tick);
}

void Editor::setSettings(const EditorSettings& settings) {
    if (settings == settings_) {
        return;
    }
    const bool stops =
        (settings_.playing && !settings.playing) || (settings_.scrubbing && !settings.scrubbing);
    const bool pausesOrResumes = settings_.paused != settings.paused;
    settings_ = settings;
    weighPoints();
    if (stops || pausesOrResumes) {
        evaluateAgain();
    }
    if (!settings_.editPoints) {
        document_.select({.objects = selection().objects, .voxels = selection().voxels});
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
        toReveal_ = addition.added;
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
            bounds.extend(selection().contains(object.id) ? object.worldBounds() : Box());
        }
    }
    views_.frame(bounds.isEmpty() ? display_.bounds() : bounds);
    emit viewChanged();
}

void Editor::frameAll() {
    framePending_ = true;
    refresh();
}

void Editor::present(std::span<const ObjectId> arrivals) {
    std::ranges::copy(arrivals, std::back_inserter(arrivals_));
    frameAll();
}

void Editor::setSnapStep(double step, bool binary) {
    EditorSettings next = settings_;
    next.snapStep = step;
    next.binaryGrid = binary;
    setSettings(next);
}

void Editor::useMapGrid(double scale) {
    hasMapGrid_ = true;
    setSnapStep(mapGridStep * scale, true);
}

void Editor::recordFrame(double milliseconds) {
    detail_.recordFrame(milliseconds, settings_.targetFrameRate);
}

void Editor::explain(ObjectId id, const Ray& ray) {
    const auto show = [this, question = ++questions_](const std::optional<ExplainedFace>& face) {
        if (question == questions_ && (face || explained_)) {
            explained_ = face;
            emit changed();
        }
    };
    explainJobs_.cancel();
    const DisplayObject* object = display_.find(id);
    if (!object || !object->shape || !object->shape->output->explain ||
        isSingular(object->toWorld)) {
        return show(std::nullopt);
    }
    const auto work =
        [show, id, output = object->shape->output,
         own = inSpaceOf(object->toWorld, ray)](Context& /*context*/) -> JobQueue::Finish {
        std::optional<ExplainedFace> face;
        if (std::optional<Explanation> found = output->explain(own)) {
            face = {id, output, std::move(*found)};
        }
        return std::bind_front(show, face);
    };
    explainJobs_.add({{}, work, [show](const Message& /*reason*/) { show(std::nullopt); }});
}

const ExplainedFace* Editor::explained() const {
    const DisplayObject* object = explained_ ? display_.find(explained_->object) : nullptr;
    const bool holds = object && object->id == selection().active() && object->shape &&
                       object->shape->output == explained_->output.lock();
    return holds ? &*explained_ : nullptr;
}

const Output* Editor::outputOf(ObjectId id) const {
    const auto result = evaluator_.results().find(id);
    return result == evaluator_.results().end() ? nullptr : result->second.output.get();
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
        ImageSources sources;
        shown->addImagesTo(sources);
        const std::vector<Message> problems = images_.problems(sources);
        for (std::size_t index = 0; index < std::min(problems.size(), mostImageProblems); ++index) {
            lines += translated(problems[index]);
        }
    }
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
    request(Quality::Full);
}

void Editor::request(Quality quality) {
    if (settings_.paused) {
        evaluator_.cancel();
        return;
    }
    const bool moving = document_.isInGesture() || settings_.playing || settings_.scrubbing;
    evaluator_.request(viewFilter_(scene()), moving ? Quality::Draft : quality, document_.time(),
                       detail_.viewpointsForRequest(scene()));
}

bool Editor::isSettled() const {
    return !evaluator_.isBusy() && !display_.isBusy() && !images_.isBusy() && !fileJobs_.isBusy() &&
           !saveJobs_.isBusy() && !explainJobs_.isBusy() && !detail_.isPending();
}

void Editor::onDocumentChanged(Document::Changes what) {
    if (what & Document::SceneChanged) {
        links_.watch(scene());
    }
    // A drag keeps the weights that it began with.
    if (!document_.isInGesture() || what & Document::SelectionChanged) {
        weighPoints();
    }
    if (what & Document::Replaced) {
        startAfresh();
    }
    if (what & (Document::SceneChanged | Document::TimeChanged)) {
        evaluateAgain();
    } else {
        refresh();
    }
}

void Editor::startAfresh() {
    framePending_ = false;  // Or the empty display below would be framed.
    display_.clear();
    images_.clear();
    detail_.clear();
    evaluator_.reset();
    views_.resetCameras();
    settings_.tool = ToolMode::Handles;
    settings_.shading = Shading::Shaded;
    settings_.sculpt.slice = {};
    settings_.crackNode = {};
    settings_.cityLots.clear();
    if (std::exchange(hasMapGrid_, false)) {
        settings_.snapStep = 0;
    }
    arrivals_ = allIds(scene());
    framePending_ = true;
}

void Editor::weighPoints() {
    softSelection_.clear();
    if (!settings_.pointEditing.soft || selection().points.empty()) {
        return;
    }
    const Scene start = document_.committedPose();
    const Selection chosen = selection().within(start);
    for (const ObjectId id : editableObjects(start, chosen)) {
        if (start.at(id).hasHandles()) {
            std::vector<float>& weights = softSelection_[id];
            weights.resize(start.at(id).handles().points.size());
            for (const auto& [index, weight] :
                 softWeights(start, chosen, id, settings_.pointEditing)) {
                weights[index] = static_cast<float>(weight);
            }
        }
    }
}

void Editor::refresh() {
    // An outline round what is being drawn on would hide its edge, and slow every stroke.
    const Selection nothing;
    const bool drawsOnIt = settings_.tool != ToolMode::Handles && settings_.tool != ToolMode::Pen;
    const Selection& marked = drawsOnIt || settings_.posing ? nothing : selection();
    display_.update(scene(), evaluator_.results(), marked, softSelection_,
                    {settings_.editPoints, settings_.shading != Shading::Wireframe});
    ImageSources sources;
    for (const DisplayObject& object : display_.objects()) {
        object.addImagesTo(sources);
    }
    images_.keep(sources);
    views_.setSceneBounds(display_.bounds());
    if (!settings_.paused && !evaluator_.isBusy() && !display_.isBusy()) {
        frameWhatArrived();
    }
    detail_.review();
    watchActivity();
    emit changed();
}

void Editor::frameWhatArrived() {
    std::vector<Box> newcomers;
    for (const ObjectId id : std::exchange(toReveal_, {})) {
        if (const DisplayObject* object = display_.find(id)) {
            newcomers.push_back(object->worldBounds());
        }
    }
    if (std::exchange(framePending_, false)) {
        suitArrivals();
        views_.frame(display_.bounds());
    } else {
        views_.bringIntoSight(newcomers);
    }
}

void Editor::suitArrivals() {
    const std::unordered_set<ObjectId> arrivals(arrivals_.begin(), arrivals_.end());
    arrivals_.clear();
    bool dressed = false;
    bool level = false;
    bool sea = false;
    for (const DisplayObject& object : display_.objects()) {
        if (object.shape && arrivals.contains(object.id)) {
            dressed |= object.shape->isDressed;
            level |= object.shape->isLevel;
            sea |= object.shape->openSea != nullptr;
        }
    }
    if (level || sea) {
        views_.setWideAngle(true);
        Camera& camera = views_.shown().front().camera;
        camera.pitch = camera.orthographic ? camera.pitch : level ? levelPitch : seaPitch;
    }
    if (dressed) {
        showTextures();
    }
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
