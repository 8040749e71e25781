#include "geometry/crawling/strider.h"

#include "geometry/core/four_lanes.h"

namespace formwright {
namespace {

/// Twice the area of a triangle with its third corner at the origin.
float crossOf(const Vec2f& first, const Vec2f& second) {
    return first.x() * second.y() - first.y() * second.x();
}

/// The faces along a straight line, unfolded so that it runs from the origin along x. It knows the
/// side of the present face by which the line leaves, which runs from right to left.
class Course {
public:
    Course(const FlatFace* faces, const Place& start, const Vec2f& direction)
        : faces_(faces), face_(start.face) {
        const FlatFace& flat = faces[face_];
        const Vec2f second = flat.base * Vec2f(direction.x(), -direction.y());
        const Vec2f third(direction.dot(flat.apex), crossOf(direction, flat.apex));
        const Vec2f first = -start.weights[1] * second - start.weights[2] * third;
        const std::array<Vec2f, 5> corners{first, first + second, first + third, first,
                                           first + second};
        const auto straddle = [&corners](std::uint32_t side) {
            return std::min(-corners[side].y(), corners[side + 1].y());
        };
        side_ = straddle(1) > straddle(0) ? 1 : 0;
        side_ = straddle(2) > straddle(side_) ? 2 : side_;
        ends_ = Float4{corners[side_].x(), corners[side_].y(), corners[side_ + 1].x(),
                       corners[side_ + 1].y()};
        ends_[1] = std::min(ends_[1], 0.0F);
        ends_[3] = std::max(ends_[3], std::numeric_limits<float>::min());
    }

    const Threshold& threshold() const { return faces_[face_].sides[side_]; }

    /// How far along the line it meets the side.
    float exit() const { return crossOf(right(), left()) / (left().y() - right().y()); }
    bool exitsBefore(float distance) const {
        return crossOf(right(), left()) < distance * (left().y() - right().y());
    }

    /// Without a branch, since which way it goes next is a matter of chance.
    void cross() {
        const Threshold& over = threshold();
        const Float4 from = __builtin_shufflevector(ends_, ends_, 0, 1, 0, 1);
        const Float4 along = __builtin_shufflevector(ends_, ends_, 2, 3, 2, 3) - from;
        const Float4 onward = __builtin_shufflevector(along, along, 1, 0, 1, 0);
        const Float4 far = from + over.share * along + over.height * Float4{1, -1, 1, -1} * onward;
        const auto isLeft = __builtin_shufflevector(far, far, 1, 1, 1, 1) > 0;
        ends_ = (isLeft ^ decltype(isLeft){-1, -1, 0, 0}) != 0 ? far : ends_;
        face_ = over.twin / 3;
        constexpr std::array<std::uint8_t, 5> wrapped{0, 1, 2, 0, 1};
        side_ = wrapped[over.twin - 3 * face_ + 2 + isLeft[0]];
    }

    /// The place at a distance that lies in the present face, and the line's direction there.
    std::pair<Place, Vec2f> at(float distance) const {
        const FlatFace& flat = faces_[face_];
        const std::array<Vec2f, 4> corners{Vec2f::Zero(), Vec2f(flat.base, 0), flat.apex,
                                           Vec2f::Zero()};
        const Vec2f side = corners[side_ + 1] - corners[side_];
        const Vec2f unfolded = left() - right();
        const Vec2f direction = Vec2f(unfolded.dot(side), crossOf(unfolded, side)).normalized();
        const Vec2f point = corners[side_] + (distance - right().x()) * direction -
                            right().y() * Vec2f(-direction.y(), direction.x());
        const float third = point.y() / flat.apex.y();
        const float second = (point.x() - third * flat.apex.x()) / flat.base;
        const Vec3f weights = Vec3f(1 - second - third, second, third).cwiseMax(0);
        return {{face_, weights * (1 / weights.sum())}, direction};
    }

private:
    Vec2f right() const { return {ends_[0], ends_[1]}; }
    Vec2f left() const { return {ends_[2], ends_[3]}; }

    const FlatFace* faces_;
    std::uint32_t face_;
    std::uint32_t side_;
    Float4 ends_;  ///< The x and y of the side's right end, and then of its left.
};

}  // namespace

Strider::Strider(const Ground& ground, std::span<const std::uint8_t> isBlocked, const Place& start,
                 float clearance, std::vector<CurvePoint>& points)
    : ground_(ground),
      isBlocked_(isBlocked),
      clearance_(clearance),
      points_(points),
      place_(start) {
    points_.push_back(CurvePoint::at(start, 0, clearance));
}

bool Strider::stride(Vec2f& direction, float length) {
    constexpr int mostCrossings = 1 << 14;
    Course course(ground_.faces.data(), place_, direction);
    float reached = length;
    float lastPoint = 0;
    float bend = 0;
    for (int count = 0; course.exitsBefore(length); ++count) {
        const Threshold& threshold = course.threshold();
        if (threshold.twin == noTwin || isBlocked_[threshold.twin / 3] != 0 ||
            count == mostCrossings) {
            reached = std::max(lastPoint, course.exit());
            break;
        }
        // A chord sags by at most a quarter of its length times the bend. It may use half the room.
        bend += threshold.bend;
        if (bend * (length - lastPoint) > 2 * clearance_) {
            const float exit = std::max(lastPoint, course.exit());
            if (exit - lastPoint > 0.02F * clearance_) {
                points_.push_back(CurvePoint::at(course.at(exit).first, along_ + exit, clearance_));
            }
            bend = 0;
            lastPoint = exit;
        }
        course.cross();
    }
    std::tie(place_, direction) = course.at(reached);
    along_ += reached;
    points_.push_back(CurvePoint::at(place_, along_, clearance_));
    return reached == length && place_.weights.allFinite() && direction.squaredNorm() > 0.5F;
}

void Strider::moveTo(const Place& place) {
    const float length = (ground_.positionOf(place) - ground_.positionOf(place_)).norm();
    place_ = place;
    if (length > 0) {
        along_ += length;
        points_.push_back(CurvePoint::at(place, along_, clearance_));
    }
}

void Strider::snapTo(const Place& place) {
    place_ = place;
    points_.back() = CurvePoint::at(place, along_, clearance_);
}

void Strider::goBackTo(const Mark& mark) {
    place_ = mark.place;
    along_ = mark.along;
    points_.resize(mark.count);
}

}  // namespace formwright
