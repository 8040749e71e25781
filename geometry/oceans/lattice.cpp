#include "geometry/oceans/lattice.h"

#include "geometry/core/parallel.h"
#include "geometry/core/random.h"

namespace formwright {

namespace {

/// Its rows run along X.
using Grid = Eigen::Array<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// The weights of four lattice points in a row, for a place between the middle two.
struct Taps {
    std::int64_t first;
    std::array<float, 4> weights;

    Eigen::Index point(int tap, std::int64_t period) const {
        return ((first + tap) % period + period) % period;
    }
};

Taps tapsAt(double place, LatticeBlend blend) {
    const double cell = std::floor(place);
    const auto t = static_cast<float>(place - cell);
    const float s = 1 - t;
    const auto first = static_cast<std::int64_t>(cell) - 1;
    if (blend == LatticeBlend::BSpline) {
        return {first,
                {s * s * s / 6, (3 * t * t * (t - 2) + 4) / 6, (3 * s * s * (s - 2) + 4) / 6,
                 t * t * t / 6}};
    }
    // A point's pull falls off exponentially with the square of its distance, and ends at the next.
    const auto pull = [](float away) { return std::exp(-4 * away * away) - std::exp(-4.0F); };
    const float share = pull(s) / (pull(s) + pull(t));
    return {first, {0, 1 - share, share, 0}};
}

Grid sliceOf(int side, int multiplicity, Random random) {
    Grid values(side, side);
    for (int row = 0; row < side; ++row) {
        const auto start = static_cast<int>(random.share() * side);
        for (int done = 0; done < side;) {
            const auto value = static_cast<float>(random.between(-1, 1));
            const int length = 1 + static_cast<int>(random.share() * multiplicity);
            for (const int end = std::min(done + length, side); done < end; ++done) {
                values(row, (start + done) % side) = value;
            }
        }
    }
    return values;
}

/// To `cells` rows, moved on by a share of the whole.
Grid stretchedDown(const Grid& values, int cells, double moved, LatticeBlend blend) {
    Grid result = Grid::Zero(cells, values.cols());
    for (int row = 0; row < cells; ++row) {
        const double share = static_cast<double>(row) / cells - moved;
        const Taps taps = tapsAt(share * static_cast<double>(values.rows()), blend);
        for (int tap = 0; tap < 4; ++tap) {
            result.row(row) += taps.weights[tap] * values.row(taps.point(tap, values.rows()));
        }
    }
    return result;
}

struct Layer {
    int side;
    double strength;
    Vec2 drift;
    double change;
};

/// One of the four slices that the moment lies among, at the size of the tile.
Grid contribution(const SeaTile& tile, const LatticeOptions& options, const Layer& layer,
                  const Random& random, int tap, double time) {
    const bool loops = tile.loop > 0;
    const double slices = std::max(std::round(tile.loop * layer.change), 1.0);
    const double rate = loops ? slices / tile.loop : layer.change;
    const Taps taps = tapsAt(time * rate, LatticeBlend::BSpline);
    const std::int64_t slice =
        loops ? taps.point(tap, static_cast<std::int64_t>(slices)) : taps.first + tap;

    // In a loop each slice drifts only while it is seen, so any speed joins up.
    const double drifted = loops ? time - static_cast<double>(taps.first + tap) / rate : time;
    const Vec2 moved = layer.drift * drifted / tile.size;
    const Grid values = static_cast<float>(layer.strength) * taps.weights[tap] *
                        sliceOf(layer.side, options.multiplicity, random.branch(slice));
    const Grid rows = stretchedDown(values.transpose(), tile.cells, moved.x(), options.blend);
    return stretchedDown(rows.transpose(), tile.cells, moved.y(), options.blend);
}

/// A trochoid's shift is its slope over its wave number, for which the tile's mean is taken.
void addShifts(int cells, Waves& waves) {
    const std::vector<float>& heights = waves.heights;
    double squares = 1e-12;
    for (int row = 0; row < cells; ++row) {
        const int before = (row + cells - 1) % cells * cells;
        const int after = (row + 1) % cells * cells;
        const float* own = &heights[static_cast<std::size_t>(row) * cells];
        for (int column = 0; column < cells; ++column) {
            const Vec2f slope(own[(column + 1) % cells] - own[(column + cells - 1) % cells],
                              heights[after + column] - heights[before + column]);
            waves.shiftsX.push_back(slope.x());
            waves.shiftsZ.push_back(slope.y());
            squares += slope.squaredNorm();
        }
    }
    const auto scale = static_cast<float>(0.25 * cells / std::sqrt(squares));
    for (std::size_t index = 0; index < heights.size(); ++index) {
        waves.shiftsX[index] *= scale;
        waves.shiftsZ[index] *= scale;
    }
}

}  // namespace

Waves latticeWaves(const SeaTile& tile, const LatticeOptions& options, double time) {
    const auto sideFor = [&](double finer) {
        const double points = std::round(3 * finer * tile.size / options.waveLength);
        return static_cast<int>(std::clamp<double>(points, 2, tile.cells));
    };

    // As on real water, shorter waves are slower and change sooner.
    const double pace = std::sqrt(options.layerRatio);
    const std::array layers{Layer{sideFor(1), 1, options.drift, options.change},
                            Layer{sideFor(options.layerRatio), options.perturbation,
                                  options.drift / pace, options.change * pace}};
    const double moment = tile.loop > 0 ? std::fmod(time, tile.loop) : time;
    std::array<Grid, 2> sums;
    parallelFor(layers.size(), [&](std::size_t index) {
        sums[index] = Grid::Zero(tile.cells, tile.cells);
        for (int tap = 0; tap < 4; ++tap) {
            sums[index] += contribution(tile, options, layers[index],
                                        Random(tile.seed).branch(index), tap, moment);
        }
    });
    Grid heights = sums[0] + sums[1];
    heights -= static_cast<float>(heights.cast<double>().mean());
    heights *= static_cast<float>(0.25 / std::sqrt(heights.cast<double>().square().mean() + 1e-20));
    Waves waves{{heights.data(), heights.data() + heights.size()}, {}, {}};
    addShifts(tile.cells, waves);
    return waves;
}

}  // namespace formwright
