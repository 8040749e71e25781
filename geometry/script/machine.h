#pragma once

#include <span>

#include "geometry/core/context.h"
#include "geometry/core/random.h"
#include "geometry/script/program.h"

namespace formwright {

inline constexpr int maxCallDepth = 200;
inline constexpr std::uint64_t maxScriptSteps = 2'000'000'000;

/// Runs a program's expressions, on one thread. It can reach nothing but its inputs and its oracle.
/// Any member may throw ScriptError or Cancelled.
class Machine {
public:
    /// Works out the constants.
    Machine(const Program& program, std::span<const double> inputs, Random random,
            const Context& context);

    /// Random numbers depend on nothing but the seed, this element, and how many it has drawn.
    void startElement(std::uint64_t element) {
        element_ = element;
        random_.reset();
    }
    Random& random() {
        if (borrowed_) {
            return *borrowed_;
        }
        return random_ ? *random_ : random_.emplace(seed_.branch(element_));
    }

    /// From now on, in place of the element's numbers. It must outlast the evaluations.
    void drawFrom(Random& random) { borrowed_ = &random; }

    /// Answers the program's queries. A constant asks about how things were at the start.
    using Oracle = std::function<double(std::uint32_t query, bool atStart)>;
    void setOracle(Oracle oracle) { oracle_ = std::move(oracle); }

    /// Forgets the declared constants, the texts that were made and the steps that were taken.
    void restart(Random seed);

    /// The value of a declared constant.
    Scalar constant(std::uint32_t function) { return constant(function, stack_.data(), 0); }

    Scalar evaluate(Expression expression, const Scalar* locals = nullptr) {
        return run(expression, locals, stack_.data(), 0);
    }

    /// Refuses text.
    double number(Expression expression, const Scalar* locals = nullptr) {
        return requireNumber(evaluate(expression, locals), expression.end - 1);
    }

    const Texts& texts() const { return texts_; }

private:
    Scalar run(Expression expression, const Scalar* locals, Scalar* stack, int depth);
    Scalar constant(std::uint32_t function, Scalar* stack, int depth);
    Scalar callFunction(std::uint32_t at, const Scalar* arguments, Scalar* top, int depth);
    Scalar callBuiltin(std::uint32_t at, const Scalar* arguments);

    /// For an operator that met text, or gave no finite number.
    Scalar operateWithCare(std::uint32_t at, Scalar left, Scalar right);

    double requireNumber(Scalar value, std::uint32_t at) const {
        if (isText(value)) {
            fail(at, message("“%1” has text where a number is needed"));
        }
        return value;
    }

    void checkSteps(std::uint32_t at);

    /// The cause gets the instruction's text as its first argument.
    [[noreturn]] void fail(std::uint32_t at, const Message& cause, std::uint64_t limit = 0) const;

    const Program& program_;
    const Context& context_;
    Texts texts_;
    std::size_t lastingTexts_ = 0;  ///< Those of the program and of its globals.
    std::vector<Scalar> globals_;
    std::vector<Scalar> stack_;
    Random seed_;
    std::uint64_t element_ = 0;
    std::optional<Random> random_;
    Random* borrowed_ = nullptr;
    Oracle oracle_;
    std::vector<std::optional<Scalar>> constants_;  ///< By function.
    bool isInConstant_ = false;
    std::uint64_t steps_ = 0;
    std::uint64_t nextCheck_ = 0;
};

}  // namespace formwright
