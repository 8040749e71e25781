#include "geometry/motion/system.h"

#include "geometry/motion/blend.h"
#include "geometry/motion/kernel_builder.h"
#include "geometry/motion/script_reader.h"
#include "geometry/motion/vocabulary.h"
#include "geometry/script/faults.h"
#include "geometry/script/spelling.h"

namespace formwright::mml {

namespace {

using lanes::Operation;
using lanes::Value;
using Variables = KernelBuilder::Variables;

/// A line or a tube of a free primitive reaches back by what it moves in this many seconds.
constexpr float streak = 0.05F;

// Each section's kernels are numbered from one of these, so that an edit of one section leaves the
// draws of the others alone.
enum Salt : std::uint64_t { Motions = 1000, Triggers = 2000, Setups = 3000, Frames = 4000 };

/// From 0 to 1: how far a verb has faded in, and not yet out.
Value presenceOf(KernelBuilder& kernel, const Use& use) {
    lanes::Lowering& lowering = kernel.lowering;
    const auto share = [&](const std::optional<Expression>& moment) {
        const Value since = lowering.combine(Operation::Subtract, kernel.input({Source::Of::Time}),
                                             kernel.numberOf(moment, 0));
        if (!use.fade) {
            return lowering.combine(Operation::LessOrEqual, kernel.literal(0), since);
        }
        const Value fade =
            lowering.combine(Operation::Most, kernel.numberOf(use.fade, 0), kernel.literal(1e-9F));
        const Value ramp = lowering.combine(Operation::Divide, since, fade);
        return lowering.combine(Operation::Least, kernel.literal(1),
                                lowering.combine(Operation::Most, ramp, kernel.literal(0)));
    };
    const Value begun = use.from ? share(use.from) : kernel.literal(1);
    return use.to ? lowering.combine(Operation::Most, kernel.literal(0),
                                     lowering.combine(Operation::Subtract, begun, share(use.to)))
                  : begun;
}

/// It acts as on a heavier primitive where a step would else overshoot. Where forces balance, at a
/// terminal speed or a spring's rest, nothing changes.
Value steadiedForce(KernelBuilder& kernel) {
    if (kernel.named("least_mass") == kernel.literal(0)) {
        return kernel.named("force");
    }
    lanes::Lowering& lowering = kernel.lowering;
    const Value mass = kernel.named("mass");
    const Value heavier = lowering.combine(Operation::Most, mass, kernel.named("least_mass"));
    return lowering.combine(Operation::Multiply, kernel.named("force"),
                            lowering.combine(Operation::Divide, mass, heavier));
}

class SystemCompiler {
public:
    explicit SystemCompiler(std::unique_ptr<const Script> script) : script_(*script) {
        system_.script = std::move(script);
    }

    System compile() {
        layOut();
        for (TypeId type = 0; type < script_.types.size(); ++type) {
            system_.species[type].motion = motionOf(type);
        }
        for (const Rule& rule : script_.rules) {
            system_.births.push_back({triggerOf(rule), setupOf(rule)});
        }
        compileReports();
        for (const Look& look : script_.looks) {
            system_.looks.push_back(kernelOf(look));
        }
        return std::move(system_);
    }

private:
    void layOut() {
        std::uint32_t count = column::FirstOwn;
        for (const Type& type : script_.types) {
            for (const auto& [name, isVector] : type.attributes) {
                if (columns_.try_emplace(name, count, isVector).second) {
                    count += isVector ? 3 : 1;
                }
            }
        }
        for (const Type& type : script_.types) {
            std::vector<bool>& has = system_.species.emplace_back().hasColumn;
            has.assign(column::Home, true);
            has.resize(column::Base, !type.isJointed);
            has.resize(column::FirstOwn, type.isJointed);
            has.resize(count);
            for (const auto& [name, isVector] : type.attributes) {
                std::fill_n(has.begin() + columns_.at(name).first, isVector ? 3 : 1, true);
            }
        }
        for (const Rule& rule : script_.rules) {
            if (rule.source || rule.isFromPlant) {
                system_.species[rule.made].parents.push_back(rule.source.value_or(rule.made));
            }
        }
    }

    /// Every verb reads the last step, so their order does not matter.
    Kernel motionOf(TypeId type) {
        KernelBuilder kernel(system_, columns_, type, steps_);
        kernel.variables.insert({"force", {kernel.zeroVector()}});
        for (const char* name : {"die", "solid", "bounciness", "roughness", "least_mass"}) {
            kernel.variables.insert({name, {kernel.literal(0)}});
        }
        if (script_.types[type].isJointed) {
            kernel.variables.at("position").canBeSet = kernel.variables.at("base").canBeSet = false;
        }
        Blend blend(kernel);
        for (const Use& use : script_.uses) {
            if (std::ranges::count(use.types, type) > 0) {
                kernel.variables = blend.start();
                blend.add(apply(kernel, use));
            }
        }
        kernel.variables = blend.result();
        return kernel.finish({steadiedForce(kernel), kernel.named("die"), kernel.named("solid"),
                              kernel.named("bounciness"), kernel.named("roughness")},
                             Motions + type);
    }

