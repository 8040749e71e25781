#include "geometry/quilting/seam_graph.h"

#include <algorithm>
#include <utility>

#include "geometry/patches/seams.h"

namespace formwright {
namespace {

/// Each tie of a pole involves its whole ring, so a larger one is not kept flat.
constexpr std::size_t largestRing = 256;

/// Where a seam ends in a pole, it has no tangents to keep.
bool isDegenerate(const SeamCrossing& crossing) {
    return crossing.arms[0].handle == crossing.joint || crossing.arms[1].handle == crossing.joint ||
           crossing.arms[0].handle == crossing.arms[1].handle;
}

int handlesInCommon(const SeamCrossing& a, const SeamCrossing& b) {
    int count = 0;
    for (const Arm& arm : a.arms) {
        count += static_cast<int>(std::ranges::count(b.arms, arm.handle, &Arm::handle));
    }
    return count;
}

/// Writes one spoke of a pole as a sum of the two that span its plane best.
Tie poleTie(const Pole& pole, int place, const PointArray& points) {
    const auto spoke = [&](std::uint32_t index) {
        return Vec3(points[index] - points[pole.point]);
    };
    const std::uint32_t first =
        std::ranges::max(pole.ring, {}, [&](std::uint32_t i) { return spoke(i).norm(); });
    const std::uint32_t second = std::ranges::max(
        pole.ring, {}, [&](std::uint32_t i) { return spoke(i).cross(spoke(first)).norm(); });
    const Vec3 normal = spoke(first).cross(spoke(second));
    const std::uint32_t own = pole.ring[place];
    if (own == first || own == second || normal.norm() <= 1e-9 * spoke(first).squaredNorm()) {
        return {};
    }
    const double a = spoke(own).cross(spoke(second)).dot(normal) / normal.squaredNorm();
    const double b = spoke(first).cross(spoke(own)).dot(normal) / normal.squaredNorm();
    const auto share = [](std::uint32_t index, double weight) {
        return Share{static_cast<int>(index), weight};
    };
    return {{share(own, -1), share(first, a), share(second, b), share(pole.point, 1 - a - b)},
            static_cast<int>(pole.point)};
}

}  // namespace

SeamGraph::SeamGraph(const ControlNet& net)
    : seams_(findSeams(net.quilts())),
      poles_(findPoles(net.quilts())),
      runOfSeam_(seams_.size(), -1) {
    Grouped<Site>::Entries entries;
    for (int seam = 0; seam < std::ssize(seams_); ++seam) {
        for (int place = 0; place < std::ssize(seams_[seam].crossings); ++place) {
            entries.emplace_back(seams_[seam].crossings[place].joint, Site{seam, place});
        }
    }
    crossingsAt_ = {net.points().size(), entries};
    findRuns(net.quilts());
    listTies(net);
}

void SeamGraph::findRuns(const std::vector<Quilt>& quilts) {
    const auto isWaiting = [&](int seam) {
        return runOfSeam_[seam] < 0 && markOf(quilts, seams_[seam].sides) != Continuity::G0;
    };
    const auto join = [&](int seam) {
        runOfSeam_[seam] = static_cast<int>(runs_.size()) - 1;
        runs_.back().seams.push_back(seam);
        if (markOf(quilts, seams_[seam].sides) == Continuity::C1) {
            runs_.back().evenSeam = seam;
        }
    };
    for (int start = 0; start < std::ssize(seams_); ++start) {
        if (!isWaiting(start)) {
            continue;
        }
        const Run& run = runs_.emplace_back();
        join(start);
        for (std::size_t done = 0; done < run.seams.size();) {
            for (const SeamCrossing& crossing : seams_[run.seams[done++]].crossings) {
                for (const Site& site : crossingsAt_[crossing.joint]) {
                    if (isWaiting(site.owner) && !isDegenerate(crossing) &&
                        handlesInCommon(crossing, crossingAt(site)) == 2) {
                        if (crossing.arms[0].handle != crossingAt(site).arms[0].handle) {
                            seams_[site.owner].flip();
                        }
                        join(site.owner);
                    }
                }
            }
        }
    }
}

void SeamGraph::listTies(const ControlNet& net) {
    Grouped<int>::Entries entries;
    for (std::uint32_t joint = 0; joint < net.points().size(); ++joint) {
        const std::size_t first = ties_.size();
        for (const Site& site : crossingsAt_[joint]) {
            const SeamCrossing& crossing = crossingAt(site);
            const auto isSame = [&](const Site& other) {
                return handlesInCommon(crossing, crossingAt(other)) == 2;
            };
            if (runOf(site.owner) < 0 || isDegenerate(crossing) ||
                std::ranges::any_of(std::span(ties_).subspan(first), isSame)) {
                continue;
            }
            for (const std::uint32_t point :
                 {joint, crossing.arms[0].handle, crossing.arms[1].handle}) {
                entries.emplace_back(point, ties_.size());
            }
            ties_.push_back(site);
        }
    }
    seamTieCount_ = static_cast<int>(ties_.size());
    for (int number = 0; number < std::ssize(poles_); ++number) {
        const Pole& pole = poles_[number];
        if (markOf(net.quilts(), pole.sides) == Continuity::G0 || pole.ring.size() > largestRing) {
            continue;
        }
        for (int place = 0; place < std::ssize(pole.ring); ++place) {
            entries.emplace_back(pole.point, ties_.size());
            for (const std::uint32_t point : pole.ring) {
                entries.emplace_back(point, ties_.size());
            }
            ties_.push_back({number, place});
        }
    }
    tiesAt_ = {net.points().size(), entries};
}

double SeamGraph::ratioOf(int run, const PointArray& points) const {
    if (runs_[run].evenSeam >= 0) {
        return seams_[runs_[run].evenSeam].evenRatio;
    }
    Vec2 lengths = Vec2::Zero();
    for (const int seam : runs_[run].seams) {
        lengths += tangentLengths(seams_[seam], points);
    }
    const bool usable = lengths.minCoeff() > 1e-6 * lengths.maxCoeff();
    return usable ? lengths[1] / lengths[0] : seams_[runs_[run].seams.front()].evenRatio;
}

SeamChoice SeamGraph::chosenBy(Picked picked) const {
    std::vector<int> counts(seams_.size(), picked.empty() ? 2 : 0);
    for (const std::uint32_t point : picked) {
        int last = -1;
        for (const Site& site : crossingsAt_[point]) {
            counts[site.owner] += std::exchange(last, site.owner) != site.owner ? 1 : 0;
        }
    }
    SeamChoice choice;
    const auto chooseSeams = [&](int least) {
        for (int seam = 0; seam < std::ssize(counts); ++seam) {
            if (counts[seam] >= least) {
                choice.seams.push_back(seam);
            }
        }
    };
    chooseSeams(2);
    for (int pole = 0; choice.seams.empty() && pole < std::ssize(poles_); ++pole) {
        if (std::ranges::binary_search(picked, poles_[pole].point)) {
            choice.poles.push_back(pole);
        }
    }
    if (choice.empty()) {
        chooseSeams(1);
    }
    return choice;
}

Tie SeamGraph::seamTie(const Site& site, const PointArray& points, Ratios& ratios) const {
    const auto [entry, isNew] = ratios.try_emplace(runOf(site.owner));
    if (isNew) {
        entry->second = ratioOf(entry->first, points);
    }
    const SeamCrossing& crossing = crossingAt(site);
    const Share first{static_cast<int>(crossing.arms[0].handle),
                      entry->second * crossing.arms[0].weight};
    const Share second{static_cast<int>(crossing.arms[1].handle), crossing.arms[1].weight};
    const int joint = static_cast<int>(crossing.joint);
    return {{first, {joint, -first.weight - second.weight}, second}, joint};
}

std::vector<PointMove> SeamGraph::follow(const PointArray& before, std::span<const PointMove> moves,
                                         bool withPoles) const {
    if (std::ranges::all_of(
            moves, [this](const PointMove& move) { return tiesAt_[move.index].empty(); })) {
        return {moves.begin(), moves.end()};
    }
    Ratios ratios;
    const auto tie = [&](int number) {
        const Site& site = ties_[number];
        if (number < seamTieCount_) {
            return seamTie(site, before, ratios);
        }
        return withPoles ? poleTie(poles_[site.owner], site.place, before) : Tie();
    };
    return preserveTies(before, {[this](std::uint32_t point) { return tiesAt_[point]; }, tie},
                        moves);
}

std::vector<PointMove> SeamGraph::keep(const PointArray& before,
                                       std::span<const PointMove> moves) const {
    return follow(before, moves, true);
}

std::vector<PointMove> SeamGraph::keepSeams(const PointArray& before,
                                            std::span<const PointMove> moves) const {
    return follow(before, moves, false);
}

std::vector<Tie> SeamGraph::tiesAround(std::span<const int> seams, const PointArray& points,
                                       Ratios ratios) const {
    Indices pending;
    for (const int seam : seams) {
        for (const SeamCrossing& crossing : seams_[seam].crossings) {
            pending.push_back(crossing.joint);
        }
    }
    std::vector<Tie> ties;
    std::vector<bool> seen(seamTieCount_, false);
    while (!pending.empty()) {
        const std::uint32_t point = pending.back();
        pending.pop_back();
        for (const int number : tiesAt_[point]) {
            if (number < seamTieCount_ && !seen[number]) {
                seen[number] = true;
                for (const Share& share :
                     ties.emplace_back(seamTie(ties_[number], points, ratios)).shares) {
                    pending.push_back(share.index);
                }
            }
        }
    }
    return ties;
}

bool SeamGraph::pinches(int seam) const {
    return std::ranges::any_of(seams_[seam].crossings, [this](const SeamCrossing& crossing) {
        return !isDegenerate(crossing) &&
               std::ranges::any_of(crossingsAt_[crossing.joint], [&](const Site& site) {
                   return runOf(site.owner) >= 0 && !isDegenerate(crossingAt(site)) &&
                          handlesInCommon(crossing, crossingAt(site)) == 1;
               });
    });
}

}  // namespace formwright
