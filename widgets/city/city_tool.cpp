#include "widgets/city/city_tool.h"

#include <QPainter>

#include "widgets/interaction/picking.h"
#include "widgets/tools/outlines.h"
#include "widgets/tr.h"

namespace formwright {

namespace {

constexpr std::size_t mostLotsOutlined = 400;

/// Touches every few pixels along its way, however fast it goes.
class Sweep : public Gesture {
public:
    explicit Sweep(std::function<void(const QPointF&)> touch) : touch_(std::move(touch)) {}

    void move(const Pointer& pointer) override {
        const QPointF from = std::exchange(last_, pointer.position).value_or(pointer.position);
        const int steps =
            1 + static_cast<int>(std::min(distanceBetween(from, pointer.position) / 6, 200.0));
        for (int step = 1; step <= steps; ++step) {
            touch_(from + (pointer.position - from) * step / steps);
        }
    }

    void finish() override {}

private:
    std::function<void(const QPointF&)> touch_;
    std::optional<QPointF> last_;
};

void drawLot(const CityTarget& target, const city::Lot& lot, const QColor& colour, const View& view,
             Overlay& overlay) {
    std::vector<Vec3> corners;
    corners.reserve(lot.outline.size());
    for (const Vec2& corner : lot.outline) {
        corners.push_back(city::inWorld(corner, lot.level));
    }
    drawOutline(overlay, view, target.toWorld, corners, colour);
}

/// The map that is painted, as its image would look, in the corner of the view.
void drawMap(const CityTarget& target, CityTask task, const std::optional<Vec2>& place,
             const View& view, Overlay& overlay) {
    constexpr int side = 144;
    const city::Land& land = target.plan.land;
    const city::GreyMap& map = task == CityTask::Density ? *land.density
                               : task == CityTask::Water ? *land.shore
                                                         : *land.relief;
    QImage image(side, side, QImage::Format_Grayscale8);
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const float value = map.pixel(column * map.side() / side, row * map.side() / side);
            image.scanLine(row)[column] =
                task == CityTask::Water ? (value < 0 ? 255 : 0) : static_cast<uchar>(255 * value);
        }
    }
    const QRectF area(view.rect.left() + 12, view.rect.bottom() - side - 12, side, side);
    overlay.paint(area.adjusted(-5, -5, 5, 5), [&](QPainter& painter) {
        painter.drawImage(area, image);
        painter.setPen(QPen(theme().selected, 1.5));
        painter.drawRect(area);
        if (place) {
            painter.drawEllipse(
                area.center() + side / land.size() * QPointF(place->x(), -place->y()), 3, 3);
        }
    });
}

}  // namespace

CityTool::Aim CityTool::aimAt(const CityTarget& target, const View& view, const QPointF& pixel) {
    const std::optional<Vec2> place = target.groundAt(view, pixel);
    if (!place) {
        return {};
    }
    const double reach =
        std::max(streetReach * target.metresPerPixel(view, *place), target.plan.widths.street);
    return {place, target.junctionNear(*place, reach), target.streetNear(*place, reach)};
}

/// A building stands for its lot, and not for the ground behind it.
const city::Lot* CityTool::lotAt(const CityTarget& target, const View& view,
                                 const QPointF& pixel) const {
    const std::optional<SurfaceHit> hit = pickSurface(editor_.display(), view, pixel);
    const std::optional<Vec2> place = hit && hit->object == target.object
                                          ? city::onMap(target.toWorld.inverse() * hit->position)
                                          : target.groundAt(view, pixel);
    return place ? target.lotNear(*place, 2.5) : nullptr;
}

std::unique_ptr<Gesture> CityTool::press(View& view, const Pointer& pointer) {
    const std::optional<CityTarget> target = CityTarget::in(editor_);
    if (!target) {
        if (const auto hit = pickSurface(editor_.display(), view, pointer.position)) {
            editor_.document().select({.objects = {hit->object}});
        }
        return nullptr;
    }
    const CityTask task = editor_.settings().cityTask;
    if (task == CityTask::Streets) {
        return pressOnStreets(*target, view, pointer);
    }
    return task == CityTask::Lots ? pressOnLots(*target, view, pointer)
                                  : paintMap(editor_, *target, view, pointer);
}

std::unique_ptr<Gesture> CityTool::pressOnStreets(const CityTarget& target, const View& view,
                                                  const Pointer& pointer) {
    const Aim aim = aimAt(target, view, pointer.position);
    if (!aim.place) {
        return nullptr;
    }
    const auto click = [this, target, aim, pointer] {
        if (aim.street && pointer.has(Qt::ControlModifier)) {
            deleteStreet(editor_, target, *aim.street);
        } else if (aim.street && pointer.has(Qt::ShiftModifier)) {
            toggleHighway(editor_, target, *aim.street);
        }
    };
    return std::make_unique<ClickOrDrag>(pointer, click, [this, target, view, aim, pointer] {
        return aim.junction && !pointer.has(Qt::ShiftModifier)
                   ? dragJunction(editor_, target, view, *aim.junction)
                   : drawStreet(editor_, target, view, *aim.place);
    });
}

