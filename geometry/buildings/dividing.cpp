#include "geometry/buildings/dividing.h"

#include <algorithm>

#include "geometry/buildings/cutting.h"
#include "geometry/buildings/margins.h"

namespace formwright::cga {

namespace {

using Clause = Parting::Clause;
using Sort = Parting::Sort;

std::vector<Polyhedron> grouped(Polyhedron faces, Parting::Grouping grouping) {
    std::vector<Polyhedron> groups;
    if (faces.faces.size() < 2 || grouping == Parting::Grouping::All) {
        groups.resize(faces.faces.empty() ? 0 : 1, faces);
    } else if (grouping == Parting::Grouping::Each) {
        for (const Face& face : faces.faces) {
            groups.emplace_back(faces.blank()).add(faces.cornersOf(face), face);
        }
    } else {
        for (const std::vector<std::size_t>& indices : connectedFaces(faces)) {
            groups.push_back(faces.blank());
            for (const std::size_t index : indices) {
                groups.back().add(faces.cornersOf(faces.faces[index]), faces.faces[index]);
            }
        }
    }
    return groups;
}

std::vector<Polyhedron> selectedFaces(const Polyhedron& local, std::size_t clauses,
                                      const Selecting& select) {
    std::vector<Polyhedron> chosen(clauses, local.blank());
    const auto total = static_cast<int>(local.faces.size());
    for (int index = 0; index < total; ++index) {
        const Face& face = local.faces[index];
        const Vec3 vector = local.vectorOf(face);
        if (vector.squaredNorm() < 1e-24) {
            continue;
        }
        if (const auto clause = select({vector.normalized(), face.isBorder}, {index, total})) {
            chosen[*clause].add(local.cornersOf(face), {.material = face.material});
        }
    }
    for (Polyhedron& faces : chosen) {
        faces.isClosed =
            local.isClosed && faces.faces.size() == local.faces.size() && faces.faces.size() > 1;
    }
    return chosen;
}

/// For the edge of a lot that faces this way.
std::optional<Setback> wingOf(Sort sort, std::span<const double> depths, const Vec3& normal,
                              bool isUpright) {
    const double forward = isUpright ? -normal.y() : normal.z();
    const int side = std::abs(forward) >= std::abs(normal.x()) ? (forward > 0 ? 0 : 2)
                                                               : (normal.x() > 0 ? 1 : 3);

    // Which depth the front, the right, the back and the left take.
    const std::array order = sort == Sort::ShapeL   ? std::array{0, -1, -1, 1}
                             : sort == Sort::ShapeU ? std::array{0, 1, -1, 2}
                                                    : std::array{0, 1, 2, 3};
    return order[side] < 0 ? std::nullopt : std::optional(Setback{0, depths[order[side]]});
}

Margins marginsOf(const Polyhedron& local, const Shape& whole, const Parting& parting,
                  std::span<const double> depths, const Selecting& select) {
    requirePlainFaces(local);
    if (parting.sort == Sort::InnerRectangle) {
        return innerRectangles(local);
    }
    if (parting.sort != Sort::Setback) {
        return setBack(local, {true}, [&](const Vec3& normal, std::size_t /*edge*/) {
            return wingOf(parting.sort, depths, normal, whole.scope.size.z() == 0);
        });
    }
    std::vector<bool> isJoined;
    isJoined.reserve(parting.clauses.size());
    for (const Clause& clause : parting.clauses) {
        isJoined.push_back(clause.grouping != Parting::Grouping::Each);
    }
    return setBack(local, isJoined, [&](const Vec3& normal, std::size_t edge) {
        const auto clause = select(
            {normal, true, true}, {static_cast<int>(edge), static_cast<int>(local.corners.size())});
        return clause ? std::optional(Setback{*clause, depths[0]}) : std::nullopt;
    });
}

std::vector<Polyhedron> byClause(Margins margins, const Parting& parting) {
    std::vector<Polyhedron> chosen;
    for (const Clause& clause : parting.clauses) {
        const std::size_t group = clause.test == Clause::Test::Shape ? 0 : chosen.size();
        chosen.push_back(std::exchange(
            clause.test == Clause::Test::Remainder ? margins.remainder : margins.groups[group],
            {}));
    }
    return chosen;
}

}  // namespace

std::optional<Shape> Slicer::slice(double from, double to) {
    Shape piece = whole_;
    if (whole_.geometry->isUniform[axis_]) {
        Scope scope = whole_.scope;
        scope.origin += scope.axes.col(axis_) * scope.size[axis_] * from;
        scope.size[axis_] *= to - from;
        piece.setScope(scope);
        return piece;
    }
    if (!rest_ || from > 0) {
        rest_ = from > 0 ? cut(rest_ ? *rest_ : *whole_.geometry, axis_, from, Keep::Above)
                         : *whole_.geometry;
    }
    piece.geometry =
        std::make_shared<const Polyhedron>(to < 1 ? cut(*rest_, axis_, to, Keep::Below) : *rest_);
    if (piece.geometry->faces.empty()) {
        return std::nullopt;
    }
    Vec3 low = Vec3::Zero();
    Vec3 high = whole_.scope.size;
    low[axis_] = from * high[axis_];
    high[axis_] *= to;
    piece.reshape(piece.local(), Axes::Identity(),
                  adjusts_ ? std::nullopt : std::optional(Box(low).extend(high)));
    return piece;
}

std::vector<Parted> part(const Shape& whole, const Parting& parting, std::span<const double> depths,
                         const Selecting& select) {
    const bool isComp = parting.sort == Sort::Comp;
    const Polyhedron local = whole.local();
    std::vector<Polyhedron> chosen =
        isComp ? selectedFaces(local, parting.clauses.size(), select)
               : byClause(marginsOf(local, whole, parting, depths, select), parting);
    std::vector<Parted> parts;
    for (std::size_t clause = 0; clause < chosen.size(); ++clause) {
        std::vector<Polyhedron> groups =
            grouped(std::move(chosen[clause]), parting.clauses[clause].grouping);
        for (int index = 0; Polyhedron& faces : groups) {
            Shape& shape = parts.emplace_back(Parted{clause, whole}).shape;
            const Axes axes = isComp ? axesOfFace(faces, faces.faces.front()) : Axes::Identity();
            const Vec3 firstCorner =
                whole.scope.origin + whole.scope.axes * faces.corners.front().position;
            shape.reshape(std::move(faces), axes);
            if (isComp) {
                shape.pivot = {firstCorner, shape.scope.axes};
                shape.component = {index++, static_cast<int>(groups.size())};
            }
        }
    }
    return parts;
}

}  // namespace formwright::cga
