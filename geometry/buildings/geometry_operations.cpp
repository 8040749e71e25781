#include "geometry/buildings/margins.h"
#include "geometry/buildings/operations.h"
#include "geometry/buildings/prisms.h"
#include "geometry/buildings/roofs.h"
#include "geometry/core/error.h"

namespace formwright::cga {

namespace {

/// Without the faces that a size of 0 has flattened.
Polyhedron facesOf(const Shape& shape) {
    Polyhedron local = shape.local();
    std::erase_if(local.faces, [&local](const Face& face) {
        return local.vectorOf(face).squaredNorm() < 1e-24;
    });
    return local;
}

/// The scope's y follows `up`, or else the first face's normal, and its x stays as it can.
void raise(Shape& shape, const Polyhedron& base, Polyhedron solid,
           const std::optional<Vec3>& up = {}) {
    if (base.faces.empty()) {
        return shape.reshape({});
    }
    const Axes own = axesOfFace(base, base.faces.front());
    const Vec3 y = up.value_or(own.col(2));
    shape.reshape(std::move(solid),
                  axesRising(y, std::abs(y.x()) > 0.999 ? Vec3(own.col(0)) : Vec3::UnitX()));
}

std::optional<Vec3> directionOf(const Step& step) {
    const std::string_view word = step.word(0);
    if (word.empty() || word == "face.normal") {
        return std::nullopt;
    }
    const int axis = word == "world.up" ? 1 : word.back() - 'x';
    return word.starts_with("world") ? Vec3(step.shape.scope.axes.row(axis))
                                     : Vec3(Vec3::Unit(axis));
}

/// With the scope's XY side as its floor, and this high.
Scope standingOnFace(const Scope& scope, double height) {
    const auto& [origin, axes, size] = scope;
    return {origin + size.y() * axes.col(1),
            (Axes() << axes.col(0), axes.col(2), -axes.col(1)).finished(),
            {size.x(), height, size.y()}};
}

void extrude(Step& step) {
    Shape& shape = step.shape;
    const double distance = step.number(step.size() - 1);
    const std::optional<Vec3> direction = directionOf(step);
    const Vec3 size = shape.scope.size;
    if (shape.geometry == unitRectangle() && !direction && distance > 0 && size.x() > 0 &&
        size.y() > 0) {
        shape.setScope(standingOnFace(shape.scope, distance));
        shape.geometry = unitCube();
        return;
    }
    const Polyhedron base = facesOf(shape);
    raise(shape, base, distance == 0 ? base : extruded(base, distance, direction), direction);
    if (distance < 0) {
        shape.flipScope(1);
    }
}

void taper(Step& step) {
    const Polyhedron base = facesOf(step.shape);
    raise(step.shape, base,
          tapered(base, [height = step.number(0)](double /*run*/) { return height; }));
}

/// Reads an angle, or `byAngle` or `byHeight` and a number. `next` is the argument after those.
RoofOptions pitchOf(const Step& step, std::size_t& next) {
    next = step.word(0).empty() ? 1 : 2;
    const double value = step.number(next - 1);
    RoofOptions options;
    if (step.word(0) == "byHeight") {
        options.height = std::max(value, 0.0);
    } else if (value >= 0 && value < 90) {
        options.angle = value;
    } else {
        throw InvalidInput(message("a roof's angle must be from 0 up to 90, not %1").with(value));
    }
    return options;
}

void roofPyramid(Step& step) {
    std::size_t next = 0;
    const RoofOptions options = pitchOf(step, next);
    const Polyhedron base = facesOf(step.shape);
    raise(step.shape, base, tapered(base, [&options](double run) {
              return options.height.value_or(run * std::tan(radians(options.angle)));
          }));
}

template <RoofOptions::Form form>
void roof(Step& step) {
    std::size_t next = 0;
    RoofOptions options = pitchOf(step, next);
    options.form = form;
    if (form != RoofOptions::Form::Shed) {
        options.overhang = std::max(0.0, step.numberOr(next++, 0));
        if (form == RoofOptions::Form::Gable) {
            options.gableOverhang = std::max(0.0, step.numberOr(next++, 0));
        }
        if (step.numberOr(next++, 0) != 0) {
            step.doubts.push_back(message("“%1” is not supported, and has no effect").with("even"));
        }
    }
    if (next < step.size()) {
        options.edge = step.whole(next, 0, maxPlanCorners);
    }
    const Polyhedron base = facesOf(step.shape);
    requirePlainFaces(base);
    raise(step.shape, base, roofed(base, options));
}

void offset(Step& step) {
    const OffsetPart part = step.word(1) == "inside"   ? OffsetPart::Inside
                            : step.word(1) == "border" ? OffsetPart::Border
                                                       : OffsetPart::All;
    const Polyhedron faces = facesOf(step.shape);
    requirePlainFaces(faces);
    step.shape.reshape(offsetFaces(faces, step.number(0), part));
}

void reverseNormals(Step& step) {
    Polyhedron local = step.shape.local();
    local.reverse();
    for (Corner& corner : local.corners) {
        corner.normal *= -1;
    }
    step.shape.reshape(std::move(local));
}

/// A size of 0 takes the mean of the scales along the other axes.
void place(Shape& shape, const Asset& asset) {
    Vec3& size = shape.scope.size;
    const Vec3 natural = asset.bounds.sizes();
    const auto isScaled = (size.array() != 0 && natural.array() > 0).eval();
    double scale = 1;
    if (isScaled.any()) {
        scale = isScaled.select(size.array().abs() / natural.array(), 0).sum() /
                static_cast<double>(isScaled.count());
    } else {
        shape.scope.origin += shape.scope.axes * asset.bounds.min();
    }
    size = (size.array() != 0).select(size, scale * natural);
    shape.geometry = asset.geometry;
    shape.uvs = nullptr;
    shape.look.isPainted = false;
}

const Box unitBox(Vec3::Zero(), Vec3::Ones());

void insert(Step& step) {
    const std::string name = step.text(0);
    if (name == "builtin:cube" || name == "builtin:cube:notex") {
        return place(step.shape, {unitCube(), unitBox});
    }
    Asset& asset = step.stores.assets[{name, step.file}];
    if (!asset.geometry) {
        const std::optional<std::string> path = step.library.find(name, step.file);
        if (!path) {
            throw InvalidInput(notFound(name, step.file));
        }
        asset = step.library.asset(*path);
    }
    place(step.shape, asset);
}

/// On the middle of the scope's floor.
void standSized(Scope& scope, const Vec3& size) {
    scope.origin += scope.axes * (scope.size - size).cwiseProduct(Vec3(0.5, 0, 0.5));
    scope.size = size;
}

void primitiveCube(Step& step) {
    if (step.size() == 3) {
        standSized(step.shape.scope, step.lengths());
    }
    place(step.shape, {unitCube(), unitBox});
}

/// On a wall, the scope is turned so that its floor is that wall.
void layFlat(Scope& scope) {
    if (scope.size.z() == 0 && scope.size.y() != 0) {
        scope = standingOnFace(scope, 0);
    }
    scope.size.y() = 0;
}

const Box unitFloor(Vec3::Zero(), Vec3(1, 0, 1));

void primitiveQuad(Step& step) {
    static const PolyhedronPtr quad = [] {
        Polyhedron floor{.isUniform = {true, false, true}};
        floor.add(std::vector<Vec3>{{0, 0, 1}, {1, 0, 1}, {1, 0, 0}, {0, 0, 0}});
        return std::make_shared<const Polyhedron>(std::move(floor));
    }();
    layFlat(step.shape.scope);
    if (step.size() == 2) {
        standSized(step.shape.scope, {step.number(0), 0, step.number(1)});
    }
    place(step.shape, {quad, unitFloor});
}

template <Round form>
void primitiveRound(Step& step) {
    constexpr int mostSides = 256;
    const int sides = step.size() > 0 ? step.whole(0, 3, mostSides) : 16;
    const int rings = form == Round::Sphere && step.size() > 1 ? step.whole(1, 2, mostSides) : 8;
    if (form == Round::Disk) {
        layFlat(step.shape.scope);
    }
    if (const std::size_t radius = form == Round::Sphere ? 2 : 1; radius < step.size()) {
        const double width = 2 * step.number(radius);
        standSized(step.shape.scope,
                   {width, form == Round::Sphere ? width : step.numberOr(2, 0), width});
    }
    PolyhedronPtr& geometry = step.stores.rounds[{static_cast<int>(form), sides, rings}];
    geometry = geometry ? geometry : roundShape(form, sides, rings);
    place(step.shape, {geometry, form == Round::Disk ? unitFloor : unitBox});
}

}  // namespace

std::vector<Operation> geometryOperations() {
    using enum RoofOptions::Form;
    const std::vector<std::string_view> pitches{"byAngle", "byHeight"};
    const Message raises = message("Raises a roof at this angle");
    const Message fills = message("Puts this shape in the scope");
    return {{"extrude",
             message("Makes a prism of each face"),
             {"v", "kv"},
             extrude,
             {"face.normal", "world.up", "x", "y", "z", "world.x", "world.y", "world.z"}},
            {"taper", message("Makes a pyramid of this height"), {"v"}, taper},
            {"offset",
             message("Moves the outline outward, or inward if negative"),
             {"v", "vk"},
             offset,
             {"all", "inside", "border"}},
            {"roofHip", raises, {"kv", "kvv", "kvvv", "v", "vv", "vvv"}, roof<Hip>, pitches},
            {"roofGable",
             raises,
             {"kv", "kvv", "kvvv", "kvvvv", "kvvvvv", "v", "vv", "vvv", "vvvv", "vvvvv"},
             roof<Gable>,
             pitches},
            {"roofShed", raises, {"kv", "kvv", "v", "vv"}, roof<Shed>, pitches},
            {"roofPyramid", raises, {"kv", "v"}, roofPyramid, pitches},
            {"reverseNormals", message("Turns each face over"), {""}, reverseNormals},
            {"i", message("Puts a mesh from a file or an object in the scope"), {"v"}, insert},
            {"primitiveCube", fills, {"", "vvv"}, primitiveCube},
            {"primitiveQuad", fills, {"", "vv"}, primitiveQuad},
            {"primitiveDisk", fills, {"", "v", "vv"}, primitiveRound<Round::Disk>},
            {"primitiveCylinder", fills, {"", "v", "vvv"}, primitiveRound<Round::Cylinder>},
            {"primitiveCone", fills, {"", "v", "vvv"}, primitiveRound<Round::Cone>},
            {"primitiveSphere", fills, {"", "vv", "vvv"}, primitiveRound<Round::Sphere>}};
}

}  // namespace formwright::cga
