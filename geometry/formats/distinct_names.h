#pragma once

#include <map>
#include <set>
#include <string>

namespace formwright {

/// Keeps names apart that a format would make alike.
class DistinctNames {
public:
    /// `cleaned` is the name as the format allows it. It gets a number if another name has it.
    const std::string& of(const std::string& name, const std::string& cleaned) {
        const auto [entry, isNew] = given_.try_emplace(name, cleaned);
        while (isNew && !taken_.insert(entry->second).second) {
            entry->second = cleaned + "-" + std::to_string(++lastNumber_);
        }
        return entry->second;
    }

private:
    std::map<std::string, std::string> given_;
    std::set<std::string> taken_;
    int lastNumber_ = 1;
};

}  // namespace formwright
