#include "model/scene/parameter.h"

#include <algorithm>

namespace formwright {
namespace {

void requireInRange(const Parameter& parameter, double number) {
    if (!(number >= parameter.range.min && number <= parameter.range.max)) {
        throw InvalidEdit(
            message("“%1” must be from %2 to %3, not %4")
                .with(parameter.key, parameter.range.min, parameter.range.max, number));
    }
}

void requireChoice(const Parameter& parameter, const std::string& id) {
    if (std::ranges::find(parameter.choices, id, &Choice::id) == parameter.choices.end()) {
        throw InvalidEdit(message("“%1” must be one of %2, not “%3”")
                              .with(parameter.key, listOf(parameter.choices, &Choice::id), id));
    }
}

}  // namespace

std::string typeName(const Parameter& parameter) {
    switch (parameter.type) {
    case ParameterType::Bool:
        return "bool";
    case ParameterType::Int:
        return "int";
    case ParameterType::Float:
        return "float";
    case ParameterType::Choice:
        return "choice";
    case ParameterType::Text:
        return "text";
    case ParameterType::Image:
        return "image";
    case ParameterType::File:
        return "file";
    case ParameterType::Vector:
        return "vector";
    case ParameterType::Colour:
        return "colour";
    case ParameterType::Data:
        break;
    }
    return parameter.dataType->id;
}

void requireValid(const Parameter& parameter, const Value& value) {
    if (value.index() != parameter.defaultValue.index()) {
        throw InvalidEdit(
            message("“%1” takes a value of type %2").with(parameter.key, typeName(parameter)));
    }
    if (const int* whole = std::get_if<int>(&value)) {
        requireInRange(parameter, *whole);
    } else if (const double* number = std::get_if<double>(&value)) {
        requireInRange(parameter, *number);
    } else if (const Vec3* vector = std::get_if<Vec3>(&value)) {
        for (const double coordinate : *vector) {
            requireInRange(parameter, coordinate);
        }
    } else if (parameter.type == ParameterType::Choice) {
        requireChoice(parameter, std::get<std::string>(value));
    }
}

const Parameter* findParameter(const std::vector<Parameter>& parameters, std::string_view key) {
    const auto found = std::ranges::find(parameters, key, &Parameter::key);
    return found == parameters.end() ? nullptr : &*found;
}

Values defaultValues(const std::vector<Parameter>& parameters) {
    Values values;
    for (const Parameter& parameter : parameters) {
        values.set(parameter.key, parameter.defaultValue);
    }
    return values;
}

}  // namespace formwright
