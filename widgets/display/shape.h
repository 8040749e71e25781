#pragma once

#include <memory>
#include <vector>

#include "geometry/core/context.h"
#include "widgets/display/display_part.h"

namespace formwright {

/// An object's output as the viewport holds it.
struct Shape {
    std::shared_ptr<const Output> output;
    std::vector<DisplayPartPtr> parts;
    Box bounds;
};

/// Makes the next Shape of an object, and packs only the parts that the last one did not have.
class ShapeBuilder {
public:
    ShapeBuilder(std::shared_ptr<const Output> output, const Shape* previous);

    /// The number of vertices that build() has to pack.
    std::size_t work() const { return work_; }

    /// May run on any thread.
    std::shared_ptr<const Shape> build(Context& context);

private:
    Shape shape_;
    std::vector<std::pair<std::size_t, const Part*>> missing_;
    std::size_t work_ = 0;
};

}  // namespace formwright
