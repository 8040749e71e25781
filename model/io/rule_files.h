#pragma once

#include "geometry/buildings/library.h"
#include "model/io/import.h"

/// Files of CGA rules, and the files that those name.
namespace formwright {

/// As UTF-8 with plain line ends. Throws an Error if it is no text, or too long for a script.
std::string scriptText(std::string_view bytes);

/// A building on the usual lot. Faults in the rules are its error, so that they can be mended.
Scene importRules(const SourceFile& file, Context& context);

/// Looks beside the rules, and in a folder `assets` there or one level up. `builtin:NAME` is one
/// of the rule sets that come with the program.
std::optional<std::string> findNamedFile(const std::string& name, const std::string& beside);

/// These throw FileError.
std::string readRuleText(const std::string& path);
cga::Asset readAsset(const std::string& path);

/// The files on the disk that rules name in full, and those that their imports name.
std::vector<std::string> filesNamedIn(std::string_view text, const std::string& beside);

}  // namespace formwright
