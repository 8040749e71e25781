#include "geometry/voxelizing/face_bins.h"

#include <algorithm>
#include <unordered_map>

#include "geometry/core/error.h"
#include "geometry/core/nearest_point.h"
#include "geometry/voxelizing/lattice.h"
#include "geometry/voxels/volume.h"

namespace formwright::voxelizing {
namespace {

/// How often faces may reach into chunks, beyond the few that even the smallest face can reach.
constexpr std::size_t maxSpreadEntries = 10'000'000;

struct PlaceHash {
    std::size_t operator()(const Cell& place) const {
        return (static_cast<std::size_t>(place[2]) * 1'000'003 + place[1]) * 1'009 + place[0];
    }
};

class Binner {
public:
    void add(const GridFace& face) {
        const Corners corners = face.points();
        const double reach = face.isRounded() ? face.radius + 1 : 0.5;
        const Vec3 low = corners[0].cwiseMin(corners[1]).cwiseMin(corners[2]);
        const Vec3 high = corners[0].cwiseMax(corners[1]).cwiseMax(corners[2]);
        const Cell first = (low.array() - reach - latticeMargin + 1).floor().cast<int>();
        const Cell last = (high.array() + reach + latticeMargin).floor().cast<int>();
        const CellBox places = coarser(CellBox(first, last), chunkBits);
        if (places.sizes().maxCoeff() <= 1 && places.sizes().sum() <= 1) {
            forEachCell(places, [&](const Cell& place) { enter(face, place); });
        } else {
            spread(face, corners, reach, places);
        }
        allowance_ += 8;
    }

    std::vector<FaceBin> take() {
        std::ranges::sort(bins_, CellOrder(), &FaceBin::place);
        return std::move(bins_);
    }

private:
    void spread(const GridFace& face, const Corners& corners, double reach, const CellBox& places) {
        const Box samples(latticeOrigin(places.min()).cast<double>(),
                          (latticeOrigin(places.max()) + wholeLattice().max()).cast<double>());
        // The line from the face's nearest point to the box's centre may part the two.
        const Vec3 away = samples.center() - nearestOnTriangle(corners, samples.center());
        if (away.squaredNorm() > away.cwiseAbs().dot(samples.sizes()) / 2 + reach * away.norm()) {
            return;
        }
        int axis = 0;
        if (places.sizes().maxCoeff(&axis) == 0) {
            enter(face, places.min());
            return;
        }
        std::array<CellBox, 2> halves = halvesSharingASide(places);
        ++halves[1].min()[axis];
        spread(face, corners, reach, halves[0]);
        spread(face, corners, reach, halves[1]);
    }

    void enter(const GridFace& face, const Cell& place) {
        const auto [entry, isNew] = binAt_.try_emplace(place, bins_.size());
        if (isNew) {
            bins_.push_back({place});
            requireChunks(static_cast<double>(bins_.size()), 0, "voxel_size");
        }
        bins_[entry->second].faces.push_back(&face);
        if (--allowance_ == 0) {
            throw LimitExceeded(message("the faces and tubes would pass through chunks of voxels "
                                        "more than %1 times; raise %2")
                                    .with(maxSpreadEntries, "voxel_size"));
        }
    }

    std::vector<FaceBin> bins_;
    std::unordered_map<Cell, std::size_t, PlaceHash> binAt_;
    std::size_t allowance_ = maxSpreadEntries;
};

}  // namespace

std::vector<FaceBin> binFaces(std::span<const GridFace> faces, const Context& context) {
    Binner binner;
    for (const GridFace& face : faces) {
        context.checkStop();
        binner.add(face);
    }
    return binner.take();
}

}  // namespace formwright::voxelizing
