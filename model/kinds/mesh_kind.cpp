#include "model/kinds/mesh_kind.h"

#include "geometry/core/shading.h"
#include "geometry/primitives/primitives.h"
#include "model/data/mesh_data.h"
#include "model/eval/evaluation.h"
#include "model/kinds/choices.h"
#include "model/kinds/mesh_motion.h"
#include "model/kinds/registry.h"

namespace formwright {
namespace {

struct Shape {
    std::string id;
    Message label;
    Primitive primitive;
};

const std::vector<Shape>& shapes() {
    static const std::vector<Shape> all{{"cube", message("Cube"), Primitive::Cube},
                                        {"sphere", message("Sphere"), Primitive::Sphere},
                                        {"plane", message("Plane"), Primitive::Plane},
                                        {"torus", message("Torus"), Primitive::Torus},
                                        {"cylinder", message("Cylinder"), Primitive::Cylinder},
                                        {"vase", message("Vase"), Primitive::Vase}};
    return all;
}

bool isImported(const Values& values) {
    return values.get<std::string>("shape") == "imported";
}

std::shared_ptr<const Mesh> shaded(Mesh mesh, double tileSize, Evaluation& evaluation) {
    const auto& normals = evaluation.values().get<std::string>("normals");
    if (normals != "original" || !hasAllNormals(mesh)) {
        const double crease =
            normals == "flat" ? 0 : evaluation.values().get<double>("crease_angle");
        mesh = withNormals(mesh, {crease, normals == "original"}, evaluation.context());
    }
    if (mesh.uvs.empty()) {
        mesh = withBoxUvs(mesh, tileSize, evaluation.context());
    }
    return std::make_shared<const Mesh>(std::move(mesh));
}

MeshPiece primitiveOf(Evaluation& evaluation) {
    const Values& values = evaluation.values();
    const auto shape = std::ranges::find(shapes(), values.get<std::string>("shape"), &Shape::id);
    const PrimitiveOptions options{values.get<double>("size"), values.get<int>("segments")};
    return {"", makePrimitive(shape->primitive, options, evaluation.context()), {}};
}

/// A mesh that moves is shaded once, and not in every frame.
std::vector<RestingPiece> restingPieces(std::span<const MeshPiece> pieces, const Hash& key,
                                        Evaluation& evaluation) {
    const Values& values = evaluation.values();
    const auto& geometry = values.data<MeshData>("geometry");
    Box bounds;
    for (const MeshPiece& piece : pieces) {
        bounds.extend(boundsOf(piece.mesh.positions));
    }
    const double tileSize = isImported(values) ? std::max(bounds.sizes().maxCoeff(), 1e-20)
                                               : values.get<double>("size");
    std::vector<RestingPiece> resting(pieces.size());
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        evaluation.context().report(static_cast<double>(index) / pieces.size());
        const auto shade = [&] {
            Mesh mesh = pieces[index].mesh;
            for (Material& material : mesh.materials) {
                material = geometry.material(material.name);
            }
            return shaded(std::move(mesh), tileSize, evaluation);
        };
        resting[index] = {&pieces[index], hasMotion(values)
                                              ? evaluation.memo<Mesh>(hashOf(key, index), shade)
                                              : shade()};
    }
    return resting;
}

std::vector<Part> partsOf(Evaluation& evaluation) {
    const Values& values = evaluation.values();
    const auto& geometry = values.data<MeshData>("geometry");
    std::vector<MeshPiece> builtIn;
    if (!isImported(values)) {
        builtIn.push_back(primitiveOf(evaluation));
    }
    const std::vector<MeshPiece>& pieces = isImported(values) ? geometry.pieces() : builtIn;
    const Hash key = hashOf("resting mesh", values.hash());
    const std::vector<RestingPiece> resting = restingPieces(pieces, key, evaluation);
    std::vector<std::shared_ptr<const Mesh>> moved;
    if (hasMotion(values) && !evaluation.moment().isAtRest) {
        moved = movedMeshes(resting, isImported(values) ? geometry.origin() : MeshOrigin(), key,
                            evaluation);
    }
    std::vector<Part> parts;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const MeshPiece& piece = pieces[index];
        const std::string name = pieces.size() > 1 ? piece.name : "";
        if (!piece.mesh.triangles.empty()) {
            parts.push_back({name, moved.empty() ? resting[index].shaded : moved[index]});
        }
        if (!piece.lines.ends.empty()) {
            parts.push_back({name, std::make_shared<const Polylines>(piece.lines)});
        }
    }
    return parts;
}

