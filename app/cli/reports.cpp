#include "app/cli/reports.h"

#include <cmath>
#include <sstream>

#include <nlohmann/json.hpp>

#include "model/io/export.h"
#include "model/io/value_json.h"

namespace formwright {
namespace {

std::string bare(const Json& json) {
    return json.is_string() ? json.get<std::string>() : json.dump();
}

Json objectReport(const Object& object, bool shown, const ObjectResult& result) {
    Json json{{"name", object.name},
              {"kind", object.kindId},
              {"visible", shown},
              {"triangles", result.output ? result.output->triangleCount() : 0},
              {"ms", std::round(result.milliseconds * 1000) / 1000},
              {"stats", Json::object()},
              {"warnings", Json::array()}};
    if (result.output) {
        for (const Statistic& statistic : result.output->statistics) {
            std::visit([&](const auto& value) { json["stats"][statistic.key] = value; },
                       statistic.value);
        }
    }
    std::ranges::transform(warningsOf(object, result), std::back_inserter(json["warnings"]),
                           &Message::english);
    if (result.error) {
        json["error"] = result.error->english();
    }
    return json;
}

Json parameterReport(const Parameter& parameter) {
    Json json{{"key", parameter.key},
              {"type", typeName(parameter)},
              {"default", valueToJson(parameter.defaultValue)},
              {"min", nullptr},
              {"max", nullptr},
              {"help", parameter.help.english()}};
    if (parameter.type == ParameterType::Int) {
        json["min"] = static_cast<int>(parameter.range.min);
        json["max"] = static_cast<int>(parameter.range.max);
    } else if (parameter.range.min < parameter.range.max) {
        json["min"] = parameter.range.min;
        json["max"] = parameter.range.max;
    }
    for (const Choice& choice : parameter.choices) {
        json["choices"].push_back(choice.id);
    }
    return json;
}

Json kindReport(const Kind& kind) {
    Json json{{"id", kind.id},
              {"help", kind.help.english()},
              {"needs_input", kind.needsInput()},
              {"presets", Json::array()},
              {"inputs", Json::array()},
              {"parameters", Json::array()}};
    std::ranges::transform(kind.presets, std::back_inserter(json["presets"]), &Preset::id);
    for (const InputSlot& slot : kind.inputs) {
        json["inputs"].push_back({{"key", slot.key},
                                  {"optional", slot.optional},
                                  {"repeated", slot.repeated},
                                  {"help", slot.help.english()}});
    }
    std::ranges::transform(kind.parameters, std::back_inserter(json["parameters"]),
                           parameterReport);
    return json;
}

void printParameters(const Json& parameters, std::ostream& text) {
    for (const Json& parameter : parameters) {
        text << "  " << bare(parameter["key"]) << " (" << bare(parameter["type"]);
        if (parameter.contains("choices")) {
            text << " of " << listOf(parameter["choices"], bare);
        } else if (!parameter["min"].is_null()) {
            text << " from " << parameter["min"].get<double>() << " to "
                 << parameter["max"].get<double>();
        }
        if (!parameter["default"].is_object()) {
            text << "; default " << parameter["default"];
        }
        text << ")\n      " << bare(parameter["help"]) << "\n";
    }
}

}  // namespace

Json sceneReport(const Scene& scene, const Results& results) {
    Json objects = Json::array();
    for (const ObjectPtr& object : scene.objects()) {
        objects.push_back(objectReport(*object, scene.isShown(object->id), results.at(object->id)));
    }
    return {{"objects", objects}};
}

std::string sceneReportAsText(const Json& report) {
    std::ostringstream text;
    for (const Json& object : report["objects"]) {
        text << bare(object["name"]) << " (" << bare(object["kind"])
             << (object["visible"] ? "" : ", hidden") << "): " << object["triangles"]
             << " triangles in " << object["ms"] << " ms\n";
        for (const auto& [key, value] : object["stats"].items()) {
            text << "  " << key << ": " << bare(value) << "\n";
        }
        for (const Json& warning : object["warnings"]) {
            text << "  warning: " << bare(warning) << "\n";
        }
    }
    return text.str();
}

Json kindsReport(std::span<const Kind* const> kinds) {
    Json json{{"kinds", Json::array()}, {"properties", Json::array()}};
    for (const Kind* kind : kinds) {
        json["kinds"].push_back(kindReport(*kind));
    }
    std::ranges::transform(commonProperties(), std::back_inserter(json["properties"]),
                           parameterReport);
    return json;
}

std::string kindsReportAsText(const Json& report) {
    std::ostringstream text;
    for (const Json& kind : report["kinds"]) {
        text << bare(kind["id"]) << ": " << bare(kind["help"]) << "\n"
             << "  presets: " << listOf(kind["presets"], bare) << "\n";
        for (const Json& slot : kind["inputs"]) {
            text << "  " << bare(slot["key"])
                 << (slot["optional"] ? " (optional input)" : " (input)") << "\n      "
                 << bare(slot["help"]) << "\n";
        }
        printParameters(kind["parameters"], text);
        text << "\n";
    }
    text << "Every object also has a name, a parent, and:\n";
    printParameters(report["properties"], text);
    return text.str();
}

}  // namespace formwright
