#include "widgets/display/display_part.h"

#include <algorithm>
#include <limits>

namespace formwright {
namespace {

constexpr std::array<std::uint8_t, 4> white{255, 255, 255, 255};

template <typename Element>
Element* allocate(QByteArray& bytes, std::size_t count) {
    bytes.resize(static_cast<qsizetype>(count * sizeof(Element)));
    return reinterpret_cast<Element*>(bytes.data());
}

/// From 0 to 1, as the nearest whole number of the type's range. It avoids a call to round().
template <typename Whole>
Whole normalized(float value) {
    constexpr float steps = 2.0F * std::numeric_limits<Whole>::max();
    const auto halves = static_cast<int>(value > 0 ? std::min(value, 1.0F) * steps : 0);
    return static_cast<Whole>((halves + 1) / 2);
}

void setColour(DisplayPart::Vertex& vertex, const Vec3f& colour) {
    vertex.colour = {normalized<std::uint8_t>(colour.x()), normalized<std::uint8_t>(colour.y()),
                     normalized<std::uint8_t>(colour.z()), vertex.colour[3]};
}

void packVertices(const Mesh& mesh, DisplayPart::Vertex* vertices) {
    // Spans, because a store of bytes would make the compiler read each vector's address again.
    const std::span positions(mesh.positions);
    const std::span normals(mesh.normals);
    const std::span uvs(mesh.uvs);
    for (std::size_t i = 0; i < positions.size(); ++i) {
        DisplayPart::Vertex& vertex = vertices[i];
        vertex.position = positions[i];
        vertex.normal = normals[i];
        vertex.uv = uvs[i];
        vertex.lightmapUv = {};
        vertex.colour = white;
    }
    // A lightmap is an atlas, so its coordinates lie between 0 and 1.
    for (DisplayPart::Vertex* vertex = vertices; const Vec2f& uv : mesh.lightmapUvs) {
        (vertex++)->lightmapUv = {normalized<std::uint16_t>(uv.x()),
                                  normalized<std::uint16_t>(uv.y())};
    }
    for (DisplayPart::Vertex* vertex = vertices; const Vec3f& colour : mesh.colours) {
        setColour(*vertex++, colour);
    }
    for (DisplayPart::Vertex* vertex = vertices; const std::uint8_t occlusion : mesh.occlusion) {
        (vertex++)->colour[3] = 255 - occlusion;
    }
}

DisplayPart::Run makeRun(const Mesh& mesh, std::uint32_t firstTriangle, std::uint32_t triangleCount,
                         Material material) {
    if (mesh.lightmapUvs.empty()) {
        material.lightmap = nullptr;
    }
    const Hash key = hashOfMaterials({&material, 1});
    return {3 * firstTriangle, 3 * triangleCount, std::move(material), key};
}

bool isProjected(const Material& material) {
    return material.triplanar.tileSize > 0;
}

/// A draw call costs more than a few vertices, and a tile of a .vox file may have 255 colours.
bool hasManyPlainColours(const Mesh& mesh) {
    constexpr std::size_t mostRuns = 3;
    const auto isPlain = [&mesh](const Material& material) {
        return material.texture.empty() && !material.image && !material.lightmap &&
               !material.prelit && material.triplanar.normals.empty() &&
               material.triplanar.heights.empty() &&
               isProjected(material) == isProjected(mesh.materials[0]) &&
               material.colour.maxCoeff() <= 1;
    };
    return mesh.materials.size() > mostRuns && !mesh.faceMaterials.empty() &&
           mesh.colours.empty() && std::ranges::all_of(mesh.materials, isPlain);
}

/// Gives each vertex the colour of its faces' material, and appends a copy of it for each other.
void paintVertices(const Mesh& mesh, QByteArray& bytes, Triangle* triangles) {
    using Vertex = DisplayPart::Vertex;
    constexpr std::uint32_t unpainted = UINT32_MAX;
    std::vector<Vertex> swatches(mesh.materials.size());
    for (std::size_t material = 0; material < swatches.size(); ++material) {
        setColour(swatches[material], mesh.materials[material].colour);
    }
    std::vector<std::uint32_t> materialOf(mesh.positions.size(), unpainted);
    std::vector<std::uint32_t> nextCopy(mesh.positions.size());
    std::vector<std::uint32_t> originals;  // Of the copies.
    for (std::size_t face = 0; face < mesh.triangles.size(); ++face) {
        const std::uint32_t material = mesh.faceMaterials[face];
        for (std::uint32_t& index : triangles[face]) {
            const std::uint32_t original = index;
            while (nextCopy[index] != 0 && materialOf[index] != material) {
                index = nextCopy[index];
            }
            if (materialOf[index] != material && materialOf[index] != unpainted) {
                index = nextCopy[index] = static_cast<std::uint32_t>(materialOf.size());
                originals.push_back(original);
                materialOf.push_back(unpainted);
                nextCopy.push_back(0);
            }
            materialOf[index] = material;
        }
    }
    Vertex* vertices = allocate<Vertex>(bytes, materialOf.size());
    std::ranges::transform(originals, vertices + mesh.positions.size(),
                           [vertices](std::uint32_t original) { return vertices[original]; });
    for (std::size_t index = 0; index < materialOf.size(); ++index) {
        if (materialOf[index] != unpainted) {
            std::copy_n(swatches[materialOf[index]].colour.begin(), 3,
                        vertices[index].colour.begin());
        }
    }
    bytes.squeeze();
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

const QByteArray& singleCopy() {
    static const Instance copy{Vec3f::Zero(), 1, Orientation::Identity(), 0, 0};
    static const QByteArray bytes(reinterpret_cast<const char*>(&copy), sizeof copy);
    return bytes;
}

}  // namespace

std::size_t DisplayPart::sizeOf(const Part& part) {
    if (const auto* instances = part.as<Instances>()) {
        return instances->copies.size();
    }
    return part.as<Mesh>() ? part.as<Mesh>()->positions.size()
                           : part.as<Polylines>()->points.size();
}

DisplayPart::DisplayPart(Part part)
    : source_(std::move(part)), bounds_(boundsOf(positions())), copies_(singleCopy()) {
    if (const auto* mesh = source_.as<Mesh>()) {
        packMesh(*mesh);
    } else if (const auto* instances = source_.as<Instances>()) {
        packInstances(*instances);
    } else {
        // A line with no colour of its own has a clear one.
        Vertex painted{Vec3f::Zero(), Vec3f::UnitY(), Vec2f::Zero(), {}, {}};
        if (source_.displayColour) {
            painted.colour = white;
            setColour(painted, *source_.displayColour);
        }
        auto* vertex = allocate<Vertex>(vertices_, positions().size());
        for (const Vec3f& position : positions()) {
            painted.position = position;
            *vertex++ = painted;
        }
    }
    if (const Medium* medium = source_.medium.get()) {
        const auto* planet = std::get_if<PlanetLook>(medium);
        for (Run& run : runs_) {
            run.key =
                hashOf(run.key, medium->index(), planet ? planet->layer : PlanetLook::Layer());
        }
    }
}

const std::vector<Vec3f>& DisplayPart::positions() const {
    static const std::vector<Vec3f> none;
    const auto* lines = source_.as<Polylines>();
    return source_.as<Mesh>() ? source_.as<Mesh>()->positions : lines ? lines->points : none;
}

void DisplayPart::packInstances(const Instances& instances) {
    const auto shapes = instances.standIn ? std::vector{instances.standIn} : instances.shapes;
    const auto shapeOf = [&](const Instance& copy) { return instances.standIn ? 0 : copy.shape; };
    std::vector<std::uint32_t> next(shapes.size());
    for (const Instance& copy : instances.copies) {
        ++next[shapeOf(copy)];
    }
    std::uint32_t firstCopy = 0;
    for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
        DisplayPart own(Part{"", shapes[shape], source_.displayColour});
        for (Run& run : own.runs_) {
            run.firstIndex += triangleIndices_.size() / sizeof(std::uint32_t);
            run.firstCopy = firstCopy;
            run.copyCount = next[shape];
            runs_.push_back(std::move(run));
        }
        for (std::uint32_t& index :
             std::span(reinterpret_cast<std::uint32_t*>(own.triangleIndices_.data()),
                       3 * shapes[shape]->triangles.size())) {
            index += vertices_.size() / sizeof(Vertex);
        }
        vertices_ += own.vertices_;
        triangleIndices_ += own.triangleIndices_;
        firstCopy += std::exchange(next[shape], firstCopy);
    }
    auto* copies = allocate<Instance>(copies_, instances.copies.size());
    const float radius = instances.shapeRadius();
    Eigen::AlignedBox3f bounds;
    for (const Instance& copy : instances.copies) {
        copies[next[shapeOf(copy)]++] = copy;
        const Vec3f reach = Vec3f::Constant(radius * copy.scale);
        bounds.extend(copy.position - reach).extend(copy.position + reach);
    }
    bounds_ = bounds.isEmpty() ? Box() : bounds.cast<double>();
}

void DisplayPart::packMesh(const Mesh& mesh) {
    packVertices(mesh, allocate<Vertex>(vertices_, mesh.positions.size()));
    auto* triangles = allocate<Triangle>(triangleIndices_, mesh.triangles.size());
    if (source_.displayColour) {
        for (Vertex& vertex :
             std::span(reinterpret_cast<Vertex*>(vertices_.data()), mesh.positions.size())) {
            setColour(vertex, *source_.displayColour);
        }
    }
    if (source_.medium && std::holds_alternative<WaterLook>(*source_.medium)) {
        std::ranges::copy(mesh.triangles, triangles);  // Its shader draws the foam.
        runs_.push_back(makeRun(mesh, 0, mesh.triangles.size(), mesh.materials.front()));
    } else if (mesh.faceMaterials.empty() || source_.displayColour) {
        std::ranges::copy(mesh.triangles, triangles);
        runs_.push_back(makeRun(mesh, 0, static_cast<std::uint32_t>(mesh.triangles.size()), {}));
    } else if (hasManyPlainColours(mesh)) {
        std::ranges::copy(mesh.triangles, triangles);
        paintVertices(mesh, vertices_, triangles);
        const Material blank{
            .name = {}, .triplanar = {.tileSize = isProjected(mesh.materials[0]) ? 1.0F : 0.0F}};
        runs_.push_back(makeRun(mesh, 0, static_cast<std::uint32_t>(mesh.triangles.size()), blank));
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
        const auto* lines = source_.as<Polylines>();
        lineIndices_ = mesh ? edgesOf(*mesh) : lines ? segmentsOf(*lines) : QByteArray();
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
