#pragma once

#include <QString>

#include "model/scene/parameter.h"
#include "widgets/interaction/navigation_bindings.h"

namespace formwright {

/// What the user has chosen for the editor, and which lasts from one run to the next.
class Preferences {
public:
    /// From which the dialog is made, and against which stored values are checked.
    static const std::vector<Parameter>& parameters();

    /// As they are stored. A value that is not allowed reads as the usual one.
    Preferences();

    const Value& value(std::string_view key) const { return values_.at(key); }

    /// Stores it too.
    void set(const std::string& key, const Value& value);

    bool isDark() const { return values_.get<std::string>("theme") == "dark"; }

    /// Such as "de", or "system".
    QString language() const {
        return QString::fromStdString(values_.get<std::string>("language"));
    }

    NavigationPreset navigation() const;
    std::chrono::seconds autosaveInterval() const;
    std::size_t undoBytes() const;
    int threads() const { return values_.get<int>("threads"); }

private:
    Values values_;
};

}  // namespace formwright
