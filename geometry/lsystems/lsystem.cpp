#include "geometry/lsystems/lsystem.h"

#include <algorithm>

#include "geometry/formats/text.h"
#include "geometry/formats/text_encoding.h"
#include "geometry/lsystems/rule_reader.h"
#include "geometry/lsystems/statements.h"
#include "geometry/script/faults.h"

namespace formwright {

namespace {

using Type = Statement::Type;

class Reader {
public:
    Reader(Lsystem& system, Outline& outline)
        : system_(system),
          source_(system.program.source),
          outline_(outline),
          statements_(splitStatements(system.program.source, outline)) {
        compiler_.addInput("step", message("The length of a step"));
        compiler_.addInput("time", message("The time in seconds"));
    }

    /// Settings come first wherever they stand, as they decide what a word means.
    void read() {
        each({Type::Dialect}, &Reader::readDialect);
        alphabet_ = Alphabet(system_.dialect);
        each({Type::Rule}, &Reader::previewRule);
        each({Type::Definition}, &Reader::readSetting);
        each({Type::Angle, Type::Ignore, Type::Consider, Type::Draw, Type::Colours,
              Type::Iterations, Type::Step, Type::Seed, Type::StepFactor, Type::Unknown},
             &Reader::readSetting);
        each(
            {Type::Axiom, Type::Rule, Type::Productions, Type::Decomposition, Type::Interpretation},
            &Reader::readWords);
        if (!hasAxiom_ && outline_.errors.empty()) {
            const Message cause = message("there is no axiom; add a line such as “axiom: F”");
            outline_.errors.push_back({{}, source_.at({}, cause)});
        }
        system_.symbols = alphabet_.symbols();
        for (const std::vector<Rule>* rules :
             {&system_.rules, &system_.decomposition, &system_.interpretation}) {
            warnOfHidden(*rules);
        }
        if (outline_.errors.empty()) {
            warnOfUnmatched();
        }
        finishOutline();
    }

private:
    void each(std::initializer_list<Type> types, void (Reader::*read)(const Statement&)) {
        for (const Statement& statement : statements_) {
            if (std::ranges::count(types, statement.type) > 0) {
                tryReading(outline_, [&] { (this->*read)(statement); });
            }
        }
    }

    void readDialect(const Statement& statement) {
        constexpr std::array<std::string_view, 3> names{"standard", "houdini", "fractint"};
        const auto* const found =
            std::ranges::find(names, lowerCase(source_.plain(statement.body)));
        if (found == names.end()) {
            Scanner(source_, statement.body)
                .failExpecting(message("standard, houdini or fractint"));
        }
        system_.dialect = static_cast<Dialect>(found - names.begin());
    }

    void previewRule(const Statement& statement) { rules_.preview(statement.body); }

    double readNumber(Scanner& scanner, double least, double most) {
        const TextSpan span = scanner.rest();
        std::optional<double> number = scanner.takeNumber();
        for (const Outline::Constant& constant : outline_.constants) {
            if (!number && std::holds_alternative<double>(constant.value) &&
                scanner.takeWord(constant.name)) {
                number = std::get<double>(constant.value);
            }
        }
        if (!number || !scanner.atEnd() || *number < least || *number > most) {
            source_.fail(span, message("expected a number from %1 to %2").with(least, most));
        }
        compiler_.mark(span, Outline::Role::Number);
        return *number;
    }

    void readSetting(const Statement& statement) {
        Scanner scanner(source_, statement.body);
        switch (statement.type) {
        case Type::Definition:
            return compiler_.define(scanner);
        case Type::Angle:
            system_.angle = compiler_.compileSetting(scanner, "angle");
            return;
        case Type::Ignore:
        case Type::Consider:
            return alphabet_.setIgnored(scanner, statement.type == Type::Consider);
        case Type::Draw:
            return alphabet_.setDrawing(scanner);
        case Type::Colours:
            do {
                system_.colours.push_back(compiler_.compile(scanner));
            } while (scanner.take(",") || !scanner.atEnd());
            return;
        case Type::Iterations:
            system_.iterations = static_cast<int>(readNumber(scanner, 0, maxIterations));
            return;
        case Type::Step:
            system_.step = readNumber(scanner, 1e-6, 1e6);
            return;
        case Type::Seed:
            system_.seed = static_cast<int>(readNumber(scanner, 0, 1e9));
            return;
        case Type::StepFactor:
            alphabet_.allowStepSigns();
            system_.stepFactor = compiler_.compileSetting(scanner, "length factor");
            return;
        default:
            source_.fail(statement.body,
                         message("“%1” is neither a setting nor a rule; a remark starts with #")
                             .with(excerpt(source_.typed(statement.body))));
        }
    }

