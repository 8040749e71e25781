#pragma once

#include "geometry/patches/grid_sampler.h"
#include "geometry/tessellation/patch_mesh.h"

namespace formwright {

/// Gathers patches into one mesh, with their attributes and materials.
class MeshBuilder {
public:
    /// Takes room for about so many vertices and triangles of these patches.
    MeshBuilder(const SurfaceSource& source, std::span<const PatchRef> patches,
                std::size_t vertices, std::size_t triangles);

    /// Adds a patch that has no weights and no detail as an even grid, by the quickest way.
    void addSampled(const PatchRef& reference, GridSampler& sampler, int level,
                    const Context& context);

    /// Leaves out triangles without three distinct corners, and vertices that nothing uses.
    void add(const PatchRef& reference, const PatchMesh& patch, const PatchAttributes& attributes);

    Mesh finish() { return std::move(mesh_); }

private:
    void addTriangles(const PatchMesh& patch, std::uint32_t first);
    void resizeVertices(std::size_t count);
    void dropUnusedVertices(std::uint32_t first, std::size_t firstTriangle);
    void assignMaterial(const PatchRef& reference);

    const SurfaceSource& source_;
    Mesh mesh_;
    PatchData data_;
    bool hasLightmaps_ = false;
    bool hasColours_ = false;
    bool hasShaders_ = false;
};

}  // namespace formwright
