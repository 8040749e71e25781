#pragma once

#include "model/scene/kind.h"

namespace formwright {

Parameter seedParameter(const Message& help);

/// From 0 to 1.
Parameter shareParameter(const std::string& key, const Message& label, const Message& help,
                         double defaultValue);

/// Puts them under a heading. If `applies` is given, they are all shown only while it holds.
std::vector<Parameter> inSection(const Message& section, std::vector<Parameter> parameters,
                                 const std::function<bool(const Values&)>& applies = {});

}  // namespace formwright
