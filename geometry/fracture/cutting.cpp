#include "geometry/fracture/cutting.h"

#include <algorithm>

#include "geometry/core/root_finding.h"
#include "geometry/core/weld.h"
#include "geometry/exact/planar_regions.h"
#include "geometry/solids/splitting.h"

namespace formwright {
namespace {

constexpr std::uint32_t noPoint = ~0U;

struct CutCorner {
    Vec3f position;
    double height;
    std::uint32_t point = noPoint;  ///< If it is one of the shell's own.
    bool isOnMask = false;
};

using CutTriangle = std::array<CutCorner, 3>;

/// The faces on one side of the mask, in this order: those left alone, those split, and the cap.
struct Half {
    std::vector<ShellFace> faces;
    std::vector<ShellFace> split;
    std::size_t firstSplit = 0;
    std::size_t firstOfCap = 0;
};

class Cutter {
public:
    Cutter(const Shell& shell, const Mask& mask)
        : mask_(mask), points_(shell.points), ownPoints_(shell.points.size()) {
        const Box bounds = boundsOf(shell.points);
        const double farthest =
            bounds.min().cwiseAbs().cwiseMax(bounds.max().cwiseAbs()).maxCoeff();
        // No more than rounding needs: on a dense mesh, more would make the outline zigzag.
        clearance_ = 2e-6 * farthest;
        heights_.resize(ownPoints_);
        std::ranges::transform(shell.points, heights_.begin(), [&mask](const Vec3f& point) {
            return mask.heightOf(point.cast<double>());
        });
        for (Half& half : halves_) {
            half.faces.reserve(shell.faces.size());
        }
        const double clear = mask.clearHeight();
        for (const ShellFace& face : shell.faces) {
            const auto [low, high] = std::minmax(
                {heights_[face.points[0]], heights_[face.points[1]], heights_[face.points[2]]});
            if (low > clear || high < -clear) {
                halves_[high < 0 ? 0 : 1].faces.push_back(face);
            } else {
                sort(face);
            }
        }
        for (Half& half : halves_) {
            half.firstSplit = half.faces.size();
            half.faces.insert(half.faces.end(), half.split.begin(), half.split.end());
            half.firstOfCap = half.faces.size();
        }
    }

    bool addCaps() {
        std::vector<std::uint32_t> pointAt;
        PlanarRegion section = sectionInChart(pointAt);
        if (section.outline.empty()) {
            return false;
        }
        std::ranges::copy(mask_.samplesWithin(section.points), std::back_inserter(section.points));

        // An ear of a bent cap could lie in the plane of the face that its sides were cut from.
        const auto triangles = triangulateRegion(section, !mask_.isFlat());
        if (!triangles) {
            return false;
        }
        pointAt.resize(section.points.size(), noPoint);
        for (Triangle triangle : *triangles) {
            for (std::uint32_t& corner : triangle) {
                if (pointAt[corner] == noPoint) {
                    pointAt[corner] = points_.size();
                    points_.emplace_back(mask_.pointAt(section.points[corner]).cast<float>());
                }
                corner = pointAt[corner];
            }
            halves_[0].faces.push_back({triangle, madeFace});
            halves_[1].faces.push_back({{triangle[0], triangle[2], triangle[1]}, madeFace});
        }
        return true;
    }

    bool addsCrossings(const Mesh& source) const {
        return addsCrossings(halves_[0], source) || addsCrossings(halves_[1], source);
    }

    Halves islands() const {
        return {withCavitiesJoined(islandsOf(points_, halves_[0].faces)),
                withCavitiesJoined(islandsOf(points_, halves_[1].faces))};
    }

private:
    void sort(const ShellFace& face) {
        CutTriangle triangle;
        std::ranges::transform(face.points, triangle.begin(), [this](std::uint32_t point) {
            return CutCorner{points_[point], heights_[point], point};
        });
        origin_ = face.origin;
        if (!refine(triangle) && !divide(triangle)) {
            halves_[triangle[0].height < 0 ? 0 : 1].faces.push_back(face);
        }
    }

    /// Halves the long edges near the mask, since the signs at their ends could miss its bends.
    bool refine(const CutTriangle& triangle) {
        const auto halve = [this](const CutCorner& a,
                                  const CutCorner& b) -> std::optional<CutCorner> {
            const double length = (b.position - a.position).norm();
            if (length <= std::max(1.5 * mask_.step(), 8 * clearance_) ||
                !mask_.mayMeet(a.position.cast<double>(), b.position.cast<double>())) {
                return std::nullopt;
            }
            const Vec3f middle = pointBetween(a.position, b.position, 0.5);
            return CutCorner{middle, mask_.heightOf(middle.cast<double>())};
        };
        return !mask_.isFlat() && splitTriangle(triangle, halve, [this](const CutTriangle& part) {
            if (!refine(part) && !divide(part)) {
                keep(part);
            }
        });
    }

    bool divide(const CutTriangle& triangle) {
        const auto cross = [this](const CutCorner& a, const CutCorner& b) {
            return (a.height < 0) == (b.height < 0) ? std::nullopt : std::optional(crossing(a, b));
        };
        const bool isBelow = triangle[0].height < 0;
        if (isBelow == (triangle[1].height < 0) && isBelow == (triangle[2].height < 0)) {
            return false;
        }
        return splitTriangle(triangle, cross, [this](const CutTriangle& part) { keep(part); });
    }

