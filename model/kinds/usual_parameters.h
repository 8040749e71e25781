#pragma once

#include "model/scene/kind.h"

namespace formwright {

Parameter seedParameter(const Message& help);

/// From 0 to 1.
Parameter shareParameter(const std::string& key, const Message& label, const Message& help,
                         double defaultValue);

}  // namespace formwright
