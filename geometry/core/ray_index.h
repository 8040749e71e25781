#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "geometry/core/mesh.h"

namespace formwright {

/// Finds where rays first meet a mesh.
class RayIndex {
public:
    enum class Sides {
        Both,
        Drawn,  ///< Rays pass through the backs of faces whose material is prelit.
    };

    /// Copies what it needs from the mesh.
    explicit RayIndex(const Mesh& mesh, Sides sides = Sides::Both);
    ~RayIndex();

    /// The multiple of the ray's direction, which need not have unit length, at the first hit.
    std::optional<double> firstHit(const Ray& ray) const;

    struct Hit {
        double distance;  ///< As firstHit() gives it.
        std::uint32_t triangle;
        bool isFront;
    };

    std::optional<Hit> firstFace(const Ray& ray) const;

    struct Nearest {
        std::uint32_t triangle;
        Vec3 point;
    };

    /// Among the triangles that `admits`, or among all if that is empty.
    std::optional<Nearest> nearestTo(const Vec3& point,
                                     const std::function<bool(std::uint32_t)>& admits = {}) const;

private:
    struct Tree;
    std::unique_ptr<Tree> tree_;
};

/// The multiple of the ray's direction at which it enters the box: 0 if it starts inside.
std::optional<double> entryDistance(const Ray& ray, const Box& box);

}  // namespace formwright
