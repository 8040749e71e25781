#pragma once

#include <complex>

#include "geometry/oceans/sea.h"

namespace formwright {

struct WindOptions {
    double speed = 8;        ///< In metres a second. A stronger wind raises longer waves.
    double bearing = 0;      ///< That it blows toward, in degrees from -Z toward +X.
    double alignment = 0.5;  ///< At 0 waves run every way, and at 1 nearly all with the wind.
    double depth = 0;        ///< Of the water. 0 is too deep to matter.
};

/// Random waves of every length and direction that fit the tile, after Tessendorf, 2001. Their
/// heights follow the JONSWAP spectrum (Hasselmann et al., 1973).
class Spectrum {
public:
    Spectrum(const SeaTile& tile, const WindOptions& wind);

    Waves at(double time) const;

    friend std::size_t bytesOf(const Spectrum& spectrum);

private:
    using Complex = std::complex<float>;

    /// A wave and the one that runs against it, as the factors of a cosine and a sine of time.
    struct Pair {
        Complex even;
        Complex odd;
        Vec2f direction;
    };

    class Transform;

    std::size_t columns() const { return tile_.cells / 2 + 1; }

    SeaTile tile_;
    std::vector<Pair> pairs_;          ///< The half of the spectrum that a real transform reads.
    std::vector<double> frequencies_;  ///< In cycles a second, for a quarter. The rest mirrors it.
    std::shared_ptr<const Transform> transform_;
};

/// Of a wave with this many radians a metre, in radians a second.
double angularFrequency(double waveNumber, double depth);

}  // namespace formwright
