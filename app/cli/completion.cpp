#include "app/cli/completion.h"

#include <set>

#include "app/cli/arguments.h"
#include "model/kinds/registry.h"

namespace formwright {
namespace {

using Offers = std::set<std::string>;

Offers kindsAndPresets(bool withPresets) {
    Offers offers;
    for (const Kind& kind : allKinds()) {
        offers.insert(kind.id);
        for (const Preset& preset : withPresets ? kind.presets : std::span<const Preset>()) {
            offers.insert(kind.id + ":" + preset.id);
        }
    }
    return offers;
}

/// Null if the words add no object of a known kind.
const Kind* lastAdded(std::span<const std::string> words) {
    for (std::size_t index = words.size() - 1; index > 0; --index) {
        if (words[index - 1] == "--add") {
            return findKind(words[index].substr(0, words[index].find(':')));
        }
    }
    return nullptr;
}

void addSettings(const std::vector<Parameter>& parameters, bool withValues, Offers& offers) {
    for (const Parameter& parameter : parameters) {
        if (!withValues) {
            offers.insert(parameter.key + "=");
        } else if (parameter.type == ParameterType::Bool) {
            offers.insert({parameter.key + "=true", parameter.key + "=false"});
        }
        for (const Choice& choice : withValues ? parameter.choices : std::span<const Choice>()) {
            offers.insert(parameter.key + "=" + choice.id);
        }
    }
}

Offers settingsFor(const Kind* added, bool withValues) {
    Offers offers;
    addSettings(commonProperties(), withValues, offers);
    for (const Kind& kind : allKinds()) {
        if (!added || &kind == added) {
            addSettings(kind.parameters, withValues, offers);
        }
    }
    return offers;
}

Offers offersFor(std::span<const std::string> words) {
    const std::string& word = words.back();
    const std::string before = words.size() > 1 ? words[words.size() - 2] : "";
    if (before.empty() || word.starts_with('-')) {
        const std::vector<std::string> known = wordsAfter(words.size() > 1 ? words[0] : "");
        return {known.begin(), known.end()};
    }
    if (before == "--set") {
        return settingsFor(lastAdded(words), word.find('=') != std::string::npos);
    }
    if (before == "--add" || before == "--only" || words[0] == "kinds") {
        return kindsAndPresets(before == "--add" && word.find(':') != std::string::npos);
    }
    return {};
}

}  // namespace

std::vector<std::string> completionsOf(std::span<const std::string> words) {
    std::vector<std::string> matches;
    if (!words.empty()) {
        std::ranges::copy_if(
            offersFor(words), std::back_inserter(matches),
            [&](const std::string& offer) { return offer.starts_with(words.back()); });
    }
    return matches;
}

}  // namespace formwright
