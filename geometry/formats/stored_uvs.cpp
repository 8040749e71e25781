#include "geometry/formats/stored_uvs.h"

#include "geometry/patches/quilt_axis.h"

namespace formwright {
namespace {

std::vector<double> placesAlong(const Quilt& quilt, Direction direction) {
    const Axis axis(quilt, direction);
    return grevillePlaces(axis.splineKnots(), axis.degree());
}

}  // namespace

ControlNet withStoredUvs(const ControlNet& net, const UvOptions& options, const Context& context) {
    std::vector<Quilt> quilts = net.quilts();
    for (std::size_t index = 0; index < quilts.size(); ++index) {
        const UvChart chart(net, index, options, context);
        Quilt& quilt = quilts[index];
        std::vector<Vec2>& uvs = quilt.traits.uvs;
        if (chart.usesStored()) {
            for (Vec2& uv : uvs) {
                uv = chart.fromStored(uv);
            }
            continue;
        }
        uvs.clear();
        const std::vector<double> us = placesAlong(quilt, Direction::U);
        for (const double v : placesAlong(quilt, Direction::V)) {
            for (const double u : us) {
                uvs.push_back(chart.generated({u, v}));
            }
        }
    }
    return {net.points(), std::move(quilts), net.materials()};
}

}  // namespace formwright
