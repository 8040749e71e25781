#include "geometry/motion/script_reader.h"

#include "geometry/formats/text_encoding.h"
#include "geometry/motion/verb_reader.h"
#include "geometry/motion/vocabulary.h"
#include "geometry/script/builtins.h"
#include "geometry/script/comments.h"
#include "geometry/script/faults.h"

namespace formwright::mml {

namespace {

using Role = Outline::Role;

constexpr std::size_t maxRules = 200;

class ScriptReader : private BlockReader {
public:
    ScriptReader(Script& target, Outline& outline)
        : BlockReader(target, outline), source_(target.program.source), outline_(outline) {}

    void read() {
        const TextSpan own = source_.whole();
        const std::size_t builtinWords = outline_.completions.size();
        readAll(source_.include(prelude(), "", {}));
        outline_.tokens.clear();
        outline_.completions.resize(builtinWords);
        const std::vector<Outline::Completion> words = wordsOfMotion();
        outline_.completions.insert(outline_.completions.begin(), words.begin(), words.end());
        for (const Verb& verb : script.verbs) {
            for (const Argument& parameter : verb.parameters) {
                outline_.completions.push_back({std::string(script.word(parameter.name))});
            }
        }
        if (tryReading(outline_, [&] { blankComments(source_, own, outline_); })) {
            tryReading(outline_, [this] { refuseBareColours(); });
            readAll(own);
        }
        if (outline_.errors.empty()) {
            tryReading(outline_, [this] { verbs_.finish(); });
        }
        std::erase_if(outline_.constants, [own](const Outline::Constant& constant) {
            return constant.literal.start >= own.end;
        });
    }

private:
    using ItemReader = void (ScriptReader::*)();

    /// Without its quotation marks, a colour would be taken for a comment.
    void refuseBareColours() const {
        for (const auto& [span, role] : outline_.tokens) {
            const std::string_view colour = source_.typed(span).substr(0, 7);
            const TextSpan before = source_.trimmed({0, span.start});
            if (parseColour(colour) && !before.empty() &&
                std::string_view("=(,?:").find(source_.plain(before).back()) !=
                    std::string_view::npos) {
                source_.fail({span.start, span.start + colour.size()},
                             message("a colour needs quotation marks, as in \"%1\"").with(colour));
            }
        }
    }

    void readAll(TextSpan text) {
        scanner.emplace(source_, text, Syntax::Vectors);
        section_ = nullptr;
        while (!scanner->atEnd() && outline_.errors.size() < Outline::mostFaults) {
            const std::size_t start = scanner->rest().start;
            if (!tryReading(outline_, [this] { readItem(); })) {
                scanner.emplace(source_, TextSpan{nextItem(start, text.end), text.end},
                                Syntax::Vectors);
            }
        }
    }

    /// The next line that starts with a word, and is indented no further.
    std::size_t nextItem(std::size_t start, std::size_t end) const {
        const std::string_view text = source_.plain({0, end});
        const std::size_t indent = start - (text.rfind('\n', start) + 1);
        for (std::size_t at = text.find('\n', start); at < end; at = text.find('\n', at + 1)) {
            const std::size_t first = text.find_first_not_of(" \t", at + 1);
            if (first < end && isLetter(text[first]) && first - at - 1 <= indent) {
                return first;
            }
        }
        return end;
    }

    void readItem() {
        for (const auto& [heading, reader] : {std::pair("primitives", &ScriptReader::readType),
                                              std::pair("generate", &ScriptReader::readRule),
                                              std::pair("motion", &ScriptReader::readMotion),
                                              std::pair("render", &ScriptReader::readLook)}) {
            if (takeKeyword(heading)) {
                scanner->take(":");
                section_ = reader;
                return;
            }
        }
        if (takeKeyword("const")) {
            return readDefinition();
        }
        if (!section_) {
            scanner->failExpecting(message("“%1”").with("primitives"));
        }
        if (script.rules.size() + script.looks.size() == maxRules) {
            source_.fail(source_.characterAt(scanner->rest().start),
                         message("there are more than %1 rules").with(maxRules));
        }
        (this->*section_)();
    }

