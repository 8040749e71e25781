#include "geometry/voxelizing/chunk_scan.h"

#include <algorithm>
#include <bit>
#include <optional>

#include "geometry/voxelizing/distance_field.h"
#include "geometry/voxelizing/lids.h"
#include "geometry/voxelizing/rounded_samples.h"

namespace formwright::voxelizing {
namespace {

/// The indexInChunk() of a cell of the lattice, or nothing in its margin.
std::optional<int> ownIndexOf(const Cell& cell) {
    const Cell own = cell - Cell::Constant(latticeMargin);
    return coarser(own, chunkBits).isZero() ? std::optional(indexInChunk(own)) : std::nullopt;
}

class ChunkScanner {
public:
    ChunkScanner(const FaceBin& bin, int firstWinding, const OpenWinding* open)
        : bin_(bin), lattice_(bin.place, bin.faces) {
        if (open) {
            lids_ = std::make_unique<WindingSamples>(lattice_, bin.faces, *open);
            lids_->round(windings_);
        } else {
            lattice_.count(wholeLattice(), firstWinding, windings_);
        }
        for (int sample = 0; sample < latticeSamples; ++sample) {
            isSolid_[sample] = windings_[sample] != 0;
        }
        if (std::ranges::any_of(bin.faces, &GridFace::isRounded)) {
            rounded_ = std::make_unique<RoundedSamples>(lattice_.origin(), bin.faces);
            for (int sample = 0; sample < latticeSamples; ++sample) {
                isSolid_[sample] |= rounded_->holds(sample);
            }
        }
    }

    ScannedChunk scan() {
        ScannedChunk result{.place = bin_.place};
        chooseHits();
        ChunkDraft draft;
        forEachCrossedEdge([&](const Cell& cell, int axis) {
            const Passage passage = outermostPassage(cell, axis, result.lidPlaces);
            distances_.add(cell, axis, passage);
            if (const std::optional<int> index = ownIndexOf(cell)) {
                draft.crossings.push_back(
                    Crossing::make(*index, axis, passage.offset, passage.normal));
            }
            anyIsCrossed_ = true;
        });
        if (anyIsCrossed_ && distances_.fill(isSolid_, draft)) {
            result.chunk = Chunk::make(draft);
            result.sideMaterials = {sideMaterial(draft, 0), sideMaterial(draft, chunkSide - 1)};
        }
        result.endsSolid = isSolid_[sampleAt(Cell::Constant(latticeMargin)) + chunkSide];
        result.lostThinParts = losesThinParts();
        sortCells(result.lidPlaces);
        return result;
    }

private:
    /// In the order of Crossing::edge.
    template <typename Visit>
    void forEachCrossedEdge(const Visit& visit) const {
        std::array<std::uint32_t, std::size_t{latticeSide} * latticeSide> rows{};
        for (int row = 0; row < std::ssize(rows); ++row) {
            for (int x = 0; x < latticeSide; ++x) {
                rows[row] |= std::uint32_t{isSolid_[row * latticeSide + x]} << x;
            }
        }
        constexpr int last = latticeSide - 1;
        for (int row = 0; row < std::ssize(rows); ++row) {
            const int y = row % latticeSide;
            const int z = row / latticeSide;
            const std::array crossed{(rows[row] ^ rows[row] >> 1) & ((1U << last) - 1),
                                     y < last ? rows[row] ^ rows[row + 1] : 0,
                                     z < last ? rows[row] ^ rows[row + latticeSide] : 0};
            for (auto any = crossed[0] | crossed[1] | crossed[2]; any != 0; any &= any - 1) {
                const int x = std::countr_zero(any);
                for (int axis = 0; axis < 3; ++axis) {
                    if ((crossed[axis] >> x & 1) != 0) {
                        visit(Cell(x, y, z), axis);
                    }
                }
            }
        }
    }

