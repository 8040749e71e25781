#include "geometry/motion/collisions.h"

namespace formwright::mml {

namespace {

constexpr int mostContacts = 3;

struct Contact {
    float share;  ///< Of the way.
    Vec3f point;
    Vec3f normal;
};

std::optional<Contact> firstContact(const Flight& flight, const World& world) {
    const Vec3f& from = flight.from;
    const Vec3f& to = flight.to;
    std::optional<Contact> first;
    if (const auto level = static_cast<float>(world.ground) + flight.radius;
        world.hasGround && to.y() < level) {
        const float share = from.y() > level ? (from.y() - level) / (from.y() - to.y()) : 0;
        first = {share, from + share * (to - from), Vec3f::UnitY()};
        first->point.y() = level;
    }
    const Ray ray{from.cast<double>(), (to - from).cast<double>()};
    if (!world.obstacles || from == to || !isUsablePosition(ray.origin) ||
        !isUsablePosition(ray.at(1)) ||
        !Box(ray.origin).extend(ray.at(1)).intersects(world.obstacles->bounds)) {
        return first;
    }
    const auto hit = world.obstacles->rays.firstFace(ray);
    if (hit && hit->distance <= (first ? first->share : 1)) {
        const Mesh& mesh = world.obstacles->mesh;
        const Vec3 face = mesh.faceVector(mesh.triangles[hit->triangle]).normalized();
        const Vec3 normal = face.dot(ray.direction) > 0 ? -face : face;

        // It stands off by more than rounding could undo.
        const Vec3 point = ray.at(hit->distance);
        const double gap = 1e-5 * (point.norm() + world.obstacles->bounds.diagonal().norm());
        first = {static_cast<float>(hit->distance), (point + gap * normal).cast<float>(),
                 normal.cast<float>()};
    }
    return first;
}

}  // namespace

bool collide(Flight& flight, const World& world, float bounciness, float friction) {
    float seconds = world.stepLength();
    for (int contacts = 0; contacts < mostContacts; ++contacts) {
        const std::optional<Contact> contact = firstContact(flight, world);
        if (!contact) {
            return contacts > 0;
        }

        // It rebounds with its speed at the contact, less what its forces take until the step ends.
        const auto& [share, point, normal] = *contact;
        const float inward = -flight.velocity.dot(normal);
        const float impact = std::lerp(-flight.startVelocity.dot(normal), inward, share);
        const float rebound = bounciness * std::max(impact, 0.0F);
        const float outward = std::max(rebound - (inward - impact), 0.0F);
        const Vec3f sliding = flight.velocity + inward * normal;
        const float held = std::max(friction * (inward + outward), 0.0F);
        const Vec3f along = std::max(1 - held / (sliding.norm() + 1e-20F), 0.0F) * sliding;
        seconds *= 1 - share;
        const float rise = outward > 0 ? (rebound + outward) / 2 : 0;
        flight = {point, point + seconds * (along + rise * normal), along + outward * normal,
                  along + outward * normal, flight.radius};
    }
    flight.to = flight.from;
    return true;
}

}  // namespace formwright::mml
