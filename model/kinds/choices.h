#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "model/scene/parameter.h"

namespace formwright {

inline std::vector<Choice> axisChoices() {
    return {{"x", Message::verbatim("X")},
            {"y", Message::verbatim("Y")},
            {"z", Message::verbatim("Z")}};
}

/// The number of the axis that a parameter with axisChoices() names.
inline int axisOf(const Values& values, std::string_view key) {
    return values.get<std::string>(key).front() - 'x';
}

/// For Parameter::applies: whether a choice is one of these.
inline std::function<bool(const Values&)> whenChosen(const std::string& key,
                                                     const std::vector<std::string>& ids) {
    return [key, ids](const Values& values) {
        return std::ranges::count(ids, values.get<std::string>(key)) > 0;
    };
}

inline void append(std::vector<Parameter>& parameters, std::vector<Parameter> more) {
    std::ranges::move(more, std::back_inserter(parameters));
}

}  // namespace formwright
