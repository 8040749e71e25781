#include "geometry/skinning/piece_skinner.h"

#include "geometry/core/error.h"
#include "geometry/skinning/clustering.h"
#include "geometry/skinning/contouring.h"
#include "geometry/skinning/piece_mesher.h"
#include "geometry/skinning/relaxation.h"
#include "geometry/skinning/tension_lines.h"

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

PieceSkinner::PieceSkinner(const Voxels& voxels)
    : voxels_(voxels), options_(optionsThatApply(voxels.skin)) {
    if (!(voxels.voxelSize > 0 && voxels.voxelSize * maxCell < maxCoordinate)) {
        throw InvalidInput(message("voxels cannot be %1 m wide").with(voxels.voxelSize));
    }
    if (options_.skin == Skin::Relaxed) {
        before_ = after_ = relaxationReach(options_);
    } else if (options_.simplify > 0) {
        // The piece's last corner is the first of a node, and that node reads one ring more.
        before_ = 2;
        after_ = (1 << largestNodeBits) + 1;
    } else if (options_.skin == Skin::Contoured) {
        before_ = after_ = 1;
    }
}

VoxelDetail PieceSkinner::detail() const {
    if (options_.skin == Skin::Contoured) {
        return VoxelDetail::Crossings;
    }
    return options_.skin == Skin::Relaxed && options_.keepVolume ? VoxelDetail::Densities
                                                                 : VoxelDetail::Materials;
}

CellBox PieceSkinner::placesReading(const CellBox& cells) const {
    if (options_.skin == Skin::Relaxed) {
        // Only restraints and pinched corners read the margin, and they act one step later than
        // a face that comes or goes. So they carry a change just one ring farther.
        return coarser(grown(cells, relaxationReach(options_) + 1), pieceBits());
    }
    const CellBox firsts(cells.min() - Cell::Constant(after_ + 1),
                         cells.max() + Cell::Constant(before_));
    return coarser(grown(firsts, SurfaceNet::margin), pieceBits());
}

int PieceSkinner::pieceBits() const {
    return options_.skin == Skin::Relaxed ? chunkBits : chunkBits + 1;
}

int PieceSkinner::batchSide() const {
    const int tiles = before_ > 1 ? 2 : 1;
    return tiles << (skinTileBits - pieceBits());
}

NetShape PieceSkinner::shapeOf(SurfaceNet& net) const {
    if (options_.skin == Skin::Relaxed) {
        return relaxedShape(net, *voxels_.palette, options_);
    }
    NetShape shape;
    if (options_.skin == Skin::Contoured) {
        shape = contouredShape(net);
    } else {
        shape.offsets.resize(net.vertices.size());
    }
    if (options_.simplify > 0) {
        clusterVertices(net, shape, static_cast<float>(options_.simplify / voxels_.voxelSize));
    }
    return shape;
}

std::vector<SkinPiece> PieceSkinner::piecesOf(const PieceBatch& batch) const {
    const CellBox places = placesOf(batch);
    const CellBox cells =
        cellsOf(places.min(), pieceBits()).merged(cellsOf(places.max(), pieceBits()));
    const CellBox corners(cells.min() - Cell::Constant(before_),
                          cells.max() + Cell::Constant(after_ + 1));
    const auto expected =
        static_cast<std::size_t>(1.1 * facesIn(batch) * sizeOf(corners) / sizeOf(cells));
    SurfaceNet net(voxels_.volume, corners.intersection(grown(voxels_.volume.bounds(), 2)),
                   expected);
    const NetShape shape = shapeOf(net);

    const PieceFinder finder(batch, pieceBits(), net);
    std::vector<std::vector<HalfEdge>> boundaries(batch.size());
    if (options_.skin == Skin::Relaxed) {
        for (const HalfEdge edge : boundaryEdgesOf(net)) {
            if (const int piece = finder.pieceOf(net.quadOf(edge)); piece != PieceFinder::none) {
                boundaries[piece].push_back(edge);
            }
        }
    }
    std::vector<Mesh> meshes = meshesOfPieces(batch, finder, net, shape, voxels_);
    std::vector<SkinPiece> pieces(batch.size());
    for (std::size_t index = 0; index < batch.size(); ++index) {
        pieces[index] = {std::move(meshes[index]),
                         tensionLinesOf(boundaries[index], net, shape, voxels_.voxelSize),
                         net.materials};
    }
    return pieces;
}

}  // namespace formwright::skinning
