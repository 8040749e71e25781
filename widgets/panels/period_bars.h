#pragma once

#include <QRectF>

#include "geometry/script/outline.h"
#include "widgets/interaction/editor.h"

class QPainter;

namespace formwright {

/// The stretches of time in which the active object's script has something act.
class PeriodBars {
public:
    void refresh(const Editor& editor);

    /// In seconds of the timeline.
    const std::vector<Outline::Period>& periods() const { return periods_; }

    /// Each rises and falls as it fades. `xOf` takes seconds.
    void paint(QPainter& painter, const QRectF& area,
               const std::function<double(double)>& xOf) const;

private:
    std::string text_;
    std::vector<Outline::Period> inScript_;
    std::vector<Outline::Period> periods_;
};

}  // namespace formwright