    /// Finds, on each edge between air and the inside of the faces, the hit nearest to the air.
    void chooseHits() {
        const std::span<const Lattice::Hit> hits = lattice_.hits();
        for (std::uint32_t index = 0; index < hits.size(); ++index) {
            const Lattice::Hit& hit = hits[index];
            const int next = hit.sample + latticeStrides[hit.axis];
            const int rise = windings_[next] - windings_[hit.sample];
            if (isSolid_[hit.sample] == isSolid_[next] || rise == 0 || (rise > 0) != hit.enters) {
                continue;
            }
            std::uint32_t& chosen = chosenHits_[hit.axis][hit.sample];
            if (chosen == 0 || (hit.offset < hits[chosen - 1].offset) == isSolid_[next]) {
                chosen = index + 1;
            }
        }
    }

    Passage outermostPassage(const Cell& cell, int axis, std::vector<Cell>& lidPlaces) const {
        const int sample = sampleAt(cell);
        const bool startsInAir = !isSolid_[sample];
        const float toAir = startsInAir ? -1 : 1;
        std::optional<Passage> passage;
        if (const std::uint32_t chosen = chosenHits_[axis][sample]; chosen != 0) {
            const Lattice::Hit& hit = lattice_.hits()[chosen - 1];
            const float side = hit.enters == startsInAir ? 1 : -1;
            passage = Passage{hit.offset, side * hit.face->normal, hit.face->material};
        } else if (lids_ && windings_[sample] != windings_[sample + latticeStrides[axis]]) {
            passage = lids_->lidPassage(sample, axis);
            const CellBox near = grown(CellBox(Cell(lattice_.origin() + cell)), latticeMargin);
            forEachCell(coarser(near, chunkBits), [&](const Cell& place) {
                if (place != bin_.place && std::ranges::find(lidPlaces, place) == lidPlaces.end()) {
                    lidPlaces.push_back(place);
                }
            });
        }
        if (rounded_) {
            const std::optional<Passage> other = rounded_->passage(sample, axis, startsInAir);
            if (other && (!passage || toAir * other->offset > toAir * passage->offset)) {
                passage = other;
            }
        }
        // Rounding may leave a face without a normal, or have an edge graze a tube and miss it.
        if (!passage) {
            passage = Passage{0.5F, Vec3f::Zero(), bin_.faces.front()->material};
        }
        if (passage->normal.isZero()) {
            passage->normal = toAir * Vec3f::Unit(axis);
        }
        return *passage;
    }

    static MaterialId sideMaterial(const ChunkDraft& draft, int x) {
        return draft.materials[indexInChunk({x, chunkSide / 2, chunkSide / 2})];
    }

    /// Whether faces lie in air that is far from all that is solid.
    bool losesThinParts() const {
        const auto isFarAir = [this](const Cell& cell) {
            const std::optional<int> index = ownIndexOf(cell);
            return index && !isSolid_[sampleAt(cell)] && distances_.isFar(*index);
        };
        const auto hitIsLost = [&](const Lattice::Hit& hit) {
            return !isSolid_[hit.sample] && !isSolid_[hit.sample + latticeStrides[hit.axis]] &&
                   isFarAir(cellOfSample(hit.sample)) &&
                   isFarAir(cellOfSample(hit.sample + latticeStrides[hit.axis]));
        };
        // What is small enough slips between the edges too.
        const auto faceIsLost = [&](const GridFace* face) {
            const Vec3 corner = inVoxels(face->corners[0]).array().round();
            return isFarAir(corner.cast<int>() - lattice_.origin());
        };
        return std::ranges::any_of(lattice_.hits(), hitIsLost) ||
               (!anyIsCrossed_ && std::ranges::any_of(bin_.faces, faceIsLost));
    }

    const FaceBin& bin_;
    Lattice lattice_;
    std::unique_ptr<WindingSamples> lids_;
    std::unique_ptr<RoundedSamples> rounded_;
    PerSample<int> windings_;
    PerSample<bool> isSolid_;
    std::array<PerSample<std::uint32_t>, 3> chosenHits_{};  ///< Counted from 1, by axis.
    DistanceField distances_;
    bool anyIsCrossed_ = false;
};

}  // namespace

ScannedChunk scanChunk(const FaceBin& bin, int firstWinding, const OpenWinding* open) {
    return ChunkScanner(bin, firstWinding, open).scan();
}

}  // namespace formwright::voxelizing
