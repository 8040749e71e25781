#include "geometry/core/error.h"
#include "geometry/core/parallel.h"
#include "geometry/detail/noise.h"
#include "geometry/sculpting/implicit_solid.h"
#include "geometry/sculpting/volume_presets.h"
#include "geometry/voxels/palette.h"

namespace formwright {
namespace {

/// The landscape is drawn for this side. A larger terrain shows more of it, on deeper ground, and
/// a smaller one shrinks it.
constexpr int landscapeSide = 128;

/// Rolling hills, and ridges that wind across them.
double landscapeHeight(double x, double z) {
    const auto noise = [x, z](double size, int octaves, std::uint64_t seed) {
        return noiseAt({x / size, 0.0, z / size}, octaves, seed);
    };
    constexpr double ridgeSpacing = 190;
    constexpr double ridgeWidth = 44;
    const double across = 0.5 * x + 0.866 * z + 30 + 26 * noise(70, 2, 11);
    const double fromCrest = std::remainder(across, ridgeSpacing);
    const double nearness = std::max(0.0, 1 - std::sqrt(fromCrest * fromCrest + 3) / ridgeWidth);
    const double ridge = nearness * nearness;
    const double crags = 1 - 2.2 * std::abs(noise(30, 2, 7));
    return 17 + 17 * noise(52, 3, 4) + 9 * nearness +
           ridge * (26 + 24 * noise(60, 1, 9) + 10 * crags);
}

class TerrainPreset final : public ImplicitSolid {
public:
    explicit TerrainPreset(int side)
        : scale_(std::min(1.0, static_cast<double>(side) / landscapeSide)),
          lift_(std::max(0, side - landscapeSide) / 2),
          block_(Cell(-side / 2, 0, -side / 2),
                 Cell(side - side / 2 - 1, side - 1, side - side / 2 - 1)),
          rowLength_(side + 2),
          columns_(static_cast<std::size_t>(rowLength_) * rowLength_) {
        parallelFor(rowLength_, [this](std::size_t row) {
            for (int column = 0; column < rowLength_; ++column) {
                const double x = (block_.min().x() + column - 0.5) / scale_;
                const double z = (block_.min().z() + static_cast<double>(row) - 0.5) / scale_;
                const double height = lift_ + scale_ * landscapeHeight(x, z);
                columns_[row * rowLength_ + column].height =
                    static_cast<float>(std::max(height, 0.9));
            }
        });
        parallelFor(side, [this, side](std::size_t row) {
            for (int column = 0; column < side; ++column) {
                cover(block_.min().x() + column, block_.min().z() + static_cast<int>(row));
            }
        });
    }

    Volume volume() const {
        std::vector<PlacedChunk> deep;
        std::vector<Cell> near;
        CellBox plan = coarser(grown(block_, 1), chunkBits);
        plan.min().y() = plan.max().y() = 0;
        forEachCell(plan, [&](Cell place) {
            const CellBox cells = cellsOf(place, chunkBits);
            const auto [low, high] = layersNearTop(cells);
            const CellBox ground(block_.min(), Cell(block_.max().x(), low, block_.max().z()));
            for (place.y() = 0; place.y() <= high >> chunkBits; ++place.y()) {
                const CellBox own = cellsOf(place, chunkBits);
                if (ground.contains(own)) {
                    deep.push_back({place, Chunk::filled(natural::Stone)});
                } else if (own.max().y() > low || block_.intersects(own)) {
                    near.push_back(place);
                }
            }
        });
        return withChunksMade(Volume().with(std::move(deep)), near,
                              [this](const Cell& place) { return sampledChunk(*this, place); });
    }

    double depthAt(const Vec3& point) const override {
        return std::min(depthUnderTop(point), sideSteepness * depthWithinSides(point).first);
    }

    double steepness() const override { return sideSteepness; }
    bool hasPlainFaces() const override { return true; }

    Vec3 normalAt(const Vec3& point) const override {
        const auto [depth, outward] = depthWithinSides(point);
        if (sideSteepness * depth < depthUnderTop(point)) {
            return outward;
        }
        const Ground ground = groundAt(point);
        return {-ground.slopeX, 1, -ground.slopeZ};
    }

    MaterialId materialAt(const Cell& cell) const override {
        const Ground& ground = columns_[columnOf(cell.x(), cell.z())];
        const float depth = (ground.height - static_cast<float>(cell.y()) - 0.5F) * ground.flatness;
        if (depth < coverDepth) {
            return ground.cover;
        }
        const bool hasSoil = ground.cover != natural::Stone && ground.cover != natural::Snow;
        return hasSoil && depth < soilDepth ? natural::Earth : natural::Stone;
    }

private:
    struct Ground {
        float height = 0;
        float slopeX = 0;
        float slopeZ = 0;
        float flatness = 1;  ///< The upward part of the normal.
        MaterialId cover = natural::Grass;
    };

