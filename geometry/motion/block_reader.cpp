#include "geometry/motion/block_reader.h"

#include "geometry/formats/text_encoding.h"
#include "geometry/motion/vocabulary.h"

namespace formwright::mml {

namespace {

using Sort = Statement::Sort;

/// Counts a level for as long as it lives.
class Nesting {
public:
    explicit Nesting(int& depth) : depth_(++depth) {}
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting() { --depth_; }

private:
    int& depth_;
};

}  // namespace

BlockReader::BlockReader(Script& target, Outline& outline)
    : script(target), compiler(target.program, outline) {
    compiler.admit("");
}

void BlockReader::expectKeyword(std::string_view word) {
    if (!takeKeyword(word)) {
        scanner->failExpecting(message("“%1”").with(word));
    }
}

TextSpan BlockReader::newName(Outline::Role role) {
    const TextSpan name = scanner->expectName();
    if (isReserved(script.word(name))) {
        script.program.source.fail(name, message("“%1” has a meaning already; choose another name")
                                             .with(excerpt(script.word(name))));
    }
    compiler.mark(name, role);
    return name;
}

std::string_view BlockReader::nextWord() const {
    return script.word(Scanner(*scanner).takeName());
}

void BlockReader::failTwice(TextSpan name) const {
    script.program.source.fail(name,
                               message("“%1” is defined twice").with(excerpt(script.word(name))));
}

std::optional<Expression> BlockReader::expressionAfter(std::string_view keyword) {
    return takeKeyword(keyword) ? std::optional(expression()) : std::nullopt;
}

Statement BlockReader::statement() {
    const std::size_t start = scanner->rest().start;
    if (takeKeyword("if")) {
        return choice(start);
    }
    if (takeKeyword("die") || takeKeyword("hide")) {
        return {Sort::Flag, scanner->since(start), scanner->since(start)};
    }
    const bool isReport = takeKeyword("report");
    if (!isReport && !takeKeyword("let")) {
        return assignment(start);
    }
    const TextSpan name = isReport ? scanner->expectName() : newName(Outline::Role::Name);
    scanner->expect("=");
    const Expression value = expression();
    return {isReport ? Sort::Report : Sort::Let, scanner->since(start), name, value};
}

Statement BlockReader::choice(std::size_t start) {
    const Nesting nesting(depth_);
    if (depth_ > maxExpressionDepth) {
        script.program.source.fail(
            scanner->since(start),
            message("the expression is nested more than %1 deep").with(maxExpressionDepth));
    }
    const Expression condition = expression();
    Statement result{Sort::If, scanner->since(start), {}, condition};
    result.ifTrue = block();
    if (takeKeyword("else")) {
        result.ifFalse = nextWord() == "if" ? Block{statement()} : block();
    }
    return result;
}

Statement BlockReader::assignment(std::size_t start) {
    using lanes::Operation;
    const TextSpan name = scanner->takeName();
    if (name.empty()) {
        scanner->failExpecting(message("a statement such as “size = 0.1”"));
    }
    compiler.mark(name, Outline::Role::Name);
    std::optional<Operation> change;
    for (const auto& [sign, operation] :
         {std::pair("+=", Operation::Add), std::pair("-=", Operation::Subtract),
          std::pair("*=", Operation::Multiply), std::pair("/=", Operation::Divide)}) {
        change = !change && scanner->take(sign) ? operation : change;
    }
    if (!change) {
        scanner->expect("=");
    }
    const Expression value = expression();
    return {Sort::Assign, scanner->since(start), name, value, change};
}

void BlockReader::inBraces(const std::function<void()>& readItem) {
    const std::size_t start = scanner->rest().start;
    scanner->expect("{");
    while (!scanner->take("}")) {
        const std::string_view word = nextWord();
        if (scanner->atEnd() || word == "generate" || word == "motion" || word == "render") {
            script.program.source.fail({start, start + 1},
                                       message("this “%1” is never closed").with("{"));
        }
        readItem();
        while (scanner->take(",") || scanner->take(";")) {
        }
    }
}

Block BlockReader::block() {
    Block statements;
    inBraces([&] { statements.push_back(statement()); });
    return statements;
}

Block BlockReader::optionalBlock() {
    return scanner->peek() == '{' ? block() : Block();
}

}  // namespace formwright::mml
