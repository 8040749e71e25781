#include "geometry/formats/usda_writer.h"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "geometry/core/error.h"
#include "geometry/core/joined_surface.h"

namespace formwright {
namespace {

constexpr std::size_t mostBytes = std::size_t{4} << 30;
constexpr const char* visibility = "token visibility";

/// `numbersOf` gives a number, or an array of them.
template <typename Items, typename NumbersOf = std::identity>
std::string listOf(const Items& items, const NumbersOf& numbersOf = {}) {
    std::string text = "[";
    for (const auto& item : items) {
        text += text.size() > 1 ? ", " : "";
        const auto numbers = std::invoke(numbersOf, item);
        if constexpr (std::is_arithmetic_v<decltype(numbers)>) {
            fmt::format_to(std::back_inserter(text), "{}", numbers);
        } else {
            fmt::format_to(std::back_inserter(text), "({})",
                           fmt::join(numbers.data(), numbers.data() + numbers.size(), ", "));
        }
    }
    return text + "]";
}

/// USD multiplies row vectors, so its rows are our columns.
std::string textOf(const Affine& transform) {
    const auto column = [&](int index) {
        return fmt::join(transform.data() + 4L * index, transform.data() + 4L * index + 4, ", ");
    };
    return fmt::format("(({}), ({}), ({}), ({}))", column(0), column(1), column(2), column(3));
}

std::string identifierFrom(std::string name) {
    std::ranges::replace_if(
        name, [](unsigned char letter) { return letter > 127 || std::isalnum(letter) == 0; }, '_');
    return name.empty() || std::isdigit(name[0]) != 0 ? "_" + name : name;
}

}  // namespace

UsdaWriter::Prim& UsdaWriter::childOf(Prim& parent, const std::string& name, const char* type) {
    Prim& child = parent.children[name];
    child.type = type;
    return child;
}

void UsdaWriter::set(Prim& prim, const char* declaration, std::string value,
                     std::string_view interpolation) {
    Attribute& attribute = prim.attributes[declaration];
    auto& samples = attribute.samples;
    attribute.interpolation = interpolation;
    if (samples.empty() || *samples.back().second != value) {
        // Without a sample at its end, a pause would be read as a slow move.
        if (!samples.empty() && samples.back().first != attribute.lastFrame) {
            samples.push_back({attribute.lastFrame, samples.back().second});
        }
        bytes_ += value.size();
        if (bytes_ > mostBytes) {
            throw LimitExceeded(
                message("the frames pass the limit of 4 GiB for one file; put #### in its name"));
        }
        samples.emplace_back(frames_.back(), std::make_shared<const std::string>(std::move(value)));
    }
    attribute.lastFrame = frames_.back();
}

void UsdaWriter::setMesh(Prim& prim, const Mesh& mesh, const PlacedParts& object) {
    prim.fixedLines = "uniform token subdivisionScheme = \"none\"";
    std::vector<std::uint32_t> indices;
    indices.reserve(3 * mesh.triangles.size());
    std::vector<Vec3f> colours;
    for (std::size_t face = 0; face < mesh.triangles.size(); ++face) {
        const auto [a, b, c] = mesh.triangles[face];
        indices.insert(indices.end(), {a, b, c});
        Vec3f colour = object.material.colour;
        if (!mesh.faceMaterials.empty()) {
            colour.array() *= mesh.materials[mesh.faceMaterials[face]].colour.array();
        }
        if (!mesh.colours.empty()) {
            colour.array() *= (mesh.colours[a] + mesh.colours[b] + mesh.colours[c]).array() / 3;
        }
        colours.push_back(toLinear(colour));
    }
    set(prim, "int[] faceVertexCounts", listOf(mesh.triangles, [](const Triangle&) { return 3; }));
    set(prim, "int[] faceVertexIndices", listOf(indices));
    set(prim, "point3f[] points", listOf(mesh.positions));
    set(prim, "normal3f[] normals", listOf(mesh.normals), "vertex");
    set(prim, "texCoord2f[] primvars:st", listOf(mesh.uvs), "vertex");
    set(prim, "color3f[] primvars:displayColor", listOf(colours), "uniform");
}

void UsdaWriter::setLines(Prim& prim, const Polylines& lines) {
    prim.fixedLines = "uniform token type = \"linear\"";
    std::vector<std::uint32_t> counts(lines.ends.size());
    std::adjacent_difference(lines.ends.begin(), lines.ends.end(), counts.begin());
    set(prim, "int[] curveVertexCounts", listOf(counts));
    set(prim, "point3f[] points", listOf(lines.points));
}

void UsdaWriter::setInstances(Prim& prim, const std::string& path, const Instances& instances,
                              const PlacedParts& object) {
    std::vector<std::string> targets;
    targets.reserve(instances.shapes.size());
    for (const auto& shape : instances.shapes) {
        const std::string name = "shape" + std::to_string(targets.size());
        setMesh(childOf(prim, name, "Mesh"), *shape, object);
        targets.push_back(fmt::format("<{}/{}>", path, name));
    }
    prim.fixedLines = fmt::format("rel prototypes = [{}]", fmt::join(targets, ", "));
    const std::vector<Instance>& copies = instances.copies;
    set(prim, "int64[] ids", listOf(copies, &Instance::id));
    set(prim, "int[] protoIndices", listOf(copies, &Instance::shape));
    set(prim, "point3f[] positions", listOf(copies, &Instance::position));
    set(prim, "float3[] scales",
        listOf(copies, [](const Instance& copy) { return Vec3f(Vec3f::Constant(copy.scale)); }));
    set(prim, "quath[] orientations", listOf(copies, [](const Instance& copy) {
            // Half precision holds no more digits.
            const Orientation& turn = copy.orientation;
            return Eigen::Array4f(
                (Eigen::Array4f(turn.w(), turn.x(), turn.y(), turn.z()) * 1e4F).round() / 1e4F);
        }));
}

/// Of the children of an object, each shows in the frames that have set one of its attributes.
void UsdaWriter::hideAbsent(Prim& prim) {
    for (auto& [name, child] : prim.children) {
        const bool isThere = std::ranges::any_of(child.attributes, [this](const auto& entry) {
            return entry.second.lastFrame == frames_.back();
        });
        if (frames_.size() > 1 && !child.attributes.contains(visibility)) {
            child.attributes[visibility] = {
                {{frames_.front(), std::make_shared<const std::string>("\"invisible\"")}},
                frames_.front(),
                {}};
        }
        set(child, visibility, isThere ? "\"inherited\"" : "\"invisible\"");
    }
}

void UsdaWriter::addFrame(double frame, std::span<const PlacedParts> objects,
                          const Context& context) {
    frames_.push_back(frame);
    for (const PlacedParts& object : objects) {
        context.checkStop();
        std::string& name = primNames_[object.name];
        if (name.empty()) {
            for (name = identifierFrom(object.name); root_.children.contains(name);) {
                name += '_';
            }
        }
        Prim& prim = childOf(root_, name, "Xform");
        prim.fixedLines = "uniform token[] xformOpOrder = [\"xformOp:transform\"]";
        set(prim, "matrix4d xformOp:transform", textOf(object.transform));
        if (!object.meshes.empty()) {
            setMesh(childOf(prim, "mesh", "Mesh"), joinedSurface(object.meshes), object);
        }
        for (std::size_t index = 0; index < object.lines.size(); ++index) {
            setLines(childOf(prim, "curves" + std::to_string(index), "BasisCurves"),
                     *object.lines[index]);
        }
        for (std::size_t index = 0; index < object.instances.size(); ++index) {
            const std::string own = "instances" + std::to_string(index);
            setInstances(childOf(prim, own, "PointInstancer"),
                         fmt::format("/scene/{}/{}", name, own), *object.instances[index], object);
        }
    }
    for (auto& [name, prim] : root_.children) {
        hideAbsent(prim);
    }
}

void UsdaWriter::write(const ByteSink& sink) const {
    sink(fmt::format(
        "#usda 1.0\n(\n    defaultPrim = \"scene\"\n    metersPerUnit = 1\n    upAxis = \"Y\"\n"
        "    startTimeCode = {}\n    endTimeCode = {}\n    timeCodesPerSecond = {}\n)\n",
        frames_.front(), frames_.back(), frameRate_));
    write("scene", root_, "", sink);
}

void UsdaWriter::write(const std::string& name, const Prim& prim, const std::string& indent,
                       const ByteSink& sink) {
    const std::string inner = indent + "    ";
    sink(fmt::format("\n{0}def {1} \"{2}\"\n{0}{{\n", indent, prim.type, name));
    if (!prim.fixedLines.empty()) {
        sink(inner + prim.fixedLines + "\n");
    }
    for (const auto& [declaration, attribute] : prim.attributes) {
        const std::string traits =
            attribute.interpolation.empty()
                ? ""
                : fmt::format(" (interpolation = \"{}\")", attribute.interpolation);
        if (attribute.samples.size() == 1) {
            sink(fmt::format("{}{} = {}{}\n", inner, declaration, *attribute.samples[0].second,
                             traits));
            continue;
        }
        if (!traits.empty()) {
            sink(fmt::format("{}{}{}\n", inner, declaration, traits));
        }
        sink(fmt::format("{}{}.timeSamples = {{\n", inner, declaration));
        for (const auto& [frame, value] : attribute.samples) {
            sink(fmt::format("{}    {}: {},\n", inner, frame, *value));
        }
        sink(inner + "}\n");
    }
    for (const auto& [childName, child] : prim.children) {
        write(childName, child, inner, sink);
    }
    sink(indent + "}\n");
}

}  // namespace formwright
