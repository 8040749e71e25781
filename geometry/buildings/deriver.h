#pragma once

#include <unordered_map>

#include "geometry/buildings/queries.h"
#include "geometry/buildings/site.h"
#include "geometry/buildings/tracing.h"
#include "geometry/script/machine.h"

namespace formwright::cga {

// For one lot.
inline constexpr int maxRuleDepth = 1000;  ///< Of rules and blocks within each other.
inline constexpr std::size_t maxShapes = 3'000'000;
inline constexpr std::size_t maxCornersMade = 20'000'000;

/// Runs rules on one lot after another, on one thread. All that it is given must outlast it.
///
/// On a wall, a PartRule is run once for each size, and placed wherever it is called again. That
/// saves most of the work, and is what lets windows be instances.
class Deriver {
public:
    Deriver(const RuleSet& rules, const Dependencies& dependencies, const Library& library,
            const Context& context);

    /// These throw ScriptError, which names the rule, or Cancelled.
    Model build(const Site& site);
    Trace trace(const Site& site, const Ray& ray);

    /// What a declared constant is on that lot: a number, or a text.
    std::variant<double, std::string> constantOn(const Site& site, std::uint32_t function);

private:
    /// One run of a rule or of a block in it.
    struct Frame {
        const Rule& rule;
        const Scalar* locals;
    };

    void startOn(const Site& site);
    void call(std::uint32_t index, Shape shape, const Scalar* arguments);

    /// Makes a leaf of the shape, unless the last item that matters has dealt with it.
    void run(const Items& items, Shape& shape, const Frame& frame);

    /// Returns whether the shape is still to be dealt with.
    bool perform(const Item& item, Shape& shape, const Scope& previous, const Frame& frame);
    void follow(const Call& next, Shape& shape, const Frame& frame);
    void apply(const Use& use, TextSpan span, Shape& shape, const Scope& previous,
               const Frame& frame);
    const Items& choose(const Choice& choice, Shape& shape, const Frame& frame);
    void split(const Split& pattern, Shape& shape, const Frame& frame);
    void part(const Parting& parting, Shape& shape, const Frame& frame);
    bool selects(const Parting::Clause& clause, Shape& shape, const Frame& frame);

    static bool canPlace(const Shape& shape);
    void place(std::uint32_t index, const PartRule& part, Shape& shape, const Scalar* arguments);
    Hash keyOf(const PartRule& part, const Shape& shape, std::span<const Scalar> arguments);
    void addLeaf(const Shape& shape);

    /// `paint` is what its pieces have added to that of their assembly.
    void addRoughWall(const Shape& wall, const Eigen::Vector4d& paint);

    Scalar evaluate(Expression expression, Shape& shape, const Frame& frame);
    double number(Expression expression, Shape& shape, const Frame& frame);
    double answer(std::uint32_t index, bool atStart);
    void spend(std::size_t shapes, std::size_t corners);

    const RuleSet& rules_;
    const Dependencies& dependencies_;
    const Library& library_;
    const Context& context_;
    Machine machine_;
    Stores stores_;

    struct Part {
        std::shared_ptr<const Assembly> assembly;
        std::size_t shapes = 0;
    };
    std::unordered_map<Hash, Part> parts_;

    // Of the lot.
    Shape start_;
    double density_ = 0;
    Model model_;
    Assembly* target_ = nullptr;
    std::vector<Dependencies::Usage> usage_;
    std::vector<TextSpan> doubted_;
    std::size_t cornersMade_ = 0;
    int depth_ = 0;
    std::optional<Tracer> tracer_;

    // What expressions ask about.
    const Shape* asked_ = nullptr;
    const Candidate* candidate_ = nullptr;
};

}  // namespace formwright::cga
