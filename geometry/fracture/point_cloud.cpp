#include "geometry/fracture/point_cloud.h"

#include <algorithm>
#include <numeric>

#include "geometry/core/box_tree.h"
#include "geometry/core/parallel.h"
#include "geometry/core/random.h"
#include "geometry/core/ray_index.h"

namespace formwright {
namespace {

using CubePlace = Eigen::Vector3<std::int64_t>;

// Near the surface, a point stands for what is inside of a short line through it.
const Vec3 probeWay = Vec3(0.53, 0.62, 0.58).normalized();
constexpr double probeReach = 0.5;  ///< To each side, in cubes.

Mesh bareMeshOf(const Shell& shell) {
    Mesh mesh;
    mesh.positions = shell.points;
    mesh.triangles.resize(shell.faces.size());
    std::ranges::transform(shell.faces, mesh.triangles.begin(), &ShellFace::points);
    return mesh;
}

class CloudSampler {
public:
    CloudSampler(const Shell& solid, double spacing, const Context& context)
        : spacing_(spacing), rays_(bareMeshOf(solid)), context_(context) {
        faces_.reserve(solid.faces.size());
        for (const ShellFace& face : solid.faces) {
            const Corners corners = solid.cornersOf(face);
            const Vec3 normal = areaVector(corners);
            faces_.push_back({boundsOf(corners), normal, normal.dot(corners[0].cast<double>())});
        }
    }

    std::vector<CloudPoint> sample(const Box& bounds) const {
        const CubePlace first = (bounds.min() / spacing_).array().floor().cast<std::int64_t>() - 1;
        std::int64_t side = 1;
        while (static_cast<double>(side - 3) * spacing_ < bounds.sizes().maxCoeff()) {
            side *= 2;
        }
        std::vector<std::uint32_t> all(faces_.size());
        std::iota(all.begin(), all.end(), 0);
        std::vector<CloudPoint> points;
        sample(first, side, all, points);
        return points;
    }

private:
    struct Face {
        Box box;
        Vec3 normal;
        double level;
    };

    /// `faces` are those that might pass through the cube.
    void sample(const CubePlace& first, std::int64_t side, const std::vector<std::uint32_t>& faces,
                std::vector<CloudPoint>& points) const {
        constexpr std::int64_t smallestSplit = 4;
        constexpr std::int64_t smallestShared = 16;
        const Box cube = grown(Box(spacing_ * first.cast<double>(),
                                   spacing_ * (first.array() + side).cast<double>().matrix()),
                               probeReach * spacing_ * probeWay.maxCoeff());
        std::vector<std::uint32_t> within;
        std::ranges::copy_if(faces, std::back_inserter(within), [&](std::uint32_t index) {
            const Face& face = faces_[index];
            return face.box.intersects(cube) &&
                   std::abs(face.normal.dot(cube.center()) - face.level) <=
                       face.normal.lpNorm<1>() * cube.sizes().x() / 2;
        });
        if (within.empty() || side < smallestSplit) {
            if (!within.empty() || isInside(cube.center())) {
                fill(first, side, !within.empty(), points);
            }
            return;
        }
        std::array<std::vector<CloudPoint>, 8> parts;
        const auto samplePart = [&](std::size_t part) {
            const CubePlace step((part & 1) != 0, (part & 2) != 0, (part & 4) != 0);
            sample(first + side / 2 * step, side / 2, within, parts[part]);
        };
        if (side >= smallestShared) {
            context_.checkStop();
            parallelFor(parts.size(), samplePart);
        }
        for (std::size_t part = 0; part < parts.size(); ++part) {
            if (side < smallestShared) {
                samplePart(part);
            }
            points.insert(points.end(), parts[part].begin(), parts[part].end());
        }
    }

    void fill(const CubePlace& first, std::int64_t side, bool testsEach,
              std::vector<CloudPoint>& points) const {
        for (std::int64_t index = 0; index < side * side * side; ++index) {
            const CubePlace cell =
                first + CubePlace(index % side, index / side % side, index / (side * side));
            const Vec3 point =
                spacing_ *
                (cell.cast<double>() + Random(cell.x()).branch(cell.y()).branch(cell.z()).point());
            if (testsEach) {
                probe(point, points);
            } else {
                points.push_back({point.cast<float>(), 1});
            }
        }
    }

    void probe(const Vec3& middle, std::vector<CloudPoint>& points) const {
        constexpr double hair = 1e-3;
        const Vec3 whole = 2 * probeReach * spacing_ * probeWay;
        const Ray line{middle - whole / 2, whole};
        for (double from = 0; from < 1;) {
            const auto hit = rays_.firstFace({line.at(from), whole});
            const double to = hit ? std::min(1.0, from + hit->distance) : 1;
            if (hit && !hit->isFront && to > from) {
                points.push_back(
                    {line.at((from + to) / 2).cast<float>(), static_cast<float>(to - from)});
            }
            from = to + hair;
        }
    }

    bool isInside(const Vec3& point) const {
        const auto hit = rays_.firstFace({point, probeWay});
        return hit && !hit->isFront;
    }

    double spacing_;
    RayIndex rays_;
    const Context& context_;
    std::vector<Face> faces_;
};

}  // namespace

std::vector<CloudPoint> pointCloudOf(const Shell& solid, std::size_t count,
                                     const Context& context) {
    double area = 0;
    for (const ShellFace& face : solid.faces) {
        area += areaVector(solid.cornersOf(face)).norm() / 2;
    }
    // A foil would need far more cubes on its surface than it gets points.
    const auto wanted = static_cast<double>(count);
    const double spacing =
        std::max(std::cbrt(momentsOf(solid).volume / wanted), std::sqrt(area / (8 * wanted)));
    const double steadySpacing = std::exp2(std::round(4 * std::log2(spacing)) / 4);
    return CloudSampler(solid, steadySpacing, context).sample(boundsOf(solid.points));
}

}  // namespace formwright