Output evaluateMesh(Evaluation& evaluation) {
    Output output;
    output.parts = partsOf(evaluation);
    double area = 0;
    for (const Part& part : output.parts) {
        area += part.as<Mesh>() ? areaOf(*part.as<Mesh>()) : 0;
    }
    output.statistics = {{"area", message("Own area, m²"), area}};
    if (output.parts.empty()) {
        output.warnings.push_back(message("nothing was imported into it; choose another shape"));
    }
    return output;
}

std::vector<Parameter> parameters() {
    std::vector<Choice> shapeChoices;
    for (const Shape& shape : shapes()) {
        shapeChoices.push_back({shape.id, shape.label});
    }
    shapeChoices.push_back({"imported", message("Imported")});
    const auto hasSegments = [](const Values& values) {
        return !isImported(values) && values.get<std::string>("shape") != "cube";
    };
    return {
        {.key = "shape",
         .label = message("Shape"),
         .help = message("A built-in shape, or the geometry that came from a file."),
         .type = ParameterType::Choice,
         .defaultValue = std::string("cube"),
         .choices = shapeChoices,
         .resettable = false},
        {.key = "size",
         .label = message("Size"),
         .help = message("The longest side of a built-in shape's bounding box."),
         .type = ParameterType::Float,
         .defaultValue = 2.0,
         .range = {1e-4, 1e6},
         .slider = Range{0.1, 10},
         .unit = Unit::Metres,
         .applies = std::not_fn(isImported)},
        {.key = "segments",
         .label = message("Segments"),
         .help = message("The number of faces around a round shape, or along a side of the plane."),
         .type = ParameterType::Int,
         .defaultValue = 48,
         .range = {3, 2048},
         .slider = Range{3, 128},
         .applies = hasSegments},
        {.key = "normals",
         .label = message("Normals"),
         .help =
             message("Original keeps the normals of the shape or file, and smooths where it has "
                     "none. Smooth and Flat replace them."),
         .type = ParameterType::Choice,
         .defaultValue = std::string("original"),
         .choices = {{"original", message("Original")},
                     {"smooth", message("Smooth")},
                     {"flat", message("Flat")}}},
        {.key = "crease_angle",
         .label = message("Crease angle"),
         .help = message("When smoothing, faces that meet at a larger angle keep a hard edge."),
         .type = ParameterType::Float,
         .defaultValue = 50.0,
         .range = {0, 180},
         .slider = Range{0, 180},
         .unit = Unit::Degrees,
         .applies =
             [](const Values& values) {
                 const auto& normals = values.get<std::string>("normals");
                 return normals == "smooth" || (normals == "original" && isImported(values));
             }},
        {.key = "geometry",
         .label = message("Geometry"),
         .help = message("The faces, lines and materials that came from a file."),
         .type = ParameterType::Data,
         .defaultValue = MeshData::make({}, {}),
         .dataType = &MeshData::type,
         .applies = isImported},
    };
}

}  // namespace

Kind meshKind() {
    std::vector<Preset> presets;
    for (const Shape& shape : shapes()) {
        presets.push_back(
            {shape.id, shape.label, [&shape] { return Values{{"shape", shape.id}}; }});
    }
    std::vector<Parameter> all = parameters();
    append(all, motionParameters());
    return {
        .id = "mesh",
        .label = message("Mesh"),
        .help = message("Polygons from a file, or a simple shape."),
        .manual = "kinds.md#mesh",
        .parameters = all,
        .presets = presets,
        .evaluate = evaluateMesh,
    };
}

Object meshObject(DataPtr geometry) {
    Object object = makeObject(*findKind("mesh"));
    object.parameters.set("shape", std::string("imported"));
    object.parameters.set("geometry", std::move(geometry));
    return object;
}

}  // namespace formwright
