#include "model/kinds/usual_parameters.h"

namespace formwright {

Parameter seedParameter(const Message& help) {
    return {"seed", message("Seed"), help, ParameterType::Int, 1, {0, 1e9}};
}

Parameter shareParameter(const std::string& key, const Message& label, const Message& help,
                         double defaultValue) {
    return {key, label, help, ParameterType::Float, defaultValue, {0, 1}, Range{0, 1}};
}

std::vector<Parameter> inSection(const Message& section, std::vector<Parameter> parameters,
                                 const std::function<bool(const Values&)>& applies) {
    for (Parameter& parameter : parameters) {
        parameter.section = section;
        parameter.applies = applies ? applies : parameter.applies;
    }
    return parameters;
}

}  // namespace formwright
