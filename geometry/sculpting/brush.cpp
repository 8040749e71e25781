#include "geometry/sculpting/brush.h"

#include "geometry/core/error.h"
#include "geometry/sculpting/block_shapes.h"
#include "geometry/sculpting/chunk_merging.h"
#include "geometry/sculpting/flooding.h"
#include "geometry/sculpting/grid_symmetry.h"
#include "geometry/sculpting/masks.h"
#include "geometry/sculpting/places.h"
#include "geometry/sculpting/soft_brush.h"
#include "geometry/sculpting/swept_brush.h"

namespace formwright {
namespace {

// A stamp is a volume that holds just what a tool covers.

bool isSoft(const Brush& brush) {
    return brush.effect == BrushEffect::Smooth || brush.effect == BrushEffect::Flatten ||
           brush.effect == BrushEffect::Noise;
}

MaterialId stampMaterial(const Brush& brush) {
    if (brush.material == air &&
        (brush.effect == BrushEffect::Add || brush.effect == BrushEffect::Paint)) {
        throw InvalidInput(message("a brush needs a material from 1 to 255"));
    }
    return std::max<MaterialId>(brush.material, 1);
}

int axisOfStep(const Cell& outward) {
    int axis = 0;
    if (outward.cwiseAbs().maxCoeff(&axis) != 1 || outward.lpNorm<1>() != 1) {
        throw InvalidInput(message("a face must look along one axis"));
    }
    return axis;
}

Volume withMirrorImages(Volume stamp, std::bitset<3> mirror) {
    for (int axis = 0; axis < 3; ++axis) {
        if (mirror[axis]) {
            const GridSymmetry flip{.signs = Cell::Ones() - 2 * Cell::Unit(axis)};
            stamp = combined(stamp, reoriented(stamp, flip), Combination::Union, Context());
        }
    }
    return stamp;
}

Volume paintedWhere(const Volume& volume, const Volume& stamp, MaterialId material) {
    return withChunksMade(volume, occupiedPlaces(stamp), [&](const Cell& place) {
        const ChunkPtr& chunk = volume.chunkAt(place);
        const VoxelBits covered =
            VoxelBits::solidIn(chunk.get()) & VoxelBits::solidIn(stamp.chunkAt(place).get());
        if (covered.none()) {
            return chunk;
        }
        if (chunk->isFilled() && covered.all()) {
            return Chunk::filled(material);
        }
        ChunkDraft draft(chunk.get());
        covered.forEach([&](int index) { draft.materials[index] = material; });
        return Chunk::make(draft);
    });
}

/// Adds, erases or paints, within the brush's limits.
Volume withStamp(const Volume& volume, const Brush& brush, const Volume& whole) {
    const bool fits = brush.limits.contains(grown(whole.bounds(), chunkSide));
    const Volume stamp = fits && !whole.empty() ? whole : clipped(whole, brush.limits);
    if (brush.effect == BrushEffect::Paint) {
        return paintedWhere(volume, stamp, brush.material);
    }
    const Combination combination =
        brush.effect == BrushEffect::Add ? Combination::Union : Combination::Subtract;
    return unlessUnchanged(volume, combined(volume, stamp, combination, Context()));
}

/// The same for whole voxels, which leave flat faces.
Volume withBlocks(const Volume& volume, const Brush& brush, const Volume& blocks) {
    if (brush.effect == BrushEffect::Erase) {
        return withoutMasked(volume, maskOfBox(blocks, brush.limits));
    }
    return withStamp(volume, brush,
                     brush.effect == BrushEffect::Add ? withSharpFaces(blocks) : blocks);
}

VoxelBits exposedIn(const Volume& volume, const Cell& place, const Cell& outward) {
    const int axis = axisOfStep(outward);
    const VoxelBits solid = VoxelBits::solidIn(volume.chunkAt(place).get());
    const VoxelBits next = VoxelBits::solidIn(volume.chunkAt(place + outward).get());
    return solid & ~solid.stepped(axis, outward[axis], next);
}

/// The voxels of a face that are solid and exposed, as plain blocks of their own materials.
Volume exposedBlocks(const Volume& volume, const Volume& face, const Cell& outward) {
    return withChunksMade({}, occupiedPlaces(face), [&](const Cell& place) {
        const Chunk* source = volume.chunkAt(place).get();
        ChunkDraft draft;
        (VoxelBits::solidIn(face.chunkAt(place).get()) & exposedIn(volume, place, outward))
            .forEach([&](int index) { draft.setBlock(index, source->materials()[index]); });
        return Chunk::make(draft);
    });
}

Volume regionOfMaterial(const Volume& volume, const Cell& cell, const CellBox& limits) {
    const MaterialId material = volume.materialAt(cell);
    if (material == air) {
        return {};
    }
    return floodedFrom(cell, material, [&](const Cell& place) {
        return VoxelBits::ofMaterial(volume.chunkAt(place).get(), material) &
               VoxelBits::inBox(limits, place);
    });
}

/// Nothing if it would run out.
std::optional<Volume> poolAt(const Volume& volume, const Brush& brush, const Cell& cell) {
    if (!volume.bounds().contains(cell)) {
        return std::nullopt;
    }
    CellBox room = grown(volume.bounds(), 1).intersection(brush.limits);
    room.max().y() = std::min(room.max().y(), cell.y());
    double chunksSeen = 0;
    Volume pool = floodedFrom(cell, stampMaterial(brush), [&](const Cell& place) {
        // The flood keeps about as much for a chunk as a volume does for ten filled ones.
        requireChunks(0, 10 * ++chunksSeen);
        return ~VoxelBits::solidIn(volume.chunkAt(place).get()) & VoxelBits::inBox(room, place);
    });
    if (!pool.empty() && !volume.bounds().contains(pool.bounds())) {
        return std::nullopt;
    }
    return pool;
}

}  // namespace

bool Brush::operator==(const Brush& other) const {
    const auto parts = [](const Brush& brush) {
        return std::tie(brush.effect, brush.shape, brush.size, brush.material, brush.strength,
                        brush.seed, brush.mirror, brush.limits.min(), brush.limits.max());
    };
    return parts(*this) == parts(other);
}

Vec3 snappedCentre(const Vec3& point, int size) {
    const double half = size % 2 == 0 ? 0 : 0.5;
    return (point.array() - half + 0.5).floor() + half;
}

Volume withDab(const Volume& volume, const Brush& brush, const Dab& dab) {
    if (brush.size < 1 || brush.size > maxBrushSize) {
        throw InvalidInput(message("a brush must be 1 to %1 voxels wide").with(maxBrushSize));
    }
    requireOnGrid(CellBox(cellAt(dab.from)).extend(cellAt(dab.to)));
    if (isSoft(brush)) {
        return unlessUnchanged(volume, withSoftDab(volume, brush, dab));
    }
    const MaterialId material = stampMaterial(brush);
    const SweptBrush swept(brush, dab);
    const Volume stamp = brush.size == 1 ? lineOfBlocks(dab.from, dab.to, material)
                                         : sampledVolume(swept, swept.bounds());
    return withStamp(volume, brush, withMirrorImages(stamp, brush.mirror));
}

Volume withBox(const Volume& volume, const Brush& brush, const CellBox& box) {
    if (isSoft(brush)) {
        return volume;
    }
    const bool adds = brush.effect == BrushEffect::Add;
    Volume blocks;
    for (const GridSymmetry& mirror : GridSymmetry::mirrors(brush.mirror)) {
        const CellBox image = mirror.boxOf(box).intersection(brush.limits);
        if (image.isEmpty()) {
            continue;
        }
        if (adds) {
            const Vec3 sides = image.cast<double>().sizes() / chunkSide + Vec3::Ones();
            requireChunks(sides.prod() * sides.cwiseInverse().sum(), sides.prod());
        }
        const Volume part = boxOfBlocks(image, stampMaterial(brush),
                                        adds ? placesIn(image) : occupiedPlaces(volume, image));
        blocks = combined(blocks, part, Combination::Union, Context());
    }
    return withBlocks(volume, brush, blocks);
}

Volume faceAt(const Volume& volume, const Cell& cell, const Cell& outward, bool sameMaterial) {
    const int axis = axisOfStep(outward);
    const MaterialId material = volume.materialAt(cell);
    CellBox plane = volume.bounds();
    plane.min()[axis] = plane.max()[axis] = cell[axis];
    return floodedFrom(cell, 1, [&](const Cell& place) {
        const VoxelBits open = exposedIn(volume, place, outward) & VoxelBits::inBox(plane, place);
        return sameMaterial && !open.none()
                   ? open & VoxelBits::ofMaterial(volume.chunkAt(place).get(), material)
                   : open;
    });
}

Volume withFaceExtruded(const Volume& volume, const Brush& brush, const Volume& face,
                        const Cell& outward, int layers) {
    const int axis = axisOfStep(outward);
    const bool paints = brush.effect == BrushEffect::Paint;
    if (isSoft(brush) || (layers < 1 && !paints)) {
        return volume;
    }
    const int depth = paints ? 1 : std::min(layers, 4 * maxCell);
    const int inner = brush.effect == BrushEffect::Add ? 1 : 1 - depth;
    const int outer = inner + depth - 1;
    Volume blocks;
    for (const GridSymmetry& mirror : GridSymmetry::mirrors(brush.mirror)) {
        const Cell way = outward.cwiseProduct(mirror.signs);
        const Volume base = exposedBlocks(volume, reoriented(face, mirror), way);
        const Volume prism = way[axis] > 0 ? prismOfBlocks(base, axis, inner, outer)
                                           : prismOfBlocks(base, axis, -outer, -inner);
        blocks = combined(blocks, prism, Combination::Union, Context());
    }
    return withBlocks(volume, brush, blocks);
}

Volume withFlood(const Volume& volume, const Brush& brush, const Cell& cell) {
    if (isSoft(brush)) {
        return volume;
    }
    stampMaterial(brush);
    Volume blocks;
    for (const GridSymmetry& mirror : GridSymmetry::mirrors(brush.mirror)) {
        const Cell start = mirror.cellOf(cell);
        if (blocks.materialAt(start) != air) {
            continue;
        }
        const std::optional<Volume> region = brush.effect == BrushEffect::Add
                                                 ? poolAt(volume, brush, start)
                                                 : regionOfMaterial(volume, start, brush.limits);
        if (region) {
            blocks = combined(blocks, *region, Combination::Union, Context());
        } else if (start == cell) {
            throw InvalidInput(message("the fill would run out of the volume"));
        }
    }
    return withBlocks(volume, brush, blocks);
}

}  // namespace formwright
