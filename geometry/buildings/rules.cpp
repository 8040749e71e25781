#include "geometry/buildings/rules.h"

#include <algorithm>

namespace formwright::cga {

std::optional<std::uint32_t> RuleSet::find(std::string_view name) const {
    const auto found = std::ranges::find_if(rules, [name](const Rule& rule) {
        return rule.isDefined && rule.arity == 0 && rule.name == name;
    });
    return found == rules.end() ? std::nullopt
                                : std::optional<std::uint32_t>(found - rules.begin());
}

}  // namespace formwright::cga
