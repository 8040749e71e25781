#include "geometry/buildings/rule_reader.h"

#include <algorithm>
#include <map>

#include "geometry/buildings/annotations.h"
#include "geometry/buildings/declarations.h"
#include "geometry/buildings/imports.h"
#include "geometry/buildings/item_reader.h"
#include "geometry/buildings/operation_names.h"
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
    std::size_t file;
    std::size_t index;  ///< Among the rules or the functions.
    TextSpan name;
    TextSpan body;
    LocalNames parameters;
    Annotations annotations;
};

/// Reads all files, then all heads, then all bodies, so that a name can be used before its line.
class RuleReader {
public:
    /// Without a library, imports are not followed.
    RuleReader(std::string_view text, const Library* library)
        : set_{Program{SourceText(text)}},
          source_(set_.program.source),
          ownEnd_(text.size()),
          imports_(set_, library, compiler_, outline_) {
        for (const Query& query : queries()) {
            compiler_.addQuery(query.name, query.help);
        }
        std::ranges::move(wordsOfRules(), std::back_inserter(outline_.completions));
        imports_.load();
        for (std::size_t file = 0; file < imports_.files.size(); ++file) {
            readHeads(file);
        }
        for (const bool isRule : {false, true}) {
            readBodies(isRule);
        }
        imports_.overrideAttributes();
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

    void readHeads(std::size_t file) {
        compiler_.setNamespace(imports_.files[file].prefix);
        Annotations annotations;
        for (const Declaration& declaration : imports_.files[file].declarations) {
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
        Declared declared{sort, file, 0, scanner.expectName(), {}, {}, annotations};
        const bool isConstant = sort == Sort::Attribute || sort == Sort::Constant;
        if (!isConstant && scanner.take("(")) {
            compiler_.readNames(scanner, declared.parameters);
        }
        const std::string name =
            imports_.files[file].prefix + std::string(source_.plain(declared.name));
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
            if (sort == Sort::Attribute) {
                imports_.files[file].attributes.push_back({declared.name, declared.index});
            }
        }
        declared.body = {scanner.since(whole.start).end, whole.end};
        declared_.push_back(std::move(declared));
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
        for (const Declared& declared : declared_) {
            if ((declared.sort == Sort::Rule) == isRule) {
                compiler_.setNamespace(imports_.files[declared.file].prefix);
                tryReading(outline_, [&] { isRule ? readRule(declared) : readFunction(declared); });
            }
        }
    }

    void readRule(const Declared& declared) {
        const RuleFile& file = imports_.files[declared.file];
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
    std::size_t ownEnd_;
    Outline outline_;
    Compiler compiler_{set_.program, outline_};
    Imports imports_;
    std::vector<Declared> declared_;
    std::map<std::pair<std::string, std::size_t>, std::uint32_t> indices_;
    std::map<std::string, std::size_t> arities_;  ///< Of the first rule of each name.
    std::vector<Annotations> controls_;
};

}  // namespace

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