std::unique_ptr<Gesture> CityTool::pressOnLots(const CityTarget& target, const View& view,
                                               const Pointer& pointer) {
    const bool removes = pointer.has(Qt::ControlModifier);
    if (!removes && !pointer.has(Qt::ShiftModifier)) {
        editor_.set(&EditorSettings::cityLots, {});
    }
    auto sweep = std::make_unique<Sweep>([this, target, view, removes](const QPointF& pixel) {
        if (const city::Lot* lot = lotAt(target, view, pixel)) {
            std::vector<Vec2> points = editor_.settings().cityLots;
            std::erase_if(
                points, [lot](const Vec2& point) { return plane::contains(lot->outline, point); });
            if (!removes) {
                points.push_back(pointIn(*lot));
            }
            editor_.set(&EditorSettings::cityLots, std::move(points));
        }
    });
    sweep->move(pointer);
    return sweep;
}

void CityTool::deleteStreetUnderPointer() {
    const std::optional<CityTarget> target = CityTarget::in(editor_);
    const View& view = editor_.views().active();
    const std::optional<QPointF> pointer = pointerIn(view);
    if (const auto street =
            target && pointer ? aimAt(*target, view, *pointer).street : std::nullopt) {
        deleteStreet(editor_, *target, *street);
    } else {
        emit editor_.reported(tr("Point at a street first."));
    }
}

void CityTool::draw(const View& view, Overlay& overlay) const {
    const std::optional<CityTarget> target = CityTarget::in(editor_);
    if (!target) {
        return;
    }
    const CityTask task = editor_.settings().cityTask;
    const std::optional<QPointF> pointer = pointerIn(view);
    if (task == CityTask::Lots) {
        std::vector<const city::Lot*> lots = selectedLots(editor_, *target);
        lots.resize(std::min(lots.size(), mostLotsOutlined));
        for (const city::Lot* lot : lots) {
            drawLot(*target, *lot, theme().selected, view, overlay);
        }
        if (const city::Lot* lot = pointer ? lotAt(*target, view, *pointer) : nullptr) {
            drawLot(*target, *lot, theme().hovered, view, overlay);
        }
    } else if (task == CityTask::Streets && pointer) {
        drawStreets(*target, view, *pointer, overlay);
    } else if (task != CityTask::Streets && &view == &editor_.views().active()) {
        drawBrush(*target, view, overlay);
    }
}

/// Only the junctions round the pointer, as all would hide the city.
void CityTool::drawStreets(const CityTarget& target, const View& view, const QPointF& pointer,
                           Overlay& overlay) {
    constexpr double shownWithin = 130;
    const city::StreetGraph& graph = *target.plan.streets;
    const Aim aim = aimAt(target, view, pointer);
    if (aim.street && !aim.junction) {
        const auto [from, to] = graph.segmentOf(graph.streets[*aim.street]);
        drawOutline(overlay, view, target.toWorld,
                    std::array{target.onGround(from), target.onGround(to)}, theme().hovered);
    }
    const Projector project(view, target.toWorld);
    const QPointF reach(shownWithin + 8, shownWithin + 8);
    overlay.paint({pointer - reach, pointer + reach}, [&](QPainter& painter) {
        painter.setPen(QPen(Qt::white, 1.2));
        for (std::uint32_t junction = 0; junction < graph.junctions.size(); ++junction) {
            const std::optional<QPointF> pixel =
                project(target.onGround(graph.junctions[junction]));
            if (pixel && distanceBetween(*pixel, pointer) < shownWithin) {
                const double radius = junction == aim.junction ? 6.5 : 3.5;
                painter.setBrush(junction == aim.junction ? theme().selected : theme().accent);
                painter.drawEllipse(*pixel, radius, radius);
            }
        }
    });
}

void CityTool::drawBrush(const CityTarget& target, const View& view, Overlay& overlay) const {
    const std::optional<QPointF> pointer = pointerIn(view);
    const std::optional<Vec2> place = pointer ? target.groundAt(view, *pointer) : std::nullopt;
    drawMap(target, editor_.settings().cityTask, place, view, overlay);
    if (place) {
        const double radius = editor_.settings().cityBrush * target.metresPerPixel(view, *place);
        std::vector<Vec3> ring;
        for (int angle = 0; angle < 360; angle += 10) {
            ring.push_back(target.onGround(*place + plane::turned({radius, 0}, angle)));
        }
        drawOutline(overlay, view, target.toWorld, ring, theme().hovered);
    }
}

QString CityTool::hint() const {
    const Object* active = editor_.activeObject();
    if (!active || !isCity(*active)) {
        return tr("Click a city");
    }
    const CityTask task = editor_.settings().cityTask;
    if (task == CityTask::Streets) {
        return tr(
            "Drag a junction: move   Drag elsewhere or with Shift: new street   Ctrl+click: delete "
            "  Shift+click: highway");
    }
    return task == CityTask::Lots ? tr("Click or drag: select lots   Shift: add   Ctrl: take away")
                                  : tr("Drag: paint   Ctrl+drag: erase   [ ]: brush size");
}

void takeUpCityTool(Editor& editor, CityTask task) {
    const Object* active = editor.activeObject();
    const auto& objects = editor.scene().objects();
    const auto first =
        std::ranges::find_if(objects, [](const ObjectPtr& object) { return isCity(*object); });
    if (first != objects.end() && !(active && isCity(*active))) {
        editor.document().select({.objects = {(*first)->id}});
    }
    editor.set(&EditorSettings::cityTask, task);
    editor.set(&EditorSettings::tool, ToolMode::City);
}

}  // namespace formwright
