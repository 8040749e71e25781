#include "geometry/skinning/piece_batches.h"

#include <algorithm>

namespace formwright::skinning {
namespace {

/// The pieces before `cut` along an axis, and the others.
std::array<PieceBatch, 2> halvesOf(const PieceBatch& batch, int axis, int cut) {
    std::array<PieceBatch, 2> halves;
    for (const PieceOrder& order : batch) {
        halves[order.place[axis] < cut ? 0 : 1].push_back(order);
    }
    return halves;
}

/// Across the axis where the halves come out most nearly equal.
std::array<PieceBatch, 2> evenHalvesOf(const PieceBatch& batch) {
    const CellBox places = placesOf(batch);
    const auto across = [&](int axis) {
        return halvesOf(batch, axis, places.min()[axis] + (places.sizes()[axis] + 1) / 2);
    };
    return std::ranges::min({across(0), across(1), across(2)}, {}, [](const auto& halves) {
        return std::max(facesIn(halves[0]), facesIn(halves[1]));
    });
}

void split(const PieceBatch& batch, int side, std::size_t mostFaces,
           std::vector<PieceBatch>& batches) {
    const CellBox places = placesOf(batch);
    int axis = 0;
    const int blocks = 1 + places.sizes().maxCoeff(&axis) / side;
    if (blocks == 1 && (batch.size() == 1 || facesIn(batch) <= mostFaces)) {
        batches.push_back(batch);
        return;
    }
    for (const PieceBatch& half :
         blocks > 1 ? halvesOf(batch, axis, places.min()[axis] + blocks / 2 * side)
                    : evenHalvesOf(batch)) {
        split(half, side, mostFaces, batches);
    }
}

}  // namespace

CellBox placesOf(const PieceBatch& batch) {
    CellBox places;
    for (const PieceOrder& order : batch) {
        places.extend(order.place);
    }
    return places;
}

std::size_t facesIn(const PieceBatch& batch) {
    std::size_t faces = 0;
    for (const PieceOrder& order : batch) {
        faces += order.faceCount;
    }
    return faces;
}

std::vector<PieceBatch> batchesOf(const std::vector<PieceOrder>& orders, int side,
                                  std::size_t threads) {
    std::vector<PieceBatch> batches;
    if (!orders.empty()) {
        // Halves are never quite equal, and a third batch would cost more than the wait.
        constexpr double allowance = 1.4;
        split(orders, side, static_cast<std::size_t>(allowance * facesIn(orders) / threads),
              batches);
    }
    std::ranges::stable_sort(batches, std::greater(), facesIn);
    return batches;
}

}  // namespace formwright::skinning
