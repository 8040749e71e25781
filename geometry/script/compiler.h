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

    /// Names the next of the questions that a Machine's oracle answers.
    void addQuery(std::string_view name, const Message& help);

    /// Names that are declared or looked up from now on have this in front.
    void setNamespace(std::string prefix) { namespace_ = std::move(prefix); }

    /// Takes on trust any name that starts with this, as of a file that cannot be read here.
    void admit(std::string prefix) { admitted_.push_back(std::move(prefix)); }
    bool isAdmitted(std::string_view name) const;

    /// Names a function, so that it can be used before it gets its body. Returns its index.
    std::size_t declare(TextSpan span, std::size_t arity, bool isConstant);

    /// Reads `30% :`, and adds it to the total if it is a plain number.
    Expression compileShare(Scanner& scanner, const LocalNames& locals, double& total);

    /// Reads as far as the expression goes.
    Expression compile(Scanner& scanner, const LocalNames& locals = {});

    /// Reads a value and perhaps a range, and offers a plain value as a control.
    Expression compileRanged(Scanner& scanner, const std::string& name);

    /// The same, to the end.
    Expression compileSetting(Scanner& scanner, const std::string& name);

    /// Reads `x, y)`, and adds the names. Returns how many there were.
    std::size_t readNames(Scanner& scanner, LocalNames& names);

    /// Takes and marks the word, if it comes next.
    bool takeKeyword(Scanner& scanner, std::string_view word);

    void mark(TextSpan span, Outline::Role role) { outline_.tokens.push_back({span, role}); }

private:
    void begin(Scanner& scanner, const LocalNames& locals);
    Expression since(std::size_t first) const;
    void conditional();
    void cases();
    void share(double& total);
    void logical(bool isOr);
    void binary(std::size_t level);
    void unary();
    void primary();
    void text();
    std::optional<std::size_t> findFunction(std::string_view name, std::size_t arity) const;
    void appendCall(std::size_t index, TextSpan span);
    void variable(TextSpan span);
    void call(TextSpan span);
    [[noreturn]] void failUnknown(TextSpan span, const Message& cause) const;
    void descend();

    /// `growth` is what it adds to the stack. Returns its index.
    std::size_t append(Opcode opcode, std::size_t operand, TextSpan span, int growth);
    void appendLiteral(Scalar value, TextSpan span);
    void landHere(std::size_t jump);

    Program& program_;
    Outline& outline_;
    std::map<std::string, std::size_t, std::less<>> globals_;
    std::multimap<std::string, std::size_t, std::less<>> functions_;
    std::map<std::string_view, std::size_t> queries_;
    std::string namespace_;
    std::vector<std::string> admitted_;

    // Of the expression that is being read.
    Scanner* scanner_ = nullptr;
    const LocalNames* locals_ = nullptr;
    int depth_ = 0;
    int height_ = 0;
};

}  // namespace formwright
