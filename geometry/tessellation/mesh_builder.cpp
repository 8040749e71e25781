#include "geometry/tessellation/mesh_builder.h"

#include <algorithm>

#include "geometry/tessellation/sampled_grid.h"

namespace formwright {
namespace {

template <typename Visit>
void forEachVertexArray(Mesh& mesh, bool lightmaps, bool colours, const Visit& visit) {
    visit(mesh.positions, Vec3f::Zero());
    visit(mesh.normals, Vec3f::Zero());
    visit(mesh.uvs, Vec2f::Zero());
    if (lightmaps) {
        visit(mesh.lightmapUvs, Vec2f::Zero());
    }
    if (colours) {
        visit(mesh.colours, Vec3f::Ones());
    }
}

}  // namespace

MeshBuilder::MeshBuilder(const SurfaceSource& source, std::span<const PatchRef> patches,
                         std::size_t vertices, std::size_t triangles)
    : source_(source) {
    for (const PatchRef& patch : patches) {
        const QuiltTraits& traits = source.net.quilts()[patch.quilt].traits;
        hasLightmaps_ |= !traits.lightmapUvs.empty();
        hasColours_ |= !traits.colours.empty();
        hasShaders_ |= !traits.shader.empty();
    }
    forEachVertexArray(
        mesh_, hasLightmaps_, hasColours_,
        [vertices](auto& array, const auto& /*absent*/) { array.reserve(vertices); });
    mesh_.triangles.reserve(triangles);
    mesh_.startsQuad.reserve(triangles);
}

void MeshBuilder::addSampled(const PatchRef& reference, GridSampler& sampler, int level,
                             const Context& context) {
    const auto first = static_cast<std::uint32_t>(mesh_.positions.size());
    extractPatch(source_.net, reference, data_);
    resizeVertices(first + (level + 1) * (level + 1));
    fillSampledGrid(data_.shape, sampler, level, mesh_, first, context);
    PatchAttributes(data_, reference, *source_.charts[reference.quilt], source_.useStoredNormals)
        .writeGrid(level, level, StepMethod::Direct, mesh_, first);
    assignMaterial(reference);
}

void MeshBuilder::add(const PatchRef& reference, const PatchMesh& patch,
                      const PatchAttributes& attributes) {
    const auto first = static_cast<std::uint32_t>(mesh_.positions.size());
    const std::size_t firstTriangle = mesh_.triangles.size();
    resizeVertices(first + patch.points.size());
    for (std::size_t vertex = 0; vertex < patch.points.size(); ++vertex) {
        mesh_.positions[first + vertex] = patch.points[vertex].position.cast<float>();
        mesh_.normals[first + vertex] = patch.points[vertex].normal.cast<float>();
    }
    const auto [stepsU, stepsV] = patch.steps;
    attributes.writeGrid(stepsU, stepsV, source_.method, mesh_, first);
    for (std::size_t vertex = (stepsU + 1) * (stepsV + 1); vertex < patch.points.size(); ++vertex) {
        attributes.write(patch.places[vertex], mesh_, first + vertex);
    }
    addTriangles(patch, first);
    dropUnusedVertices(first, firstTriangle);
    assignMaterial(reference);
}

void MeshBuilder::addTriangles(const PatchMesh& patch, std::uint32_t first) {
    std::size_t count = mesh_.triangles.size();
    mesh_.triangles.resize(count + patch.triangles.size());
    Triangle* triangles = mesh_.triangles.data();
    mesh_.startsQuad.resize(mesh_.triangles.size());
    bool halfKept = false;
    std::size_t index = 0;
    for (const auto [a, b, c] : patch.triangles) {
        triangles[count] = {first + a, first + b, first + c};
        const bool kept = hasThreeCorners(mesh_, triangles[count]);
        if (kept && halfKept) {
            mesh_.startsQuad[count - 1] = 1;
        }
        count += kept ? 1 : 0;
        halfKept = index < 2 * patch.wholeCells && index % 2 == 0 && kept;
        ++index;
    }
    mesh_.triangles.resize(count);
    mesh_.startsQuad.resize(count);
}

void MeshBuilder::resizeVertices(std::size_t count) {
    forEachVertexArray(mesh_, hasLightmaps_, hasColours_,
                       [count](auto& array, const auto& absent) { array.resize(count, absent); });
}

void MeshBuilder::dropUnusedVertices(std::uint32_t first, std::size_t firstTriangle) {
    const std::span triangles = std::span(mesh_.triangles).subspan(firstTriangle);
    std::vector<std::uint32_t> target(mesh_.positions.size() - first);
    for (const auto [a, b, c] : triangles) {
        target[a - first] = target[b - first] = target[c - first] = 1;
    }
    // The last used vertices fill the gaps, so that few have to move.
    auto end = static_cast<std::uint32_t>(target.size());
    for (std::uint32_t vertex = 0; vertex < end; ++vertex) {
        while (target[vertex] == 0 && vertex < end) {
            if (target[--end] != 0) {
                forEachVertexArray(mesh_, hasLightmaps_, hasColours_,
                                   [&](auto& array, const auto& /*absent*/) {
                                       array[first + vertex] = array[first + end];
                                   });
                target[end] = first + vertex;
                break;
            }
        }
    }
    const auto placeOf = [&](std::uint32_t vertex) {
        return vertex < first + end ? vertex : target[vertex - first];
    };
    for (auto& [a, b, c] : triangles) {
        if (std::max(a, std::max(b, c)) >= first + end) {
            a = placeOf(a);
            b = placeOf(b);
            c = placeOf(c);
        }
    }
    resizeVertices(first + end);
}

void MeshBuilder::assignMaterial(const PatchRef& reference) {
    if (!hasShaders_) {
        return;
    }
    const std::string& shader = source_.net.quilts()[reference.quilt].traits.shader;
    const auto index = static_cast<std::size_t>(
        std::ranges::find(mesh_.materials, shader, &Material::name) - mesh_.materials.begin());
    if (index == mesh_.materials.size()) {
        mesh_.materials.push_back(materialNamed(source_.net.materials(), shader));
    }
    mesh_.faceMaterials.resize(mesh_.triangles.size(), static_cast<std::uint16_t>(index));
}

}  // namespace formwright
