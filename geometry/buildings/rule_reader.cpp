#include "geometry/buildings/rule_reader.h"

#include <algorithm>
#include <deque>

#include "geometry/buildings/annotations.h"
#include "geometry/buildings/declarations.h"
#include "geometry/buildings/item_reader.h"
#include "geometry/buildings/queries.h"
#include "geometry/formats/text_encoding.h"
#include "geometry/script/faults.h"

namespace formwright::cga {

namespace {

using Role = Outline::Role;
using Sort = Declaration::Sort;

/// A rule or a function, between the reading of its head and that of its body.
struct Declared {
    Sort sort;
    std::size_t index;  ///< Among the rules or the functions.
    TextSpan name;
    TextSpan body;
    LocalNames parameters;
    Annotations annotations;
};

struct File {
    std::string prefix;
    std::optional<std::size_t> importer{};
    TextSpan overrides{};  ///< The list after the import's file name, in the importer's text.
    std::vector<Declaration> declarations{};
    std::vector<Declared> declared{};
};

/// Reads all files, then all heads, then all bodies, so that a name can be used before its line.
class RuleReader {
public:
    /// Without a library, imports are not followed.
    RuleReader(std::string_view text, const Library* library)
        : set_{Program{SourceText(text)}},
          source_(set_.program.source),
          library_(library),
          ownEnd_(text.size()) {
        for (const Query& query : queries()) {
            compiler_.addQuery(query.name, query.help);
        }
        std::ranges::move(wordsOfRules(), std::back_inserter(outline_.completions));
        tryReading(outline_,
                   [&] { addFile({""}, library ? library->ownPath : "", source_.whole()); });
        for (std::size_t file = 0; file < files_.size(); ++file) {
            readHeads(file);
        }
        for (const bool isRule : {false, true}) {
            readBodies(isRule);
        }
        for (std::size_t file = 1; file < files_.size(); ++file) {
            tryReading(outline_, [&] { overrideAttributes(files_[file]); });
        }
        if (outline_.errors.empty()) {
            tryReading(outline_, [this] { chooseStart(); });
        }
        sortErrors(outline_);
    }

    RuleSet takeRules() {
        requireNoErrors(outline_);
        set_.warnings = warningsIn(outline_);
        return std::move(set_);
    }

    Outline takeOutline() {
        std::ranges::stable_sort(controls_, {}, &Annotations::order);
        for (const Annotations& each : controls_) {
            outline_.constants.push_back(each.control);
        }
        return std::move(outline_);
    }

private:
    Scanner scan(TextSpan span) const { return {source_, span, Syntax::Cga}; }

    void addFile(File file, const std::string& path, TextSpan text) {
        const std::size_t index = files_.size();
        set_.files.push_back(path);
        files_.push_back(std::move(file));
        files_[index].declarations = declarationsIn(source_, text, outline_);
        for (const Declaration& declaration : files_[index].declarations) {
            if (declaration.sort == Sort::Import) {
                tryReading(outline_, [&] { import(index, declaration.span); });
            }
        }
    }

    void import(std::size_t importer, TextSpan span) {
        Scanner scanner = scan(span);
        compiler_.mark(scanner.takeName(), Role::Keyword);
        const std::string prefix = std::string(source_.plain(scanner.expectName())) + '.';
        scanner.expect(":");
        const TextSpan quoted = scanner.takeQuoted();
        compiler_.mark(quoted, Role::Text);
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
        addFile({files_[importer].prefix + prefix, importer, scanner.rest()}, *path, text);
    }

    void requireImportable(const std::string& path, std::size_t importer) const {
        for (std::optional<std::size_t> file = importer; file; file = files_[*file].importer) {
            if (set_.files[*file] == path) {
                throw InvalidInput(message("this file imports itself"));
            }
        }
        if (files_.size() > maxImports) {
            throw LimitExceeded(message("there are more than %1 imports").with(maxImports));
        }
    }

    void readHeads(std::size_t file) {
        compiler_.setNamespace(files_[file].prefix);
        Annotations annotations;
        for (const Declaration& declaration : files_[file].declarations) {
            Scanner scanner = scan(declaration.span);
            tryReading(outline_, [&] {
                if (declaration.sort == Sort::Annotation) {
                    compiler_.mark(declaration.span, Role::Turning);
                    annotations.read(scanner);
                } else {
                    readHead(file, declaration.sort, scanner, annotations);
                }
            });
            if (declaration.sort != Sort::Annotation) {
                // A group lasts until the next one is named.
                annotations = {.control = {.name = {},
                                           .literal = {},
                                           .value = 0.0,
                                           .group = annotations.control.group}};
            }
        }
    }

