#pragma once

#include "geometry/lsystems/skeleton.h"

namespace formwright {

struct TubeOptions {
    int sides = 12;  ///< Of the thickest tubes. Thinner ones have fewer, down to three.
    bool closesEnds = true;
    bool tapersTips = true;  ///< If it has branches.
};

/// A smooth tube with normals and UVs along each chain of branchesOf(), in several meshes if
/// there are many. Sharp bends become elbows. Throws LimitExceeded.
std::vector<Mesh> tubesOf(const Skeleton& skeleton, const TubeOptions& options,
                          const Context& context);

}  // namespace formwright
