#include "geometry/curves/joints.h"

#include <algorithm>
#include <map>

#include "geometry/splines/ties.h"

namespace formwright {
namespace {

/// The points around a joint, each list starting at the joint itself.
struct Joint {
    int index;
    std::vector<int> before;
    std::vector<int> after;

    int point() const { return after.front(); }
};

std::vector<Joint> jointsOf(const Curve& curve) {
    std::vector<Joint> joints;
    if (curve.type != CurveType::Bezier) {
        return joints;
    }
    const auto spans = bezierSpanPoints(curve);
    const auto count = static_cast<int>(spans.size());
    for (int index = curve.closed ? 0 : 1; index < count; ++index) {
        const std::vector<int>& before = spans[(index + count - 1) % count];
        joints.push_back({index, {before.rbegin(), before.rend()}, spans[index]});
    }
    return joints;
}

/// The tangents on the two sides, scaled by these factors, are equal.
Tie tangentTie(const Joint& joint, double before, double after) {
    const double total = before + after;
    return {
        {{joint.before[1], before / total}, {joint.point(), -1}, {joint.after[1], after / total}},
        joint.point()};
}

Tie firstDerivativeTie(const Joint& joint) {
    return tangentTie(joint, static_cast<double>(joint.before.size() - 1),
                      static_cast<double>(joint.after.size() - 1));
}

Tie secondDerivativeTie(const Joint& joint) {
    std::map<int, double> weights;
    for (const auto& [side, sign] :
         {std::pair(&joint.before, 1.0), std::pair(&joint.after, -1.0)}) {
        const double factor = sign * static_cast<double>((side->size() - 1) * (side->size() - 2));
        if (factor != 0) {
            weights[(*side)[0]] += factor;
            weights[(*side)[1]] -= 2 * factor;
            weights[(*side)[2]] += factor;
        }
    }
    Tie tie{{}, joint.point()};
    for (const auto& [index, weight] : weights) {
        if (weight != 0) {
            tie.shares.push_back({index, weight});
        }
    }
    return tie;
}

/// G1 joints get the ratio of their handles' lengths in `lengthsFrom`.
std::vector<Tie> tiesOf(const Curve& curve, const std::vector<Vec3>& lengthsFrom) {
    std::vector<Tie> ties;
    for (const Joint& joint : jointsOf(curve)) {
        const Continuity continuity = curve.joint(joint.index);
        if (continuity == Continuity::G1) {
            const double before =
                (lengthsFrom[joint.before[1]] - lengthsFrom[joint.point()]).norm();
            const double after = (lengthsFrom[joint.after[1]] - lengthsFrom[joint.point()]).norm();
            if (before > 0 && after > 0) {
                ties.push_back(tangentTie(joint, after, before));
            }
        } else if (continuity != Continuity::G0) {
            ties.push_back(firstDerivativeTie(joint));
        }
        if (continuity == Continuity::C2) {
            ties.push_back(secondDerivativeTie(joint));
        }
    }
    std::erase_if(ties, [](const Tie& tie) { return tie.shares.empty(); });
    return ties;
}

void movePoints(std::span<const PointMove> moves, std::vector<Vec3>& points) {
    for (const PointMove& move : moves) {
        points[move.index] = move.position;
    }
}

/// Adds the handles that moved joints and ends carry with them. Below the third degree a handle
/// belongs to two joints, and so to neither.
std::vector<PointMove> withHandlesCarried(const Curve& curve, std::span<const PointMove> moves) {
    std::map<int, Vec3> moved;
    for (const PointMove& move : moves) {
        moved[static_cast<int>(move.index)] = move.position;
    }
    const auto carry = [&](int end, int handle) {
        if (moved.contains(end)) {
            moved.try_emplace(handle, curve.points[handle] + moved[end] - curve.points[end]);
        }
    };
    for (const std::vector<int>& span : bezierSpanPoints(curve)) {
        if (span.size() > 3) {
            carry(span.front(), span[1]);
            carry(span.back(), span[span.size() - 2]);
        }
    }
    std::vector<PointMove> all;
    all.reserve(moved.size());
    for (const auto& [index, position] : moved) {
        all.push_back({static_cast<std::uint32_t>(index), position});
    }
    return all;
}

bool holds(const Tie& tie, const std::vector<Vec3>& points) {
    Vec3 sum = Vec3::Zero();
    double size = 0;
    for (const Share& share : tie.shares) {
        const Vec3 term = share.weight * (points[share.index] - points[tie.joint]);
        sum += term;
        size += term.norm();
    }
    return sum.norm() <= 1e-6 * size;
}

Continuity continuityOf(const Joint& joint, const std::vector<Vec3>& points) {
    const Vec3 before = points[joint.point()] - points[joint.before[1]];
    const Vec3 after = points[joint.after[1]] - points[joint.point()];
    if (before.normalized().dot(after.normalized()) < 1 - 1e-10) {
        return Continuity::G0;
    }
    if (!holds(firstDerivativeTie(joint), points)) {
        return Continuity::G1;
    }
    return holds(secondDerivativeTie(joint), points) ? Continuity::C2 : Continuity::C1;
}

}  // namespace

std::optional<int> jointOfPoint(const Curve& curve, int point) {
    const std::vector<Joint> joints = jointsOf(curve);
    auto found = std::ranges::find(joints, point, &Joint::point);
    if (found == joints.end()) {
        found = std::ranges::find_if(joints, [point](const Joint& joint) {
            return (joint.before.size() > 2 && joint.before[1] == point) ||
                   (joint.after.size() > 2 && joint.after[1] == point);
        });
    }
    return found == joints.end() ? std::nullopt : std::optional(found->index);
}

Curve withPointsDragged(Curve curve, std::span<const PointMove> moves) {
    if (curve.type != CurveType::Bezier) {
        movePoints(moves, curve.points);
        return curve;
    }
    const std::vector<PointMove> carried = withHandlesCarried(curve, moves);
    std::vector<Vec3> dragged = curve.points;
    movePoints(carried, dragged);
    movePoints(keepTies(PointArray(curve.points), tiesOf(curve, dragged), carried), curve.points);
    return curve;
}

Curve withContinuity(Curve curve, std::span<const int> joints, Continuity continuity) {
    for (const int joint : joints) {
        curve.joints.resize(std::max<std::size_t>(curve.joints.size(), joint + 1));
        curve.joints[joint] = continuity;
    }
    std::vector<std::uint32_t> fixed;
    for (int point = 0; point < curve.size() && curve.degree >= 3; point += curve.degree) {
        fixed.push_back(point);
    }
    movePoints(meetTies(PointArray(curve.points), tiesOf(curve, curve.points), fixed),
               curve.points);
    return curve;
}

Curve withDetectedJoints(Curve curve) {
    curve.joints.clear();
    for (const Joint& joint : jointsOf(curve)) {
        curve.joints.resize(joint.index + 1);
        curve.joints[joint.index] = continuityOf(joint, curve.points);
    }
    return curve;
}

}  // namespace formwright
