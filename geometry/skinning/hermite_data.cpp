#include "geometry/skinning/hermite_data.h"

#include <algorithm>

namespace formwright::skinning {
namespace {

/// Against the gradient of the density, at the point where it is 0.
Float4 normalByDensities(const VoxelWindow& window, const NetQuad& quad, float lift) {
    const Spot inside = unpacked(quad.voxel);
    const Spot outside = stepped(inside, axisOf(quad.side), signOf(quad.side));
    Float4 normal = (window.density(inside) - window.density(outside)) * sideNormals[quad.side];
    for (const int axis : {(axisOf(quad.side) + 1) % 3, (axisOf(quad.side) + 2) % 3}) {
        const auto fall = [&](const Spot& voxel) {
            return window.density(stepped(voxel, axis, -1)) -
                   window.density(stepped(voxel, axis, 1));
        };
        normal[axis] = ((0.5F - lift) * fall(inside) + (0.5F + lift) * fall(outside)) / 2;
    }
    return normal / lengthOf(normal);
}

/// Finds crossings by walking each chunk's list once, since quads come in the same order.
class CrossingFinder {
public:
    explicit CrossingFinder(const VoxelWindow& window) : window_(window) {
        left_.reserve(window.chunks().size());
        for (const Chunk* chunk : window.chunks()) {
            left_.push_back(chunk ? chunk->crossings() : std::span<const Crossing>());
        }
    }

    const Crossing* find(const NetQuad& quad) {
        const int down = (quad.side & 1) << axisOf(quad.side);
        const Spot low{quad.voxel[0] - (down & 1), quad.voxel[1] - (down >> 1 & 1),
                       quad.voxel[2] - (down >> 2)};
        const int edge = 3 * VoxelWindow::voxelIndex(low) + axisOf(quad.side);
        std::span<const Crossing>& left = left_[window_.chunkIndex(low)];
        while (!left.empty() && left.front().edge <= edge) {
            const Crossing& next = left.front();
            left = left.subspan(1);
            if (next.edge == edge) {
                return &next;
            }
        }
        return nullptr;
    }

private:
    const VoxelWindow& window_;
    std::vector<std::span<const Crossing>> left_;
};

}  // namespace

HermiteData::HermiteData(const SurfaceNet& net)
    : normals(net.quads.size()), lifts(net.quads.size()), isExact(net.quads.size()) {
    // A crossing that looks back into the solid is left over from before an edit next door.
    constexpr float leastAgreement = -0.1F;

    // Finding them takes branches that cannot be foreseen, so the long sums have a loop of their
    // own.
    std::vector<const Crossing*> crossings(net.quads.size());
    CrossingFinder finder(net.window);
    std::ranges::transform(net.quads, crossings.begin(),
                           [&finder](const NetQuad& quad) { return finder.find(quad); });
    for (std::size_t index = 0; index < net.quads.size(); ++index) {
        const NetQuad& quad = net.quads[index];
        if (const Crossing* crossing = crossings[index]) {
            const Vec3f unit = crossing->normal();
            const Float4 normal{unit[0], unit[1], unit[2]};
            if (dot(normal, sideNormals[quad.side]) > leastAgreement) {
                normals[index] = normal;
                lifts[index] = static_cast<float>(signOf(quad.side)) * (crossing->offset() - 0.5F);
                isExact[index] = 1;
                continue;
            }
        }
        lifts[index] = liftByDensities(net.window, quad);
        normals[index] = normalByDensities(net.window, quad, lifts[index]);
    }
}

}  // namespace formwright::skinning
