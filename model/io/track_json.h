#pragma once

#include "model/scene/object.h"

namespace formwright {

Json tracksToJson(const Object& object);

/// Replaces the object's tracks. Throws an Error that names the value and the cause.
void readTracks(const Json& json, Object& object);

}  // namespace formwright
