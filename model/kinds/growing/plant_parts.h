#pragma once

#include "geometry/lsystems/tubes.h"
#include "model/eval/output.h"

namespace formwright {

/// The workings of an L-system's output: its skeleton, and how that becomes its parts.
struct Plant {
    std::shared_ptr<const Skeleton> skeleton;
    Hash key;                            ///< Stands for the skeleton.
    std::optional<TubeOptions> tubes{};  ///< Or else lines.
    std::vector<std::shared_ptr<const Mesh>> objects{};

    /// Of its own skeleton, or of that in another pose. Throws LimitExceeded.
    std::vector<Part> partsOf(const Skeleton& pose, Context& context) const;
};

}  // namespace formwright