    void readDefinition() {
        const TextSpan span = newName(Role::Name);
        const std::string_view name = script.word(span);
        lanes::Definition definition{};
        if (scanner->take("(")) {
            compiler.readNames(*scanner, definition.parameters.emplace());
        }
        const bool isBuiltin =
            name == "noise" || std::ranges::count(builtins(), name, &Builtin::name) > 0;
        if (script.definitions.contains(name) || (definition.parameters && isBuiltin)) {
            source_.fail(
                span,
                message("“%1” has a meaning already; choose another name").with(excerpt(name)));
        }
        scanner->expect("=");
        definition.body = definition.parameters
                              ? expression()
                              : compiler.compileRanged(*scanner, std::string(name));
        outline_.completions.push_back({std::string(name) + (definition.parameters ? "(" : "")});
        script.definitions.emplace(name, std::move(definition));
    }

    void readType() {
        const TextSpan name = newName(Role::Drawing);
        if (script.typeNamed(script.word(name))) {
            failTwice(name);
        }
        if (script.types.size() == maxTypes) {
            source_.fail(name, message("there are more than %1 types").with(maxTypes));
        }
        outline_.completions.push_back({std::string(script.word(name))});
        Type& type = script.types.emplace_back(Type{name, takeKeyword("jointed")});
        if (scanner->peek() == '{') {
            inBraces([&] {
                Scanner ahead = *scanner;
                const bool declares = !ahead.takeName().empty() && ahead.take(":");
                declares ? readAttribute(type) : type.defaults.push_back(statement());
            });
        }
        scanner->take(",");
    }

    void readAttribute(Type& type) {
        const TextSpan name = newName(Role::Name);
        scanner->expect(":");
        const bool isVector = takeKeyword("vector") || takeKeyword("colour");
        if (!isVector && !takeKeyword("number") && !takeKeyword("truth")) {
            scanner->failExpecting(message("“number”, “vector”, “colour” or “truth”"));
        }
        const Attribute attribute{script.word(name), isVector};
        if (std::ranges::count(type.attributes, attribute.name, &Attribute::name) > 0) {
            failTwice(name);
        }
        if (sorts_.try_emplace(attribute.name, isVector).first->second != isVector) {
            source_.fail(name, message("“%1” is a vector in one type and a number in another")
                                   .with(excerpt(attribute.name)));
        }
        if (sorts_.size() > maxAttributes) {
            source_.fail(name, message("there are more than %1 attributes").with(maxAttributes));
        }
        outline_.completions.push_back({std::string(attribute.name)});
        type.attributes.push_back(attribute);
        if (scanner->take("=")) {
            const Expression value = expression();
            type.defaults.push_back(
                {Statement::Sort::Assign, scanner->since(name.start), name, value});
        }
    }

    TypeId expectType() {
        const TextSpan name = scanner->expectName();
        const std::optional<TypeId> type = script.typeNamed(script.word(name));
        if (!type) {
            source_.fail(
                name, message("“%1” is not among the primitives").with(excerpt(script.word(name))));
        }
        compiler.mark(name, Role::Drawing);
        return *type;
    }

    std::vector<TypeId> typesBeforeColon() {
        std::vector<TypeId> types;
        do {
            if (const TypeId type = expectType(); std::ranges::count(types, type) == 0) {
                types.push_back(type);
            }
        } while (scanner->take(","));
        scanner->expect(":");
        return types;
    }

    void readWhen(Rule& rule) {
        using When = Rule::When;
        if (takeKeyword("per")) {
            expectKeyword("second");
            rule.when = When::PerSecond;
        } else if (takeKeyword("every")) {
            rule.when = When::Every;
            rule.seconds = expression();
        } else if (!takeKeyword("at")) {
            scanner->failExpecting(message("“at”, “every” or “per second”"));
        } else if (rule.source && takeKeyword("death")) {
            rule.when = When::Death;
        } else if (rule.source && takeKeyword("hit")) {
            rule.when = When::Hit;
        } else if (!takeKeyword(rule.source ? "birth" : "start")) {
            rule.when = When::At;
            rule.seconds = expression();
        }
    }

