#pragma once

#include <map>
#include <span>

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"

namespace formwright {

/// Gathers flat faces into a mesh.
class FaceList {
public:
    explicit FaceList(const Context& context) : context_(context) {}

    /// Equal ones are added once. Without a name it is named after its colour.
    std::uint16_t material(const std::string& name, const Vec3f& colour,
                           const std::string& texture = {});

    /// One from a file, with all that it has.
    std::uint16_t material(const Material& given);

    /// Makes room for faces of so many corners and triangles in all. Growing would move the others.
    void reserve(std::size_t corners, std::size_t triangles);

    /// The faces that follow are not joined to those of another sheet.
    void setSheet(std::uint32_t sheet) { sheet_ = sheet; }

    /// It may be concave. Without UVs it gets them in metres, and one without area is left out.
    void add(std::span<const Vec3> corners, std::uint16_t material,
             std::span<const Vec3f> normals = {}, std::span<const Vec2f> uvs = {});

    void addQuad(const std::array<Vec3, 4>& corners, std::uint16_t material) {
        add(corners, material);
    }

    Mesh finish();

private:
    void addTriangles(std::uint32_t first, std::uint16_t material);

    const Context& context_;
    Mesh mesh_;
    std::map<std::tuple<std::uint32_t, std::string, std::string>, std::uint16_t, std::less<>>
        materials_;
    std::uint32_t sheet_ = 0;
};

/// Its normal times twice its area.
Vec3 faceVectorOf(std::span<const Vec3> corners);

}  // namespace formwright
