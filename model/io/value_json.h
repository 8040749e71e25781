#pragma once

#include "model/scene/parameter.h"

namespace formwright {

Json valueToJson(const Value& value);

/// Throws an Error that names the parameter if the JSON is not a value that it allows.
Value valueFromJson(const Parameter& parameter, const Json& json);

/// Reads what a person typed: as it is for text, choices and paths, and as JSON otherwise.
/// Throws InvalidEdit.
Value valueFromText(const Parameter& parameter, const std::string& text);

}  // namespace formwright
