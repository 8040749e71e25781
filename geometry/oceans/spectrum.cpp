#include "geometry/oceans/spectrum.h"

#include <mutex>
#include <numeric>

#include <fftw3.h>

#include "geometry/core/blends.h"
#include "geometry/core/parallel.h"
#include "geometry/core/random.h"

namespace formwright {

namespace {

constexpr double gravity = 9.81;
constexpr double turn = 2 * std::numbers::pi;

/// FFTW makes and frees plans on one thread at a time.
std::mutex planning;

/// Draws the amplitude of a wave, by how many times it fits the tile along X and along Z.
class Amplitudes {
public:
    Amplitudes(const SeaTile& tile, const WindOptions& wind)
        : tile_(tile), wind_(wind), downwind_(directionAt(wind.bearing)) {
        // That of a fully grown sea (Pierson and Moskowitz, 1964), as far as the grid can show it.
        const double finest = turn / tile.size * std::max(tile.cells / 4, 1);
        peak_ = std::min(0.877 * gravity / wind.speed, angularFrequency(finest, wind.depth));
    }

    std::complex<double> at(int x, int z) const {
        if ((x == 0 && z == 0) || 2 * std::max(std::abs(x), std::abs(z)) >= tile_.cells) {
            return 0;
        }
        Random random = Random(tile_.seed).branch(x).branch(z);
        const double size = std::sqrt(-std::log(1 - random.share()) * energyAt(Vec2(x, z)));
        return std::polar(size, turn * random.share());
    }

private:
    /// Up to a factor.
    double energyAt(const Vec2& waves) const {
        const double number = turn / tile_.size * waves.norm();
        const double frequency = angularFrequency(number, wind_.depth);
        const double ratio = frequency / peak_;
        const double offPeak = (ratio - 1) / (ratio < 1 ? 0.07 : 0.09);
        const double jonswap = std::pow(ratio, -5) * std::exp(-1.25 * std::pow(ratio, -4)) *
                               std::pow(3.3, std::exp(-offPeak * offPeak / 2));
        const double groupSpeed =
            (angularFrequency(1.001 * number, wind_.depth) - frequency) / (0.001 * number);

        // Short waves spread more than those at the peak (Mitsuyasu et al., 1975).
        const double cosine = waves.normalized().dot(Vec2(downwind_.x(), downwind_.z()));
        const double focus = 24 * wind_.alignment * wind_.alignment / std::max(ratio, 1.0);
        const double spread =
            std::sqrt(1 + focus) * std::pow(std::max(0.5 + 0.5 * cosine, 0.0), focus);
        return jonswap * spread * groupSpeed / number;
    }

    SeaTile tile_;
    WindOptions wind_;
    Vec3 downwind_;
    double peak_;
};

}  // namespace

class Spectrum::Transform {
public:
    /// Neither timed nor vectorised, so that every machine does the same sums.
    explicit Transform(int side) {
        const std::scoped_lock lock(planning);
        fftwf_complex in{};
        float out = 0;
        plan_ = fftwf_plan_dft_c2r_2d(side, side, &in, &out,
                                      FFTW_ESTIMATE | FFTW_UNALIGNED | FFTW_NO_SIMD);
    }
    Transform(const Transform&) = delete;
    Transform& operator=(const Transform&) = delete;

    ~Transform() {
        const std::scoped_lock lock(planning);
        fftwf_destroy_plan(plan_);
    }

    /// It overwrites the spectrum.
    void invert(std::vector<Complex>& spectrum, std::vector<float>& samples) const {
        fftwf_execute_dft_c2r(plan_, reinterpret_cast<fftwf_complex*>(spectrum.data()),
                              samples.data());
    }

private:
    fftwf_plan plan_;
};

double angularFrequency(double waveNumber, double depth) {
    return std::sqrt(gravity * waveNumber * (depth > 0 ? std::tanh(waveNumber * depth) : 1));
}

Spectrum::Spectrum(const SeaTile& tile, const WindOptions& wind)
    : tile_(tile),
      pairs_(tile.cells * columns()),
      frequencies_(columns() * columns()),
      transform_(std::make_shared<const Transform>(tile.cells)) {
    const Amplitudes amplitudes(tile, wind);
    std::vector<double> variances(tile.cells);
    parallelFor(tile.cells, [&](std::size_t row) {
        const int z = static_cast<int>(row) - (row < columns() ? 0 : tile.cells);
        for (int x = 0; x < static_cast<int>(columns()); ++x) {
            const std::complex<double> forward = amplitudes.at(x, z);
            const std::complex<double> back = std::conj(amplitudes.at(-x, -z));
            variances[row] += (x > 0 ? 2 : 1) * (std::norm(forward) + std::norm(back));
            pairs_[row * columns() + x] = {Complex(forward + back),
                                           Complex(back - forward) * Complex(0, 1),
                                           Vec2(x, z).normalized().cast<float>()};
            if (z >= 0) {
                const double cycles =
                    angularFrequency(turn / tile.size * std::hypot(x, z), wind.depth) / turn;
                frequencies_[row * columns() + x] =
                    tile.loop > 0 ? std::max(std::round(cycles * tile.loop), 1.0) / tile.loop
                                  : cycles;
            }
        }
    });
    const double variance = std::accumulate(variances.begin(), variances.end(), 1e-70);
    const auto scale = static_cast<float>(0.25 / std::sqrt(variance));
    for (Pair& pair : pairs_) {
        pair.even *= scale;
        pair.odd *= scale;
    }
}

Waves Spectrum::at(double time) const {
    const double moment = tile_.loop > 0 ? std::fmod(time, tile_.loop) : time;
    const std::size_t cells = tile_.cells;
    std::array<std::vector<Complex>, 3> spectra;
    for (std::vector<Complex>& spectrum : spectra) {
        spectrum.resize(pairs_.size());
    }
    parallelEach(columns(), 8, [&](std::size_t row) {
        const std::size_t mirrored = (cells - row) % cells;
        for (std::size_t column = 0; column < columns(); ++column) {
            const double cycles = frequencies_[row * columns() + column] * moment;
            const auto whole = static_cast<double>(static_cast<std::int64_t>(cycles));
            const auto phase = static_cast<float>(turn * (cycles - whole));
            const float cosine = std::cos(phase);
            const float sine = std::sin(phase);
            for (const std::size_t at : {row * columns() + column, mirrored * columns() + column}) {
                const Pair& pair = pairs_[at];
                const Complex height = pair.even * cosine + pair.odd * sine;
                const Complex shift(-height.imag(), height.real());
                spectra[0][at] = height;
                spectra[1][at] = shift * pair.direction.x();
                spectra[2][at] = shift * pair.direction.y();
            }
        }
    });
    Waves waves;
    const std::array results{&waves.heights, &waves.shiftsX, &waves.shiftsZ};
    parallelFor(results.size(), [&](std::size_t index) {
        results[index]->resize(cells * cells);
        transform_->invert(spectra[index], *results[index]);
    });
    return waves;
}

std::size_t bytesOf(const Spectrum& spectrum) {
    return spectrum.pairs_.size() * sizeof(Spectrum::Pair) +
           spectrum.frequencies_.size() * sizeof(double);
}

}  // namespace formwright