    void readHead(std::size_t file, Sort sort, Scanner& scanner, const Annotations& annotations) {
        if (sort == Sort::Import) {
            return;
        }
        if (sort == Sort::Unknown) {
            if (const TextSpan word = Scanner(scanner).takeName();
                source_.plain(word) == "style" || source_.plain(word) == "extension") {
                source_.fail(word, message("“%1” is not in the subset of CGA that Formwright runs")
                                       .with(source_.plain(word)));
            }
            scanner.failExpecting(message("a rule such as “Lot --> extrude(10)”"));
        }
        const TextSpan whole = scanner.rest();
        if (sort != Sort::Rule && sort != Sort::Function) {
            compiler_.mark(scanner.takeName(), Role::Keyword);
        }
        if (sort == Sort::Version) {
            compiler_.mark(scanner.takeQuoted(), Role::Text);
            return scanner.expectEnd();
        }
        Declared declared{sort, 0, scanner.expectName(), {}, {}, annotations};
        const bool isConstant = sort == Sort::Attribute || sort == Sort::Constant;
        if (!isConstant && scanner.take("(")) {
            compiler_.readNames(scanner, declared.parameters);
        }
        const std::string name = files_[file].prefix + std::string(source_.plain(declared.name));
        if (sort == Sort::Rule) {
            takeArrow(scanner);
            declared.index = declareRule({.name = name,
                                          .arity = declared.parameters.size(),
                                          .isDefined = true,
                                          .isStart = annotations.isStart,
                                          .span = declared.name,
                                          .file = file,
                                          .text = whole});
        } else {
            declared.index =
                compiler_.declare(declared.name, declared.parameters.size(), isConstant);
            set_.functions.push_back({name, whole});
            scanner.expect("=");
        }
        declared.body = {scanner.since(whole.start).end, whole.end};
        files_[file].declared.push_back(std::move(declared));
    }

    std::uint32_t declareRule(Rule rule) {
        const auto index = static_cast<std::uint32_t>(set_.rules.size());
        if (!indices_.try_emplace({rule.name, rule.arity}, index).second) {
            source_.fail(rule.span, message("“%1” is defined twice").with(excerpt(rule.name)));
        }
        if (rule.isDefined) {
            arities_.try_emplace(rule.name, rule.arity);
            compiler_.mark(rule.span, Role::Drawing);
            outline_.completions.push_back({rule.arity > 0 ? rule.name + "(" : rule.name});
        }
        set_.rules.push_back(std::move(rule));
        return index;
    }

    std::uint32_t ruleFor(const std::string& prefix, TextSpan span, std::size_t arity) {
        const std::string name = prefix + std::string(source_.plain(span));
        if (const auto found = indices_.find({name, arity}); found != indices_.end()) {
            return found->second;
        }
        if (arities_.contains(name)) {
            source_.fail(span, message("the number of values for “%1” must be %2, not %3")
                                   .with(excerpt(source_.plain(span)), arities_.at(name), arity));
        }
        if (source_.plain(span).find('.') < source_.plain(span).size() - 1 &&
            !compiler_.isAdmitted(name)) {
            source_.fail(
                span,
                message("there is no operation or rule “%1”").with(excerpt(source_.plain(span))));
        }
        return declareRule({.name = name, .arity = arity, .span = span});
    }

    void readBodies(bool isRule) {
        for (const File& file : files_) {
            compiler_.setNamespace(file.prefix);
            for (const Declared& declared : file.declared) {
                if ((declared.sort == Sort::Rule) == isRule) {
                    tryReading(outline_,
                               [&] { isRule ? readRule(file, declared) : readFunction(declared); });
                }
            }
        }
    }

    void readRule(const File& file, const Declared& declared) {
        const RuleSetting setting{
            compiler_,
            set_.program,
            declared.parameters,
            [&](TextSpan name, std::size_t arity) { return ruleFor(file.prefix, name, arity); },
            [&](std::string_view name) {
                return arities_.contains(file.prefix + std::string(name)) ||
                       compiler_.isAdmitted(name);
            },
            [this](TextSpan span, const Message& cause) {
                addWarning(outline_, source_, span, cause);
            }};
        Scanner scanner = scan(declared.body);
        Rule rule = set_.rules[declared.index];  // The list grows meanwhile.
        rule.code.first = set_.program.code.size();
        readItems(scanner, setting, rule);
        rule.code.end = set_.program.code.size();
        set_.rules[declared.index] = std::move(rule);
    }

