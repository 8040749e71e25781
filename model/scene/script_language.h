#pragma once

#include "geometry/script/outline.h"
#include "model/scene/value.h"

namespace formwright {

struct ScriptReport {
    Outline outline;

    /// What the text asks for of its object's other parameters.
    Values asked{};
};

/// As an output's workings: what a constant of its script came to, a number or a text, if it can
/// say.
using ConstantProbe = std::function<std::optional<Value>(const std::string& name)>;

/// What the script panel and the inspector know of a text parameter's language.
struct ScriptLanguage {
    /// Quick enough for every key stroke. It runs nothing, and does not throw.
    ScriptReport (*examine)(std::string_view text);

    /// Translates text of a related language, and leaves any other as it is.
    std::string (*adopt)(std::string_view pasted);
};

}  // namespace formwright
