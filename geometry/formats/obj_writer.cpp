#include "geometry/formats/obj_writer.h"

#include <algorithm>
#include <utility>

#include "geometry/core/triangulate.h"
#include "geometry/formats/block_stream.h"
#include "geometry/formats/distinct_names.h"
#include "geometry/formats/obj_freeform_writer.h"
#include "geometry/formats/obj_layout.h"
#include "geometry/formats/obj_names.h"
#include "geometry/formats/placed_quilts.h"
#include "geometry/formats/text_buffer.h"
#include "geometry/formats/text_encoding.h"

namespace formwright {
namespace {

/// The file's numbers for the first `v`, `vt` and `vn` of an object.
struct FirstIndices {
    std::size_t position = 1;
    std::size_t uv = 1;
    std::size_t normal = 1;
};

void addFloats(TextBuffer& text, const Vec3f& values, int count) {
    for (int index = 0; index < count; ++index) {
        text.add(' ');
        text.addFloat(values[index]);
    }
}

Material tinted(const Material& own, const Material& object) {
    const bool covered = !object.texture.empty();
    return {.name = own.name.empty() ? object.name : own.name,
            .colour = own.colour.cwiseProduct(object.colour),
            .texture = covered ? object.texture : own.texture,
            .image = covered ? nullptr : own.image,
            .triplanar = covered ? Triplanar() : own.triplanar};
}

class ObjectWriter {
public:
    ObjectWriter(const ObjObject& object, FirstIndices first, ObjMaterials& materials)
        : object_(object), layout_(layOut(object)), first_(first), materials_(materials) {}

    /// Returns where the next object's indices start.
    FirstIndices write(BlockStream& stream, const std::string& name) {
        stream.add(1, [&name](TextBuffer& text, std::size_t) { text.add("o " + name + "\n"); });
        queueVertices(stream);
        for (std::size_t mesh = 0; mesh < object_.meshes.size(); ++mesh) {
            queueFaces(stream, mesh);
        }
        for (std::size_t lines = 0; lines < object_.lines.size(); ++lines) {
            queuePolylines(stream, lines);
        }
        stream.flush();
        return {first_.position + layout_.positions.values.size(),
                first_.uv + layout_.uvs.values.size(),
                first_.normal + layout_.normals.values.size()};
    }

private:
    void queueVertices(BlockStream& stream) const {
        stream.add(layout_.positions.values.size(), [this](TextBuffer& text, std::size_t index) {
            text.add('v');
            addFloats(text, layout_.positions.values.position(index), 3);
            if (!layout_.colours.empty()) {
                // A value above 1 would make readers take every colour for bytes.
                addFloats(text, layout_.colours[index].cwiseMax(0).cwiseMin(1), 3);
            }
            text.add('\n');
        });
        stream.add(layout_.uvs.values.size(), [this](TextBuffer& text, std::size_t index) {
            text.add("vt");
            addFloats(text, layout_.uvs.values.position(index), 2);
            text.add('\n');
        });
        stream.add(layout_.normals.values.size(), [this](TextBuffer& text, std::size_t index) {
            text.add("vn");
            addFloats(text, layout_.normals.values.position(index), 3);
            text.add('\n');
        });
    }

    void queueFaces(BlockStream& stream, std::size_t meshIndex) {
        const Mesh& mesh = *object_.meshes[meshIndex];
        if (mesh.triangles.empty()) {
            return;
        }
        const std::uint32_t previous = currentMaterial_;
        const std::vector<std::uint32_t>& palette = palettes_.emplace_back(paletteOf(mesh));
        const auto materialOf = [&mesh, palette = std::span(palette)](std::size_t triangle) {
            return palette[mesh.faceMaterials.empty() ? 0 : mesh.faceMaterials[triangle]];
        };
        currentMaterial_ = materialOf(mesh.triangles.size() - 1);
        stream.add(mesh.triangles.size(), [=, this](TextBuffer& text, std::size_t triangle) {
            if (materialOf(triangle) != (triangle == 0 ? previous : materialOf(triangle - 1))) {
                addMaterial(text, materialOf(triangle));
            }
            addFace(text, meshIndex, triangle);
        });
    }

    void queuePolylines(BlockStream& stream, std::size_t linesIndex) {
        const Polylines& lines = *object_.lines[linesIndex];
        if (lines.ends.empty()) {
            return;
        }
        const std::uint32_t material = materials_.add(object_.material, object_.name);
        if (std::exchange(currentMaterial_, material) != material) {
            stream.add(1,
                       [=, this](TextBuffer& text, std::size_t) { addMaterial(text, material); });
        }
        // By the point, as one polyline may be longer than a block.
        stream.add(lines.points.size(), [=, this, &lines](TextBuffer& text, std::size_t point) {
            const auto end = std::ranges::upper_bound(lines.ends, point);
            const std::size_t start = end == lines.ends.begin() ? 0 : *std::prev(end);
            text.add(point == start ? "l " : " ");
            text.addInteger(first_.position + layout_.linePoints[linesIndex][point]);
            if (point + 1 == *end) {
                text.add('\n');
            }
        });
    }

    /// The file's index for each material of the mesh that a face uses.
    std::vector<std::uint32_t> paletteOf(const Mesh& mesh) {
        if (mesh.faceMaterials.empty()) {
            return {materials_.add(object_.material, object_.name)};
        }
        std::vector<std::uint32_t> palette(mesh.materials.size(), noMaterial);
        for (const std::uint16_t own : mesh.faceMaterials) {
            if (palette[own] == noMaterial) {
                palette[own] =
                    materials_.add(tinted(mesh.materials[own], object_.material), object_.name);
            }
        }
        return palette;
    }

