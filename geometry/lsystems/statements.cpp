#include "geometry/lsystems/statements.h"

#include <algorithm>
#include <map>

#include "geometry/formats/text.h"
#include "geometry/lsystems/remarks.h"
#include "geometry/script/faults.h"
#include "geometry/script/scanner.h"

namespace formwright {

namespace {

using Type = Statement::Type;
constexpr std::size_t nowhere = std::string_view::npos;

const std::map<std::string, Type, std::less<>> keywords{{"axiom", Type::Axiom},
                                                        {"start", Type::Axiom},
                                                        {"premise", Type::Axiom},
                                                        {"initiator", Type::Axiom},
                                                        {"ω", Type::Axiom},
                                                        {"angle", Type::Angle},
                                                        {"δ", Type::Angle},
                                                        {"ignore", Type::Ignore},
                                                        {"consider", Type::Consider},
                                                        {"draw", Type::Draw},
                                                        {"colours", Type::Colours},
                                                        {"colors", Type::Colours},
                                                        {"dialect", Type::Dialect},
                                                        {"iterations", Type::Iterations},
                                                        {"generations", Type::Iterations},
                                                        {"derivation length", Type::Iterations},
                                                        {"step", Type::Step},
                                                        {"seed", Type::Seed},
                                                        {"length factor", Type::StepFactor},
                                                        {"replacement", Type::Productions},
                                                        {"define", Type::Definition},
                                                        {"const", Type::Definition},
                                                        {"rules", Type::Productions},
                                                        {"rule", Type::Productions},
                                                        {"productions", Type::Productions},
                                                        {"production", Type::Productions},
                                                        {"decomposition", Type::Decomposition},
                                                        {"interpretation", Type::Interpretation},
                                                        {"homomorphism", Type::Interpretation},
                                                        {"variables", Type::Remark},
                                                        {"constants", Type::Remark},
                                                        {"alphabet", Type::Remark},
                                                        {"name", Type::Remark},
                                                        {"lsystem", Type::Remark},
                                                        {"endlsystem", Type::Remark}};

void completeKeywords(Outline& outline) {
    outline.completions.insert(
        outline.completions.end(),
        {{"axiom: ", message("The word to start from")},
         {"angle: ", message("The turn, in degrees")},
         {"draw: ", message("The symbols that draw a step")},
         {"ignore: ", message("The symbols that contexts pass over")},
         {"consider: ", message("The only symbols that contexts see")},
         {"colours: ", message("The colours that ' steps through")},
         {"dialect: ", Message::verbatim("standard, houdini, fractint")},
         {"const ", message("A named value, which gets a control in the inspector")},
         {"decomposition:", message("Rules that apply once after each step")},
         {"interpretation:", message("Rules that apply only for drawing")}});
}

/// A setting, by the keyword that starts it. The colon may be left out after a word.
std::optional<Statement> settingOf(const SourceText& source, TextSpan line) {
    Scanner scanner(source, line);
    scanner.take("#");
    const std::size_t start = scanner.rest().start;
    if (!scanner.take("ω") && !scanner.take("δ") && !scanner.take("derivation length") &&
        !scanner.take("length factor")) {
        scanner.takeName();
    }
    const std::string name = lowerCase(source.plain(scanner.since(start)));
    const bool isMarked = scanner.take(":") || scanner.take("=");
    const TextSpan key = scanner.since(line.start);
    if (const auto known = keywords.find(name); known != keywords.end()) {
        const bool isLabel = name == "rule" && !isMarked;
        return isLabel ? std::nullopt
                       : std::optional(Statement{known->second, key, scanner.rest()});
    }
    const std::string_view value = scanner.text().substr(0, scanner.text().find_first_of(",["));
    const bool isNumber =
        isMarked && parseNumber(source.plain(source.trimmed(
                        {scanner.rest().start, scanner.rest().start + value.size()})));
    if (isNumber && source.plain()[start] == 'n' && name.size() == 1) {
        return Statement{Type::Iterations, key, scanner.rest()};
    }
    if (isNumber && name.size() > 1 && source.plain(key).ends_with('=')) {
        return Statement{Type::Definition, {}, line};
    }
    return std::nullopt;
}

/// Such as `p1:` or `Rule 2:`. Empty if there is none.
TextSpan labelOf(const SourceText& source, TextSpan line) {
    const std::string_view text = source.plain(line);
    const std::size_t colon = text.find(':');
    const std::size_t digit = text.find_first_of("0123456789");
    if (colon == nowhere || digit > colon ||
        text.find_first_not_of("0123456789 ", digit) != colon) {
        return {line.start, line.start};
    }
    const std::string word =
        lowerCase(source.plain(source.trimmed({line.start, line.start + digit})));
    return {line.start, word == "p" || word == "rule" ? line.start + colon + 1 : line.start};
}

class Splitter {
public:
    Splitter(const SourceText& source, Outline& outline) : source_(source), outline_(outline) {}

