#include "widgets/panels/period_bars.h"

#include <QPainter>

#include "model/kinds/nature/motion_kind.h"
#include "model/scene/script_language.h"
#include "widgets/tr.h"

namespace formwright {

void PeriodBars::refresh(const Editor& editor) {
    const Object* object = editor.scene().find(editor.selection().active());
    periods_.clear();
    if (!object || !object->kind || !object->parameters.contains(headStartKey)) {
        return;
    }
    const Parameter& script = *object->kind->script();
    if (const auto& text = object->parameters.get<std::string>(script.key); text != text_) {
        text_ = text;
        inScript_ = script.language->examine(text).outline.periods;
    }
    const double headStart = object->parameters.get<double>(headStartKey);
    for (const auto& [name, from, to, fade] : inScript_) {
        periods_.push_back({name, from - headStart, to - headStart, fade});
    }
}

void PeriodBars::paint(QPainter& painter, const QRectF& area,
                       const std::function<double(double)>& xOf) const {
    const auto at = [&](double seconds) { return std::clamp(xOf(seconds), -1e5, 1e5); };
    painter.save();
    painter.setClipRect(area);
    double free = area.left();
    for (const auto& [name, from, to, fade] : periods_) {
        painter.setPen(withAlpha(theme().accent, 0.7));
        painter.setBrush(withAlpha(theme().accent, 0.22));
        painter.drawPolygon(QPolygonF({{at(from), area.bottom()},
                                       {at(std::min(from + fade, to)), area.top() + 2},
                                       {at(std::max(from + fade, to)), area.top() + 2},
                                       {at(to + fade), area.bottom()}}));
        const QString label = toQString(name);
        const QRectF room(QPointF(std::max(at(from + fade), free) + 4, area.top() + 2),
                          QPointF(at(to), area.bottom()));
        if (const int width = painter.fontMetrics().horizontalAdvance(label);
            width < room.width()) {
            painter.setPen(theme().text);
            painter.drawText(room, Qt::AlignVCenter, label);
            free = room.left() + width + 8;
        }
    }
    painter.restore();
}

}  // namespace formwright