    void addMaterial(TextBuffer& text, std::uint32_t material) const {
        text.add("usemtl ");
        text.add(materials_.list()[material].name);
        text.add('\n');
    }

    /// A face that names one `v` twice is not valid, and has no area to lose.
    bool isCollapsed(std::size_t meshIndex, std::size_t triangle) const {
        const std::vector<std::uint32_t>& point = layout_.positions.indices[meshIndex];
        const auto [a, b, c] = object_.meshes[meshIndex]->triangles[triangle];
        return point[a] == point[b] || point[b] == point[c] || point[c] == point[a];
    }

    bool staysQuad(std::size_t meshIndex, std::size_t triangle) const {
        const Mesh& mesh = *object_.meshes[meshIndex];
        if (!mesh.isQuad(triangle) ||
            (!mesh.faceMaterials.empty() &&
             mesh.faceMaterials[triangle] != mesh.faceMaterials[triangle + 1])) {
            return false;
        }
        const auto at = [&](std::uint32_t vertex) -> const Vec3f& {
            return layout_.positions.values.position(layout_.positions.indices[meshIndex][vertex]);
        };
        const auto [a, b, c] = mesh.triangles[triangle];
        return isConvexQuad(at(a), at(b), at(c), at(mesh.triangles[triangle + 1][2]));
    }

    void addFace(TextBuffer& text, std::size_t meshIndex, std::size_t triangle) const {
        if (isCollapsed(meshIndex, triangle) ||
            (triangle > 0 && staysQuad(meshIndex, triangle - 1))) {
            return;
        }
        const std::vector<Triangle>& triangles = object_.meshes[meshIndex]->triangles;
        const auto [a, b, c] = triangles[triangle];
        std::array<std::uint32_t, 4> vertices = {a, b, c, 0};
        std::size_t count = 3;
        if (staysQuad(meshIndex, triangle)) {
            vertices[count++] = triangles[triangle + 1][2];
        }
        if (layout_.mirrored) {
            // The first corner stays first, and so a quad keeps its diagonal.
            std::swap(vertices[1], vertices[count - 1]);
        }
        text.add('f');
        for (const std::uint32_t vertex : std::span(vertices).first(count)) {
            std::uint32_t normal = layout_.normals.indices[meshIndex][vertex];
            if (normal == ObjLayout::noNormal) {
                normal = layout_.faceNormals[meshIndex][triangle];
            }
            text.add(' ');
            text.addInteger(first_.position + layout_.positions.indices[meshIndex][vertex]);
            text.add('/');
            text.addInteger(first_.uv + layout_.uvs.indices[meshIndex][vertex]);
            text.add('/');
            text.addInteger(first_.normal + normal);
        }
        text.add('\n');
    }

    static constexpr std::uint32_t noMaterial = std::numeric_limits<std::uint32_t>::max();

    const ObjObject& object_;
    const ObjLayout layout_;
    const FirstIndices first_;
    ObjMaterials& materials_;
    std::vector<std::vector<std::uint32_t>> palettes_;
    std::uint32_t currentMaterial_ = noMaterial;
};

/// Returns where the next object's indices start.
FirstIndices writeFreeForms(const ObjObject& object, const FirstIndices& first,
                            ObjMaterials& materials, const ByteSink& sink, const Context& context) {
    ObjCounts written{first.position - 1, first.uv - 1, first.normal - 1};
    const auto use = [&](const Material& material) {
        context.checkStop();
        const std::uint32_t index = materials.add(material, object.name);
        sink("usemtl " + materials.list()[index].name + "\n");
    };
    for (const ControlNet& net : object.nets) {
        for (const LooseQuilt& quilt : placedQuilts(net, object.transform)) {
            use(tinted(materialNamed(net.materials(), quilt.traits.shader), object.material));
            sink(objSurfaceText(quilt, written));
        }
    }
    for (const Spline* spline : object.splines) {
        const Spline placed = transformed(*spline, object.transform);
        validate(placed);
        use(object.material);
        sink(objCurveText(placed, written));
    }
    return {written.positions + 1, written.uvs + 1, written.normals + 1};
}

}  // namespace

std::vector<Material> writeObj(std::span<const ObjObject> objects, std::string_view materialLibrary,
                               const ByteSink& sink, Context& context) {
    if (!materialLibrary.empty()) {
        // It must stay the name of a file, so only what would end the line is replaced.
        std::string library = toUtf8(materialLibrary);
        std::ranges::replace_if(
            library, [](char byte) { return byte == '\n' || byte == '\r'; }, ' ');
        sink("mtllib " + library + "\n");
    }
    std::size_t done = 0;
    BlockStream stream(std::cref(sink),
                       [&](double share) { context.report((done + share) / objects.size()); });
    ObjMaterials materials;
    DistinctNames names;
    FirstIndices first;
    for (const ObjObject& object : objects) {
        first = ObjectWriter(object, first, materials)
                    .write(stream, names.of(object.name, objName(object.name)));
        first = writeFreeForms(object, first, materials, sink, context);
        ++done;
    }
    context.report(1);
    return materials.list();
}

}  // namespace formwright
