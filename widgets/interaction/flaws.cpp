#include "widgets/interaction/flaws.h"

#include <QPainter>

namespace formwright {

void drawFlaws(const Editor& editor, const View& view, Overlay& overlay) {
    constexpr std::size_t mostPoints = 20'000;
    for (const auto& [id, result] : editor.evaluator().results()) {
        if (!result.flaws || !editor.scene().isShown(id)) {
            continue;
        }
        const Projector project(view, editor.scene().worldTransform(id));
        const Polylines& flaws = *result.flaws;
        QPolygonF ends;
        for (std::size_t point = 1; point < std::min(flaws.points.size(), mostPoints); ++point) {
            const std::optional<QPointF> from = project(flaws.points[point - 1].cast<double>());
            const std::optional<QPointF> to = project(flaws.points[point].cast<double>());
            if (from && to && !std::ranges::binary_search(flaws.ends, point)) {
                ends << *from << *to;
            }
        }
        overlay.paint(ends.boundingRect().adjusted(-3, -3, 3, 3), [&ends](QPainter& painter) {
            painter.setPen(QPen(theme().error, 2.5));
            painter.drawLines(ends);
        });
    }
}

}  // namespace formwright
