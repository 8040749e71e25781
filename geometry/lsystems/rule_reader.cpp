#include "geometry/lsystems/rule_reader.h"

#include <algorithm>

#include "geometry/formats/text.h"
#include "geometry/lsystems/statements.h"

namespace formwright {

namespace {

using Role = Outline::Role;

/// Takes what follows the sign off the part, and returns it.
TextSpan splitOff(const SourceText& source, TextSpan& part, std::string_view sign) {
    const std::optional<std::size_t> at = findOutside(source, part, sign);
    return at ? source.trimmed({*at + 1, std::exchange(part.end, *at)}) : TextSpan();
}

/// The book writes `*` for no context, and for no condition.
TextSpan unlessStar(const SourceText& source, TextSpan part) {
    return source.plain(source.trimmed(part)) == "*" ? TextSpan() : source.trimmed(part);
}

}  // namespace

RuleReader::Parts RuleReader::partsOf(TextSpan rule) const {
    Parts parts{};
    parts.arrow = findArrow(source_, rule);
    if (parts.arrow.empty()) {
        source_.fail(rule, message("this rule has no arrow, as in A -> AB"));
    }
    TextSpan head{rule.start, parts.arrow.start};
    parts.condition = unlessStar(source_, splitOff(source_, head, ":"));
    parts.right = unlessStar(source_, splitOff(source_, head, ">"));
    const bool hasLeft = findOutside(source_, head, "<").has_value();
    parts.symbol = hasLeft ? splitOff(source_, head, "<") : source_.trimmed(head);
    parts.left = hasLeft ? unlessStar(source_, head) : TextSpan();
    parts.successor = source_.trimmed({parts.arrow.end, rule.end});
    parts.weight = splitOff(source_, parts.successor, ":");

    // A weight may also stand before the arrow, or in brackets on either side of it.
    const std::string_view symbol = source_.plain(parts.symbol);
    const std::size_t open = symbol.rfind('(');
    if (open != std::string_view::npos && open > 0 && symbol.ends_with(')') &&
        parseNumber(symbol.substr(open + 1, symbol.size() - open - 2))) {
        parts.weight = {parts.symbol.start + open, parts.symbol.end};
        parts.symbol = source_.trimmed({parts.symbol.start, parts.weight.start});
    } else if (const std::size_t blank = symbol.rfind(' ');
               blank != std::string_view::npos &&
               symbol.find('.', blank) != std::string_view::npos &&
               parseNumber(symbol.substr(blank + 1))) {
        parts.weight = {parts.symbol.start + blank, parts.symbol.end};
        parts.symbol = source_.trimmed({parts.symbol.start, parts.weight.start});
    } else if (source_.plain(parts.successor).starts_with('(') && parts.weight.empty()) {
        const auto close =
            findOutside(source_, {parts.successor.start + 1, parts.successor.end}, ")");
        parts.weight = {parts.successor.start, close ? *close + 1 : parts.successor.end};
        parts.successor.start = parts.weight.end;
    }
    return parts;
}

void RuleReader::preview(TextSpan rule) {
    if (!findArrow(source_, rule).empty()) {
        Scanner scanner(source_, partsOf(rule).symbol);
        if (const std::string_view name = source_.plain(scanner.takeName()); name.size() > 1) {
            alphabet_.addLongName(name);
        }
    }
}

Rule RuleReader::readRule(TextSpan span) {
    const Parts parts = partsOf(span);
    compiler_.mark(parts.arrow, Role::Keyword);
    Rule rule{{span.start, parts.arrow.end}};
    LocalNames names;
    rule.left = readPattern(parts.left, names);
    if (std::ranges::any_of(rule.left, [](Symbol symbol) { return symbol <= closeSymbol; })) {
        source_.fail(parts.left,
                     message("a left context is the way from the root, so it has no brackets"));
    }
    const std::vector<Symbol> symbols = readPattern(parts.symbol, names);
    if (symbols.size() != 1) {
        source_.fail(symbols.empty() ? parts.arrow : parts.symbol,
                     message("a rule must have one symbol before its arrow"));
    }
    rule.symbol = symbols.front();
    rule.right = readPattern(parts.right, names);
    rule.condition = readValue(parts.condition, names);
    rule.successor = readWord(unlessStar(source_, parts.successor), names);
    rule.weight = readValue(parts.weight, names);
    return rule;
}

TextSpan RuleReader::takeName(Scanner& scanner) {
    const TextSpan name = alphabet_.takeName(scanner);
    const Command command = alphabet_.commandOf(source_.plain(name));
    if (command == Command::Push || command == Command::Pop) {
        compiler_.mark(name, Role::Bracket);
    } else if (command != Command::None) {
        compiler_.mark(name,
                       draws(command) || placesOrgan(command) ? Role::Drawing : Role::Turning);
    }
    return name;
}

std::vector<Symbol> RuleReader::readPattern(TextSpan span, LocalNames& names) {
    std::vector<Symbol> symbols;
    for (Scanner scanner(source_, span); !scanner.atEnd();) {
        if (scanner.text().starts_with("=]")) {  // How cpfg says to pass the rest of a branch.
            scanner.skip(1);
        }
        const TextSpan name = takeName(scanner);
        const std::size_t arity = scanner.take("(") ? compiler_.readNames(scanner, names) : 0;
        if (symbols.size() == maxContextModules) {
            source_.fail(name,
                         message("a context has more than %1 modules").with(maxContextModules));
        }
        symbols.push_back(alphabet_.symbolOf(source_, name, arity));
    }
    return symbols;
}

std::optional<Expression> RuleReader::readValue(TextSpan span, const LocalNames& names) {
    if (span.empty()) {
        return std::nullopt;
    }
    Scanner scanner(source_, span);
    const Expression value = compiler_.compile(scanner, names);
    scanner.expectEnd();
    return value;
}

Successor RuleReader::readWord(TextSpan span, const LocalNames& names) {
    Successor successor;
    std::vector<Scalar>& arguments = successor.word.arguments;
    for (Scanner scanner(source_, span); !scanner.atEnd();) {
        if (scanner.take("ε")) {
            continue;
        }
        const TextSpan name = takeName(scanner);
        std::size_t arity = 0;
        for (const bool hasList = scanner.take("("); hasList && !scanner.take(")"); ++arity) {
            if (arity > 0 && !scanner.take(",")) {
                scanner.expect(")");
            }
            const Expression argument = compiler_.compile(scanner, names);
            const std::optional<Scalar> literal = program_.literalOf(argument);
            if (!literal) {
                successor.computed.emplace_back(arguments.size(), argument);
            }
            const Command command = alphabet_.commandOf(source_.plain(name));
            if (isText(literal.value_or(0)) && command != Command::None &&
                command != Command::NextColour) {
                source_.fail(
                    name,
                    message("“%1” has text where a number is needed").with(source_.plain(name)));
            }
            arguments.push_back(literal.value_or(0));
        }
        if (arity > maxArguments) {
            source_.fail(name, message("there are more than %1 parameters").with(maxArguments));
        }
        successor.word.symbols.push_back(alphabet_.symbolOf(source_, name, arity));
    }
    return successor;
}

}  // namespace formwright
