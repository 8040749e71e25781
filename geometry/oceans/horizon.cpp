#include "geometry/oceans/horizon.h"

#include <utility>

#include "geometry/core/blends.h"

namespace formwright {

namespace {

// From the middle, in tiles.
constexpr float wavesEnd = 1.6F;
constexpr float horizon = 2000;

constexpr int nearSteps = 64;
constexpr int farSteps = 4;

/// A square of vertices.
struct Ring {
    std::uint32_t first;
    int steps;  ///< Along a side.
    float reach;

    std::uint32_t vertex(int step) const { return first + step % (4 * steps); }
};

class HorizonBuilder {
public:
    HorizonBuilder(const GridSurface& sea, double size)
        : sea_(sea), size_(static_cast<float>(size)) {}

    Mesh build() {
        Ring inner = addRing(sea_.cells, 0.5F);
        while (inner.reach < horizon) {
            const int least = inner.reach < wavesEnd ? std::min(nearSteps, sea_.cells) : farSteps;
            const int steps = std::max(inner.steps / 2, least);
            const Ring outer = addRing(steps, inner.reach * (1 + 2 / static_cast<float>(steps)));
            join(std::exchange(inner, outer), outer);
        }
        mesh_.normals.assign(mesh_.positions.size(), Vec3f::UnitY());
        mesh_.materials = {sea_.mesh->materials.front()};
        mesh_.faceMaterials.resize(mesh_.triangles.size());
        return std::move(mesh_);
    }

private:
    Ring addRing(int steps, float reach) {
        const Ring ring{static_cast<std::uint32_t>(mesh_.positions.size()), steps, reach};
        const bool isEdge = ring.first == 0;
        const float strength = smoothStep(wavesEnd, 0.7F, reach);
        const std::array<Eigen::Vector2i, 5> corners{{{0, 0}, {0, 1}, {1, 1}, {1, 0}, {0, 0}}};
        for (int side = 0; side < 4; ++side) {
            for (int step = 0; step < steps; ++step) {
                const Eigen::Vector2i at =
                    (steps - step) * corners[side] + step * corners[side + 1];
                const Vec2f place =
                    reach * (2 * at.cast<float>() / static_cast<float>(steps) - Vec2f::Ones());
                mesh_.positions.push_back(
                    isEdge ? sea_.mesh->positions[sea_.vertexAt(at.x(), at.y())]
                           : size_ * Vec3f(place.x(), 0, place.y()) + strength * waveAt(place));
                mesh_.uvs.emplace_back(0.5F + place.x(), 0.5F - place.y());
            }
        }
        return ring;
    }

    /// How far the nearest vertex of the repeated tile is from its place of rest.
    Vec3f waveAt(const Vec2f& place) const {
        const auto cells = static_cast<float>(sea_.cells);
        const Eigen::Array2f share = place.array() + 0.5F;
        const Eigen::Array2f cell = ((share - share.floor()) * cells).round();
        const Eigen::Array2f rest = (cell / cells - 0.5F) * size_;
        const std::size_t vertex =
            sea_.vertexAt(static_cast<int>(cell.x()), static_cast<int>(cell.y()));
        return sea_.mesh->positions[vertex] - Vec3f(rest.x(), 0, rest.y());
    }

    /// Goes round both, always on the one that is behind.
    void join(const Ring& inner, const Ring& outer) {
        for (int in = 0, out = 0; in < 4 * inner.steps || out < 4 * outer.steps;) {
            if ((2 * in + 1) * outer.steps < (2 * out + 1) * inner.steps) {
                mesh_.triangles.push_back(
                    {inner.vertex(in), outer.vertex(out), inner.vertex(in + 1)});
                ++in;
            } else {
                mesh_.triangles.push_back(
                    {inner.vertex(in), outer.vertex(out), outer.vertex(out + 1)});
                ++out;
            }
        }
    }

    const GridSurface& sea_;
    float size_;
    Mesh mesh_;
};

}  // namespace

Mesh horizonAround(const GridSurface& sea, double size) {
    return HorizonBuilder(sea, size).build();
}

}  // namespace formwright
