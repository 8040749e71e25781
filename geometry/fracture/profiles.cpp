#include "geometry/fracture/profiles.h"

#include <algorithm>

#include "geometry/detail/noise.h"

namespace formwright {
namespace {

/// A patch of noise that is mirrored at its edges. Reading it is far quicker than the noise itself.
class NoiseTable {
public:
    NoiseTable() : heights_(side + 2, side + 2) {
        constexpr double bumpsPerUnit = 2.2;
        for (int row = 0; row < heights_.rows(); ++row) {
            for (int column = 0; column < heights_.cols(); ++column) {
                const Vec3 point = Vec3(column, row, 5) * bumpsPerUnit / stepsPerUnit;
                heights_(column, row) =
                    static_cast<float>(std::clamp(1.5 * noiseAt(point, 3, 1), -1.0, 1.0));
            }
        }
    }

    double at(const Vec2& place) const {
        const auto [column, across] = stepAt(place.x());
        const auto [row, up] = stepAt(place.y());
        const auto inRow = [this, left = column, share = across](int own) {
            return (1 - share) * heights_(left, own) + share * heights_(left + 1, own);
        };
        return (1 - up) * inRow(row) + up * inRow(row + 1);
    }

private:
    static constexpr int stepsPerUnit = 32;
    static constexpr int side = 6 * stepsPerUnit;

    /// The index before a coordinate, and the share of the way to the next.
    static std::pair<int, double> stepAt(double coordinate) {
        const double periods = std::min(std::abs(coordinate) * stepsPerUnit / (2 * side), 1e9);
        const double steps = side * std::abs(2 * (periods - static_cast<int>(periods)) - 1);
        return {static_cast<int>(steps), steps - static_cast<int>(steps)};
    }

    Eigen::ArrayXXf heights_;
};

}  // namespace

MaskProfile roughProfile() {
    static const NoiseTable table;
    return [](const Vec2& place) { return table.at(place); };
}

MaskProfile wavyProfile() {
    return [](const Vec2& place) {
        constexpr double turn = 2 * std::numbers::pi;
        return 0.4 * std::sin(2 * turn * place.x()) + 0.25 * std::sin(1.3 * turn * place.y());
    };
}

}  // namespace formwright
