#include "geometry/buildings/item_reader.h"

#include <algorithm>

#include "geometry/buildings/argument_forms.h"
#include "geometry/buildings/operation_names.h"
#include "geometry/buildings/queries.h"
#include "geometry/buildings/truths.h"
#include "geometry/formats/text_encoding.h"

namespace formwright::cga {

namespace {

using Role = Outline::Role;
using Clause = Parting::Clause;

class ItemReader {
public:
    ItemReader(Scanner& scanner, const RuleSetting& setting, Rule& rule)
        : scanner_(scanner), source_(scanner.source()), setting_(setting), rule_(rule) {}

    /// In a branch, a second `case` or percentage belongs to the choice round it.
    Items items(bool isBranch) {
        descend();
        Items list;
        while (!scanner_.atEnd() &&
               std::string_view("|}]").find(scanner_.peek()) == std::string_view::npos &&
               !isAt("else")) {
            const bool chooses = isAt("case") || scanner_.isAtShare();
            if (chooses && isBranch && !list.empty()) {
                break;
            }
            list.push_back(chooses ? choice() : item());
        }
        if (list.empty()) {
            scanner_.failExpecting(message("an operation or a rule"));
        }
        --depth_;
        return list;
    }

private:
    void descend() {
        if (++depth_ > maxBlockDepth) {
            source_.fail(here(),
                         message("blocks are nested more than %1 deep").with(maxBlockDepth));
        }
    }

    TextSpan here() const { return source_.characterAt(scanner_.rest().start); }
    bool isAt(std::string_view word) const { return Scanner(scanner_).takeWord(word); }
    std::string_view nextName() const { return source_.plain(Scanner(scanner_).takeName()); }
    Expression value() { return setting_.compiler.compile(scanner_, setting_.locals); }

    std::string_view takeKeyword() {
        const TextSpan span = scanner_.takeName();
        setting_.compiler.mark(span, Role::Keyword);
        return source_.plain(span);
    }

    std::string_view expectKeyword(const std::vector<std::string_view>& words) {
        if (std::ranges::count(words, nextName()) == 0) {
            std::string list;
            for (const std::string_view word : words) {
                list += (list.empty() ? "" : ", ") + std::string(word);
            }
            scanner_.failExpecting(words.size() > 1 ? message("one of %1").with(list)
                                                    : message("“%1”").with(list));
        }
        return takeKeyword();
    }

    [[noreturn]] void failUnsupported(TextSpan span) const {
        source_.fail(span, message("“%1” is not in the subset of CGA that Formwright runs")
                               .with(excerpt(source_.plain(span))));
    }

    Item choice() {
        const TextSpan span = here();
        Choice made{scanner_.isAtShare(), {}, {}};
        rule_.isLocal &= !made.isByChance;
        for (double total = 0; made.isByChance ? scanner_.isAtShare() : isAt("case");) {
            if (made.isByChance) {
                made.tests.push_back(
                    setting_.compiler.compileShare(scanner_, setting_.locals, total));
            } else {
                takeKeyword();
                made.tests.push_back(value());
                scanner_.expect(":");
            }
            made.branches.push_back(items(true));
        }
        expectKeyword({"else"});
        scanner_.expect(":");
        made.branches.push_back(items(true));
        return {span, std::move(made)};
    }

    Item item() {
        if (const TextSpan open = here(); scanner_.take("[")) {
            Bracket bracket{items(false)};
            scanner_.expect("]");
            return {open, std::move(bracket)};
        }
        const TextSpan span = scanner_.takeName();
        const std::string_view name = source_.plain(span);
        if (name.empty()) {
            scanner_.failExpecting(message("an operation or a rule"));
        }
        const auto parting = std::ranges::find(partingNames(), name, &PartingName::name);
        const Operation* operation = findOperation(name);
        const bool isRule =
            !operation && parting == partingNames().end() && name != "split" && name != "NIL";
        setting_.compiler.mark(span, isRule          ? Role::Drawing
                                     : name == "NIL" ? Role::Keyword
                                                     : Role::Function);
        if (isRule) {
            return {span, call(span)};
        }
        if (operation) {
            return {span, use(span, *operation)};
        }
        if (name == "NIL") {
            return {span, Discard()};
        }
        rule_.divides = true;
        return name == "split" ? Item{span, split()} : Item{span, readParting(span, *parting)};
    }

    std::vector<Expression> values() {
        std::vector<Expression> list;
        while (!scanner_.take(")")) {
            if (!list.empty() && !scanner_.take(",")) {
                scanner_.expect(")");
            }
            if (list.size() == maxArguments) {
                source_.fail(here(),
                             message("there are more than %1 parameters").with(maxArguments));
            }
            list.push_back(value());
        }
        return list;
    }

    Call call(TextSpan span) {
        const std::string_view name = source_.plain(span);
        const bool isKnown = setting_.isRule(name);
        if (!isKnown && isUnsupported(name)) {
            failUnsupported(span);
        }
        Call made{0};
        if (scanner_.rest().start == span.end && scanner_.take(".")) {
            span.end = scanner_.since(span.start).end;  // No rule has this name, so it is a leaf.
        } else if (!scanner_.isAtShare() && scanner_.take("(")) {
            if (!isKnown && name.front() >= 'a') {
                source_.fail(span,
                             message("there is no operation or rule “%1”").with(excerpt(name)));
            }
            made.arguments = values();
            if (!isKnown) {
                setting_.warn(span,
                              message("there is no operation or rule “%1”, so this makes a leaf")
                                  .with(excerpt(name)));
            }
        }
        made.rule = setting_.ruleFor(span, made.arguments.size());
        rule_.successors.push_back(made.rule);
        return made;
    }

