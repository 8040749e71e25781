#include "geometry/script/compiler.h"

#include <algorithm>

#include "geometry/formats/text_encoding.h"
#include "geometry/script/builtins.h"

namespace formwright {

namespace {

using Role = Outline::Role;

struct Operator {
    std::string_view sign;
    Opcode opcode;
};

/// From the loosest to the tightest. All group from the left, as in cpfg.
const std::vector<std::vector<Operator>> operatorLevels{
    {{"==", Opcode::Equal}, {"=", Opcode::Equal}, {"!=", Opcode::Unequal}},
    {{"<=", Opcode::LessOrEqual},
     {">=", Opcode::GreaterOrEqual},
     {"<", Opcode::Less},
     {">", Opcode::Greater}},
    {{"+", Opcode::Add}, {"-", Opcode::Subtract}},
    {{"*", Opcode::Multiply}, {"/", Opcode::Divide}, {"%", Opcode::Remainder}},
    {{"^", Opcode::Power}, {"**", Opcode::Power}}};

const std::map<std::string_view, double> namedNumbers{
    {"pi", std::numbers::pi}, {"true", 1}, {"false", 0}};

double signedNumber(Scanner& scanner) {
    const double sign = scanner.take("-") ? -1 : 1;
    const std::optional<double> number = scanner.takeNumber();
    if (!number) {
        scanner.failExpecting(message("a number"));
    }
    return sign * *number;
}

}  // namespace

Compiler::Compiler(Program& program, Outline& outline) : program_(program), outline_(outline) {
    std::string_view last;
    for (const Builtin& builtin : builtins()) {
        if (std::exchange(last, builtin.name) != builtin.name) {
            outline_.completions.push_back({std::string(builtin.name) + "(", builtin.help});
        }
    }
}

void Compiler::addInput(const std::string& name, const Message& help) {
    globals_[name] = program_.globals.size();
    program_.globals.emplace_back();
    outline_.completions.push_back({name, help});
}

void Compiler::define(Scanner& scanner) {
    const TextSpan span = scanner.takeName();
    if (span.empty()) {
        scanner.failExpecting(message("a name"));
    }
    const std::string name(program_.source.plain(span));
    const auto earlier = globals_.find(name);
    if (functions_.contains(name) ||
        (earlier != globals_.end() && program_.globals[earlier->second].definition)) {
        program_.source.fail(span, message("“%1” is defined twice").with(excerpt(name)));
    }
    const bool isFunction = scanner.rest().start == span.end && scanner.take("(");
    mark(span, isFunction ? Role::Function : Role::Name);
    outline_.completions.push_back({isFunction ? name + "(" : name});
    if (isFunction) {
        LocalNames names;
        functions_[name] = program_.functions.size();
        program_.functions.push_back({readNames(scanner, names)});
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
    const std::size_t start = scanner.rest().start;
    const Expression expression = compile(scanner);
    Outline::Constant constant{name, scanner.since(start), 0.0};
    if (scanner.take("[")) {
        const double least = signedNumber(scanner);
        scanner.expect(",");
        constant.range = {least, signedNumber(scanner)};
        scanner.expect("]");
        const TextSpan range = program_.source.trimmed(scanner.since(constant.literal.end));
        mark(range, Role::Comment);
        if (least >= constant.range->second) {
            program_.source.fail(range, message("a range must go from a lower number to a higher"));
        }
    }
    scanner.expectEnd();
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
        const TextSpan span = scanner.takeName();
        if (span.empty()) {
            scanner.failExpecting(message("a name"));
        }
        const std::string_view name = program_.source.plain(span);
        if (std::ranges::count(names, name) > 0) {
            program_.source.fail(span, message("“%1” is defined twice").with(excerpt(name)));
        }
        if (count == maxArguments) {
            program_.source.fail(span,
                                 message("there are more than %1 parameters").with(maxArguments));
        }
        mark(span, Role::Name);
        names.push_back(name);
    }
    return count;
}

Expression Compiler::compile(Scanner& scanner, const LocalNames& locals) {
    scanner_ = &scanner;
    locals_ = &locals;
    depth_ = height_ = 0;
    const auto first = static_cast<std::uint32_t>(program_.code.size());
    conditional();
    return {first, static_cast<std::uint32_t>(program_.code.size())};
}

void Compiler::descend() {
    if (++depth_ > maxExpressionDepth) {
        program_.source.fail(
            program_.source.characterAt(scanner_->rest().start),
            message("the expression is nested more than %1 deep").with(maxExpressionDepth));
    }
}

void Compiler::conditional() {
    descend();
    const std::size_t start = scanner_->rest().start;
    logical(true);
    if (const TextSpan test = scanner_->since(start); scanner_->take("?")) {
        const std::size_t toElse = emit(Opcode::JumpUnless, 0, test, -1);
        conditional();
        scanner_->expect(":");
        const std::size_t toEnd = emit(Opcode::Jump, 0, test, -1);
        landHere(toElse);
        conditional();
        landHere(toEnd);
    }
    --depth_;
}

/// `a && b` is `a ? !!b : 0`, and `a || b` is `!a ? !!b : 1`.
void Compiler::logical(bool isOr) {
    const std::size_t start = scanner_->rest().start;
    const auto operand = [&] { isOr ? logical(false) : binary(0); };
    operand();
    while (scanner_->take(isOr ? "||" : "&&") || scanner_->take(isOr ? "|" : "&") ||
           scanner_->takeWord(isOr ? "or" : "and")) {
        if (isOr) {
            emit(Opcode::Not, 0, scanner_->since(start), 0);
        }
        const std::size_t toShortCut = emit(Opcode::JumpUnless, 0, scanner_->since(start), -1);
        operand();
        const TextSpan span = scanner_->since(start);
        emit(Opcode::Not, 0, span, 0);
        emit(Opcode::Not, 0, span, 0);
        const std::size_t toEnd = emit(Opcode::Jump, 0, span, -1);
        landHere(toShortCut);
        emitLiteral(isOr ? 1 : 0, span);
        landHere(toEnd);
    }
}

void Compiler::binary(std::size_t level) {
    if (level == operatorLevels.size()) {
        return unary();
    }
    const std::size_t start = scanner_->rest().start;
    binary(level + 1);
    for (;;) {
        const auto found = std::ranges::find_if(
            operatorLevels[level],
            [this](const Operator& each) { return scanner_->text().starts_with(each.sign); });
        if (found == operatorLevels[level].end()) {
            return;
        }
        scanner_->skip(found->sign.size());
        binary(level + 1);
        emit(found->opcode, 0, scanner_->since(start), -1);
    }
}

void Compiler::unary() {
    const std::size_t start = scanner_->rest().start;
    const char sign = scanner_->peek();
    if (!scanner_->take("-") && !scanner_->take("+") && !scanner_->take("!") &&
        !scanner_->takeWord("not")) {
        return primary();
    }
    const auto first = static_cast<std::uint32_t>(program_.code.size());
    descend();
    sign == 'n' ? binary(0) : unary();
    --depth_;
    const auto literal =
        program_.literalOf({first, static_cast<std::uint32_t>(program_.code.size())});
    if (sign == '-' && literal && !isText(*literal)) {
        program_.literals.back() = -*literal;
    } else if (sign != '+') {
        emit(sign == '-' ? Opcode::Negate : Opcode::Not, 0, scanner_->since(start), 0);
    }
}

void Compiler::primary() {
    const std::size_t start = scanner_->rest().start;
    if (scanner_->take("(")) {
        conditional();
        scanner_->expect(")");
    } else if (scanner_->peek() == '"') {
        text();
    } else if (const std::optional<double> number = scanner_->takeNumber()) {
        mark(scanner_->since(start), Role::Number);
        emitLiteral(*number, scanner_->since(start));
    } else if (const TextSpan name = scanner_->takeName(); !name.empty()) {
        scanner_->take("(") ? call(name) : variable(name);
    } else {
        scanner_->failExpecting(message("a value"));
    }
}

void Compiler::text() {
    const SourceText& source = program_.source;
    const std::size_t close = scanner_->text().find_first_of("\"\n", 1);
    if (close == std::string_view::npos || scanner_->text()[close] != '"') {
        source.fail(scanner_->skip(1), message("this “%1” is never closed").with("\""));
    }
    const TextSpan span = scanner_->skip(close + 1);
    mark(span, Role::Text);
    const std::string_view typed = source.typed({source.characterAt(span.start).end, span.end - 1});
    static_assert(Texts::maxBytes > maxScriptBytes);
    emitLiteral(*program_.texts.add(std::string(typed)), span);
}

void Compiler::variable(TextSpan span) {
    const std::string_view name = program_.source.plain(span);
    if (const auto local = std::ranges::find(*locals_, name); local != locals_->end()) {
        emit(Opcode::Local, local - locals_->begin(), span, 1);
    } else if (const auto global = globals_.find(name); global != globals_.end()) {
        program_.globals[global->second].isRead = true;
        emit(Opcode::Global, global->second, span, 1);
    } else if (namedNumbers.contains(name)) {
        emitLiteral(namedNumbers.at(name), span);
    } else {
        program_.source.fail(span, message("“%1” is not defined").with(excerpt(name)));
    }
    mark(span, Role::Name);
}

void Compiler::call(TextSpan span) {
    const std::string_view name = program_.source.plain(span);
    const auto own = functions_.find(name);
    const auto named = std::ranges::find(builtins(), name, &Builtin::name);
    if (own == functions_.end() && named == builtins().end()) {
        program_.source.fail(span, message("there is no function “%1”").with(excerpt(name)));
    }
    mark(span, Role::Function);
    std::size_t count = 0;
    for (; !scanner_->take(")"); ++count) {
        if (count > 0 && !scanner_->take(",")) {
            scanner_->expect(")");
        }
        conditional();
    }
    const auto fitting = std::find_if(named, builtins().end(), [&](const Builtin& each) {
        return each.name == name && each.arity == count;
    });
    const int growth = 1 - static_cast<int>(count);
    const bool isOwn = own != functions_.end();
    if (isOwn && program_.functions[own->second].arity == count) {
        emit(Opcode::Call, own->second, scanner_->since(span.start), growth);
    } else if (!isOwn && fitting != builtins().end()) {
        emit(Opcode::Builtin, fitting - builtins().begin(), scanner_->since(span.start), growth);
    } else {
        const std::size_t arity = isOwn ? program_.functions[own->second].arity : named->arity;
        program_.source.fail(span, message("the number of values for “%1” must be %2, not %3")
                                       .with(excerpt(name), arity, count));
    }
}

std::size_t Compiler::emit(Opcode opcode, std::size_t operand, TextSpan span, int growth) {
    height_ += growth;
    program_.stackHeight = std::max<std::size_t>(program_.stackHeight, height_);
    program_.code.push_back({opcode, static_cast<std::uint32_t>(operand)});
    program_.spans.push_back(span);
    return program_.code.size() - 1;
}

void Compiler::emitLiteral(Scalar value, TextSpan span) {
    emit(Opcode::Literal, program_.literals.size(), span, 1);
    program_.literals.push_back(value);
}

void Compiler::landHere(std::size_t jump) {
    program_.code[jump].operand = program_.code.size();
}

}  // namespace formwright
