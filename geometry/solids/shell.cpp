#include "geometry/solids/shell.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "geometry/core/disjoint_sets.h"
#include "geometry/core/parallel.h"
#include "geometry/core/weld.h"

namespace formwright {
namespace {

DisjointSets joinedPoints(std::size_t pointCount, std::span<const ShellFace> faces) {
    DisjointSets joined(pointCount);
    for (const ShellFace& face : faces) {
        joined.join(face.points[0], face.points[1]);
        joined.join(face.points[0], face.points[2]);
    }
    return joined;
}

/// A side, as the lower end of its edge knows it.
struct Spoke {
    std::uint32_t highEnd;
    std::uint32_t side : 31;
    bool rises : 1;

    std::uint64_t order() const { return std::uint64_t{highEnd} << 32 | side; }
};

/// The `spokes` all lie on one edge.
void pairSides(std::span<const Spoke> spokes, std::vector<std::uint32_t>& twins,
               std::vector<std::uint32_t>& open) {
    if (spokes.size() == 2) {
        twins[spokes[0].side] = spokes[1].side;
        twins[spokes[1].side] = spokes[0].side;
    }
    std::ptrdiff_t excess = 0;
    for (const Spoke& spoke : spokes) {
        excess += spoke.rises ? 1 : -1;
    }
    for (auto spoke = spokes.begin(); excess != 0; ++spoke) {
        if (spoke->rises == (excess > 0)) {
            open.push_back(spoke->side);
            excess += excess > 0 ? -1 : 1;
        }
    }
}

}  // namespace

Shell shellOf(const Mesh& mesh) {
    const Welding welding = weld(mesh);
    Shell shell;
    shell.points.resize(welding.pointCount);
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        shell.points[welding.pointOfVertex[vertex]] = mesh.positions[vertex];
    }
    shell.faces.reserve(mesh.triangles.size());
    for (std::uint32_t origin = 0; origin < mesh.triangles.size(); ++origin) {
        Triangle at = mesh.triangles[origin];
        for (std::uint32_t& corner : at) {
            corner = welding.pointOfVertex[corner];
        }
        if (at[0] != at[1] && at[1] != at[2] && at[2] != at[0]) {
            shell.faces.push_back({at, origin});
        }
    }
    return shell;
}

Corners cornersOf(const Mesh& mesh, std::size_t triangle) {
    const auto [a, b, c] = mesh.triangles[triangle];
    return {mesh.positions[a], mesh.positions[b], mesh.positions[c]};
}

Vec3 areaVector(const Corners& corners) {
    const Vec3 first = corners[0].cast<double>();
    return (corners[1].cast<double>() - first).cross(corners[2].cast<double>() - first);
}

Moments momentsOf(const Shell& shell) {
    if (shell.faces.empty()) {
        return {};
    }
    const Vec3 apex = shell.points[shell.faces[0].points[0]].cast<double>();
    double volume = 0;
    Vec3 firsts = Vec3::Zero();
    Vec3 squares = Vec3::Zero();
    Vec3 products = Vec3::Zero();  // Of x and y, of y and z, and of z and x.
    const auto turned = [](const Vec3& v) { return Vec3(v.y(), v.z(), v.x()); };
    for (const ShellFace& face : shell.faces) {
        const Vec3 a = shell.points[face.points[0]].cast<double>() - apex;
        const Vec3 b = shell.points[face.points[1]].cast<double>() - apex;
        const Vec3 c = shell.points[face.points[2]].cast<double>() - apex;
        const Vec3 sum = a + b + c;
        const double own = a.dot(b.cross(c)) / 6;
        volume += own;
        firsts += own * sum;
        squares += own * (a.cwiseAbs2() + b.cwiseAbs2() + c.cwiseAbs2() + sum.cwiseAbs2());
        products += own * (a.cwiseProduct(turned(a)) + b.cwiseProduct(turned(b)) +
                           c.cwiseProduct(turned(c)) + sum.cwiseProduct(turned(sum)));
    }
    if (volume == 0) {
        return {.centre = apex};
    }
    const Vec3 centre = firsts / (4 * volume);
    const Eigen::Matrix3d seconds{{squares.x(), products.x(), products.z()},
                                  {products.x(), squares.y(), products.y()},
                                  {products.z(), products.y(), squares.z()}};
    return {volume, apex + centre, seconds / (20 * volume) - centre * centre.transpose()};
}

double volumeOf(const Shell& shell) {
    double sixfold = 0;
    for (const ShellFace& face : shell.faces) {
        const auto corner = [&](int index) -> Vec3 {
            return shell.points[face.points[index]].cast<double>() -
                   shell.points[shell.faces[0].points[0]].cast<double>();
        };
        sixfold += corner(0).dot(corner(1).cross(corner(2)));
    }
    return sixfold / 6;
}

