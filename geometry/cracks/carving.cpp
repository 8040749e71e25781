#include "geometry/cracks/carving.h"

#include <algorithm>

#include "geometry/core/parallel.h"
#include "geometry/cracks/scoring.h"

namespace formwright {
namespace {

std::vector<Vec3f> sunkenPoints(const ScoredShell& scored, const Grooves& grooves,
                                const Context& context) {
    constexpr std::size_t batch = 1024;
    std::vector<Vec3f> points = scored.shell.points;
    parallelEach(points.size(), batch, [&](std::size_t index) {
        if (scored.mayMove[index]) {
            context.checkStop();
            thread_local std::vector<std::uint32_t> near;
            const Vec3 point = points[index].cast<double>();
            grooves.find(Box(point), 0, near);
            points[index] = (point + grooves.moveOf(near, point)).cast<float>();
        }
    });
    return points;
}

/// Whether two corners are so near that rounding could make them one as they sink.
bool isPinched(const Corners& corners) {
    constexpr float leastRoom = 4e-7F;
    const auto& [a, b, c] = corners;
    return std::min({(a - b).norm(), (b - c).norm(), (c - a).norm()}) < leastRoom * a.norm();
}

/// Whether no split has left a sliver that rounding has flattened or turned over.
bool isSound(const ScoredShell& scored, const Mesh& source) {
    return std::ranges::all_of(scored.shell.faces, [&](const ShellFace& face) {
        const Corners whole = cornersOf(source, face.origin);
        const Corners part = scored.shell.cornersOf(face);
        return part == whole || hasNoArea(whole) || isPinched(whole) ||
               (areaVector(part).normalized().dot(areaVector(whole).normalized()) > 0.5 &&
                !isPinched(part));
    });
}

/// Takes the corners of a face part of the way back, each once a round.
void easeFace(Shell& shell, const Shell& rest, std::uint32_t face, float kept,
              std::vector<bool>& hasMoved) {
    for (const std::uint32_t point : shell.faces[face].points) {
        if (!hasMoved[point] && shell.points[point] != rest.points[point]) {
            shell.points[point] =
                rest.points[point] + kept * (shell.points[point] - rest.points[point]);
            hasMoved[point] = true;
        }
    }
}

/// Takes points back wherever their moves have made faces cross, until none do. Returns false if
/// the splits alone have made some cross, which no easing can mend.
bool easeCrossings(Shell& shell, const Shell& rest, const Mesh& source, const Context& context) {
    constexpr int roundsOfEasing = 6;
    constexpr int mostRounds = 48;
    std::vector<bool> hasMoved(shell.points.size(), true);
    std::vector<Corners> corners(shell.faces.size());
    std::vector<bool> isSuspect(shell.faces.size());
    bool isMended = true;
    for (int round = 0; round < mostRounds && std::ranges::count(hasMoved, true) > 0; ++round) {
        context.checkStop();
        for (std::size_t face = 0; face < corners.size(); ++face) {
            const auto [a, b, c] = shell.faces[face].points;
            corners[face] = shell.cornersOf(shell.faces[face]);
            isSuspect[face] = (hasMoved[a] || hasMoved[b] || hasMoved[c]) &&
                              corners[face] != cornersOf(source, shell.faces[face].origin);
        }
        hasMoved.assign(hasMoved.size(), false);
        for (const FacePair& pair : crossingPairsWith(corners, isSuspect)) {
            const ShellFace& first = shell.faces[pair[0]];
            const ShellFace& second = shell.faces[pair[1]];
            if (!crossEachOther(rest.cornersOf(first), rest.cornersOf(second))) {
                for (const std::uint32_t face : pair) {
                    easeFace(shell, rest, face, round < roundsOfEasing ? 0.7F : 0, hasMoved);
                }
            } else if (first.origin == second.origin ||
                       !crossEachOther(cornersOf(source, first.origin),
                                       cornersOf(source, second.origin))) {
                isMended = false;
            }
        }
    }
    return isMended;
}

}  // namespace

Mesh carved(const Surface& surface, std::span<const GroovePiece> pieces,
            const CarvingOptions& options, const Context& context) {
    constexpr int mostTries = 6;
    std::vector<GroovePiece> tried(pieces.begin(), pieces.end());
    for (int tries = 1;; ++tries) {
        const Grooves grooves(tried, options.profile);
        const ScoredShell scored = scoredShell(surface.shell, grooves, 0.07 * (tries - 1), context);
        if (options.isDraft || tries == mostTries || isSound(scored, surface.source)) {
            Shell shell{sunkenPoints(scored, grooves, context), scored.shell.faces};
            if (options.isDraft || easeCrossings(shell, scored.shell, surface.source, context) ||
                tries == mostTries) {
                return dressedShell(shell, surface.source, options.materials, scored.shell.points,
                                    context);
            }
        }
        // Other splits are unlikely to meet the same ill luck.
        for (GroovePiece& piece : tried) {
            piece.grain *= 1.05;
            piece.ends[0].halfWidth *= 1.003;
            piece.ends[1].halfWidth *= 1.003;
        }
    }
}

}  // namespace formwright
