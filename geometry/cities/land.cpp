#include "geometry/cities/land.h"

#include <algorithm>

#include "geometry/detail/noise.h"

namespace formwright::city {

namespace {

double noise(const Vec2& place, int octaves, std::uint64_t seed, double layer) {
    return noiseAt({place.x() + 0.31, place.y() + 0.57, layer + 0.5}, octaves, seed);
}

}  // namespace

double Land::shoreAlong(const plane::Segment& segment) const {
    const double step = std::max(shore->pixelSize() / 2, segment.length() / 2000);
    double least = shore->at(segment.to);
    for (double done = 0; done < segment.length();) {
        const double distance = shore->at(segment.at(done / segment.length()));
        least = std::min(least, distance);
        done += std::max(step, distance / 2);
    }
    return least;
}

std::optional<Vec3> Land::firstHit(const Ray& ray) const {
    const Vec3 low(-size() / 2, -1, -size() / 2);
    const Vec3 high(size() / 2, elevation + 1, size() / 2);
    const Eigen::Array3d toLow = (low - ray.origin).array() / ray.direction.array();
    const Eigen::Array3d toHigh = (high - ray.origin).array() / ray.direction.array();
    const double enters = std::max(0.0, toLow.min(toHigh).maxCoeff());
    const double leaves = toLow.max(toHigh).minCoeff();
    const auto clearance = [&](double distance) {
        return ray.at(distance).y() - heightAt(onMap(ray.at(distance)));
    };
    constexpr int steps = 512;
    const double step = (leaves - enters) / steps;
    for (int done = 0; done < steps && step > 0 && std::isfinite(step); ++done) {
        const double before = clearance(enters + done * step);
        const double after = clearance(enters + (done + 1) * step);
        if (before >= 0 && after < 0) {
            return ray.at(enters + (done + before / (before - after)) * step);
        }
    }
    return std::nullopt;
}

GreyMap generatedWater(double size, double sea, double river, std::uint64_t seed) {
    return {size, [=](const Vec2& place) {
                const Vec2 share = place / size;
                const double bay = 0.1 * std::exp(-40 * share.x() * share.x());
                const double coast = sea - 0.54 + bay + 0.16 * noise(2.6 * share, 2, seed, 0);
                const double bend = 0.2 + 0.35 * noise({0, 1.7 * share.y()}, 2, seed, 3);
                const bool isWet =
                    (sea > 0 && share.y() < coast) || std::abs(share.x() - bend) * size < river / 2;
                return isWet ? 1 : 0;
            }};
}

GreyMap generatedRelief(const GreyMap& shore, std::uint64_t seed) {
    constexpr double hillSize = 800;
    constexpr double bankWidth = 550;
    return {shore.size(), [&](const Vec2& place) {
                const double inland = std::clamp(shore.at(place) / bankWidth, 0.0, 1.0);
                return std::clamp(0.55 + 0.8 * noise(place / hillSize, 3, seed, 6), 0.0, 1.0) *
                       inland * inland * (3 - 2 * inland);
            }};
}

GreyMap generatedDensity(double size, std::uint64_t seed) {
    return {size, [=](const Vec2& place) {
                constexpr double smallestTown = 700;
                const double out = 2 * place.norm() / std::max(size, smallestTown);
                return std::clamp(
                    1.12 - 0.86 * out + 0.3 * out * noise(4 * place / size, 2, seed, 9), 0.0, 1.0);
            }};
}

}  // namespace formwright::city
