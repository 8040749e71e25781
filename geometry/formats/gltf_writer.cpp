#include <sstream>
#include <unordered_map>

#include <Eigen/SVD>
#include <tiny_gltf.h>

#include "geometry/core/error.h"
#include "geometry/formats/gltf.h"

namespace formwright {
namespace {

constexpr std::size_t mostBytes = std::size_t{3} << 30;

template <typename Vector>
std::vector<double> numbersOf(const Vector& vector) {
    return {vector.data(), vector.data() + vector.size()};
}

class GlbWriter {
public:
    GlbWriter(const TextureSource& textures, const Context& context)
        : textures_(textures), context_(context) {
        model_.asset.generator = "Formwright";
        model_.asset.version = "2.0";
        model_.scenes.emplace_back();
        model_.defaultScene = 0;
    }

    void add(const PlacedParts& object) {
        context_.checkStop();
        tinygltf::Node node;
        node.name = object.name;
        node.mesh = addMesh(object.name, object, object.meshes, object.lines);
        for (const Instances* instances : object.instances) {
            addCopies(*instances, object, node.children);
        }
        model_.scenes[0].nodes.push_back(addPlaced(std::move(node), object.transform));
    }

    std::string finish() {
        if (!bytes_.empty()) {
            model_.buffers.emplace_back().data = std::move(bytes_);
        }
        std::ostringstream stream;
        if (!tinygltf::TinyGLTF().WriteGltfSceneToStream(&model_, stream, false, true)) {
            throw Error(message("the scene cannot be written as glTF"));
        }
        return std::move(stream).str();
    }

private:
    template <typename Element>
    static int append(std::vector<Element>& list, Element element) {
        list.push_back(std::move(element));
        return static_cast<int>(list.size() - 1);
    }

    /// A node cannot shear, so a transform that does takes two.
    int addPlaced(tinygltf::Node node, Affine transform) {
        const Eigen::Matrix3d squares = transform.linear().transpose() * transform.linear();
        if (!squares.isDiagonal(1e-9)) {
            const Eigen::JacobiSVD<Eigen::Matrix3d> parts(transform.linear(), Eigen::ComputeFullV);
            tinygltf::Node outer;
            outer.name = node.name + "-shear";
            node.matrix = numbersOf(Affine(parts.matrixV().transpose()).matrix());
            outer.children = {append(model_.nodes, std::move(node))};
            transform.linear() *= parts.matrixV();
            node = std::move(outer);
        }
        if (!transform.matrix().isIdentity(0)) {
            node.matrix = numbersOf(transform.matrix());
        }
        return append(model_.nodes, std::move(node));
    }

    void addCopies(const Instances& instances, const PlacedParts& object, std::vector<int>& nodes) {
        std::vector<int> meshes(instances.shapes.size(), -1);
        for (const Instance& copy : instances.copies) {
            if (meshes[copy.shape] < 0) {
                meshes[copy.shape] = addMesh(object.name + "-shape-" + std::to_string(copy.shape),
                                             object, {instances.shapes[copy.shape].get()}, {});
            }
            tinygltf::Node node;
            node.name = object.name + "-" + std::to_string(copy.id);
            node.mesh = meshes[copy.shape];
            node.translation = numbersOf(copy.position);
            node.rotation = numbersOf(copy.orientation.normalized().coeffs());
            node.scale.assign(3, copy.scale);
            nodes.push_back(append(model_.nodes, std::move(node)));
        }
    }

    /// -1 if there is nothing in it.
    int addMesh(const std::string& name, const PlacedParts& object,
                const std::vector<const Mesh*>& meshes,
                const std::vector<const Polylines*>& lines) {
        tinygltf::Mesh target;
        target.name = name;
        for (const Mesh* mesh : meshes) {
            addFaces(*mesh, object, target);
        }
        for (const Polylines* some : lines) {
            addLines(*some, object, target);
        }
        return target.primitives.empty() ? -1 : append(model_.meshes, std::move(target));
    }

    void addFaces(const Mesh& mesh, const PlacedParts& object, tinygltf::Mesh& target) {
        if (mesh.triangles.empty()) {
            return;
        }
        tinygltf::Primitive primitive;
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.attributes["POSITION"] = addPositions(mesh.positions);
        primitive.attributes["NORMAL"] = addVectors(mesh.normals);
        std::vector<Vec2f> uvs = mesh.uvs;
        for (Vec2f& uv : uvs) {
            uv.y() = 1 - uv.y();
        }
        primitive.attributes["TEXCOORD_0"] = addVectors(uvs);
        if (!mesh.colours.empty()) {
            std::vector<Vec3f> colours(mesh.colours.size());
            std::ranges::transform(mesh.colours, colours.begin(), [](const Vec3f& colour) {
                return toLinear(colour.cwiseMax(0).cwiseMin(1));
            });
            primitive.attributes["COLOR_0"] = addVectors(colours);
        }
        std::map<std::size_t, std::vector<std::uint32_t>> byMaterial;
        for (std::size_t face = 0; face < mesh.triangles.size(); ++face) {
            std::ranges::copy(
                mesh.triangles[face],
                std::back_inserter(
                    byMaterial[mesh.faceMaterials.empty() ? 0 : mesh.faceMaterials[face]]));
        }
        for (const auto& [material, indices] : byMaterial) {
            primitive.indices = addIndices(indices);
            primitive.material = addMaterial(object.lookOf(mesh, material));
            target.primitives.push_back(primitive);
        }
    }

