#include "tests/model/surface_fixture.h"

#include <set>

#include "geometry/patches/patch_groups.h"
#include "geometry/patches/patch_shapes.h"
#include "model/kinds/patches/surface.h"
#include "tests/model/scene_helpers.h"

namespace formwright {
namespace {

double distanceToTriangle(const Vec3& point, const std::array<Vec3, 3>& corners) {
    const Vec3 normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
    bool above = true;
    double nearest = std::numeric_limits<double>::infinity();
    for (int edge = 0; edge < 3; ++edge) {
        const Vec3 along = corners[(edge + 1) % 3] - corners[edge];
        const Vec3 offset = point - corners[edge];
        above = above && along.cross(offset).dot(normal) > 0;
        const double t = std::clamp(offset.dot(along) / along.squaredNorm(), 0.0, 1.0);
        nearest = std::min(nearest, (offset - t * along).norm());
    }
    return above ? std::abs(normal.normalized().dot(point - corners[0])) : nearest;
}

}  // namespace

Output Surfacer::output(const ControlNet& net, const Values& changes,
                        const std::optional<Viewpoint>& viewpoint) {
    const Values values = defaultValues(surfaceParameters()).with(changes);
    const Inputs inputs;
    Context context;
    Evaluation evaluation(values, inputs, 0, Quality::Full, cache_, context, viewpoint, last_);
    Output result = surfaceOutput(std::make_shared<const ControlNet>(net), evaluation);
    std::ranges::move(context.takeWarnings(), std::back_inserter(result.warnings));
    last_ = std::make_shared<const Output>(result);
    return result;
}

Mesh Surfacer::mesh(const ControlNet& net, const Values& changes,
                    const std::optional<Viewpoint>& viewpoint) {
    return joinedMeshOf(output(net, changes, viewpoint));
}

Values adaptiveTo(double tolerance) {
    return {{"tessellation", std::string("adaptive")}, {"tolerance", tolerance}};
}

std::size_t partsRedone(const Output& before, const Output& after) {
    std::set<const void*> old;
    for (const Part& part : before.parts) {
        old.insert(part.address());
    }
    return std::ranges::count_if(after.parts, [&](const Part& part) {
        return part.as<Mesh>() && !old.contains(part.address());
    });
}

std::optional<Vec3> strayPoint(const Mesh& mesh, std::span<const Vec3> points, double tolerance) {
    std::vector<std::array<Vec3, 3>> corners;
    std::vector<Box> reaches;
    for (const auto& [a, b, c] : mesh.triangles) {
        const auto& at = corners.emplace_back(
            std::array<Vec3, 3>{mesh.positions[a].cast<double>(), mesh.positions[b].cast<double>(),
                                mesh.positions[c].cast<double>()});
        const Box box = Box(at[0]).extend(at[1]).extend(at[2]);
        reaches.emplace_back(box.min().array() - tolerance, box.max().array() + tolerance);
    }
    // The search spreads out from the triangle that served the last point.
    const std::size_t count = corners.size();
    std::size_t last = 0;
    for (const Vec3& point : points) {
        bool near = false;
        for (std::size_t step = 1; step <= count && !near; ++step) {
            const std::size_t index =
                (step % 2 == 0 ? last + step / 2 : last + count - step / 2) % count;
            near = reaches[index].contains(point) &&
                   distanceToTriangle(point, corners[index]) <= tolerance;
            last = near ? index : last;
        }
        if (!near) {
            return point;
        }
    }
    return {};
}

std::vector<Vec3> verticesOf(const Mesh& mesh) {
    std::vector<Vec3> points;
    points.reserve(mesh.positions.size());
    for (const Vec3f& position : mesh.positions) {
        points.emplace_back(position.cast<double>());
    }
    return points;
}

std::vector<Vec3> surfacePoints(const ControlNet& net, int steps) {
    std::vector<Vec3> points;
    BezierPatch patch;
    for (const PatchGroup& group : groupPatches(net, 1)) {
        for (const PatchRef& reference : group.patches) {
            extractPatch(net, reference, patch);
            for (int row = 0; row <= steps; ++row) {
                for (int column = 0; column <= steps; ++column) {
                    points.push_back(positionAt(patch, 1.0 * column / steps, 1.0 * row / steps));
                }
            }
        }
    }
    return points;
}

LooseQuilt flatQuilt(int degree, int patchesU, int patchesV) {
    return heightQuilt(degree, patchesU, patchesV, [](double, double) { return 0; });
}

LooseQuilt nurbsBall() {
    const std::vector<Vec2> square{{1, 0},   {1, 1},  {0, 1},  {-1, 1}, {-1, 0},
                                   {-1, -1}, {0, -1}, {1, -1}, {1, 0}};
    const std::vector<Vec2> profile{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}};
    LooseQuilt ball{2, 2, 4, 2, {}, {bezierKnots(2, 4), bezierKnots(2, 2)}};
    for (std::size_t row = 0; row < profile.size(); ++row) {
        for (std::size_t column = 0; column < square.size(); ++column) {
            const Vec2 around = profile[row].x() * square[column];
            ball.points.emplace_back(around.x(), profile[row].y(), -around.y());
            ball.traits.weights.push_back(
                std::pow(0.5, static_cast<double>(row % 2 + column % 2) / 2));
        }
    }
    return ball;
}

