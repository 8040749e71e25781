#include "geometry/simplifying/merge_faces.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "geometry/core/joined_surface.h"
#include "geometry/core/weld.h"

namespace formwright {
namespace {

constexpr std::uint32_t noBlockFace = UINT32_MAX;

/// A rectangle whose sides run along two axes, u and v, such that u times v is its normal.
struct BlockFace {
    std::array<std::uint32_t, 4> vertices;  ///< Counter-clockwise from that of least u and v.
    std::uint16_t material;
    std::uint8_t u;
    std::uint8_t v;
};

std::optional<BlockFace> blockFaceAt(const Mesh& mesh, std::size_t triangle) {
    if (!mesh.isQuad(triangle)) {
        return std::nullopt;
    }
    const auto [a, b, c] = mesh.triangles[triangle];
    BlockFace face{
        {a, b, c, mesh.triangles[triangle + 1][2]}, materialOfFace(mesh, triangle), 0, 0};
    const auto at = [&](int corner) -> const Vec3f& {
        return mesh.positions[face.vertices[corner]];
    };
    const Vec3f low = at(0).cwiseMin(at(2));
    const Vec3f high = at(0).cwiseMax(at(2));
    for (int turns = 0; turns < 3 && at(0) != low; ++turns) {
        std::ranges::rotate(face.vertices, face.vertices.begin() + 1);
    }
    (at(1) - low).maxCoeff(&face.u);
    (at(3) - low).maxCoeff(&face.v);
    Vec3f alongU = low;
    Vec3f alongV = low;
    alongU[face.u] = high[face.u];
    alongV[face.v] = high[face.v];
    const bool isRectangle = face.u != face.v && at(0) == low && at(1) == alongU && at(2) == high &&
                             at(3) == alongV && (low.array() != high.array()).count() == 2 &&
                             alongU != low && alongV != low;
    return isRectangle && face.material == materialOfFace(mesh, triangle + 1) ? std::optional(face)
                                                                              : std::nullopt;
}

class FaceMerger {
public:
    FaceMerger(const Mesh& source, std::vector<BlockFace> faces, const Context& context)
        : source_(source),
          context_(context),
          faces_(std::move(faces)),
          welding_(weld(source)),
          firstAtPoint_(welding_.pointCount, noBlockFace),
          nextAtPoint_(faces_.size()),
          isTaken_(faces_.size()),
          isKept_(welding_.pointCount),
          copies_(source.positions.size(), noBlockFace) {
        for (std::uint32_t face = 0; face < faces_.size(); ++face) {
            nextAtPoint_[face] =
                std::exchange(firstAtPoint_[pointOf(faces_[face].vertices[0])], face);
        }
    }

    Mesh merge() {
        for (const std::uint32_t face : facesInRows()) {
            if (!isTaken_[face]) {
                context_.checkStop();
                growFrom(face);
            }
        }
        keepWhereSheetsTouch();
        result_.materials = source_.materials;
        for (const Outline& outline : outlines_) {
            context_.checkStop();
            addFaces(outline);
        }
        return std::move(result_);
    }

private:
    /// A stretch of `rims_`: the vertices round a merged rectangle, counter-clockwise.
    struct Outline {
        std::size_t first;
        std::uint32_t halfCount;  ///< The opposite corner is so far on.
        std::uint16_t material;
    };

    std::uint32_t pointOf(std::uint32_t vertex) const { return welding_.pointOfVertex[vertex]; }

    std::vector<std::uint32_t> facesInRows() const {
        std::vector<std::tuple<float, float, std::uint32_t>> keys;
        keys.reserve(faces_.size());
        for (const BlockFace& face : faces_) {
            const Vec3f& low = source_.positions[face.vertices[0]];
            keys.emplace_back(low[face.v], low[face.u], keys.size());
        }
        std::ranges::sort(keys);
        std::vector<std::uint32_t> order(keys.size());
        std::ranges::transform(keys, order.begin(),
                               [](const auto& key) { return std::get<2>(key); });
        return order;
    }

    bool continues(std::uint32_t vertex, std::uint32_t other) const {
        return pointOf(vertex) == pointOf(other) && mapAlike(source_, vertex, other) &&
               (source_.normals.empty() || source_.normals[vertex] == source_.normals[other]);
    }

    /// The free face that starts at a corner of this one and continues it: at 1 along u, and at 3
    /// along v. Faces that share points share a sheet, too.
    std::uint32_t neighbourAt(std::uint32_t index, int corner) const {
        const BlockFace& face = faces_[index];
        for (std::uint32_t next = firstAtPoint_[pointOf(face.vertices[corner])];
             next != noBlockFace; next = nextAtPoint_[next]) {
            const BlockFace& other = faces_[next];
            if (!isTaken_[next] && other.u == face.u && other.v == face.v &&
                other.material == face.material &&
                continues(face.vertices[corner], other.vertices[0]) &&
                continues(face.vertices[2], other.vertices[4 - corner])) {
                return next;
            }
        }
        return noBlockFace;
    }

    /// Adds the next row to the faces of a rectangle, if all of it is free.
    bool addRow(std::size_t width) {
        const std::size_t start = members_.size();
        for (std::size_t column = 0; column < width; ++column) {
            const std::uint32_t above = neighbourAt(members_[start - width + column], 3);
            if (above == noBlockFace || (column > 0 && neighbourAt(members_.back(), 1) != above)) {
                members_.resize(start);
                return false;
            }
            members_.push_back(above);
        }
        return true;
    }