    void addLine(TextSpan line, bool nextStartsWithArrow) {
        while (const std::optional<Statement> setting = settingOf(source_, line)) {
            line = addSetting(*setting);
        }
        if (line.empty()) {
            return;
        }
        const TextSpan label = labelOf(source_, line);
        const TextSpan arrow = findArrow(source_, line);
        const bool startsRule = !label.empty() || !arrow.empty() || nextStartsWithArrow;
        const bool endsRule = label.empty() && (awaitsArrow_ || hasCommaBefore(arrow, line));
        if (canContinue_ && (depth_ > 0 || endsRule)) {
            statements_.back().body.end = line.end;
            awaitsArrow_ = awaitsArrow_ && arrow.empty();
        } else if (startsRule) {
            start({Type::Rule, label, {label.end, line.end}});
            awaitsArrow_ = arrow.empty();
        } else if (isProse(source_.plain(line)) || (!canContinue_ && hasAxiom_)) {
            start({Type::Unknown, {}, line});
        } else if (canContinue_) {
            statements_.back().body.end = line.end;
            warnIfLikeRule(line);
        } else {
            start({Type::Axiom, {}, line});
        }
        countBrackets(line);
    }

    std::vector<Statement> take() { return std::move(statements_); }

private:
    /// Returns what is left of the line, as after the comma of "n=5, δ=25°".
    TextSpan addSetting(Statement setting) {
        const std::size_t end = setting.body.end;
        std::size_t rest = end;
        if (setting.type >= Type::Productions && setting.type <= Type::Interpretation) {
            rest = setting.body.end = setting.body.start;
        } else if (setting.type == Type::Iterations || setting.type == Type::Angle ||
                   setting.type == Type::Step) {
            const auto sign = findOutside(source_, setting.body, ",;[");
            if (sign && source_.plain()[*sign] != '[' &&
                !isDigit(source_.plain().data()[*sign + 1])) {
                setting.body.end = *sign;
                rest = *sign + 1;
            }
        }
        start(setting);
        countBrackets(setting.body);
        return source_.trimmed({rest, end});
    }

    void start(const Statement& statement) {
        statements_.push_back(statement);
        hasAxiom_ = hasAxiom_ || statement.type == Type::Axiom;
        canContinue_ = statement.type == Type::Rule || statement.type == Type::Axiom;
        awaitsArrow_ = false;
        depth_ = 0;
    }

    void countBrackets(TextSpan part) {
        depth_ += std::ranges::count(source_.plain(part), '(') -
                  std::ranges::count(source_.plain(part), ')');
    }

    /// As has the line `-X, F -> FF`, which ends one rule and starts another.
    bool hasCommaBefore(TextSpan arrow, TextSpan line) const {
        return findOutside(source_, {line.start + 1, arrow.start}, ",") &&
               !source_.plain(line).starts_with('(');
    }

    void warnIfLikeRule(TextSpan line) {
        const std::string_view text = source_.plain(line);
        const bool isIndented = source_.plain()[line.start - 1] != '\n';
        if (!isIndented && text.size() > 2 && isLetter(text[0]) && text[1] == ' ') {
            addWarning(outline_, source_, line,
                       message("this line has no arrow, so it continues the one above; indent it "
                               "if that is meant"));
        }
    }

