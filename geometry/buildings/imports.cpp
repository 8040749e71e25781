#include "geometry/buildings/imports.h"

#include <algorithm>

#include "geometry/formats/text_encoding.h"
#include "geometry/script/faults.h"

namespace formwright::cga {

void Imports::load() {
    tryReading(outline_,
               [this] { addFile({""}, library_ ? library_->ownPath : "", source_.whole()); });
}

void Imports::addFile(RuleFile file, const std::string& path, TextSpan text) {
    const std::size_t index = files.size();
    set_.files.push_back(path);
    files.push_back(std::move(file));
    files[index].declarations = declarationsIn(source_, text, outline_);
    for (const Declaration& declaration : files[index].declarations) {
        if (declaration.sort == Declaration::Sort::Import) {
            tryReading(outline_, [&] { import(index, declaration.span); });
        }
    }
}

void Imports::import(std::size_t importer, TextSpan span) {
    Scanner scanner = scan(span);
    compiler_.mark(scanner.takeName(), Outline::Role::Keyword);
    const std::string prefix = std::string(source_.plain(scanner.expectName())) + '.';
    scanner.expect(":");
    const TextSpan quoted = scanner.takeQuoted();
    compiler_.mark(quoted, Outline::Role::Text);
    if (!library_) {
        return compiler_.admit(prefix);
    }
    const std::string name(source_.unquoted(quoted));
    const std::string beside = set_.files[importer];
    std::optional<std::string> path;
    TextSpan text;
    try {
        path = library_->find(name, beside);
        if (!path) {
            throw InvalidInput(notFound(name, beside));
        }
        requireImportable(*path, importer);
        text = source_.include(library_->text(*path), name, quoted);
    } catch (const Error& error) {
        source_.fail(quoted, error.reason());
    }
    addFile({files[importer].prefix + prefix, importer, scanner.rest()}, *path, text);
}

void Imports::requireImportable(const std::string& path, std::size_t importer) const {
    for (std::optional<std::size_t> file = importer; file; file = files[*file].importer) {
        if (set_.files[*file] == path) {
            throw InvalidInput(message("this file imports itself"));
        }
    }
    if (files.size() > maxImports) {
        throw LimitExceeded(message("there are more than %1 imports").with(maxImports));
    }
}

void Imports::overrideAttributes() {
    for (std::size_t file = 1; file < files.size(); ++file) {
        tryReading(outline_, [&] { overrideIn(files[file]); });
    }
}

const RuleFile::Attribute* Imports::attributeIn(const RuleFile& file, TextSpan name) const {
    const auto found = std::ranges::find(
        file.attributes, source_.plain(name),
        [this](const RuleFile::Attribute& each) { return source_.plain(each.name); });
    return found == file.attributes.end() ? nullptr : &*found;
}

/// An imported attribute takes the value of the importer's of the same name, unless the list
/// names it or is empty.
void Imports::overrideIn(const RuleFile& file) {
    const RuleFile& importer = files[*file.importer];
    compiler_.setNamespace(importer.prefix);
    const auto replace = [this](const RuleFile::Attribute& attribute, Scanner& value) {
        const std::size_t start = value.rest().start;
        set_.program.functions[attribute.function].body = compiler_.compile(value);
        set_.functions[attribute.function].text = value.since(start);
    };
    Scanner list = scan(file.overrides);
    const bool hasList = list.take("(");
    if (hasList && list.take(")")) {
        return list.expectEnd();
    }
    std::vector<const RuleFile::Attribute*> listed;
    for (bool goesOn = hasList; goesOn; goesOn = list.take(",")) {
        const TextSpan name = list.expectName();
        if (!listed.emplace_back(attributeIn(file, name))) {
            source_.fail(
                name,
                message("the imported file has no attr “%1”").with(excerpt(source_.plain(name))));
        }
        if (list.take("=")) {
            replace(*listed.back(), list);
        }
    }
    hasList ? list.expect(")") : void();
    list.expectEnd();
    for (const RuleFile::Attribute& attribute : file.attributes) {
        const RuleFile::Attribute* leader = attributeIn(importer, attribute.name);
        if (leader && std::ranges::count(listed, &attribute) == 0) {
            Scanner name = scan(leader->name);
            replace(attribute, name);
        }
    }
}

}  // namespace formwright::cga