    void growFrom(std::uint32_t seed) {
        members_.clear();
        for (std::uint32_t next = seed; next != noBlockFace; next = neighbourAt(next, 1)) {
            members_.push_back(next);
        }
        const std::size_t width = members_.size();
        std::size_t height = 1;
        while (addRow(width)) {
            ++height;
        }
        for (const std::uint32_t member : members_) {
            isTaken_[member] = true;
        }
        outlines_.push_back(
            {rims_.size(), static_cast<std::uint32_t>(width + height), faces_[seed].material});
        const auto row = static_cast<std::ptrdiff_t>(width);
        const std::array<std::ptrdiff_t, 4> strides{1, row, -1, -row};
        std::ptrdiff_t member = 0;
        for (int side = 0; side < 4; ++side) {
            isKept_[pointOf(faces_[members_[member]].vertices[side])] = true;
            for (std::size_t left = side % 2 == 0 ? width : height; left > 0; --left) {
                rims_.push_back(faces_[members_[member]].vertices[side]);
                member += left > 1 ? strides[side] : 0;
            }
        }
    }

    /// Without these points, two sheets that touch along a line could get one edge of four faces.
    void keepWhereSheetsTouch() {
        if (source_.sheets.empty()) {
            return;
        }
        Welder positions(welding_.pointCount);
        std::vector<std::uint32_t> firstPoints;
        for (const std::uint32_t vertex : rims_) {
            const std::uint32_t position = positions.add(source_.positions[vertex]);
            firstPoints.resize(positions.size(), pointOf(vertex));
            if (firstPoints[position] != pointOf(vertex)) {
                isKept_[firstPoints[position]] = true;
                isKept_[pointOf(vertex)] = true;
            }
        }
    }

    void addTriangle(Triangle triangle, std::uint16_t material, bool startsQuad = false) {
        for (std::uint32_t& vertex : triangle) {
            if (copies_[vertex] == noBlockFace) {
                copies_[vertex] = copyVertex(source_, vertex, result_);
            }
            vertex = copies_[vertex];
        }
        result_.triangles.push_back(triangle);
        result_.startsQuad.push_back(startsQuad ? 1 : 0);
        if (!source_.faceMaterials.empty()) {
            result_.faceMaterials.push_back(material);
        }
    }

    /// Zips together the two ways round from the first corner to the opposite one. No point of one
    /// is in line with a side of the other, so every triangle has an area.
    void addFaces(const Outline& outline) {
        const auto rim =
            std::span(rims_).subspan(outline.first, 2 * std::size_t{outline.halfCount});
        const auto keptAfter = [&](std::size_t index, int step) {
            do {
                index += step;
            } while (!isKept_[pointOf(rim[index])]);
            return index;
        };
        const auto gap = [&](std::size_t a, std::size_t b) {
            return (source_.positions[rim[a]] - source_.positions[rim[b]]).squaredNorm();
        };
        const std::size_t opposite = outline.halfCount;
        std::size_t right = keptAfter(0, 1);
        std::size_t left = keptAfter(rim.size(), -1);
        std::size_t nextRight = keptAfter(right, 1);
        std::size_t nextLeft = keptAfter(left, -1);
        if (nextRight == opposite && nextLeft == opposite) {
            addTriangle({rim[0], rim[right], rim[opposite]}, outline.material, true);
            addTriangle({rim[0], rim[opposite], rim[left]}, outline.material);
            return;
        }
        addTriangle({rim[0], rim[right], rim[left]}, outline.material);
        while (nextRight != opposite || nextLeft != opposite) {
            if (nextLeft == opposite ||
                (nextRight != opposite && gap(nextRight, left) <= gap(right, nextLeft))) {
                addTriangle({rim[right], rim[nextRight], rim[left]}, outline.material);
                right = std::exchange(nextRight, keptAfter(nextRight, 1));
            } else {
                addTriangle({rim[right], rim[nextLeft], rim[left]}, outline.material);
                left = std::exchange(nextLeft, keptAfter(nextLeft, -1));
            }
        }
        addTriangle({rim[right], rim[opposite], rim[left]}, outline.material);
    }

    const Mesh& source_;
    const Context& context_;
    std::vector<BlockFace> faces_;
    Welding welding_;

    // Lists of the faces that start at each point.
    std::vector<std::uint32_t> firstAtPoint_;
    std::vector<std::uint32_t> nextAtPoint_;

    std::vector<bool> isTaken_;           ///< By face.
    std::vector<bool> isKept_;            ///< By point.
    std::vector<std::uint32_t> members_;  ///< The faces of the growing rectangle, in rows.
    std::vector<std::uint32_t> rims_;
    std::vector<Outline> outlines_;
    std::vector<std::uint32_t> copies_;  ///< Of the source's vertices in the result.
    Mesh result_;
};

}  // namespace

std::optional<Mesh> mergeFaces(std::span<const Mesh* const> surface, const Context& context) {
    const auto startsWithBlockFace = [](const Mesh* part) {
        return part->triangles.empty() || blockFaceAt(*part, 0);
    };
    if (!std::ranges::all_of(surface, startsWithBlockFace)) {
        return std::nullopt;
    }
    const Mesh joined = joinedSurface(surface);
    std::vector<BlockFace> faces;
    faces.reserve(joined.triangles.size() / 2);
    for (std::size_t triangle = 0; triangle < joined.triangles.size(); triangle += 2) {
        const std::optional<BlockFace> face = blockFaceAt(joined, triangle);
        if (!face) {
            return std::nullopt;
        }
        faces.push_back(*face);
    }
    context.checkStop();
    return FaceMerger(joined, std::move(faces), context).merge();
}

}  // namespace formwright
