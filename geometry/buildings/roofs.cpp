#include "geometry/buildings/roofs.h"

#include <algorithm>

#include "geometry/buildings/flat_face.h"
#include "geometry/core/error.h"
#include "geometry/exact/straight_skeleton.h"
#include "geometry/planar/areas.h"

namespace formwright::cga {

namespace {

using plane::Area;
using plane::edgeOf;
using plane::Loop;
using plane::Segment;
using Outline3 = std::vector<Vec3>;

/// A roof at 45 degrees, so that a corner's z is its distance from the eave.
struct Pitch {
    std::vector<Outline3> slopes{};
    std::vector<Outline3> walls{};
};

Vec3 at(const Vec2& point, double height) {
    return {point.x(), point.y(), height};
}

double insideBy(const Segment& edge, const Vec2& point) {
    return plane::cross(edge.direction(), point - edge.from);
}

double hairOf(const Loop& loop) {
    return 1e-7 * plane::boundsOf(loop).sizes().maxCoeff();
}

/// Makes corners equal that only rounding parts, and drops those that then repeat.
void mergeCorners(std::vector<Outline3>& faces, const Area& plan) {
    const double hair = hairOf(plan.outline);
    Outline3 known;
    for (const Vec2& corner : plane::slitOpen(plan)) {
        known.push_back(at(corner, 0));
    }
    for (Outline3& face : faces) {
        for (Vec3& corner : face) {
            const auto same = std::ranges::find_if(known, [&](const Vec3& other) {
                return (other - corner).squaredNorm() < hair * hair;
            });
            corner = same == known.end() ? known.emplace_back(corner) : *same;
        }
        face.erase(std::ranges::unique(face).begin(), face.end());
        if (face.size() > 1 && face.front() == face.back()) {
            face.pop_back();
        }
    }
}

/// The part of a convex plan that is nearer to this eave than to any other.
Loop nearestPart(const Loop& plan, std::size_t eave, const std::vector<bool>& isEave) {
    const Segment own = edgeOf(plan, eave);
    Loop part = plan;
    for (std::size_t index = 0; index < plan.size() && !part.empty(); ++index) {
        const Segment other = edgeOf(plan, index);
        const Vec2 gain = plane::leftOf(other.direction() - own.direction());
        if (isEave[index] && gain.squaredNorm() > 1e-18) {
            const Vec2 even = own.from - gain * insideBy(other, own.from) / gain.squaredNorm();
            const auto pieces =
                plane::piecesLeftOf(part, {even, even - plane::leftOf(gain).normalized()});
            part = pieces.empty() ? Loop() : pieces.front();
        }
    }
    return part;
}

Outline3 wallUnder(const std::vector<Outline3>& slopes, const Segment& edge, double hair) {
    Outline3 wall{at(edge.from, 0), at(edge.to, 0)};
    for (const Outline3& slope : slopes) {
        for (const Vec3& corner : slope) {
            if (edge.distanceTo(corner.head<2>()) < hair && std::ranges::count(wall, corner) == 0) {
                wall.push_back(corner);
            }
        }
    }
    std::ranges::sort(std::span(wall).subspan(2), std::greater(),
                      [&](const Vec3& corner) { return edge.shareNearest(corner.head<2>()); });
    return wall;
}

Pitch convexPitch(const Loop& plan, const std::vector<bool>& isEave) {
    Pitch pitch;
    for (std::size_t index = 0; index < plan.size(); ++index) {
        Loop part = isEave[index] ? nearestPart(plan, index, isEave) : Loop();
        if (!part.empty()) {
            const Segment eave = edgeOf(plan, index);
            plane::startAlong(part, eave.direction());
            Outline3& slope = pitch.slopes.emplace_back();
            for (const Vec2& corner : part) {
                slope.push_back(at(corner, insideBy(eave, corner)));
            }
        }
    }
    mergeCorners(pitch.slopes, {plan});
    for (std::size_t index = 0; index < plan.size(); ++index) {
        if (!isEave[index]) {
            pitch.walls.push_back(wallUnder(pitch.slopes, edgeOf(plan, index), hairOf(plan)));
        }
    }
    return pitch;
}

void replaceCorner(std::vector<Outline3>& faces, const Vec3& old, const Vec3& fresh) {
    for (Outline3& face : faces) {
        std::ranges::replace(face, Vec3(old), fresh);
    }
}

/// Where the one ridge that ends at a hip's tip would meet the wall under that hip.
std::optional<Vec3> gableTip(const std::vector<Outline3>& slopes, const Outline3& hip) {
    Outline3 onward;
    for (const Outline3& slope : slopes) {
        const std::size_t place = std::ranges::find(slope, hip[2]) - slope.begin();
        const Vec3& next = slope[(place + 1) % slope.size()];
        if (place < slope.size() && next != hip[0] && next != hip[1]) {
            onward.push_back(next);
        }
    }
    const Segment eave{hip[0].head<2>(), hip[1].head<2>()};
    const double gain = onward.size() == 1 ? insideBy(eave, onward[0].head<2>()) - hip[2].z() : 0;
    if (gain < 1e-6 * eave.length()) {
        return std::nullopt;
    }
    const Vec3 tip = hip[2] + (hip[2] - onward[0]) * hip[2].z() / gain;
    const double share = eave.shareNearest(tip.head<2>());
    return tip.z() > 0 && share > 0 && share < 1 ? std::optional(tip) : std::nullopt;
}

/// With gables, each three-cornered hip is stood upright, and then moved outward by `reach`.
Pitch concavePitch(const Area& plan, bool hasGables, double reach = 0) {
    std::vector<Outline3> faces = straightSkeleton(plan);
    if (faces.empty()) {
        throw InvalidInput(message("no roof fits this outline"));
    }
    mergeCorners(faces, plan);
    std::vector<bool> isWall;
    for (const Outline3& face : faces) {
        const auto tip = hasGables && face.size() == 3 ? gableTip(faces, face) : std::nullopt;
        isWall.push_back(tip.has_value());
        if (tip) {
            const Outline3 hip = face;
            const Vec3 shift =
                -reach * at(plane::leftOf((hip[1] - hip[0]).head<2>()).normalized(), 0);
            replaceCorner(faces, hip[2], *tip + shift);
            replaceCorner(faces, hip[0], hip[0] + shift);
            replaceCorner(faces, hip[1], hip[1] + shift);
        }
    }
    Pitch pitch;
    for (std::size_t index = 0; index < faces.size(); ++index) {
        (isWall[index] ? pitch.walls : pitch.slopes).push_back(std::move(faces[index]));
    }
    return pitch;
}

Pitch shedPitch(const Area& plan, const Segment& hinge) {
    double least = 0;
    for (const Vec2& corner : plan.outline) {
        least = std::min(least, insideBy(hinge, corner));
    }
    const auto top = [&](const Vec2& corner) {
        return at(corner, insideBy(hinge, corner) - least);
    };
    Area turned = plan;
    plane::startAlong(turned.outline, hinge.direction());
    Pitch pitch{{{}}};
    std::ranges::transform(plane::slitOpen(turned), std::back_inserter(pitch.slopes[0]), top);
    for (const Loop& loop : plan.loops()) {
        for (std::size_t index = 0; index < loop.size(); ++index) {
            const auto [from, to] = edgeOf(loop, index);
            pitch.walls.push_back({at(from, 0), at(to, 0), top(to), top(from)});
        }
    }
    mergeCorners(pitch.slopes, plan);
    mergeCorners(pitch.walls, plan);
    return pitch;
}

class Roofer {
public:
    Roofer(Area plan, const RoofOptions& options) : plan_(std::move(plan)), options_(options) {
        if (options.edge || options.form == RoofOptions::Form::Shed) {
            named_ = edgeOf(plan_.outline, options.edge.value_or(0));
        }
        plan_.outline = plane::simplified(plan_.outline, hairOf(plan_.outline));
    }

