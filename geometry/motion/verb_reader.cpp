#include "geometry/motion/verb_reader.h"

#include "geometry/formats/text_encoding.h"
#include "geometry/motion/vocabulary.h"
#include "geometry/script/faults.h"

namespace formwright::mml {

namespace {

constexpr std::size_t maxUses = 1000;

/// A round end, which stays put while the slider is moved.
std::pair<double, double> timingRange(const Outline::Constant& control) {
    const double* value = std::get_if<double>(&control.value);
    double end = control.name == "weight" ? 2 : control.name == "fade" ? 5 : 10;
    while (value && end < *value) {
        end *= 3;
    }
    return {0, end};
}

}  // namespace

Argument VerbReader::readSetting(TextSpan name, const std::string& group) {
    const std::size_t before = outline_.constants.size();
    const Expression value =
        reader_.compiler.compileRanged(*reader_.scanner, std::string(reader_.script.word(name)));
    if (outline_.constants.size() > before) {
        outline_.constants.back().group = group;
        controls_[name.start] = before;
    }
    return {name, value};
}

std::vector<Argument> VerbReader::readArguments(const std::string& group) {
    Scanner& scanner = *reader_.scanner;
    std::vector<Argument> arguments;
    for (bool goesOn = scanner.take("(") && !scanner.take(")"); goesOn;
         goesOn = !scanner.take(")")) {
        if (!arguments.empty() && !scanner.take(",")) {
            scanner.expect(")");
        }
        const TextSpan name = scanner.takeName();
        if (name.empty() || !scanner.take("=")) {
            scanner.failExpecting(message("a name and a value, as in “speed = 3”"));
        }
        if (argumentNamed(arguments, name)) {
            reader_.failTwice(name);
        }
        if (arguments.size() == maxArguments) {
            scanner.source().fail(name,
                                  message("there are more than %1 parameters").with(maxArguments));
        }
        reader_.compiler.mark(name, Outline::Role::Name);
        arguments.push_back(readSetting(name, group));
    }
    return arguments;
}

void VerbReader::readVerb() {
    Script& script = reader_.script;
    Verb verb{reader_.newName(Outline::Role::Turning)};
    const std::string name(script.word(verb.name));
    if (std::ranges::any_of(script.verbs,
                            [&](const Verb& other) { return script.word(other.name) == name; })) {
        reader_.failTwice(verb.name);
    }
    outline_.completions.push_back({name});
    verb.parameters = readArguments(name);
    verb.block = reader_.block();
    script.verbs.push_back(std::move(verb));
}

void VerbReader::readUses(const std::vector<TypeId>& types) {
    Script& script = reader_.script;
    Scanner& scanner = *reader_.scanner;
    do {
        Use use{script.program.source.characterAt(scanner.rest().start), types};
        if (script.uses.size() + script.verbs.size() > maxUses) {
            scanner.source().fail(use.name, message("there are more than %1 verbs").with(maxUses));
        }
        std::string group;
        for (const TypeId type : types) {
            group.append(group.empty() ? "" : ", ").append(script.word(script.types[type].name));
        }
        if (scanner.peek() == '{') {
            script.verbs.push_back({{}, {}, reader_.block()});
            use.verb = script.verbs.size() - 1;
        } else {
            use.name = scanner.expectName();
            reader_.compiler.mark(use.name, Outline::Role::Turning);
            group.append(": ").append(script.word(use.name));
            use.arguments = readArguments(group);
        }
        readTiming(use, group);
        script.uses.push_back(std::move(use));
    } while (scanner.take(",") && !scanner.atEnd() && !isReserved(reader_.nextWord()));
}

void VerbReader::readTiming(Use& use, const std::string& group) {
    const std::map<std::string_view, std::optional<Expression>*> settings{
        {"from", &use.from}, {"to", &use.to}, {"fade", &use.fade}, {"weight", &use.weight}};
    while (settings.contains(reader_.nextWord())) {
        const TextSpan word = reader_.scanner->expectName();
        reader_.compiler.mark(word, Outline::Role::Keyword);
        if (std::exchange(*settings.at(reader_.script.word(word)),
                          readSetting(word, group).value)) {
            reader_.failTwice(word);
        }
        if (Outline::Constant* control = controlOf({word, {}}); control && !control->range) {
            control->range = timingRange(*control);
        }
    }
    use.condition = reader_.expressionAfter("if");
    const auto seconds = [this](const std::optional<Expression>& given, double otherwise) {
        return given ? reader_.script.program.literalOf(*given).value_or(NAN) : otherwise;
    };
    const Outline::Period period{group, seconds(use.from, -INFINITY), seconds(use.to, INFINITY),
                                 seconds(use.fade, 0)};
    if (period.from > period.to) {
        addWarning(outline_, reader_.script.program.source, use.name,
                   message("it never acts, as it stops before it starts"));
    }
    if ((use.from || use.to) && period.from <= period.to && period.fade >= 0) {
        outline_.periods.push_back(period);
    }
}

const Argument* VerbReader::argumentNamed(const std::vector<Argument>& arguments,
                                          TextSpan name) const {
    const Script& script = reader_.script;
    const auto found = std::ranges::find(
        arguments, script.word(name), [&](const Argument& each) { return script.word(each.name); });
    return found == arguments.end() ? nullptr : &*found;
}

Outline::Constant* VerbReader::controlOf(const Argument& argument) {
    const auto found = controls_.find(argument.name.start);
    return found == controls_.end() ? nullptr : &outline_.constants[found->second];
}

void VerbReader::resolve(Use& use) {
    const Script& script = reader_.script;
    const std::string_view name = script.word(use.name);
    const auto verb = std::ranges::find(script.verbs, name,
                                        [&](const Verb& each) { return script.word(each.name); });
    if (verb == script.verbs.end()) {
        script.program.source.fail(use.name, message("there is no verb “%1”").with(excerpt(name)));
    }
    use.verb = verb - script.verbs.begin();
    for (const Argument& argument : use.arguments) {
        const Argument* parameter = argumentNamed(verb->parameters, argument.name);
        if (!parameter) {
            script.program.source.fail(
                argument.name, message("“%1” has no parameter “%2”")
                                   .with(excerpt(name), excerpt(script.word(argument.name))));
        }
        Outline::Constant* control = controlOf(argument);
        if (control && !control->range && controlOf(*parameter)) {
            control->range = controlOf(*parameter)->range;
        }
    }
}

void VerbReader::finish() {
    Script& script = reader_.script;
    std::map<std::size_t, bool> isDefaultUsed;  // By where the control's value starts.
    for (Use& use : script.uses) {
        if (script.word(use.name) != "{") {
            resolve(use);
        }
        for (const Argument& parameter : script.verbs[use.verb].parameters) {
            if (const Outline::Constant* control = controlOf(parameter)) {
                isDefaultUsed[control->literal.start] |=
                    !argumentNamed(use.arguments, parameter.name);
            }
        }
    }
    std::erase_if(outline_.constants, [&](const Outline::Constant& control) {
        const auto found = isDefaultUsed.find(control.literal.start);
        return found != isDefaultUsed.end() && !found->second;
    });
}

}  // namespace formwright::mml
