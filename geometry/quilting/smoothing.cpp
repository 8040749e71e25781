#include "geometry/quilting/smoothing.h"

#include <algorithm>
#include <set>

#include "geometry/core/error.h"
#include "geometry/patches/seams.h"

namespace formwright {
namespace {

double& weightAt(std::vector<Quilt>& quilts, int quilt, int slot) {
    std::vector<double>& weights = quilts[quilt].traits.weights;
    weights.resize(quilts[quilt].points.size(), 1);
    return weights[slot];
}

/// Scales a point's weight in every quilt that uses it, so that shared sides stay equal.
void scaleWeight(std::vector<Quilt>& quilts, std::span<const PointUse> uses, double factor) {
    for (const PointUse& use : uses) {
        weightAt(quilts, use.quilt, use.slot) *= factor;
    }
}

double weightOf(const std::vector<Quilt>& quilts, int quilt, int slot) {
    const std::vector<double>& weights = quilts[quilt].traits.weights;
    return weights.empty() ? 1 : weights[slot];
}

/// A rational seam is smooth between its control points only if each joint's weight is the same
/// multiple of a blend of its handles'. Returns whether it had to change any.
bool balanceWeights(std::vector<Quilt>& quilts, const PointUses& uses, const Seam& seam,
                    double ratio) {
    const auto excessOf = [&](const SeamCrossing& crossing) {
        const auto relative = [&](int side) {
            const int quilt = seam.sides[side].quilt;
            return weightOf(quilts, quilt, crossing.arms[side].handleSlot) /
                   weightOf(quilts, quilt, crossing.arms[side].jointSlot);
        };
        return ratio * relative(0) + relative(1);
    };
    std::vector<double> excesses;
    std::ranges::transform(seam.crossings, std::back_inserter(excesses), excessOf);
    std::ranges::sort(excesses);
    const double usual = excesses[excesses.size() / 2];
    bool changed = false;
    for (const SeamCrossing& crossing : seam.crossings) {
        const double factor = excessOf(crossing) / usual;
        // A pole has no handles to follow.
        if (std::abs(factor - 1) > 1e-12 && crossing.joint != crossing.arms[0].handle) {
            scaleWeight(quilts, uses[crossing.joint], factor);
            changed = true;
        }
    }
    return changed;
}

ControlNet withBalancedWeights(const ControlNet& net, const SeamGraph& graph,
                               const SeamGraph::Ratios& ratios) {
    std::vector<Quilt> quilts = net.quilts();
    const PointUses uses = usesOf(net);
    constexpr int mostPasses = 64;
    bool changed = true;
    for (int pass = 0; changed && pass < mostPasses; ++pass) {
        changed = false;
        for (int seam = 0; seam < std::ssize(graph.seams()); ++seam) {
            if (const auto ratio = ratios.find(graph.runOf(seam)); ratio != ratios.end()) {
                changed =
                    balanceWeights(quilts, uses, graph.seams()[seam], ratio->second) || changed;
            }
        }
    }
    return {net.points(), std::move(quilts), net.materials()};
}

/// The ratio of every run, as it stands.
SeamGraph::Ratios ratiosOf(const SeamGraph& graph, const PointArray& points) {
    SeamGraph::Ratios ratios;
    for (int seam = 0; seam < std::ssize(graph.seams()); ++seam) {
        if (const int run = graph.runOf(seam); run >= 0 && !ratios.contains(run)) {
            ratios[run] = graph.ratioOf(run, points);
        }
    }
    return ratios;
}

/// Lays the ring of each smooth pole that has lost its plane back into one.
PointArray withFlatPoles(const ControlNet& net, const SeamGraph& graph, PointArray points) {
    for (const Pole& pole : graph.poles()) {
        if (markOf(net.quilts(), pole.sides) != Continuity::G0 &&
            measure(pole, points) == Continuity::G0) {
            const Vec3 normal = normalOf(pole, points);
            const Vec3 centre = points[pole.point];
            std::vector<PointMove> moves{{pole.point, centre}};
            for (const std::uint32_t index : pole.ring) {
                moves.push_back(
                    {index, points[index] - normal.dot(points[index] - centre) * normal});
            }
            points = points.moved(graph.keepSeams(points, moves));
        }
    }
    return points;
}

/// Seams and runs are numbered by the grids and marks alone, so `ratios` outlives new weights.
ControlNet smoothedWith(const ControlNet& marked, std::span<const int> seams,
                        const SeamGraph::Ratios& ratios) {
    const bool rational = std::ranges::any_of(
        marked.quilts(), [](const Quilt& quilt) { return !quilt.traits.weights.empty(); });
    const ControlNet net =
        rational ? withBalancedWeights(marked, SeamGraph(marked), ratios) : marked;
    const SeamGraph graph(net);
    const PointArray& points = net.points();
    const PointArray met = points.moved(meetTies(points, graph.tiesAround(seams, points, ratios)));
    return withTruthfulSeams(net.withPoints(withFlatPoles(net, graph, met)));
}

ControlNet withMarks(const ControlNet& net, const SeamGraph& graph, const SeamChoice& choice,
                     Continuity continuity) {
    std::vector<Quilt> quilts = net.quilts();
    for (const int seam : choice.seams) {
        for (const Border& side : graph.seams()[seam].sides) {
            setMark(quilts, side, continuity);
        }
    }
    for (const int pole : choice.poles) {
        for (const Border& side : graph.poles()[pole].sides) {
            setMark(quilts, side, std::min(continuity, Continuity::G1));
        }
    }
    return {net.points(), std::move(quilts), net.materials()};
}

std::vector<int> seamsOfQuilts(const SeamGraph& graph, std::span<const int> quilts) {
    std::vector<int> seams;
    for (int seam = 0; seam < std::ssize(graph.seams()); ++seam) {
        if (std::ranges::any_of(graph.seams()[seam].sides, [quilts](const Border& side) {
                return std::ranges::binary_search(quilts, side.quilt);
            })) {
            seams.push_back(seam);
        }
    }
    return seams;
}

/// The factor by which each point's weight changes: the picked ones, and what they carry.
std::map<std::uint32_t, double> weightFactors(const ControlNet& net, const SeamGraph& graph,
                                              const PointUses& uses, Picked picked, double weight) {
    std::map<std::uint32_t, double> factors;
    for (const std::uint32_t point : picked) {
        if (!uses[point].empty()) {
            factors[point] =
                weight / weightOf(net.quilts(), uses[point][0].quilt, uses[point][0].slot);
        }
    }
    // Twice over, because the handles of a corner are the joints of its twists.
    for (int wave = 0; wave < 2; ++wave) {
        const std::map<std::uint32_t, double> carriers = factors;
        for (int seam = 0; seam < std::ssize(graph.seams()); ++seam) {
            for (const SeamCrossing& crossing : graph.seams()[seam].crossings) {
                if (const auto joint = carriers.find(crossing.joint);
                    graph.runOf(seam) >= 0 && joint != carriers.end()) {
                    factors.emplace(crossing.arms[0].handle, joint->second);
                    factors.emplace(crossing.arms[1].handle, joint->second);
                }
            }
        }
    }
    return factors;
}

}  // namespace

Continuity continuityOf(const ControlNet& net, const SeamGraph& graph, const SeamChoice& choice) {
    Continuity least = Continuity::C1;
    for (const int seam : choice.seams) {
        least = std::min(least, markOf(net.quilts(), graph.seams()[seam].sides));
    }
    for (const int pole : choice.poles) {
        least = std::min(least, markOf(net.quilts(), graph.poles()[pole].sides));
    }
    return least;
}

ControlNet withContinuity(const ControlNet& net, Picked picked, Continuity continuity) {
    const SeamGraph before(net);
    const SeamChoice choice = before.chosenBy(picked);
    if (choice.empty()) {
        throw InvalidInput(message("select points on a line where two patches meet"));
    }
    ControlNet marked = withMarks(net, before, choice, continuity);
    if (continuity == Continuity::G0) {
        return marked;
    }
    const SeamGraph graph(marked);
    if (std::ranges::any_of(choice.seams, [&](int seam) { return graph.pinches(seam); })) {
        throw InvalidInput(
            message("seams are smooth all round a corner only where four patches meet: "
                    "select fewer seams, or make the ones beside them G0"));
    }
    return smoothedWith(marked, choice.seams, ratiosOf(graph, marked.points()));
}

double tangentRatioOf(const ControlNet& net, const SeamGraph& graph, int seam) {
    return graph.ratioOf(graph.runOf(seam), net.points()) / graph.seams()[seam].evenRatio;
}

ControlNet withTangentRatio(const ControlNet& net, Picked picked, double ratio) {
    const SeamGraph graph(net);
    SeamGraph::Ratios ratios = ratiosOf(graph, net.points());
    std::set<int> runs;
    for (const int seam : graph.chosenBy(picked).seams) {
        if (const int run = graph.runOf(seam); run >= 0 && runs.insert(run).second) {
            ratios[run] = ratio * graph.seams()[seam].evenRatio;
        }
    }
    if (runs.empty()) {
        throw InvalidInput(message("select points on a seam that is G1 or C1"));
    }
    SeamChoice whole;
    for (int seam = 0; seam < std::ssize(graph.seams()); ++seam) {
        if (runs.contains(graph.runOf(seam))) {
            whole.seams.push_back(seam);
        }
    }
    return smoothedWith(withMarks(net, graph, whole, Continuity::G1), whole.seams, ratios);
}

ControlNet withWeight(const ControlNet& net, Picked picked, double weight) {
    const SeamGraph graph(net);
    const PointUses uses = usesOf(net);
    std::vector<Quilt> quilts = net.quilts();
    std::set<int> touched;
    for (const auto& [point, factor] : weightFactors(net, graph, uses, picked, weight)) {
        scaleWeight(quilts, uses[point], factor);
        for (const PointUse& use : uses[point]) {
            touched.insert(use.quilt);
        }
    }
    for (const int quilt : touched) {
        std::vector<double>& weights = quilts[quilt].traits.weights;
        if (std::ranges::all_of(weights, [](double own) { return std::abs(own - 1) < 1e-12; })) {
            weights.clear();
        }
    }
    return smoothedWith({net.points(), std::move(quilts), net.materials()},
                        seamsOfQuilts(graph, std::vector(touched.begin(), touched.end())),
                        ratiosOf(graph, net.points()));
}

ControlNet smoothed(const ControlNet& net, std::span<const int> quilts) {
    const SeamGraph graph(net);
    return smoothedWith(net, seamsOfQuilts(graph, quilts), ratiosOf(graph, net.points()));
}

}  // namespace formwright
