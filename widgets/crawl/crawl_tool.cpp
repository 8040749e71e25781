#include "widgets/crawl/crawl_tool.h"

#include <QPainter>

#include "model/kinds/registry.h"
#include "widgets/interaction/picking.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

constexpr double markReach = 12;
constexpr double rimReach = 5;

/// Of one list. More would hide the body, and slow every move of the pointer.
constexpr std::size_t mostShown = 400;

QColor colourOf(CrawlTask list) {
    if (list == CrawlTask::Goals) {
        return {235, 45, 35};
    }
    return list == CrawlTask::Starts || list == CrawlTask::PaintStarts ? QColor(50, 205, 80)
                                                                       : QColor(150, 125, 215);
}

void drawRing(Overlay& overlay, const QPointF& centre, double radius, const QPen& pen) {
    const QPointF reach(radius + 3, radius + 3);
    overlay.paint({centre - reach, centre + reach}, [&](QPainter& painter) {
        painter.setPen(pen);
        painter.drawEllipse(centre, radius, radius);
    });
}

void drawMark(Overlay& overlay, const QPointF& pixel, CrawlTask list, bool isHovered) {
    overlay.paint({pixel - QPointF(12, 12), QSizeF(24, 24)}, [&](QPainter& painter) {
        painter.setPen(
            QPen(isHovered ? theme().selected : QColor(Qt::white), isHovered ? 2.4 : 1.3));
        painter.setBrush(colourOf(list));
        if (list == CrawlTask::Goals) {
            painter.drawPolygon(QPolygonF(
                {pixel + QPointF(-8, -6), pixel + QPointF(8, -6), pixel + QPointF(0, 8)}));
        } else {
            painter.drawEllipse(pixel, 5.5, 5.5);
        }
    });
}

}  // namespace

const CrawlTargetPtr& CrawlTool::target() const {
    return target_ = CrawlTarget::in(editor_, target_.get());
}

std::vector<CrawlTool::ShownMark> CrawlTool::shownMarks(const View& view) const {
    std::vector<ShownMark> shown;
    const CrawlTargetPtr crawl = target();
    if (!crawl) {
        return shown;
    }
    for (const CrawlTask list : {CrawlTask::Obstacles, CrawlTask::Starts, CrawlTask::Goals}) {
        const std::vector<MarkRow> rows = rowsOf(editor_.scene().at(crawl->object()), list);
        for (std::size_t index = rows.size() - std::min(rows.size(), mostShown);
             index < rows.size(); ++index) {
            if (const auto spot = crawl->seenSpot(view, rows[index].position)) {
                shown.push_back({{list, index},
                                 *spot,
                                 view.project(spot->world).value_or(QPointF()),
                                 rows[index].radius / spot->unitsPerPixel});
            }
        }
    }
    return shown;
}

std::optional<CrawlTool::ShownMark> CrawlTool::markAt(const View& view,
                                                      const QPointF& pixel) const {
    std::optional<ShownMark> nearest;
    double least = 1;
    for (const ShownMark& shown :
         paints(editor_.settings().crawlTask) ? std::vector<ShownMark>() : shownMarks(view)) {
        const double away = distanceBetween(shown.pixel, pixel);
        const double miss = std::min(away / markReach, std::abs(away - shown.radius) / rimReach);
        if (miss <= least) {
            least = miss;
            nearest = shown;
        }
    }
    return nearest;
}

std::unique_ptr<Gesture> CrawlTool::press(View& view, const Pointer& pointer) {
    const CrawlTargetPtr crawl = target();
    if (!crawl) {
        if (const auto hit = pickSurface(editor_.display(), view, pointer.position)) {
            editor_.document().select({.objects = {hit->object}});
            takeUpCrawlTool(editor_);
        }
        return nullptr;
    }
    if (paints(editor_.settings().crawlTask)) {
        return paintRegion(editor_, crawl, view, pointer);
    }
    const std::optional<ShownMark> hit = markAt(view, pointer.position);
    if (pointer.has(Qt::ControlModifier)) {
        if (hit) {
            deleteMark(editor_, crawl->object(), hit->mark);
        }
        return nullptr;
    }
    if (!hit) {
        return placeMark(editor_, crawl, view, pointer);
    }
    return distanceBetween(hit->pixel, pointer.position) > markReach
               ? resizeObstacle(editor_, crawl, view, hit->mark.index, hit->spot)
               : dragMark(editor_, crawl, view, hit->mark, hit->pixel - pointer.position);
}

void CrawlTool::deleteMarkUnderPointer() {
    const View& view = editor_.views().active();
    const std::optional<QPointF> pointer = pointerIn(view);
    if (const std::optional<ShownMark> hit = pointer ? markAt(view, *pointer) : std::nullopt) {
        deleteMark(editor_, target_->object(), hit->mark);
    } else {
        emit editor_.reported(tr("Point at a goal, a start or an obstacle first."));
    }
}

void CrawlTool::draw(const View& view, Overlay& overlay) const {
    // Marks on a moving body would need a new ray index in every frame.
    if (editor_.settings().playing || editor_.settings().scrubbing) {
        return;
    }
    const std::optional<QPointF> pointer = pointerIn(view);
    const std::optional<ShownMark> hit =
        pointer && !editor_.document().isInGesture() ? markAt(view, *pointer) : std::nullopt;
    for (const ShownMark& shown : shownMarks(view)) {
        const bool isHovered = hit && hit->mark == shown.mark;
        if (shown.radius > 0) {
            drawRing(
                overlay, shown.pixel, shown.radius,
                QPen(isHovered ? theme().selected : colourOf(shown.mark.list), 1.5, Qt::DashLine));
        }
        drawMark(overlay, shown.pixel, shown.mark.list, isHovered);
    }
    const CrawlTask task = editor_.settings().crawlTask;
    if (pointer && target_ && paints(task)) {
        drawRing(overlay, *pointer, editor_.settings().crawlBrush, QPen(colourOf(task), 1.5));
    }
}

QString CrawlTool::hint() const {
    const Object* active = editor_.activeObject();
    if (!active || !isCrawl(*active)) {
        return tr("Click the object to crawl on");
    }
    return paints(editor_.settings().crawlTask)
               ? tr("Drag: paint   Ctrl+drag: erase   [ ]: brush size")
               : tr("Click: place   Drag a mark: move it   Drag a ring: resize   Ctrl+click: "
                    "delete");
}

void takeUpCrawlTool(Editor& editor) {
    const ObjectId active = editor.selection().active();
    const DisplayObject* shown = editor.display().find(active);
    const bool givesMesh = shown && shown->shape && shown->shape->output->has(PayloadType::Mesh);
    if (givesMesh && !isCrawl(editor.scene().at(active))) {
        const auto& objects = editor.scene().objects();
        const auto own = std::ranges::find_if(objects, [active](const ObjectPtr& object) {
            return isCrawl(*object) && object->base() == active;
        });
        if (own != objects.end()) {
            editor.document().select({.objects = {(*own)->id}});
        } else {
            editor.add(tr("Add Crawl"), [active](const Scene& scene) {
                return addObject(scene, makeObject(*findKind("crawl")), active);
            });
        }
    }
    editor.set(&EditorSettings::tool, ToolMode::Crawl);
}

}  // namespace formwright
