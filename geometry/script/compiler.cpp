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

}  // namespace

Compiler::Compiler(Program& program, Outline& outline) : program_(program), outline_(outline) {
    std::string_view last;
    for (const Builtin& builtin : builtins()) {
        if (std::exchange(last, builtin.name) != builtin.name) {
            outline_.completions.push_back({std::string(builtin.name) + "(", builtin.help});
        }
    }
}

Expression Compiler::compile(Scanner& scanner, const LocalNames& locals) {
    begin(scanner, locals);
    const std::size_t first = program_.code.size();
    conditional();
    return since(first);
}

Expression Compiler::compileShare(Scanner& scanner, const LocalNames& locals, double& total) {
    begin(scanner, locals);
    const std::size_t first = program_.code.size();
    share(total);
    return since(first);
}

void Compiler::begin(Scanner& scanner, const LocalNames& locals) {
    scanner_ = &scanner;
    locals_ = &locals;
    depth_ = height_ = 0;
}

Expression Compiler::since(std::size_t first) const {
    return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(program_.code.size())};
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
    if (Scanner ahead = *scanner_; ahead.isCga() && (ahead.isAtShare() || ahead.takeWord("case"))) {
        cases();
        --depth_;
        return;
    }
    const std::size_t start = scanner_->rest().start;
    logical(true);
    if (const TextSpan test = scanner_->since(start); scanner_->take("?")) {
        const std::size_t toElse = append(Opcode::JumpUnless, 0, test, -1);
        conditional();
        scanner_->expect(":");
        const std::size_t toEnd = append(Opcode::Jump, 0, test, -1);
        landHere(toElse);
        conditional();
        landHere(toEnd);
    }
    --depth_;
}

bool Compiler::takeKeyword(Scanner& scanner, std::string_view word) {
    const std::size_t start = scanner.rest().start;
    const bool isThere = scanner.takeWord(word);
    if (isThere) {
        mark(scanner.since(start), Role::Keyword);
    }
    return isThere;
}

void Compiler::cases() {
    const bool byChance = scanner_->isAtShare();
    const TextSpan opening = program_.source.characterAt(scanner_->rest().start);
    if (byChance) {
        appendLiteral(100, opening);
        const auto upTo = std::ranges::find_if(
            builtins(), [](const Builtin& each) { return each.name == "rand" && each.arity == 1; });
        append(Opcode::Builtin, upTo - builtins().begin(), opening, 0);
    }
    std::vector<std::size_t> toEnd;
    for (double total = 0; byChance ? scanner_->isAtShare() : takeKeyword(*scanner_, "case");) {
        const std::size_t start = scanner_->rest().start;
        byChance ? share(total) : logical(true);
        const std::size_t toNext = append(byChance ? Opcode::JumpPastShare : Opcode::JumpUnless, 0,
                                          scanner_->since(start), -1);
        if (!byChance) {
            scanner_->expect(":");
        }
        conditional();
        toEnd.push_back(append(Opcode::Jump, 0, opening, -1));
        landHere(toNext);
    }
    if (!takeKeyword(*scanner_, "else")) {
        scanner_->failExpecting(message("“%1”").with("else"));
    }
    scanner_->expect(":");
    if (byChance) {
        landHere(append(Opcode::JumpUnless, 0, opening, -1));  // It only drops the lot.
    }
    conditional();
    for (const std::size_t jump : toEnd) {
        landHere(jump);
    }
}

void Compiler::share(double& total) {
    const std::size_t start = scanner_->rest().start;
    const std::size_t first = program_.code.size();
    primary();
    total += program_.literalOf(since(first)).value_or(0);
    scanner_->expect("%");
    if (total > 100 + 1e-9) {
        program_.source.fail(
            scanner_->since(start),
            message("the percentages add up to %1, which is over 100").with(total));
    }
    scanner_->expect(":");
}

/// `a && b` is `a ? !!b : 0`, and `a || b` is `!a ? !!b : 1`.
void Compiler::logical(bool isOr) {
    const std::size_t start = scanner_->rest().start;
    const auto operand = [&] { isOr ? logical(false) : binary(0); };
    operand();
    const auto takeLoose = [&] {
        return scanner_->take(isOr ? "|" : "&") || scanner_->takeWord(isOr ? "or" : "and");
    };
    while (scanner_->take(isOr ? "||" : "&&") || (!scanner_->isCga() && takeLoose())) {
        if (isOr) {
            append(Opcode::Not, 0, scanner_->since(start), 0);
        }
        const std::size_t toShortCut = append(Opcode::JumpUnless, 0, scanner_->since(start), -1);
        operand();
        const TextSpan span = scanner_->since(start);
        append(Opcode::Not, 0, span, 0);
        append(Opcode::Not, 0, span, 0);
        const std::size_t toEnd = append(Opcode::Jump, 0, span, -1);
        landHere(toShortCut);
        appendLiteral(isOr ? 1 : 0, span);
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
        if (found == operatorLevels[level].end() || scanner_->isAtShareEnd() ||
            (scanner_->isCga() && found->sign == "=")) {
            return;
        }
        scanner_->skip(found->sign.size());
        binary(level + 1);
        append(found->opcode, 0, scanner_->since(start), -1);
    }
}

