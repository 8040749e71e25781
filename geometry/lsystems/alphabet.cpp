#include "geometry/lsystems/alphabet.h"

#include <algorithm>

#include "geometry/formats/text_encoding.h"

namespace formwright {

Alphabet::Alphabet(Dialect dialect)
    : dialect_(dialect), symbols_{{"[", 0, Command::Push}, {"]", 0, Command::Pop}, {"%"}} {
    if (dialect == Dialect::Standard) {
        longNames_ = {"@v", "@O", "@T"};
    }
}

void Alphabet::addLongName(std::string_view name) {
    if (longNames_.size() < maxSymbols && std::ranges::count(longNames_, name) == 0) {
        const auto shorter = std::ranges::find_if(
            longNames_, [name](const std::string& other) { return other.size() < name.size(); });
        longNames_.emplace(shorter, name);
    }
}

TextSpan Alphabet::takeName(Scanner& scanner) const {
    for (const std::string& name : longNames_) {
        if (scanner.text().starts_with(name)) {
            return scanner.skip(name.size());
        }
    }
    const char sign = scanner.peek();
    if (sign <= ' ' || sign > '~' || forbidden_.find(sign) != std::string_view::npos) {
        const TextSpan span = scanner.source().characterAt(scanner.rest().start);
        scanner.source().fail(
            span, message("“%1” cannot be a symbol").with(excerpt(scanner.source().typed(span))));
    }
    return scanner.skip(1);
}

void Alphabet::readList(Scanner& scanner, Names& names) const {
    while (!scanner.atEnd()) {
        if (!scanner.take(",")) {
            names.emplace(scanner.source().plain(takeName(scanner)));
        }
    }
}

void Alphabet::setDrawing(Scanner& scanner) {
    readList(scanner, drawing_ ? *drawing_ : drawing_.emplace());
}

void Alphabet::setIgnored(Scanner& scanner, bool areOthers) {
    ignoresUnlisted_ = areOthers;
    readList(scanner, listed_);
}

Command Alphabet::commandOf(std::string_view name) const {
    // The book's F with a subscript is pasted as `Fl` or `F_r`.
    const bool hasSubscript = name.starts_with("F_") || (name.size() == 2 && name[0] == 'F');
    const std::vector<TurtleSymbol>& known = turtleSymbols(dialect_);
    const auto found = std::ranges::find(known, hasSubscript ? "F" : name, &TurtleSymbol::name);
    const Command usual = found == known.end() ? Command::None : found->command;
    if (!drawing_ || drawing_->contains(name) == draws(usual)) {
        return usual;
    }
    return draws(usual) ? Command::None : Command::Draw;
}

Symbol Alphabet::symbolOf(const SourceText& source, TextSpan span, std::size_t arity) {
    const std::string_view name = source.plain(span);
    const auto found = std::ranges::find_if(
        symbols_, [&](const SymbolInfo& each) { return each.arity == arity && each.name == name; });
    if (found != symbols_.end()) {
        return found - symbols_.begin();
    }
    if (name == "[" || name == "]" || name == "%") {
        source.fail(span, message("“%1” takes no parameters").with(name));
    }
    if (symbols_.size() == maxSymbols) {
        source.fail(span, message("there are more than %1 different symbols").with(maxSymbols));
    }
    symbols_.push_back(
        {std::string(name), arity, commandOf(name), listed_.contains(name) != ignoresUnlisted_});
    return symbols_.size() - 1;
}

}  // namespace formwright
