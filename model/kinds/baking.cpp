#include "model/kinds/baking.h"

#include "model/data/mesh_data.h"
#include "model/kinds/mesh_kind.h"
#include "model/kinds/voxels/voxels_kind.h"

namespace formwright {
namespace {

/// The list knows a material by its name, so two that differ must not share one.
std::string listedName(Material material, std::vector<Material>& materials) {
    const std::string stem = material.name;
    for (int number = 2;; ++number) {
        const auto found = std::ranges::find(materials, material.name, &Material::name);
        if (found == materials.end()) {
            return materials.emplace_back(std::move(material)).name;
        }
        if (*found == material) {
            return material.name;
        }
        material.name = stem + "-" + std::to_string(number);
    }
}

Object meshOf(const Output& output) {
    std::vector<MeshPiece> pieces;
    std::vector<Material> materials;
    for (const Part& part : output.parts) {
        if (const auto* lines = part.as<Polylines>()) {
            pieces.push_back({part.name, {}, *lines});
        } else if (const auto* mesh = part.as<Mesh>()) {
            pieces.push_back({part.name, *mesh, {}});
            for (Material& material : pieces.back().mesh.materials) {
                material = {listedName(material, materials)};
            }
        }
    }
    if (pieces.empty()) {
        throw InvalidEdit(message("it has no geometry"));
    }
    return meshObject(MeshData::make(std::move(pieces), std::move(materials)));
}

}  // namespace

Addition baked(const Scene& scene, ObjectId source, const Output& output) {
    const auto* voxels = output.find<Voxels>();
    Addition result =
        addInPlaceOf(scene, source, voxels ? voxelsObject(*voxels) : meshOf(output), "-baked");

    // The usual colour of a mesh would dull every material that is painted on the volume.
    Object object = result.scene.at(result.added.front());
    if (voxels && object.properties.at("colour") == object.describe("colour")->defaultValue) {
        object.properties.set("colour", Vec3(1, 1, 1));
        result.scene = result.scene.with(std::move(object));
    }
    return result;
}

}  // namespace formwright
