#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "model/scene/object.h"
#include "model/scene/script_language.h"

namespace formwright {

/// Remembers the reports on the last few scripts, so that all panels share one parse of a text.
class ScriptReports {
public:
    std::shared_ptr<const ScriptReport> on(std::string_view text, const ScriptLanguage& language);

    /// The object must have a script.
    std::shared_ptr<const ScriptReport> on(const Object& object);

private:
    struct Entry {
        const ScriptLanguage* language;
        std::string text;
        std::shared_ptr<const ScriptReport> report;
    };

    std::vector<Entry> entries_;  ///< The one that was last asked for comes last.
};

}  // namespace formwright
