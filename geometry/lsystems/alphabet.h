#pragma once

#include <set>

#include "geometry/lsystems/lsystem.h"
#include "geometry/script/scanner.h"

namespace formwright {

/// Tells where the name of a module ends and what it means, and numbers the symbols of a system.
class Alphabet {
public:
    explicit Alphabet(Dialect dialect);

    /// Makes one name of several letters, such as `Apex`.
    void addLongName(std::string_view name);

    /// Without this, a `<` or a `>` in a word is taken for a mistake.
    void allowStepSigns() { forbidden_ = "()=:"; }

    /// The longest name that comes next. Throws ScriptError for a sign that can be none.
    TextSpan takeName(Scanner& scanner) const;

    /// Reads a list of names, which commas or spaces may part.
    void setDrawing(Scanner& scanner);
    void setIgnored(Scanner& scanner, bool areOthers);

    Command commandOf(std::string_view name) const;

    /// Throws ScriptError if there are too many.
    Symbol symbolOf(const SourceText& source, TextSpan span, std::size_t arity);

    const std::vector<SymbolInfo>& symbols() const { return symbols_; }

private:
    using Names = std::set<std::string, std::less<>>;

    void readList(Scanner& scanner, Names& names) const;

    Dialect dialect_;
    std::string_view forbidden_ = "()=:<>";
    std::vector<std::string> longNames_;  ///< The longest first.
    std::optional<Names> drawing_;
    Names listed_;
    bool ignoresUnlisted_ = false;
    std::vector<SymbolInfo> symbols_;
};

}  // namespace formwright
