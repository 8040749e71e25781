#include "model/scene/value.h"

#include <algorithm>
#include <stdexcept>

namespace formwright {

Hash hashOfValue(const Value& value) {
    return std::visit(
        [&value]<typename Type>(const Type& held) {
            if constexpr (std::is_same_v<Type, DataPtr>) {
                return held->hash();
            } else {
                return hashOf(value.index(), held);
            }
        },
        value);
}

bool sameValue(const Value& a, const Value& b) {
    return a == b || hashOfValue(a) == hashOfValue(b);
}

const Value& Values::at(std::string_view key) const {
    const auto found = map_.find(key);
    if (found == map_.end()) {
        throw std::logic_error("no value named " + std::string(key));
    }
    return found->second;
}

Values Values::with(const Values& changes) const {
    Values result = *this;
    for (const auto& [key, value] : changes) {
        result.set(key, value);
    }
    return result;
}

Hash Values::hash() const {
    Hasher hasher;
    for (const auto& [key, value] : map_) {
        hasher.add(key).add(hashOfValue(value));
    }
    return hasher.finish();
}

bool Values::operator==(const Values& other) const {
    return std::ranges::equal(map_, other.map_, [](const auto& a, const auto& b) {
        return a.first == b.first && sameValue(a.second, b.second);
    });
}

}  // namespace formwright
