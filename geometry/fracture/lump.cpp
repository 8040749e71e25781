#include "geometry/fracture/lump.h"

#include <algorithm>
#include <numeric>

namespace formwright {
namespace {

/// Islands lie apart, so a few of their points are enough to tell which one is meant.
std::size_t nearestLump(std::span<const Lump> lumps, std::span<const Box> boxes,
                        const Vec3f& position) {
    constexpr std::size_t mostPoints = 128;
    const auto holds = [&position](const Box& box) {
        return box.contains(position.cast<double>());
    };
    if (std::ranges::count_if(boxes, holds) == 1) {
        return std::ranges::find_if(boxes, holds) - boxes.begin();
    }
    std::size_t nearest = 0;
    float least = INFINITY;
    for (std::size_t index = 0; index < lumps.size(); ++index) {
        const std::vector<Vec3f>& points = lumps[index].shell.points;
        const std::size_t stride = points.size() / mostPoints + 1;
        for (std::size_t point = 0; holds(boxes[index]) && point < points.size(); point += stride) {
            if (const float squared = (points[point] - position).squaredNorm(); squared < least) {
                least = squared;
                nearest = index;
            }
        }
    }
    return nearest;
}

Moments outlineOf(const Lump& lump) {
    Vec3 sum = Vec3::Zero();
    Eigen::Matrix3d squares = Eigen::Matrix3d::Zero();
    double total = 0;
    for (const Grain& grain : lump.grains) {
        const Vec3 offset = grain.position.cast<double>() - lump.moments.centre;
        sum += grain.fullness * offset;
        squares.noalias() += grain.fullness * offset * offset.transpose();
        total += grain.fullness;
    }
    const Vec3 mean = sum / total;
    return {lump.moments.volume, lump.moments.centre + mean,
            squares / total - mean * mean.transpose()};
}

}  // namespace

double densityAt(const Vec3& point, const FractureOptions& options) {
    constexpr double mostExtra = 80;
    const double away = (point - options.impact.centre).norm() / options.impact.radius;
    return 1 + mostExtra * options.impactStrength * options.impactStrength /
                   (1 + 8 * away * away * away);
}

std::vector<Lump> lumpsOf(std::vector<Shell> islands, std::vector<Grain> grains,
                          const FractureOptions& options) {
    std::vector<Lump> lumps;
    lumps.reserve(islands.size());
    for (Shell& island : islands) {
        const Moments moments = momentsOf(island);
        lumps.push_back({std::move(island), moments});
    }
    if (lumps.size() == 1) {
        lumps[0].grains = std::move(grains);
    } else if (!lumps.empty()) {
        std::vector<Box> boxes(lumps.size());
        std::ranges::transform(lumps, boxes.begin(),
                               [](const Lump& lump) { return boundsOf(lump.shell.points); });
        for (const Grain& grain : grains) {
            lumps[nearestLump(lumps, boxes, grain.position)].grains.push_back(grain);
        }
    }
    for (Lump& lump : lumps) {
        if (lump.grains.size() >= Lump::leastGrains) {
            lump.outline = outlineOf(lump);
        }
        double weight = densityAt(lump.moments.centre, options);
        double fullness = 1;
        for (const Grain& grain : lump.grains) {
            weight += grain.weight;
            fullness += grain.fullness;
        }
        lump.mass = lump.moments.volume * weight / fullness;
    }
    return lumps;
}

void dealShares(std::span<const double> shares, std::span<Lump> lumps) {
    std::vector<std::size_t> counts(lumps.size(), 1);
    for (std::size_t dealt = lumps.size(); dealt < shares.size(); ++dealt) {
        const auto need = [&](std::size_t index) {
            return lumps[index].mass / (static_cast<double>(counts[index]) + 0.5);
        };
        std::size_t neediest = 0;
        for (std::size_t index = 1; index < lumps.size(); ++index) {
            neediest = need(index) > need(neediest) ? index : neediest;
        }
        ++counts[neediest];
    }
    for (std::size_t index = 0; index < lumps.size(); ++index) {
        const std::span<const double> own = shares.first(counts[index]);
        lumps[index].shares.assign(own.begin(), own.end());
        shares = shares.subspan(own.size());
    }
}

std::vector<double> sharesFor(int pieces, double sizeVariation, Random random) {
    // At most, the largest is about 25 times the smallest.
    constexpr double widestExponent = 1.6;
    std::vector<double> shares(pieces);
    for (int piece = 0; piece < pieces; ++piece) {
        shares[piece] = std::exp(widestExponent * sizeVariation * ((2 * piece + 1.0) / pieces - 1));
        std::swap(shares[piece], shares[random.bits() % (piece + 1)]);
    }
    return shares;
}

}  // namespace formwright
