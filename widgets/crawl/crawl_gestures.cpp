#include "widgets/crawl/crawl_gestures.h"

#include "model/scene/address.h"
#include "widgets/interaction/picking.h"
#include "widgets/tools/edit_gesture.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

QString nameOf(CrawlTask list) {
    return list == CrawlTask::Goals    ? tr("Goal")
           : list == CrawlTask::Starts ? tr("Start")
                                       : tr("Obstacle");
}

using RowsChange = std::function<void(std::vector<MarkRow>& rows, const QPointF& pixel)>;

/// Changes one list of a crawl at each move.
std::unique_ptr<Gesture> rowsGesture(Editor& editor, const QString& name, ObjectId crawl,
                                     CrawlTask list, const RowsChange& change) {
    auto edit = [=, rows = rowsOf(editor.scene().at(crawl), list)](
                    const Scene& start, const Pointer& pointer) mutable -> std::optional<Scene> {
        const std::size_t count = rows.size();
        change(rows, pointer.position);
        if (!paints(list)) {
            return withRows(start, crawl, list, rows);
        }
        if (rows.size() == count) {
            return std::nullopt;
        }
        // Paint that cannot be seen would seem not to have taken.
        return withValue(withRows(start, crawl, list, rows), {crawl, "show_markers"}, true);
    };
    return editGesture(editor, name, std::move(edit));
}

}  // namespace

std::unique_ptr<Gesture> placeMark(Editor& editor, const CrawlTargetPtr& target, const View& view,
                                   const Pointer& press) {
    const std::optional<CrawlTarget::Spot> first = target->spotAt(view, press.position);
    if (!first) {
        return nullptr;
    }
    const CrawlTask list = editor.settings().crawlTask;
    const std::size_t index = rowsOf(editor.scene().at(target->object()), list).size();
    const double radius = editor.settings().crawlBrush * first->unitsPerPixel;
    auto gesture = rowsGesture(editor, tr("Add %1").arg(nameOf(list)), target->object(), list,
                               [=](std::vector<MarkRow>& rows, const QPointF& pixel) {
                                   if (const auto spot = target->spotAt(view, pixel)) {
                                       rows.resize(index);
                                       rows.push_back({spot->rest, radius});
                                   }
                               });
    gesture->move(press);
    return gesture;
}

std::unique_ptr<Gesture> dragMark(Editor& editor, const CrawlTargetPtr& target, const View& view,
                                  const CrawlMark& mark, const QPointF& offset) {
    return rowsGesture(editor, tr("Move %1").arg(nameOf(mark.list)), target->object(), mark.list,
                       [=](std::vector<MarkRow>& rows, const QPointF& pixel) {
                           if (const auto spot = target->spotAt(view, pixel + offset)) {
                               rows.at(mark.index).position = spot->rest;
                           }
                       });
}

std::unique_ptr<Gesture> resizeObstacle(Editor& editor, const CrawlTargetPtr& target,
                                        const View& view, std::size_t index,
                                        const CrawlTarget::Spot& centre) {
    constexpr double leastPixels = 4;
    return rowsGesture(editor, tr("Resize Obstacle"), target->object(), CrawlTask::Obstacles,
                       [=, middle = view.project(centre.world).value_or(QPointF())](
                           std::vector<MarkRow>& rows, const QPointF& pixel) {
                           rows.at(index).radius =
                               std::max(leastPixels, distanceBetween(middle, pixel)) *
                               centre.unitsPerPixel;
                       });
}

std::unique_ptr<Gesture> paintRegion(Editor& editor, const CrawlTargetPtr& target, const View& view,
                                     const Pointer& press) {
    const bool erases = press.has(Qt::ControlModifier);
    const double brush = editor.settings().crawlBrush;
    const auto daub = [=](std::vector<MarkRow>& rows, const QPointF& pixel) {
        if (const auto spot = target->spotAt(view, pixel)) {
            rows.push_back({spot->rest, brush * spot->unitsPerPixel, erases});
        }
    };
    // Daubs fall at even steps along the stroke, however fast it is.
    auto stroke = [=, last = std::optional<QPointF>()](std::vector<MarkRow>& rows,
                                                       const QPointF& pixel) mutable {
        const double spacing = brush / 3;
        if (!last) {
            last = pixel;
            daub(rows, pixel);
        }
        while (distanceBetween(*last, pixel) >= spacing) {
            *last += (pixel - *last) * (spacing / distanceBetween(*last, pixel));
            daub(rows, *last);
        }
    };
    auto gesture = rowsGesture(editor, erases ? tr("Erase Region") : tr("Paint Region"),
                               target->object(), editor.settings().crawlTask, stroke);
    gesture->move(press);
    return gesture;
}

void deleteMark(Editor& editor, ObjectId crawl, const CrawlMark& mark) {
    editor.edit(tr("Delete %1").arg(nameOf(mark.list)), [&](const Scene& scene) {
        std::vector<MarkRow> rows = rowsOf(scene.at(crawl), mark.list);
        rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(mark.index));
        return withRows(scene, crawl, mark.list, rows);
    });
}

}  // namespace formwright
