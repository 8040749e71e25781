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

/// Tells which piece of a batch a quad of its net belongs to.
class PieceFinder {
public:
    PieceFinder(const PieceBatch& batch, const SurfaceNet& net) {
        const Cell origin = net.window.origin();
        const Cell first = coarser(origin, skinPieceBits);
        const Cell lead = origin - (1 << skinPieceBits) * first;
        lead_ = {lead[0], lead[1], lead[2]};
        orderAt_.fill(none);
        for (std::size_t index = 0; index < batch.size(); ++index) {
            const Cell place = batch[index].place - first;
            orderAt_[place[0] + side * (place[1] + side * place[2])] = static_cast<int>(index);
        }
    }

    /// Does nothing if the quad only borders on the batch.
    void addTo(std::vector<std::vector<std::uint32_t>>& lists, const NetQuad& quad,
               std::uint32_t item) const {
        const auto along = [&](int axis) {
            return (quad.voxel[axis] + lead_[axis]) >> skinPieceBits;
        };
        if (const int order = orderAt_[along(0) + side * (along(1) + side * along(2))];
            order != none) {
            lists[order].push_back(item);
        }
    }

private:
    static constexpr int none = -1;

    /// A window spans at most so many pieces.
    static constexpr int side = (256 >> skinPieceBits) + 1;

    Spot lead_{};  ///< From the first voxel of a piece to the window's origin.
    std::array<int, std::size_t{side} * side * side> orderAt_{};
};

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
    const CellBox firsts(cells.min() - Cell::Constant(after_ + 1),
                         cells.max() + Cell::Constant(before_));
    return coarser(grown(firsts, SurfaceNet::margin), skinPieceBits);
}

int PieceSkinner::batchSide() const {
    return before_ > 1 ? 4 : 2;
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
        cellsOf(places.min(), skinPieceBits).merged(cellsOf(places.max(), skinPieceBits));
    const CellBox corners(cells.min() - Cell::Constant(before_),
                          cells.max() + Cell::Constant(after_ + 1));
    const auto expected =
        static_cast<std::size_t>(1.1 * facesIn(batch) * sizeOf(corners) / sizeOf(cells));
    SurfaceNet net(voxels_.volume, corners.intersection(grown(voxels_.volume.bounds(), 2)),
                   expected);
    const NetShape shape = shapeOf(net);

    const PieceFinder finder(batch, net);
    std::vector<std::vector<std::uint32_t>> quads(batch.size());
    for (std::size_t index = 0; index < batch.size(); ++index) {
        quads[index].reserve(batch[index].faceCount);
    }
    for (std::uint32_t quad = 0; quad < net.quads.size(); ++quad) {
        finder.addTo(quads, net.quads[quad], quad);
    }
    std::vector<std::vector<HalfEdge>> boundaries(batch.size());
    if (options_.skin == Skin::Relaxed) {
        for (const HalfEdge edge : boundaryEdgesOf(net)) {
            finder.addTo(boundaries, net.quadOf(edge), edge);
        }
    }
    std::vector<Mesh> meshes = meshesOfQuads(net, shape, quads, voxels_);
    std::vector<SkinPiece> pieces(batch.size());
    for (std::size_t index = 0; index < batch.size(); ++index) {
        pieces[index] = {std::move(meshes[index]),
                         tensionLinesOf(boundaries[index], net, shape, voxels_.voxelSize),
                         net.materials};
    }
    return pieces;
}

}  // namespace formwright::skinning
