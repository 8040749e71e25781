#include "geometry/sculpting/soft_brush.h"

#include "geometry/core/error.h"
#include "geometry/core/parallel.h"
#include "geometry/detail/noise.h"
#include "geometry/sculpting/depth_field.h"
#include "geometry/sculpting/grid_symmetry.h"
#include "geometry/sculpting/swept_brush.h"

namespace formwright {
namespace {

/// A smaller brush could not reach both sides of the surface.
constexpr int leastSoftSize = 3;

/// Blurs by 1, 2, 1 along each axis, with the taps each of these distances apart in turn. Where a
/// tap would fall outside, the value stays. After Holschneider et al., 1989.
std::vector<float> blurredDepths(const DepthField& field, const std::vector<int>& spacings) {
    const CellNumbering& cells = field.cells();
    std::vector<float> values = field.depths();
    std::vector<float> before;
    for (const int spacing : spacings) {
        for (int axis = 0; axis < 3; ++axis) {
            const int run = axis < 2 ? cells.strides[axis + 1] : cells.count;
            const int tap = spacing * cells.strides[axis];
            for (int start = 0; start < cells.count && run > 2 * tap; start += run) {
                before.assign(&values[start], &values[start] + run);
                const Eigen::Map<const Eigen::ArrayXf> old(before.data(), run);
                const int count = run - 2 * tap;
                Eigen::Map<Eigen::ArrayXf>(&values[start + tap], count) =
                    0.25F * (old.head(count) + old.tail(count)) + 0.5F * old.segment(tap, count);
            }
        }
    }
    return values;
}

/// One dab and its mirror images. Each voxel is worked out as its image on the positive side of
/// every mirror, so all images come out the same.
class SoftDab {
public:
    SoftDab(const Brush& brush, const Dab& dab)
        : brush_(brush), maxMove_(std::clamp(brush.size / 10.0, 1.5, 6.0)) {
        if (brush.effect != BrushEffect::Noise) {
            spacings_.push_back(1);
        }
        if (brush.effect == BrushEffect::Smooth) {
            spacings_.push_back(brush.size < 10 ? 1 : 2);
            while (spacings_.back() * 14 <= brush.size && spacings_.back() < 8) {
                spacings_.push_back(2 * spacings_.back());
            }
        }
        const int margin = 3 + (spacings_.empty() ? 0 : spacings_.back() / 2);
        for (const GridSymmetry& mirror : GridSymmetry::mirrors(brush.mirror)) {
            const Dab image{mirror.directionOf(dab.from), mirror.directionOf(dab.to),
                            mirror.directionOf(dab.normal).normalized(),
                            mirror.directionOf(dab.anchor)};
            const SweptBrush swept(brush, image);
            const CellBox box = grown(swept.bounds(), margin);
            if (reachesPositiveSide(box)) {
                images_.push_back({image, swept});
                window_.extend(box);
            }
        }
    }

    Volume appliedTo(Volume volume) const {
        // Images that meet at a mirror share one window.
        std::bitset<3> apart = brush_.mirror;
        for (int axis = 0; axis < 3; ++axis) {
            apart[axis] = apart[axis] && window_.min()[axis] >= 0;
        }
        for (const GridSymmetry& mirror : GridSymmetry::mirrors(apart)) {
            volume = appliedIn(volume, mirror.boxOf(window_));
        }
        return volume;
    }

private:
    struct Image {
        Dab dab;
        SweptBrush swept;
    };

    bool reachesPositiveSide(const CellBox& box) const {
        return (!brush_.mirror[0] || box.max().x() >= 0) &&
               (!brush_.mirror[1] || box.max().y() >= 0) &&
               (!brush_.mirror[2] || box.max().z() >= 0);
    }

