#pragma once

#include <memory>

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"

namespace formwright {

using Orientation = Eigen::Quaternion<float, Eigen::DontAlign>;

struct Instance {
    Vec3f position;
    float scale;
    Orientation orientation;
    std::uint32_t id;  ///< The same in every frame.
    std::uint32_t shape;
};

/// Many copies of a few meshes.
struct Instances {
    std::vector<std::shared_ptr<const Mesh>> shapes;
    std::vector<Instance> copies{};

    /// A coarse shape for the viewport to draw in place of the others, or null.
    std::shared_ptr<const Mesh> standIn{};

    std::size_t triangleCount() const;

    /// The radius of a ball round the origin that holds every shape.
    float shapeRadius() const;
};

std::size_t bytesOf(const Instances& instances);

/// Every copy as geometry, on a sheet of its own. Throws LimitExceeded.
Mesh meshOf(const Instances& instances, const Context& context);

}  // namespace formwright
