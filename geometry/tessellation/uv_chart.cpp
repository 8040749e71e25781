#include "geometry/tessellation/uv_chart.h"

#include <algorithm>
#include <numeric>

#include "geometry/tessellation/patch_evaluator.h"

namespace formwright {
namespace {

constexpr int stepsPerPatch = 32;

/// Lengths are averaged over at most this many lines across a quilt.
constexpr int mostLines = 12;

/// The running length of a quilt along one axis.
std::vector<double> measure(const ControlNet& net, std::uint32_t index, int axis,
                            const Context& context) {
    const Quilt& quilt = net.quilts()[index];
    const int along = axis == 0 ? quilt.patchesU : quilt.patchesV;
    const int across = axis == 0 ? quilt.patchesV : quilt.patchesU;
    const int lines = std::min(mostLines, 4 * across);
    std::vector<double> lengths(along * stepsPerPatch + 1);
    BezierPatch shape;
    for (int patch = 0; patch < along; ++patch) {
        context.checkStop();
        for (int line = 0; line < lines; ++line) {
            const double offset = (line + 0.5) * across / lines;
            const int band = static_cast<int>(offset);
            extractPatch(net,
                         axis == 0 ? PatchRef{index, patch, band} : PatchRef{index, band, patch},
                         shape);
            const PatchEvaluator evaluator(shape);
            for (int step = 0; step < stepsPerPatch; ++step) {
                const Vec2 place((step + 0.5) / stepsPerPatch, offset - band);
                const double speed = axis == 0 ? evaluator.tangents(place).du.norm()
                                               : evaluator.tangents(place.reverse()).dv.norm();
                lengths[patch * stepsPerPatch + step + 1] += speed / (stepsPerPatch * lines);
            }
        }
    }
    std::partial_sum(lengths.begin(), lengths.end(), lengths.begin());
    return lengths;
}

/// The bounds of the stored UVs on the surface. A B-spline does not reach those of its points.
Eigen::AlignedBox2d storedBounds(const ControlNet& net, std::uint32_t index) {
    const Quilt& quilt = net.quilts()[index];
    Eigen::AlignedBox2d bounds;
    for (const Vec2& uv :
         quilt.isBezier() ? quilt.traits.uvs : asBezier(net.loose(index)).traits.uvs) {
        bounds.extend(uv);
    }
    return bounds;
}

/// Whether the first stored coordinate changes more along v than along u.
bool isTurned(const Quilt& quilt) {
    const std::vector<Vec2>& uvs = quilt.traits.uvs;
    const Vec2 alongU = (uvs[quilt.columns() - 1] - uvs[0]).cwiseAbs();
    const Vec2 alongV = (uvs[uvs.size() - quilt.columns()] - uvs[0]).cwiseAbs();
    return alongU.y() * alongV.x() > alongU.x() * alongV.y();
}

}  // namespace

UvChart::UvChart(const ControlNet& net, std::uint32_t quilt, const UvOptions& options,
                 const Context& context) {
    const Quilt& own = net.quilts()[quilt];
    usesStored_ = options.source == UvSource::Stored && !own.traits.uvs.empty();
    Vec2 metres = Vec2::Ones();
    if (options.measuresLengths()) {
        lengths_ = {measure(net, quilt, 0, context), measure(net, quilt, 1, context)};
        metres = {lengths_[0].back(), lengths_[1].back()};
    }
    const bool byLength = options.source == UvSource::ArcLength;
    if (!byLength) {
        lengths_ = {};
    }
    transform_.translate(options.shift).scale(options.scale).rotate(radians(options.rotation));
    if (options.fit != UvFit::None || !(usesStored_ || byLength)) {
        const Eigen::AlignedBox2d from =
            usesStored_ ? storedBounds(net, quilt)
                        : Eigen::AlignedBox2d(Vec2::Zero(),
                                              byLength ? metres : Vec2(own.patchesU, own.patchesV));
        if (options.fit == UvFit::Metres) {
            transform_.scale(usesStored_ && isTurned(own) ? Vec2(metres.reverse()) : metres);
        }
        transform_.scale(Vec2(from.sizes().cwiseMax(1e-12).cwiseInverse())).translate(-from.min());
    }
    hash_ = hashOf(usesStored_, lengths_[0], lengths_[1],
                   std::vector(transform_.data(), transform_.data() + transform_.matrix().size()));
}

double UvChart::lengthTo(int axis, double place) const {
    const std::vector<double>& lengths = lengths_[axis];
    const double steps = place * stepsPerPatch;
    const int before = std::clamp(static_cast<int>(steps), 0, static_cast<int>(lengths.size()) - 2);
    return std::lerp(lengths[before], lengths[before + 1], steps - before);
}

std::size_t bytesOf(const UvChart& chart) {
    return sizeof chart + (chart.lengths_[0].size() + chart.lengths_[1].size()) * sizeof(double);
}

}  // namespace formwright
