#include "model/kinds/usual_parameters.h"

namespace formwright {

Parameter seedParameter(const Message& help) {
    return {"seed", message("Seed"), help, ParameterType::Int, 1, {0, 1e9}};
}

Parameter shareParameter(const std::string& key, const Message& label, const Message& help,
                         double defaultValue) {
    return {key, label, help, ParameterType::Float, defaultValue, {0, 1}, Range{0, 1}};
}

Parameter numberParameter(const std::string& key, const Message& label, const Message& help,
                          double defaultValue, Range range, Range slider, Unit unit) {
    return {key, label, help, ParameterType::Float, defaultValue, range, slider, unit};
}

Parameter metresParameter(const std::string& key, const Message& label, const Message& help,
                          double defaultValue, Range range, Range slider) {
    return numberParameter(key, label, help, defaultValue, range, slider, Unit::Metres);
}

Parameter wholeParameter(const std::string& key, const Message& label, const Message& help,
                         int defaultValue, Range range, std::optional<Range> slider) {
    return {key, label, help, ParameterType::Int, defaultValue, range, slider};
}

Parameter choiceParameter(const std::string& key, const Message& label, const Message& help,
                          const std::vector<Choice>& choices) {
    return {.key = key,
            .label = label,
            .help = help,
            .type = ParameterType::Choice,
            .defaultValue = choices.front().id,
            .choices = choices};
}

Parameter colourParameter(const std::string& key, const Message& label, const Message& help,
                          const Vec3& defaultValue) {
    return {key, label, help, ParameterType::Colour, defaultValue, {0, 1}};
}

Parameter onlyIf(const std::function<bool(const Values&)>& applies, Parameter parameter) {
    parameter.applies = applies;
    return parameter;
}

std::vector<Parameter> inSection(const Message& section, std::vector<Parameter> parameters,
                                 const std::function<bool(const Values&)>& applies) {
    for (Parameter& parameter : parameters) {
        parameter.section = section;
        parameter.applies = applies ? applies : parameter.applies;
    }
    return parameters;
}

Preset plainPreset(const std::string& id, const Message& label, const Values& values) {
    return {id, label, [values] { return values; }};
}

Preset untintedPreset(const std::string& id, const Message& label, const Values& values) {
    return plainPreset(id, label, values.with({{"colour", Vec3(1, 1, 1)}}));
}

}  // namespace formwright
