#pragma once

#include <QRectF>

#include "model/kinds/script_edits.h"
#include "widgets/interaction/editor.h"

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

    void refresh(Editor& editor);
    void paint(QPainter& painter, const Scale& scale) const;

    /// The names of those under a pixel.
    QStringList namesAt(const QPointF& pixel, const Scale& scale) const;
    std::optional<PeriodEnd> endAt(const QPointF& pixel, const Scale& scale) const;

private:
    struct Bar {
        Outline::Period period;
        int lane;
    };

    double xOf(double seconds, const Scale& scale) const;
    QRectF boxOf(const Bar& bar, const Scale& scale) const;

    double headStart_ = 0;
    std::shared_ptr<const ScriptReport> report_;
    std::vector<Bar> bars_;
    int lanes_ = 0;
};

}  // namespace formwright
