#include "geometry/formats/stored_uvs.h"

#include <algorithm>
#include <numeric>

namespace formwright {
namespace {

/// Where each control point has the most say, with each patch as one unit: its Greville abscissa.
std::vector<double> placesOf(int degree, int patches, const Knots& own) {
    const Knots knots = own.empty() ? bezierKnots(degree, patches) : own;
    const std::vector<double> joints = breakpoints(knots, degree);
    std::vector<double> places;
    for (auto first = knots.begin() + 1; first + degree < knots.end(); ++first) {
        const double parameter = std::accumulate(first, first + degree, 0.0) / degree;
        const auto start = std::upper_bound(joints.begin() + 1, joints.end() - 1, parameter) - 1;
        places.push_back(start - joints.begin() + (parameter - *start) / (start[1] - *start));
    }
    return places;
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
        const std::vector<double> us = placesOf(quilt.degreeU, quilt.patchesU, quilt.traits.knotsU);
        for (const double v : placesOf(quilt.degreeV, quilt.patchesV, quilt.traits.knotsV)) {
            for (const double u : us) {
                uvs.push_back(chart.generated({u, v}));
            }
        }
    }
    return {net.points(), std::move(quilts), net.materials()};
}

}  // namespace formwright
