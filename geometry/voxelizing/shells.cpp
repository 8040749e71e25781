#include "geometry/voxelizing/shells.h"

#include "geometry/core/parallel.h"
#include "geometry/voxelizing/face_sides.h"
#include "geometry/voxelizing/winding_tree.h"

namespace formwright::voxelizing {
namespace {

/// A half ball has about 0.3, and a tube that is as long as it is wide 0.25.
constexpr double leastEnclosure = 0.2;

/// Faces that are joined across edges which have just two.
struct Shell {
    enum class Role {
        Body,   ///< It encloses something by itself.
        Piece,  ///< It may do so together with others.
        Sheet,
    };

    std::vector<std::uint32_t> faces;
    bool isClosed = true;
    double area = 0;
    Role role = Role::Piece;

    /// The mean of the winding numbers on its two sides: 0.5 on a closed surface, -0.5 on one that
    /// is inside out, and 0 on a flat one.
    double enclosure = 0;
};

/// Finds the shells, and makes the faces of each agree with most of the others.
std::vector<Shell> shellsOf(WeldedFaces& surface) {
    constexpr std::uint32_t none = UINT32_MAX;
    struct Neighbour {
        std::uint32_t face = none;
        bool disagrees = false;
    };
    std::vector<std::array<Neighbour, 3>> neighbours(surface.faces.size());
    forEachEdge(surface, [&](std::span<const FaceSide> sides) {
        if (sides.size() == 2) {
            const bool disagree = sides[0].rises == sides[1].rises;
            neighbours[sides[0].face][sides[0].corner] = {sides[1].face, disagree};
            neighbours[sides[1].face][sides[1].corner] = {sides[0].face, disagree};
        }
    });
    std::vector<Shell> shells;
    std::vector<int> facing(surface.faces.size());  // 1 or -1 once a face is in a shell.
    for (std::uint32_t seed = 0; seed < surface.faces.size(); ++seed) {
        if (facing[seed] != 0) {
            continue;
        }
        Shell& shell = shells.emplace_back(Shell{.faces = {seed}});
        facing[seed] = 1;
        double vote = 0;
        for (std::size_t next = 0; next < shell.faces.size(); ++next) {
            const std::uint32_t face = shell.faces[next];
            const double area = surface.faces[face].areaVector().norm();
            shell.area += area;
            vote += facing[face] * area;
            for (const auto& [other, disagrees] : neighbours[face]) {
                shell.isClosed &= other != none;
                if (other != none && facing[other] == 0) {
                    facing[other] = disagrees ? -facing[face] : facing[face];
                    shell.faces.push_back(other);
                }
            }
        }
        for (const std::uint32_t face : shell.faces) {
            if ((facing[face] < 0) != (vote < 0)) {
                surface.flip(face);
            }
        }
    }
    return shells;
}

class ShellSorter {
public:
    ShellSorter(WeldedFaces& surface, const Context& context)
        : surface_(surface), context_(context), shells_(shellsOf(surface)) {}

    void sort(float sheetRadius) {
        forEachShell([this](Shell& shell) { judgeAlone(shell); });
        judgePieces();
        turnOutward();
        for (const Shell& shell : shells_) {
            for (const std::uint32_t face : shell.faces) {
                surface_.faces[face].radius = shell.role == Role::Sheet ? sheetRadius : 0;
            }
        }
    }

private:
    using Role = Shell::Role;

    void forEachShell(const std::function<void(Shell&)>& visit) {
        parallelFor(shells_.size(), [&](std::size_t index) {
            context_.checkStop();
            visit(shells_[index]);
        });
    }

    void appendTriangles(const Shell& shell, std::vector<std::array<Cell, 3>>& triangles) const {
        for (const std::uint32_t face : shell.faces) {
            triangles.push_back(surface_.faces[face].corners);
        }
    }

    WindingTree treeOf(bool (*isWanted)(const Shell&)) const {
        std::vector<std::array<Cell, 3>> triangles;
        for (const Shell& shell : shells_) {
            if (isWanted(shell)) {
                appendTriangles(shell, triangles);
            }
        }
        return WindingTree(std::move(triangles));
    }

    /// The mean over some faces, spread evenly by area, of what `measure` makes of the mean winding
    /// number on their two sides.
    template <typename Measure = std::identity>
    double meanOn(const Shell& shell, const WindingTree& tree, const Measure& measure = {}) const {
        constexpr double samples = 64;
        constexpr double clearance = 0.01;
        double sum = 0;
        double passed = 0;
        for (std::size_t next = 0; next < shell.faces.size() && shell.area > 0; ++next) {
            const GridFace& face = surface_.faces[shell.faces[next]];
            const double before = std::round(passed);
            passed += samples * face.areaVector().norm() / shell.area;
            if (const double weight = std::round(passed) - before; weight > 0) {
                const auto [a, b, c] = face.points();
                const Vec3 centre = (a + b + c) / 3;
                const Vec3 step = clearance * face.areaVector().normalized();
                sum += weight * measure((tree.at(centre + step) + tree.at(centre - step)) / 2);
            }
        }
        return sum / samples;
    }

