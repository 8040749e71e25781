#include "geometry/motion/stepping.h"

#include "geometry/formats/text_encoding.h"
#include "geometry/motion/births.h"
#include "geometry/motion/collisions.h"
#include "geometry/motion/joints.h"

namespace formwright::mml {

namespace {

using Batch = KernelRun::Batch;
using Lanes = Eigen::Array<float, Eigen::Dynamic, 1, 0, lanes::width>;

/// The first of the columns that its velocity changes.
std::uint32_t movedColumn(const Type& type) {
    return type.isJointed ? column::Bend : column::Position;
}

/// Moves the primitives of one type through one step.
class Mover {
public:
    Mover(const Stage& stage, State& state, TypeId type)
        : stage_(stage),
          type_(stage.system.script->types[type]),
          population_(state.populations[type]),
          step_(state.step),
          run_(stage, state, stage.system.species[type].motion, {type, 0, population_.size()}),
          isDying_(population_.size()) {}

    /// Returns the dying.
    std::vector<std::uint32_t> move() {
        run_.run([this](const Batch& batch) {
            batch.store(population_);
            integrate(batch);
            age(batch);
        });
        std::vector<std::uint32_t> dying;
        for (std::size_t index = 0; index < isDying_.size(); ++index) {
            if (isDying_[index]) {
                dying.push_back(index);
            }
        }
        return dying;
    }

private:
    Eigen::Map<Eigen::ArrayXf> own(std::uint32_t column, const Batch& batch) const {
        return {&population_.columns[column][batch.first], static_cast<Eigen::Index>(batch.count)};
    }

    static Eigen::Map<const Eigen::ArrayXf> given(std::size_t result, const Batch& batch) {
        return {batch.result(result), static_cast<Eigen::Index>(batch.count)};
    }

    void require(bool holds, Message (*cause)()) const {
        if (!holds) {
            const Script& script = *stage_.system.script;
            script.program.source.fail(type_.name, cause().with(excerpt(script.word(type_.name))));
        }
    }

    void integrate(const Batch& batch) {
        const float seconds = stage_.world.stepLength();
        require(own(column::Mass, batch).minCoeff() > 0,
                [] { return message("a “%1” has no mass"); });
        const Lanes perMass = 1 / own(column::Mass, batch);

        // The velocity was foreseen from the last acceleration, and is now put right. A newborn's
        // was given, and so was that of one that has just rebounded.
        const Lanes hindsight =
            seconds / 2 * own(column::Age, batch).sign() * (1 - own(column::Hit, batch));
        std::array<Lanes, 3> places;
        std::array<Lanes, 3> velocities;
        for (std::uint32_t axis = 0; axis < 3; ++axis) {
            auto place = own(movedColumn(type_) + axis, batch);
            auto velocity = own(column::Velocity + axis, batch);
            auto acceleration = own(column::Acceleration + axis, batch);
            const Lanes now = given(result::Force + axis, batch) * perMass;
            places[axis] = place;
            velocities[axis] = velocity + hindsight * (now - acceleration);
            place += seconds * (velocities[axis] + seconds / 2 * now);
            velocity = velocities[axis] + seconds * now;
            acceleration = now;
            require(place.abs().maxCoeff<Eigen::PropagateNaN>() < maxCoordinate, [] {
                return message(
                    "a “%1” has been flung out of reach; one of its verbs may have the wrong sign, "
                    "or be too stiff");
            });
        }
        own(column::Hit, batch) = 0;
        for (int lane = 0; lane < static_cast<int>(batch.count) && !type_.isJointed; ++lane) {
            if (batch.result(result::Solid)[lane] != 0 && mayHit(batch.first + lane)) {
                stop(batch, lane, {places[0][lane], places[1][lane], places[2][lane]},
                     {velocities[0][lane], velocities[1][lane], velocities[2][lane]});
            }
        }
    }

    float radiusOf(std::size_t index) const {
        return std::max(population_.columns[column::Size][index], 0.0F) / 2;
    }

    bool mayHit(std::size_t index) const {
        return stage_.world.obstacles || population_.columns[column::Position + 1][index] <
                                             stage_.world.ground + radiusOf(index);
    }

