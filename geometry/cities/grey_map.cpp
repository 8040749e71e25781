#include "geometry/cities/grey_map.h"

#include <algorithm>

#include "geometry/core/parallel.h"

namespace formwright::city {

namespace {

/// Replaces each by the least of any value plus its squared distance from there, through the
/// lower envelope of parabolas (Felzenszwalb and Huttenlocher, 2012).
void spread(std::vector<double>& line) {
    std::vector<int> apexes;
    std::vector<double> starts;
    const auto count = static_cast<int>(line.size());
    for (int next = 0; next < count; ++next) {
        double start = -INFINITY;
        while (!apexes.empty()) {
            const int last = apexes.back();
            start = (line[next] - line[last] + next * next - last * last) / (2 * (next - last));
            if (start > starts.back()) {
                break;
            }
            apexes.pop_back();
            starts.pop_back();
        }
        apexes.push_back(next);
        starts.push_back(start);
    }
    const std::vector<double> before = line;
    std::size_t lowest = 0;
    for (int index = 0; index < count; ++index) {
        while (lowest + 1 < apexes.size() && starts[lowest + 1] < index) {
            ++lowest;
        }
        line[index] = before[apexes[lowest]] + (index - apexes[lowest]) * (index - apexes[lowest]);
    }
}

/// In pixels, to the nearest that is over a half, or to the nearest that is not.
GreyMap squaredDistances(GreyMap map, bool toOver) {
    constexpr double far = 1e7;
    std::vector<double> line(map.side());
    for (const bool isRow : {true, false}) {
        for (int which = 0; which < map.side(); ++which) {
            const auto pixel = [&](int along) -> float& {
                return isRow ? map.pixel(along, which) : map.pixel(which, along);
            };
            for (int along = 0; along < map.side(); ++along) {
                line[along] = !isRow ? pixel(along) : (pixel(along) > 0.5) == toOver ? 0 : far;
            }
            spread(line);
            for (int along = 0; along < map.side(); ++along) {
                pixel(along) = static_cast<float>(line[along]);
            }
        }
    }
    return map;
}

}  // namespace

GreyMap::GreyMap(double size, const std::function<double(const Vec2&)>& valueAt)
    : size_(size), side_(size > 2500 ? 512 : 256), values_(side_ * side_) {
    parallelFor(side_, [&](std::size_t index) {
        const auto row = static_cast<int>(index);
        for (int column = 0; column < side_; ++column) {
            pixel(column, row) = static_cast<float>(valueAt(placeOf(column, row)));
        }
    });
}

Vec2 GreyMap::placeOf(int column, int row) const {
    return {(column + 0.5) * pixelSize() - size_ / 2, size_ / 2 - (row + 0.5) * pixelSize()};
}

Vec2 GreyMap::inPixels(const Vec2& place) const {
    return (Vec2(place.x(), -place.y()).array() / pixelSize() + (side_ - 1) / 2.0)
        .max(0)
        .min(side_ - 1);
}

double GreyMap::at(const Vec2& place) const {
    const Vec2 spot = inPixels(place);
    const int column = std::min(static_cast<int>(spot.x()), side_ - 2);
    const int row = std::min(static_cast<int>(spot.y()), side_ - 2);
    const auto inRow = [&](int which) {
        return pixel(column, which) +
               (spot.x() - column) * (pixel(column + 1, which) - pixel(column, which));
    };
    return inRow(row) + (spot.y() - row) * (inRow(row + 1) - inRow(row));
}

void GreyMap::daub(const Vec2& centre, double radius, double amount) {
    radius = std::max(radius, pixelSize());
    const Eigen::Vector2i first = inPixels(centre + Vec2(-radius, radius)).cast<int>();
    const Eigen::Vector2i last = inPixels(centre + Vec2(radius, -radius)).cast<int>();
    for (int row = first.y(); row <= last.y(); ++row) {
        for (int column = first.x(); column <= last.x(); ++column) {
            const double near = std::max(
                0.0, 1 - (placeOf(column, row) - centre).squaredNorm() / (radius * radius));
            pixel(column, row) =
                static_cast<float>(std::clamp(pixel(column, row) + amount * near * near, 0.0, 1.0));
        }
    }
}

GreyMap GreyMap::distances() const {
    GreyMap result = squaredDistances(*this, true);
    const GreyMap inside = squaredDistances(*this, false);
    for (std::size_t index = 0; index < values_.size(); ++index) {
        const float pixels = result.values_[index] > 0 ? std::sqrt(result.values_[index]) - 0.5F
                                                       : 0.5F - std::sqrt(inside.values_[index]);
        result.values_[index] = pixels * static_cast<float>(pixelSize());
    }

    // Without this, a shore would show the pixels' steps.
    const double reach = 0.75 * pixelSize();
    return {size_, [&](const Vec2& place) {
                return (result.at(place + Vec2(reach, reach)) +
                        result.at(place + Vec2(reach, -reach)) +
                        result.at(place - Vec2(reach, reach)) +
                        result.at(place - Vec2(reach, -reach))) /
                       4;
            }};
}

}  // namespace formwright::city
