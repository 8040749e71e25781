#include "geometry/quake/bsp_surfaces.h"

#include <algorithm>
#include <numeric>
#include <span>

#include "geometry/core/error.h"
#include "geometry/quake/conventions.h"
#include "geometry/quake/lightmap_atlas.h"

namespace formwright {
namespace {

constexpr std::size_t maxShaders = std::numeric_limits<std::uint16_t>::max();

struct Vertex {
    Vec3 position;
    Vec3 normal;  ///< Zero if the file has none.
    Vec2 uv;
    Vec2 lightmapUv;
    Vec3 colour;
};

Vec2 usable(const Vec2f& uv) {
    return (uv.array().abs() <= maxCoordinate / 2).all() ? uv.cast<double>() : Vec2(0, 0);
}

/// A map that was compiled without light has vertices that are all black or all white.
bool hasVertexLight(const BspFile& file) {
    return std::ranges::any_of(file.vertices, [](const BspVertex& vertex) {
        return std::ranges::any_of(std::span(vertex.colour).first(3),
                                   [](int channel) { return channel != 0 && channel != 255; });
    });
}

class Converter {
public:
    Converter(const BspFile& file, const ShaderLooks& looks, double scale)
        : file_(file), atlas_(file), scale_(scale) {
        for (const BspShader& shader : file.shaders) {
            const auto found = looks.find(lowerCase(shader.name));
            looks_.push_back(found == looks.end() ? ShaderLook() : found->second);
        }
        surfaces_.isLit = !atlas_.empty() || hasVertexLight(file);
    }

    void add(std::size_t index) {
        const BspFace& face = file_.faces[index];
        if (face.type == BspFaceType::Patch) {
            SurfaceSet& set = surfaces_.sets[roleOf(face)];
            set.patches.push_back(patchOf(face, file_.origins[index]));
            set.patchesUseLightmap |= file_.hasLightmap(face);
        } else if (face.type != BspFaceType::Flare && face.cornerCount > 0) {
            SurfaceSet& set = surfaces_.sets[roleOf(face)];
            addTriangles(face, file_.origins[index], set.faces);
            set.facesUseLightmap |= file_.hasLightmap(face);
        }
    }

    BspSurfaces finish() && {
        if (!atlas_.empty()) {
            surfaces_.lightmap = atlas_.image();
        }
        return std::move(surfaces_);
    }

private:
    SurfaceRole roleOf(const BspFace& face) const {
        const BspShader& shader = file_.shaders[face.shader];
        if (shader.isNoDraw) {
            return SurfaceRole::NoDraw;
        }
        if (face.type == BspFaceType::Patch) {
            return SurfaceRole::Drawn;
        }
        if (shader.isSky) {
            return SurfaceRole::Sky;
        }
        return shader.isFog || looks_[face.shader].isGlow ? SurfaceRole::Effect
                                                          : SurfaceRole::Drawn;
    }

    Vertex vertexOf(const BspFace& face, int index, const Vec3& origin) const {
        const BspVertex& stored = file_.vertices[face.firstVertex + index];
        Vertex vertex{scale_ * fromZUp(stored.position.cast<double>() + origin), Vec3::Zero(),
                      flippedVertically(usable(stored.uv)), atlas_.whitePlace(), Vec3::Ones()};
        if (stored.normal.allFinite()) {
            vertex.normal = fromZUp(stored.normal.cast<double>()).normalized();
        }
        if (file_.hasLightmap(face)) {
            vertex.lightmapUv = atlas_.place(face.lightmap, usable(stored.lightmapUv));
        } else if (!looks_[face.shader].isFullBright && !file_.shaders[face.shader].isSky) {
            const auto light = brightened(stored.colour[0], stored.colour[1], stored.colour[2]);
            vertex.colour = Vec3(light[0], light[1], light[2]) / 255;
        }
        return vertex;
    }

    LooseQuilt patchOf(const BspFace& face, const Vec3& origin) const {
        LooseQuilt quilt{2, 2, face.columns / 2, face.rows / 2};
        QuiltTraits& traits = quilt.traits;
        traits.shader = file_.shaders[face.shader].name;
        for (int index = 0; index < face.columns * face.rows; ++index) {
            const Vertex vertex = vertexOf(face, index, origin);
            quilt.points.push_back(vertex.position);
            traits.normals.push_back(vertex.normal);
            traits.uvs.push_back(vertex.uv);
            if (!atlas_.empty()) {
                traits.lightmapUvs.push_back(vertex.lightmapUv);
            }
            if (surfaces_.isLit) {
                traits.colours.push_back(vertex.colour);
            }
        }
        if (std::ranges::count(traits.normals, Vec3::Zero()) > 0) {
            traits.normals.clear();
        }
        return quilt;
    }

    void addTriangles(const BspFace& face, const Vec3& origin, Mesh& mesh) const {
        const std::uint32_t first = mesh.positions.size();
        for (int index = 0; index < face.vertexCount; ++index) {
            const Vertex vertex = vertexOf(face, index, origin);
            mesh.positions.emplace_back(vertex.position.cast<float>());
            mesh.normals.emplace_back(vertex.normal.cast<float>());
            mesh.uvs.emplace_back(vertex.uv.cast<float>());
            if (!atlas_.empty()) {
                mesh.lightmapUvs.emplace_back(vertex.lightmapUv.cast<float>());
            }
            if (surfaces_.isLit) {
                mesh.colours.emplace_back(vertex.colour.cast<float>());
            }
        }
        for (int corner = 0; corner < face.cornerCount; corner += 3) {
            const std::int32_t* corners = &file_.corners[face.firstCorner + corner];
            mesh.triangles.push_back({first + corners[0], first + corners[2], first + corners[1]});
        }
        const std::string& shader = file_.shaders[face.shader].name;
        if (mesh.materials.empty() || mesh.materials.back().name != shader) {
            mesh.materials.push_back({shader});
        }
        mesh.faceMaterials.resize(mesh.triangles.size(), mesh.materials.size() - 1);
    }

    const BspFile& file_;
    LightmapAtlas atlas_;
    double scale_;
    std::vector<ShaderLook> looks_;  ///< One for each shader of the file.
    BspSurfaces surfaces_;
};

}  // namespace

BspSurfaces surfacesOf(const BspFile& file, const ShaderLooks& looks, double scale,
                       const Context& context) {
    if (file.shaders.size() > maxShaders) {
        throw LimitExceeded(message("it has more than %1 shaders").with(maxShaders));
    }
    std::vector<std::size_t> order(file.faces.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&file](std::size_t face) -> const std::string& {
        return file.shaders[file.faces[face].shader].name;
    });
    Converter converter(file, looks, scale);
    for (const std::size_t face : order) {
        context.checkStop();
        converter.add(face);
    }
    return std::move(converter).finish();
}

}  // namespace formwright
