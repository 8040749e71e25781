#include "geometry/formats/polygon_soup.h"

#include <algorithm>
#include <numeric>

#include "geometry/core/error.h"
#include "geometry/core/triangulate.h"
#include "geometry/formats/sheets.h"
#include "geometry/formats/text_encoding.h"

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
    if (mesh.triangles.size() % 4096 == 0) {
        context.checkStop();
        context.requireTriangles(static_cast<double>(mesh.triangles.size()));
    }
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

std::string_view WordStream::peek() {
    while (words_.empty() && lines_.next()) {
        words_ = Words(lines_.line());
    }
    return words_.empty() ? std::string_view() : words_.peek();
}

std::string_view WordStream::take() {
    if (peek().empty()) {
        throw InvalidInput(message("the file is cut short"));
    }
    return words_.take();
}

double WordStream::takeNumber() {
    const std::string_view word = take();
    if (const std::optional<double> number = parseNumber(word)) {
        return *number;
    }
    throw InvalidInput(notANumber(word));
}

std::int64_t WordStream::takeInteger() {
    const std::string_view word = take();
    if (const std::optional<std::int64_t> number = parseInteger(word)) {
        return *number;
    }
    throw InvalidInput(message("“%1” is not a whole number").with(excerpt(word)));
}

}  // namespace formwright
