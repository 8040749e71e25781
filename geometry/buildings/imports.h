#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "geometry/buildings/declarations.h"
#include "geometry/buildings/rules.h"
#include "geometry/script/compiler.h"

namespace formwright::cga {

inline constexpr std::size_t maxImports = 256;

/// The rules' own text, or one import of a file.
struct RuleFile {
    struct Attribute {
        TextSpan name;
        std::size_t function;
    };

    std::string prefix;
    std::optional<std::size_t> importer{};
    TextSpan overrides{};  ///< The list after the import's file name, in the importer's text.
    std::vector<Declaration> declarations{};
    std::vector<Attribute> attributes{};  ///< For the reader of the declarations to fill.
};

/// Follows the imports of a set of rules. Faults go into the outline.
class Imports {
public:
    /// Without a library no file is read, and the names of imports are taken on trust.
    Imports(RuleSet& set, const Library* library, Compiler& compiler, Outline& outline)
        : set_(set),
          source_(set.program.source),
          library_(library),
          compiler_(compiler),
          outline_(outline) {}

    /// Appends the imported texts to the set's source, and finds the declarations of all.
    void load();

    /// Once all are compiled, gives imported attributes the values that their importers have for
    /// them.
    void overrideAttributes();

    std::deque<RuleFile> files;  ///< As the set numbers them.

private:
    Scanner scan(TextSpan span) const { return {source_, span, Syntax::Cga}; }
    void addFile(RuleFile file, const std::string& path, TextSpan text);
    void import(std::size_t importer, TextSpan span);
    void requireImportable(const std::string& path, std::size_t importer) const;
    const RuleFile::Attribute* attributeIn(const RuleFile& file, TextSpan name) const;
    void overrideIn(const RuleFile& file);

    RuleSet& set_;
    SourceText& source_;
    const Library* library_;
    Compiler& compiler_;
    Outline& outline_;
};

}  // namespace formwright::cga
