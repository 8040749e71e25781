#pragma once

#include <cstdint>
#include <tuple>
#include <vector>

#include "geometry/core/vectors.h"

namespace formwright {

/// A place on the grid. Voxel i fills i to i + 1 along each axis, so its centre is at i + 0.5.
using Cell = Eigen::Vector3i;

/// Both ends are inside it.
using CellBox = Eigen::AlignedBox3i;

/// No voxel lies farther from the origin. Beyond it, single precision could not shape one.
inline constexpr int maxCell = 1 << 20;

/// Orders by z, then y, then x.
struct CellOrder {
    bool operator()(const Cell& a, const Cell& b) const {
        return std::tie(a[2], a[1], a[0]) < std::tie(b[2], b[1], b[0]);
    }
};

/// The place of the cube of 2 to the `bits` cells a side that holds a cell.
inline Cell coarser(const Cell& cell, int bits) {
    return {cell[0] >> bits, cell[1] >> bits, cell[2] >> bits};
}

CellBox coarser(const CellBox& box, int bits);

/// The cells of the cube of 2 to the `bits` cells a side at a place.
CellBox cellsOf(const Cell& place, int bits);

/// An empty box stays empty.
CellBox grown(const CellBox& box, int margin);

/// The number of cells, which may be too large for an integer.
double sizeOf(const CellBox& box);

Vec3 centreOf(const Cell& cell);

/// The voxel that holds a point. Throws LimitExceeded beyond maxCell.
Cell cellAt(const Vec3& point);

/// Throws LimitExceeded if the box reaches beyond maxCell.
void requireOnGrid(const CellBox& box);

/// In CellOrder.
template <typename Visit>
void forEachCell(const CellBox& box, const Visit& visit) {
    for (int z = box.min()[2]; z <= box.max()[2]; ++z) {
        for (int y = box.min()[1]; y <= box.max()[1]; ++y) {
            for (int x = box.min()[0]; x <= box.max()[0]; ++x) {
                visit(Cell(x, y, z));
            }
        }
    }
}

/// Puts cells in CellOrder, each once.
void sortCells(std::vector<Cell>& cells);

}  // namespace formwright
