#include "widgets/panels/period_bars.h"

#include <QPainter>

#include "model/kinds/nature/motion_kind.h"
#include "model/scene/address.h"
#include "model/scene/script_language.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

constexpr double endReach = 4;

}  // namespace

void PeriodBars::refresh(const Editor& editor) {
    const Object* object = editor.activeObject();
    if (!object || !object->kind || !object->kind->script() ||
        !object->parameters.contains(headStartKey)) {
        *this = {};
        return;
    }
    id_ = object->id;
    headStart_ = object->parameters.get<double>(headStartKey);
    const Parameter& script = *object->kind->script();
    const auto& text = object->parameters.get<std::string>(script.key);
    if (std::exchange(text_, text) == text) {
        return;
    }
    std::vector<Outline::Period> periods = script.language->examine(text).outline.periods;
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

std::optional<PeriodBars::End> PeriodBars::endAt(const QPointF& pixel, const Scale& scale) const {
    for (const Bar& bar : bars_) {
        const QRectF box = boxOf(bar, scale);
        if (pixel.y() < box.top() || pixel.y() > box.bottom()) {
            continue;
        }
        if (std::abs(pixel.x() - box.right()) <= endReach) {
            return End{bar.period.name, "to", bar.period.to};
        }
        if (std::abs(pixel.x() - box.left()) <= endReach) {
            return End{bar.period.name, "from", bar.period.from};
        }
    }
    return std::nullopt;
}

LiveEdit::Change PeriodBars::moving(const End& end, double time) const {
    return [id = id_, end, seconds = time + headStart_](const Scene& scene) {
        const Parameter& script = *scene.at(id).kind->script();
        std::string text = scene.at(id).parameters.get<std::string>(script.key);
        const Outline outline = script.language->examine(text).outline;
        for (const Outline::Constant& each : outline.constants) {
            if (const auto* value = std::get_if<double>(&each.value);
                value && *value == end.seconds && each.group == end.period &&
                each.name == end.setting) {
                text.replace(
                    each.literal.start, each.literal.end - each.literal.start,
                    QString::number(std::round(1000 * seconds) / 1000, 'g', 10).toStdString());
                break;
            }
        }
        return withValue(scene, {id, script.key}, text);
    };
}

}  // namespace formwright
