#pragma once

#include "model/data/city_data.h"
#include "widgets/city/city_target.h"
#include "widgets/interaction/gesture.h"

/// The first edit of a street stores the whole network, which from then on no longer grows.
namespace formwright {

/// How near the pointer must be to a junction or a street, in pixels.
inline constexpr double streetReach = 9;

std::unique_ptr<Gesture> dragJunction(Editor& editor, const CityTarget& target, const View& view,
                                      std::uint32_t junction);

/// Each end is drawn to a junction or a street that is near.
std::unique_ptr<Gesture> drawStreet(Editor& editor, const CityTarget& target, const View& view,
                                    const Vec2& start);

void deleteStreet(Editor& editor, const CityTarget& target, std::uint32_t street);
void toggleHighway(Editor& editor, const CityTarget& target, std::uint32_t street);

/// On the map that the task names. With Ctrl it takes away.
std::unique_ptr<Gesture> paintMap(Editor& editor, const CityTarget& target, const View& view,
                                  const Pointer& press);

/// The parameter that holds what a task has done.
const char* keyOf(CityTask task);

std::vector<const city::Lot*> selectedLots(const Editor& editor, const CityTarget& target);

/// That of the lot, or else a plain one in it.
LotChoice choiceOf(const Object& city, const city::Lot& lot);

void changeSelectedLots(Editor& editor, const QString& name,
                        const std::function<void(LotChoice&)>& change);

/// A point that is well inside.
Vec2 pointIn(const city::Lot& lot);

}  // namespace formwright