    void readFunction(const Declared& declared) {
        Scanner scanner = scan(declared.body);
        const TextSpan span = scanner.rest();
        const Expression body = compiler_.compile(scanner, declared.parameters);
        set_.program.functions[declared.index].body = body;
        scanner.expectEnd();
        const bool isPlain = set_.program.literalOf(body).has_value();
        if ((declared.sort == Sort::Attribute || (isPlain && declared.sort == Sort::Constant)) &&
            !declared.annotations.isHidden && span.start < ownEnd_) {
            Outline::Constant& control = controls_.emplace_back(declared.annotations).control;
            control.name = source_.plain(declared.name);
            control.literal = span;
            completeControl(control, set_.program, body);
        }
    }

    const Declared* attributeIn(const File& file, std::string_view name) const {
        const auto found = std::ranges::find_if(file.declared, [&](const Declared& each) {
            return each.sort == Sort::Attribute && source_.plain(each.name) == name;
        });
        return found == file.declared.end() ? nullptr : &*found;
    }

    /// An imported attribute takes the value of the importer's of the same name, unless the list
    /// names it or is empty.
    void overrideAttributes(const File& file) {
        const File& importer = files_[*file.importer];
        compiler_.setNamespace(importer.prefix);
        const auto replace = [this](const Declared& attribute, Scanner& value) {
            const std::size_t start = value.rest().start;
            set_.program.functions[attribute.index].body = compiler_.compile(value);
            set_.functions[attribute.index].text = value.since(start);
        };
        Scanner list = scan(file.overrides);
        const bool hasList = list.take("(");
        if (hasList && list.take(")")) {
            return list.expectEnd();
        }
        std::vector<const Declared*> listed;
        for (bool goesOn = hasList; goesOn; goesOn = list.take(",")) {
            const TextSpan name = list.expectName();
            if (!listed.emplace_back(attributeIn(file, source_.plain(name)))) {
                source_.fail(name, message("the imported file has no attr “%1”")
                                       .with(excerpt(source_.plain(name))));
            }
            if (list.take("=")) {
                replace(*listed.back(), list);
            }
        }
        hasList ? list.expect(")") : void();
        list.expectEnd();
        for (const Declared& declared : file.declared) {
            const bool follows =
                declared.sort == Sort::Attribute && std::ranges::count(listed, &declared) == 0;
            if (const Declared* leader =
                    follows ? attributeIn(importer, source_.plain(declared.name)) : nullptr) {
                Scanner name = scan(leader->name);
                replace(declared, name);
            }
        }
    }

    void chooseStart() {
        const auto isOwn = [](const Rule& rule) { return rule.isDefined && rule.file == 0; };
        auto start = std::ranges::find_if(
            set_.rules, [&](const Rule& rule) { return isOwn(rule) && rule.isStart; });
        start = start == set_.rules.end() ? std::ranges::find_if(set_.rules, isOwn) : start;
        if (start == set_.rules.end()) {
            scan({ownEnd_, ownEnd_}).failExpecting(message("a rule such as “Lot --> extrude(10)”"));
        }
        if (start->arity > 0) {
            source_.fail(
                start->span,
                message(
                    "“%1” cannot start, as it has parameters; mark another rule with @StartRule")
                    .with(excerpt(start->name)));
        }
        set_.start = start - set_.rules.begin();
    }

    RuleSet set_;
    SourceText& source_;
    const Library* library_;
    std::size_t ownEnd_;
    Outline outline_;
    Compiler compiler_{set_.program, outline_};
    std::deque<File> files_;
    std::map<std::pair<std::string, std::size_t>, std::uint32_t> indices_;
    std::map<std::string, std::size_t> arities_;  ///< Of the first rule of each name.
    std::vector<Annotations> controls_;
};

}  // namespace

std::optional<std::uint32_t> RuleSet::find(std::string_view name) const {
    const auto found = std::ranges::find_if(rules, [name](const Rule& rule) {
        return rule.isDefined && rule.arity == 0 && rule.name == name;
    });
    return found == rules.end() ? std::nullopt
                                : std::optional<std::uint32_t>(found - rules.begin());
}

RuleSet readRules(std::string_view text, const Library& library) {
    return RuleReader(text, &library).takeRules();
}

Outline examineRules(std::string_view text) {
    try {
        return RuleReader(text, nullptr).takeOutline();
    } catch (const Error& error) {
        Outline outline;
        outline.errors.push_back({{}, error.reason()});
        return outline;
    }
}

bool looksLikeRules(std::string_view start) {
    const DecodedText text(start);
    const auto has = [&text](std::string_view word) {
        return text.view().find(word) != std::string_view::npos;
    };
    return !isBinary(text.view()) && has("-->") &&
           (has("extrude(") || has("split(") || has("comp(") || has("@StartRule"));
}

}  // namespace formwright::cga
