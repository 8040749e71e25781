#pragma once

#include "geometry/fracture/lump.h"

namespace formwright {

/// One try at cutting a lump. The first of a round is its plan. The others differ from that by a
/// hair, and then grow flatter, so a cut that fails does not change the layout. Each round has
/// another plan, and asks for less.
struct Attempt {
    static constexpr int triesPerRound = 8;
    static constexpr int firstFlatterTry = 4;

    int round = 0;
    int tryInRound = 0;

    /// The share of the full relief that it has.
    double roughness() const;
};

/// A mask at random, turned to give the pieces their elongation and moved until `lowerShare` of
/// the lump's mass lies on its negative side. It follows small changes of the lump smoothly.
SheetMask placeMask(const Lump& lump, double lowerShare, const Attempt& attempt,
                    const Random& random, const FractureOptions& options);

/// The mask round the region that may break. Throws InvalidInput if that lies within the lump.
BallMask placeRegionMask(const Lump& lump, const Sphere& region, const Attempt& attempt,
                         const Random& random, const FractureOptions& options);

/// The way that the lump's shards will run: its parent's, drawn toward its own length.
Vec3 fibreOf(const Lump& lump, const Vec3& parentFibre);

}  // namespace formwright
