#include "geometry/voxels/cells.h"

#include <algorithm>

#include "geometry/core/error.h"

namespace formwright {
namespace {

[[noreturn]] void throwOffGrid() {
    throw LimitExceeded(
        message("voxels cannot lie more than %1 voxels from the origin").with(maxCell));
}

}  // namespace

CellBox coarser(const CellBox& box, int bits) {
    return box.isEmpty() ? CellBox() : CellBox(coarser(box.min(), bits), coarser(box.max(), bits));
}

CellBox cellsOf(const Cell& place, int bits) {
    const Cell first = place * (1 << bits);
    return {first, first + Cell::Constant((1 << bits) - 1)};
}

CellBox grown(const CellBox& box, int margin) {
    const Cell step = Cell::Constant(margin);
    return box.isEmpty() ? CellBox() : CellBox(box.min() - step, box.max() + step);
}

double sizeOf(const CellBox& box) {
    return box.isEmpty() ? 0 : (box.cast<double>().sizes().array() + 1).prod();
}

Vec3 centreOf(const Cell& cell) {
    return cell.cast<double>().array() + 0.5;
}

Cell cellAt(const Vec3& point) {
    if (!(point.array().abs() <= maxCell).all()) {
        throwOffGrid();
    }
    return point.array().floor().cast<int>();
}

void requireOnGrid(const CellBox& box) {
    if (!box.isEmpty() && (box.min().minCoeff() < -maxCell || box.max().maxCoeff() > maxCell)) {
        throwOffGrid();
    }
}

void sortCells(std::vector<Cell>& cells) {
    std::ranges::sort(cells, CellOrder());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
}

}  // namespace formwright
