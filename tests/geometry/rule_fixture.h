#pragma once

#include <gmock/gmock.h>

#include "geometry/buildings/deriver.h"
#include "geometry/buildings/rule_reader.h"

namespace formwright::cga {

/// Runs rules, with files that are held in memory.
class RuleTest : public testing::Test {
protected:
    /// 10 along X and 6 along Z.
    static inline const plane::Loop oblong{{0, 6}, {10, 6}, {10, 0}, {0, 0}};

    /// Two wings that are 4 wide, with an area of 64.
    static inline const plane::Loop ell{{0, 10}, {10, 10}, {10, 6}, {4, 6}, {4, 0}, {0, 0}};

    Library library() const {
        return {[this](const std::string& name, const std::string& /*beside*/) {
                    return files.contains(name) ? std::optional(name) : std::nullopt;
                },
                [this](const std::string& path) { return files.at(path); },
                [this](const std::string& /*path*/) { return assetOf(asset); }, "own.cga"};
    }

    Model model(const std::string& text, const plane::Loop& lot = oblong) const {
        constexpr std::uint64_t seed = 1;
        const Library own = library();
        const RuleSet rules = readRules(text, own);
        return Deriver(rules, Dependencies(rules), own, context)
            .build({lot, 0, seed, 0.5, rules.start});
    }

    Mesh mesh(const std::string& text, const plane::Loop& lot = oblong) const {
        const Model made = model(text, lot);
        return *meshesOf(std::array{&made}, 0, context).mesh;
    }

    double volume(const std::string& text, const plane::Loop& lot = oblong) const {
        return volumeOf(mesh(text, lot));
    }
    double area(const std::string& text, const plane::Loop& lot = oblong) const {
        return areaOf(mesh(text, lot));
    }
    std::vector<std::string> printed(const std::string& text,
                                     const plane::Loop& lot = oblong) const {
        return model(text, lot).notes.printed;
    }

    std::string fault(const std::string& text) const {
        try {
            model(text);
        } catch (const Error& error) {
            return error.what();
        }
        return "none";
    }

    std::map<std::string, std::string> files;
    Mesh asset;
    Context context;
};

}  // namespace formwright::cga