    void readRule() {
        const std::size_t start = scanner->rest().start;
        Rule rule;
        if (const std::string_view word = nextWord(); !word.empty() && !isReserved(word)) {
            rule.source = expectType();
        }
        readWhen(rule);
        rule.condition = expressionAfter("if");
        expectKeyword("make");
        Scanner ahead = *scanner;
        const bool isCounted =
            !script.typeNamed(nextWord()) && (ahead.takeName().empty() || isReserved(nextWord()) ||
                                              script.definitions.contains(nextWord()) ||
                                              sorts_.contains(nextWord()) || ahead.take("("));
        rule.count = isCounted ? std::optional(expression()) : std::nullopt;
        rule.made = expectType();
        if (takeKeyword("from")) {
            expectKeyword("plant");
            rule.isFromPlant = true;
        }
        rule.span = scanner->since(start);
        if (rule.isFromPlant && (rule.source || rule.count || rule.when != Rule::When::Birth ||
                                 !script.types[rule.made].isJointed ||
                                 std::ranges::any_of(script.rules, &Rule::isFromPlant))) {
            source_.fail(rule.span, message("a plant is taken once, with a jointed type, as in “at "
                                            "start make limb from plant”"));
        }
        rule.block = optionalBlock();
        script.rules.push_back(std::move(rule));
    }

    void readMotion() {
        if (takeKeyword("verb")) {
            return verbs_.readVerb();
        }
        requireTypeOrColon(
            message("“%1” does not belong here; verbs have commas between them, and may be "
                    "followed by from, to, fade, weight or if"));
        verbs_.readUses(typesBeforeColon());
    }

    /// A word that starts no item is more likely the rest of the last one than an unknown type.
    void requireTypeOrColon(const Message& cause) const {
        Scanner ahead = *scanner;
        const TextSpan name = ahead.takeName();
        if (!name.empty() && !script.typeNamed(script.word(name)) && ahead.peek() != ':') {
            source_.fail(name, cause.with(excerpt(script.word(name))));
        }
    }

    void readShape(Look& look) {
        using Shape = Look::Shape;
        const auto takeOneOf = [&](std::initializer_list<std::pair<const char*, Shape>> shapes) {
            return std::ranges::any_of(shapes, [&](const auto& each) {
                look.shape = each.second;
                return takeKeyword(each.first);
            });
        };
        if (takeOneOf(
                {{"points", Shape::Points}, {"lines", Shape::Lines}, {"tubes", Shape::Tubes}})) {
            return;
        }
        if (!takeKeyword("instances")) {
            scanner->failExpecting(message("“points”, “lines”, “tubes” or “instances”"));
        }
        scanner->expect("(");
        if (!takeOneOf(
                {{"leaf", Shape::Leaves}, {"petal", Shape::Petals}, {"ball", Shape::Balls}})) {
            const std::optional<double> number = scanner->takeNumber();
            if (!number) {
                scanner->failExpecting(message("“leaf”, “petal”, “ball” or an object's number"));
            }
            look.shape = Shape::Objects;
            look.object = static_cast<std::size_t>(std::min(*number, 1e6));
        }
        scanner->expect(")");
    }

    void readLook() {
        if (takeKeyword("each")) {
            expectKeyword("frame");
            std::ranges::move(block(), std::back_inserter(script.eachFrame));
            return;
        }
        const std::size_t start = scanner->rest().start;
        requireTypeOrColon(
            message("“%1” does not belong here; a line reads as in “drop: glowing points”"));
        Look look;
        look.type = expectType();
        scanner->expect(":");
        look.glows = takeKeyword("glowing");
        readShape(look);
        look.span = scanner->since(start);
        look.block = optionalBlock();
        script.looks.push_back(std::move(look));
    }

    SourceText& source_;
    Outline& outline_;
    VerbReader verbs_{*this, outline_};
    ItemReader section_ = nullptr;
    std::map<std::string_view, bool> sorts_;  ///< Whether each declared attribute is a vector.
};

}  // namespace

std::unique_ptr<const Script> readScript(std::string_view text, Outline& outline) {
    auto script = std::make_unique<Script>(text);
    ScriptReader(*script, outline).read();
    return script;
}

bool looksLikeMotion(std::string_view start) {
    const DecodedText text(start);
    const auto has = [&text](std::string_view word) {
        return text.view().find(word) != std::string_view::npos;
    };
    return !isBinary(text.view()) && has("primitives") && has("generate") && has("make ");
}

}  // namespace formwright::mml
