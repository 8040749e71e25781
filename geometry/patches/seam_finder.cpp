#include "geometry/patches/seam_finder.h"

#include <algorithm>
#include <map>

#include "geometry/patches/quilt_axis.h"
#include "geometry/patches/side_points.h"

namespace formwright {
namespace {

using Indices = std::vector<std::uint32_t>;

/// A stretch of a quilt's side, with the arms that lead inward from it.
struct Stretch {
    Border border;
    int degree;
    Indices points{};
    std::vector<Arm> arms{};
};

Arm armOf(const Axis<const Quilt>& axis, int line, int step, int along) {
    return {axis.at(line + step, along), axis.slot(line + step, along), axis.slot(line, along),
            axis.weight(line + step, along) / axis.weight(line, along)};
}

/// Calls visit(border, axis, line, step) for each side that has a line of points on it. The step
/// leads inward.
template <typename Visit>
void forEachSide(const std::vector<Quilt>& quilts, const Visit& visit) {
    for (int number = 0; number < std::ssize(quilts); ++number) {
        for (const Direction direction : bothDirections) {
            const Axis axis(quilts[number], direction);
            const auto lines = axis.borderLines();
            if (lines.front() == 0) {
                visit(Border{number, direction, 0}, axis, 0, 1);
            }
            if (lines.back() == axis.lines() - 1) {
                visit(Border{number, direction, axis.patches()}, axis, axis.lines() - 1, -1);
            }
        }
    }
}

void addInnerSeams(const Quilt& quilt, int number, Direction direction, std::vector<Seam>& seams) {
    const Axis axis(quilt, direction);
    if (axis.patches() == 1) {
        return;
    }
    const auto lines = axis.borderLines();
    const std::vector<double> knots = breakpoints(axis.splineKnots(), axis.degree());
    for (int i = 1; i < axis.patches(); ++i) {
        if (!lines[i]) {
            continue;
        }
        const Border border{number, direction, i};
        Seam seam{{border, border}, (knots[i + 1] - knots[i]) / (knots[i] - knots[i - 1])};
        for (int along = 0; along < axis.lineLength(); ++along) {
            seam.crossings.push_back(
                {axis.at(*lines[i], along),
                 {armOf(axis, *lines[i], -1, along), armOf(axis, *lines[i], 1, along)}});
        }
        seams.push_back(std::move(seam));
    }
}

/// Each patch's side, or the whole side of a B-spline, run in whichever direction sorts first.
std::vector<Stretch> stretchesOf(const std::vector<Quilt>& quilts) {
    std::vector<Stretch> stretches;
    forEachSide(quilts, [&](const Border& border, const auto& axis, int line, int step) {
        const Axis side(quilts[border.quilt], across(border.direction));
        const int length = side.knots().empty() ? side.degree() : side.lines() - 1;
        for (int first = 0; first + 1 < side.lines(); first += length) {
            Stretch stretch{border, axis.degree()};
            for (int along = first; along <= first + length; ++along) {
                stretch.points.push_back(axis.at(line, along));
                stretch.arms.push_back(armOf(axis, line, step, along));
            }
            if (turnToAgree(stretch.points)) {
                std::ranges::reverse(stretch.arms);
            }
            if (!isCollapsed(stretch.points)) {
                stretches.push_back(std::move(stretch));
            }
        }
    });
    return stretches;
}

Seam seamBetween(const Stretch& first, const Stretch& second) {
    Seam seam{{first.border, second.border}, static_cast<double>(first.degree) / second.degree};
    for (std::size_t i = 0; i < first.points.size(); ++i) {
        seam.crossings.push_back({first.points[i], {first.arms[i], second.arms[i]}});
    }
    return seam;
}

}  // namespace

Continuity markOf(const std::vector<Quilt>& quilts, const Border& border) {
    return std::min(Axis(quilts[border.quilt], border.direction).seam(border.number),
                    Continuity::C1);
}

Continuity markOf(const std::vector<Quilt>& quilts, std::span<const Border> borders) {
    Continuity least = Continuity::C1;
    for (const Border& border : borders) {
        least = std::min(least, markOf(quilts, border));
    }
    return least;
}

void setMark(std::vector<Quilt>& quilts, const Border& border, Continuity continuity) {
    Axis(quilts[border.quilt], border.direction).setSeam(border.number, continuity);
}

void Seam::flip() {
    std::swap(sides[0], sides[1]);
    evenRatio = 1 / evenRatio;
    for (SeamCrossing& crossing : crossings) {
        std::swap(crossing.arms[0], crossing.arms[1]);
    }
}

std::vector<Seam> findSeams(const std::vector<Quilt>& quilts) {
    std::vector<Seam> seams;
    for (int number = 0; number < std::ssize(quilts); ++number) {
        for (const Direction direction : bothDirections) {
            addInnerSeams(quilts[number], number, direction, seams);
        }
    }
    const std::vector<Stretch> stretches = stretchesOf(quilts);
    std::map<Indices, std::vector<const Stretch*>> sharers;
    for (const Stretch& stretch : stretches) {
        sharers[stretch.points].push_back(&stretch);
    }
    for (const auto& [points, pair] : sharers) {
        // Patches that lie back to back have the same handles, and can never be smooth.
        if (pair.size() == 2 &&
            !std::ranges::equal(pair[0]->arms, pair[1]->arms, {}, &Arm::handle, &Arm::handle)) {
            seams.push_back(seamBetween(*pair[0], *pair[1]));
        }
    }
    return seams;
}

std::vector<Pole> findPoles(const std::vector<Quilt>& quilts) {
    std::map<std::uint32_t, Pole> byPoint;
    forEachSide(quilts, [&](const Border& border, const auto& axis, int line, int step) {
        if (isCollapsed(axis.line(line))) {
            const std::uint32_t point = axis.at(line, 0);
            Pole& pole = byPoint.try_emplace(point, Pole{point}).first->second;
            pole.sides.push_back(border);
            std::ranges::copy(axis.line(line + step), std::back_inserter(pole.ring));
        }
    });
    std::vector<Pole> poles;
    for (auto& [point, pole] : byPoint) {
        std::ranges::sort(pole.ring);
        pole.ring.erase(std::unique(pole.ring.begin(), pole.ring.end()), pole.ring.end());
        std::erase(pole.ring, point);
        if (pole.ring.size() > 2) {
            poles.push_back(std::move(pole));
        }
    }
    return poles;
}

}  // namespace formwright
