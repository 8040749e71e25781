#include "geometry/skinning/tile_skinner.h"

#include "geometry/core/error.h"
#include "geometry/skinning/clustering.h"
#include "geometry/skinning/contouring.h"
#include "geometry/skinning/relaxation.h"
#include "geometry/skinning/tension_lines.h"
#include "geometry/skinning/tile_mesh.h"

namespace formwright::skinning {
namespace {

SkinOptions optionsThatApply(const SkinOptions& all) {
    SkinOptions options{.skin = all.skin};
    if (all.skin == Skin::Relaxed) {
        if (all.iterations < 0 || all.iterations > SkinOptions::maxIterations) {
            throw InvalidInput(message("a relaxed surface takes from 0 to %1 iterations, not %2")
                                   .with(SkinOptions::maxIterations, all.iterations));
        }
        options.iterations = all.iterations;
        options.keepVolume = all.keepVolume && all.iterations > 0;
    } else if (all.skin == Skin::Contoured) {
        if (!(all.simplify >= 0)) {
            throw InvalidInput(message("the distance to simplify by must be 0 or more"));
        }
        options.simplify = all.simplify;
    }
    return options;
}

}  // namespace

TileSkinner::TileSkinner(const Voxels& voxels)
    : voxels_(voxels), options_(optionsThatApply(voxels.skin)) {
    if (!(voxels.voxelSize > 0 && voxels.voxelSize * maxCell < maxCoordinate)) {
        throw InvalidInput(message("voxels cannot be %1 m wide").with(voxels.voxelSize));
    }
    if (options_.skin == Skin::Relaxed) {
        before_ = after_ = relaxationReach(options_);
    } else if (options_.simplify > 0) {
        // The tile's last corner is the first of a node, and that node reads one ring more.
        before_ = 2;
        after_ = (1 << largestNodeBits) + 1;
    } else if (options_.skin == Skin::Contoured) {
        before_ = after_ = 1;
    }
}

VoxelDetail TileSkinner::detail() const {
    if (options_.skin == Skin::Contoured) {
        return VoxelDetail::Crossings;
    }
    return options_.skin == Skin::Relaxed && options_.keepVolume ? VoxelDetail::Densities
                                                                 : VoxelDetail::Materials;
}

CellBox TileSkinner::placesReading(const CellBox& cells) const {
    const CellBox firsts(cells.min() - Cell::Constant(after_ + 1),
                         cells.max() + Cell::Constant(before_));
    return coarser(grown(firsts, SurfaceNet::margin), skinTileBits);
}

SkinTile TileSkinner::tileAt(const Cell& place, std::size_t faceCount) const {
    const CellBox cells = cellsOf(place, skinTileBits);
    const CellBox corners(cells.min() - Cell::Constant(before_),
                          cells.max() + Cell::Constant(after_ + 1));
    const auto expected =
        static_cast<std::size_t>(1.1 * faceCount * sizeOf(corners) / sizeOf(cells));
    SurfaceNet net(voxels_.volume, corners.intersection(grown(voxels_.volume.bounds(), 2)),
                   expected);
    SkinTile tile{.place = place, .mesh = nullptr, .materialsNearby = net.materials};
    NetShape shape;
    if (options_.skin == Skin::Relaxed) {
        shape = relaxedShape(net, *voxels_.palette, options_);
        Polylines lines = tensionLinesIn(cells, net, shape, voxels_.voxelSize);
        if (!lines.ends.empty()) {
            tile.tensionLines = std::make_shared<const Polylines>(std::move(lines));
        }
    } else if (options_.skin == Skin::Contoured) {
        shape = contouredShape(net);
        if (options_.simplify > 0) {
            clusterVertices(net, shape, static_cast<float>(options_.simplify / voxels_.voxelSize));
        }
    } else {
        shape.offsets.resize(net.vertices.size());
    }
    TileMesh made = meshOfQuads(net, shape, net.quadsIn(cells), voxels_);
    if (!made.mesh.triangles.empty()) {
        tile.mesh = std::make_shared<const Mesh>(std::move(made.mesh));
        tile.materials = made.materials;
    }
    return tile;
}

}  // namespace formwright::skinning
