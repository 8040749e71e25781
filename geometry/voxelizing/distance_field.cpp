#include "geometry/voxelizing/distance_field.h"

#include <bit>
#include <cstring>

#include "geometry/core/four_lanes.h"

namespace formwright::voxelizing {
namespace {

constexpr float farKey = densityReach * densityReach;

/// Discs of this radius, squared, leave no gaps on a plane.
constexpr float discSquare = 0.5F;

/// Gives every voxel that has no material that of the nearest which has one.
void spreadMaterials(std::array<MaterialId, chunkVoxels>& materials) {
    std::array<std::uint16_t, chunkVoxels> queue;
    int end = 0;
    for (int index = 0; index < chunkVoxels; ++index) {
        if (materials[index] != air) {
            queue[end++] = index;
        }
    }
    for (int next = 0; next < end && end < chunkVoxels; ++next) {
        const int index = queue[next];
        for (int shift = 0; shift < 3 * chunkBits; shift += chunkBits) {
            const int position = (index >> shift) % chunkSide;
            for (const int other : {position > 0 ? index - (1 << shift) : index,
                                    position < chunkSide - 1 ? index + (1 << shift) : index}) {
                if (materials[other] == air) {
                    materials[other] = materials[index];
                    queue[end++] = other;
                }
            }
        }
    }
}

}  // namespace

DistanceField::DistanceField() {
    keys_.fill(farKey);
}

void DistanceField::add(const Cell& start, int axis, const Passage& passage) {
    firstMaterial_ = firstMaterial_ == air ? passage.material : firstMaterial_;
    hasOneMaterial_ &= passage.material == firstMaterial_;
    const Cell voxel = start - Cell::Constant(latticeMargin);
    Vec3f point = voxel.cast<float>();
    point[axis] += passage.offset;
    const Vec3f normal = passage.normal;
    const Float4 alongX = Float4{-1, 0, 1, 2} - (axis == 0 ? passage.offset : 0);
    const int lastY = std::min(voxel.y() + (axis == 1 ? 2 : 1), chunkSide - 1);
    const int lastZ = std::min(voxel.z() + (axis == 2 ? 2 : 1), chunkSide - 1);
    for (int z = std::max(voxel.z() - 1, 0); z <= lastZ; ++z) {
        const float alongZ = static_cast<float>(z) - point.z();
        for (int y = std::max(voxel.y() - 1, 0); y <= lastY; ++y) {
            const float alongY = static_cast<float>(y) - point.y();
            const Float4 height = alongX * normal.x() + (alongY * normal.y() + alongZ * normal.z());
            const Float4 toCentre = alongX * alongX + (alongY * alongY + alongZ * alongZ);
            const Float4 toPlane = height * height;
            const Float4 toEdge = toCentre - discSquare;
            // Of discs in one plane the nearest wins, and no key is so small as to be slow.
            const Float4 square =
                (toPlane > toEdge ? toPlane : toEdge) + 2e-4F * (toCentre + 1e-3F);
            const auto key = std::bit_cast<Float4>((std::bit_cast<Int4>(square) & ~0xff) |
                                                   int{passage.material});
            float* const row = &keys_[(z * chunkSide + y) * rowLength + padding + voxel.x() - 1];
            Float4 least;
            std::memcpy(&least, row, sizeof least);
            least = key < least ? key : least;
            std::memcpy(row, &least, sizeof least);
        }
    }
}

bool DistanceField::isFar(int index) const {
    return keyAt(index) == farKey;
}

bool DistanceField::fill(const PerSample<bool>& isSolid, ChunkDraft& draft) const {
    std::array<bool, chunkVoxels> solids;
    bool anyIsNear = false;
    for (int row = 0; row < chunkVoxels; row += chunkSide) {
        const int sample = sampleAt(cellInChunk(row) + Cell::Constant(latticeMargin));
        std::copy_n(&isSolid[sample], chunkSide, &solids[row]);
    }
    for (int index = 0; index < chunkVoxels; ++index) {
        const float key = keyAt(index);
        Density density = fullDensity;
        if (key != farKey) {
            anyIsNear = true;
            density = densityAt(std::sqrt(key));
        }
        draft.densities[index] = static_cast<Density>(solids[index] ? density : -density);
        draft.materials[index] = static_cast<MaterialId>(std::bit_cast<std::uint32_t>(key));
    }
    if (hasOneMaterial_) {
        draft.materials.fill(firstMaterial_);
    } else {
        spreadMaterials(draft.materials);
    }
    for (int index = 0; index < chunkVoxels; ++index) {
        draft.materials[index] = solids[index] ? draft.materials[index] : air;
    }
    return anyIsNear;
}

}  // namespace formwright::voxelizing
