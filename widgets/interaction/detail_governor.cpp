#include "widgets/interaction/detail_governor.h"

#include <cmath>

#include "widgets/display/viewpoints.h"

namespace formwright {
namespace {

constexpr std::chrono::milliseconds askInterval(150);
constexpr std::chrono::milliseconds restInterval(400);

}  // namespace

DetailGovernor::DetailGovernor(const BackgroundEvaluator& evaluator, const DisplayList& display,
                               const ViewSet& views)
    : evaluator_(evaluator), display_(display), views_(views) {
    askTimer_.setSingleShot(true);
    restTimer_.setSingleShot(true);
    connect(&askTimer_, &QTimer::timeout, this, &DetailGovernor::ask);
    connect(&restTimer_, &QTimer::timeout, this, &DetailGovernor::rest);
}

/// An error does not say, and may itself be due to the viewpoint.
bool DetailGovernor::followsView(ObjectId id) const {
    const auto found = evaluator_.results().find(id);
    return found != evaluator_.results().end() &&
           (found->second.error ? viewpoints_.contains(id) : found->second.followsView);
}

std::optional<Viewpoint> DetailGovernor::suitableViewpoint(const DisplayObject& object) const {
    if (!object.shape) {
        return std::nullopt;
    }
    const auto held = viewpoints_.find(object.id);
    const bool mayKeep = held != viewpoints_.end() && pacer_.level() == heldLevel_;
    return viewpointFor({object.toWorld, object.shape->bounds}, views_.shown(),
                        finestPixels * std::exp2(pacer_.level()),
                        mayKeep ? std::optional(held->second) : std::nullopt);
}

Viewpoints DetailGovernor::suitableViewpoints() const {
    Viewpoints suitable;
    for (const DisplayObject& object : display_.objects()) {
        if (const auto next = followsView(object.id) ? suitableViewpoint(object) : std::nullopt) {
            suitable[object.id] = *next;
        }
    }
    return suitable;
}

Viewpoints DetailGovernor::viewpointsForRequest(const Scene& scene) {
    offered_.clear();
    for (const DisplayObject& object : display_.objects()) {
        if (const auto next =
                viewpoints_.contains(object.id) ? std::nullopt : suitableViewpoint(object)) {
            offered_[object.id] = *next;
        }
    }
    Viewpoints all = offered_;
    all.insert(viewpoints_.begin(), viewpoints_.end());
    for (const ObjectPtr& object : scene.objects()) {
        const DisplayObject* shown = display_.find(object->id);
        if (object->kind && object->kind->isGenerated && !(shown && shown->shape)) {
            all.try_emplace(object->id);
        }
    }
    return all;
}

void DetailGovernor::review() {
    awaitsResult_ = awaitsResult_ && isWorkUnderWay();
    if (askTimer_.isActive() || evaluator_.wasCancelled()) {
        return;
    }
    // Neither taking up an offer nor ceasing to follow the view calls for an evaluation.
    for (const auto& offer : offered_) {
        if (followsView(offer.first)) {
            viewpoints_.insert(offer);
        }
    }
    const Viewpoints suitable = suitableViewpoints();
    std::erase_if(viewpoints_, [&](const auto& held) { return !suitable.contains(held.first); });
    if (suitable != viewpoints_) {
        askTimer_.start(askInterval);
    }
}

void DetailGovernor::recordFrame(double milliseconds, int framesPerSecond) {
    if (viewpoints_.empty()) {
        return;
    }
    restTimer_.start(restInterval);
    if (!awaitsResult_ && !askTimer_.isActive()) {
        pacer_.record(milliseconds, framesPerSecond);
        review();
    }
}

void DetailGovernor::clear() {
    askTimer_.stop();
    restTimer_.stop();
    viewpoints_.clear();
    offered_.clear();
    pacer_.rest();
    heldLevel_ = 0;
    awaitsResult_ = owesRest_ = false;
}

void DetailGovernor::adopt(Viewpoints viewpoints, Quality quality) {
    viewpoints_ = std::move(viewpoints);
    heldLevel_ = pacer_.level();
    awaitsResult_ = true;
    emit wanted(quality);
}

void DetailGovernor::ask() {
    const Viewpoints suitable = suitableViewpoints();
    if (suitable == viewpoints_ || evaluator_.wasCancelled()) {
        return;
    }
    if (isWorkUnderWay()) {
        askTimer_.start(askInterval);  // A request would cancel work at full quality.
        return;
    }
    owesRest_ = true;
    restTimer_.start(restInterval);
    adopt(suitable, Quality::Draft);
}

void DetailGovernor::rest() {
    if (owesRest_ && isWorkUnderWay()) {
        restTimer_.start(askInterval);
        return;
    }
    pacer_.rest();
    askTimer_.stop();
    const Viewpoints suitable = suitableViewpoints();
    const bool wasDraft = std::exchange(owesRest_, false);
    if ((wasDraft || suitable != viewpoints_) && !evaluator_.wasCancelled()) {
        adopt(suitable, Quality::Full);
    }
}

}  // namespace formwright
