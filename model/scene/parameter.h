#pragma once

#include <optional>
#include <string>
#include <vector>

#include "geometry/core/error.h"
#include "model/scene/value.h"

namespace formwright {

struct ScriptLanguage;

/// An edit that names something that does not exist, or gives a value that is not allowed.
class InvalidEdit : public Error {
public:
    using Error::Error;
};

enum class ParameterType { Bool, Int, Float, Choice, Text, Image, Vector, Colour, Data, File };

enum class Unit { None, Metres, Degrees };

struct Range {
    double min = 0;
    double max = 0;
};

struct Choice {
    std::string id;
    Message label;
};

/// One family of Data. Tools and panels are chosen by it, never by an object's kind.
struct DataType {
    std::string id;
    DataPtr (*fromJson)(const Json& json);  ///< Throws InvalidInput.
};

/// Describes one value of an object, for the inspector, the file format and the command line.
struct Parameter {
    std::string key;
    Message label;
    Message help;
    ParameterType type = ParameterType::Bool;
    Value defaultValue;

    Range range{};                  ///< Of a number, or of each coordinate.
    std::optional<Range> slider{};  ///< The part of the range that a slider covers, if it has one.
    Unit unit = Unit::None;
    std::vector<Choice> choices{};
    const DataType* dataType = nullptr;

    bool resettable = true;  ///< False if going back to the default would be no help to anyone.

    /// The heading that it stands under in the inspector. Empty is the kind's own.
    Message section{};

    /// Whether it has any effect given the other values. The inspector hides it otherwise.
    std::function<bool(const Values&)> applies{};

    std::string filePatterns{};  ///< Of a file, such as "*.pc2 *.mdd".

    const ScriptLanguage* language = nullptr;  ///< Set for text that is a script.

    bool isLink() const { return type == ParameterType::Image || type == ParameterType::File; }
};

/// The name that scripts see: `int`, `float`, `choice`, `control-net`...
std::string typeName(const Parameter& parameter);

/// Throws InvalidEdit, naming the parameter, if the value has the wrong type or is out of range.
void requireValid(const Parameter& parameter, const Value& value);

const Parameter* findParameter(const std::vector<Parameter>& parameters, std::string_view key);

Values defaultValues(const std::vector<Parameter>& parameters);

/// "a, b, c", for messages that say what would have been right.
template <typename Items, typename Name>
std::string listOf(const Items& items, Name name) {
    std::string list;
    for (const auto& item : items) {
        list += list.empty() ? "" : ", ";
        list += std::invoke(name, item);
    }
    return list;
}

}  // namespace formwright
