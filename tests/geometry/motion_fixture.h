#pragma once

#include <gmock/gmock.h>

#include "geometry/motion/checkpoints.h"

namespace formwright::mml {

/// Runs a script at 48 steps a second.
class MotionFixture : public testing::Test {
protected:
    void load(const std::string& text) {
        system = compileMotion(text);
        checkpoints = Checkpoints();
    }

    /// One primitive `ball` that is made at the start.
    void loadBall(const std::string& setup, const std::string& motion) {
        load("primitives ball\ngenerate at start make ball {" + setup + "}\nmotion " + motion);
    }

    Stage stage() { return {system, world, context}; }

    const State& at(double seconds) {
        state = checkpoints.reach(stage(), static_cast<int>(std::lround(seconds * world.rate)));
        return *state;
    }

    const Population& all(double seconds, TypeId type = 0) { return at(seconds).populations[type]; }

    Vec3 place(double seconds, TypeId type = 0, std::size_t index = 0) {
        return all(seconds, type).vector(column::Position, index).cast<double>();
    }

    /// Of reading it, or else of running it for a while.
    std::string faultOf(const std::string& text) {
        try {
            load(text);
            at(3);
        } catch (const ScriptError& error) {
            return error.reason().english();
        }
        return "";
    }

    System system;
    World world{.hasGround = false};
    Context context;
    Checkpoints checkpoints;
    std::shared_ptr<const State> state;
};

MATCHER_P2(IsWithin, tolerance, expected, "") {
    *result_listener << "it is " << arg.transpose() << ", not " << expected.transpose();
    return (arg - expected).norm() <= tolerance;
}

}  // namespace formwright::mml
