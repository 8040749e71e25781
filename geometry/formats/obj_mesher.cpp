#include "geometry/formats/obj_mesher.h"

#include <algorithm>
#include <utility>

#include "geometry/core/error.h"
#include "geometry/core/parallel.h"
#include "geometry/core/triangulate.h"
#include "geometry/formats/sheets.h"

namespace formwright {
namespace {

constexpr std::uint32_t none = ObjCorner::none;
constexpr int longestChain = 16;
constexpr std::size_t parallelVertices = 4096;
constexpr std::size_t maxMaterials = std::numeric_limits<std::uint16_t>::max();

/// An entry for every vertex, or none at all if `lookUp` finds nothing for any of them.
template <typename Value, typename Vertices, typename LookUp>
std::vector<Value> attributeOf(const Vertices& vertices, const Value& fallback, LookUp lookUp) {
    std::vector<Value> values;
    if (std::ranges::any_of(vertices, [&](const auto& vertex) { return lookUp(vertex.corner); })) {
        values.reserve(vertices.size());
        for (const auto& vertex : vertices) {
            const Value* value = lookUp(vertex.corner);
            values.push_back(value ? *value : fallback);
        }
    }
    return values;
}

}  // namespace

ObjMesher::ObjMesher(const ObjSource& source, const Context& context)
    : source_(source), context_(context), firstAtPosition_(source.positions.size(), none) {
    vertices_.reserve(
        std::max({source.positions.size(), source.uvs.size(), source.normals.size()}));
}

void ObjMesher::reserve(std::span<const ObjRun> runs) {
    std::size_t triangles = 0;
    for (const ObjRun& run : runs) {
        triangles += run.triangleCount();
    }
    mesh_.triangles.reserve(triangles);
}

void ObjMesher::addFaces(const ObjRun& run, const std::string& material) {
    const std::size_t before = mesh_.triangles.size();
    std::span<const ObjCorner> rest = run.corners;
    for (const std::uint32_t size : run.faceSizes) {
        if (size == 3) {
            addTriangle(rest[0], rest[1], rest[2]);
        } else {
            addPolygon(rest.first(size));
        }
        rest = rest.subspan(size);
    }
    if (mesh_.triangles.size() > before) {
        mesh_.faceMaterials.resize(mesh_.triangles.size(), materialIndex(material));
    }
}

std::vector<std::uint32_t> ObjMesher::fileVertices() const {
    std::vector<std::uint32_t> numbers(vertices_.size());
    std::ranges::transform(vertices_, numbers.begin(),
                           [](const Vertex& vertex) { return vertex.corner.position; });
    return numbers;
}

Mesh ObjMesher::finish() {
    if (!mesh_.startsQuad.empty()) {
        mesh_.startsQuad.resize(mesh_.triangles.size());
    }
    if (mesh_.materials.size() == 1 && mesh_.materials.front().name.empty()) {
        mesh_.materials.clear();
        mesh_.faceMaterials = std::vector<std::uint16_t>();
    }
    if (vertices_.size() < parallelVertices) {
        fillPositionsAndSheets();
        fillAttributes();
    } else {
        parallelFor(
            2, [this](std::size_t job) { job == 0 ? fillPositionsAndSheets() : fillAttributes(); });
    }

    for (const Vertex& vertex : vertices_) {
        firstAtPosition_[vertex.corner.position] = none;
    }
    vertices_.clear();
    overflow_.clear();
    materialIndices_.clear();
    return std::exchange(mesh_, {});
}

std::uint32_t ObjMesher::vertexOf(const ObjCorner& corner) {
    std::uint32_t* link = &firstAtPosition_[corner.position];
    for (int step = 1; *link != none; ++step) {
        if (vertices_[*link].corner == corner) {
            return *link;
        }
        if (step == longestChain) {
            const std::array key = {corner.position, corner.uv, corner.normal};
            link = &overflow_.try_emplace(key, none).first->second;
        } else {
            link = &vertices_[*link].nextAtPosition;
        }
    }
    *link = vertices_.size();
    vertices_.push_back({corner, none});
    return vertices_.size() - 1;
}

void ObjMesher::addTriangle(const ObjCorner& a, const ObjCorner& b, const ObjCorner& c) {
    mesh_.triangles.emplace_back() = {vertexOf(a), vertexOf(b), vertexOf(c)};
}

void ObjMesher::addPolygon(std::span<const ObjCorner> corners) {
    outline_.clear();
    for (const ObjCorner& corner : corners) {
        outline_.push_back(source_.positions[corner.position]);
    }
    if (corners.size() == 4 && isConvexQuad(outline_[0], outline_[1], outline_[2], outline_[3])) {
        mesh_.startsQuad.resize(mesh_.triangles.size());
        mesh_.startsQuad.push_back(1);
        addTriangle(corners[0], corners[1], corners[2]);
        addTriangle(corners[0], corners[2], corners[3]);
        return;
    }
    for (const auto& [a, b, c] : triangulatePolygon(outline_, context_)) {
        addTriangle(corners[a], corners[b], corners[c]);
    }
}

std::uint16_t ObjMesher::materialIndex(const std::string& name) {
    const auto [entry, isNew] = materialIndices_.try_emplace(name, mesh_.materials.size());
    if (isNew) {
        if (mesh_.materials.size() == maxMaterials) {
            throw LimitExceeded(message("an object has more than %1 materials").with(maxMaterials));
        }
        mesh_.materials.emplace_back().name = name;
    }
    return entry->second;
}

void ObjMesher::fillPositionsAndSheets() {
    std::vector<std::uint32_t> origins;
    origins.reserve(vertices_.size());
    mesh_.positions.reserve(vertices_.size());
    for (const Vertex& vertex : vertices_) {
        origins.push_back(firstAtPosition_[vertex.corner.position]);
        mesh_.positions.push_back(source_.positions[vertex.corner.position]);
    }
    mesh_.sheets = findSheets(mesh_, origins);
}

void ObjMesher::fillAttributes() {
    mesh_.uvs = attributeOf<Vec2f>(vertices_, Vec2f::Zero(), [&](const ObjCorner& corner) {
        return corner.uv == none ? nullptr : &source_.uvs[corner.uv];
    });
    mesh_.normals = attributeOf<Vec3f>(vertices_, Vec3f::Zero(), [&](const ObjCorner& corner) {
        return corner.normal == none ? nullptr : &source_.normals[corner.normal];
    });
    if (!source_.colours.empty()) {
        mesh_.colours = attributeOf<Vec3f>(vertices_, Vec3f::Ones(), [&](const ObjCorner& corner) {
            const std::optional<Vec3f>& colour = source_.colours[corner.position];
            return colour ? &*colour : nullptr;
        });
    }
}

}  // namespace formwright
