#include "geometry/scattering/props.h"

#include "geometry/core/random.h"
#include "geometry/planar/face_list.h"

namespace formwright {

namespace {

constexpr int variants = 3;

const Vec3f bark(0.4F, 0.31F, 0.23F);

/// Turns a profile of radii and heights round the Y axis, with each point moved by up to `jitter`.
void addSolid(FaceList& faces, const std::vector<Vec2>& profile, int sides, double jitter,
              std::uint16_t material, Random& random) {
    std::vector<Vec3> below;
    for (std::size_t level = 0; level < profile.size(); ++level) {
        const Vec2& point = profile[level];
        std::vector<Vec3> ring;
        for (int side = 0; side < sides; ++side) {
            const double angle = radians(360 * (side + 0.5 * static_cast<double>(level)) / sides);
            const Vec3 regular(point.x() * std::sin(angle), point.y(), point.x() * std::cos(angle));
            ring.emplace_back(regular + jitter * point.x() * random.direction());
        }
        for (int side = 0; side < sides && level > 0; ++side) {
            const int next = (side + 1) % sides;
            if (profile[level - 1].x() > 0) {
                faces.add(std::array{below[side], below[next], ring[side]}, material);
            }
            if (point.x() > 0) {
                faces.add(std::array{ring[side], below[next], ring[next]}, material);
            }
        }
        below = std::move(ring);
    }
}

void addTree(FaceList& faces, const std::vector<Vec2>& crown, double jitter, const Vec3f& colour,
             Random& random) {
    addSolid(faces, {{0, -0.2}, {0.045, -0.08}, {0, 0.9}}, 4, 0, faces.material("bark", bark),
             random);
    faces.setSheet(1);
    addSolid(faces, crown, 6, jitter, faces.material("leaves", colour), random);
}

void addTuft(FaceList& faces, const Vec3f& colour, Random& random) {
    constexpr int blades = 9;
    const std::uint16_t material = faces.material("grass", colour);
    for (int blade = 0; blade < blades; ++blade) {
        const double angle = radians(360 * (blade + random.share()) / blades);
        const Vec3 out(std::cos(angle), 0, std::sin(angle));
        const Vec3 across = 0.035 * out.cross(Vec3::UnitY());
        const Vec3 root = random.between(0.02, 0.16) * out;
        const double height = random.between(0.55, 1);
        const double lean = random.between(0.15, 0.55);
        const Vec3 knee = root + height * (0.3 * lean * out + 0.6 * Vec3::UnitY());
        const Vec3 tip = root + height * (lean * out + Vec3::UnitY());
        faces.setSheet(blade);
        faces.addQuad({root - across, root + across, knee + across, knee - across}, material);
        faces.add(std::array<Vec3, 3>{knee - across, knee + across, tip}, material);
    }
}

Mesh propOf(Prop prop, int variant) {
    const Context context;
    FaceList faces(context);
    Random random(variant);
    const Vec3f shade = Vec3f(0.05F, 0.05F, 0.015F) * static_cast<float>(variant - 1);
    switch (prop) {
    case Prop::Conifer:
        addTree(faces,
                {{0, 0.18},
                 {0.26, 0.14},
                 {0.1, 0.44},
                 {0.19, 0.42},
                 {0.06, 0.69},
                 {0.12, 0.67},
                 {0, 1}},
                0.14, Vec3f(0.21F, 0.39F, 0.25F) + shade, random);
        break;
    case Prop::Broadleaf:
        addTree(faces, {{0, 0.27}, {0.27, 0.35}, {0.38, 0.58}, {0.28, 0.86}, {0, 1}}, 0.2,
                Vec3f(0.35F, 0.52F, 0.24F) + shade, random);
        break;
    case Prop::Rock:
        addSolid(faces, {{0, -0.22}, {0.4, -0.12}, {0.48, 0.14}, {0.28, 0.38}, {0, 0.45}}, 6, 0.26,
                 faces.material("rock", Vec3f::Constant(0.56F + shade.x())), random);
        break;
    case Prop::Grass:
        addTuft(faces, Vec3f(0.47F, 0.63F, 0.29F) + shade, random);
        break;
    }
    return faces.finish();
}

}  // namespace

std::vector<std::shared_ptr<const Mesh>> propShapes(Prop prop) {
    std::vector<std::shared_ptr<const Mesh>> shapes;
    shapes.reserve(variants);
    for (int variant = 0; variant < variants; ++variant) {
        shapes.push_back(std::make_shared<const Mesh>(propOf(prop, variant)));
    }
    return shapes;
}

}  // namespace formwright
