#pragma once

#include "geometry/buildings/rules.h"
#include "geometry/script/outline.h"

namespace formwright::cga {

/// Reads rules and those that they import. Throws ScriptError for the first fault.
RuleSet readRules(std::string_view text, const Library& library);

/// What an editor can show of them. It reads no file, and takes imported names on trust.
Outline examineRules(std::string_view text);

/// Whether a file that starts so has rules.
bool looksLikeRules(std::string_view start);

}  // namespace formwright::cga