// The solid angles are those of Van Oosterom and Strackee, 1983.
int windingAround(const Shell& shell, const Vec3& point) {
    double halfAngles = 0;
    for (const ShellFace& face : shell.faces) {
        const auto toward = [&](int corner) -> Vec3 {
            return (shell.points[face.points[corner]].cast<double>() - point).normalized();
        };
        const Vec3 a = toward(0);
        const Vec3 b = toward(1);
        const Vec3 c = toward(2);
        halfAngles += std::atan2(a.dot(b.cross(c)), 1 + a.dot(b) + b.dot(c) + c.dot(a));
    }
    return static_cast<int>(std::lround(halfAngles / (2 * std::numbers::pi)));
}

std::vector<Shell> islandsOf(std::span<const Vec3f> points, std::span<const ShellFace> faces) {
    constexpr std::uint32_t none = ~0U;
    DisjointSets joined = joinedPoints(points.size(), faces);
    std::vector<std::uint32_t> islandOfRoot(points.size(), none);
    std::vector<std::uint32_t> renumbered(points.size(), none);
    std::vector<Shell> islands;
    for (ShellFace face : faces) {
        std::uint32_t& index = islandOfRoot[joined.find(face.points[0])];
        if (index == none) {
            index = islands.size();
            islands.emplace_back().faces.reserve(index == 0 ? faces.size() : 0);
        }
        Shell& island = islands[index];
        for (std::uint32_t& point : face.points) {
            if (renumbered[point] == none) {
                renumbered[point] = island.points.size();
                island.points.push_back(points[point]);
            }
            point = renumbered[point];
        }
        island.faces.push_back(face);
    }
    return islands;
}

std::vector<Shell> withCavitiesJoined(std::vector<Shell> islands) {
    if (islands.size() < 2) {
        return islands;
    }
    std::vector<double> volumes(islands.size());
    std::ranges::transform(islands, volumes.begin(),
                           [](const Shell& island) { return volumeOf(island); });
    for (std::size_t cavity = 0; cavity < islands.size(); ++cavity) {
        if (volumes[cavity] >= 0) {
            continue;
        }
        const Vec3 point = islands[cavity].points.front().cast<double>();
        std::size_t host = cavity;
        for (std::size_t other = 0; other < islands.size(); ++other) {
            if (volumes[other] > 0 && (host == cavity || volumes[other] < volumes[host]) &&
                windingAround(islands[other], point) > 0) {
                host = other;
            }
        }
        if (host != cavity) {
            append(islands[host], std::exchange(islands[cavity], {}));
        }
    }
    std::erase_if(islands, [](const Shell& island) { return island.faces.empty(); });
    return islands;
}

void append(Shell& shell, const Shell& more) {
    const auto shift = static_cast<std::uint32_t>(shell.points.size());
    shell.points.insert(shell.points.end(), more.points.begin(), more.points.end());
    for (const auto& [at, origin] : more.faces) {
        shell.faces.push_back({{at[0] + shift, at[1] + shift, at[2] + shift}, origin});
    }
}

Sides sidesOf(const Shell& shell) {
    constexpr std::size_t batch = 4096;
    const std::uint32_t count = 3 * shell.faces.size();
    std::vector<std::uint32_t> starts(shell.points.size() + 1);
    for (const ShellFace& face : shell.faces) {
        const auto [a, b, c] = face.points;
        ++starts[std::min(a, b)];
        ++starts[std::min(b, c)];
        ++starts[std::min(c, a)];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    const auto spokes = std::make_unique_for_overwrite<Spoke[]>(count);
    for (std::uint32_t side = count; side-- > 0;) {
        const auto [from, to] = endsOf(shell, side);
        spokes[--starts[std::min(from, to)]] = {std::max(from, to), side, from < to};
    }
    Sides result{std::vector(count, noTwin), {}};
    std::vector<std::vector<std::uint32_t>> open(shell.points.size() / batch + 1);
    parallelEach(shell.points.size(), batch, [&](std::size_t point) {
        std::span fan(spokes.get() + starts[point], spokes.get() + starts[point + 1]);
        std::ranges::sort(fan, {}, &Spoke::order);
        while (!fan.empty()) {
            const auto isAlike = [&](const Spoke& spoke) {
                return spoke.highEnd == fan[0].highEnd;
            };
            const std::size_t alike = std::ranges::find_if_not(fan, isAlike) - fan.begin();
            pairSides(fan.first(alike), result.twins, open[point / batch]);
            fan = fan.subspan(alike);
        }
    });
    for (const std::vector<std::uint32_t>& some : open) {
        result.open.insert(result.open.end(), some.begin(), some.end());
    }
    return result;
}

}  // namespace formwright
