#include "model/data/json_lists.h"

#include <algorithm>

namespace formwright {

Json elementToJson(Continuity continuity) {
    return continuityNames[static_cast<int>(continuity)];
}

void readElement(const Json& json, Vec2& vector) {
    if (!json.is_array() || json.size() != 2) {
        throw InvalidInput(message("expected two numbers in brackets"));
    }
    vector = {readNumber(json[0]), readNumber(json[1])};
}

void readElement(const Json& json, Continuity& continuity) {
    const std::string name = readText(json);
    const auto* found = std::ranges::find(continuityNames, name);
    if (found == continuityNames.end()) {
        throw InvalidInput(message("expected G0, G1, C1 or C2, not “%1”").with(name));
    }
    continuity = static_cast<Continuity>(found - continuityNames.begin());
}

}  // namespace formwright
