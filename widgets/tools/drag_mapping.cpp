#include "widgets/tools/drag_mapping.h"

#include <cmath>

#include "widgets/fields/numbers.h"
#include "widgets/interaction/picking.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

using enum Constraint::Type;

constexpr double angleStep = 15;
constexpr double scaleStep = 0.1;

double snapped(double value, double step) {
    return std::round(value / step) * step;
}

/// Such as "X 1.5   Z 0", for the axes that the constraint allows.
QString readoutOf(const Vec3& values, const Constraint& constraint,
                  const std::function<QString(double)>& format) {
    QStringList parts;
    for (const int axis : {0, 1, 2}) {
        if (constraint.allows(axis)) {
            parts += QChar(u'X' + axis) + QStringLiteral(" ") + format(values[axis]);
        }
    }
    return parts.join("    ");
}

/// Deals the numbers out to the allowed axes, in order.
Vec3 dealt(std::span<const double> numbers, const Constraint& constraint, Vec3 values) {
    for (int axis = 0; axis < 3 && !numbers.empty(); ++axis) {
        if (constraint.allows(axis)) {
            values[axis] = numbers.front();
            numbers = numbers.subspan(1);
        }
    }
    return values;
}

Affine about(const Vec3& pivot, const Eigen::Matrix3d& linear) {
    return Eigen::Translation3d(pivot) * Affine(linear) * Eigen::Translation3d(-pivot);
}

class Move : public DragMapping {
public:
    explicit Move(DragFrame frame) : frame_(std::move(frame)) {}

    Change fromPointer(const QPointF& pixel, const Constraint& constraint, bool snap) override {
        const View& view = frame_.view;
        const Vec3& pivot = frame_.gizmo.pivot;
        // The pivot keeps its offset from the pointer, so nothing jumps when the drag begins.
        const QPointF aim = view.project(pivot).value_or(frame_.start) + pixel - frame_.start;
        if (const auto reached = reach(aim, constraint)) {
            last_ = *reached - pivot;
        }
        Vec3 offset = Vec3::Zero();
        for (const int axis : {0, 1, 2}) {
            if (constraint.allows(axis) && view.camera.alignedAxis() != axis) {
                offset[axis] =
                    snap ? snapped(pivot[axis] + last_[axis], frame_.gridStep) - pivot[axis]
                         : last_[axis];
            }
        }
        return changeOf(offset, constraint);
    }

    Change fromNumbers(std::span<const double> numbers, const Constraint& constraint) override {
        return changeOf(dealt(numbers, constraint, Vec3::Zero()), constraint);
    }

private:
    static Change changeOf(const Vec3& offset, const Constraint& constraint) {
        const auto format = [&offset](double length) {
            return formatLength(length, offset.norm());
        };
        return {Affine(Eigen::Translation3d(offset)), readoutOf(offset, constraint, format)};
    }

    /// The allowed point that lies under a pixel, or nearest to it. Nothing past the horizon.
    std::optional<Vec3> reach(QPointF pixel, const Constraint& constraint) const {
        const View& view = frame_.view;
        const Vec3& pivot = frame_.gizmo.pivot;
        const auto centre = view.project(pivot);
        if (!centre) {
            return std::nullopt;
        }
        const Vec3 sight = view.rayAt(*centre).direction;
        Vec3 normal = Vec3::Unit(constraint.axis);
        if (constraint.type == Axis) {
            const auto ahead = view.project(pivot + view.metresPerPixel(pivot) * normal);
            if (!ahead || distanceBetween(*ahead, *centre) < 0.02) {
                return std::nullopt;
            }
            const QPointF along = (*ahead - *centre) / distanceBetween(*ahead, *centre);
            pixel = *centre + QPointF::dotProduct(pixel - *centre, along) * along;
            normal = (sight - sight.dot(normal) * normal).normalized();
        } else if (constraint.type == Free || std::abs(sight.dot(normal)) < 0.02) {
            return view.pointAt(pixel, pivot);
        }
        const Ray ray = view.rayAt(pixel);
        if (ray.direction.dot(normal) / sight.dot(normal) < 0.02) {
            return std::nullopt;
        }
        return ray.at((pivot - ray.origin).dot(normal) / ray.direction.dot(normal));
    }

    DragFrame frame_;
    Vec3 last_ = Vec3::Zero();
};