    void stop(const Batch& batch, int lane, const Vec3f& from, const Vec3f& velocity) {
        const std::size_t index = batch.first + lane;
        Flight flight{from, population_.vector(column::Position, index), velocity,
                      population_.vector(column::Velocity, index), radiusOf(index)};
        if (collide(flight, stage_.world, batch.result(result::Bounciness)[lane],
                    batch.result(result::Roughness)[lane])) {
            population_.set(column::Position, index, flight.to);
            population_.set(column::Velocity, index, flight.velocity);
            population_.columns[column::Hit][index] = 1;
        }
    }

    void age(const Batch& batch) {
        const auto rate = static_cast<float>(stage_.world.rate);
        const std::int32_t* births = &population_.births[batch.first];
        const float* lives = own(column::Life, batch).data();
        const float* dies = batch.result(result::Dies);
        float* ages = own(column::Age, batch).data();
        std::uint8_t* isDying = &isDying_[batch.first];
        const std::size_t count = batch.count;
        const std::int32_t next = step_ + 1;
        for (std::size_t lane = 0; lane < count; ++lane) {
            ages[lane] = static_cast<float>(next - births[lane]) / rate;
            isDying[lane] =
                static_cast<int>(dies[lane] != 0) | static_cast<int>(ages[lane] >= lives[lane]);
        }
        for (std::size_t at = batch.first; type_.isJointed && at < batch.first + count; ++at) {
            if (!population_.parents[at] && population_.columns[column::Generation][at] > 0) {
                isDying_[at] = 1;
            }
        }
    }

    const Stage& stage_;
    const Type& type_;
    Population& population_;
    std::int32_t step_;
    KernelRun run_;
    std::vector<std::uint8_t> isDying_;
};

}  // namespace

State firstState(const Stage& stage) {
    State state;
    for (const System::Species& species : stage.system.species) {
        state.populations.emplace_back().columns.resize(species.hasColumn.size());
    }
    giveBirths(stage, state, Selection(state.populations.size()));
    return state;
}

void takeStep(const Stage& stage, State& state) {
    std::deque<Mover> movers;
    for (TypeId type = 0; type < state.populations.size(); ++type) {
        movers.emplace_back(stage, state, type);
    }
    Selection dying;
    for (Mover& mover : movers) {
        dying.push_back(mover.move());
    }
    ++state.step;
    carryJoints(state, *stage.system.script);
    giveBirths(stage, state, dying);
    remove(state, dying);
}

Box foreseenBounds(const Stage& stage, State state) {
    constexpr std::size_t mostWork = 300'000;
    const std::vector<Type>& types = stage.system.script->types;
    Box box;
    if (std::ranges::all_of(types, &Type::isJointed)) {
        return box;
    }
    try {
        for (std::size_t work = state.count(); work < mostWork && state.step < 2 * stage.world.rate;
             work += state.count()) {
            takeStep(stage, state);
            for (TypeId type = 0; type < types.size(); ++type) {
                for (std::size_t index = 0; index < state.populations[type].size(); ++index) {
                    box.extend(
                        state.populations[type].vector(column::Position, index).cast<double>());
                }
            }
        }
    } catch (const ScriptError&) {
        return box;  // The frame that has the fault reports it.
    }
    return box;
}

void coast(const Stage& stage, State& state, float seconds) {
    const Script& script = *stage.system.script;
    for (TypeId type = 0; type < script.types.size(); ++type) {
        Population& population = state.populations[type];
        const std::uint32_t moved = movedColumn(script.types[type]);
        for (std::size_t index = 0; index < population.size(); ++index) {
            population.columns[column::Age][index] += seconds;
            if (population.columns[column::Hit][index] == 0) {
                const Vec3f mean = population.vector(column::Velocity, index) +
                                   seconds / 2 * population.vector(column::Acceleration, index);
                population.set(moved, index, population.vector(moved, index) + seconds * mean);
            }
        }
    }
    carryJoints(state, script);
}

}  // namespace formwright::mml
