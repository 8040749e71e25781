#include "geometry/crawling/strider.h"

namespace formwright {
namespace {

/// A point that moves through a face. Its weights and their rates are listed from the first corner
/// of the side that it will leave by, so the third weight is the one that runs out. They are plain
/// numbers, which the compiler keeps in registers.
struct Course {
    std::uint32_t face;
    std::uint32_t side;
    float second;
    float third;
    float secondRate;
    float thirdRate;

    static Course from(const Place& place, const Vec3f& rates) {
        int last = 0;
        for (int corner = 1; corner < 3; ++corner) {
            const bool isSooner =
                rates[last] >= 0 || (rates[corner] < 0 && place.weights[corner] * rates[last] >
                                                              place.weights[last] * rates[corner]);
            last = isSooner ? corner : last;
        }
        const int before = (last + 2) % 3;
        return {place.face,
                static_cast<std::uint32_t>(last + 1) % 3,
                place.weights[before],
                place.weights[last],
                rates[before],
                rates[last]};
    }

    Vec3f byCorner(float ofFirst, float ofSecond, float ofThird) const {
        const std::array twice{ofSecond, ofThird, ofFirst, ofSecond, ofThird};
        return {twice[2 - side], twice[3 - side], twice[4 - side]};
    }
    Place place() const { return {face, byCorner(1 - second - third, second, third)}; }
    Vec3f rates() const { return byCorner(-secondRate - thirdRate, secondRate, thirdRate); }

    void advance(float distance) {
        second += distance * secondRate;
        third += distance * thirdRate;
    }

    /// From a point on the side. In the next face, that side runs from a near corner to a far one,
    /// and the apex lies opposite.
    void cross(const Threshold& threshold) {
        const float near = second;
        const float far = 1 - second;
        const float nearRate = secondRate + threshold.ofSideEnd * thirdRate;
        const float apexRate = threshold.ofFarCorner * thirdRate;
        const float farRate = -nearRate - apexRate;
        face = threshold.twin / 3;
        const std::uint32_t entry = threshold.twin - 3 * face;
        if (near * farRate > far * nearRate) {
            *this = {face, entry == 2 ? 0 : entry + 1, 0, near, apexRate, nearRate};
        } else {
            *this = {face, entry == 0 ? 2 : entry - 1, near, far, nearRate, farRate};
        }
    }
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
    const FlatFace* faces = ground_.faces.data();
    Course course = Course::from(place_, faces[place_.face].ratesOf(direction));
    float left = length;
    float chord = length;
    float bend = 0;
    for (int count = 0; count < mostCrossings; ++count) {
        if (course.third + left * course.thirdRate >= 0 || !(course.thirdRate < 0)) {
            course.advance(left);
            left = 0;
            break;
        }
        const float room = std::max(0.0F, -course.third / course.thirdRate);
        course.advance(room);
        left -= room;
        const Threshold& threshold = faces[course.face].sides[course.side];
        if (threshold.twin == noTwin || isBlocked_[threshold.twin / 3] != 0) {
            break;
        }
        // A chord sags by at most a quarter of its length times the bend. It may use half the room.
        bend += threshold.bend;
        if (bend * chord > 2 * clearance_) {
            if (chord - left > 0.02F * clearance_) {
                points_.push_back(
                    CurvePoint::at(course.place(), along_ + length - left, clearance_));
            }
            bend = 0;
            chord = left;
        }
        course.cross(threshold);
    }
    place_ = course.place();
    place_.weights = place_.weights.cwiseMax(0);
    place_.weights /= place_.weights.sum();
    direction = faces[course.face].motionOf(course.rates());
    direction.normalize();
    along_ += length - left;
    points_.push_back(CurvePoint::at(place_, along_, clearance_));
    return left == 0 && place_.weights.allFinite() && direction.squaredNorm() > 0.5F;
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