    const SourceText& source_;
    Outline& outline_;
    std::vector<Statement> statements_;
    bool hasAxiom_ = false;
    bool canContinue_ = false;
    bool awaitsArrow_ = false;
    std::ptrdiff_t depth_ = 0;
};

/// The first rule of a list, without the brackets round it. The list becomes the others.
TextSpan takeRule(const SourceText& source, TextSpan& list) {
    const std::string_view text = source.plain();
    if (text[list.start] == '(') {
        const auto close = findOutside(source, {list.start + 1, list.end}, ")");
        if (!close) {
            return std::exchange(list, {});
        }
        Scanner rest(source, {*close + 1, list.end});
        if (!rest.take(",")) {
            rest.take(";");
        }
        return {std::exchange(list, rest.rest()).start + 1, *close};
    }
    const TextSpan arrow = findArrow(source, list);
    const TextSpan second = arrow.empty() ? arrow : findArrow(source, {arrow.end, list.end});
    const auto comma =
        second.empty() ? std::nullopt : findOutside(source, {arrow.end, second.start}, ",;", true);
    if (comma) {
        return {std::exchange(list, source.trimmed({*comma + 1, list.end})).start, *comma};
    }
    const bool endsInComma = text[list.end - 1] == ',' || text[list.end - 1] == ';';
    const TextSpan last{list.start, list.end - (endsInComma ? 1 : 0)};
    list = {};
    return last;
}

void addRules(const SourceText& source, const Statement& statement,
              std::vector<Statement>& statements) {
    TextSpan list = source.trimmed(statement.body);
    const std::string_view text = source.plain(list);
    const bool isWrapped = (text.starts_with('{') && text.ends_with('}')) ||
                           (text.starts_with('[') && text.ends_with(']'));
    if (isWrapped && !findArrow(source, list).empty() &&
        !source.trimmed({list.start + 1, findArrow(source, list).start}).empty()) {
        list = source.trimmed({list.start + 1, list.end - 1});
    }
    while (!list.empty()) {
        statements.push_back({Type::Rule, statement.key, source.trimmed(takeRule(source, list))});
    }
}

}  // namespace

std::vector<Statement> splitStatements(SourceText& source, Outline& outline) {
    completeKeywords(outline);
    blankRemarks(source, outline);
    const std::string_view text = source.plain();
    Splitter splitter(source, outline);
    for (TextSpan rest = source.trimmed(source.whole()); !rest.empty();) {
        const std::size_t end = std::min(text.find('\n', rest.start), rest.end);
        const TextSpan line = source.trimmed({rest.start, end});
        rest = source.trimmed({end, rest.end});
        splitter.addLine(
            line, source.plain(rest).starts_with("->") || source.plain(rest).starts_with("--> "));
    }
    std::vector<Statement> statements;
    for (const Statement& statement : splitter.take()) {
        if (statement.type == Type::Rule) {
            addRules(source, statement, statements);
        } else {
            statements.push_back(statement);
        }
    }
    return statements;
}

TextSpan findArrow(const SourceText& source, TextSpan part) {
    const std::string_view text = source.plain(part);
    const auto spanOf = [part](std::size_t at, std::size_t length) {
        return TextSpan{part.start + at, part.start + at + length};
    };
    if (const std::size_t at = text.find("->"); at != nowhere) {
        // In `-->+`, the first minus is what the rule is for.
        const bool isLong = at > 1 && text[at - 1] == '-';
        return isLong ? spanOf(at - 1, 3) : spanOf(at, 2);
    }
    bool isCondition = false;
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        for (const std::string_view arrow : {"::=", ":=", "=>"}) {
            if (rest.starts_with(arrow)) {
                return spanOf(at, arrow.size());
            }
        }
        isCondition = isCondition || rest[0] == ':';
        depth += (at > 0 && rest[0] == '(') - (rest[0] == ')');
        if (isCondition && rest.substr(1).starts_with('=') &&
            std::string_view("=<>!").find(rest[0]) != nowhere) {
            ++at;
        } else if (rest[0] == '=' && depth <= 0) {
            return spanOf(at, 1);
        }
    }
    return {};
}

std::optional<std::size_t> findOutside(const SourceText& source, TextSpan part,
                                       std::string_view signs, bool last) {
    std::optional<std::size_t> found;
    int depth = 0;
    for (std::size_t at = part.start; at < part.end && (last || !found); ++at) {
        const char character = source.plain()[at];
        if (depth == 0 && signs.find(character) != nowhere) {
            found = at;
        }
        depth += (character == '(') - (character == ')');
    }
    return found;
}

}  // namespace formwright
