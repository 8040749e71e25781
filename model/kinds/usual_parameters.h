#pragma once

#include "model/scene/kind.h"

namespace formwright {

Parameter seedParameter(const Message& help);

/// From 0 to 1.
Parameter shareParameter(const std::string& key, const Message& label, const Message& help,
                         double defaultValue);

Parameter numberParameter(const std::string& key, const Message& label, const Message& help,
                          double defaultValue, Range range, Range slider, Unit unit = Unit::None);

Parameter metresParameter(const std::string& key, const Message& label, const Message& help,
                          double defaultValue, Range range, Range slider);

Parameter wholeParameter(const std::string& key, const Message& label, const Message& help,
                         int defaultValue, Range range, std::optional<Range> slider);

/// The first choice is the default.
Parameter choiceParameter(const std::string& key, const Message& label, const Message& help,
                          const std::vector<Choice>& choices);

Parameter colourParameter(const std::string& key, const Message& label, const Message& help,
                          const Vec3& defaultValue);

/// It is shown only while `applies` holds.
Parameter onlyIf(const std::function<bool(const Values&)>& applies, Parameter parameter);

/// Puts them under a heading. If `applies` is given, they are all shown only while it holds.
std::vector<Parameter> inSection(const Message& section, std::vector<Parameter> parameters,
                                 const std::function<bool(const Values&)>& applies = {});

/// For values that cost nothing to make.
Preset plainPreset(const std::string& id, const Message& label, const Values& values = {});

/// For a kind that paints itself: the object's own colour is white, which tints nothing.
Preset untintedPreset(const std::string& id, const Message& label, const Values& values);

}  // namespace formwright
