#include "geometry/buildings/dependencies.h"

#include <algorithm>

#include "geometry/buildings/queries.h"
#include "geometry/script/builtins.h"

namespace formwright::cga {

namespace {

constexpr int deepestPart = 64;
constexpr std::size_t mostConstantsInPart = 32;

void makeDistinct(std::vector<std::uint32_t>& list) {
    std::unordered_set<std::uint32_t> seen;
    std::erase_if(list, [&seen](std::uint32_t each) { return !seen.insert(each).second; });
}

}  // namespace

Dependencies::Dependencies(const RuleSet& rules) : rules_(rules) {
    for (const Rule& rule : rules.rules) {
        addNode({.needs = rule.successors, .isLocal = rule.isLocal}, rule.name, rule.text,
                rule.code, rules.files[rule.file]);
    }
    for (std::size_t index = 0; index < rules.functions.size(); ++index) {
        const auto& [name, text] = rules.functions[index];
        addNode({}, name, text, rules.program.functions[index].body, "");
    }
    parts_.resize(nodes_.size());
    for (std::uint32_t rule = 0; rule < rules.rules.size(); ++rule) {
        findPart(rule, 0);
    }
}

void Dependencies::addNode(Node node, const std::string& name, TextSpan text, Expression code,
                           const std::string& file) {
    const Program& program = rules_.program;
    Hasher hasher;
    hasher.add(name).add(program.source.typed(text)).add(file);
    for (const std::uint32_t successor : node.needs) {
        hasher.add(rules_.rules[successor].isDefined);
    }
    for (const auto [opcode, operand] :
         std::span(program.code).subspan(code.first, code.end - code.first)) {
        hasher.add(opcode);  // A new function can take the place of a built-in name.
        if (opcode == Opcode::Call || opcode == Opcode::Constant) {
            node.needs.push_back(rules_.rules.size() + operand);
        } else if (opcode == Opcode::Query) {
            node.isLocal &= queries()[operand].reach != Query::Reach::Place;
            node.readsNumbering |= queries()[operand].reach == Query::Reach::Numbering;
        } else if (opcode == Opcode::Builtin) {
            node.isLocal &= builtins()[operand].draw == nullptr;
        }
    }
    makeDistinct(node.needs);
    node.fingerprint = hasher.finish().low;
    current_.insert(node.fingerprint);
    nodes_.push_back(std::move(node));
}

/// Whatever leads back to itself finds itself visited and without a result, and so has none.
void Dependencies::findPart(std::uint32_t index, int depth) {
    Node& node = nodes_[index];
    if (std::exchange(node.isVisited, true)) {
        return;
    }
    const bool isRule = index < rules_.rules.size();
    if (const auto function = static_cast<std::uint32_t>(index - rules_.rules.size());
        !isRule && rules_.program.functions[function].salt) {
        parts_[index] = PartRule{hashOf(rules_.functions[function].name), {function}};
        return;
    }
    if (!node.isLocal || depth > deepestPart) {
        return;
    }
    PartRule part{hashOf(node.fingerprint),
                  {},
                  node.readsNumbering,
                  isRule && (rules_.rules[index].divides || rules_.rules[index].items.size() > 3)};
    for (const std::uint32_t need : node.needs) {
        findPart(need, depth + 1);
        if (!parts_[need]) {
            return;
        }
        part.text = hashOf(part.text, parts_[need]->text);
        part.readsNumbering |= parts_[need]->readsNumbering;
        part.hasPieces |= parts_[need]->hasPieces;
        std::ranges::copy(parts_[need]->constants, std::back_inserter(part.constants));
    }
    makeDistinct(part.constants);
    if (part.constants.size() <= mostConstantsInPart) {
        parts_[index] = std::move(part);
    }
}

Fingerprints Dependencies::fingerprintsOf(std::vector<Usage> usage) const {
    std::vector<std::uint32_t> waiting;
    for (std::uint32_t rule = 0; rule < usage.size(); ++rule) {
        if (usage[rule] != Usage::None) {
            waiting.push_back(rule);
        }
    }
    usage.resize(nodes_.size());
    while (!waiting.empty()) {
        const std::uint32_t node = waiting.back();
        waiting.pop_back();
        for (const std::uint32_t need : nodes_[node].needs) {
            const bool follows =
                usage[node] == Usage::WithSuccessors || need >= rules_.rules.size();
            if (follows &&
                std::exchange(usage[need], Usage::WithSuccessors) != Usage::WithSuccessors) {
                waiting.push_back(need);
            }
        }
    }
    Fingerprints fingerprints;
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
        if (usage[node] != Usage::None) {
            fingerprints.push_back(nodes_[node].fingerprint);
        }
    }
    std::ranges::sort(fingerprints);
    return fingerprints;
}

bool Dependencies::hold(const Fingerprints& fingerprints) const {
    return std::ranges::all_of(fingerprints,
                               [this](std::uint64_t each) { return current_.contains(each); });
}

}  // namespace formwright::cga
