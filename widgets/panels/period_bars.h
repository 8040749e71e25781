#pragma once

#include <QRectF>

#include "geometry/script/outline.h"
#include "widgets/panels/live_edit.h"

class QPainter;

namespace formwright {

/// The stretches of time in which the active object's script has something act, as bars whose ends
/// can be dragged. Those that overlap lie in lanes.
class PeriodBars {
public:
    /// Where the bars lie, and the pixels of time 0 and of one second.
    struct Scale {
        QRectF area;
        double origin;
        double second;
    };

    /// The start or the stop of a period.
    struct End {
        std::string period;
        std::string setting;
        double seconds;  ///< As the script has it.
    };

    void refresh(const Editor& editor);
    void paint(QPainter& painter, const Scale& scale) const;

    /// The names of those under a pixel.
    QStringList namesAt(const QPointF& pixel, const Scale& scale) const;
    std::optional<End> endAt(const QPointF& pixel, const Scale& scale) const;

    /// Rewrites the script, for the end to lie at this time of the timeline.
    LiveEdit::Change moving(const End& end, double time) const;

private:
    struct Bar {
        Outline::Period period;
        int lane;
    };

    double xOf(double seconds, const Scale& scale) const;
    QRectF boxOf(const Bar& bar, const Scale& scale) const;

    ObjectId id_ = ObjectId::None;
    double headStart_ = 0;
    std::string text_;
    std::vector<Bar> bars_;
    int lanes_ = 0;
};

}  // namespace formwright
