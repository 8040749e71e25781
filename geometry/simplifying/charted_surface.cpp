#include "geometry/simplifying/charted_surface.h"

#include <algorithm>

#include "geometry/core/joined_surface.h"
#include "geometry/core/triangle_corners.h"
#include "geometry/core/weld.h"

namespace formwright {

ChartedSurface::ChartedSurface(const Mesh& mesh) : mesh_(mesh) {
    Welding welding = weld(mesh);
    pointOfVertex_ = std::move(welding.pointOfVertex);
    fans_ = groupedIndices(welding.pointCount, 3 * mesh.triangles.size(),
                           [this](std::uint32_t corner) { return pointAt(corner); });
    findCharts();
}

bool ChartedSurface::lookAlike(std::uint32_t corner, std::uint32_t other) const {
    return materialOfFace(mesh_, corner / 3) == materialOfFace(mesh_, other / 3) &&
           mapAlike(mesh_, vertexAt(corner), vertexAt(other));
}

void ChartedSurface::findCharts() {
    constexpr std::uint32_t none = UINT32_MAX;
    charts_.assign(mesh_.triangles.size(), none);
    std::vector<std::uint32_t> waiting;
    // Joins the triangles across a side, which is looked for from its end that has fewer.
    const auto crossSide = [&](std::uint32_t from, std::uint32_t to) {
        const bool swapsEnds = fan(pointAt(to)).size() < fan(pointAt(from)).size();
        const std::uint32_t near = swapsEnds ? to : from;
        const std::uint32_t far = swapsEnds ? from : to;
        const std::span<const std::uint32_t> corners = fan(pointAt(near));
        for (const std::uint32_t corner : corners.first(std::min(corners.size(), mostCompared))) {
            const std::uint32_t other =
                swapsEnds ? nextInTriangle(corner) : previousInTriangle(corner);
            if (chartAt(corner) == none && pointAt(other) == pointAt(far) &&
                lookAlike(near, corner) && lookAlike(far, other)) {
                charts_[corner / 3] = chartAt(near);
                waiting.push_back(corner / 3);
            }
        }
    };
    for (std::uint32_t seed = 0; seed < charts_.size(); ++seed) {
        if (charts_[seed] == none) {
            charts_[seed] = seed;
            waiting.push_back(seed);
        }
        while (!waiting.empty()) {
            const std::uint32_t first = 3 * waiting.back();
            waiting.pop_back();
            for (std::uint32_t corner = first; corner < first + 3; ++corner) {
                crossSide(corner, nextInTriangle(corner));
            }
        }
    }
}

}  // namespace formwright
