#pragma once

#include <map>

#include "geometry/patches/seam_finder.h"
#include "geometry/quilting/picking.h"
#include "geometry/splines/ties.h"

namespace formwright {

/// Some seams and poles, by their numbers in a SeamGraph.
struct SeamChoice {
    std::vector<int> seams{};
    std::vector<int> poles{};

    bool empty() const { return seams.empty() && poles.empty(); }
};

/// The seams of a net, and the ties that keep the marked ones smooth. It depends on nothing but
/// the topology, so one serves for as long as `topologyHash()` stays the same.
///
/// Smooth seams that continue each other form a run, which has one ratio of tangent lengths. A G1
/// run's ratio is stored nowhere: it is read off the points.
class SeamGraph {
public:
    /// Ratios of tangent lengths, by run.
    using Ratios = std::map<int, double>;

    explicit SeamGraph(const ControlNet& net);

    const std::vector<Seam>& seams() const { return seams_; }
    const std::vector<Pole>& poles() const { return poles_; }

    /// Negative for a seam that is G0.
    int runOf(int seam) const { return runOfSeam_[seam]; }
    double ratioOf(int run, const PointArray& points) const;

    /// The seams that two or more picked points lie along. Failing that, the poles among the
    /// points, and failing that, the seams through them.
    SeamChoice chosenBy(Picked picked) const;

    /// The moves, with those that keep every marked seam and pole smooth.
    std::vector<PointMove> keep(const PointArray& before, std::span<const PointMove> moves) const;

    /// The ties of these seams, and every seam's tie that is linked to them by shared points. A
    /// run that has no entry in `ratios` keeps the ratio that it has.
    std::vector<Tie> tiesAround(std::span<const int> seams, const PointArray& points,
                                Ratios ratios) const;

    /// As keep(), but poles are left to themselves.
    std::vector<PointMove> keepSeams(const PointArray& before,
                                     std::span<const PointMove> moves) const;

    /// Whether two smooth seams end at a point of this one, a patch apart. Where three or five
    /// patches meet, both could hold only by pinching the corner.
    bool pinches(int seam) const;

private:
    /// A crossing of a seam, or a point in the ring of a pole.
    struct Site {
        int owner = 0;
        int place = 0;
    };

    struct Run {
        std::vector<int> seams;
        int evenSeam = -1;  ///< One that is C1, and so sets the ratio.
    };

    void findRuns(const std::vector<Quilt>& quilts);
    void listTies(const ControlNet& net);
    const SeamCrossing& crossingAt(const Site& site) const {
        return seams_[site.owner].crossings[site.place];
    }
    Tie seamTie(const Site& site, const PointArray& points, Ratios& ratios) const;
    std::vector<PointMove> follow(const PointArray& before, std::span<const PointMove> moves,
                                  bool withPoles) const;

    std::vector<Seam> seams_;
    std::vector<Pole> poles_;
    std::vector<Run> runs_;
    std::vector<int> runOfSeam_;
    Grouped<Site> crossingsAt_;  ///< By joint.
    std::vector<Site> ties_;     ///< Those of seams, and then those of poles.
    int seamTieCount_ = 0;
    Grouped<int> tiesAt_;
};

}  // namespace formwright
