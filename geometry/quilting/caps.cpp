#include "geometry/quilting/caps.h"

#include <algorithm>
#include <set>

#include "geometry/core/error.h"
#include "geometry/quilting/breaks.h"
#include "geometry/quilting/patch_sides.h"

namespace formwright {
namespace {

/// Rims that follow each other, counter-clockwise round the surface.
struct Outline {
    std::vector<Rim> rims;
    Indices points;

    bool isClosed() const { return points.front() == points.back(); }
};

/// Whether two rims are a side and an end of one quilt.
bool turnsCorner(const Rim& a, const Rim& b) {
    return a.quilt == b.quilt && a.direction != b.direction;
}

std::vector<Outline> outlinesOf(const std::vector<Quilt>& quilts, const std::vector<Rim>& rims,
                                bool roundCorners) {
    std::multimap<std::uint32_t, Rim> byStart;
    std::multimap<std::uint32_t, Rim> byEnd;
    for (const Rim& rim : rims) {
        const Indices points = pointsOf(quilts, rim);
        byStart.emplace(points.front(), rim);
        byEnd.emplace(points.back(), rim);
    }
    std::set<Rim> taken;
    const auto take = [&](const auto& rimsAt, std::uint32_t point, const Rim& from) -> const Rim* {
        for (auto [entry, end] = rimsAt.equal_range(point); entry != end; ++entry) {
            if ((roundCorners || !turnsCorner(from, entry->second)) &&
                taken.insert(entry->second).second) {
                return &entry->second;
            }
        }
        return nullptr;
    };
    std::vector<Outline> outlines;
    for (const Rim& rim : rims) {
        if (!taken.insert(rim).second) {
            continue;
        }
        Outline& outline = outlines.emplace_back(Outline{{rim}, pointsOf(quilts, rim)});
        while (const Rim* next = outline.isClosed()
                                     ? nullptr
                                     : take(byStart, outline.points.back(), outline.rims.back())) {
            const Indices more = pointsOf(quilts, outline.rims.emplace_back(*next));
            outline.points.insert(outline.points.end(), more.begin() + 1, more.end());
        }
        while (const Rim* next = outline.isClosed()
                                     ? nullptr
                                     : take(byEnd, outline.points.front(), outline.rims.front())) {
            const Indices more =
                pointsOf(quilts, *outline.rims.insert(outline.rims.begin(), *next));
            outline.points.insert(outline.points.begin(), more.begin(), more.end() - 1);
        }
    }
    return outlines;
}

/// Twice the area vector of the polygon.
Vec3 areaOf(const std::vector<Vec3>& points, const Indices& polygon) {
    Vec3 sum = Vec3::Zero();
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        sum += (points[polygon[i - 1]] - points[polygon[0]])
                   .cross(points[polygon[i]] - points[polygon[0]]);
    }
    return sum;
}

double sizeOf(const std::vector<Vec3>& points, const Indices& indices) {
    Box box;
    for (const std::uint32_t index : indices) {
        box.extend(points[index]);
    }
    return box.diagonal().norm();
}

bool enclosesArea(const std::vector<Vec3>& points, const Indices& polygon) {
    return areaOf(points, polygon).norm() > 1e-6 * std::pow(sizeOf(points, polygon), 2);
}

bool liesInPlaneOf(const std::vector<Vec3>& points, const Indices& indices,
                   const Indices& polygon) {
    const Vec3 normal = areaOf(points, polygon).normalized();
    const double tolerance = 1e-5 * sizeOf(points, polygon);
    return std::ranges::all_of(indices, [&](std::uint32_t index) {
        return std::abs(normal.dot(points[index] - points[polygon[0]])) <= tolerance;
    });
}

/// A cap over a flat surface's own outline would only lie on top of it.
bool isWorthCapping(const Sewing& sewing, const Outline& outline) {
    return enclosesArea(sewing.points, outline.points) &&
           std::ranges::any_of(outline.rims, [&](const Rim& rim) {
               return !liesInPlaneOf(sewing.points, sewing.quilts[rim.quilt].points,
                                     outline.points);
           });
}

/// Rings first. What is left is the border of a sheet, whose curved sides are its ends.
std::vector<Outline> endsAmong(const Sewing& sewing, const std::vector<Rim>& rims) {
    std::vector<Outline> ends;
    std::vector<Rim> curved;
    for (Outline& outline : outlinesOf(sewing.quilts, rims, true)) {
        const bool isRing =
            outline.isClosed() &&
            (std::ranges::adjacent_find(outline.rims, turnsCorner) == outline.rims.end() ||
             liesInPlaneOf(sewing.points, outline.points, outline.points));
        if (isRing) {
            ends.push_back(std::move(outline));
            continue;
        }
        std::ranges::copy_if(outline.rims, std::back_inserter(curved), [&](const Rim& rim) {
            return enclosesArea(sewing.points, pointsOf(sewing.quilts, rim));
        });
    }
    std::ranges::move(outlinesOf(sewing.quilts, curved, false), std::back_inserter(ends));
    return ends;
}

/// Whether the surface's front looks toward the outline's chord.
bool isHollow(const Sewing& sewing, const Outline& outline) {
    Vec3 inward = Vec3::Zero();
    for (const Rim& rim : outline.rims) {
        const Quilt& quilt = sewing.quilts[rim.quilt];
        const Axis axis(quilt, rim.direction);
        const int line = rim.lineIn(quilt);
        for (int along = 0; along < axis.lineLength(); ++along) {
            inward += sewing.points[axis.at(rim.innerLineIn(quilt), along)] -
                      sewing.points[axis.at(line, along)];
        }
    }
    return inward.dot(areaOf(sewing.points, outline.points)) < 0;
}

/// Lays the texture flat over a cap, as densely as it lies along the rim.
class FlatTexture {
public:
    FlatTexture(const Sewing& sewing, const Outline& outline)
        : points_(sewing.points), origin_(points_[outline.points[0]]) {
        const Vec3 normal = -areaOf(points_, outline.points).normalized();
        const Vec3 up = std::abs(normal.y()) < 0.9 ? Vec3::UnitY() : Vec3(-Vec3::UnitZ());
        axes_.row(0) = up.cross(normal).normalized();
        axes_.row(1) = normal.cross(axes_.row(0).transpose());
        Eigen::AlignedBox2d box;
        for (const std::uint32_t index : outline.points) {
            box.extend(axes_ * (points_[index] - origin_));
        }
        origin_ += axes_.transpose() * box.min();
        const Quilt skirt = skirtOf(sewing.quilts[outline.rims[0].quilt], outline.rims[0]);
        double texels = 0;
        double length = 0;
        for (int i = 1; !skirt.traits.uvs.empty() && i < skirt.columns(); ++i) {
            texels += (skirt.traits.uvs[i] - skirt.traits.uvs[i - 1]).norm();
            length += (points_[skirt.points[i]] - points_[skirt.points[i - 1]]).norm();
        }
        axes_ *= texels > 0 && length > 0 ? texels / length : 1 / box.sizes().maxCoeff();
    }