    void addLines(const Polylines& lines, const PlacedParts& object, tinygltf::Mesh& target) {
        std::vector<std::uint32_t> indices;
        std::uint32_t point = 0;
        for (const std::uint32_t end : lines.ends) {
            for (++point; point < end; ++point) {
                indices.insert(indices.end(), {point - 1, point});
            }
        }
        if (!indices.empty()) {
            tinygltf::Primitive& primitive = target.primitives.emplace_back();
            primitive.mode = TINYGLTF_MODE_LINE;
            primitive.attributes["POSITION"] = addPositions(lines.points);
            primitive.indices = addIndices(indices);
            primitive.material = addMaterial(object.material);
        }
    }

    int addMaterial(const Material& material) {
        const auto [entry, isNew] =
            materials_.try_emplace(hashOfMaterials({&material, 1}), model_.materials.size());
        if (isNew) {
            tinygltf::Material target;
            target.name = material.name;
            target.doubleSided = !material.prelit;
            const Vec3f colour = toLinear(material.colour.cwiseMax(0).cwiseMin(1));
            target.pbrMetallicRoughness.baseColorFactor = {colour.x(), colour.y(), colour.z(), 1};
            target.pbrMetallicRoughness.metallicFactor = 0;
            target.pbrMetallicRoughness.roughnessFactor = 0.6;
            if (const ImagePtr image = textures_(material)) {
                target.pbrMetallicRoughness.baseColorTexture.index = addTexture(*image);
            }
            model_.materials.push_back(std::move(target));
        }
        return entry->second;
    }

    int addTexture(const EmbeddedImage& image) {
        const auto [entry, isNew] = images_.try_emplace(image.hash, model_.textures.size());
        if (isNew) {
            tinygltf::Image target;
            target.mimeType = image.bytes.starts_with("\xff") ? "image/jpeg" : "image/png";
            target.bufferView = addView(std::as_bytes(std::span(image.bytes)), 0);
            model_.textures.emplace_back().source = append(model_.images, std::move(target));
        }
        return entry->second;
    }

    int addView(std::span<const std::byte> bytes, int target) {
        requireRoomInGlb(bytes_.size() + bytes.size());
        tinygltf::BufferView view;
        view.buffer = 0;
        view.byteOffset = bytes_.size();
        view.byteLength = bytes.size();
        view.target = target;
        const auto* first = reinterpret_cast<const unsigned char*>(bytes.data());
        bytes_.insert(bytes_.end(), first, first + bytes.size());
        bytes_.resize((bytes_.size() + 3) / 4 * 4);
        return append(model_.bufferViews, std::move(view));
    }

    template <typename Element>
    int addAccessor(const std::vector<Element>& elements, int component, int type, int target) {
        tinygltf::Accessor accessor;
        accessor.bufferView = addView(std::as_bytes(std::span(elements)), target);
        accessor.componentType = component;
        accessor.type = type;
        accessor.count = elements.size();
        return append(model_.accessors, std::move(accessor));
    }

    int addIndices(const std::vector<std::uint32_t>& indices) {
        return addAccessor(indices, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, TINYGLTF_TYPE_SCALAR,
                           TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    }

    template <typename Vector>
    int addVectors(const std::vector<Vector>& vectors) {
        const int type = Vector::RowsAtCompileTime == 2 ? TINYGLTF_TYPE_VEC2 : TINYGLTF_TYPE_VEC3;
        return addAccessor(vectors, TINYGLTF_COMPONENT_TYPE_FLOAT, type,
                           TINYGLTF_TARGET_ARRAY_BUFFER);
    }

    int addPositions(const std::vector<Vec3f>& positions) {
        const int index = addVectors(positions);
        const Box bounds = boundsOf(positions);
        model_.accessors[index].minValues = numbersOf(bounds.min());
        model_.accessors[index].maxValues = numbersOf(bounds.max());
        return index;
    }

    const TextureSource& textures_;
    const Context& context_;
    tinygltf::Model model_;
    std::vector<unsigned char> bytes_;
    std::unordered_map<Hash, int> materials_;
    std::unordered_map<Hash, int> images_;
};

}  // namespace

void requireRoomInGlb(std::size_t bytes) {
    if (bytes > mostBytes) {
        throw LimitExceeded(message("the scene passes the limit of 3 GiB for a glTF file"));
    }
}

std::string writeGlb(std::span<const PlacedParts> objects, const TextureSource& textures,
                     const Context& context) {
    GlbWriter writer(textures, context);
    for (const PlacedParts& object : objects) {
        writer.add(object);
    }
    return writer.finish();
}

}  // namespace formwright
