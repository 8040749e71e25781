#include "geometry/motion/plant.h"

namespace formwright::mml {

namespace {

/// Along a limb, the turns add up to about the displacement over this many metres.
constexpr float lever = 3;

/// As a share of the whole plant. Shorter twigs bend no more sharply than one of this length.
constexpr float shortestLimb = 0.25F;

/// For each segment, the way from its start to the farthest tip beyond it.
std::vector<float> reachesOf(const Skeleton& plant) {
    std::vector<float> reaches(plant.segments.size());
    for (std::size_t index = reaches.size(); index-- > 0;) {
        const Skeleton::Segment& segment = plant.segments[index];
        reaches[index] += (segment.end - segment.start).norm();
        if (segment.parent != Skeleton::root) {
            reaches[segment.parent] = std::max(reaches[segment.parent], reaches[index]);
        }
    }
    return reaches;
}

struct Pose {
    Vec3f from = Vec3f::Zero();
    Vec3f to = Vec3f::Zero();
    Orientation turn = Orientation::Identity();

    Vec3f operator()(const Vec3f& point) const { return to + turn * (point - from); }
};

}  // namespace

void takeShapeOf(const Skeleton& plant, TypeId type, Population& limbs) {
    const std::vector<float> reaches = reachesOf(plant);
    const float whole = plant.reach() + 1e-12F;
    const std::size_t first = limbs.size() - plant.segments.size();
    for (std::size_t index = first; const Skeleton::Segment& segment : plant.segments) {
        const float reach = std::max(reaches[index - first], shortestLimb * whole);
        limbs.set(column::Base, index, segment.start);
        limbs.set(column::Position, index, segment.end);
        limbs.set(column::Colour, index, plant.material(segment.colour).colour);
        limbs.columns[column::Size][index] = segment.width;
        limbs.columns[column::Mass][index] = 2 * reach / whole;
        limbs.columns[column::Flex][index] = (segment.end - segment.start).norm() / reach / lever;
        if (segment.parent != Skeleton::root) {
            const auto parent = static_cast<std::uint32_t>(first + segment.parent);
            limbs.parents[index] = {type, parent};
            limbs.columns[column::Generation][index] =
                limbs.columns[column::Generation][parent] + 1;
        }
        ++index;
    }
}

Skeleton posedPlant(const Skeleton& plant, const Population& limbs, std::uint32_t firstId) {
    Skeleton posed = plant;
    std::vector<Pose> poses(plant.segments.size());
    const auto poseOf = [&poses](std::uint32_t segment) {
        return segment == Skeleton::root ? Pose() : poses[segment];
    };
    std::size_t limb = std::ranges::lower_bound(limbs.ids, firstId) - limbs.ids.begin();
    for (std::uint32_t index = 0; Skeleton::Segment& segment : posed.segments) {
        poses[index] = poseOf(segment.parent);
        if (limb < limbs.size() && limbs.ids[limb] == firstId + index) {
            poses[index] = {segment.start, limbs.vector(column::Base, limb), limbs.turn(limb)};
            ++limb;
        }
        segment.start = poses[index](segment.start);
        segment.end = poses[index++](segment.end);
    }
    for (Skeleton::Organ& organ : posed.organs) {
        organ.position = poseOf(organ.parent)(organ.position);
        organ.orientation = poseOf(organ.parent).turn * organ.orientation;
    }
    for (std::uint32_t corner = 0; const Skeleton::Polygon& polygon : plant.polygons) {
        for (; corner < polygon.end; ++corner) {
            posed.corners[corner] = poseOf(polygon.parent)(plant.corners[corner]);
        }
    }
    return posed;
}

}  // namespace formwright::mml
