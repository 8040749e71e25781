#include "widgets/display/display_part.h"

#include <algorithm>
#include <cmath>

namespace formwright {
namespace {

constexpr std::array<std::uint8_t, 4> white{255, 255, 255, 255};

template <typename Element>
Element* allocate(QByteArray& bytes, std::size_t count) {
    bytes.resize(static_cast<qsizetype>(count * sizeof(Element)));
    return reinterpret_cast<Element*>(bytes.data());
}

std::array<std::uint8_t, 4> packColour(const Vec3f& colour) {
    const auto bytes =
        (colour.cwiseMax(0).cwiseMin(1) * 255).array().round().cast<std::uint8_t>().eval();
    return {bytes[0], bytes[1], bytes[2], 255};
}

/// A lightmap is an atlas, so its coordinates lie between 0 and 1.
std::array<std::uint16_t, 2> packLightmapUv(const Vec2f& uv) {
    const auto pack = [](float value) {
        return static_cast<std::uint16_t>(value > 0 ? std::lround(std::min(value, 1.0F) * 65535)
                                                    : 0);
    };
    return {pack(uv.x()), pack(uv.y())};
}

DisplayPart::Run makeRun(const Mesh& mesh, std::uint32_t firstTriangle, std::uint32_t triangleCount,
                         Material material) {
    if (mesh.lightmapUvs.empty()) {
        material.lightmap = nullptr;
    }
    const Hash key = hashOfMaterials({&material, 1});
    return {3 * firstTriangle, 3 * triangleCount, std::move(material), key};
}

QByteArray edgesOf(const Mesh& mesh) {
    QByteArray bytes;
    const std::size_t quads = std::ranges::count_if(mesh.startsQuad, std::identity());
    Edge* edge = allocate<Edge>(bytes, 3 * mesh.triangles.size() - 2 * quads);
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        const auto [a, b, c] = mesh.triangles[i];
        *edge++ = {a, b};
        *edge++ = {b, c};
        if (mesh.isQuad(i)) {
            const std::uint32_t d = mesh.triangles[++i][2];
            *edge++ = {c, d};
            *edge++ = {d, a};
        } else {
            *edge++ = {c, a};
        }
    }
    return bytes;
}

QByteArray segmentsOf(const Polylines& lines) {
    QByteArray bytes;
    Edge* edge = allocate<Edge>(bytes, lines.points.size() - lines.ends.size());
    std::uint32_t point = 0;
    for (const std::uint32_t end : lines.ends) {
        for (++point; point < end; ++point) {
            *edge++ = {point - 1, point};
        }
    }
    return bytes;
}

}  // namespace

std::size_t DisplayPart::sizeOf(const Part& part) {
    return part.as<Mesh>() ? part.as<Mesh>()->positions.size()
                           : part.as<Polylines>()->points.size();
}

DisplayPart::DisplayPart(Part part) : source_(std::move(part)), bounds_(boundsOf(positions())) {
    if (const auto* mesh = source_.as<Mesh>()) {
        packMesh(*mesh);
        return;
    }
    auto* vertex = allocate<Vertex>(vertices_, positions().size());
    for (const Vec3f& position : positions()) {
        *vertex++ = {position, Vec3f::UnitY(), Vec2f::Zero(), {}, white};
    }
}

const std::vector<Vec3f>& DisplayPart::positions() const {
    return source_.as<Mesh>() ? source_.as<Mesh>()->positions : source_.as<Polylines>()->points;
}

void DisplayPart::packMesh(const Mesh& mesh) {
    auto* vertices = allocate<Vertex>(vertices_, mesh.positions.size());
    for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
        vertices[i] = {
            mesh.positions[i], mesh.normals[i], mesh.uvs[i],
            packLightmapUv(mesh.lightmapUvs.empty() ? Vec2f::Zero() : mesh.lightmapUvs[i]),
            mesh.colours.empty() ? white : packColour(mesh.colours[i])};
    }
    auto* triangles = allocate<Triangle>(triangleIndices_, mesh.triangles.size());
    if (mesh.faceMaterials.empty()) {
        std::ranges::copy(mesh.triangles, triangles);
        runs_.push_back(makeRun(mesh, 0, static_cast<std::uint32_t>(mesh.triangles.size()), {}));
    } else {
        std::vector<std::uint32_t> next(mesh.materials.size());
        for (const std::uint16_t material : mesh.faceMaterials) {
            ++next[material];
        }
        std::uint32_t first = 0;
        for (std::size_t material = 0; material < next.size(); ++material) {
            if (next[material] > 0) {
                runs_.push_back(makeRun(mesh, first, next[material], mesh.materials[material]));
            }
            first += std::exchange(next[material], first);
        }
        for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
            triangles[next[mesh.faceMaterials[i]]++] = mesh.triangles[i];
        }
    }
}

const QByteArray& DisplayPart::lineIndices() const {
    std::call_once(linesMade_, [this] {
        const auto* mesh = source_.as<Mesh>();
        lineIndices_ = mesh ? edgesOf(*mesh) : segmentsOf(*source_.as<Polylines>());
    });
    return lineIndices_;
}

const RayIndex& DisplayPart::rays() const {
    std::call_once(raysMade_, [this] {
        rays_ = std::make_unique<RayIndex>(*source_.as<Mesh>(), RayIndex::Sides::Drawn);
    });
    return *rays_;
}

}  // namespace formwright
