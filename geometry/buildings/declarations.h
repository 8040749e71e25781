#pragma once

#include "geometry/script/outline.h"
#include "geometry/script/scanner.h"

namespace formwright::cga {

struct Declaration {
    enum class Sort { Rule, Function, Attribute, Constant, Import, Annotation, Version, Unknown };

    Sort sort;
    TextSpan span;
};

/// Blanks out the comments of one file, and parts it. Nothing ends a declaration but the start of
/// the next, so a fault in one rule never hides the next.
std::vector<Declaration> declarationsIn(SourceText& source, TextSpan file, Outline& outline);

/// Takes `-->`, however a word processor has mangled it.
bool takeArrow(Scanner& scanner);

/// Passes over a name, a number, text in quotation marks, or else one character.
void skipToken(Scanner& scanner);

/// What the text has in quotation marks that looks like the name of a file.
std::vector<std::string> fileNamesIn(std::string_view text);

}  // namespace formwright::cga
