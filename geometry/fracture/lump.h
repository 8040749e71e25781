#pragma once

#include "geometry/core/random.h"
#include "geometry/fracture/fracture.h"

namespace formwright {

/// A point that stands for some of a lump. Where pieces are to be smaller, it weighs more.
struct Grain {
    Vec3f position;
    float weight;
    float fullness = 1;  ///< Its weight where all pieces are to be alike.
};

/// An island on its way to being broken.
struct Lump {
    /// Fewer say too little about a shape.
    static constexpr std::size_t leastGrains = 24;

    Shell shell;
    Moments moments;

    /// Those of its grains, if it has enough. Unlike its faces, they are the same in a draft, and
    /// after a cut that took several tries.
    Moments outline = moments;

    std::vector<Grain> grains{};
    double mass = 0;  ///< Its volume times the mean weight of its grains.

    std::vector<double> shares{};  ///< Of its mass, one for each piece that it is to become.
    Vec3 fibre = Vec3::UnitY();    ///< The way that its shards run.
};

/// The weight of a grain at a point.
double densityAt(const Vec3& point, const FractureOptions& options);

/// Gives each grain to the island that it lies in.
std::vector<Lump> lumpsOf(std::vector<Shell> islands, std::vector<Grain> grains,
                          const FractureOptions& options);

/// Hands out the shares by mass, with at least one to each lump. There must be enough.
void dealShares(std::span<const double> shares, std::span<Lump> lumps);

/// The relative sizes of the pieces, in no order.
std::vector<double> sharesFor(int pieces, double sizeVariation, Random random);

}  // namespace formwright