    Volume appliedIn(const Volume& volume, const CellBox& window) const {
        const auto reach = static_cast<float>(maxMove_) + densityReach;
        const int margin = static_cast<int>(reach) + 3 + (spacings_.empty() ? 0 : spacings_.back());
        std::optional<DepthField> field = DepthField::around(volume, window, reach, margin);
        if (!field) {
            return volume;
        }
        const std::vector<float> blurred =
            spacings_.empty() ? std::vector<float>() : blurredDepths(*field, spacings_);
        const CellBox allowed = grown(field->cells().box, -2).intersection(brush_.limits);
        const std::vector<int>& band = field->band();
        constexpr std::size_t batch = 1024;
        parallelEach(band.size(), batch, [&](std::size_t number) {
            if (const Cell cell = field->cells().cellOf(band[number]); allowed.contains(cell)) {
                move(*field, blurred, band[number], cell);
            }
        });
        return field->writtenTo(volume);
    }

    /// From 0 at the rim to 1 over the middle of the brush.
    double weightAt(const Image& image, const Vec3& point) const {
        const double share =
            std::clamp(image.swept.depthAt(point) / (0.35 * brush_.size), 0.0, 1.0);
        return share * share * (3 - 2 * share);
    }

    void move(DepthField& field, const std::vector<float>& blurred, int index,
              const Cell& cell) const {
        Vec3 signs = Vec3::Ones();
        for (int axis = 0; axis < 3; ++axis) {
            signs[axis] = brush_.mirror[axis] && cell[axis] < 0 ? -1 : 1;
        }
        const Vec3 point = centreOf(cell).cwiseProduct(signs);
        double weight = 0;
        for (const Image& image : images_) {
            weight = std::max(weight, weightAt(image, point));
        }
        if (weight == 0) {
            return;
        }
        const double depth = field.depths()[index];
        double gain = 0;
        if (brush_.effect == BrushEffect::Smooth) {
            gain = blurred[index] - depth;
        } else if (brush_.effect == BrushEffect::Flatten) {
            const Vec3 outward = field.fallOf(blurred, index).cast<double>().cwiseProduct(signs);
            gain = gainTowardPlane(point, depth, outward.normalized());
        } else {
            const double bumpSize = std::max(3.0, brush_.size / 2.5);
            gain = 1.5 * maxMove_ * noiseAt(point / bumpSize, bumpSize < 6 ? 1 : 2, brush_.seed);
        }
        const double step = weight * std::clamp(brush_.strength * gain, -maxMove_, maxMove_);
        field.setDepth(index, static_cast<float>(depth + step));
    }

    /// What is above the plane wears away. Only what faces the plane grows toward it, so that the
    /// sides and the back of a shape do not swell.
    double gainTowardPlane(const Vec3& point, double depth, const Vec3& outward) const {
        double sum = 0;
        double total = 0;
        for (const Image& image : images_) {
            const double gain = (image.dab.anchor - point).dot(image.dab.normal) - depth;
            const double facing = std::clamp(2 * outward.dot(image.dab.normal), 0.0, 1.0);
            const double weight = weightAt(image, point);
            sum += weight * (gain > 0 ? facing * gain : gain);
            total += weight;
        }
        return sum / total;
    }

    Brush brush_;
    double maxMove_;
    std::vector<int> spacings_;
    std::vector<Image> images_;  ///< Those that reach the positive side.
    CellBox window_;             ///< Around them.
};

}  // namespace

Volume withSoftDab(const Volume& volume, const Brush& brush, const Dab& dab) {
    if (!(brush.strength >= 0 && brush.strength <= 1)) {
        throw InvalidInput(message("the strength of a brush must be from 0 to 1"));
    }
    if (!isUsablePosition(dab.anchor) || !isUsablePosition(dab.normal)) {
        throw InvalidInput(message("the plane of a brush is not finite"));
    }
    Brush wide = brush;
    wide.size = std::max(brush.size, leastSoftSize);

    // A long dab goes in pieces, so that its window stays about as small as the brush.
    const Vec3 way = dab.to - dab.from;
    const int pieces = std::max(1, static_cast<int>(std::ceil(way.norm() / wide.size)));
    Volume result = volume;
    for (int piece = 0; piece < pieces && brush.strength > 0; ++piece) {
        const Dab part{dab.from + way * piece / pieces, dab.from + way * (piece + 1) / pieces,
                       dab.normal, dab.anchor};
        result = SoftDab(wide, part).appliedTo(result);
    }
    return result;
}

}  // namespace formwright
