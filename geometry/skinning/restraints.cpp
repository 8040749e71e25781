#include "geometry/skinning/restraints.h"

#include <bit>

namespace formwright::skinning {
namespace {

enum class Build : std::uint8_t {
    Thick,
    Bump,    ///< One voxel thick, and standing on something thicker.
    Slender  ///< Part of a stick, or of the rim of a plate.
};

bool isThin(const VoxelWindow& window, const Spot& voxel) {
    const auto isThinAlong = [&](int axis) {
        return !window.isSolid(stepped(voxel, axis, -1)) &&
               !window.isSolid(stepped(voxel, axis, 1));
    };
    return isThinAlong(0) || isThinAlong(1) || isThinAlong(2);
}

Build buildOf(const VoxelWindow& window, const Spot& voxel) {
    if (!isThin(window, voxel)) {
        return Build::Thick;
    }
    int neighbours = 0;
    bool touchesThick = false;
    for (int side = 0; side < sideCount; ++side) {
        const Spot next = stepped(voxel, axisOf(side), signOf(side));
        if (window.isSolid(next)) {
            ++neighbours;
            touchesThick = touchesThick || !isThin(window, next);
        }
    }
    if (neighbours == 4) {
        return Build::Thick;  // Both faces of a plate move the same way, so its middle is safe.
    }
    return touchesThick ? Build::Bump : Build::Slender;
}

float leashOf(const SurfaceNet& net, const NetVertex& vertex) {
    Build thickest = Build::Slender;
    for (const HalfEdge edge : vertex.ring()) {
        thickest = std::min(thickest, buildOf(net.window, unpacked(net.quadOf(edge).voxel)));
        if (thickest == Build::Thick) {
            return Restraint::noLeash;
        }
    }
    return thickest == Build::Slender ? 0.2F : 0.6F;
}

/// Where a boundary ends on another that runs straight on, it must not pull a dent into it.
unsigned lineSlotsOf(const SurfaceNet& net, const NetVertex& vertex, unsigned boundaries) {
    if (std::popcount(boundaries) != 3) {
        return boundaries;
    }
    for (unsigned left = boundaries; left != 0; left &= left - 1) {
        const unsigned pair = boundaries & ~(1U << std::countr_zero(left));
        const HalfEdge one = vertex.edges[std::countr_zero(pair)];
        const HalfEdge other = vertex.edges[std::bit_width(pair) - 1];
        if (dot(net.stepOf(one), net.stepOf(other)) < 0) {
            return pair;
        }
    }
    return boundaries;
}

bool isUniform(const SurfaceNet& net, const Palette& palette) {
    for (std::size_t id = 0; id < palette.size(); ++id) {
        if (net.materials[id] && palette[id].stiffness > 1) {
            return false;
        }
    }
    return net.materials.count() < 2;
}

}  // namespace

std::vector<Restraint> restraintsOf(const SurfaceNet& net, const Palette& palette,
                                    bool holdsThinParts) {
    const bool readsMaterials = !isUniform(net, palette);
    std::vector<Restraint> restraints;
    for (std::uint32_t index = 0; index < net.vertices.size(); ++index) {
        const NetVertex& vertex = net.vertices[index];
        if (vertex.degree == 0) {
            continue;
        }
        Restraint restraint{.vertex = index};
        if (readsMaterials) {
            const unsigned boundaries = net.boundariesAt(vertex);
            float softest = 1;
            float stiffest = 1;
            for (const HalfEdge edge : vertex.ring().first(boundaries ? vertex.degree : 1)) {
                const float stiffness = palette[net.quadOf(edge).material].stiffness;
                softest = std::min(softest, stiffness);
                stiffest = std::max(stiffest, stiffness);
            }
            restraint.mobility = std::max(2 - stiffest, 0.0F);
            if (boundaries && softest > 0) {
                restraint.lineSlots = lineSlotsOf(net, vertex, boundaries);
                restraint.tautness = softest;
            }
        }
        if (holdsThinParts) {
            restraint.leash = leashOf(net, vertex);
        }
        if (restraint.tautness > 0 || restraint.mobility < 1 ||
            restraint.leash < Restraint::noLeash) {
            restraints.push_back(restraint);
        }
    }
    return restraints;
}

}  // namespace formwright::skinning
