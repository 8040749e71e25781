#pragma once

#include <optional>

#include "widgets/display/overlay.h"
#include "widgets/display/view.h"

/// The compass in a view's corner. A click on one of its ends looks along that axis.
namespace formwright {

struct AxisEnd {
    int axis;
    bool positive;

    bool operator==(const AxisEnd&) const = default;
};

QPointF axisEndPosition(const View& view, const AxisEnd& end);
bool isOverAxisWidget(const View& view, const QPointF& pixel);
std::optional<AxisEnd> axisEndAt(const View& view, const QPointF& pixel);

/// Looks from that end, or from the opposite one if it already does.
void lookFrom(View& view, const AxisEnd& end);

void drawAxisWidget(const View& view, const std::optional<AxisEnd>& hovered, Overlay& overlay);

}  // namespace formwright
