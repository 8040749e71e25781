#include "widgets/interaction/script_reports.h"

#include <algorithm>

#include "model/scene/kind.h"

namespace formwright {
namespace {

/// A drag needs two: the text that it began with, and the one that it shows.
constexpr std::size_t mostKept = 4;

}  // namespace

std::shared_ptr<const ScriptReport> ScriptReports::on(std::string_view text,
                                                      const ScriptLanguage& language) {
    const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
        return entry.language == &language && entry.text == text;
    });
    if (found != entries_.end()) {
        std::rotate(found, found + 1, entries_.end());
        return entries_.back().report;
    }
    entries_.push_back({&language, std::string(text),
                        std::make_shared<const ScriptReport>(language.examine(text))});
    if (entries_.size() > mostKept) {
        entries_.erase(entries_.begin());
    }
    return entries_.back().report;
}

std::shared_ptr<const ScriptReport> ScriptReports::on(const Object& object) {
    const Parameter& script = *object.kind->script();
    return on(object.parameters.get<std::string>(script.key), *script.language);
}

}  // namespace formwright