ControlNet randomBox(std::mt19937& random, bool rational) {
    const int degree = 1 + static_cast<int>(random() % 4);
    const bool isSpline = random() % 2 == 0;
    const int patches = 1 + static_cast<int>(random() % (isSpline ? 3 : 2));
    const int last = isSpline ? degree + patches - 1 : degree * patches;
    const double roughness = randomBetween(random, 0, 1.2) / last;
    std::map<std::array<int, 3>, std::pair<Vec3, double>> lattice;
    std::vector<LooseQuilt> faces;
    for (int face = 0; face < 6; ++face) {
        LooseQuilt& quilt = faces.emplace_back(LooseQuilt{degree, degree, patches, patches});
        quilt.traits.knotsU = quilt.traits.knotsV =
            isSpline ? clampedKnots(degree, last + 1) : Knots();
        const auto turns = random() % 4 + 4;
        for (int place = 0; place < (last + 1) * (last + 1); ++place) {
            std::array at{place % (last + 1), place / (last + 1), face % 2 * last};
            for (unsigned turn = 0; turn < turns; ++turn) {
                at = {at[1], last - at[0], at[2]};
            }
            at[0] = face % 2 == 0 ? last - at[0] : at[0];
            std::ranges::rotate(at, at.begin() + face / 2);
            if (!lattice.contains(at)) {
                const Vec3 even = Vec3(at[0], at[1], at[2]) * 2 / last - Vec3::Ones();
                const Vec3 nudge{randomBetween(random, -1, 1), randomBetween(random, -1, 1),
                                 randomBetween(random, -1, 1)};
                lattice[at] = {even + roughness * nudge, std::exp(randomBetween(random, -1, 1))};
            }
            quilt.points.push_back(lattice[at].first);
            if (rational) {
                quilt.traits.weights.push_back(lattice[at].second);
            }
        }
    }
    return ControlNet::weld(faces);
}

ControlNet randomRing(std::mt19937& random, bool rational) {
    const int degree = 2 + static_cast<int>(random() % 2);
    const int count = 4;
    std::vector<double> spans;
    std::vector<std::pair<Vec3, double>> points;
    for (int place = 0; place < count * count; ++place) {
        const int row = place / count;
        const double around = radians(360.0 / count) * (place % count);
        const double tube = radians(360.0 / count) * row;
        const double thickness = randomBetween(random, 0.4, 1);
        const double radius = 2 + thickness * std::cos(tube);
        points.emplace_back(
            Vec3(radius * std::cos(around), thickness * std::sin(tube), -radius * std::sin(around)),
            std::exp(randomBetween(random, -1, 1)));
        spans.push_back(randomBetween(random, 0.3, 1));
    }
    LooseQuilt ring{degree, degree, count, count, {}, {{0}, {0}}};
    for (int knot = 0; knot < count + 2 * degree; ++knot) {
        ring.traits.knotsU.push_back(ring.traits.knotsU.back() + spans[knot % count]);
        ring.traits.knotsV.push_back(ring.traits.knotsV.back() + spans[count + knot % count]);
    }
    for (int row = 0; row < count + degree; ++row) {
        for (int column = 0; column < count + degree; ++column) {
            const auto& [point, weight] = points[row % count * count + column % count];
            ring.points.push_back(point);
            if (rational) {
                ring.traits.weights.push_back(weight);
            }
        }
    }
    return ControlNet::weld({ring});
}

ControlNet randomClosedNet(std::mt19937& random) {
    const bool rational = random() % 2 == 0;
    return random() % 3 == 0 ? randomRing(random, rational) : randomBox(random, rational);
}

double randomBetween(std::mt19937& random, double low, double high) {
    return std::lerp(low, high, static_cast<double>(random()) / std::mt19937::max());
}

}  // namespace formwright
