#include "geometry/buildings/queries.h"

#include <algorithm>

namespace formwright::cga {

namespace {

using enum Query::Reach;

/// About x, then y, then z, from the pivot's axes.
Vec3 anglesOf(const Shape& shape) {
    const Axes turn = shape.pivot.axes.transpose() * shape.scope.axes;
    const double level = std::hypot(turn(0, 0), turn(1, 0));
    const double y = std::atan2(-turn(2, 0), level);
    if (level < 1e-9) {
        return {std::atan2(-turn(1, 2), turn(1, 1)), y, 0};
    }
    return {std::atan2(turn(2, 1), turn(2, 2)), y, std::atan2(turn(1, 0), turn(0, 0))};
}

void addScopeQueries(std::vector<Query>& all) {
    static constexpr std::string_view names[3][3]{{"scope.sx", "scope.sy", "scope.sz"},
                                                  {"scope.tx", "scope.ty", "scope.tz"},
                                                  {"scope.rx", "scope.ry", "scope.rz"}};
    for (const int axis : {0, 1, 2}) {
        const auto size = [axis](const Question& asked) { return asked.shape.scope.size[axis]; };
        const auto place = [axis](const Question& asked) {
            const Drawing& pivot = asked.shape.pivot;
            return pivot.axes.col(axis).dot(asked.shape.scope.origin - pivot.origin);
        };
        const auto angle = [axis](const Question& asked) {
            return degrees(anglesOf(asked.shape)[axis]);
        };
        all.push_back({names[0][axis], Nothing, size, message("The size of the scope")});
        all.push_back({names[1][axis], Place, place, message("From the pivot to the scope")});
        all.push_back({names[2][axis], Nothing, angle, message("Gives an angle in degrees")});
    }
    all.push_back({"scope.elevation", Place,
                   [](const Question& asked) { return asked.shape.scope.origin.y(); }});
}

double heightOf(const Shape& shape) {
    Box box;
    const Affine toWorld = shape.scope.toWorld();
    for (const Corner& corner : shape.geometry->corners) {
        box.extend(toWorld * corner.position);
    }
    return box.isEmpty() ? 0 : box.sizes().y();
}

bool isConcave(const Polyhedron& local) {
    return std::ranges::any_of(local.faces, [&local](const Face& face) {
        return std::ranges::any_of(flatFace(local, face).areas, [](const plane::Area& area) {
            return !area.holes.empty() || !plane::isConvex(area.outline);
        });
    });
}

double cornerCount(const Polyhedron& geometry) {
    std::vector<std::array<double, 3>> points;
    points.reserve(geometry.corners.size());
    for (const Corner& corner : geometry.corners) {
        points.push_back({corner.position.x(), corner.position.y(), corner.position.z()});
    }
    std::ranges::sort(points);
    return static_cast<double>(std::ranges::unique(points).begin() - points.begin());
}

std::vector<Query> shapeQueries() {
    using Asked = const Question&;
    const Message counts = message("Counted from 0");
    return {
        {"split.index", Numbering, [](Asked asked) { return asked.shape.piece[0]; }, counts},
        {"split.total", Numbering, [](Asked asked) { return asked.shape.piece[1]; }},
        {"comp.index", Numbering, [](Asked asked) { return asked.shape.component[0]; }, counts},
        {"comp.total", Numbering, [](Asked asked) { return asked.shape.component[1]; }},
        {"geometry.area", Nothing, [](Asked asked) { return areaOf(asked.shape.local()); }},
        {"geometry.volume", Nothing,
         [](Asked asked) {
             return asked.shape.geometry->isClosed ? volumeOf(asked.shape.local()) : 0;
         }},
        {"geometry.height", Place, [](Asked asked) { return heightOf(asked.shape); }},
        {"geometry.nFaces", Nothing,
         [](Asked asked) { return asked.shape.geometry->faces.size(); }},
        {"geometry.nVertices", Nothing,
         [](Asked asked) { return cornerCount(*asked.shape.geometry); }},
        {"geometry.isConcave", Nothing, [](Asked asked) { return isConcave(asked.shape.local()); }},
        {"geometry.isClosedSurface", Nothing,
         [](Asked asked) { return asked.shape.geometry->isClosed; }},
        {"density", Place, [](Asked asked) { return asked.density; },
         message("How crowded the city is here, from 0 to 1")}};
}

enum class Frame { Scope, Lot, World };

Vec3 normalIn(Frame frame, const Question& asked) {
    if (frame == Frame::Scope) {
        return asked.candidate->normal;
    }
    const Vec3 world = asked.shape.scope.axes * asked.candidate->normal;
    return frame == Frame::World ? world : Vec3(asked.lotAxes.transpose() * world);
}

/// Right, left, top, bottom, front or back, as 0 to 5. Rounding cannot decide a tie.
int sideFaced(const Vec3& normal) {
    int axis = 0;
    (normal.cwiseAbs() + Vec3(0, 2e-6, 1e-6)).maxCoeff(&axis);
    return 2 * axis + (normal[axis] < 0 ? 1 : 0);
}

void addSelectors(std::vector<Query>& all) {
    const auto add = [&all](std::string_view name, Frame frame,
                            std::function<bool(const Vec3&)> accepts) {
        const auto answer = [frame, accepts = std::move(accepts)](const Question& asked) {
            const Vec3 normal = normalIn(frame, asked);

            // After comp, z is the normal. The edges are then also named as those of a lot are.
            const bool isLaidDown =
                frame == Frame::Scope && asked.candidate->isEdge && asked.shape.scope.size.z() == 0;
            return accepts(normal) || (isLaidDown && accepts({normal.x(), 0, -normal.y()}));
        };
        all.push_back({name, frame == Frame::Scope ? Nothing : Place, answer,
                       message("Selects faces"), true});
    };
    const auto addSides = [&add](Frame frame, const std::array<std::string_view, 6>& names) {
        for (int side = 0; side < 6; ++side) {
            if (!names[side].empty()) {
                add(names[side], frame,
                    [side](const Vec3& normal) { return sideFaced(normal) == side; });
            }
        }
    };
    addSides(Frame::Scope, {"right", "left", "top", "bottom", "front", "back"});
    addSides(Frame::Lot, {"object.right", "object.left", "object.top", "object.bottom",
                          "object.front", "object.back"});
    addSides(Frame::Lot, {"street.right", "street.left", "", "", "street.front", "street.back"});
    addSides(Frame::World,
             {"world.east", "world.west", "world.up", "world.down", "world.south", "world.north"});

    static const double upright = std::sin(radians(11.25));
    static const double level = std::sin(radians(78.75));
    const auto isSide = [](const Vec3& normal) { return std::abs(normal.y()) <= level; };
    add("side", Frame::Scope, isSide);
    add("object.side", Frame::Lot, isSide);
    add("world.side", Frame::World, isSide);
    add("street.side", Frame::Lot, [](const Vec3& normal) { return sideFaced(normal) < 2; });
    add("horizontal", Frame::Scope, std::not_fn(isSide));
    add("vertical", Frame::Scope,
        [](const Vec3& normal) { return std::abs(normal.y()) <= upright; });
    add("aslant", Frame::Scope,
        [](const Vec3& normal) { return normal.y() > upright && normal.y() <= level; });
    add("nutant", Frame::Scope,
        [](const Vec3& normal) { return -normal.y() > upright && -normal.y() <= level; });
    add("all", Frame::Scope, [](const Vec3& /*normal*/) { return true; });
    for (const bool isBorder : {true, false}) {
        all.push_back(
            {isBorder ? "border" : "inside", Nothing,
             [isBorder](const Question& asked) { return asked.candidate->isBorder == isBorder; },
             message("Selects faces"), true});
    }
}

}  // namespace

const std::vector<Query>& queries() {
    static const std::vector<Query> all = [] {
        std::vector<Query> list = shapeQueries();
        addScopeQueries(list);
        addSelectors(list);
        return list;
    }();
    return all;
}

}  // namespace formwright::cga