    /// So steep that the voxels on either side of a wall are plain.
    static constexpr double sideSteepness = 2 * densityReach;
    static constexpr float coverDepth = 1.8F;
    static constexpr float soilDepth = 5.5F;

    /// Of the nearest column in the block.
    int columnOf(int x, int z) const {
        const auto inside = [this](int coordinate) {
            return std::clamp(coordinate - block_.min().x() + 1, 1, rowLength_ - 2);
        };
        return inside(z) * rowLength_ + inside(x);
    }

    void cover(int x, int z) {
        const int at = columnOf(x, z);
        Ground& ground = columns_[at];
        ground.slopeX = (columns_[at + 1].height - columns_[at - 1].height) / 2;
        ground.slopeZ = (columns_[at + rowLength_].height - columns_[at - rowLength_].height) / 2;
        const float slope = Vec2f(ground.slopeX, ground.slopeZ).norm();
        ground.flatness = 1 / std::sqrt(1 + slope * slope);

        const double ragged = noiseAt(Vec3(x, 0, z) / (9 * scale_), 1, 2);
        const double level = (ground.height - lift_) / scale_;
        if (level > 44 + 6 * ragged && slope < 1.6F) {
            ground.cover = natural::Snow;
        } else if (slope + level / 80 > 1.3 + 0.3 * ragged) {
            ground.cover = natural::Stone;
        } else if (slope + level / 80 > 1.12 + 0.3 * ragged) {
            ground.cover = natural::Earth;
        } else if (level < 14.5 + ragged) {
            ground.cover = natural::Sand;
        }
    }

    /// Between the centres of two columns, one of whose coordinates the point has.
    Ground groundAt(const Vec3& point) const {
        const Vec2 onGrid(point.x() - 0.5, point.z() - 0.5);
        const Eigen::Vector2i low = onGrid.array().floor().cast<int>();
        const Vec2f shares = (onGrid - low.cast<double>()).cast<float>();
        const Ground& first = columns_[columnOf(low.x(), low.y())];
        const Ground& second = columns_[columnOf(low.x() + (shares.x() > 0 ? 1 : 0),
                                                 low.y() + (shares.y() > 0 ? 1 : 0))];
        const auto between = [&, share = shares.sum()](float Ground::* member) {
            return first.*member + share * (second.*member - first.*member);
        };
        return {between(&Ground::height), between(&Ground::slopeX), between(&Ground::slopeZ),
                between(&Ground::flatness)};
    }

    double depthUnderTop(const Vec3& point) const {
        const Ground ground = groundAt(point);
        return (ground.height - point.y()) * ground.flatness;
    }

    /// To the nearest wall or the bottom, and the way out there.
    std::pair<double, Vec3> depthWithinSides(const Vec3& point) const {
        std::pair<double, Vec3> nearest{point.y(), -Vec3::UnitY()};
        for (const int axis : {0, 2}) {
            const double offset = point[axis] - (block_.min()[axis] + block_.max()[axis] + 1) / 2.0;
            if (const double depth = (rowLength_ - 2) / 2.0 - std::abs(offset);
                depth < nearest.first) {
                nearest = {depth, offset * Vec3::Unit(axis)};
            }
        }
        return nearest;
    }

    /// Over a chunk's columns and the next: the last layer that is all deep stone, and the last
    /// that is not all empty air.
    std::pair<int, int> layersNearTop(const CellBox& cells) const {
        float low = std::numeric_limits<float>::max();
        float high = 0;
        for (int z = cells.min().z(); z <= cells.max().z() + 1; ++z) {
            for (int x = cells.min().x(); x <= cells.max().x() + 1; ++x) {
                const Ground& ground = columns_[columnOf(x, z)];
                low = std::min(low, ground.height - soilDepth / ground.flatness);
                high = std::max(high, ground.height + densityReach / ground.flatness);
            }
        }
        return {static_cast<int>(std::floor(low)) - 1, static_cast<int>(high)};
    }

    double scale_;
    int lift_;
    CellBox block_;
    int rowLength_;
    std::vector<Ground> columns_;  ///< With one more on every side.
};

}  // namespace

Volume terrainVolume(int side) {
    if (side < 1) {
        throw InvalidInput(message("a terrain must be at least one voxel wide"));
    }
    const double across = static_cast<double>(side) / chunkSide;
    requireChunks(3 * across * across, across * across * across / 2);
    return TerrainPreset(side).volume();
}

}  // namespace formwright
