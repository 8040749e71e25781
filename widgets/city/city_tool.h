#pragma once

#include "widgets/city/city_edits.h"
#include "widgets/tools/pointing_tool.h"

namespace formwright {

/// Edits a city's streets, selects its lots, and paints its maps.
class CityTool : public PointingTool {
public:
    using PointingTool::PointingTool;

    std::unique_ptr<Gesture> press(View& view, const Pointer& pointer) override;
    void draw(const View& view, Overlay& overlay) const override;
    QString hint() const override;

    void deleteStreetUnderPointer();

private:
    /// What the pointer is on. A junction goes before a street.
    struct Aim {
        std::optional<Vec2> place{};
        std::optional<std::uint32_t> junction{};
        std::optional<std::uint32_t> street{};
    };

    static Aim aimAt(const CityTarget& target, const View& view, const QPointF& pixel);
    const city::Lot* lotAt(const CityTarget& target, const View& view, const QPointF& pixel) const;
    std::unique_ptr<Gesture> pressOnStreets(const CityTarget& target, const View& view,
                                            const Pointer& pointer);
    std::unique_ptr<Gesture> pressOnLots(const CityTarget& target, const View& view,
                                         const Pointer& pointer);
    static void drawStreets(const CityTarget& target, const View& view, const QPointF& pointer,
                            Overlay& overlay);
    void drawBrush(const CityTarget& target, const View& view, Overlay& overlay) const;
};

/// Switches to the tool, and selects a city if none is.
void takeUpCityTool(Editor& editor, CityTask task);

}  // namespace formwright
