#pragma once

#include <QObject>
#include <QTimer>

#include "model/eval/background_evaluator.h"
#include "widgets/display/display_list.h"
#include "widgets/display/frame_pacer.h"
#include "widgets/display/view_set.h"

namespace formwright {

/// Keeps the viewpoints of the objects whose detail follows the view, and says when they have
/// changed enough to evaluate again. It asks for nothing while no object follows the view.
class DetailGovernor : public QObject {
    Q_OBJECT

public:
    /// The error on the screen when there is time for it.
    static constexpr double finestPixels = 0.5;

    DetailGovernor(const BackgroundEvaluator& evaluator, const DisplayList& display,
                   const ViewSet& views);

    /// For every request, so that an edit finds the rest of its object in the cache. An object that
    /// does not follow the view is offered one too, in case this edit is what makes it follow.
    /// A generated one that has no shape yet gets a viewpoint that is not known.
    Viewpoints viewpointsForRequest(const Scene& scene);

    /// To be called when a camera, a place or a result may have changed.
    void review();

    /// To be called with the time that each frame of a movement took. A rate of 0 sets no target.
    void recordFrame(double milliseconds, int framesPerSecond);

    /// Forgets a scene that was closed.
    void clear();

    /// Whether it will ask for an evaluation though nothing more happens.
    bool isPending() const { return askTimer_.isActive() || owesRest_; }

signals:
    void wanted(formwright::Quality quality);

private:
    bool followsView(ObjectId id) const;
    std::optional<Viewpoint> suitableViewpoint(const DisplayObject& object) const;
    Viewpoints suitableViewpoints() const;
    bool isWorkUnderWay() const { return evaluator_.isBusy() || display_.isBusy(); }
    void adopt(Viewpoints viewpoints, Quality quality);
    void ask();
    void rest();

    const BackgroundEvaluator& evaluator_;
    const DisplayList& display_;
    const ViewSet& views_;
    Viewpoints viewpoints_;  ///< Of the objects that follow the view.
    Viewpoints offered_;     ///< Of the others, in the last request.
    FramePacer pacer_;
    int heldLevel_ = 0;  ///< The pacer's when the viewpoints were made.
    QTimer askTimer_;
    QTimer restTimer_;
    bool awaitsResult_ = false;  ///< The frames still show the detail from before it last asked.
    bool owesRest_ = false;      ///< It has asked for a draft, and not yet for full quality.
};

}  // namespace formwright
