#include "geometry/fracture/placing.h"

#include <algorithm>

#include "geometry/core/error.h"
#include "geometry/core/even_direction.h"

namespace formwright {
namespace {

/// Turns a direction toward the longest axis of a covariance. Unlike that axis, the result does
/// not jump when two are about as long.
Vec3 drawnToLongest(const Eigen::Matrix3d& covariance, Vec3 direction, int steps) {
    for (int step = 0; step < steps; ++step) {
        const Vec3 next = covariance * direction;
        direction = next.isZero(0) ? direction : next.stableNormalized();
    }
    return direction;
}

/// Points on its faces, for a lump that is too small to have enough grains.
std::vector<Grain> grainsToWeigh(const Lump& lump) {
    std::vector<Grain> grains;
    grains.reserve(lump.shell.faces.size());
    for (const ShellFace& face : lump.shell.faces) {
        const Corners corners = lump.shell.cornersOf(face);
        grains.push_back(
            {centreOf(corners).cast<float>(),
             static_cast<float>(areaVector(corners).norm() / lump.moments.covariance.trace())});
    }
    return grains;
}

/// The height over a mask below which a share of the grains' weight lies.
double levelWithShare(std::span<const Grain> grains, const Mask& mask, double share) {
    constexpr int binCount = 256;
    std::vector<double> heights(grains.size());
    std::ranges::transform(grains, heights.begin(), [&mask](const Grain& grain) {
        return mask.heightOf(grain.position.cast<double>());
    });
    const auto [low, high] = std::ranges::minmax(heights);
    if (!(high > low)) {
        return low;
    }
    std::array<double, binCount + 1> bins{};
    double total = 0;
    for (std::size_t index = 0; index < grains.size(); ++index) {
        bins[static_cast<int>((heights[index] - low) / (high - low) * binCount)] +=
            grains[index].weight;
        total += grains[index].weight;
    }
    double left = share * total;
    int bin = 0;
    for (; bin < binCount && bins[bin] <= left; ++bin) {
        left -= bins[bin];
    }
    return low + (high - low) * (bin + (bins[bin] > 0 ? left / bins[bin] : 0)) / binCount;
}

Relief reliefOf(double size, double mostAmplitude, const Attempt& attempt, Random random,
                const FractureOptions& options) {
    constexpr double heightPerSize = 0.15;
    const double amplitude =
        options.roughness * attempt.roughness() * std::min(heightPerSize * size, mostAmplitude);
    return {.profile = &options.profile,
            .size = size,
            .amplitude = options.profile ? amplitude : 0,
            .shift = 64 * random.point().head<2>(),
            .steps = options.isDraft ? 7 : 16};
}

}  // namespace

double Attempt::roughness() const {
    constexpr std::array byTry{1.0, 1.0, 1.0, 1.0, 0.75, 0.5, 0.25, 0.0};
    return byTry[tryInRound] * std::max(0.0, 1 - std::max(0, round - 2) / 4.0);
}

SheetMask placeMask(const Lump& lump, double lowerShare, const Attempt& attempt,
                    const Random& random, const FractureOptions& options) {
    constexpr double longestShard = 6;
    // The first rounds only tilt one plan, so it matters little which of them succeeds.
    constexpr int roundsOfFirstPlan = 4;
    const int plan = std::max(0, attempt.round + 1 - roundsOfFirstPlan);
    Random ofPlan = random.branch(plan);
    Random ofRound = ofPlan.branch(attempt.round);
    Random ofTry = ofRound.branch(attempt.tryInRound);

    // With its fibre made shorter, the lump is cut across its length.
    const Eigen::Matrix3d& covariance = lump.outline.covariance;
    const double shortening = 1 - 1 / (1 + (longestShard - 1) * options.elongation);
    const Eigen::Matrix3d squeeze =
        Eigen::Matrix3d::Identity() - shortening * lump.fibre * lump.fibre.transpose();
    const Vec3 longest =
        drawnToLongest(squeeze * covariance * squeeze, ofPlan.direction(), std::max(1, 6 >> plan));
    // Cuts that were square to it would make bricks.
    const Vec3 tilt = (plan == 0 ? 0.12 * attempt.round : 0) * ofRound.direction();
    const Vec3 aslant = longest + 0.38 * ofPlan.direction() + tilt;
    const Vec3 normal =
        ((squeeze * aslant).normalized() + 0.003 * attempt.tryInRound * ofTry.direction())
            .normalized();

    const double along = normal.dot(covariance * normal);
    const double width = 3.5 * std::sqrt(std::max(covariance.trace() - along, 0.05 * along));
    const Vec3 across = ofPlan.direction();
    const std::vector<Grain> onFaces =
        lump.grains.size() < Lump::leastGrains ? grainsToWeigh(lump) : std::vector<Grain>();
    const std::span<const Grain> grains = onFaces.empty() ? lump.grains : onFaces;

    const double level =
        levelWithShare(grains, SheetMask(lump.outline.centre, normal, across, {}), lowerShare);
    SheetMask mask(lump.outline.centre + level * normal, normal, across,
                   reliefOf(width, 0.7 * std::sqrt(along), attempt, ofPlan, options));
    if (!mask.isFlat()) {
        mask.raise(levelWithShare(grains, mask, lowerShare));
    }
    mask.raise(std::sqrt(along) * 0.03 * std::max(0, attempt.round - 1) * ofRound.between(-1, 1));
    return mask;
}

BallMask placeRegionMask(const Lump& lump, const Sphere& region, const Attempt& attempt,
                         const Random& random, const FractureOptions& options) {
    constexpr int directions = 64;
    std::optional<Vec3> pole;
    double mostRoom = 0;
    for (int index = 0; index < directions; ++index) {
        const Vec3 point = region.centre + region.radius * evenDirection(index, directions);
        double room = INFINITY;
        for (const Grain& grain : lump.grains) {
            room = std::min(room, (grain.position.cast<double>() - point).squaredNorm());
        }
        if (room > mostRoom && windingAround(lump.shell, point) == 0) {
            mostRoom = room;
            pole = evenDirection(index, directions);
        }
    }
    if (!pole) {
        throw InvalidInput(
            message("the region lies wholly inside the solid; move it to the surface"));
    }
    const double growth = 1 + 0.002 * (attempt.tryInRound + Attempt::triesPerRound * attempt.round);
    return {region.centre, growth * region.radius, *pole,
            reliefOf(1.5 * region.radius, region.radius, attempt, random.branch(attempt.round),
                     options)};
}

Vec3 fibreOf(const Lump& lump, const Vec3& parentFibre) {
    return drawnToLongest(lump.outline.covariance, parentFibre, 2);
}

}  // namespace formwright
