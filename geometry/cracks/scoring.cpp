#include "geometry/cracks/scoring.h"

#include <algorithm>
#include <deque>

#include "geometry/core/parallel.h"
#include "geometry/core/weld.h"
#include "geometry/solids/splitting.h"

namespace formwright {
namespace {

constexpr std::uint32_t newPoint = ~0U;

struct ScoredCorner {
    Vec3f position;
    std::uint32_t point = newPoint;
    bool isOnRim = false;
};

using ScoredTriangle = std::array<ScoredCorner, 3>;

struct ScoredFace {
    ScoredTriangle corners;
    std::uint32_t origin;
};

/// The radius of a ball round its centre, and its longest side.
std::pair<double, double> extentOf(const Corners& corners, const Vec3& centre) {
    double radius = 0;
    float longest = 0;
    for (int corner = 0; corner < 3; ++corner) {
        radius = std::max(radius, (corners[corner].cast<double>() - centre).squaredNorm());
        longest = std::max(longest, (corners[corner] - corners[(corner + 1) % 3]).squaredNorm());
    }
    return {std::sqrt(radius), std::sqrt(longest)};
}

/// Splits one face after another: down to the grain of the grooves, then along their middles, and
/// then along each line of their profile.
class FaceScorer {
public:
    FaceScorer(const Grooves& grooves, double leastShare)
        : grooves_(grooves), leastShare_(leastShare) {}

    /// A face that no groove is near is kept as it is.
    void score(const Shell& shell, const ShellFace& face) {
        const Corners corners = shell.cornersOf(face);
        const Box box = boundsOf(corners);
        grooves_.find(box, box.diagonal().norm() / 2, found_);
        if (found_.empty()) {
            kept.push_back(face);
            return;
        }
        origin_ = face.origin;
        refine({{{corners[0], face.points[0]},
                 {corners[1], face.points[1]},
                 {corners[2], face.points[2]}}},
               found_, 0);
    }

    std::vector<ShellFace> kept;
    std::vector<ScoredFace> scored;

private:
    /// An edge may cross several middles, where grooves meet.
    static constexpr int middlePasses = 3;

    void refine(const ScoredTriangle& triangle, Grooves::Near all, std::size_t depth) {
        const Corners corners{triangle[0].position, triangle[1].position, triangle[2].position};
        const Vec3 centre = centreOf(corners);
        const auto [radius, longest] = extentOf(corners, centre);
        lists_.resize(std::max(lists_.size(), depth + 1));
        std::vector<std::uint32_t>& near = lists_[depth];
        near.clear();
        grooves_.keepNear(all, centre, radius + longest / 2, near);
        const auto halve = [&](const ScoredCorner& a,
                               const ScoredCorner& b) -> std::optional<ScoredCorner> {
            if (!grooves_.needsSplit(near, a.position.cast<double>(), b.position.cast<double>())) {
                return std::nullopt;
            }
            return between(a, b, 0.5, false);
        };
        if (!splitTriangle(triangle, halve,
                           [&](const ScoredTriangle& part) { refine(part, near, depth + 1); })) {
            touching_.clear();
            grooves_.keepNear(near, centre, radius, touching_);
            splitAtMiddles(triangle, middlePasses);
        }
    }

    void splitAtMiddles(const ScoredTriangle& triangle, int passes) {
        const auto cut = [this](const ScoredCorner& a, const ScoredCorner& b) {
            const auto share = grooves_.middleAlong(touching_, a.position.cast<double>(),
                                                    b.position.cast<double>());
            return share ? between(a, b, *share, false) : std::nullopt;
        };
        const auto goOn = [&](const ScoredTriangle& part) { splitAtMiddles(part, passes - 1); };
        if (passes == 0 || !splitTriangle(triangle, cut, goOn)) {
            splitAtLevel(triangle, grooves_.profile().points.size() - 1);
        }
    }

    /// From the rim inward.
    void splitAtLevel(const ScoredTriangle& triangle, std::size_t index) {
        if (index == 0 || touching_.empty()) {
            scored.push_back({triangle, origin_});
            return;
        }
        const double level = grooves_.profile().points[index].x();
        const auto cut = [&](const ScoredCorner& a, const ScoredCorner& b) {
            const auto share = grooves_.levelAlong(touching_, a.position.cast<double>(),
                                                   b.position.cast<double>(), level);
            return share && !(a.isOnRim && b.isOnRim) ? between(a, b, *share, level == 1)
                                                      : std::nullopt;
        };
        const auto goOn = [&](const ScoredTriangle& part) { splitAtLevel(part, index - 1); };
        if (!splitTriangle(triangle, cut, goOn)) {
            goOn(triangle);
        }
    }

    /// Nothing if single precision has no room for it.
    std::optional<ScoredCorner> between(const ScoredCorner& a, const ScoredCorner& b, double share,
                                        bool isOnRim) const {
        constexpr float leastRoom = 4e-6F;
        if ((a.position - b.position).norm() < leastRoom * a.position.norm()) {
            return std::nullopt;
        }
        share = std::clamp(share, leastShare_, 1 - leastShare_);
        return ScoredCorner{pointBetween(a.position, b.position, share), newPoint, isOnRim};
    }

    const Grooves& grooves_;
    double leastShare_;
    std::uint32_t origin_ = 0;
    std::vector<std::uint32_t> found_;
    std::deque<std::vector<std::uint32_t>> lists_;  ///< The pieces near, at each depth.
    std::vector<std::uint32_t> touching_;
};

}  // namespace

ScoredShell scoredShell(const Shell& shell, const Grooves& grooves, double leastShare,
                        const Context& context) {
    const std::size_t batch = std::clamp<std::size_t>(shell.faces.size() / 64, 1, 1024);
    std::vector scorers(shell.faces.size() / batch + 1, FaceScorer(grooves, leastShare));
    parallelFor(scorers.size(), [&](std::size_t number) {
        context.checkStop();
        for (std::size_t face = number * batch;
             face < std::min(shell.faces.size(), (number + 1) * batch); ++face) {
            scorers[number].score(shell, shell.faces[face]);
        }
    });
    std::size_t count = 0;
    for (const FaceScorer& scorer : scorers) {
        count += scorer.scored.size();
    }
    context.requireTriangles(static_cast<double>(count + shell.faces.size()));

    ScoredShell result{{shell.points, {}}, std::vector<bool>(shell.points.size())};
    result.shell.faces.reserve(count + shell.faces.size());
    Welder welder(count / 2);
    const auto pointOf = [&](const ScoredCorner& corner) {
        const std::uint32_t point = corner.point != newPoint
                                        ? corner.point
                                        : shell.points.size() + welder.add(corner.position);
        if (point == result.shell.points.size()) {
            result.shell.points.push_back(corner.position);
            result.mayMove.push_back(false);
        }
        result.mayMove[point] = !corner.isOnRim;
        return point;
    };
    for (const FaceScorer& scorer : scorers) {
        result.shell.faces.insert(result.shell.faces.end(), scorer.kept.begin(), scorer.kept.end());
        for (const auto& [corners, origin] : scorer.scored) {
            const Triangle at{pointOf(corners[0]), pointOf(corners[1]), pointOf(corners[2])};
            if (at[0] != at[1] && at[1] != at[2] && at[2] != at[0]) {
                result.shell.faces.push_back({at, origin});
            }
        }
    }
    return result;
}

}  // namespace formwright