    void addTo(Polyhedron& roof, const Drawing& drawing) const {
        if (plan_.outline.size() < 3) {
            return;
        }
        Pitch pitch = plain();
        double highest = 0;
        for (const Outline3& slope : pitch.slopes) {
            for (const Vec3& corner : slope) {
                highest = std::max(highest, corner.z());
            }
        }
        if (highest == 0) {
            return;
        }
        const double rise =
            options_.height ? *options_.height / highest : std::tan(radians(options_.angle));
        const double reach = options_.overhang / std::hypot(1, rise);
        const bool overhangs = reach > 0 || options_.gableOverhang > 0;
        roof.isClosed &= !overhangs;
        const auto add = [&](const std::vector<Outline3>& faces, double drop) {
            for (Outline3 face : faces) {
                for (Vec3& corner : face) {
                    corner = drawing.raised(at(corner.head<2>(), (corner.z() - drop) * rise));
                }
                roof.add(face);
            }
        };
        Polyhedron base;
        base.add(drawing.raised(plane::slitOpen(plan_)));
        base.reverse();
        roof.add(base.corners);
        add(overhangs ? overhanging(reach).slopes : pitch.slopes, reach);
        add(pitch.walls, 0);
    }

private:
    bool isConvex() const { return plan_.holes.empty() && plane::isConvex(plan_.outline); }
    bool hasGables() const { return options_.form == RoofOptions::Form::Gable; }

    /// The ridge of a gable follows the edge that is named, or else the longest.
    std::vector<bool> eaves() const {
        const Loop& outline = plan_.outline;
        Segment longest = edgeOf(outline, 0);
        for (std::size_t index = 1; index < outline.size(); ++index) {
            const Segment edge = edgeOf(outline, index);
            longest = edge.length() > longest.length() * (1 + 1e-6) ? edge : longest;
        }
        const Vec2 ridge = named_.value_or(longest).direction();
        std::vector<bool> isEave;
        isEave.reserve(outline.size());
        for (std::size_t index = 0; index < outline.size(); ++index) {
            isEave.push_back(!hasGables() ||
                             std::abs(edgeOf(outline, index).direction().dot(ridge)) > 0.7);
        }
        return isEave;
    }

    Pitch plain() const {
        if (options_.form == RoofOptions::Form::Shed) {
            return shedPitch(plan_, *named_);
        }
        return isConvex() ? convexPitch(plan_.outline, eaves()) : concavePitch(plan_, hasGables());
    }

    Pitch overhanging(double reach) const {
        if (!isConvex()) {
            const plane::Areas larger = plane::grown(plan_, reach);
            return concavePitch(larger.empty() ? plan_ : larger.front(), hasGables(),
                                options_.gableOverhang - reach);
        }
        const std::vector<bool> isEave = eaves();
        std::vector<double> distances;
        distances.reserve(isEave.size());
        for (const bool eave : isEave) {
            distances.push_back(eave ? reach : options_.gableOverhang);
        }
        return convexPitch(plane::mitred(plan_.outline, distances), isEave);
    }

    Area plan_;
    const RoofOptions& options_;
    std::optional<Segment> named_;
};

}  // namespace

Polyhedron roofed(const Polyhedron& faces, const RoofOptions& options) {
    Polyhedron roof{.isClosed = true};
    for (const Face& face : faces.faces) {
        FlatFace flat = flatFace(faces, face);
        for (Area& area : flat.areas) {
            Roofer(std::move(area), options).addTo(roof, flat.drawing);
        }
    }
    return roof;
}

}  // namespace formwright::cga
