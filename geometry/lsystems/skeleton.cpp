#include "geometry/lsystems/skeleton.h"

#include <algorithm>
#include <utility>

#include "geometry/script/scalar.h"

namespace formwright {

namespace {

using Segment = Skeleton::Segment;

void scaleTo(Skeleton& skeleton, double size) {
    Box box = boundsOf(skeleton.corners);
    for (const Segment& segment : skeleton.segments) {
        box.extend(segment.start.cast<double>()).extend(segment.end.cast<double>());
    }
    for (const Skeleton::Organ& organ : skeleton.organs) {
        box.extend(organ.position.cast<double>());
    }
    if (box.isEmpty() || box.sizes().maxCoeff() < 1e-6 * std::max(1e-6, box.center().norm())) {
        return;
    }
    const auto factor = static_cast<float>(size / box.sizes().maxCoeff());
    for (Segment& segment : skeleton.segments) {
        segment.start *= factor;
        segment.end *= factor;
        segment.distance *= factor;
        segment.width *= segment.hasOwnWidth ? factor : 1;
    }
    for (Skeleton::Organ& organ : skeleton.organs) {
        organ.position *= factor;
        organ.size *= factor;
        organ.distance *= factor;
    }
    for (Skeleton::Polygon& polygon : skeleton.polygons) {
        polygon.distance *= factor;
    }
    for (Vec3f& corner : skeleton.corners) {
        corner *= factor;
    }
}

/// A plant's trunk goes by its size, and a curve's thickness by its steps. Widths that the rules
/// give stay, unless they dwarf the plant, as do the book's, which are in another unit.
double suitableWidth(const Skeleton& skeleton, double widestOwn) {
    double length = 0;
    Box box;
    for (const Segment& segment : skeleton.segments) {
        length += (segment.end - segment.start).norm();
        box.extend(segment.start.cast<double>()).extend(segment.end.cast<double>());
    }
    const double size = box.sizes().maxCoeff();
    const bool isBranched = skeleton.isBranched();
    if (widestOwn > 0 && (!isBranched || widestOwn < size / 2)) {
        return widestOwn;
    }
    return isBranched ? 0.035 * size : 0.3 * length / static_cast<double>(skeleton.segments.size());
}

}  // namespace

float Skeleton::reach() const {
    float most = 0;
    for (const Segment& segment : segments) {
        most = std::max(most, segment.distance + (segment.end - segment.start).norm());
    }
    for (const Organ& organ : organs) {
        most = std::max(most, organ.distance);
    }
    for (const Polygon& polygon : polygons) {
        most = std::max(most, polygon.distance);
    }
    return most;
}

std::vector<std::uint32_t> Skeleton::tipCounts() const {
    std::vector<std::uint32_t> tips(segments.size());
    for (std::size_t index = segments.size(); index-- > 0;) {
        tips[index] = std::max(tips[index], 1U);
        if (segments[index].parent != root) {
            tips[segments[index].parent] += tips[index];
        }
    }
    return tips;
}

bool Skeleton::isBranched() const {
    for (std::uint32_t index = 0; index < segments.size(); ++index) {
        if (segments[index].parent != index - 1) {
            return true;
        }
    }
    return false;
}

Material Skeleton::material(std::uint8_t colour) const {
    return {"colour-" + colourText(colours[colour].cast<double>()).substr(1), colours[colour]};
}

std::size_t bytesOf(const Skeleton& skeleton) {
    return skeleton.segments.capacity() * sizeof(Segment) +
           skeleton.organs.capacity() * sizeof(Skeleton::Organ) +
           skeleton.polygons.capacity() * sizeof(Skeleton::Polygon) +
           skeleton.corners.capacity() * sizeof(Vec3f);
}

Skeleton proportioned(Skeleton skeleton, const Proportions& proportions) {
    if (proportions.size > 0) {
        scaleTo(skeleton, proportions.size);
    }
    if (skeleton.segments.empty()) {
        return skeleton;
    }
    float widestOwn = 0;
    for (const Segment& segment : skeleton.segments) {
        widestOwn = std::max(widestOwn, segment.hasOwnWidth ? segment.width : 0);
    }
    const auto trunk = static_cast<float>(
        proportions.width > 0 ? proportions.width : suitableWidth(skeleton, widestOwn));
    const auto exponent = static_cast<float>(skeleton.setsWidths ? 0 : proportions.taper / 2);
    const std::vector<std::uint32_t> tips = skeleton.tipCounts();
    const auto mostTips = static_cast<float>(std::ranges::max(tips));
    for (std::size_t index = 0; index < tips.size(); ++index) {
        if (Segment& segment = skeleton.segments[index]; !segment.hasOwnWidth) {
            segment.width *= trunk * std::pow(static_cast<float>(tips[index]) / mostTips, exponent);
            segment.hasOwnWidth = true;
        } else if (widestOwn > 0 && trunk != widestOwn) {
            segment.width = segment.width / widestOwn * trunk;
        }
    }
    return skeleton;
}

Skeleton grownTo(const Skeleton& skeleton, double share) {
    // Leaves unfold behind the front, which goes on past the last tip to let them finish.
    const double unfolding = 0.15 * std::max(skeleton.reach(), 1e-9F);
    const bool hasLeaves = !skeleton.organs.empty() || !skeleton.polygons.empty();
    const double front = share * (skeleton.reach() + (hasLeaves ? unfolding : 0));
    const auto ripeness = [&](float distance) {
        return static_cast<float>(std::min((front - distance) / unfolding, 1.0));
    };
    const float girth = skeleton.isBranched() ? static_cast<float>(share) : 1;

    Skeleton young;
    young.colours = skeleton.colours;
    std::vector<std::uint32_t> newIndex(skeleton.segments.size(), Skeleton::root);
    const auto renumber = [&newIndex](std::uint32_t& parent) {
        parent = parent == Skeleton::root ? parent : newIndex[parent];
    };
    for (std::size_t index = 0; index < newIndex.size(); ++index) {
        if (Segment segment = skeleton.segments[index]; segment.distance < front) {
            const Vec3f step = segment.end - segment.start;
            if (const auto grown = static_cast<float>(front - segment.distance);
                grown < step.norm()) {
                segment.end = segment.start + grown / step.norm() * step;
            }
            segment.width *= girth;
            renumber(segment.parent);
            segment.isJoined = segment.isJoined && segment.parent != Skeleton::root;
            newIndex[index] = young.segments.size();
            young.segments.push_back(segment);
        }
    }
    for (Skeleton::Organ organ : skeleton.organs) {
        if (organ.distance < front) {
            organ.size *= ripeness(organ.distance);
            renumber(organ.parent);
            young.organs.push_back(organ);
        }
    }
    for (std::uint32_t next = 0; Skeleton::Polygon polygon : skeleton.polygons) {
        const std::uint32_t first = std::exchange(next, polygon.end);
        if (polygon.distance < front) {
            const Vec3f& base = skeleton.corners[first];
            for (std::uint32_t corner = first; corner < polygon.end; ++corner) {
                young.corners.emplace_back(base + ripeness(polygon.distance) *
                                                      (skeleton.corners[corner] - base));
            }
            polygon.end = young.corners.size();
            renumber(polygon.parent);
            young.polygons.push_back(polygon);
        }
    }
    return young;
}

}  // namespace formwright
