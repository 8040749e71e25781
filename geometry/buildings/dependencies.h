#pragma once

#include <unordered_set>

#include "geometry/buildings/rules.h"

namespace formwright::cga {

/// Each stands for one rule or function as it is written now.
using Fingerprints = std::vector<std::uint64_t>;

/// A rule that makes the same of equal shapes, wherever they are and whatever their seeds.
struct PartRule {
    Hash text;                               ///< Stands for it and for all that it leads to.
    std::vector<std::uint32_t> constants{};  ///< The functions among those that are constants.
    bool readsNumbering = false;
    bool hasPieces = false;
};

/// What depends on what in a set of rules, which must outlast this.
class Dependencies {
public:
    explicit Dependencies(const RuleSet& rules);

    /// Null if it is no such rule, or is too simple to be worth it.
    const PartRule* asPart(std::uint32_t rule) const {
        return parts_[rule] && parts_[rule]->hasPieces ? &*parts_[rule] : nullptr;
    }

    enum class Usage : std::uint8_t { None, Own, WithSuccessors };

    /// Those of the rules that were used, and of every function that they could call.
    Fingerprints fingerprintsOf(std::vector<Usage> usage) const;

    /// Whether all these are still as they were.
    bool hold(const Fingerprints& fingerprints) const;

private:
    /// The rules come first, and then the functions.
    struct Node {
        std::vector<std::uint32_t> needs{};
        std::uint64_t fingerprint = 0;
        bool isLocal = true;
        bool readsNumbering = false;
        bool isVisited = false;
    };

    void addNode(Node node, const std::string& name, TextSpan text, Expression code,
                 const std::string& file);
    void findPart(std::uint32_t index, int depth);

    const RuleSet& rules_;
    std::vector<Node> nodes_;
    std::vector<std::optional<PartRule>> parts_;
    std::unordered_set<std::uint64_t> current_;
};

}  // namespace formwright::cga
