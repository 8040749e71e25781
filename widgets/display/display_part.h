#pragma once

#include <QByteArray>
#include <array>
#include <memory>
#include <mutex>
#include <vector>

#include "geometry/core/ray_index.h"
#include "model/eval/output.h"

namespace formwright {

/// A mesh, some polylines or some instances, packed for the graphics card and ready to be picked.
class DisplayPart {
public:
    struct Vertex {
        Vec3f position;
        Vec3f normal;
        Vec2f uv;
        std::array<std::uint16_t, 2> lightmapUv;
        std::array<std::uint8_t, 4> colour;  ///< Red, green, blue, and how open it lies to light.
    };

    /// Triangles that share a material.
    struct Run {
        std::uint32_t firstIndex;
        std::uint32_t indexCount;
        Material material;
        Hash key;  ///< Stands for the material, and for the sort of medium.
        std::uint32_t firstCopy = 0;
        std::uint32_t copyCount = 1;
    };

    static bool canShow(const Part& part) {
        return part.as<Mesh>() || part.as<Polylines>() || part.as<Instances>();
    }

    /// The number of vertices, as a measure of the work of packing it.
    static std::size_t sizeOf(const Part& part);

    explicit DisplayPart(Part part);

    const Part& source() const { return source_; }

    /// Empty for instances.
    const std::vector<Vec3f>& positions() const;
    const Box& bounds() const { return bounds_; }

    const QByteArray& vertices() const { return vertices_; }
    const QByteArray& triangleIndices() const { return triangleIndices_; }
    const std::vector<Run>& runs() const { return runs_; }

    /// An array of Instance, which the runs index. What has none is one copy that is not moved.
    const QByteArray& copies() const { return copies_; }

    /// Pairs of indices: the polylines, or the mesh's edges without the diagonals of quads.
    /// Made when first asked for.
    const QByteArray& lineIndices() const;

    /// Of a mesh, as it is drawn. Made when first asked for.
    const RayIndex& rays() const;

private:
    void packMesh(const Mesh& mesh);
    void packInstances(const Instances& instances);

    Part source_;
    Box bounds_;
    QByteArray vertices_;
    QByteArray triangleIndices_;
    QByteArray copies_;
    std::vector<Run> runs_;

    mutable std::once_flag linesMade_;
    mutable QByteArray lineIndices_;
    mutable std::once_flag raysMade_;
    mutable std::unique_ptr<RayIndex> rays_;
};

using DisplayPartPtr = std::shared_ptr<const DisplayPart>;

}  // namespace formwright
