#pragma once

#include <span>

#include "geometry/script/outline.h"
#include "geometry/script/program.h"
#include "geometry/script/scanner.h"

namespace formwright {

inline constexpr int maxExpressionDepth = 64;
inline constexpr std::size_t maxArguments = 16;

/// The names of the values that an expression is given, in their order.
using LocalNames = std::vector<std::string_view>;

/// Adds expressions to a program, and what it learns of them to an outline. Throws ScriptError.
class Compiler {
public:
    Compiler(Program& program, Outline& outline);

    /// Names the next of the values that a Machine is given.
    void addInput(const std::string& name, const Message& help);

    /// Reads `name = value [least, most]` or `name(x, y) = value` to the end. The equals sign and
    /// the range may be left out. A definition sees the earlier ones, and a function itself.
    void define(Scanner& scanner);

    /// Reads as far as the expression goes.
    Expression compile(Scanner& scanner, const LocalNames& locals = {});

    /// Reads a value and perhaps a range to the end, and offers a plain value as a control.
    Expression compileSetting(Scanner& scanner, const std::string& name);

    /// Reads `x, y)`, and adds the names. Returns how many there were.
    std::size_t readNames(Scanner& scanner, LocalNames& names);

    void mark(TextSpan span, Outline::Role role) { outline_.tokens.push_back({span, role}); }

private:
    void conditional();
    void logical(bool isOr);
    void binary(std::size_t level);
    void unary();
    void primary();
    void text();
    void variable(TextSpan name);
    void call(TextSpan name);
    void descend();

    /// `growth` is what it adds to the stack. Returns its index.
    std::size_t emit(Opcode opcode, std::size_t operand, TextSpan span, int growth);
    void emitLiteral(Scalar value, TextSpan span);
    void landHere(std::size_t jump);

    Program& program_;
    Outline& outline_;
    std::map<std::string, std::size_t, std::less<>> globals_;
    std::map<std::string, std::size_t, std::less<>> functions_;

    // Of the expression that is being read.
    Scanner* scanner_ = nullptr;
    const LocalNames* locals_ = nullptr;
    int depth_ = 0;
    int height_ = 0;
};

}  // namespace formwright
