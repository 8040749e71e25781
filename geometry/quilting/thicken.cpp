#include "geometry/quilting/thicken.h"

#include <algorithm>
#include <numeric>

#include "geometry/core/error.h"
#include "geometry/quilting/breaks.h"
#include "geometry/quilting/orientation.h"
#include "geometry/quilting/patch_sides.h"
#include "geometry/quilting/smoothing.h"

namespace formwright {
namespace {

/// A sharp crease is mitred out to no more than so many thicknesses.
constexpr double longestMitre = 4;

/// The planes of the control polygon that meet at a point.
class Mitre {
public:
    void add(const Vec3& normal) {
        sum_ += normal;
        spread_ += normal * normal.transpose();
    }

    /// The step that leaves each plane by one unit, as nearly as can be. Planes that hardly differ
    /// count as one, since their far-off crossing means nothing.
    Vec3 step() const {
        const Vec3 mean = sum_.normalized();
        Eigen::JacobiSVD<Eigen::Matrix3d> solver(spread_,
                                                 Eigen::ComputeFullU | Eigen::ComputeFullV);
        solver.setThreshold(0.02);
        const Vec3 step = mean + solver.solve(sum_ - spread_ * mean);
        return step.norm() > longestMitre ? Vec3(longestMitre * step.normalized()) : step;
    }

private:
    Vec3 sum_ = Vec3::Zero();
    Eigen::Matrix3d spread_ = Eigen::Matrix3d::Zero();
};

/// Adds the plane at each corner of one cell of the control polygon.
void addCell(std::map<std::uint32_t, Mitre>& mitres, const std::vector<Vec3>& points,
             const std::array<std::uint32_t, 4>& cell) {
    const Vec3 whole = (points[cell[2]] - points[cell[0]]).cross(points[cell[3]] - points[cell[1]]);
    for (int corner = 0; corner < 4; ++corner) {
        const Vec3& point = points[cell[corner]];
        const Vec3 normal =
            (points[cell[(corner + 1) % 4]] - point).cross(points[cell[(corner + 3) % 4]] - point);
        // At a pole, or where the cell is not convex, a corner has no plane of its own.
        const bool sound = normal.dot(whole) > 1e-6 * whole.squaredNorm();
        mitres[cell[corner]].add((sound ? normal : whole).normalized());
    }
}

/// Copies of the quilts, moved toward their backs, with their seams as smooth as before.
std::vector<Quilt> offsetCopies(Sewing& sewing, std::vector<Quilt> quilts, double thickness) {
    const std::size_t first = sewing.points.size();
    sewing.detach(quilts);
    std::map<std::uint32_t, Mitre> mitres;
    for (const Quilt& quilt : quilts) {
        for (int row = 0; row + 1 < quilt.rows(); ++row) {
            for (int column = 0; column + 1 < quilt.columns(); ++column) {
                addCell(mitres, sewing.points,
                        {quilt.at(column, row), quilt.at(column + 1, row),
                         quilt.at(column + 1, row + 1), quilt.at(column, row + 1)});
            }
        }
    }
    for (const auto& [point, mitre] : mitres) {
        sewing.points[point] -= thickness * mitre.step();
    }
    std::vector<int> all(quilts.size());
    std::iota(all.begin(), all.end(), 0);
    const ControlNet back = smoothed({PointArray(sewing.points), std::move(quilts)}, all);
    for (std::size_t point = first; point < sewing.points.size(); ++point) {
        sewing.points[point] = back.points()[point];
    }
    return back.quilts();
}

Quilt wallBetween(Sewing& sewing, const Quilt& front, const Quilt& back, const Rim& rim,
                  double thickness) {
    Quilt wall = skirtOf(front, rim);
    const Quilt far = skirtOf(back, rim);
    const Axis rows(wall, Direction::V);
    std::vector<Vec2>& uvs = wall.traits.uvs;
    const int last = rows.lineLength() - 1;
    double length = 0;
    for (int along = 0; along <= last; ++along) {
        rows.at(1, along) = sewing.midpoint(rows.at(0, along), far.points[along]);
        rows.at(2, along) = far.points[along];
        length +=
            (sewing.points[rows.at(0, along)] - sewing.points[rows.at(0, std::max(along - 1, 0))])
                .norm();
    }
    if (!uvs.empty() && length > 0) {
        // The texture goes on round the corner, as densely as it lies along the rim.
        const Vec2 step = (uvs[last] - uvs[0]) * thickness / (2 * length);
        for (int slot = last + 1; slot < std::ssize(uvs); ++slot) {
            uvs[slot] = uvs[slot - last - 1] + Vec2(-step.y(), step.x());
        }
    }
    return wall;
}

}  // namespace

NetEdit thickenQuilts(const ControlNet& net, Picked picked, double thickness) {
    if (!(thickness > 0)) {
        throw InvalidInput(message("the thickness must be more than zero"));
    }
    Sewing sewing(net);
    const std::vector<int> numbers = pickedQuilts(net, picked);
    std::vector<Quilt> fronts;
    fronts.reserve(numbers.size());
    for (const int number : numbers) {
        fronts.push_back(sewing.quilts[number] = clamped(sewing, sewing.quilts[number]));
    }
    std::vector<Quilt> backs = offsetCopies(sewing, fronts, thickness);
    const PatchSides sides(fronts);
    for (int i = 0; i < std::ssize(fronts); ++i) {
        for (const Rim& rim : sides.rims(i)) {
            sewing.quilts.push_back(wallBetween(sewing, fronts[i], backs[i], rim, thickness));
        }
        sewing.quilts.push_back(inverted(backs[i]));
    }
    return sewing.finish();
}

}  // namespace formwright