void Compiler::unary() {
    const std::size_t start = scanner_->rest().start;
    const char sign = scanner_->peek();
    if (!scanner_->take("-") && !scanner_->take("+") && !scanner_->take("!") &&
        (scanner_->isCga() || !scanner_->takeWord("not"))) {
        return primary();
    }
    const std::size_t first = program_.code.size();
    descend();
    sign == 'n' ? binary(0) : unary();
    --depth_;
    const auto literal = program_.literalOf(since(first));
    if (sign == '-' && literal && !isText(*literal)) {
        program_.literals.back() = -*literal;
    } else if (sign != '+') {
        append(sign == '-' ? Opcode::Negate : Opcode::Not, 0, scanner_->since(start), 0);
    }
}

void Compiler::primary() {
    const std::size_t start = scanner_->rest().start;
    if (scanner_->take("(")) {
        conditional();
        if (scanner_->syntax() == Syntax::Vectors && scanner_->take(",")) {
            conditional();
            scanner_->expect(",");
            conditional();
            append(Opcode::Vector, 0, scanner_->since(start), -2);
        }
        scanner_->expect(")");
    } else if (scanner_->peek() == '"') {
        text();
    } else if (const std::optional<double> number = scanner_->takeNumber()) {
        mark(scanner_->since(start), Role::Number);
        appendLiteral(*number, scanner_->since(start));
    } else if (const TextSpan name = scanner_->takeName(); !name.empty()) {
        scanner_->take("(") ? call(name) : variable(name);
    } else {
        scanner_->failExpecting(message("a value"));
    }
}

void Compiler::text() {
    const TextSpan span = scanner_->takeQuoted();
    mark(span, Role::Text);
    static_assert(Texts::maxBytes > maxScriptBytes);
    appendLiteral(*program_.texts.add(std::string(program_.source.unquoted(span))), span);
}

void Compiler::variable(TextSpan span) {
    const std::string_view name = program_.source.plain(span);
    if (const auto local = std::ranges::find(*locals_, name); local != locals_->end()) {
        append(Opcode::Local, local - locals_->begin(), span, 1);
    } else if (const auto global = globals_.find(name); global != globals_.end()) {
        program_.globals[global->second].isRead = true;
        append(Opcode::Global, global->second, span, 1);
    } else if (const auto function = findFunction(name, 0); function && scanner_->isCga()) {
        appendCall(*function, span);
    } else if (queries_.contains(name)) {
        append(Opcode::Query, queries_.at(name), span, 1);
    } else if (namedNumbers.contains(name)) {
        appendLiteral(namedNumbers.at(name), span);
    } else if (isAdmitted(name)) {
        append(Opcode::AdmittedName, 0, span, 1);
    } else {
        failUnknown(span, message("“%1” is not defined"));
    }
    mark(span, Role::Name);
}

void Compiler::call(TextSpan span) {
    const std::string_view name = program_.source.plain(span);
    const auto own = functions_.find(namespace_ + std::string(name));
    const auto named = std::ranges::find(builtins(), name, &Builtin::name);
    const bool isOwn = own != functions_.end();
    if (!isOwn && queries_.contains(name)) {
        scanner_->expect(")");
        return variable(span);
    }
    if (!isOwn && named == builtins().end() && !isAdmitted(name)) {
        failUnknown(span, message("there is no function “%1”"));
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
    if (const std::optional<std::size_t> function = findFunction(name, count)) {
        appendCall(*function, scanner_->since(span.start));
    } else if ((!isOwn || scanner_->isCga()) && fitting != builtins().end()) {
        append(Opcode::Builtin, fitting - builtins().begin(), scanner_->since(span.start), growth);
    } else if (isAdmitted(name)) {
        append(Opcode::AdmittedCall, count, span, growth);
    } else {
        const std::size_t arity = isOwn ? program_.functions[own->second].arity : named->arity;
        program_.source.fail(span, message("the number of values for “%1” must be %2, not %3")
                                       .with(excerpt(name), arity, count));
    }
}

void Compiler::failUnknown(TextSpan span, const Message& cause) const {
    const std::string_view name = program_.source.plain(span);
    const std::array families{"geometry.", "scope.",    "comp.",        "split.",
                              "pivot.",    "material.", "initialShape."};
    const bool isOfCga = std::ranges::any_of(
        families, [name](const char* family) { return name.starts_with(family); });
    program_.source.fail(
        span, (isOfCga ? message("“%1” is not in the subset of CGA that Formwright runs") : cause)
                  .with(excerpt(name)));
}

void Compiler::appendCall(std::size_t index, TextSpan span) {
    const Program::Function& function = program_.functions[index];
    append(function.salt ? Opcode::Constant : Opcode::Call, index, span,
           1 - static_cast<int>(function.arity));
}

std::size_t Compiler::append(Opcode opcode, std::size_t operand, TextSpan span, int growth) {
    height_ += growth;
    program_.stackHeight = std::max<std::size_t>(program_.stackHeight, height_);
    program_.code.push_back({opcode, static_cast<std::uint32_t>(operand)});
    program_.spans.push_back(span);
    return program_.code.size() - 1;
}

void Compiler::appendLiteral(Scalar value, TextSpan span) {
    append(Opcode::Literal, program_.literals.size(), span, 1);
    program_.literals.push_back(value);
}

void Compiler::landHere(std::size_t jump) {
    program_.code[jump].operand = program_.code.size();
}

}  // namespace formwright
