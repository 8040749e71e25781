// The part of Deriver that fills the model: leaves, shared parts, and what is seen from afar.

#include <algorithm>

#include "geometry/buildings/deriver.h"

namespace formwright::cga {

namespace {

constexpr double smallestFromAfar = 2.5;
constexpr std::size_t mostTrianglesFromAfar = 64;

/// So that sizes which differ only by rounding are one.
Vec3 rounded(const Vec3& size, double steps = 1 << 20) {
    return (size * steps).array().rint() / steps + 0.0;
}

/// Whether it can be moved to the origin and back without any rule knowing.
bool isMovable(const Shape& shape) {
    return shape.geometry->identity != Hash() && !shape.uvs && shape.scope.size.minCoeff() >= 0;
}

}  // namespace

bool Deriver::canPlace(const Shape& shape) {
    return isMovable(shape) && shape.pivot.axes == shape.scope.axes;
}

Hash Deriver::keyOf(const PartRule& part, const Shape& shape, std::span<const Scalar> arguments) {
    Hasher hasher;
    hasher.add(part.text)
        .add(shape.geometry->identity)
        .add(rounded(shape.scope.size))
        .add(shape.look.hash());
    const auto add = [&](Scalar value) {
        isText(value) ? hasher.add(machine_.texts().spelling(value)) : hasher.add(value);
    };
    std::ranges::for_each(arguments, add);
    for (const std::uint32_t constant : part.constants) {
        add(machine_.constant(constant));
    }
    if (part.readsNumbering) {
        hasher.add(shape.piece[0])
            .add(shape.piece[1])
            .add(shape.component[0])
            .add(shape.component[1]);
    }
    return hasher.finish();
}

void Deriver::place(std::uint32_t index, const PartRule& part, Shape& shape,
                    const Scalar* arguments) {
    const Rule& rule = rules_.rules[index];
    usage_[index] = Dependencies::Usage::WithSuccessors;
    if (const Use* first = std::get_if<Use>(&rule.items[0].action);
        first && first->operation->name == "color") {
        // So that one window serves walls of any colour.
        shape.look = {.finish = shape.look.finish};
    }
    const Hash key = keyOf(part, shape, {arguments, rule.arity});
    auto found = parts_.find(key);
    if (found != parts_.end()) {
        spend(found->second.shapes, 0);
    } else {
        const auto alone = std::make_unique<Shape>(shape);
        alone->scope = {Vec3::Zero(), Axes::Identity(), rounded(shape.scope.size)};
        alone->pivot = {Vec3::Zero(), Axes::Identity()};
        const auto assembly = std::make_shared<Assembly>(Assembly{key});
        const std::size_t shapesBefore = model_.shapes;
        Assembly* outer = std::exchange(target_, assembly.get());
        run(rule.items, *alone, {rule, arguments});
        target_ = outer;
        found = parts_.emplace(key, Part{assembly, model_.shapes - shapesBefore}).first;
    }
    target_->add(Placement{found->second.assembly, {shape.scope.origin, shape.scope.axes}});
}

/// A mesh that was inserted is a part too, so that its copies can be instances at any scale.
void Deriver::addLeaf(const Shape& shape) {
    const Leaf leaf{shape.scope, shape.geometry, shape.look, shape.uvs};
    const std::size_t triangles = shape.geometry->triangleCount();
    const double longest = shape.scope.size.cwiseAbs().maxCoeff();
    if (triangles == 0 || longest == 0) {
        return;
    }
    context_.requireTriangles(model_.whole.triangles + static_cast<double>(triangles));
    if (tracer_) {
        tracer_->look(leaf);
    }
    if (!shape.isDetail && longest >= smallestFromAfar) {
        const bool isIntricate =
            triangles > mostTrianglesFromAfar && shape.geometry->identity != Hash();
        model_.rough.push_back(
            {shape.scope, isIntricate ? unitCube() : shape.geometry, shape.look, shape.uvs});
    }
    if (triangles <= unitCube()->triangleCount() || !isMovable(shape)) {
        return target_->add(leaf);
    }
    const Vec3 proportions = rounded(shape.scope.size / longest, 1 << 24);
    const Hash key = hashOf(shape.geometry->identity, proportions, shape.look.hash());
    Part& part = parts_[key];
    if (!part.assembly) {
        Assembly alone{key};
        alone.add(Leaf{{.size = proportions}, shape.geometry, shape.look});
        part.assembly = std::make_shared<const Assembly>(std::move(alone));
    }
    target_->add(Placement{part.assembly, {shape.scope.origin, shape.scope.axes}, longest});
}

void Deriver::addRoughWall(const Shape& wall, const Eigen::Vector4d& paint) {
    if (paint[3] > 1e-9) {
        model_.rough.push_back(
            {wall.scope, wall.geometry, {rounded(paint.hnormalized(), 32).cast<float>()}});
    }
}

}  // namespace formwright::cga