    Measure measure(bool mayBeRelative, bool mayFloat) {
        const Sizing sizing = mayBeRelative && scanner_.take("'") ? Sizing::Relative
                              : mayFloat && scanner_.take("~")    ? Sizing::Floating
                                                                  : Sizing::Absolute;
        return {value(), sizing};
    }

    std::string attribute() {
        const TextSpan span = scanner_.expectName();
        const std::string_view name = source_.plain(span);
        setting_.compiler.mark(span, Role::Name);
        if (!isSettable(name)) {
            if (!name.starts_with("material.") && !name.starts_with("trim.")) {
                source_.fail(
                    span,
                    message("“%1” cannot be set; pass it on as a parameter").with(excerpt(name)));
            }
            setting_.warn(span,
                          message("“%1” is not supported, and has no effect").with(excerpt(name)));
        }
        return std::string(name);
    }

    Use use(TextSpan span, const Operation& operation) {
        const std::string_view form = formAhead(scanner_, span, operation);
        const bool hasBrackets = scanner_.take("(");
        Use made{&operation};
        rule_.isLocal &= operation.effect == Operation::Effect::Local;
        for (const char letter : form) {
            if (!made.arguments.empty()) {
                scanner_.expect(",");
            }
            if (letter == 'k' || letter == 'a') {
                made.arguments.push_back(
                    {.word = letter == 'a' ? attribute()
                                           : std::string(expectKeyword(operation.keywords))});
                rule_.isLocal &= !made.arguments.back().word.starts_with("world");
            } else {
                made.arguments.push_back(measure(letter != 'v', letter == 'f'));
            }
        }
        if (hasBrackets) {
            scanner_.expect(")");
        }
        return made;
    }

    Split split() {
        scanner_.expect("(");
        Split made{expectKeyword({"x", "y", "z"}).front() - 'x', true, {}};
        made.adjusts = !scanner_.take(",") || expectKeyword({"adjust", "noAdjust"}) == "adjust";
        scanner_.expect(")");
        splitBlock(made.entries);
        return made;
    }

    void splitBlock(std::vector<Split::Entry>& entries) {
        descend();
        const std::size_t first = entries.size();
        scanner_.expect("{");
        do {
            if (scanner_.peek() == '{') {
                splitBlock(entries);
                continue;
            }
            Split::Entry entry{measure(true, true), {}};
            scanner_.expect(":");
            entry.items = items(false);
            entries.push_back(std::move(entry));
        } while (scanner_.take("|"));
        scanner_.expect("}");
        if (const TextSpan star = here(); scanner_.take("*")) {
            for (Split::Entry& entry : std::span(entries).subspan(first)) {
                if (std::exchange(entry.repeat, static_cast<int>(first) + 1) > 0) {
                    source_.fail(star,
                                 message("a repeat cannot hold another; split its pieces again"));
                }
            }
        }
        --depth_;
    }

    Parting readParting(TextSpan span, const PartingName& name) {
        Parting made{name.sort, {}, {}};
        scanner_.expect("(");
        if (name.depths > 0) {
            made.depths = values();
            if (made.depths.size() != name.depths) {
                source_.fail(span, message("the number of values for “%1” must be %2, not %3")
                                       .with(name.name, name.depths, made.depths.size()));
            }
        } else {
            const std::string_view wanted = name.sort == Parting::Sort::Comp ? "f" : "scope";
            if (!nextName().empty() && nextName() != wanted) {
                scanner_.takeName();
                scanner_.take(")");
                failUnsupported(scanner_.since(span.start));
            }
            expectKeyword({wanted});
            if (name.sort == Parting::Sort::Comp && scanner_.take(",")) {
                expectKeyword({"noTrim"});
            }
            scanner_.expect(")");
        }
        scanner_.expect("{");
        do {
            Clause& clause = made.clauses.emplace_back(selector(name.sort));
            clause.grouping = scanner_.take("=:")  ? Parting::Grouping::Connected
                              : scanner_.take("=") ? Parting::Grouping::All
                                                   : Parting::Grouping::Each;
            if (clause.grouping == Parting::Grouping::Each) {
                scanner_.expect(":");
            }
            clause.items = items(false);
        } while (scanner_.take("|"));
        scanner_.expect("}");
        return made;
    }

    Clause selector(Parting::Sort sort) {
        if (sort != Parting::Sort::Comp && (sort != Parting::Sort::Setback || isAt("remainder"))) {
            return {expectKeyword({"shape", "remainder"}) == "shape" ? Clause::Test::Shape
                                                                     : Clause::Test::Remainder,
                    {}};
        }
        Scanner ahead = scanner_;
        const auto query =
            std::ranges::find(queries(), source_.plain(ahead.takeName()), &Query::name);
        if (query != queries().end() && query->isSelector &&
            (ahead.peek() == ':' || (ahead.take("=") && ahead.peek() != '='))) {
            takeKeyword();
            rule_.isLocal &= query->reach == Query::Reach::Nothing;
            return {
                Clause::Test::Selector, {}, static_cast<std::uint32_t>(query - queries().begin())};
        }
        const bool isTruth = isAt("true") || isAt("false") || isAt("p");
        const Expression test = value();
        return {isTruth || givesTruth(setting_.program, test) ? Clause::Test::Condition
                                                              : Clause::Test::Index,
                {},
                0,
                test};
    }

    Scanner& scanner_;
    const SourceText& source_;
    const RuleSetting& setting_;
    Rule& rule_;
    int depth_ = 0;
};

}  // namespace

void readItems(Scanner& scanner, const RuleSetting& setting, Rule& rule) {
    rule.items = ItemReader(scanner, setting, rule).items(false);
    scanner.expectEnd();
}

}  // namespace formwright::cga