    void readWords(const Statement& statement) {
        if (statement.type == Type::Axiom) {
            if (std::exchange(hasAxiom_, true)) {
                source_.fail(statement.body, message("there is an axiom already"));
            }
            system_.axiom = rules_.readWord(statement.body);
            warnIfUnbalanced(system_.axiom.word, statement.body);
        } else if (statement.type == Type::Rule) {
            if (section_->size() == maxRules) {
                source_.fail(statement.body,
                             message("there are more than %1 rules").with(maxRules));
            }
            const Rule& rule = section_->emplace_back(rules_.readRule(statement.body));
            if (rule.symbol > closeSymbol) {
                warnIfUnbalanced(rule.successor.word, statement.body);
            }
        } else if (statement.type == Type::Productions) {
            section_ = &system_.rules;
        } else {
            section_ = statement.type == Type::Decomposition ? &system_.decomposition
                                                             : &system_.interpretation;
        }
    }

    void warnIfUnbalanced(const Word& word, TextSpan span) {
        if (std::ranges::count(word.symbols, openSymbol) !=
            std::ranges::count(word.symbols, closeSymbol)) {
            addWarning(outline_, source_, span, message("the square brackets do not pair up"));
        }
    }

    void warnOfHidden(const std::vector<Rule>& rules) {
        std::array<const Rule*, maxSymbols> catchAll{};
        for (const Rule& rule : rules) {
            const Rule*& earlier = catchAll[rule.symbol];
            if (earlier && !(earlier->weight && rule.weight)) {
                addWarning(
                    outline_, source_, rule.span,
                    message("this rule is never used, as an earlier one always matches; to choose "
                            "among rules, end each with a weight such as “: 0.5”"));
            } else if (rule.alwaysMatches()) {
                earlier = &rule;
            }
        }
    }

    void warnOfUnmatched() {
        std::vector<const Rule*> all;
        for (const auto* rules :
             {&system_.rules, &system_.decomposition, &system_.interpretation}) {
            std::ranges::transform(*rules, std::back_inserter(all),
                                   [](const Rule& rule) { return &rule; });
        }
        std::set<Symbol> made(system_.axiom.word.symbols.begin(), system_.axiom.word.symbols.end());
        for (const Rule* rule : all) {
            made.insert(rule->successor.word.symbols.begin(), rule->successor.word.symbols.end());
        }
        for (const Rule* rule : all) {
            if (const SymbolInfo& symbol = system_.symbols[rule->symbol];
                !made.contains(rule->symbol)) {
                addWarning(
                    outline_, source_, rule->span,
                    message("this rule is never used, as nothing makes a “%1” with %2 parameters")
                        .with(excerpt(symbol.name), symbol.arity));
            }
        }
    }

    void finishOutline() {
        for (const Statement& statement : statements_) {
            compiler_.mark(statement.key, Outline::Role::Keyword);
        }
        for (const TurtleSymbol& symbol : turtleSymbols(Dialect::Standard)) {
            if (!symbol.help.empty() && alphabet_.commandOf(symbol.name) == symbol.command) {
                outline_.completions.push_back({std::string(symbol.name), symbol.help});
            }
        }
        for (const SymbolInfo& symbol : system_.symbols) {
            if (symbol.name.size() > 2) {
                outline_.completions.push_back({symbol.name});
            }
        }
        sortErrors(outline_);
        std::ranges::stable_sort(outline_.constants, {},
                                 [](const Outline::Constant& each) { return each.literal.start; });
        system_.warnings = warningsIn(outline_);
    }

    Lsystem& system_;
    const SourceText& source_;
    Outline& outline_;
    std::vector<Statement> statements_;
    Compiler compiler_{system_.program, outline_};
    Alphabet alphabet_{Dialect::Standard};
    RuleReader rules_{system_.program, alphabet_, compiler_};
    std::vector<Rule>* section_ = &system_.rules;
    bool hasAxiom_ = false;
};

}  // namespace

Lsystem readLsystem(std::string_view text, Outline& outline) {
    Lsystem system{{SourceText(text)}};
    Reader(system, outline).read();
    return system;
}

Lsystem readLsystem(std::string_view text) {
    Outline outline;
    Lsystem system = readLsystem(text, outline);
    requireNoErrors(outline);
    return system;
}

}  // namespace formwright
