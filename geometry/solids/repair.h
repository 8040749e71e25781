#pragma once

#include "geometry/core/error.h"
#include "geometry/solids/surface.h"

namespace formwright {

/// An error with lines that show where on the shape its cause lies.
class FlawedShape : public InvalidInput {
public:
    FlawedShape(Message reason, Polylines flaws)
        : InvalidInput(std::move(reason)),
          flaws_(std::make_shared<const Polylines>(std::move(flaws))) {}

    const std::shared_ptr<const Polylines>& flaws() const { return flaws_; }

private:
    std::shared_ptr<const Polylines> flaws_;
};

/// The surface as a closed shell whose islands do not overlap. One that is so already stays as it
/// is. Holes get lids. Where lids will not do, or islands overlap, the shape is sampled as voxels.
/// Either gives a warning. Without `mayRepair`, either throws FlawedShape.
Shell solidShell(const Surface& surface, bool mayRepair, Context& context);

}  // namespace formwright
