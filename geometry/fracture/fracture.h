#pragma once

#include <optional>

#include "geometry/core/context.h"
#include "geometry/fracture/mask.h"
#include "geometry/fracture/point_cloud.h"
#include "geometry/solids/shell.h"

namespace formwright {

inline constexpr int mostFragments = 4096;

struct Sphere {
    Vec3 centre = Vec3::Zero();
    double radius = 1;
};

struct FractureOptions {
    int pieces = 16;
    double sizeVariation = 0.3;  ///< 0 gives equal volumes.
    double elongation = 0;       ///< 0 gives chunks, and 1 gives shards.
    double roughness = 0.5;      ///< 0 gives flat cuts.
    MaskProfile profile{};       ///< Empty gives flat cuts.
    std::uint64_t seed = 1;

    Sphere impact{};
    double impactStrength = 0;  ///< How much smaller the pieces within `impact` are, from 0 to 1.

    std::optional<Sphere> region{};  ///< What lies outside it stays whole.

    /// Cuts more coarsely, in the same places, and does not look for faces that cross.
    bool isDraft = false;
};

/// How many points a cloud needs for so many pieces.
std::size_t cloudSizeFor(int pieces);

/// Splits a solid into closed islands whose volumes sum to its own, after Martinet et al., 2004.
/// `cloud` is its pointCloudOf(), and `source` the mesh that its faces come from. Warns if it is
/// in more islands than `pieces` already. Throws InvalidInput if it cannot be cut so often.
std::vector<Shell> fracture(const Shell& solid, std::span<const CloudPoint> cloud,
                            const Mesh& source, const FractureOptions& options, Context& context);

}  // namespace formwright
