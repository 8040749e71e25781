#include "geometry/formats/polygon_soup.h"

#include <algorithm>
#include <numeric>

#include "geometry/core/error.h"
#include "geometry/core/triangulate.h"
#include "geometry/formats/sheets.h"

namespace formwright {

void addPolygon(Mesh& mesh, std::span<const std::int64_t> corners, const Context& context) {
    for (const std::int64_t corner : corners) {
        if (corner < 0 || corner >= std::ssize(mesh.positions)) {
            throw InvalidInput(message("a face names vertex %1, and the number of vertices is %2")
                                   .with(corner, mesh.positions.size()));
        }
    }
    const auto add = [&](const Triangle& at) {
        Triangle& triangle = mesh.triangles.emplace_back();
        std::ranges::transform(at, triangle.begin(), [&corners](std::uint32_t corner) {
            return static_cast<std::uint32_t>(corners[corner]);
        });
    };
    if (corners.size() == 3) {
        add({0, 1, 2});
    } else if (corners.size() > 3) {
        std::vector<Vec3f> outline(corners.size());
        std::ranges::transform(corners, outline.begin(),
                               [&mesh](std::int64_t corner) { return mesh.positions[corner]; });
        std::ranges::for_each(triangulatePolygon(outline, context), add);
    }
    context.checkStop();
    context.requireTriangles(static_cast<double>(mesh.triangles.size()));
}

Vec3f checkedPosition(const Vec3& position) {
    if (!isUsablePosition(position)) {
        throw InvalidInput(message("a position is not finite, or too large"));
    }
    return position.cast<float>();
}

Mesh finishedSoup(Mesh mesh) {
    if (mesh.triangles.empty()) {
        throw InvalidInput(message("it has no faces"));
    }
    const auto clean = [](auto& values) {
        for (auto& value : values) {
            if (!value.allFinite()) {
                value.setZero();
            }
        }
    };
    clean(mesh.normals);
    clean(mesh.uvs);
    clean(mesh.colours);
    for (Vec3f& normal : mesh.normals) {
        normal.stableNormalize();
    }
    std::vector<std::uint32_t> origins(mesh.positions.size());
    std::iota(origins.begin(), origins.end(), 0);
    mesh.sheets = findSheets(mesh, origins);
    return mesh;
}

}  // namespace formwright
