#pragma once

#include <memory>

#include "geometry/core/context.h"
#include "geometry/core/ray_index.h"
#include "geometry/solids/shell.h"

namespace formwright {

/// A mesh made ready to be cut or carved.
struct Surface {
    enum class Rays { Indexed, None };

    /// Joins the parts, closes gaps that are only rounding, and turns the faces so that they agree
    /// and a closed surface faces outward. Throws InvalidInput if there are no faces.
    Surface(std::span<const Mesh* const> parts, const Context& context,
            Rays wanted = Rays::Indexed);

    Mesh source;
    Shell shell;
    Sides sides;
    Box bounds;
    double area = 0;
    std::unique_ptr<const RayIndex> rays;  ///< Of the source, if it was wanted.

    double size() const { return bounds.diagonal().norm(); }
};

std::size_t bytesOf(const Surface& surface);

}  // namespace formwright
