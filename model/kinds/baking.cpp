#include "model/kinds/baking.h"

#include "geometry/sculpting/combine.h"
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
    const auto plain = withoutInstances(std::make_shared<const Output>(output), Context());
    for (const Part& part : plain->parts) {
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

/// Moves meshes so that their middle is the origin, and returns where that was.
Vec3f centreParts(std::vector<Part>& parts) {
    Box bounds;
    for (const Part& part : parts) {
        bounds.extend(boundsOf(part.as<Mesh>()->positions));
    }
    Vec3f middle = bounds.isEmpty() ? Vec3f::Zero() : Vec3f(bounds.center().cast<float>());
    for (Part& part : parts) {
        Mesh mesh = *part.as<Mesh>();
        for (Vec3f& position : mesh.positions) {
            position -= middle;
        }
        mesh.occlusion.clear();
        part.payload = std::make_shared<const Mesh>(std::move(mesh));
    }
    return middle;
}

/// Moves the object's colour into the materials that it has, so that it will not tint those that
/// are painted on. The usual colour of a mesh is dropped.
Object withTintInPalette(Object object, const Voxels& voxels) {
    const Vec3f tint = object.material().colour;
    const bool isUsual = object.properties.at("colour") == object.describe("colour")->defaultValue;
    object.properties.set("colour", Vec3(1, 1, 1));
    if (isUsual || tint.isOnes()) {
        return object;
    }
    Palette palette = *voxels.palette;
    const MaterialsInUse used = materialsInUse(voxels.volume);
    for (std::size_t id = 0; id < palette.size(); ++id) {
        if (used[id]) {
            palette[id].look.colour.array() *= tint.array();
        }
    }
    return withPalette(std::move(object), palette);
}

}  // namespace

Addition bakedApart(const Scene& scene, ObjectId source, const Output& output) {
    std::vector<std::vector<Part>> groups;
    std::map<std::string, std::size_t> places;
    const auto plain = withoutInstances(std::make_shared<const Output>(output), Context());
    for (const Part& part : plain->parts) {
        if (part.as<Mesh>()) {
            const auto [place, isNew] = places.try_emplace(part.name, groups.size());
            (isNew ? groups.emplace_back() : groups[place->second]).push_back(part);
        }
    }
    if (groups.empty()) {
        throw InvalidEdit(message("it has no faces"));
    }
    Object hidden = scene.at(source);
    std::vector<ObjectPtr> objects;
    for (std::vector<Part>& parts : groups) {
        const Vec3f middle = centreParts(parts);
        Object object = meshOf({parts, {}, {}});
        object.id = static_cast<ObjectId>(objects.size() + 1);
        object.name = parts[0].name.empty() ? hidden.name + "-baked" : parts[0].name;
        object.properties = hidden.properties.with({{"visible", true}});
        object.setTransform(
            decompose(scene.worldTransform(source) * Eigen::Translation3d(middle.cast<double>())));
        objects.push_back(std::make_shared<const Object>(std::move(object)));
    }
    hidden.properties.set("visible", false);
    return merge(scene.with(std::move(hidden)), Scene(std::move(objects)));
}

Addition baked(const Scene& scene, ObjectId source, const Output& output) {
    const auto* voxels = output.find<Voxels>();
    Addition result =
        addInPlaceOf(scene, source, voxels ? voxelsObject(*voxels) : meshOf(output), "-baked");
    if (voxels) {
        result.scene =
            result.scene.with(withTintInPalette(result.scene.at(result.added.front()), *voxels));
    }
    return result;
}

}  // namespace formwright