class Rotate : public DragMapping {
public:
    explicit Rotate(DragFrame frame)
        : frame_(std::move(frame)),
          centre_(frame_.view.project(frame_.gizmo.pivot).value_or(frame_.start)),
          toViewer_(-frame_.view.rayAt(centre_).direction),
          last_(frame_.start) {}

    Change fromPointer(const QPointF& pixel, const Constraint& constraint, bool snap) override {
        swept_ += std::remainder(QLineF(centre_, last_).angleTo(QLineF(centre_, pixel)), 360);
        last_ = pixel;
        const Vec3 axis = axisOf(constraint);
        double angle = axis.dot(toViewer_) < 0 ? -swept_ : swept_;
        if (std::abs(axis.dot(toViewer_)) < 0.3) {
            // A ring seen edge on cannot be circled, so its near side follows the pointer.
            const Vec3 tangent = frame_.view.camera.axes().transpose() * axis.cross(toViewer_);
            const QPointF travel = pixel - frame_.start;
            angle = degrees((travel.x() * tangent.x() - travel.y() * tangent.y()) / gizmoRadius);
        }
        return changeOf(snap ? snapped(angle, angleStep) : angle, constraint);
    }

    Change fromNumbers(std::span<const double> numbers, const Constraint& constraint) override {
        return changeOf(numbers.front(), constraint);
    }

private:
    Vec3 axisOf(const Constraint& constraint) const {
        return constraint.type == Free ? frame_.view.camera.back() : Vec3::Unit(constraint.axis);
    }

    Change changeOf(double angle, const Constraint& constraint) const {
        const Vec3 axis = axisOf(constraint);
        const Eigen::Matrix3d turn =
            axis.cwiseAbs().maxCoeff() == 1
                ? Transform{.rotation = angle * axis}.rotationMatrix()
                : Eigen::AngleAxisd(radians(angle), axis).toRotationMatrix();
        const QString amount = formatNumber(angle) + u'°';
        return {about(frame_.gizmo.pivot, turn),
                constraint.type == Free
                    ? amount
                    : tr("%1 about %2").arg(amount, QChar(u'X' + constraint.axis))};
    }

    DragFrame frame_;
    QPointF centre_;
    Vec3 toViewer_;
    QPointF last_;
    double swept_ = 0;
};

class Scale : public DragMapping {
public:
    explicit Scale(DragFrame frame) : frame_(std::move(frame)) {}

    Change fromPointer(const QPointF& pixel, const Constraint& constraint, bool snap) override {
        const QPointF centre = frame_.view.project(frame_.gizmo.pivot).value_or(frame_.start);
        const QPointF arm = frame_.start - centre;
        const QPointF travel = pixel - frame_.start;
        // A drag from the very middle has no length to scale, so right or up makes it grow.
        const double factor =
            arm.manhattanLength() < 20
                ? std::exp2((travel.x() - travel.y()) / (1.5 * gizmoRadius))
                : 1 + QPointF::dotProduct(travel, arm) / QPointF::dotProduct(arm, arm);
        return fromNumbers(std::array{snap ? snapped(factor, scaleStep) : factor}, constraint);
    }

    Change fromNumbers(std::span<const double> numbers, const Constraint& constraint) override {
        const std::array uniform{numbers.front(), numbers.front(), numbers.front()};
        const Vec3 factors =
            dealt(numbers.size() == 1 ? uniform : numbers, constraint, Vec3::Ones());
        const Eigen::Matrix3d& axes = frame_.gizmo.axes;
        const Eigen::Matrix3d stretch =
            axes * (factors.array() - 1).matrix().asDiagonal() * axes.transpose();
        return {about(frame_.gizmo.pivot, Eigen::Matrix3d::Identity() + stretch),
                readoutOf(factors, constraint,
                          [](double factor) { return u'×' + formatNumber(factor); })};
    }

private:
    DragFrame frame_;
};

}  // namespace

std::unique_ptr<DragMapping> DragMapping::make(const DragFrame& frame) {
    switch (frame.gizmo.operation) {
    case Operation::Rotate:
        return std::make_unique<Rotate>(frame);
    case Operation::Scale:
        return std::make_unique<Scale>(frame);
    default:
        return std::make_unique<Move>(frame);
    }
}

}  // namespace formwright
