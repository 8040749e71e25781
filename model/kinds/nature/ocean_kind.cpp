#include "geometry/oceans/horizon.h"
#include "geometry/oceans/lattice.h"
#include "geometry/oceans/spectrum.h"
#include "model/eval/evaluation.h"
#include "model/kinds/nature/ocean_parameters.h"
#include "model/kinds/nature/sun.h"

namespace formwright {

namespace {

/// In seconds. A shorter loop is stretched to it.
constexpr double shortestLoop = 1e-3;

/// A wave breaks when it is a seventh as high as it is long, and none is longer than the tile.
constexpr double steepestSea = 7;

Waves spectrumWaves(Evaluation& evaluation, const SeaTile& tile) {
    const Values& values = evaluation.values();
    const WindOptions wind{values.get<double>("wind_speed"), values.get<double>("wind_direction"),
                           values.get<double>("alignment"), values.get<double>("depth")};
    const Hash key = hashOf("spectrum", tile.size, tile.cells, tile.loop, tile.seed, wind.speed,
                            wind.bearing, wind.alignment, wind.depth);
    return evaluation.memo<Spectrum>(key, [&] { return Spectrum(tile, wind); })
        ->at(evaluation.time());
}

LatticeOptions latticeOf(const Values& values) {
    const bool isSpline = values.get<std::string>("interpolation") == "bspline";
    return {values.get<double>("wave_length"),
            values.get<double>("layer_ratio"),
            values.get<double>("perturbation"),
            values.get<int>("multiplicity"),
            isSpline ? LatticeBlend::BSpline : LatticeBlend::Exponential,
            {values.get<double>("drift_x"), values.get<double>("drift_y")},
            values.get<double>("change")};
}

Output evaluateOcean(Evaluation& evaluation) {
    const Values& values = evaluation.values();
    const double loop = values.get<double>("loop");
    const SeaTile tile{values.get<double>("size"), values.get<int>("resolution"),
                       loop > 0 ? std::max(loop, shortestLoop) : 0,
                       static_cast<std::uint64_t>(values.get<int>("seed"))};
    const bool isSpectrum = values.get<std::string>("method") == "spectrum";
    const Waves waves = isSpectrum ? spectrumWaves(evaluation, tile)
                                   : latticeWaves(tile, latticeOf(values), evaluation.time());
    evaluation.context().report(0.5);
    const SeaOptions options{values.get<double>("wave_height"), values.get<double>("choppiness"),
                             values.get<bool>("displace"),
                             isSpectrum ? values.get<double>("foam") : 0,
                             values.get<Vec3>("water_colour").cast<float>()};
    const auto sea = std::make_shared<const GridSurface>(seaSurface(tile, waves, options));
    const auto water = std::make_shared<const Medium>(WaterLook{sunOf(values), tile.size, sea});
    Output output{.parts = {{.name = "", .payload = sea->mesh, .medium = water}},
                  .statistics = {},
                  .warnings = {},
                  .grid = sea};
    if (options.displaces && options.waveHeight * options.choppiness > tile.size / steepestSea) {
        output.warnings.push_back(
            message("its waves are too high for its size, and fold over; lower “wave_height” or "
                    "“choppiness”"));
    }
    if (values.get<bool>("horizon")) {
        output.aids.push_back(
            {.name = "",
             .payload = std::make_shared<const Mesh>(horizonAround(*sea, tile.size)),
             .medium = water,
             .isScenery = true});
    }
    return output;
}

}  // namespace

Kind oceanKind() {
    return {
        .id = "ocean",
        .label = message("Ocean"),
        .help = message("A square of moving sea, which tiles without a seam."),
        .manual = "oceans.md",
        .parameters = oceanParameters(),
        .presets = oceanPresets(),
        .hasSun = true,
        .isGenerated = true,
        .evaluate = evaluateOcean,
    };
}

}  // namespace formwright
