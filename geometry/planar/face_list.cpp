#include "geometry/planar/face_list.h"

#include "geometry/core/error.h"
#include "geometry/core/huge_pages.h"
#include "geometry/core/triangulate.h"
#include "geometry/script/scalar.h"

namespace formwright {

namespace {

/// To about a micrometre, so that corners which were reached in different ways become equal.
Vec3f snapped(const Vec3& point) {
    constexpr double steps = 1 << 20;
    return ((point * steps).array().rint() / steps + 0.0).cast<float>();
}

}  // namespace

std::uint16_t FaceList::material(const std::string& name, const Vec3f& colour,
                                 const std::string& texture) {
    const Eigen::Array3i bytes = (255 * colour.array().max(0).min(1)).round().cast<int>();
    const std::uint32_t packed = bytes[0] << 16 | bytes[1] << 8 | bytes[2];
    if (const auto found = materials_.find(std::tie(packed, name, texture));
        found != materials_.end()) {
        return found->second;
    }
    if (materials_.size() == UINT16_MAX) {
        throw LimitExceeded(message("it has more than %1 materials").with(UINT16_MAX));
    }
    const Vec3 rounded = bytes.cast<double>() / 255;
    mesh_.materials.push_back({name.empty() ? "colour-" + colourText(rounded).substr(1) : name,
                               rounded.cast<float>(), texture});
    return materials_[{packed, name, texture}] = mesh_.materials.size() - 1;
}

std::uint16_t FaceList::material(const Material& given) {
    const std::size_t known = mesh_.materials.size();
    const std::uint16_t index =
        material(given.name, given.colour, given.image ? given.image->name : given.texture);
    if (index == known) {
        mesh_.materials.back() = given;
    }
    return index;
}

void FaceList::reserve(std::size_t corners, std::size_t triangles) {
    reserveEach(corners, mesh_.positions, mesh_.normals, mesh_.uvs, mesh_.sheets);
    reserveEach(triangles, mesh_.triangles, mesh_.startsQuad, mesh_.faceMaterials);
}

void FaceList::add(std::span<const Vec3> corners, std::uint16_t material,
                   std::span<const Vec3f> normals, std::span<const Vec2f> uvs) {
    const Vec3 vector = faceVectorOf(corners);
    if (vector.squaredNorm() < 1e-24) {
        return;
    }
    const Vec3 normal = vector.normalized();
    const Vec3 right =
        std::abs(normal.y()) > 0.999 ? Vec3::UnitX() : Vec3::UnitY().cross(normal).normalized();
    const Vec3 up = normal.cross(right);
    const auto first = static_cast<std::uint32_t>(mesh_.positions.size());
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec3& corner = corners[index];
        if (!isUsablePosition(corner)) {
            throw InvalidInput(message("a face lies more than %1 m away").with(maxCoordinate));
        }
        mesh_.positions.push_back(snapped(corner));
        const bool isSmooth = !normals.empty() && !normals[index].isZero();
        mesh_.normals.push_back(isSmooth ? normals[index] : Vec3f(normal.cast<float>()));
        mesh_.uvs.push_back(uvs.empty()
                                ? Vec2f(Vec2(corner.dot(right), corner.dot(up)).cast<float>())
                                : uvs[index]);
        mesh_.sheets.push_back(sheet_);
    }
    addTriangles(first, material);
}

void FaceList::addTriangles(std::uint32_t first, std::uint16_t material) {
    const std::span<const Vec3f> corners = std::span(mesh_.positions).subspan(first);
    const auto add = [&](const Triangle& triangle, bool startsQuad) {
        mesh_.triangles.push_back({first + triangle[0], first + triangle[1], first + triangle[2]});
        mesh_.startsQuad.push_back(startsQuad ? 1 : 0);
        mesh_.faceMaterials.push_back(material);
    };
    if (corners.size() == 4 && isConvexQuad(corners[0], corners[1], corners[2], corners[3])) {
        add({0, 1, 2}, true);
        add({0, 2, 3}, false);
        return;
    }
    for (const Triangle& triangle : triangulatePolygon(corners, context_)) {
        add(triangle, false);
    }
}

Mesh FaceList::finish() {
    if (std::ranges::none_of(mesh_.sheets, std::identity())) {
        mesh_.sheets = std::vector<std::uint32_t>();
    }
    mesh_.positions.shrink_to_fit();
    mesh_.normals.shrink_to_fit();
    mesh_.uvs.shrink_to_fit();
    mesh_.triangles.shrink_to_fit();
    return std::move(mesh_);
}

Vec3 faceVectorOf(std::span<const Vec3> corners) {
    Vec3 sum = Vec3::Zero();
    for (std::size_t index = 2; index < corners.size(); ++index) {
        sum += (corners[index - 1] - corners[0]).cross(corners[index] - corners[0]);
    }
    return sum;
}

}  // namespace formwright
