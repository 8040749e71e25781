#include "geometry/motion/kernel_builder.h"

#include "geometry/formats/text_encoding.h"
#include "geometry/motion/vocabulary.h"

namespace formwright::mml {

namespace {

using lanes::Operation;
using lanes::Value;
using Of = Source::Of;

}  // namespace

KernelBuilder::KernelBuilder(const System& system, const OwnColumns& columns,
                             std::optional<TypeId> type, std::size_t& steps)
    : lowering(
          system.script->program, system.script->definitions, code,
          [this](std::string_view name) { return everywhere(name); }, steps),
      system_(system),
      script_(*system.script),
      columns_(columns),
      type_(type) {
    if (!type) {
        return;
    }
    const auto add = [&](std::string_view name, std::uint32_t first, bool isVector, bool canBeSet) {
        if (system.species[*type].hasColumn[first]) {
            variables.emplace(name, Variable{input({Of::Own, first}, isVector), canBeSet, first});
        }
    };
    for (const UsualAttribute& usual : usualAttributes()) {
        add(usual.name, usual.column, usual.isVector, usual.canBeSet);
    }
    for (const auto& [name, own] : columns) {
        add(name, own.first, own.second, true);
    }
}

Value KernelBuilder::input(Source source, bool isVector) {
    const auto part = [&](std::uint32_t axis) {
        const Source own{source.of, source.index + axis};
        const std::size_t index = std::ranges::find(sources_, own) - sources_.begin();
        if (index == sources_.size()) {
            sources_.push_back(own);
        }
        return code.input(index, source.of >= Of::Time);
    };
    return isVector ? Value{{part(0), part(1), part(2)}, true} : Value::number(part(0));
}

std::optional<Value> KernelBuilder::everywhere(std::string_view name) {
    static const std::map<std::string_view, Of> known{{"time", Of::Time},
                                                      {"step", Of::Step},
                                                      {"ground", Of::Ground},
                                                      {"has_plant", Of::HasPlant}};
    if (known.contains(name)) {
        return input({known.at(name)});
    }
    const auto type = name.ends_with(".count") ? script_.typeNamed(name.substr(0, name.rfind('.')))
                                               : std::nullopt;
    return type ? std::optional(input({Of::Count, *type})) : std::nullopt;
}

std::optional<Value> KernelBuilder::find(std::string_view name) {
    if (const auto found = variables.find(name); found != variables.end()) {
        return found->second.value;
    }
    if (!type_) {
        return std::nullopt;
    }
    if (name == "has_parent" || name == "children.count") {
        return input({name == "has_parent" ? Of::HasParent : Of::ChildCount});
    }
    const std::string_view member = name.substr(name.find('.') + 1);
    if (name.starts_with("parent.")) {
        return attribute(Of::Parent, system_.species[*type_].parents, member);
    }
    if (!name.starts_with("children.")) {
        return derived(Of::Own, {*type_}, name);
    }
    std::vector<TypeId> children;
    for (TypeId type = 0; type < system_.species.size(); ++type) {
        if (std::ranges::count(system_.species[type].parents, *type_) > 0) {
            children.push_back(type);
        }
    }
    return attribute(Of::Children, children, member);
}

/// One that all of the types have.
std::optional<Value> KernelBuilder::attribute(Of of, const std::vector<TypeId>& types,
                                              std::string_view name) {
    if (of == Of::Own) {
        return variables.at(name).value;
    }
    const auto usual = std::ranges::find(usualAttributes(), name, &UsualAttribute::name);
    if (usual == usualAttributes().end() && !columns_.contains(name)) {
        return derived(of, types, name);
    }
    const std::pair<std::uint32_t, bool> place =
        columns_.contains(name) ? columns_.at(name) : std::pair(usual->column, usual->isVector);
    const bool isInAll = std::ranges::all_of(
        types, [&](TypeId type) { return system_.species[type].hasColumn[place.first]; });
    return isInAll ? std::optional(input({of, place.first}, place.second)) : std::nullopt;
}

std::optional<Value> KernelBuilder::derived(Of of, const std::vector<TypeId>& types,
                                            std::string_view name) {
    const bool isJointed =
        std::ranges::all_of(types, [this](TypeId type) { return script_.types[type].isJointed; });
    const auto from = [&](std::string_view origin) -> std::optional<Value> {
        const std::optional<Value> start = attribute(of, types, origin);
        return start ? std::optional(lowering.combine(Operation::Subtract,
                                                      *attribute(of, types, "position"), *start))
                     : std::nullopt;
    };
    if (name == "speed") {
        return lengthOf(*attribute(of, types, "velocity"));
    }
    if (name == "displacement") {
        return isJointed ? input({of, column::Bend}, true) : from("home");
    }
    if (name != "direction") {
        return std::nullopt;
    }
    const Value along = isJointed ? *from("base") : *attribute(of, types, "velocity");
    const Value length = lengthOf(along);
    const Value up{{code.literal(0), code.literal(1), code.literal(0)}, true};
    return lowering.select(length.parts[0], lowering.combine(Operation::Divide, along, length), up);
}

Value KernelBuilder::lengthOf(const Value& vector) {
    const auto [x, y, z] = lowering.combine(Operation::Multiply, vector, vector).parts;
    const Register sum = code.apply(Operation::Add, {code.apply(Operation::Add, {x, y}), z});
    return Value::number(code.apply(Operation::Root, {sum}));
}

Value KernelBuilder::valueOf(Expression expression) {
    return lowering.lower(expression, [this](std::string_view name) { return find(name); });
}

Value KernelBuilder::numberOf(const std::optional<Expression>& expression, float otherwise) {
    if (!expression) {
        return literal(otherwise);
    }
    const Register number =
        lowering.number(*expression, [this](std::string_view name) { return find(name); });
    return Value::number(number);
}

void KernelBuilder::check(const Value& value, Register where, TextSpan blamed) {
    for (int axis = 0; axis < (value.isVector ? 3 : 1); ++axis) {
        code.check(value.parts[axis], where, lowering.blamed(blamed));
    }
}

void KernelBuilder::run(const Block& block, Register where) {
    for (const Statement& statement : block) {
        const std::string_view name = script_.word(statement.name);
        if (statement.sort == Statement::Sort::If) {
            choose(statement, where);
        } else if (statement.sort == Statement::Sort::Assign) {
            assign(statement, where);
        } else if (statement.sort == Statement::Sort::Let) {
            const Value value = valueOf(statement.value);
            if (!variables.emplace(name, Variable{value}).second) {
                fail(statement.name, message("“%1” is defined twice"));
            }
        } else if (statement.sort == Statement::Sort::Flag && variables.contains(name)) {
            Value& flag = variables.at(name).value;
            flag = lowering.select(where, literal(1), flag);
        } else if (statement.sort == Statement::Sort::Report && reports) {
            const Value value = lowering.select(where, numberOf(statement.value, 0), literal(0));
            check(reports->emplace_back(name, value).second, where, statement.span);
        } else {
            fail(statement.span, message("“%1” does not belong here"));
        }
    }
}

void KernelBuilder::choose(const Statement& statement, Register where) {
    const Register zero = code.literal(0);
    const Register condition = numberOf(statement.value, 0).parts[0];
    const auto runBranch = [&](const Block& branch, Register lanes) {
        const Variables outer = variables;
        run(branch, lanes);
        std::erase_if(variables, [&](const auto& entry) { return !outer.contains(entry.first); });
    };
    runBranch(statement.ifTrue, code.select(condition, where, zero));
    runBranch(statement.ifFalse, code.select(condition, zero, where));
}

void KernelBuilder::assign(const Statement& statement, Register where) {
    const std::string_view name = script_.word(statement.name);
    const std::optional<int> axis = lanes::axisOf(name);
    const std::string_view whole = name.substr(0, name.size() - (axis ? 2 : 0));
    const auto found = variables.find(whole);
    if (found == variables.end() || !found->second.canBeSet) {
        const bool isKnown = found != variables.end() || isReserved(whole);
        fail(statement.name, isKnown ? message("“%1” cannot be set here")
                                     : message("“%1” is no attribute; declare it in its type, as "
                                               "in “heat: number”, or use “let”"));
    }
    Value& target = found->second.value;
    const Value old = axis ? Value::number(target.parts[*axis]) : target;
    Value value = valueOf(statement.value);
    value = statement.change ? lowering.combine(*statement.change, old, value) : value;
    if (axis && !target.isVector) {
        lowering.failSort(statement.name, true);
    }
    if (value.isVector != old.isVector && (value.isVector || value != literal(0))) {
        lowering.failSort(statement.span, old.isVector);
    }
    check(value, where, statement.span);
    const auto put = [&](Value& into, const Value& given) {
        const Value chosen =
            lowering.select(where, given, axis ? Value::number(into.parts[*axis]) : into);
        if (axis) {
            into.parts[*axis] = chosen.parts[0];
        } else {
            into = chosen;
        }
    };
    put(target, value);
    if (std::optional<Value>& isSet = found->second.isSet; !statement.change) {
        isSet = isSet.value_or(target.isVector ? zeroVector() : literal(0));
        put(*isSet, literal(1));
    }
}

void KernelBuilder::fail(TextSpan span, const Message& cause) const {
    script_.program.source.fail(lowering.blamed(span), cause.with(excerpt(script_.word(span))));
}

Kernel KernelBuilder::finish(const std::vector<Value>& results, std::uint64_t salt) {
    Kernel kernel{{}, {}, {}, {}, salt};
    for (const auto& [name, variable] : variables) {
        for (std::uint32_t axis = 0; variable.column && axis < (variable.value.isVector ? 3 : 1);
             ++axis) {
            const std::uint32_t own = *variable.column + axis;
            if (variable.value.parts[axis] != input({Of::Own, own}).parts[0]) {
                kernel.stores.push_back({own, variable.value.parts[axis]});
            }
        }
    }
    for (const Value& value : results) {
        std::copy_n(value.parts.begin(), value.isVector ? 3 : 1,
                    std::back_inserter(kernel.results));
    }
    std::vector<Register*> needed;
    needed.reserve(kernel.stores.size() + kernel.results.size());
    for (Kernel::Store& store : kernel.stores) {
        needed.push_back(&store.value);
    }
    for (Register& value : kernel.results) {
        needed.push_back(&value);
    }
    kernel.code = code.finish(needed);

    // Only what is still read needs gathering.
    for (lanes::Instruction& instruction : kernel.code.instructions) {
        if (instruction.operation == Operation::Input) {
            kernel.sources.push_back(sources_[instruction.operand]);
            instruction.operand = kernel.sources.size() - 1;
        }
    }
    return kernel;
}

}  // namespace formwright::mml
