#include "widgets/cracks/pattern_gestures.h"

#include "widgets/interaction/picking.h"
#include "widgets/tools/edit_gesture.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

using PatternViewPtr = std::shared_ptr<const PatternView>;

/// How many pixels apart the nodes of a freehand stroke lie.
constexpr double strokeSpacing = 18;

void clickOnPattern(Editor& editor, const PatternView& view, const Pointer& pointer) {
    const PatternView::Hit hit = view.hitAt(pointer.position);
    const std::optional<std::uint32_t> active = activeNode(editor, view.target().pattern);
    std::optional<std::uint32_t> next = hit.node;
    if (hit.node && active && pointer.has(Qt::ShiftModifier)) {
        editPattern(editor, tr("Join Nodes"),
                    [&](CrackPattern& pattern, const CrackTarget& target) {
                        toggleEdge(pattern, *active, *hit.node);
                        anchorLooseNodes(pattern, target.placesOf(target.pattern));
                    });
    } else if (hit.edge) {
        editPattern(editor, tr("Split Crack"), [&](CrackPattern& pattern, const CrackTarget&) {
            next = splitEdge(pattern, *hit.edge, hit.share);
        });
    } else if (!hit.node) {
        editPattern(editor, tr("Add Node"), [&](CrackPattern& pattern, const CrackTarget&) {
            next = view.addNodeAt(pattern, active, pointer.position);
        });
    }
    setActiveNode(editor, next);
}

/// Dropped on another node, it joins that.
std::unique_ptr<Gesture> dragNode(Editor& editor, const PatternViewPtr& view, std::uint32_t node) {
    setActiveNode(editor, node);
    const auto change = [&editor, view, node](CrackPattern& pattern, const Pointer& pointer) {
        const std::optional<std::uint32_t> other =
            isAnchored(pattern, node) ? std::nullopt : view->nodeNear(pointer.position, node);
        if (other) {
            setActiveNode(editor,
                          mergeNode(pattern, node, *other, view->target().placesOf(pattern)));
        } else {
            view->moveNode(pattern, node, pointer.position);
            setActiveNode(editor, node);
        }
    };
    const QString name =
        isAnchored(view->target().pattern, node) ? tr("Move Anchor") : tr("Move Node");
    return patternGesture(editor, name, view->target(), change);
}

/// A crack that follows the pointer, and tapers to nothing unless it ends on a node.
class Stroke {
public:
    Stroke(PatternViewPtr view, const QPointF& pixel)
        : view_(std::move(view)), drawn_(view_->target().pattern), pixel_(pixel) {
        const PatternView::Hit hit = view_->hitAt(pixel);
        last_ = hit.edge ? splitEdge(drawn_, *hit.edge, hit.share) : hit.node;
        firstNew_ = drawn_.nodes.size();
        if (!last_) {
            last_ = view_->addNodeAt(drawn_, std::nullopt, pixel);
        }
    }

    void operator()(CrackPattern& pattern, const Pointer& pointer) {
        while (distanceBetween(pixel_, pointer.position) > 1.5 * strokeSpacing) {
            pixel_ += (pointer.position - pixel_) * strokeSpacing /
                      distanceBetween(pixel_, pointer.position);
            if (const auto node = view_->addNodeAt(drawn_, last_, pixel_)) {
                last_ = node;
            }
        }
        pattern = drawn_;
        const std::optional<std::uint32_t> goal = view_->nodeNear(pointer.position, last_);
        if (last_ && goal) {
            toggleEdge(pattern, *last_, *goal);
        } else if (last_) {
            view_->addNodeAt(pattern, last_, pointer.position);
            taper(std::span(pattern.nodes).subspan(firstNew_));
        }
    }

private:
    static void taper(std::span<CrackNode> nodes) {
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            const double left =
                1 - static_cast<double>(index + 1) / static_cast<double>(nodes.size());
            nodes[index].width *= std::sqrt(left);
            nodes[index].depth *= std::sqrt(left);
        }
    }

    PatternViewPtr view_;
    CrackPattern drawn_;
    QPointF pixel_;  ///< Of the last node.
    std::optional<std::uint32_t> last_;
    std::size_t firstNew_ = 0;
};

}  // namespace

std::unique_ptr<Gesture> patternGesture(Editor& editor, const QString& name,
                                        const CrackTarget& target, const PatternChange& change) {
    return editGesture(editor, name, [target, change](const Scene& start, const Pointer& pointer) {
        CrackPattern pattern = target.pattern;
        change(pattern, pointer);
        return withPattern(start, target, pattern);
    });
}

std::unique_ptr<Gesture> pressOnPattern(Editor& editor, const PatternViewPtr& view,
                                        const Pointer& pointer) {
    const auto drag = [&editor, view, pointer]() -> std::unique_ptr<Gesture> {
        const std::optional<std::uint32_t> node = view->nodeNear(pointer.position);
        if (node && !pointer.has(Qt::ControlModifier)) {
            return dragNode(editor, view, *node);
        }
        setActiveNode(editor, std::nullopt);
        return patternGesture(editor, tr("Draw Crack"), view->target(),
                              Stroke(view, pointer.position));
    };
    return std::make_unique<ClickOrDrag>(
        pointer, [&editor, view, pointer] { clickOnPattern(editor, *view, pointer); }, drag);
}

}  // namespace formwright