    void judgeAlone(Shell& shell) const {
        const Vec3 origin = surface_.faces[shell.faces[0]].points()[0];
        Vec3 areaVector = Vec3::Zero();
        double volume = 0;
        for (const std::uint32_t index : shell.faces) {
            const GridFace& face = surface_.faces[index];
            areaVector += face.areaVector();
            volume += face.areaVector().dot(inVoxels(face.corners[0]) - origin) / 3;
        }
        if (shell.isClosed) {
            // One with no more volume than rounding gives is a sheet that has faces on both sides.
            const bool isFlat = std::abs(volume) <= shell.area / stepsPerVoxel;
            shell.role = isFlat ? Role::Sheet : Role::Body;
            shell.enclosure = std::copysign(0.5, volume);
        } else if (areaVector.norm() < 0.75 * shell.area) {
            std::vector<std::array<Cell, 3>> triangles;
            appendTriangles(shell, triangles);
            shell.enclosure = meanOn(shell, WindingTree(std::move(triangles)));
            shell.role = std::abs(shell.enclosure) > leastEnclosure ? Role::Body : Role::Piece;
        }
    }

    double areaOfPieces() const {
        double area = 0;
        for (const Shell& shell : shells_) {
            area += shell.role == Role::Piece ? shell.area : 0;
        }
        return area;
    }

    /// -1 if most of the shells that have a role, by area, are inside out, or else 1.
    int facingOf(Role role) const {
        double vote = 0;
        for (const Shell& shell : shells_) {
            vote += shell.role == role ? shell.area * shell.enclosure : 0;
        }
        return vote < 0 ? -1 : 1;
    }

    /// A sheet shifts the winding numbers of all that is near it, so the plainest go first.
    void judgePieces() {
        constexpr int rounds = 6;
        for (int round = 0; round < rounds && areaOfPieces() > 0; ++round) {
            const WindingTree tree = treeOf(
                [](const Shell& shell) { return !shell.isClosed && shell.role != Role::Sheet; });
            forEachShell([&](Shell& shell) {
                if (shell.role == Role::Piece) {
                    shell.enclosure = meanOn(shell, tree);
                }
            });
            const double before = areaOfPieces();
            const auto dropBelow = [&, facing = facingOf(Role::Piece)](double least) {
                for (Shell& shell : shells_) {
                    if (shell.role == Role::Piece && facing * shell.enclosure < least) {
                        shell.role = Role::Sheet;
                    }
                }
                return areaOfPieces() < 0.99 * before;
            };
            if (!dropBelow(leastEnclosure / 2) && !dropBelow(leastEnclosure)) {
                return;
            }
        }
    }

    void flip(Shell& shell) {
        shell.enclosure = -shell.enclosure;
        for (const std::uint32_t face : shell.faces) {
            surface_.flip(face);
        }
    }

    /// A body that is inside out is a cavity if it lies within the rest. Otherwise it would cancel
    /// what it overlaps.
    void turnOutward() {
        double volume = 0;  // Roughly.
        for (const Shell& shell : shells_) {
            const double size = shell.role == Role::Sheet ? 0 : shell.area * std::sqrt(shell.area);
            volume += shell.enclosure * size;
        }
        if (volume < 0) {
            forEachShell([this](Shell& shell) { flip(shell); });
        }
        const auto isInverted = [](const Shell& shell) {
            return shell.role == Role::Body && shell.enclosure < 0;
        };
        if (std::ranges::none_of(shells_, isInverted)) {
            return;
        }
        const WindingTree rest = treeOf([](const Shell& shell) {
            return shell.role == Role::Piece || (shell.role == Role::Body && shell.enclosure > 0);
        });
        const auto isOutside = [](double winding) { return std::abs(winding) < 0.25 ? 1 : 0; };
        forEachShell([&](Shell& shell) {
            if (isInverted(shell) && meanOn(shell, rest, isOutside) > 0) {
                flip(shell);
            }
        });
    }

    WeldedFaces& surface_;
    const Context& context_;
    std::vector<Shell> shells_;
};

}  // namespace

void WeldedFaces::flip(std::size_t face) {
    faces[face].flip();
    std::swap(points[face][1], points[face][2]);
}

void sortOutShells(WeldedFaces& surface, float sheetRadius, const Context& context) {
    ShellSorter(surface, context).sort(sheetRadius);
}

}  // namespace formwright::voxelizing
