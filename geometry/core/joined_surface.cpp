#include "geometry/core/joined_surface.h"

#include <algorithm>
#include <limits>
#include <unordered_map>

#include "geometry/core/error.h"

namespace formwright {
namespace {

/// `counted` is the array that the attribute has an entry for each element of.
template <typename Value, typename Counted>
void joinAttribute(std::span<const Mesh* const> parts, std::vector<Value> Mesh::* attribute,
                   Counted Mesh::* counted, const std::type_identity_t<Value>& neutral,
                   Mesh& joined) {
    if (std::ranges::all_of(parts, [&](const Mesh* part) { return (part->*attribute).empty(); })) {
        return;
    }
    std::size_t total = 0;
    for (const Mesh* part : parts) {
        total += (part->*counted).size();
    }
    std::vector<Value>& values = joined.*attribute;
    values.reserve(total);
    for (const Mesh* part : parts) {
        const std::size_t end = values.size() + (part->*counted).size();
        values.insert(values.end(), (part->*attribute).begin(), (part->*attribute).end());
        values.resize(end, neutral);
    }
}

void joinFaceMaterials(std::span<const Mesh* const> parts, Mesh& joined) {
    std::unordered_map<Hash, std::uint16_t> known;
    const auto indexOf = [&](const Material& material) {
        const auto [entry, isNew] =
            known.try_emplace(hashOfMaterials({&material, 1}), known.size());
        if (isNew) {
            joined.materials.push_back(material);
        }
        if (constexpr std::size_t most = std::numeric_limits<std::uint16_t>::max();
            known.size() > most) {
            throw LimitExceeded(message("the surface has more than %1 materials").with(most));
        }
        return entry->second;
    };
    joined.faceMaterials.reserve(joined.triangles.size());
    for (const Mesh* part : parts) {
        if (part->faceMaterials.empty() && !part->triangles.empty()) {
            joined.faceMaterials.insert(joined.faceMaterials.end(), part->triangles.size(),
                                        indexOf({.name = "default"}));
        }
        std::vector<int> indices(part->materials.size(), -1);
        for (const std::uint16_t own : part->faceMaterials) {
            indices[own] = indices[own] < 0 ? indexOf(part->materials[own]) : indices[own];
            joined.faceMaterials.push_back(indices[own]);
        }
    }
}

}  // namespace

Mesh joinedSurface(std::span<const Mesh* const> parts) {
    Mesh joined;
    joinAttribute(parts, &Mesh::positions, &Mesh::positions, Vec3f::Zero(), joined);
    joinAttribute(parts, &Mesh::normals, &Mesh::positions, Vec3f::Zero(), joined);
    joinAttribute(parts, &Mesh::uvs, &Mesh::positions, Vec2f::Zero(), joined);
    joinAttribute(parts, &Mesh::lightmapUvs, &Mesh::positions, Vec2f::Zero(), joined);
    joinAttribute(parts, &Mesh::colours, &Mesh::positions, Vec3f::Ones(), joined);
    joinAttribute(parts, &Mesh::sheets, &Mesh::positions, 0, joined);
    joinAttribute(parts, &Mesh::triangles, &Mesh::triangles, {}, joined);
    joinAttribute(parts, &Mesh::startsQuad, &Mesh::triangles, 0, joined);
    auto next = joined.triangles.begin();
    std::uint32_t first = 0;
    for (const Mesh* part : parts) {
        for (const auto& [a, b, c] : part->triangles) {
            *next++ = {first + a, first + b, first + c};
        }
        first += part->positions.size();
    }
    if (std::ranges::any_of(parts, [](const Mesh* part) { return !part->faceMaterials.empty(); })) {
        joinFaceMaterials(parts, joined);
    }
    return joined;
}

std::uint32_t copyVertex(const Mesh& source, std::uint32_t vertex, Mesh& mesh) {
    const auto copy = [&](auto... attributes) {
        (((source.*attributes).empty()
              ? void()
              : (mesh.*attributes).push_back((source.*attributes)[vertex])),
         ...);
    };
    copy(&Mesh::positions, &Mesh::normals, &Mesh::uvs, &Mesh::lightmapUvs, &Mesh::colours,
         &Mesh::sheets);
    return mesh.positions.size() - 1;
}

bool mapAlike(const Mesh& mesh, std::uint32_t a, std::uint32_t b) {
    const auto agree = [&](const auto&... arrays) {
        return ((arrays.empty() || arrays[a] == arrays[b]) && ...);
    };
    return a == b || agree(mesh.uvs, mesh.lightmapUvs, mesh.colours);
}

}  // namespace formwright
