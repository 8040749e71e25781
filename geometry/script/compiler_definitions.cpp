// The part of Compiler that gives things their names.

#include <algorithm>

#include "geometry/core/hash.h"
#include "geometry/formats/text_encoding.h"
#include "geometry/script/compiler.h"

namespace formwright {

namespace {

double signedNumber(Scanner& scanner) {
    const double sign = scanner.take("-") ? -1 : 1;
    const std::optional<double> number = scanner.takeNumber();
    if (!number) {
        scanner.failExpecting(message("a number"));
    }
    return sign * *number;
}

}  // namespace

void Compiler::addInput(const std::string& name, const Message& help) {
    globals_[name] = program_.globals.size();
    program_.globals.emplace_back();
    outline_.completions.push_back({name, help});
}

void Compiler::addQuery(std::string_view name, const Message& help) {
    queries_.emplace(name, queries_.size());
    outline_.completions.push_back({std::string(name), help});
}

bool Compiler::isAdmitted(std::string_view name) const {
    return std::ranges::any_of(
        admitted_, [name](const std::string& prefix) { return name.starts_with(prefix); });
}

std::size_t Compiler::declare(TextSpan span, std::size_t arity, bool isConstant) {
    const std::string_view own = program_.source.plain(span);
    if (findFunction(own, arity)) {
        program_.source.fail(span, message("“%1” is defined twice").with(excerpt(own)));
    }
    const std::string name = namespace_ + std::string(own);
    mark(span, arity > 0 ? Outline::Role::Function : Outline::Role::Name);
    outline_.completions.push_back({arity > 0 ? name + "(" : name});
    functions_.emplace(name, program_.functions.size());
    program_.functions.push_back(
        {arity, {}, isConstant ? std::optional(hashOf(name).low) : std::nullopt});
    return program_.functions.size() - 1;
}

std::optional<std::size_t> Compiler::findFunction(std::string_view name, std::size_t arity) const {
    for (auto [found, end] = functions_.equal_range(namespace_ + std::string(name)); found != end;
         ++found) {
        if (program_.functions[found->second].arity == arity) {
            return found->second;
        }
    }
    return std::nullopt;
}

void Compiler::define(Scanner& scanner) {
    const TextSpan span = scanner.expectName();
    const std::string name(program_.source.plain(span));
    const auto earlier = globals_.find(name);
    if (functions_.contains(name) ||
        (earlier != globals_.end() && program_.globals[earlier->second].definition)) {
        program_.source.fail(span, message("“%1” is defined twice").with(excerpt(name)));
    }
    const bool isFunction = scanner.rest().start == span.end && scanner.take("(");
    mark(span, isFunction ? Outline::Role::Function : Outline::Role::Name);
    outline_.completions.push_back({isFunction ? name + "(" : name});
    if (isFunction) {
        LocalNames names;
        program_.functions.push_back({readNames(scanner, names)});
        functions_.emplace(name, program_.functions.size() - 1);
        scanner.take("=");
        program_.functions.back().body = compile(scanner, names);
        return scanner.expectEnd();
    }
    scanner.take("=");
    const auto declare = [&](Expression definition) {
        globals_[name] = program_.globals.size();
        program_.globals.push_back({definition});
    };
    try {
        declare(compileSetting(scanner, name));
    } catch (const ScriptError&) {
        declare({});  // Or every use of it would be marked as an error too.
        throw;
    }
}

Expression Compiler::compileSetting(Scanner& scanner, const std::string& name) {
    const Expression expression = compileRanged(scanner, name);
    scanner.expectEnd();
    return expression;
}

Expression Compiler::compileRanged(Scanner& scanner, const std::string& name) {
    const std::size_t start = scanner.rest().start;
    const Expression expression = compile(scanner);
    Outline::Constant constant{name, scanner.since(start), 0.0};
    if (scanner.take("[")) {
        const double least = signedNumber(scanner);
        scanner.expect(",");
        constant.range = {least, signedNumber(scanner)};
        scanner.expect("]");
        const TextSpan range = program_.source.trimmed(scanner.since(constant.literal.end));
        mark(range, Outline::Role::Comment);
        if (least >= constant.range->second) {
            program_.source.fail(range, message("a range must go from a lower number to a higher"));
        }
    }
    if (const std::optional<Scalar> literal = program_.literalOf(expression)) {
        const std::optional<Vec3> colour = parseColour(program_.texts.spelling(*literal));
        if (colour) {
            constant.value = *colour;
        } else {
            constant.value = *literal;
        }
        if (colour || !isText(*literal)) {
            outline_.constants.push_back(constant);
        }
    }
    return expression;
}

std::size_t Compiler::readNames(Scanner& scanner, LocalNames& names) {
    std::size_t count = 0;
    for (; !scanner.take(")"); ++count) {
        if (count > 0 && !scanner.take(",")) {
            scanner.expect(")");
        }
        const TextSpan span = scanner.expectName();
        const std::string_view name = program_.source.plain(span);
        if (std::ranges::count(names, name) > 0) {
            program_.source.fail(span, message("“%1” is defined twice").with(excerpt(name)));
        }
        if (count == maxArguments) {
            program_.source.fail(span,
                                 message("there are more than %1 parameters").with(maxArguments));
        }
        mark(span, Outline::Role::Name);
        names.push_back(name);
    }
    return count;
}

}  // namespace formwright
