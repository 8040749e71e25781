#include "geometry/cities/terrain.h"

#include <algorithm>

#include "geometry/detail/noise.h"
#include "geometry/planar/face_list.h"

namespace formwright::city {

namespace {

constexpr double belowBanks = 1.4;
constexpr double bedSlope = 0.16;
constexpr double deepest = 5;
constexpr double beachWidth = 16;
constexpr double clearance = 0.3;

const Vec3f grass(0.5F, 0.62F, 0.36F);
const Vec3f sand(0.86F, 0.79F, 0.6F);

}  // namespace

Terrain::Terrain(const Land& land, int mostCells)
    : land_(land), cells_(std::clamp(static_cast<int>(land.size() / 7), 32, mostCells)) {
    for (int index = 0; index <= indexOf(cells_, cells_); ++index) {
        heights_.push_back(land.heightAt(placeOf(index)));
        shores_.push_back(land.shore->at(placeOf(index)));
    }
    waterLevels_.resize(heights_.size());
    for (int index = 0; index < std::ssize(heights_); ++index) {
        if (shores_[index] < 0 && !waterLevels_[index]) {
            flood(index);
        }
    }
    for (std::size_t index = 0; index < heights_.size(); ++index) {
        if (waterLevels_[index]) {
            heights_[index] =
                *waterLevels_[index] + std::clamp(bedSlope * shores_[index], -deepest, belowBanks);
        }
    }
}

Vec2 Terrain::placeOf(int index) const {
    const auto [row, column] = std::div(index, cells_ + 1);
    return (Vec2(column, row) / cells_ - Vec2(0.5, 0.5)) * land_.size();
}

void Terrain::flood(int start) {
    std::vector<int> body{start};
    waterLevels_[start] = 0;
    std::optional<double> lowestBank;
    for (std::size_t next = 0; next < body.size(); ++next) {
        if (shores_[body[next]] >= 0) {
            continue;
        }
        const auto [row, column] = std::div(body[next], cells_ + 1);
        for (int y = std::max(row - 1, 0); y <= std::min(row + 1, cells_); ++y) {
            for (int x = std::max(column - 1, 0); x <= std::min(column + 1, cells_); ++x) {
                const int near = indexOf(x, y);
                if (shores_[near] >= 0) {
                    lowestBank = std::min(lowestBank.value_or(INFINITY), heights_[near]);
                }

                // A bank that two bodies share keeps the level of the first.
                if (!waterLevels_[near]) {
                    waterLevels_[near] = 0;
                    body.push_back(near);
                }
            }
        }
    }
    for (const int index : body) {
        waterLevels_[index] = lowestBank.value_or(0) - belowBanks;
    }
}

/// Every corner of a cell that the thing touches goes down, so no triangle can rise through it.
void Terrain::dig(const plane::Box2& box, double reach,
                  const std::function<double(const Vec2&)>& ceiling) {
    const auto inCells = [this](const Eigen::Array2d& place) -> Eigen::Array2d {
        return ((place / land_.size() + 0.5) * cells_).max(0).min(cells_);
    };
    const Eigen::Array2i first = inCells(box.min().array() - reach).floor().cast<int>();
    const Eigen::Array2i last = inCells(box.max().array() + reach).ceil().cast<int>();
    for (int row = first.y(); row <= last.y(); ++row) {
        for (int column = first.x(); column <= last.x(); ++column) {
            const int index = indexOf(column, row);
            heights_[index] = std::min(heights_[index], ceiling(placeOf(index)) - clearance);
        }
    }
}

void Terrain::digUnder(const plane::Loop& outline, double level) {
    dig(plane::boundsOf(outline), 0, [&](const Vec2& place) {
        const bool isNear = plane::contains(outline, place) ||
                            plane::distanceToOutline(outline, place) < 1.2 * cellSize();
        return isNear ? level : INFINITY;
    });
}

void Terrain::digAlong(const plane::Segment& centre, double halfWidth, const Vec2& levels) {
    dig(centre.bounds(), halfWidth, [&](const Vec2& place) {
        const bool isNear = centre.distanceTo(place) < halfWidth + 1.2 * cellSize();
        return isNear ? std::lerp(levels[0], levels[1], centre.shareNearest(place)) : INFINITY;
    });
}

Vec3f Terrain::normalAt(int index) const {
    const auto [row, column] = std::div(index, cells_ + 1);
    const auto pointAt = [this](int x, int y) {
        const int near = indexOf(std::clamp(x, 0, cells_), std::clamp(y, 0, cells_));
        return inWorld(placeOf(near), heights_[near]);
    };
    const Vec3 east = pointAt(column + 1, row) - pointAt(column - 1, row);
    return east.cross(pointAt(column, row + 1) - pointAt(column, row - 1))
        .normalized()
        .cast<float>();
}

/// The beach's vertex colours fade its sand to the colour of the grass beside it.
Mesh Terrain::groundMesh() const {
    Mesh mesh;
    mesh.materials = {{"grass", grass}, {"sand", sand}};
    std::vector<std::array<std::optional<std::uint32_t>, 2>> vertices(heights_.size());
    const auto vertexOf = [&](int index, bool isBeach) {
        std::optional<std::uint32_t>& vertex = vertices[index][isBeach ? 1 : 0];
        if (!vertex) {
            const Vec2 place = placeOf(index);
            const auto sandy =
                static_cast<float>(std::clamp(2 * (1 - shores_[index] / beachWidth), 0.0, 1.0));
            const auto shade = static_cast<float>(
                std::min(0.92 + 0.2 * noiseAt(inWorld(place / 90, 0.5), 2, 1), 1.0));
            vertex = mesh.positions.size();
            mesh.positions.emplace_back(inWorld(place, heights_[index]).cast<float>());
            mesh.normals.push_back(normalAt(index));
            mesh.uvs.emplace_back((place / land_.size() + Vec2(0.5, 0.5)).cast<float>());
            mesh.colours.emplace_back(isBeach
                                          ? Vec3f(Vec3f::Constant(sandy) +
                                                  (1 - sandy) * shade * grass.cwiseQuotient(sand))
                                          : Vec3f::Constant(shade));
        }
        return *vertex;
    };
    for (int row = 0; row < cells_; ++row) {
        for (int column = 0; column < cells_; ++column) {
            const std::array corners{indexOf(column, row), indexOf(column + 1, row),
                                     indexOf(column + 1, row + 1), indexOf(column, row + 1)};
            const bool isBeach = std::ranges::any_of(
                corners, [this](int index) { return shores_[index] < beachWidth; });
            for (const int half : {0, 1}) {
                mesh.triangles.push_back({vertexOf(corners[0], isBeach),
                                          vertexOf(corners[1 + half], isBeach),
                                          vertexOf(corners[2 + half], isBeach)});
                mesh.faceMaterials.push_back(isBeach ? 1 : 0);
            }
        }
    }
    return mesh;
}

Mesh Terrain::waterMesh() const {
    const Context context;
    FaceList faces(context);
    const std::uint16_t water = faces.material("water", {0.27F, 0.5F, 0.64F});
    const auto levelOf = [this](int column, int row) -> std::optional<double> {
        for (const int corner : {0, 1, 2, 3}) {
            const int index = indexOf(column + corner % 2, row + corner / 2);
            if (shores_[index] < 0) {
                return waterLevels_[index];
            }
        }
        return std::nullopt;
    };
    for (int row = 0; row < cells_; ++row) {
        for (int column = 0; column < cells_; ++column) {
            if (const std::optional<double> level = levelOf(column, row)) {
                const auto at = [&](int x, int y) {
                    return inWorld(placeOf(indexOf(column + x, row + y)), *level);
                };
                faces.addQuad({at(0, 0), at(1, 0), at(1, 1), at(0, 1)}, water);
            }
        }
    }
    return faces.finish();
}

Mesh Terrain::sidesMesh() const {
    const Context context;
    FaceList faces(context);
    const std::uint16_t earth = faces.material("earth", {0.55F, 0.46F, 0.36F});
    const double base = std::ranges::min(heights_) - clearance;
    const int up = indexOf(0, 1);
    int index = 0;
    for (const int step : {1, up, -1, -up}) {
        for (int cell = 0; cell < cells_; ++cell, index += step) {
            const Vec2 from = placeOf(index);
            const Vec2 to = placeOf(index + step);
            faces.addQuad({inWorld(from, base), inWorld(to, base),
                           inWorld(to, heights_[index + step]), inWorld(from, heights_[index])},
                          earth);
        }
    }
    return faces.finish();
}

}  // namespace formwright::city