    void apply(Quilt& cap) const {
        cap.traits.uvs.clear();
        for (const std::uint32_t index : cap.points) {
            cap.traits.uvs.emplace_back(axes_ * (points_[index] - origin_));
        }
    }

private:
    const std::vector<Vec3>& points_;
    Vec3 origin_;
    Eigen::Matrix<double, 2, 3> axes_;
};

Quilt fanOf(Sewing& sewing, Quilt skirt, std::uint32_t centre) {
    const Axis rows(skirt, Direction::V);
    for (int along = 0; along < rows.lineLength(); ++along) {
        rows.at(1, along) = sewing.midpoint(rows.at(0, along), centre);
        rows.at(2, along) = centre;
    }
    return skirt;
}

/// Where the tangents at the ends of a Bézier patch's side meet, or come nearest.
std::uint32_t cornerOf(Sewing& sewing, const Indices& side) {
    if (side.size() == 3) {
        return side[1];
    }
    const Vec3 from = sewing.points[side.front()];
    const Vec3 to = sewing.points[side.back()];
    const Vec3 leaving = sewing.points[side[1]] - from;
    const Vec3 arriving = to - sewing.points[side[side.size() - 2]];
    const Vec3 turn = leaving.cross(arriving);
    const double reach = (to - from).cross(arriving).dot(turn) / turn.squaredNorm();
    const Vec3 corner = from + reach * leaving;
    const bool near = reach > 0 && (corner - from).norm() < 4 * (to - from).norm();
    return sewing.add(near ? corner : Vec3(from + leaving / 2 + (to - from - arriving) / 2));
}

/// A fan for each curved patch of the rim, from its corner.
std::vector<Quilt> spandrelsOf(Sewing& sewing, const Quilt& skirt) {
    std::vector<Quilt> fans;
    for (int patch = 0; patch < skirt.patchesU; ++patch) {
        const Quilt piece = pieceOf(sewing, skirt, Direction::U, patch, patch + 1);
        if (const Indices side = Axis(piece, Direction::V).line(0);
            enclosesArea(sewing.points, side)) {
            fans.push_back(fanOf(sewing, piece, cornerOf(sewing, side)));
            fans.back().traits.seamsU.clear();
        }
    }
    return fans;
}

Vec3 centreOf(const std::vector<Vec3>& points, const Outline& outline) {
    const Indices& polygon = outline.points;
    const Vec3& first = points[polygon.front()];
    if (!outline.isClosed()) {
        return (first + points[polygon.back()]) / 2;
    }
    const Vec3 area = areaOf(points, polygon);
    Vec3 sum = Vec3::Zero();
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        const Vec3 a = points[polygon[i - 1]] - first;
        const Vec3 b = points[polygon[i]] - first;
        sum += a.cross(b).dot(area) * (a + b);
    }
    return first + sum / (3 * area.squaredNorm());
}

