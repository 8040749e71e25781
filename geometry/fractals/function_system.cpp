#include "geometry/fractals/function_system.h"

#include <algorithm>

#include "geometry/core/error.h"
#include "geometry/core/parallel.h"
#include "geometry/core/random.h"

namespace formwright {

namespace {

void requireNear(double largest) {
    if (!(largest <= 1e6)) {
        throw InvalidInput(
            message("the maps throw the copies too far; make them shrink, or lower “depth”"));
    }
}

/// The running sum of the maps' chances. One that flattens to a line, as for a stem, keeps a
/// little.
std::vector<double> chancesOf(const Maps& maps) {
    std::vector<double> sums;
    for (double sum = 0; const Affine& map : maps) {
        const Eigen::Matrix3d axes = map.linear();
        const double area =
            std::max({axes.col(0).cross(axes.col(1)).norm(), axes.col(1).cross(axes.col(2)).norm(),
                      axes.col(2).cross(axes.col(0)).norm()});
        sums.push_back(sum += std::max(area, 0.015));
    }
    return sums;
}

}  // namespace

Maps copiesAt(const Maps& maps, int depth, const Context& context) {
    if (const double count = std::pow(maps.size(), depth); count > maxFractalCopies) {
        const auto mostThatFit =
            static_cast<int>(std::log(maxFractalCopies) / std::log(maps.size()));
        throw LimitExceeded(
            message("a depth of %1 would make %2 copies, and the limit is %3; lower “depth” to %4")
                .with(depth, count, maxFractalCopies, mostThatFit));
    }
    Maps copies{Affine::Identity()};
    for (int level = 0; level < depth; ++level) {
        Maps next;
        next.reserve(copies.size() * maps.size());
        for (const Affine& map : maps) {
            context.checkStop();
            for (const Affine& copy : copies) {
                requireNear(next.emplace_back(map * copy).matrix().cwiseAbs().maxCoeff());
            }
        }
        copies = std::move(next);
    }
    return copies;
}

std::vector<CloudPoint> cloudOf(const Maps& maps, int depth, std::size_t count, std::uint64_t seed,
                                const Context& context) {
    const std::vector<double> sums = chancesOf(maps);
    std::vector<CloudPoint> cloud(maps.empty() ? 0 : count);
    parallelEach(cloud.size(), 1024, [&](std::size_t index) {
        context.checkStop();
        Random random = Random(seed).branch(index);
        Vec3 point = fractalCentre + 2 * random.point() - Vec3::Ones();
        std::uint32_t map = 0;
        for (int level = 0; level < depth; ++level) {
            map = std::lower_bound(sums.begin(), sums.end() - 1, random.share() * sums.back()) -
                  sums.begin();
            point = maps[map] * point;
            requireNear(point.cwiseAbs().maxCoeff());
        }
        cloud[index] = {point.cast<float>(), map};
    });
    return cloud;
}

}  // namespace formwright
