#include <gmock/gmock.h>

#include "geometry/core/joined_surface.h"
#include "geometry/oceans/horizon.h"
#include "geometry/oceans/lattice.h"
#include "geometry/oceans/spectrum.h"
#include "tests/geometry/mesh_measures.h"

namespace formwright {
namespace {

constexpr double turn = 2 * std::numbers::pi;
constexpr SeaTile tile{100, 64};

Eigen::ArrayXXf gridOf(const std::vector<float>& values) {
    return Eigen::Map<const Eigen::ArrayXXf>(values.data(), tile.cells, tile.cells);
}

/// Of the wave that fits the tile so many times along X.
std::complex<double> componentOf(const std::vector<float>& values, int waves) {
    std::complex<double> sum;
    for (std::size_t index = 0; index < values.size(); ++index) {
        sum += std::polar(1.0, -turn * waves * static_cast<double>(index) / tile.cells) *
               double{values[index]};
    }
    return sum;
}

TEST(Spectrum, HasASignificantHeightOfOneWhateverTheWindAndTheGrid) {
    for (const auto& [cells, speed] : {std::pair(64, 0.01), {64, 7.0}, {45, 7.0}, {64, 100.0}}) {
        const Spectrum spectrum({100, cells}, {.speed = speed});
        double squares = 0;
        for (int moment = 0; moment < 40; ++moment) {
            for (const float height : spectrum.at(1.7 * moment).heights) {
                squares += height * height;
            }
        }
        EXPECT_NEAR(4 * std::sqrt(squares / 40 / cells / cells), 1, 0.03) << cells << " " << speed;
    }
}

TEST(Spectrum, WavesRunDownwindAtTheSpeedThatTheDepthGives) {
    for (const double depth : {0.0, 1.5}) {
        const Spectrum spectrum(tile, {.bearing = 90, .alignment = 1, .depth = depth});
        const double number = turn * 4 / tile.size;
        const double frequency =
            std::sqrt(9.81 * number * (depth > 0 ? std::tanh(number * depth) : 1));
        const auto ratio =
            componentOf(spectrum.at(3.5).heights, 4) / componentOf(spectrum.at(3).heights, 4);
        EXPECT_NEAR(std::arg(ratio), -0.5 * frequency, 1e-3);
    }
}

TEST(Spectrum, WaterIsCarriedAQuarterWaveOutOfStepAsInATrochoid) {
    const Waves waves = Spectrum(tile, {.bearing = 90}).at(2);
    const auto ratio = componentOf(waves.shiftsX, 3) / componentOf(waves.heights, 3);
    EXPECT_NEAR(std::abs(ratio - std::complex(0.0, 1.0)), 0, 1e-4);
}

TEST(Seas, ALoopJoinsWithoutAJumpInEitherMethod) {
    const SeaTile looped{100, 64, 7};
    const Spectrum spectrum(looped, {});
    const std::array<std::function<Waves(double)>, 2> methods{
        [&](double time) { return spectrum.at(time); },
        [&](double time) { return latticeWaves(looped, {.drift = {0.7, 2.3}}, time); }};
    for (const auto& at : methods) {
        const auto change = [&](double from, double to) {
            return (gridOf(at(to).heights) - gridOf(at(from).heights)).matrix().norm();
        };
        EXPECT_EQ(change(2, 16), 0);
        EXPECT_NEAR(change(6.99, 7.01) / change(7.01, 7.03), 1, 0.1);
    }
}

TEST(Lattice, DriftCarriesTheWavesAndTheThirdAxisChangesThem) {
    LatticeOptions options{.perturbation = 0, .drift = {0, 100.0 / 64}, .change = 0};
    const auto mismatch = [&] {
        const auto heightsAt = [&](double time) {
            return gridOf(latticeWaves(tile, options, time).heights);
        };
        return (heightsAt(3).rightCols(61) - heightsAt(0).leftCols(61)).abs().maxCoeff();
    };
    EXPECT_LT(mismatch(), 1e-4);
    options.change = 0.5;
    EXPECT_GT(mismatch(), 0.3);
}

TEST(Lattice, RunsMakeLongCrestsAndPerturbationAddsShortWaves) {
    for (const LatticeBlend blend : {LatticeBlend::BSpline, LatticeBlend::Exponential}) {
        const auto slopes = [&](int multiplicity, double perturbation) {
            const Eigen::ArrayXXf h =
                gridOf(latticeWaves(tile, {25, 4, perturbation, multiplicity, blend}, 0).heights);
            return Vec2((h.topRows(63) - h.bottomRows(63)).matrix().norm(),
                        (h.leftCols(63) - h.rightCols(63)).matrix().norm());
        };
        EXPECT_NEAR(slopes(1, 0).y() / slopes(1, 0).x(), 1, 0.25);
        EXPECT_GT(slopes(8, 0).y() / slopes(8, 0).x(), 1.5);
        EXPECT_GT(slopes(1, 1).x(), 1.5 * slopes(1, 0).x());
    }
}

TEST(SeaSurface, OppositeEdgesMatchAndNormalsAgreeWithTheFaces) {
    const GridSurface sea = seaSurface(tile, Spectrum(tile, {}).at(1), {1, 1});
    const Mesh& mesh = *sea.mesh;
    for (int step = 0; step <= 64; ++step) {
        const auto [west, east] = std::pair(sea.vertexAt(0, step), sea.vertexAt(64, step));
        EXPECT_LT((mesh.positions[east] - mesh.positions[west] - Vec3f(100, 0, 0)).norm(), 1e-5);
        EXPECT_EQ(mesh.normals[sea.vertexAt(step, 0)], mesh.normals[sea.vertexAt(step, 64)]);
    }
    EXPECT_GT(leastNormalAgreement(mesh), 0.9);
}

TEST(SeaSurface, AFlatSeaHasTheNormalsAndHeightsOfTheDisplacedOne) {
    const Waves waves = latticeWaves(tile, {}, 1);
    const GridSurface flat = seaSurface(tile, waves, {.displaces = false});
    const GridSurface rough = seaSurface(tile, waves, {});
    EXPECT_EQ(boundsOf(flat.mesh->positions).sizes(), Vec3(100, 0, 100));
    EXPECT_TRUE(flat.mesh->normals == rough.mesh->normals);
    EXPECT_EQ(flat.heightAt(777), rough.mesh->positions[777].y());
}

TEST(SeaSurface, FoamLiesOnTheCrests) {
    const GridSurface sea = seaSurface(tile, Spectrum(tile, {}).at(1), {.foam = 0.5});
    double weighted = 0;
    double total = 0;
    for (std::size_t vertex = 0; vertex < sea.foam.size(); ++vertex) {
        weighted += sea.foam[vertex] * double{sea.heightAt(vertex)};
        total += sea.foam[vertex];
    }
    EXPECT_GT(weighted / total, 0.25);
    EXPECT_LT(total / 255, 0.1 * 65 * 65);
}

TEST(Horizon, JoinsTheTileWithoutAGapAndFacesUp) {
    for (const int cells : {4, 45, 256}) {
        const SeaTile own{100, cells};
        const GridSurface sea = seaSurface(own, Spectrum(own, {}).at(1), {0.2, 0.1});
        const Mesh horizon = horizonAround(sea, 100);
        EXPECT_EQ(openEdgeCount(joinedSurface(std::array{sea.mesh.get(), &horizon})), 16);
        EXPECT_GT(leastNormalAgreement(horizon), 0.9);
    }
}

}  // namespace
}  // namespace formwright
