#include "widgets/interaction/copy_picking.h"

#include <algorithm>
#include <cmath>

namespace formwright {
namespace {

/// Of a ball's radius over its distance.
constexpr double largestTakenForBall = 0.01;

/// Once so many have been tried, the copies that are left are taken for balls too.
constexpr std::size_t mostTrianglesTried = 400'000;

/// After Möller and Trumbore, 1997. An index would take longer to make than one ray takes without.
double distanceToFaces(const Mesh& mesh, const Ray& ray) {
    double nearest = INFINITY;
    for (const auto& [a, b, c] : mesh.triangles) {
        const Vec3 corner = mesh.positions[a].cast<double>();
        const Vec3 first = mesh.positions[b].cast<double>() - corner;
        const Vec3 second = mesh.positions[c].cast<double>() - corner;
        const Vec3 normal = first.cross(second);
        const Vec3 sweep = (ray.origin - corner).cross(ray.direction);
        const Vec3 hit =
            Vec3(second.dot(sweep), -first.dot(sweep), normal.dot(ray.origin - corner)) /
            -normal.dot(ray.direction);
        if (hit.minCoeff() >= 0 && hit.x() + hit.y() <= 1 && hit.z() < nearest) {
            nearest = hit.z();
        }
    }
    return nearest;
}

Ray inSpaceOf(const Instance& copy, const Ray& ray) {
    const Eigen::Quaterniond back = copy.orientation.conjugate().cast<double>();
    return {back * (ray.origin - copy.position.cast<double>()) / copy.scale,
            back * ray.direction / copy.scale};
}

}  // namespace

double distanceToCopies(const Instances& instances, const Ray& ray) {
    const double radius = instances.shapeRadius();
    const double length = ray.direction.norm();
    double nearest = INFINITY;
    std::vector<std::pair<double, const Instance*>> large;
    for (const Instance& copy : instances.copies) {
        const Vec3 centre = copy.position.cast<double>();
        const double along = (centre - ray.origin).dot(ray.direction) / (length * length);
        const double reach = radius * copy.scale;
        if (along * length < -reach || (ray.at(along) - centre).squaredNorm() >= reach * reach) {
            continue;
        }
        const double entry = along - reach / length;
        if (reach < largestTakenForBall * along * length) {
            nearest = std::min(nearest, entry);
        } else {
            large.emplace_back(entry, &copy);
        }
    }
    std::ranges::sort(large);
    for (std::size_t tried = 0; const auto& [entry, copy] : large) {
        if (entry >= nearest) {
            break;
        }
        const Mesh& shape = *instances.shapes[copy->shape];
        tried += shape.triangles.size();
        if (tried <= mostTrianglesTried) {
            nearest = std::min(nearest, distanceToFaces(shape, inSpaceOf(*copy, ray)));
        } else if (entry > 0) {
            nearest = entry;
        }
    }
    return nearest;
}

}  // namespace formwright