    /// It keeps clear of the ends, where it would leave slivers.
    CutCorner crossing(const CutCorner& a, const CutCorner& b) const {
        const Vec3 from = a.position.cast<double>();
        const Vec3 way = b.position.cast<double>() - from;
        const double share = rootBetween(a.height, b.height, clearance_ / 10, [&](double along) {
            return mask_.heightOf(from + along * way);
        });
        const double margin = std::min(0.25, clearance_ / way.norm());
        return {pointBetween(a.position, b.position, std::clamp(share, margin, 1 - margin)), 0,
                noPoint, true};
    }

    std::uint32_t pointOf(const CutCorner& corner) {
        if (corner.point != noPoint) {
            return corner.point;
        }
        const std::uint32_t point =
            ownPoints_ + welder_.add(corner.position, corner.isOnMask ? 1 : 0);
        if (point == points_.size()) {
            points_.push_back(corner.position);
        }
        return point;
    }

    void keep(const CutTriangle& triangle) {
        const Triangle at{pointOf(triangle[0]), pointOf(triangle[1]), pointOf(triangle[2])};
        if (at[0] == at[1] || at[1] == at[2] || at[2] == at[0]) {
            return;
        }
        const bool isBelow = std::ranges::any_of(
            triangle, [](const CutCorner& corner) { return corner.height < 0; });
        halves_[isBelow ? 0 : 1].split.push_back({at, origin_});
        for (int side = 0; isBelow && side < 3; ++side) {
            if (triangle[side].isOnMask && triangle[(side + 1) % 3].isOnMask) {
                outline_.push_back({at[(side + 1) % 3], at[side]});
            }
        }
    }

    PlanarRegion sectionInChart(std::vector<std::uint32_t>& pointAt) const {
        PlanarRegion section{{}, outline_};
        std::vector<std::uint32_t> placeOf(points_.size() - ownPoints_, noPoint);
        for (DirectedEdge& edge : section.outline) {
            for (std::uint32_t& end : edge) {
                std::uint32_t& place = placeOf[end - ownPoints_];
                if (place == noPoint) {
                    place = pointAt.size();
                    pointAt.push_back(end);
                    section.points.push_back(mask_.chartOf(points_[end].cast<double>()));
                }
                end = place;
            }
        }
        return section;
    }

    /// Those faces of a half that the new ones could touch, and then the new ones.
    std::vector<std::size_t> facesAtRisk(const Half& half) const {
        const double reach = 4 * clearance_ + (mask_.isFlat() ? 0 : mask_.step() / 2);
        std::vector<bool> isNear(points_.size());
        for (std::size_t point = 0; point < ownPoints_; ++point) {
            isNear[point] = std::abs(heights_[point]) < reach;
        }
        for (const ShellFace& face : half.split) {
            isNear[face.points[0]] = isNear[face.points[1]] = isNear[face.points[2]] = true;
        }
        std::vector<std::size_t> faces;
        for (std::size_t face = 0; face < half.faces.size(); ++face) {
            const auto [a, b, c] = half.faces[face].points;
            if (face >= half.firstSplit || isNear[a] || isNear[b] || isNear[c]) {
                faces.push_back(face);
            }
        }
        return faces;
    }

    bool addsCrossings(const Half& half, const Mesh& source) const {
        const std::vector<std::size_t> faces = facesAtRisk(half);
        std::vector<Corners> corners;
        corners.reserve(faces.size());
        for (const std::size_t face : faces) {
            const auto [at, origin] = half.faces[face];
            corners.push_back({points_[at[0]], points_[at[1]], points_[at[2]]});
            if (face >= half.firstSplit && hasNoArea(corners.back()) &&
                (origin == madeFace || !hasNoArea(cornersOf(source, origin)))) {
                return true;
            }
        }
        // The faces of a cap lie side by side in the chart, so they cannot cross each other.
        std::vector<std::uint32_t> groups(faces.size());
        std::ranges::transform(faces, groups.begin(), [&half](std::size_t face) {
            return face < half.firstSplit ? 0 : 1 + std::min(face, half.firstOfCap);
        });
        return !std::ranges::all_of(crossingPairs(corners, groups), [&](const FacePair& pair) {
            const std::uint32_t one = half.faces[faces[pair[0]]].origin;
            const std::uint32_t other = half.faces[faces[pair[1]]].origin;
            return one != madeFace && other != madeFace && one != other &&
                   crossEachOther(cornersOf(source, one), cornersOf(source, other));
        });
    }

    const Mask& mask_;
    std::vector<Vec3f> points_;  ///< The shell's own, and then the new ones.
    std::size_t ownPoints_;
    std::vector<double> heights_;  ///< Of the shell's own.
    double clearance_ = 0;
    Welder welder_;
    std::uint32_t origin_ = 0;  ///< Of the face in hand.
    std::array<Half, 2> halves_;
    std::vector<DirectedEdge> outline_;  ///< Of the cap of the negative half.
};

}  // namespace

std::optional<Halves> cutShell(const Shell& shell, const Mask& mask, const Mesh* source) {
    Cutter cutter(shell, mask);
    if (!cutter.addCaps() || (source && cutter.addsCrossings(*source))) {
        return std::nullopt;
    }
    return cutter.islands();
}

}  // namespace formwright