    /// Returns its weight.
    Value apply(KernelBuilder& kernel, const Use& use) const {
        lanes::Lowering& lowering = kernel.lowering;
        lowering.enterFrom(use.name);
        const Value strength = kernel.numberOf(use.weight, 1);
        Value weight = lowering.combine(Operation::Multiply, presenceOf(kernel, use), strength);
        weight =
            lowering.select(kernel.numberOf(use.condition, 1).parts[0], weight, kernel.literal(0));
        kernel.check(weight, kernel.code.literal(1), use.name);
        const Register acts = lowering.combine(Operation::Less, kernel.literal(0), weight).parts[0];

        // Parameters and names of the verb's own hide any attribute that the script declares so.
        const Verb& verb = script_.verbs[use.verb];
        const bool isBuiltIn = lowering.blamed(verb.name) != verb.name;
        Variables parameters = parametersOf(kernel, verb, use);
        Variables hidden;
        for (const auto& [name, place] : columns_) {
            if (isBuiltIn || parameters.contains(name)) {
                hidden.insert(kernel.variables.extract(name));
            }
        }
        kernel.variables.merge(parameters);
        kernel.run(verb.block, acts);
        hidden.merge(kernel.variables);
        kernel.variables = std::move(hidden);
        return weight;
    }

    Variables parametersOf(KernelBuilder& kernel, const Verb& verb, const Use& use) const {
        Variables parameters;
        for (const Argument& parameter : verb.parameters) {
            const std::string_view name = script_.word(parameter.name);
            const auto given = std::ranges::find(use.arguments, name, [this](const Argument& each) {
                return script_.word(each.name);
            });
            const Value usual = kernel.valueOf(parameter.value);
            const Value value = given == use.arguments.end() ? usual : kernel.valueOf(given->value);
            if (value.isVector != usual.isVector) {
                kernel.lowering.failSort(given->name, usual.isVector);
            }
            if (kernel.variables.contains(name) && !columns_.contains(name)) {
                script_.program.source.fail(
                    parameter.name,
                    message("“%1” has a meaning already; choose another name").with(name));
            }
            parameters.insert({name, {value}});
        }
        return parameters;
    }

    Kernel triggerOf(const Rule& rule) {
        KernelBuilder kernel(system_, columns_, rule.source, steps_);
        const Register holds = kernel.numberOf(rule.condition, 1).parts[0];
        const Value count =
            kernel.lowering.select(holds, kernel.numberOf(rule.count, 1), kernel.literal(0));
        const Value seconds = kernel.numberOf(rule.seconds, 0);
        kernel.check(seconds, holds, rule.span);
        kernel.check(count, holds, rule.span);
        return kernel.finish({seconds, count}, Triggers + system_.births.size());
    }

    Kernel setupOf(const Rule& rule) {
        // Its parent is of the one type that this rule names, and has all of that type's
        // attributes.
        std::vector<TypeId>& parents = system_.species[rule.made].parents;
        const std::vector<TypeId> all = std::exchange(parents, {rule.source.value_or(rule.made)});
        KernelBuilder kernel(system_, columns_, rule.made, steps_);
        kernel.run(script_.types[rule.made].defaults, kernel.code.literal(1));
        kernel.run(rule.block, kernel.code.literal(1));
        parents = all;
        return kernel.finish({}, Setups + system_.births.size());
    }

    /// Returns what it reports. Its names stay, for a look to read.
    auto runEachFrame(KernelBuilder& kernel) const {
        std::vector<std::pair<std::string_view, Value>> reports;
        kernel.reports = &reports;
        kernel.code.draws = {lanes::Chance::EachMoment};
        kernel.run(script_.eachFrame, kernel.code.literal(1));
        kernel.reports = nullptr;
        return reports;
    }

    void compileReports() {
        KernelBuilder kernel(system_, columns_, std::nullopt, steps_);
        std::vector<Value> values;
        for (const auto& [name, value] : runEachFrame(kernel)) {
            system_.reports.emplace_back(name);
            values.push_back(value);
        }
        system_.frame = kernel.finish(values, Frames);
    }

    Kernel kernelOf(const Look& look) {
        KernelBuilder kernel(system_, columns_, look.type, steps_);
        lanes::Lowering& lowering = kernel.lowering;
        Variables attributes = std::exchange(kernel.variables, {});
        runEachFrame(kernel);
        attributes.merge(kernel.variables);
        kernel.variables = std::move(attributes);
        kernel.code.draws = {lanes::Chance::EachLane, (system_.looks.size() + 1) << 32};

        const Value moved =
            lowering.combine(Operation::Multiply, kernel.named("velocity"), kernel.literal(streak));
        kernel.variables.insert(
            {"base", {lowering.combine(Operation::Subtract, kernel.named("position"), moved)}});
        kernel.variables.insert({"direction", {kernel.named("direction")}});
        kernel.variables.insert({{"spin", {kernel.literal(0)}}, {"hide", {kernel.literal(0)}}});
        kernel.run(look.block, kernel.code.literal(1));
        std::vector<Value> results;
        for (const char* name :
             {"position", "base", "direction", "colour", "size", "spin", "hide"}) {
            results.push_back(kernel.named(name));
        }
        kernel.variables.clear();
        return kernel.finish(results, Frames);
    }

    const Script& script_;
    System system_;
    OwnColumns columns_;
    std::size_t steps_ = 0;
};

/// Nothing if the outline has got an error.
std::optional<System> compileInto(Outline& outline, std::string_view text) {
    auto script = readScript(text, outline);
    std::optional<System> system;
    if (outline.errors.empty()) {
        tryReading(outline, [&] { system = SystemCompiler(std::move(script)).compile(); });
    }
    suggestSpellings(outline, text);
    return system;
}

}  // namespace

std::size_t bytesOf(const System& system) {
    constexpr std::size_t perByteOfText = 64;
    return perByteOfText * system.script->program.source.plain().size();
}

System compileMotion(std::string_view text) {
    Outline outline;
    std::optional<System> system = compileInto(outline, text);
    requireNoErrors(outline);
    system->warnings = warningsIn(outline);
    return std::move(*system);
}

Outline examineMotion(std::string_view text) {
    Outline outline;
    try {
        compileInto(outline, text);
    } catch (const Error& error) {
        outline.errors.push_back({{}, error.reason()});
    }
    return outline;
}

}  // namespace formwright::mml
