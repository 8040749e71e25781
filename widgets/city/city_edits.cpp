#include "widgets/city/city_edits.h"

#include "model/data/list_data.h"
#include "model/scene/address.h"
#include "widgets/tools/edit_gesture.h"
#include "widgets/tr.h"

namespace formwright {

namespace {

/// Gives the task's parameter a new value for each place on the ground under the pointer. Where
/// `valueAt` returns null, it stays as it is.
std::unique_ptr<Gesture> groundGesture(Editor& editor, const QString& name,
                                       const CityTarget& target, const View& view,
                                       const std::function<DataPtr(const Vec2& place)>& valueAt) {
    const Address address{target.object, keyOf(editor.settings().cityTask)};
    return editGesture(editor, name, [=](const Scene& start, const Pointer& pointer) {
        const std::optional<Vec2> place = target.groundAt(view, pointer.position);
        const DataPtr data = place ? valueAt(*place) : nullptr;
        return data ? std::optional(withValue(start, address, data)) : std::nullopt;
    });
}

Vec2 drawnToStreets(const CityTarget& target, const View& view, const Vec2& place) {
    const city::StreetGraph& graph = *target.plan.streets;
    const double reach =
        std::max(streetReach * target.metresPerPixel(view, place), target.plan.widths.street);
    if (const auto junction = target.junctionNear(place, 1.5 * reach)) {
        return graph.junctions[*junction];
    }
    if (const auto street = target.streetNear(place, reach)) {
        const plane::Segment segment = graph.segmentOf(graph.streets[*street]);
        return segment.at(segment.shareNearest(place));
    }
    return place;
}

void storeStreets(Editor& editor, const QString& name, ObjectId object,
                  const city::StreetGraph& graph) {
    editor.edit(name, [&](const Scene& scene) {
        if (graph.streets.empty()) {
            throw InvalidEdit(message("a city keeps its last street"));
        }
        return withValue(scene, {object, "streets"}, StreetData::make(graph));
    });
}

}  // namespace

const char* keyOf(CityTask task) {
    constexpr std::array keys{"streets", "lot_choices", "density_paint", "water_paint",
                              "elevation_paint"};
    return keys[static_cast<std::size_t>(task)];
}

std::unique_ptr<Gesture> dragJunction(Editor& editor, const CityTarget& target, const View& view,
                                      std::uint32_t junction) {
    return groundGesture(editor, tr("Move Junction"), target, view,
                         [graph = *target.plan.streets, junction](const Vec2& place) mutable {
                             graph.junctions[junction] = place;
                             return StreetData::make(graph);
                         });
}

std::unique_ptr<Gesture> drawStreet(Editor& editor, const CityTarget& target, const View& view,
                                    const Vec2& start) {
    city::StreetGraph graph = *target.plan.streets;
    const auto first = static_cast<std::uint32_t>(graph.junctions.size());
    graph.junctions.resize(first + 2, drawnToStreets(target, view, start));
    graph.streets.push_back({{first, first + 1}});
    return groundGesture(editor, tr("Add Street"), target, view,
                         [graph, target, view](const Vec2& place) mutable {
                             graph.junctions.back() = drawnToStreets(target, view, place);
                             return StreetData::make(graph);
                         });
}

void deleteStreet(Editor& editor, const CityTarget& target, std::uint32_t street) {
    city::StreetGraph graph = *target.plan.streets;
    graph.streets.erase(graph.streets.begin() + street);
    storeStreets(editor, tr("Delete Street"), target.object, graph);
}

void toggleHighway(Editor& editor, const CityTarget& target, std::uint32_t street) {
    city::StreetGraph graph = *target.plan.streets;
    graph.streets[street].isHighway = !graph.streets[street].isHighway;
    storeStreets(editor, tr("Change Street"), target.object, graph);
}

/// Daubs fall at even steps along the stroke, however fast it is.
std::unique_ptr<Gesture> paintMap(Editor& editor, const CityTarget& target, const View& view,
                                  const Pointer& press) {
    const std::optional<Vec2> start = target.groundAt(view, press.position);
    if (!start) {
        return nullptr;
    }
    if (!editor.scene().at(target.object).parameters.data<StreetData>("streets").empty()) {
        emit editor.reported(
            tr("The streets were edited by hand, so they stay until you grow them again."));
    }
    const double radius =
        std::max(editor.settings().cityBrush * target.metresPerPixel(view, *start),
                 target.plan.land.size() / 500);
    const double adds = press.has(Qt::ControlModifier) ? 0 : 1;
    auto daubs = editor.scene()
                     .at(target.object)
                     .parameters.data<DaubList>(keyOf(editor.settings().cityTask))
                     .items();
    auto stroke = [daubs, radius, adds, last = std::optional<Vec2>()](const Vec2& place) mutable {
        const std::size_t before = daubs.size();
        const double spacing = radius / 4;
        while (!last || (place - *last).norm() >= spacing) {
            last = last ? Vec2(*last + spacing * (place - *last).normalized()) : place;
            daubs.push_back({last->x(), 0, -last->y(), radius, adds});
        }
        return daubs.size() > before ? DaubList::make(daubs) : nullptr;
    };
    auto gesture = groundGesture(editor, tr("Paint the Map"), target, view, stroke);
    gesture->move(press);
    return gesture;
}

Vec2 pointIn(const city::Lot& lot) {
    const Vec2 middle = plane::meanOf(lot.outline);
    const plane::Segment front = plane::edgeOf(lot.outline, 0);
    return plane::contains(lot.outline, middle)
               ? middle
               : Vec2(front.at(0.5) + 0.5 * plane::leftOf(front.direction()));
}

std::vector<const city::Lot*> selectedLots(const Editor& editor, const CityTarget& target) {
    const plane::Box2 all = plane::boundsOf(editor.settings().cityLots);
    std::vector<const city::Lot*> lots;
    for (const city::Lot& lot : target.plan.lots->lots) {
        const auto isInside = [&lot](const Vec2& point) {
            return plane::contains(lot.outline, point);
        };
        if (all.intersects(plane::boundsOf(lot.outline)) &&
            std::ranges::any_of(editor.settings().cityLots, isInside)) {
            lots.push_back(&lot);
        }
    }
    return lots;
}

LotChoice choiceOf(const Object& city, const city::Lot& lot) {
    LotChoice own{pointIn(lot)};
    for (const LotChoice& choice : city.parameters.data<LotChoiceData>("lot_choices").choices()) {
        own = plane::contains(lot.outline, choice.place) ? choice : own;
    }
    return own;
}

void changeSelectedLots(Editor& editor, const QString& name,
                        const std::function<void(LotChoice&)>& change) {
    const std::optional<CityTarget> target = CityTarget::in(editor);
    if (!target) {
        return;
    }
    editor.edit(name, [&](const Scene& scene) {
        const Object& city = scene.at(target->object);
        std::vector<LotChoice> choices =
            city.parameters.data<LotChoiceData>("lot_choices").choices();
        for (const city::Lot* lot : selectedLots(editor, *target)) {
            LotChoice choice = choiceOf(city, *lot);
            change(choice);
            std::erase_if(choices, [lot](const LotChoice& old) {
                return plane::contains(lot->outline, old.place);
            });
            if (!choice.rule.empty() || choice.seed != 0) {
                choices.push_back(choice);
            }
        }
        return withValue(scene, {city.id, "lot_choices"}, LotChoiceData::make(std::move(choices)));
    });
}

}  // namespace formwright
