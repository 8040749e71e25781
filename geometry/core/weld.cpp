#include "geometry/core/weld.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

namespace formwright {
namespace {

constexpr std::uint32_t emptySlot = std::numeric_limits<std::uint32_t>::max();
constexpr std::size_t lookAhead = 16;

// Adding zero turns -0 into 0.
std::uint64_t bitsOf(float coordinate) {
    return std::bit_cast<std::uint32_t>(coordinate + 0.0F);
}

// Round coordinates differ only in their high bits, which the shifts bring down.
std::uint64_t scramble(std::uint64_t bits) {
    constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 32)) * goldenRatio;
    return bits ^ (bits >> 29);
}

std::uint32_t hashPoint(const Vec3f& position, std::uint64_t sheet) {
    const std::uint64_t xy = scramble(bitsOf(position.x()) << 32 | bitsOf(position.y()));
    return scramble(xy + (sheet << 32 | bitsOf(position.z()))) >> 16;
}

}  // namespace

Welder::Welder(std::size_t expected) {
    makeRoom(std::max<std::size_t>(expected, 4));
}

std::uint32_t Welder::add(const Vec3f& position, std::uint32_t sheet) {
    if (2 * points_.size() == slots_.size()) {
        makeRoom(2 * points_.size());
    }
    const std::uint32_t mask = slots_.size() - 1;
    const std::uint32_t hash = hashPoint(position, sheet);
    for (std::uint32_t probe = hash;; ++probe) {
        std::uint32_t& slot = slots_[probe & mask];
        if (slot == emptySlot) {
            slot = (hash & ~mask) | points_.size();
            points_.push_back({position, sheet});
            return slot & mask;
        }
        const Point& candidate = points_[slot & mask];
        if ((slot & ~mask) == (hash & ~mask) && candidate.position == position &&
            candidate.sheet == sheet) {
            return slot & mask;
        }
    }
}

void Welder::prefetch(const Vec3f& position, std::uint32_t sheet) const {
    __builtin_prefetch(&slots_[hashPoint(position, sheet) & (slots_.size() - 1)]);
}

void Welder::makeRoom(std::size_t points) {
    const std::vector<Point> known = std::exchange(points_, {});
    points_.reserve(points);
    slots_.assign(std::bit_ceil(2 * points), emptySlot);
    for (const Point& point : known) {
        add(point.position, point.sheet);
    }
}

Welding weld(const Mesh& mesh) {
    Welder welder(mesh.positions.size());
    Welding welding;
    welding.pointOfVertex.reserve(mesh.positions.size());
    const auto sheetOf = [&](std::size_t vertex) {
        return mesh.sheets.empty() ? 0 : mesh.sheets[vertex];
    };
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        if (const std::size_t ahead = vertex + lookAhead; ahead < mesh.positions.size()) {
            welder.prefetch(mesh.positions[ahead], sheetOf(ahead));
        }
        welding.pointOfVertex.push_back(welder.add(mesh.positions[vertex], sheetOf(vertex)));
    }
    welding.pointCount = welder.size();
    return welding;
}

}  // namespace formwright
