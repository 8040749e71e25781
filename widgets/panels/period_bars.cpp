#include "widgets/panels/period_bars.h"

#include <QPainter>

#include "widgets/tr.h"

namespace formwright {
namespace {

constexpr double endReach = 4;

}  // namespace

void PeriodBars::refresh(Editor& editor) {
    const Object* object = editor.activeObject();
    if (!object || !object->kind || !object->kind->script()) {
        *this = {};
        return;
    }
    headStart_ = headStartOf(*object);
    const auto report = editor.scriptReports().on(*object);
    if (std::exchange(report_, report) == report) {
        return;
    }
    std::vector<Outline::Period> periods = report->outline.periods;
    std::ranges::stable_sort(periods, {}, &Outline::Period::from);
    bars_.clear();
    std::vector<double> laneEnds;
    for (const Outline::Period& period : periods) {
        const auto lane =
            std::ranges::find_if(laneEnds, [&](double end) { return end <= period.from; }) -
            laneEnds.begin();
        laneEnds.resize(std::max<std::size_t>(laneEnds.size(), lane + 1));
        laneEnds[lane] = period.to;
        bars_.push_back({period, static_cast<int>(lane)});
    }
    lanes_ = static_cast<int>(laneEnds.size());
}

double PeriodBars::xOf(double seconds, const Scale& scale) const {
    return std::clamp(scale.origin + (seconds - headStart_) * scale.second, -1e5, 1e5);
}

QRectF PeriodBars::boxOf(const Bar& bar, const Scale& scale) const {
    const double height = scale.area.height() / lanes_;
    const double top = scale.area.top() + bar.lane * height;
    return {QPointF(xOf(bar.period.from, scale), top),
            QPointF(xOf(bar.period.to, scale), top + height)};
}

void PeriodBars::paint(QPainter& painter, const Scale& scale) const {
    painter.save();
    painter.setClipRect(scale.area);
    QFont font = painter.font();
    font.setPixelSize(lanes_ > 1 ? 9 : 11);
    painter.setFont(font);
    for (const Bar& bar : bars_) {
        const QRectF box = boxOf(bar, scale).adjusted(0, 0.5, 0, -0.5);
        const double fade = std::min(bar.period.fade * scale.second, 1e5);
        painter.setPen(withAlpha(theme().accent, 0.8));
        painter.setBrush(withAlpha(theme().accent, 0.25));
        painter.drawPolygon(QPolygonF({box.bottomLeft(),
                                       {std::min(box.left() + fade, box.right()), box.top()},
                                       box.topRight(),
                                       {box.right() + fade, box.bottom()}}));
        const QRectF room = box.adjusted(fade, -2, 0, 2) & scale.area.adjusted(0, -2, 0, 2);
        const QString label = toQString(bar.period.name);
        if (lanes_ <= 2 && fade < box.width() &&
            painter.fontMetrics().horizontalAdvance(label) < room.width()) {
            painter.setPen(theme().text);
            painter.drawText(room, Qt::AlignCenter, label);
        }
    }
    painter.restore();
}

QStringList PeriodBars::namesAt(const QPointF& pixel, const Scale& scale) const {
    QStringList names;
    for (const Bar& bar : bars_) {
        if (boxOf(bar, scale).adjusted(-endReach, 0, endReach, 0).contains(pixel)) {
            names += toQString(bar.period.name);
        }
    }
    return names;
}

std::optional<PeriodEnd> PeriodBars::endAt(const QPointF& pixel, const Scale& scale) const {
    for (const Bar& bar : bars_) {
        const QRectF box = boxOf(bar, scale);
        if (pixel.y() < box.top() || pixel.y() > box.bottom()) {
            continue;
        }
        if (std::abs(pixel.x() - box.right()) <= endReach) {
            return PeriodEnd{.period = bar.period, .isStart = false};
        }
        if (std::abs(pixel.x() - box.left()) <= endReach) {
            return PeriodEnd{.period = bar.period, .isStart = true};
        }
    }
    return std::nullopt;
}

}  // namespace formwright
