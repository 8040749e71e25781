#pragma once

#include "geometry/buildings/deriver.h"
#include "model/eval/evaluation.h"

/// What buildings and cities share.
namespace formwright {

inline constexpr const char* ruleFileKey = "rule_file";

Parameter rulesParameter(const std::string& usualText);
Parameter ruleFileParameter();
InputSlot assetSlot();

/// The text of a rule set that comes with the program.
std::string stockRules(const std::string& name);

/// For Kind::namedFiles.
std::vector<std::string> filesOfRules(const Values& values);

/// An object's rules, with all that they can reach. It outlasts the evaluation.
struct Rulebook {
    /// Throws ScriptError.
    explicit Rulebook(Evaluation& evaluation);

    cga::Deriver deriver(const Context& context) const {
        return {rules, dependencies, library, context};
    }

    /// For the nearest face of these sites' buildings.
    std::optional<Explanation> explain(std::span<const cga::Site> sites, const Ray& ray) const;

    /// Nothing if there is no such constant, or it has a fault.
    std::optional<Value> constantOn(const cga::Site& site, const std::string& name) const;

    /// Adds the warnings, the totals that were reported, and what was printed.
    void describe(const cga::Notes& notes, Output& output) const;

    Hash assetsKey;  ///< Stands for the meshes and the images.
    cga::Library library;
    cga::RuleSet rules;
    cga::Dependencies dependencies{rules};
};

}  // namespace formwright
