#include "geometry/sculpting/volume_presets.h"

#include "geometry/core/error.h"
#include "geometry/core/even_direction.h"
#include "geometry/detail/noise.h"
#include "geometry/sculpting/implicit_solid.h"
#include "geometry/voxels/palette.h"

namespace formwright {
namespace {

/// The smaller of two depths, with the edge between them worn over about this width.
double wornMinimum(double first, double second, double width) {
    const double overlap = std::max(0.0, width - std::abs(first - second));
    return std::min(first, second) - overlap * overlap / (4 * width);
}

class BallPreset final : public ImplicitSolid {
public:
    explicit BallPreset(double radius) : radius_(radius) {}

    double depthAt(const Vec3& point) const override { return radius_ - point.norm(); }
    Vec3 normalAt(const Vec3& point) const override { return point; }
    MaterialId materialAt(const Cell&) const override { return natural::Clay; }
    MaterialId onlyMaterial() const override { return natural::Clay; }

private:
    double radius_;
};

/// A lump with facets chipped off it.
class Boulder {
public:
    Boulder(const Vec3& centre, const Vec3& radii, int facetCount, std::uint64_t seed)
        : centre_(centre) {
        for (int facet = 0; facet < facetCount; ++facet) {
            const auto chance = [&](double which) {
                return noiseAt({facet * 7.3, which * 5.7, 0.0}, 1, seed);
            };
            const Vec3 even = evenDirection(facet, facetCount);
            const Vec3 normal = (even + 0.6 * Vec3(chance(0), chance(1), chance(2))).normalized();
            facets_.push_back(
                {normal, radii.cwiseProduct(normal).norm() * (0.9 + 0.25 * chance(3))});
        }
    }

    double depthAt(const Vec3& point) const {
        const Vec3 offset = point - centre_;
        double depth = std::numeric_limits<double>::max();
        for (const Facet& facet : facets_) {
            depth = wornMinimum(depth, facet.distance - facet.normal.dot(offset), 0.8);
        }
        return depth;
    }

private:
    struct Facet {
        Vec3 normal;
        double distance;
    };

    Vec3 centre_;
    std::vector<Facet> facets_;
};

class RockPreset final : public ImplicitSolid {
public:
    double depthAt(const Vec3& point) const override {
        const double chipped = std::max(large_.depthAt(point), small_.depthAt(point));
        const double weathering = std::abs(chipped) > 4 ? 0 : 1.1 * noiseAt(point / 9, 2, 5);
        return std::min(chipped + weathering, point.y());
    }

    double steepness() const override { return 1.5; }
    MaterialId materialAt(const Cell&) const override { return natural::Stone; }
    MaterialId onlyMaterial() const override { return natural::Stone; }

private:
    Boulder large_{{-3, 11, -1}, {17, 17, 14}, 22, 3};
    Boulder small_{{11, 4, 7}, {10, 9, 10}, 14, 8};
};

class ColumnPreset final : public ImplicitSolid {
public:
    static constexpr int height = 64;
    static constexpr int halfWidth = 14;

    double depthAt(const Vec3& point) const override {
        const double y = point.y();
        const double out = std::sqrt(point.x() * point.x() + point.z() * point.z());
        const double outSquare = std::max(std::abs(point.x()), std::abs(point.z()));
        const auto drum = [y](double inside, double low, double high) {
            return std::min({inside, y - low, high - y});
        };
        const auto ring = [out, y](double radius, double level, double thickness) {
            return thickness - Vec2(std::max(0.0, out - radius), y - level).norm();
        };
        const double plinth = drum(halfWidth - outSquare, 0, 4);
        const double torus = ring(10.6, 6, 2.7);
        const double fillet = drum(11.2 - out, 4, shaftBottom);
        const double echinus = drum((9.4 + 0.9 * (y - shaftTop) - out) / 1.35, shaftTop, 60);
        const double abacus = drum(halfWidth - outSquare, 60, height);
        const double shaft = drum(shaftDepth(point, out), 2, height - 2);
        return std::max({plinth, torus, fillet, echinus, abacus, shaft});
    }

    double steepness() const override { return 1.5; }

    MaterialId materialAt(const Cell& cell) const override {
        return cell.y() >= shaftBottom && cell.y() < shaftTop ? natural::Marble : natural::Stone;
    }

private:
    static constexpr int shaftBottom = 10;
    static constexpr int shaftTop = 55;

    /// Each flute is a groove with round ends. A taper would cut across the grid, and leave lumps
    /// in grooves so fine.
    static double shaftDepth(const Vec3& point, double out) {
        constexpr int flutes = 8;
        constexpr double fluteAngle = 2 * std::numbers::pi / flutes;
        constexpr double plainEnd = 4.5;
        constexpr double radius = 9.4;
        const double aside = std::remainder(std::atan2(point.z(), point.x()), fluteAngle);
        const double level = std::clamp(point.y(), shaftBottom + plainEnd, shaftTop - plainEnd);
        const Vec3 fromGroove(out * std::cos(aside) - 1.04 * radius, out * std::sin(aside),
                              point.y() - level);
        return std::min(radius - out, fromGroove.norm() - 0.27 * radius);
    }
};

}  // namespace

Volume ballVolume(double radius) {
    if (!(radius > 0)) {
        throw InvalidInput(message("the radius of a ball must be above 0"));
    }
    const double inChunks = radius / chunkSide;
    requireChunks(6 * std::numbers::pi * inChunks * inChunks, 0);
    return sampledVolume(BallPreset(radius),
                         {cellAt(Vec3::Constant(-radius)), cellAt(Vec3::Constant(radius))});
}

Volume rockVolume() {
    return sampledVolume(RockPreset(), {Cell(-30, 0, -30), Cell(29, 45, 29)});
}

Volume columnVolume() {
    constexpr int half = ColumnPreset::halfWidth;
    return sampledVolume(ColumnPreset(), {Cell(-half, 0, -half),
                                          Cell(half - 1, ColumnPreset::height - 1, half - 1)});
}

}  // namespace formwright
