#include <algorithm>

#include "geometry/buildings/operations.h"

namespace formwright::cga {

namespace {

/// By the last three arguments, about the pivot's x, then its y, then its z.
Axes turnOf(const Step& step) {
    Axes turn = Axes::Identity();
    for (const int axis : {0, 1, 2}) {
        const double angle = radians(step.number(step.size() - 3 + axis));
        turn = Eigen::AngleAxisd(angle, step.shape.pivot.axes.col(axis)).toRotationMatrix() * turn;
    }
    return turn;
}

void translate(Step& step) {
    step.shape.scope.origin += step.shape.scope.axes * step.lengths();
}

void resize(Step& step) {
    step.shape.scope.size = step.lengths();
}

void rotate(Step& step) {
    Scope& scope = step.shape.scope;
    const Vec3 centre = step.word(0) == "scopeCenter" ? scope.centre() : scope.origin;
    const Axes turn = turnOf(step);
    scope.origin = centre + turn * (scope.origin - centre);
    scope.axes = turn * scope.axes;
}

void centre(Step& step) {
    const Vec3 way = step.previous.centre() - step.shape.scope.centre();
    for (const char letter : step.word(0)) {
        const Vec3 axis = step.previous.axes.col(letter - 'x');
        step.shape.scope.origin += axis * axis.dot(way);
    }
}

/// To axes that are given in the world. The geometry stays.
void turnScope(Shape& shape, const Axes& axes) {
    shape.reshape(shape.local(), shape.scope.axes.transpose() * axes);
}

void rotateScope(Step& step) {
    turnScope(step.shape, turnOf(step) * step.shape.scope.axes);
}

void alignToAxes(Step& step) {
    Shape& shape = step.shape;
    Axes axes = Axes::Identity();
    if (step.word(0) == "y") {
        axes = axesRising(Vec3::UnitY(), shape.scope.axes.col(0));
    } else if (step.word(0) == "z") {
        axes = axesFacing(Vec3::UnitZ(), shape.scope.axes.col(0));
    } else if (step.word(0) == "x") {
        const Axes facing = axesFacing(Vec3::UnitX(), shape.scope.axes.col(1));
        axes << facing.col(2), facing.col(0), facing.col(1);
    }
    turnScope(shape, axes);
    shape.pivot = {shape.scope.origin, shape.scope.axes};
}

/// The first whose score is greatest, with rounding set aside.
template <typename Score>
std::size_t bestOf(std::size_t count, const Score& score) {
    std::size_t best = 0;
    for (std::size_t index = 1; index < count; ++index) {
        best = score(index) > score(best) + 1e-7 ? index : best;
    }
    return best;
}

std::size_t chosenFace(const Step& step, const Polyhedron& local, const Vec3& up) {
    const std::size_t count = local.faces.size();
    const std::string_view word = step.size() == 3         ? step.word(1)
                                  : step.word(1) == "auto" ? "largest"
                                                           : "any";
    if (word == "world.lowest") {
        return bestOf(count, [&](std::size_t face) {
            double sum = 0;
            for (const Corner& corner : local.cornersOf(local.faces[face])) {
                sum -= corner.position.dot(up);
            }
            return sum / local.faces[face].count;
        });
    }
    if (word == "largest" || word == "auto") {
        return bestOf(count,
                      [&](std::size_t face) { return local.vectorOf(local.faces[face]).norm(); });
    }
    return word.empty() ? step.whole(1, 0, static_cast<int>(count) - 1) : 0;
}

void alignToGeometry(Step& step) {
    Shape& shape = step.shape;
    Polyhedron local = shape.local();
    if (local.faces.empty()) {
        return;
    }
    const Vec3 up = shape.scope.axes.row(1);
    const Face face = local.faces[chosenFace(step, local, up)];
    std::vector<LooseEdge> edges;
    local.appendEdges(face, edges);
    const std::string_view word = step.word(step.size() - 1);
    const auto score = [&](std::size_t edge) {
        const auto& [from, to] = edges[edge];
        return word == "longest" ? (to - from).norm() : -up.dot(from + to);
    };
    const std::size_t edge =
        word.empty() ? step.whole(step.size() - 1, 0, static_cast<int>(edges.size()) - 1)
                     : bestOf(edges.size(), score);
    const auto axesFor = step.word(0) == "yUp" ? axesRising : axesFacing;
    const Axes axes = axesFor(local.vectorOf(face), edges[edge][1] - edges[edge][0]);
    shape.reshape(std::move(local), axes);
    shape.pivot = {shape.scope.origin, shape.scope.axes};
}

}  // namespace

std::vector<Operation> scopeOperations() {
    return {
        {"t", message("Moves the scope along its axes"), {"mmm"}, translate},
        {"s", message("Sets the size of the scope"), {"mmm"}, resize},
        {"r",
         message("Turns the shape about the pivot's axes"),
         {"vvv", "kvvv"},
         rotate,
         {"scopeOrigin", "scopeCenter"}},
        {"center",
         message("Centres it in the scope that the rule started with"),
         {"k"},
         centre,
         {"x", "y", "z", "xy", "xz", "yz", "xyz"}},
        {"rotateScope", message("Turns the scope, and leaves the geometry"), {"vvv"}, rotateScope},
        {"alignScopeToAxes",
         message("Turns the scope to the world's axes"),
         {"", "k"},
         alignToAxes,
         {"x", "y", "z", "xyz"},
         Operation::Effect::Placed},
        {"alignScopeToGeometry",
         message("Turns the scope to a face and an edge"),
         {"kk", "kv", "kkk", "kkv", "kvk", "kvv"},
         alignToGeometry,
         {"yUp", "zUp", "auto", "any", "largest", "longest", "world.lowest"},
         Operation::Effect::Placed}};
}

}  // namespace formwright::cga
