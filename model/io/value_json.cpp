#include "model/io/value_json.h"

#include <QFileInfo>

#include "model/data/json_fields.h"
#include "model/io/json_text.h"
#include "model/words.h"

namespace formwright {
namespace {

Value readAs(const Parameter& parameter, const Json& json) {
    switch (parameter.type) {
    case ParameterType::Bool:
        return readBool(json);
    case ParameterType::Int:
        return readInt(json);
    case ParameterType::Float:
        return readNumber(json);
    case ParameterType::Choice:
    case ParameterType::Text:
    case ParameterType::Image:
    case ParameterType::File:
        return readText(json);
    case ParameterType::Vector:
    case ParameterType::Colour:
        return readVector(json);
    case ParameterType::Data:
        break;
    }
    return parameter.dataType->fromJson(json);
}

/// Text that is no JSON is taken as a string, so that the error says what type was wanted.
Json typedJson(const Parameter& parameter, const std::string& text) {
    if (parameter.isLink() && !text.empty()) {
        return QFileInfo(toQString(text)).absoluteFilePath().toStdString();
    }
    if (std::holds_alternative<std::string>(parameter.defaultValue)) {
        return text;
    }
    if (parameter.type != ParameterType::Data && !Json::accept(text)) {
        return text;
    }
    return within(Message::verbatim(parameter.key), [&text] { return parseJson(text); });
}

}  // namespace

Json valueToJson(const Value& value) {
    return std::visit(
        []<typename Type>(const Type& held) -> Json {
            if constexpr (std::is_same_v<Type, DataPtr>) {
                return held->toJson();
            } else if constexpr (std::is_same_v<Type, Vec3>) {
                return vectorToJson(held);
            } else {
                return held;
            }
        },
        value);
}

Value valueFromJson(const Parameter& parameter, const Json& json) {
    Value value = within(Message::verbatim(parameter.key), [&] { return readAs(parameter, json); });
    requireValid(parameter, value);
    return value;
}

Value valueFromText(const Parameter& parameter, const std::string& text) {
    try {
        return valueFromJson(parameter, typedJson(parameter, text));
    } catch (const InvalidInput& error) {
        throw InvalidEdit(error.reason());
    }
}

}  // namespace formwright
