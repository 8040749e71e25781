#include <numeric>

#include "geometry/core/parallel.h"
#include "geometry/motion/stepping.h"
#include "geometry/primitives/primitives.h"
#include "tests/geometry/motion_fixture.h"

namespace formwright::mml {
namespace {

using MotionPhysics = MotionFixture;

TEST_F(MotionPhysics, AThrownParticleFollowsItsParabolaWhateverItsMass) {
    loadBall("position = (1, 2, 3), velocity = (4, 9, -1), mass = 7", "ball: gravity");
    const auto parabola = [](double t) {
        return Vec3(1 + 4 * t, 2 + 9 * t - 4.905 * t * t, 3 - t);
    };
    for (const double time : {0.25, 1.0, 2.5}) {
        EXPECT_THAT(place(time), IsWithin(2e-4, parabola(time)));
    }
    State between = at(1);
    coast(stage(), between, 0.01F);
    EXPECT_THAT(between.populations[0].vector(column::Position, 0).cast<double>().eval(),
                IsWithin(2e-4, parabola(1.01)));
}

TEST_F(MotionPhysics, TwoVerbsMoveAParticleByTheSumOfWhatEachWould) {
    const auto movedBy = [this](const std::string& verbs) {
        loadBall("mass = 2", "verb push() { force = (3 * time, 1, -2) }\nball: " + verbs);
        return place(2);
    };
    const Vec3 sum = movedBy("gravity") + movedBy("push");
    EXPECT_THAT(movedBy("gravity, push"), IsWithin(1e-4, sum));
    EXPECT_THAT(sum, IsWithin(1e-3, Vec3(2, 1 - 19.62, -2)));
}

TEST_F(MotionPhysics, TheOrderOfVerbsDoesNotMatterEvenIfOneSetsWhatAnotherReads) {
    const auto movedBy = [this](const std::string& verbs) {
        loadBall("velocity = (5, 0, 0)", "verb fatten() { mass += step }\nball: " + verbs);
        return place(2);
    };
    EXPECT_EQ(movedBy("fatten, gravity, drag"), movedBy("drag, gravity, fatten"));
}

TEST_F(MotionPhysics, ValuesThatVerbsSetGiveTheirMeanAndChangesAddUp) {
    const auto sizeUnder = [this](const std::string& verbs) {
        loadBall("size = 2", "ball: " + verbs);
        return all(1 / 48.0).columns[column::Size][0];
    };
    EXPECT_EQ(sizeUnder("{ size = 1 }, { size = 1 }, { size = 1 }"), 1);
    EXPECT_EQ(sizeUnder("{ size = 1 } weight 3, { size = 5 }, { if false { size = 9 } }"), 2);
    EXPECT_EQ(sizeUnder("{ size = 4 } weight 0.25"), 2.5);
    EXPECT_EQ(sizeUnder("{ size += 1 }, { size *= 2 }, { size = 7 }"), 10);
}

TEST_F(MotionPhysics, WhatAVerbSetsShowsAtTheEndOfItsStep) {
    loadBall("", "ball: { position = (time, time + step, 0) }");
    EXPECT_THAT(place(2), IsWithin(1e-5, Vec3(2 - 1 / 48.0, 2, 0)));
}

TEST_F(MotionPhysics, TwoBouncesAreOneAndAHitCanMakeSomething) {
    world.hasGround = true;
    load(R"(primitives ball, mark
            generate at start make ball { position.y = 1, velocity.y = -10, size = 0 }
                     ball at hit make mark
            motion ball: bounce, bounce,)");
    EXPECT_NEAR(place(1.125).y(), 5.125, 1e-4);
    EXPECT_EQ(all(1, 1).size(), 1);
}

TEST_F(MotionPhysics, DragLeadsToTheTerminalSpeedAndWindToItsOwn) {
    loadBall("", "ball: gravity, drag(amount = 2)");
    EXPECT_NEAR(all(1).vector(column::Velocity, 0).y(), -4.905 * (1 - std::exp(-2.0)), 0.01);
    loadBall("", "ball: wind(speed = 6, bearing = 180, gusts = 0)");
    EXPECT_THAT(all(12).vector(column::Velocity, 0), IsWithin(1e-3, Vec3f(0, 0, 6)));
}

TEST_F(MotionPhysics, GustsVaryTheWindRoundItsMean) {
    loadBall("mass = 1e6", "ball: wind(speed = 6, bearing = 90, gusts = 1)");
    std::vector<double> speeds;
    for (int second = 1; second <= 200; ++second) {
        speeds.push_back(1e6 * all(second).vector(column::Acceleration, 0).x());
    }
    EXPECT_NEAR(std::accumulate(speeds.begin(), speeds.end(), 0.0) / 200, 6, 1);
    EXPECT_GT(std::ranges::max(speeds) - std::ranges::min(speeds), 4);
}

TEST_F(MotionPhysics, ASpringKeepsItsPeriodAndItsEnergy) {
    loadBall("velocity = (0, 0, 2)", "ball: spring(stiffness = 4, damping = 0)");
    for (const double time : {0.5, 2.0, 30.0}) {
        EXPECT_NEAR(place(time).z(), std::sin(2 * time), 0.01);
    }
}

TEST_F(MotionPhysics, NoBuiltInVerbBlowsUpOnALightParticle) {
    loadBall("mass = 1e-4, velocity = (3, 0, 0)", "ball: spring(stiffness = 1e6, damping = 1e4)");
    EXPECT_LT(place(20).norm(), 1e-3);
    loadBall("mass = 1e-4, velocity = (3, 0, 0)",
             "ball: gravity, drag(amount = 0.02), wind(speed = 0, grip = 0.08)");
    EXPECT_THAT(all(20).vector(column::Velocity, 0), IsWithin(1e-5, Vec3f(0, -0.00981F, 0)));
}

TEST_F(MotionPhysics, AVortexTurnsAboutItsAxisAndAttractPullsToItsTarget) {
    loadBall("position = (2, 5, 0)", "ball: vortex(strength = 3, radius = 2, pull = 0.5)");
    EXPECT_THAT(all(1 / 48.0).vector(column::Acceleration, 0), IsWithin(1e-5, Vec3f(-1.5, 0, -3)));
    loadBall("", "ball: attract(target = (1, 2, 3)), drag(amount = 2)");
    EXPECT_THAT(place(20), IsWithin(1e-3, Vec3(1, 2, 3)));
}

TEST_F(MotionPhysics, VerbsStartStopAndBlend) {
    loadBall("", "ball: { force.x = 1 } to 1 fade 2, { force.y = 1 } from 1 to 4 fade 2 weight 3");
    const auto forceAt = [this](double time) {
        return all(time + 1 / 48.0).vector(column::Acceleration, 0);
    };
    EXPECT_THAT(forceAt(0.5), IsWithin(1e-5, Vec3f(1, 0, 0)));
    EXPECT_THAT(forceAt(1.5), IsWithin(1e-5, Vec3f(0.75, 0.75, 0)));
    EXPECT_THAT(forceAt(3.5), IsWithin(1e-5, Vec3f(0, 3, 0)));
    EXPECT_THAT(forceAt(6), IsWithin(1e-5, Vec3f(0, 0, 0)));
}

TEST_F(MotionPhysics, ABounceReachesTheSquareOfItsRestitutionAndComesToRest) {
    world.hasGround = true;
    loadBall("position.y = 5.405, size = 1", "ball: gravity, bounce(restitution = 0.5)");
    EXPECT_NEAR(place(1.5).y(), 0.5 + 4.905 / 4, 0.01);
    EXPECT_EQ(place(6).y(), 0.5);
}

TEST_F(MotionPhysics, FrictionStopsASlideInCoulombsDistance) {
    world.hasGround = true;
    loadBall("velocity.x = 4, size = 0", "ball: gravity, bounce(restitution = 0, friction = 0.25)");
    EXPECT_NEAR(place(5).x(), 16 / (2 * 0.25 * 9.81), 0.06);
}

TEST_F(MotionPhysics, AnObstacleCatchesEvenAFastParticleAndItsDeathHappensThere) {
    world.obstacles = std::make_shared<Obstacles>(makePrimitive(Primitive::Cube, {2}, context));
    load(R"(primitives shot, mark
            generate at start make 2 shot { position = (-50, 3 * index, 0), velocity.x = 900 }
                     shot at death make mark
            motion shot: vanish)");
    EXPECT_THAT(place(1, 1), IsWithin(1e-3, Vec3(-1, 0, 0)));
    EXPECT_THAT(all(1).ids, testing::ElementsAre(1));
}

TEST_F(MotionPhysics, AJointGoesWithItsLimbAndKeepsItsLength) {
    load(R"(primitives limb jointed, twig jointed
            generate at start make limb { position = (0, 2, 0) }
                     limb at birth make twig { position = base + (0, 1, 0) }
            motion limb: spring(stiffness = 10, damping = 6), { force.x = 20 })");
    const Vec3 diagonal = Vec3(1, 1, 0).normalized();
    EXPECT_THAT(place(10), IsWithin(1e-4, Vec3(2 * diagonal)));
    EXPECT_THAT(place(10, 1), IsWithin(1e-4, Vec3(3 * diagonal)));
}

TEST_F(MotionPhysics, AStateIsTheSameHoweverItIsReached) {
    load(R"(primitives spark { life = rand(0.2, 1) }
            generate per second make 20000 spark { velocity = 5 * cone((0, 1, 0), 40) }
            motion spark: gravity, wind, { force.x = rand(-9, 9) })");
    setThreadLimit(1);
    const Population direct = all(2);
    setThreadLimit(0);
    checkpoints = Checkpoints(3 << 20);
    for (const double time : {3.0, 0.5, 2.25, 1.0}) {
        at(time);
    }
    EXPECT_TRUE(all(2).columns == direct.columns);
    EXPECT_LT(bytesOf(checkpoints), 5 << 20);
}

TEST_F(MotionPhysics, ScrubbingBackAndPlayingOnTakeFewSteps) {
    loadBall("", "ball: gravity");
    at(20);
    const std::int64_t before = checkpoints.stepsTaken();
    at(13.3125);
    EXPECT_EQ(checkpoints.stepsTaken() - before, 15);
    at(13.3125 + 1 / 24.0);
    EXPECT_EQ(checkpoints.stepsTaken() - before, 16);
}

TEST_F(MotionPhysics, EachComparisonHoldsOnItsOwnSide) {
    load(R"(primitives ball
            generate at start make 3 ball {
                position = (index < 1, index <= 1, index == 1)
                velocity = (index > 1, index >= 1, index != 1)
            })");
    for (const std::size_t index : {0, 1, 2}) {
        const Vec3f below = all(0).vector(column::Position, index);
        EXPECT_EQ(below, Vec3f(index < 1 ? 1 : 0, index <= 1 ? 1 : 0, index == 1 ? 1 : 0));
        EXPECT_EQ(all(0).vector(column::Velocity, index),
                  Vec3f(1 - below.y(), 1 - below.x(), 1 - below.z()));
    }
}

}  // namespace
}  // namespace formwright::mml
