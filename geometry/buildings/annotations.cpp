#include "geometry/buildings/annotations.h"

#include <map>
#include <numeric>

#include "geometry/buildings/declarations.h"
#include "geometry/buildings/truths.h"
#include "geometry/formats/text.h"
#include "geometry/script/formulas.h"

namespace formwright::cga {

namespace {

/// Each as it is written.
struct Arguments {
    std::vector<std::string> plain;
    std::map<std::string, std::string> named;
};

Arguments readArguments(Scanner& scanner) {
    const SourceText& source = scanner.source();
    Arguments arguments;
    for (bool goesOn = scanner.take("(") && !scanner.take(")"); goesOn;
         goesOn = !scanner.take(")")) {
        Scanner ahead = scanner;
        const TextSpan key = ahead.takeName();
        const bool isNamed = ahead.take("=");
        if (isNamed) {
            scanner.takeName();
            scanner.take("=");
        }
        const std::size_t start = scanner.rest().start;
        while (!scanner.atEnd() && scanner.peek() != ',' && scanner.peek() != ')') {
            skipToken(scanner);
        }
        const TextSpan span = scanner.since(start);
        const bool isQuoted = source.plain(span).size() > 1 &&
                              source.plain(span).starts_with('"') &&
                              source.plain(span).ends_with('"');
        (isNamed ? arguments.named[std::string(source.plain(key))]
                 : arguments.plain.emplace_back()) =
            isQuoted ? '"' + std::string(source.unquoted(span)) + '"'
                     : std::string(source.plain(span));
        if (!scanner.take(",") && scanner.peek() != ')') {
            scanner.expect(")");
        }
    }
    return arguments;
}

std::string textOf(const Arguments& arguments) {
    const bool isQuoted = !arguments.plain.empty() && arguments.plain[0].size() > 1 &&
                          arguments.plain[0].starts_with('"');
    return isQuoted ? arguments.plain[0].substr(1, arguments.plain[0].size() - 2) : "";
}

std::optional<std::pair<double, double>> rangeOf(Arguments arguments) {
    const bool isPair = arguments.plain.size() == 2;
    const auto least = parseNumber(isPair ? arguments.plain[0] : arguments.named["min"]);
    const auto most = parseNumber(isPair ? arguments.plain[1] : arguments.named["max"]);
    const bool isRange = least && most && *least < *most && std::isfinite(*most - *least);
    return isRange ? std::optional(std::pair(*least, *most)) : std::nullopt;
}

void setValue(Outline::Constant& control, const Program& program, std::uint32_t instruction) {
    const Scalar literal = program.literals[program.code[instruction].operand];
    const std::string text = program.texts.spelling(literal);
    const std::string_view typed = program.source.plain(program.spans[instruction]);
    if (const std::optional<Vec3> colour = parseColour(text); colour && control.choices.empty()) {
        control.value = *colour;
    } else if (isText(literal)) {
        control.value = text;
    } else if (typed == "true" || typed == "false") {
        control.value = literal != 0;
    } else {
        control.value = literal;
    }
}

/// Nothing is run. The annotations tell the type, or else the way that the formula ends.
void guessValue(Outline::Constant& control, const Program& program, Expression formula) {
    if (!control.choices.empty()) {
        const std::string& first = control.choices.front();
        if (const std::optional<double> number = parseNumber(first)) {
            control.value = *number;
        } else {
            control.value = textOf({{first}, {}});
        }
    } else if (control.range) {
        const double middle = std::midpoint(control.range->first, control.range->second);
        const bool isWhole = control.measure == Outline::Constant::Measure::Count;
        control.value = isWhole ? std::round(middle) : middle;
    } else if (givesTruth(program, formula)) {
        control.value = true;
    } else {
        for (std::uint32_t at = formula.first; at < formula.end; ++at) {
            if (program.code[at].opcode == Opcode::Literal) {
                setValue(control, program, at);
            }
        }
    }
}

}  // namespace

void Annotations::read(Scanner& scanner) {
    using Measure = Outline::Constant::Measure;
    scanner.expect("@");
    const std::string_view name = scanner.source().plain(scanner.expectName());
    Arguments arguments = readArguments(scanner);
    scanner.expectEnd();
    isStart |= name == "StartRule";
    isHidden |= name == "Hidden";
    if (name == "Range" && rangeOf(arguments)) {
        control.range = rangeOf(arguments);
        if (parseNumber(arguments.named["stepsize"]) == 1.0) {
            control.measure = control.measure.value_or(Measure::Count);
        }
    } else if (name == "Range" || name == "Enum") {
        control.choices = arguments.plain;
    } else if (name == "Group") {
        control.group = textOf(arguments);
    } else if (name == "Description") {
        control.description = textOf(arguments);
    } else if (name == "Order" && !arguments.plain.empty()) {
        const double given = parseNumber(arguments.plain[0]).value_or(order);
        order = std::isnan(given) ? order : given;
    } else if (name == "Distance" || name == "Angle") {
        control.measure = name == "Angle" ? Measure::Angle : Measure::Distance;
    }
}

void completeControl(Outline::Constant& control, const Program& program, Expression value) {
    if (program.literalOf(value)) {
        setValue(control, program, value.first);
        findKeptFormula(program.source, control);
    } else {
        guessValue(control, program, value);
        control.formula = program.source.typed(control.literal);
        control.followsFormula = true;
    }
}

}  // namespace formwright::cga
