#include "geometry/buildings/margins.h"

#include "geometry/buildings/flat_face.h"
#include "geometry/planar/areas.h"

namespace formwright::cga {

namespace {

using plane::Area;
using plane::Areas;
using plane::edgeOf;
using plane::Loop;
using plane::Segment;

void addAreas(Polyhedron& faces, const Drawing& drawing, Areas areas,
              const Vec2& start = Vec2::UnitX(), Face like = {}) {
    for (Area& area : areas) {
        plane::startAlong(area.outline, start);
        faces.add(drawing.raised(plane::slitOpen(area)), like);
    }
}

/// The outline with every edge moved, if that is all that happens to it.
std::optional<Loop> plainOffset(const Area& area, double distance) {
    const Loop moved = plane::mitred(area.outline, std::vector(area.outline.size(), distance));
    for (std::size_t index = 0; index < moved.size(); ++index) {
        const Segment edge = edgeOf(area.outline, index);
        if (edgeOf(moved, index).along().dot(edge.along()) <= 1e-9 * edge.along().squaredNorm()) {
            return std::nullopt;
        }
    }
    const bool isSound =
        area.holes.empty() && !plane::crossesItself(moved) &&
        (distance > 0 || std::ranges::all_of(moved, [&](const Vec2& corner) {
             return plane::distanceToOutline(area.outline, corner) > -0.999 * distance &&
                    plane::contains(area.outline, corner);
         }));
    return isSound ? std::optional(moved) : std::nullopt;
}

void addOffset(Polyhedron& result, const Drawing& drawing, const Area& area, double distance,
               OffsetPart part) {
    const std::optional<Loop> moved = plainOffset(area, distance);
    const Areas changed = moved ? Areas{{*moved}} : plane::grown(area, distance);
    const Areas inner = distance < 0 ? changed : Areas{area};
    const Areas outer = distance < 0 ? Areas{area} : changed;
    if (part != OffsetPart::Border) {
        // Alone, the inside is the new outline. Beside a rim it is what the rim surrounds.
        addAreas(result, drawing, part == OffsetPart::Inside ? changed : inner);
    }
    if (part == OffsetPart::Inside || distance == 0) {
        return;
    }
    if (!moved) {
        return addAreas(result, drawing, plane::without(outer, inner), Vec2::UnitX(),
                        {.isBorder = true});
    }
    for (std::size_t index = 0; index < moved->size(); ++index) {
        const Segment out = edgeOf(outer[0].outline, index);
        const Segment in = edgeOf(inner[0].outline, index);
        result.add(drawing.raised(Loop{out.from, out.to, in.to, in.from}), {.isBorder = true});
    }
}

/// How far a strip must go past its edge to fill the corner, for each metre of depth.
double reachPast(const Segment& in, const Segment& out, bool fillsReflex) {
    const double turn =
        std::atan2(plane::cross(in.along(), out.along()), in.along().dot(out.along()));
    const double reach = turn > 1e-6 ? 1 / std::tan(turn) : fillsReflex ? std::tan(-turn / 2) : 0;
    return std::clamp(reach, 0.0, 3.0);
}

struct Strip {
    std::size_t group;
    Area area;
    Vec2 direction;
};

void addStrips(const Loop& loop, std::span<const std::optional<Setback>> setbacks, double size,
               std::vector<Strip>& strips) {
    for (std::size_t index = 0; index < loop.size(); ++index) {
        if (!setbacks[index] || setbacks[index]->depth <= 0) {
            continue;
        }
        const std::size_t before = (index + loop.size() - 1) % loop.size();
        const std::size_t after = (index + 1) % loop.size();
        const Segment edge = edgeOf(loop, index);
        const double depth = std::min(setbacks[index]->depth, size);
        const Vec2 along = depth * edge.direction();
        const Vec2 from =
            edge.from - along * reachPast(edgeOf(loop, before), edge, setbacks[before].has_value());
        const Vec2 to =
            edge.to + along * reachPast(edge, edgeOf(loop, after), setbacks[after].has_value());

        // It starts a hair outside, so that rounding leaves no sliver along the edge.
        const Vec2 in = plane::leftOf(along);
        const Vec2 out = -1e-7 * size * in.normalized();
        strips.push_back({setbacks[index]->group,
                          {{from + out, to + out, to + in, from + in}},
                          edge.direction()});
    }
}

void cutStrips(const FlatFace& flat, const std::vector<Strip>& strips,
               const std::vector<bool>& isJoined, Margins& margins) {
    Areas left = flat.areas;
    const auto take = [&](std::size_t group, const Areas& knife, const Vec2& direction) {
        addAreas(margins.groups[group], flat.drawing, plane::common(left, knife), direction);
        left = plane::without(left, knife);
    };
    for (std::size_t group = 0; group < isJoined.size(); ++group) {
        Areas joined;
        for (const Strip& strip : strips) {
            if (strip.group == group && isJoined[group]) {
                joined.push_back(strip.area);
            } else if (strip.group == group) {
                take(group, {strip.area}, strip.direction);
            }
        }
        if (!joined.empty()) {
            take(group, joined, Vec2::UnitX());
        }
    }
    addAreas(margins.remainder, flat.drawing, left);
}

}  // namespace

Polyhedron offsetFaces(const Polyhedron& faces, double distance, OffsetPart part) {
    Polyhedron result;
    for (const Face& face : faces.faces) {
        const FlatFace flat = flatFace(faces, face);
        for (const Area& area : flat.areas) {
            addOffset(result, flat.drawing, area, distance, part);
        }
    }
    return result;
}

Margins setBack(const Polyhedron& faces, const std::vector<bool>& isJoined,
                const std::function<std::optional<Setback>(const Vec3&, std::size_t)>& choose) {
    Margins margins{std::vector<Polyhedron>(isJoined.size()), {}};
    for (const Face& face : faces.faces) {
        const FlatFace flat = flatFace(faces, face);
        std::vector<Strip> strips;
        std::size_t edges = 0;
        for (const Area& area : flat.areas) {
            for (const Loop& loop : area.loops()) {
                std::vector<std::optional<Setback>> setbacks;
                for (std::size_t index = 0; index < loop.size(); ++index) {
                    const Vec2 outward = -plane::leftOf(edgeOf(loop, index).direction());
                    setbacks.push_back(choose(flat.drawing.axes.leftCols<2>() * outward, edges++));
                }
                addStrips(loop, setbacks, plane::boundsOf(area.outline).diagonal().norm(), strips);
            }
        }
        cutStrips(flat, strips, isJoined, margins);
    }
    return margins;
}

Margins innerRectangles(const Polyhedron& faces) {
    Margins margins{{{}}, {}};
    for (const Face& face : faces.faces) {
        const FlatFace flat = flatFace(faces, face);
        for (const Area& area : flat.areas) {
            const plane::Box2 box = plane::innerBox(plane::slitOpen(area));
            Areas rectangle;
            if (!box.isEmpty()) {
                rectangle.push_back({{box.min(), box.corner(plane::Box2::BottomRight), box.max(),
                                      box.corner(plane::Box2::TopLeft)}});
            }
            addAreas(margins.groups[0], flat.drawing, rectangle);
            addAreas(margins.remainder, flat.drawing, plane::without({area}, rectangle));
        }
    }
    return margins;
}

}  // namespace formwright::cga
