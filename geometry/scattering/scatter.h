#pragma once

#include <span>

#include "geometry/core/instances.h"
#include "geometry/core/ray_index.h"

namespace formwright {

inline constexpr std::size_t maxScattered = 2'000'000;

/// Where copies may stand, and how many do.
struct ScatterOptions {
    std::optional<double> density{};  ///< To a square metre, or else `count` in all.
    std::size_t count = 100;
    Vec2 slopes{0, 180};  ///< The least and the most, in degrees.
    Vec2 heights{-INFINITY, INFINITY};
    bool isRound = false;  ///< Up is away from the origin, and heights are distances from it.
    double clumping = 0;   ///< From even, at 0, to patches with bare ground between.
    double clumpSize = 1;
    double spacing = 0;  ///< The least distance between two.
    std::uint64_t seed = 1;
};

/// A point of a surface, which stays with it as it moves.
struct Seat {
    std::uint32_t part;
    std::uint32_t triangle;
    Vec3f weights;
    std::uint32_t key;  ///< Its own for as long as the triangle is there.
};

struct Seating {
    std::vector<Seat> seats;
    double area;  ///< Of the faces whose slope and height allow any.
};

std::size_t bytesOf(const Seating& seating);

/// More of them, or a change elsewhere on the surface, leaves the others where they are. None is
/// under `water`, which may be null. There are fewer than asked for if no more fit.
/// Throws LimitExceeded.
Seating chooseSeats(std::span<const Mesh* const> surface, const RayIndex* water,
                    const ScatterOptions& options, const Context& context);

struct Stance {
    double size = 1;
    double variation = 0.3;  ///< The share by which a size may differ, either way.
    double leaning = 0;      ///< From upright, at 0, to square with the surface.
    double turning = 1;      ///< The share of a full turn by which they differ.
    double sinking = 0;      ///< Into the ground, as a share of the size.
    bool isRound = false;
};

/// One for each seat, with one of the shapes by chance. Those are scaled by `size` times their
/// factor.
std::vector<Instance> copiesOn(std::span<const Mesh* const> surface, const Seating& seating,
                               const Stance& stance, std::span<const double> shapeFactors);

}  // namespace formwright
