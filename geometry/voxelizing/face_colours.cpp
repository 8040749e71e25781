#include "geometry/voxelizing/face_colours.h"

#include <algorithm>
#include <map>
#include <set>

namespace formwright::voxelizing {
namespace {

constexpr std::size_t firstFreeEntry = 16;
constexpr std::size_t freeEntries = std::tuple_size_v<Palette> - firstFreeEntry;

using Rgb = std::array<std::uint8_t, 3>;

struct Shade {
    Rgb rgb;
    std::string_view name;  ///< Of the first material that has just this colour.
};

bool hasColours(const Mesh& mesh) {
    return !mesh.faceMaterials.empty() || !mesh.colours.empty();
}

Shade shadeOf(const Mesh& mesh, std::size_t triangle) {
    Vec3f colour = Vec3f::Ones();
    Shade shade{};
    if (!mesh.faceMaterials.empty()) {
        const Material& material = mesh.materials[mesh.faceMaterials[triangle]];
        colour = material.colour;
        shade.name = material.name;
    }
    if (!mesh.colours.empty()) {
        const auto [a, b, c] = mesh.triangles[triangle];
        colour = colour.cwiseProduct(mesh.colours[a] + mesh.colours[b] + mesh.colours[c]) / 3;
        shade.name = {};
    }
    for (int channel = 0; channel < 3; ++channel) {
        shade.rgb[channel] = std::lround(255 * std::clamp(colour[channel], 0.0F, 1.0F));
    }
    return shade;
}

/// Shades that share an entry.
struct ShadeGroup {
    std::span<Shade> shades;
    int widestChannel = 0;
    int width = 0;

    explicit ShadeGroup(std::span<Shade> members) : shades(members) {
        Eigen::AlignedBox3i range;
        for (const Shade& shade : shades) {
            range.extend(Eigen::Vector3i(shade.rgb[0], shade.rgb[1], shade.rgb[2]));
        }
        width = range.sizes().maxCoeff(&widestChannel);
    }

    Vec3f meanColour() const {
        Vec3 sum = Vec3::Zero();
        for (const Shade& shade : shades) {
            sum += Vec3(shade.rgb[0], shade.rgb[1], shade.rgb[2]);
        }
        return (sum / static_cast<double>(shades.size())).array().round().cast<float>() / 255;
    }
};

/// Median cut, after Heckbert, 1982.
std::vector<ShadeGroup> groupsOf(std::span<Shade> shades) {
    std::vector<ShadeGroup> groups{ShadeGroup(shades)};
    while (groups.size() < std::min(freeEntries, shades.size())) {
        ShadeGroup& widest = *std::ranges::max_element(groups, {}, &ShadeGroup::width);
        const std::span<Shade> members = widest.shades;
        std::ranges::stable_sort(members, {}, [channel = widest.widestChannel](const Shade& shade) {
            return shade.rgb[channel];
        });
        widest = ShadeGroup(members.first(members.size() / 2));
        groups.emplace_back(members.subspan(members.size() / 2));
    }
    return groups;
}

PalettePtr paletteOfShades(std::vector<Shade> shades, std::map<Rgb, MaterialId>& entries) {
    const auto palette = std::make_shared<Palette>(*standardPalette());
    std::set<std::string_view> names;
    std::size_t id = firstFreeEntry;
    for (const ShadeGroup& group : groupsOf(shades)) {
        (*palette)[id] = plainMaterial(static_cast<MaterialId>(id), group.meanColour());
        const std::string_view name = group.shades.front().name;
        if (group.shades.size() == 1 && !name.empty() && names.insert(name).second) {
            (*palette)[id].look.name = name;
        }
        for (const Shade& shade : group.shades) {
            entries[shade.rgb] = static_cast<MaterialId>(id);
        }
        ++id;
    }
    return palette;
}

}  // namespace

FaceColours faceColoursOf(std::span<const Mesh* const> meshes) {
    std::map<Rgb, MaterialId> entries;
    std::vector<Shade> shades;
    for (const Mesh* mesh : meshes) {
        for (std::size_t face = 0; face < mesh->triangles.size() && hasColours(*mesh); ++face) {
            if (const Shade shade = shadeOf(*mesh, face); entries.try_emplace(shade.rgb).second) {
                shades.push_back(shade);
            }
        }
    }
    FaceColours colours{shades.empty() ? standardPalette() : paletteOfShades(shades, entries), {}};
    for (const Mesh* mesh : meshes) {
        auto& materials = colours.materials.emplace_back(mesh->triangles.size(), natural::Clay);
        for (std::size_t face = 0; face < materials.size() && hasColours(*mesh); ++face) {
            materials[face] = entries.at(shadeOf(*mesh, face).rgb);
        }
    }
    return colours;
}

}  // namespace formwright::voxelizing
