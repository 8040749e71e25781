#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include <tiny_gltf.h>

#include "geometry/formats/gltf.h"
#include "geometry/formats/gltf_rig.h"
#include "geometry/formats/json_source.h"
#include "geometry/formats/records.h"

namespace formwright {
namespace {

/// Images stay as the files that they are.
bool keepImage(tinygltf::Image* image, int /*index*/, std::string* /*error*/,
               std::string* /*warning*/, int /*width*/, int /*height*/, const unsigned char* bytes,
               int size, void* /*user*/) {
    if (image->bufferView < 0) {
        image->image.assign(bytes, bytes + size);
    }
    return true;
}

std::string firstLineOf(const std::string& text) {
    return text.substr(0, std::min<std::size_t>(text.find('\n'), 200));
}

/// As much of it as the file has.
std::string_view jsonChunkOf(std::string_view glb) {
    constexpr std::size_t lengthAt = 12;
    constexpr std::size_t start = 20;
    return glb.size() < start ? std::string_view()
                              : glb.substr(start, recordAt<std::uint32_t>(glb, lengthAt));
}

tinygltf::Model parse(std::string_view bytes, const std::string& folder, Context& context) {
    tinygltf::TinyGLTF loader;
    loader.SetImageLoader(keepImage, nullptr);
    tinygltf::Model model;
    std::string error;
    std::string warning;
    const bool isBinary = bytes.starts_with("glTF");
    const std::string text = isBinary ? std::string() : jsonTextOf(bytes);
    requireShallow(isBinary ? jsonChunkOf(bytes) : std::string_view());
    const bool isRead =
        isBinary ? loader.LoadBinaryFromMemory(&model, &error, &warning,
                                               reinterpret_cast<const unsigned char*>(bytes.data()),
                                               bytes.size(), folder)
                 : loader.LoadASCIIFromString(&model, &error, &warning, text.data(), text.size(),
                                              folder);
    for (const std::string& extension : model.extensionsRequired) {
        if (extension != "KHR_mesh_quantization" && !extension.starts_with("KHR_materials_") &&
            !extension.starts_with("KHR_lights_") && !extension.starts_with("KHR_texture_")) {
            throw InvalidInput(
                message("it needs the extension %1; export it without that").with(extension));
        }
    }
    if (!isRead) {
        throw InvalidInput(message("it is not valid glTF: %1").with(firstLineOf(error)));
    }
    if (!warning.empty()) {
        context.warn(Message::verbatim(firstLineOf(warning)));
    }
    return model;
}

ImagePtr imageOf(const tinygltf::Model& model, int texture) {
    const int index = elementOf(model.textures, texture, "textures").source;
    if (index < 0) {
        return nullptr;
    }
    const tinygltf::Image& image = elementOf(model.images, index, "images");
    std::span<const unsigned char> bytes = image.image;
    if (image.bufferView >= 0) {
        const tinygltf::BufferView& view =
            elementOf(model.bufferViews, image.bufferView, "bufferViews");
        bytes = elementOf(model.buffers, view.buffer, "buffers").data;
        if (view.byteOffset > bytes.size() || view.byteLength > bytes.size() - view.byteOffset) {
            throw InvalidInput(message("image %1 reaches past the end of its buffer").with(index));
        }
        bytes = bytes.subspan(view.byteOffset, view.byteLength);
    }
    return bytes.empty() ? nullptr
                         : EmbeddedImage::make("image-" + std::to_string(index) +
                                                   (bytes[0] == 0xff ? ".jpg" : ".png"),
                                               {bytes.begin(), bytes.end()});
}

std::vector<Material> materialsOf(const tinygltf::Model& model) {
    std::vector<Material> materials;
    materials.reserve(model.materials.size());
    std::set<std::string> names;
    for (const tinygltf::Material& source : model.materials) {
        Material& material =
            materials.emplace_back(Material{source.name.empty() ? "material" : source.name});
        while (!names.insert(material.name).second) {
            material.name += "-" + std::to_string(materials.size());
        }
        const tinygltf::PbrMetallicRoughness& look = source.pbrMetallicRoughness;
        if (look.baseColorFactor.size() >= 3) {
            material.colour =
                fromLinear(Vec3(look.baseColorFactor.data()).cwiseMax(0).cwiseMin(1).cast<float>());
        }
        if (look.baseColorTexture.index >= 0) {
            material.image = imageOf(model, look.baseColorTexture.index);
        }
    }
    return materials;
}

std::vector<std::uint32_t> indicesOf(const tinygltf::Model& model,
                                     const tinygltf::Primitive& primitive, std::size_t vertices) {
    if (primitive.indices < 0) {
        std::vector<std::uint32_t> all(vertices);
        std::iota(all.begin(), all.end(), 0);
        return all;
    }
    const std::vector<double> numbers = readAccessor(model, primitive.indices, 1).numbers;
    for (const double number : numbers) {
        if (number < 0 || number >= static_cast<double>(vertices)) {
            throw InvalidInput(message("a face names vertex %1, and the number of vertices is %2")
                                   .with(number, vertices));
        }
    }
    return {numbers.begin(), numbers.end()};
}

std::vector<Triangle> trianglesOf(const std::vector<std::uint32_t>& indices, int mode,
                                  bool isMirrored) {
    std::vector<Triangle> triangles;
    for (std::size_t last = 2; last < indices.size();
         last += mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
        Triangle& triangle = triangles.emplace_back(
            Triangle{indices[mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : last - 2], indices[last - 1],
                     indices[last]});
        if (isMirrored != (mode == TINYGLTF_MODE_TRIANGLE_STRIP && last % 2 == 1)) {
            std::swap(triangle[1], triangle[2]);
        }
    }
    return triangles;
}

/// Segments that go on from each other become one line.
Polylines linesOf(std::vector<std::uint32_t> indices, int mode,
                  const std::vector<Vec3f>& positions) {
    if (mode == TINYGLTF_MODE_LINE_LOOP && !indices.empty()) {
        indices.push_back(indices.front());
    }
    Polylines lines;
    const std::size_t stride = mode == TINYGLTF_MODE_LINE ? 2 : 1;
    for (std::size_t last = 1; last < indices.size(); last += stride) {
        if (last == 1 || indices[last - 1] != indices[last - stride]) {
            lines.points.push_back(positions[indices[last - 1]]);
            lines.ends.emplace_back();
        }
        lines.points.push_back(positions[indices[last]]);
        lines.ends.back() = lines.points.size();
    }
    return lines;
}

/// `transform` is that of a piece that moves as one. Any other gets its normals from its faces.
void readAttributes(const tinygltf::Model& model, const tinygltf::Primitive& primitive,
                    const Affine* transform, Mesh& mesh) {
    const auto attribute = [&](const char* name, std::size_t width) {
        const auto found = primitive.attributes.find(name);
        if (found == primitive.attributes.end()) {
            return AccessorValues();
        }
        AccessorValues values = readAccessor(model, found->second, width);
        if (!values.numbers.empty() && values.size() != mesh.positions.size()) {
            throw InvalidInput(message("“%1” has %2 elements for %3 vertices")
                                   .with(name, values.size(), mesh.positions.size()));
        }
        return values;
    };
    if (transform && std::isnormal(transform->linear().determinant())) {
        const Eigen::Matrix3d turn = transform->linear().inverse().transpose();
        mesh.normals = vectorsOf(attribute("NORMAL", 3));
        for (Vec3f& normal : mesh.normals) {
            normal = (turn * normal.cast<double>()).normalized().cast<float>();
        }
    }
    const AccessorValues uvs = attribute("TEXCOORD_0", 2);
    mesh.uvs.resize(uvs.size());
    for (std::size_t vertex = 0; vertex < uvs.size(); ++vertex) {
        mesh.uvs[vertex] = Vec2(uvs[vertex][0], 1 - uvs[vertex][1]).cast<float>();
    }
    mesh.colours = vectorsOf(attribute("COLOR_0", 3));
    std::ranges::transform(mesh.colours, mesh.colours.begin(), fromLinear);
}

GltfScene::Piece pieceOf(const tinygltf::Model& model, const tinygltf::Primitive& primitive,
                         const RiggedPiece& rigged, const RigPose& rest,
                         const std::vector<Material>& materials) {
    GltfScene::Piece piece;
    std::vector<Vec3f> positions = rest.positionsOf(rigged);
    const std::vector<std::uint32_t> indices = indicesOf(model, primitive, positions.size());
    if (primitive.mode < TINYGLTF_MODE_TRIANGLES) {
        piece.lines = linesOf(indices, primitive.mode, positions);
        return piece;
    }
    Mesh& mesh = piece.mesh;
    const Affine* transform = rigged.influences.empty() ? &rest.transformOf(rigged.node) : nullptr;
    mesh.positions = std::move(positions);
    mesh.triangles =
        trianglesOf(indices, primitive.mode, transform && transform->linear().determinant() < 0);
    readAttributes(model, primitive, transform, mesh);
    if (primitive.material >= 0) {
        mesh.materials = {{elementOf(materials, primitive.material, "materials").name}};
        mesh.faceMaterials.resize(mesh.triangles.size());
    }
    validate(mesh);
    return piece;
}

struct ShownPrimitive {
    int node;
    const tinygltf::Primitive* primitive;
};

/// Those with faces or lines. Nodes may share a mesh, so the size of the file is no bound on them.
std::vector<ShownPrimitive> shownPrimitives(const tinygltf::Model& model, const GltfNodes& nodes,
                                            const Context& context) {
    const auto countOf = [&model](int accessor) {
        return static_cast<double>(elementOf(model.accessors, accessor, "accessors").count);
    };
    std::vector<ShownPrimitive> shown;
    double vertices = 0;
    double triangles = 0;
    const auto addMeshOf = [&](int node) {
        for (const tinygltf::Primitive& primitive :
             elementOf(model.meshes, model.nodes[node].mesh, "meshes").primitives) {
            if (primitive.mode == TINYGLTF_MODE_POINTS ||
                !primitive.attributes.contains("POSITION")) {
                continue;
            }
            shown.push_back({node, &primitive});
            vertices += countOf(primitive.attributes.at("POSITION"));
            if (primitive.indices >= 0) {
                const double indices = countOf(primitive.indices);
                triangles +=
                    primitive.mode == TINYGLTF_MODE_TRIANGLES ? std::floor(indices / 3) : indices;
            }
            context.requireTriangles(std::max(vertices, triangles));
        }
    };
    for (const int node : nodes.shown()) {
        context.checkStop();
        if (model.nodes[node].mesh >= 0) {
            atNode(node, [&] { addMeshOf(node); });
        }
    }
    return shown;
}

}  // namespace

GltfScene readGltf(std::string_view bytes, const std::string& folder, double scale,
                   Context& context) {
    const tinygltf::Model model = parse(bytes, folder, context);
    const GltfNodes nodes(model, scale);
    GltfScene scene{{}, materialsOf(model), {nodes.nodes(), {}, nodes.clips()}};
    const std::vector<ShownPrimitive> sources = shownPrimitives(model, nodes, context);
    if (sources.empty()) {
        throw InvalidInput(message("its scene has no faces or lines"));
    }
    scene.rig.pieces.reserve(sources.size());
    for (const ShownPrimitive& source : sources) {
        context.checkStop();
        scene.rig.pieces.push_back(
            atNode(source.node, [&] { return nodes.pieceOf(source.node, *source.primitive); }));
    }
    validate(scene.rig);
    const RigPose rest(scene.rig, nullptr, 0);
    for (std::size_t index = 0; index < sources.size(); ++index) {
        context.report(static_cast<double>(index) / sources.size());
        const int node = sources[index].node;
        scene.pieces.push_back(atNode(node, [&] {
            return pieceOf(model, *sources[index].primitive, scene.rig.pieces[index], rest,
                           scene.materials);
        }));
        const std::string& name = model.nodes[node].name;
        scene.pieces.back().name = name.empty() ? "node-" + std::to_string(node) : name;
    }
    return scene;
}

bool looksLikeGltf(std::string_view bytes) {
    const std::size_t first = bytes.find_first_not_of(" \t\r\n");
    return bytes.starts_with("glTF") || (first != std::string_view::npos && bytes[first] == '{' &&
                                         bytes.find("\"asset\"") != std::string_view::npos);
}

}  // namespace formwright
