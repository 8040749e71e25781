#include "widgets/cracks/crack_tool.h"

#include <QPainter>

#include "model/kinds/breaking/cracks_kind.h"
#include "widgets/cracks/pattern_gestures.h"
#include "widgets/interaction/picking.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

constexpr double leverReach = 8;

void addBlankCracks(Editor& editor, ObjectId source) {
    editor.add(tr("Add Cracks"),
               [source](const Scene& scene) { return addObject(scene, blankCracks(), source); });
}

}  // namespace

std::uint32_t CrackTool::anchorInHand(const SurfaceView& shown) const {
    const std::optional<std::uint32_t> node = activeNode(editor_, shown.target().pattern);
    return node ? shown.anchorOf(*node) : 0;
}

std::unique_ptr<Gesture> CrackTool::press(View& view, const Pointer& pointer) {
    std::optional<CrackTarget> target = crackTargetIn(editor_);
    if (!target) {
        if (const auto hit = pickSurface(editor_.display(), view, pointer.position)) {
            editor_.document().select({.objects = {hit->object}});
            takeUpCrackTool(editor_);
        }
        return nullptr;
    }
    const auto shown = std::make_shared<const SurfaceView>(std::move(*target), view);
    const std::uint32_t anchor = anchorInHand(*shown);
    const std::optional<QPointF> lever = shown->leverOf(anchor);
    if (!lever || distanceBetween(*lever, pointer.position) > leverReach ||
        shown->nodeNear(pointer.position)) {
        return pressOnPattern(editor_, shown, pointer);
    }
    return patternGesture(editor_, tr("Turn Cracks"), shown->target(),
                          [shown, anchor](CrackPattern& pattern, const Pointer& now) {
                              shown->pullLever(pattern, anchor, now.position);
                          });
}

bool CrackTool::hover(const View* view, const Pointer& pointer) {
    pointer_ = pointer.position;
    return std::exchange(hoveredView_, view) || view;
}

void CrackTool::draw(const View& view, Overlay& overlay) const {
    std::optional<CrackTarget> target = crackTargetIn(editor_);
    if (!target) {
        return;
    }
    const SurfaceView shown(std::move(*target), view);
    const CrackPattern& pattern = shown.target().pattern;
    const bool isHovered = &view == hoveredView_ && !editor_.document().isInGesture();
    const PatternView::Hit hit = isHovered ? shown.hitAt(pointer_) : PatternView::Hit();
    const auto drawLine = [&overlay](const QPolygonF& line, const QPen& pen) {
        overlay.paint(line.boundingRect().adjusted(-3, -3, 3, 3), [&](QPainter& painter) {
            painter.setPen(pen);
            painter.drawPolyline(line);
        });
    };
    const auto drawMark = [&overlay](const QPointF& pixel,
                                     const std::function<void(QPainter&)>& paint) {
        overlay.paint({pixel - QPointF(9, 9), QSizeF(18, 18)}, paint);
    };
    if (hit.edge) {
        drawLine(shown.pathOf(*hit.edge), QPen(theme().hovered, 2));
    }
    const std::uint32_t anchor = anchorInHand(shown);
    const std::optional<QPointF> lever = shown.leverOf(anchor);
    if (const auto pivot = lever ? shown.pixelOf(pattern.anchors[anchor].node) : std::nullopt;
        lever && pivot) {
        drawLine(QPolygonF({*pivot, *lever}), QPen(theme().selected, 1.2, Qt::DashLine));
        drawMark(*lever, [&](QPainter& painter) {
            painter.setPen(QPen(isHovered && distanceBetween(*lever, pointer_) <= leverReach
                                    ? theme().hovered
                                    : theme().selected,
                                2.2));
            painter.drawEllipse(*lever, 5.5, 5.5);
        });
    }
    const std::optional<std::uint32_t> active = activeNode(editor_, pattern);
    for (std::uint32_t node = 0; node < pattern.nodes.size(); ++node) {
        if (const std::optional<QPointF> pixel = shown.pixelOf(node)) {
            const QColor colour = colourOfNode(node, active, hit);
            drawMark(*pixel, [&](QPainter& painter) {
                paintNode(painter, *pixel, isAnchored(pattern, node), colour);
            });
        }
    }
}

QString CrackTool::hint() const {
    if (crackedSource(editor_.scene(), editor_.selection().active()) == ObjectId::None) {
        return tr("Click the object to crack");
    }
    return tr(
        "Drag: draw   Click: add a node   Drag a node: move it   Ctrl+drag it: branch   "
        "Shift+click: join");
}

void takeUpCrackTool(Editor& editor) {
    const ObjectId active = editor.selection().active();
    const DisplayObject* shown = editor.display().find(active);
    const bool givesMesh = shown && shown->shape && shown->shape->output->has(PayloadType::Mesh);
    if (givesMesh && !shown->locked && crackedSource(editor.scene(), active) == ObjectId::None) {
        addBlankCracks(editor, active);
    }
    editor.set(&EditorSettings::tool, ToolMode::Crack);
}

}  // namespace formwright
