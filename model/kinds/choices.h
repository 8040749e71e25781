#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "model/scene/kind.h"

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

/// The value of an enumeration whose order is that of the choices.
template <typename Enumeration>
Enumeration chosen(const Values& values, std::string_view key, const std::vector<Choice>& choices) {
    const auto found = std::ranges::find(choices, values.get<std::string>(key), &Choice::id);
    return static_cast<Enumeration>(found - choices.begin());
}

/// One for each choice, which sets nothing else.
inline std::vector<Preset> presetsOfChoices(const std::string& key,
                                            const std::vector<Choice>& choices) {
    std::vector<Preset> presets;
    presets.reserve(choices.size());
    for (const Choice& choice : choices) {
        presets.push_back(
            {choice.id, choice.label, [key, id = choice.id] { return Values{{key, id}}; }});
    }
    return presets;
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