std::vector<Quilt> capsOf(Sewing& sewing, const Outline& outline) {
    // Spandrels share a side patch by patch, which only a Bézier chain has points for.
    const bool outside = !outline.isClosed() && isHollow(sewing, outline) &&
                         std::ranges::all_of(outline.rims, [&](const Rim& rim) {
                             const Axis side(sewing.quilts[rim.quilt], across(rim.direction));
                             return side.knots().empty() && side.degree() > 1;
                         });
    const std::uint32_t centre = sewing.add(centreOf(sewing.points, outline));
    std::vector<Quilt> caps;
    for (const Rim& rim : outline.rims) {
        const Quilt skirt = skirtOf(sewing.quilts[rim.quilt], rim);
        sewing.requireRoom(static_cast<double>(skirt.points.size()));
        if (outside) {
            std::ranges::move(spandrelsOf(sewing, skirt), std::back_inserter(caps));
        } else {
            caps.push_back(fanOf(sewing, skirt, centre));
        }
    }
    const FlatTexture texture(sewing, outline);
    for (Quilt& cap : caps) {
        texture.apply(cap);
    }
    return caps;
}

}  // namespace

NetEdit capEnds(const ControlNet& net, Picked picked) {
    const PatchSides sides(net.quilts());
    const std::vector<int> quilts = pickedQuilts(net, picked);
    const bool whole =
        picked.empty() || picked.size() == pointsOfQuilts(net.quilts(), quilts).size();
    std::vector<Rim> rims = whole ? std::vector<Rim>() : pickedRims(net, sides, picked);
    if (rims.empty()) {
        for (const int quilt : quilts) {
            std::ranges::copy(sides.rims(quilt), std::back_inserter(rims));
        }
    }
    Sewing sewing(net);
    for (const Rim& rim : rims) {
        sewing.quilts[rim.quilt] = clamped(sewing, sewing.quilts[rim.quilt]);
    }
    for (const Outline& outline : endsAmong(sewing, rims)) {
        if (isWorthCapping(sewing, outline)) {
            for (const Rim& rim : outline.rims) {
                const Axis axis(sewing.quilts[rim.quilt], rim.direction);
                axis.setSeam(rim.atEnd ? axis.patches() : 0, Continuity::G0);
            }
            std::ranges::move(capsOf(sewing, outline), std::back_inserter(sewing.quilts));
        }
    }
    if (sewing.quilts.size() == net.quilts().size()) {
        throw InvalidInput(
            message("there is no open end to cap: select a surface with a curved side that no "
                    "other quilt shares"));
    }
    return sewing.finish();
}

}  // namespace formwright
