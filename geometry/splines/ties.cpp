#include "geometry/splines/ties.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <unordered_map>
#include <utility>

#include "geometry/splines/least_moves.h"
#include "geometry/splines/tie_graph.h"

namespace formwright {
namespace {

/// The mobility of a point that should move only if it must.
constexpr double reluctant = 1e-4;

/// Once this many more points could not make room for the moves, the moves themselves give way.
constexpr std::size_t widestSearch = 400;

using Role = TieGraph::Role;
using Node = TieGraph::Node;
using Row = TieGraph::Row;

/// Frees ever wider rings of points round the broken ties, until those points can mend them all.
class TieSolver {
public:
    TieSolver(const PointArray& before, const TieSource& ties)
        : before_(before), graph_(before, ties) {}

    void move(std::span<const PointMove> moves) {
        for (const PointMove& move : moves) {
            const int node = graph_.nodeOf(move.index);
            graph_.nodes[node].position = move.position;
            graph_.nodes[node].role = Role::Moved;
            graph_.explore(node);
        }
    }

    void load(int tie) { graph_.rowOf(tie); }

    /// The ties met so far are to hold exactly. Any others keep the error that they have.
    void demandExactness() {
        for (Row& row : graph_.rows) {
            row.target.setZero();
        }
    }

    /// Makes the moves agree with the ties that have no other points.
    void projectMoves() {
        std::vector<double> mobilities(graph_.nodes.size(), 1);
        const auto isMoved = [this](const Share& share) {
            return graph_.nodes[share.index].role == Role::Moved;
        };
        std::vector<const Row*> inner;
        for (const Row& row : graph_.rows) {
            if (std::ranges::all_of(row.shares, isMoved)) {
                inner.push_back(&row);
            }
        }
        if (std::ranges::any_of(inner, [this](const Row* row) { return graph_.isBroken(*row); })) {
            apply(solve(inner, mobilities));
        }
    }

    /// Twice over, because the handles of a corner are the joints of its twists.
    void carryHandles() {
        for (const Role carrier : {Role::Moved, Role::Carried}) {
            std::map<int, std::vector<Vec3>> pulls;
            for (const Row& row : graph_.rows) {
                if (row.joint < 0 || graph_.nodes[row.joint].role != carrier) {
                    continue;
                }
                const Node& joint = graph_.nodes[row.joint];
                for (const Share& share : row.shares) {
                    if (graph_.nodes[share.index].role == Role::Loose) {
                        pulls[share.index].emplace_back(joint.position - before_[joint.index]);
                    }
                }
            }
            for (const auto& [node, offsets] : pulls) {
                Vec3 spread = Vec3::Zero();
                for (const Vec3& offset : offsets) {
                    spread += offset - offsets.front();
                }
                graph_.nodes[node].position += offsets.front() + spread / offsets.size();
                graph_.nodes[node].role = Role::Carried;
                graph_.explore(node);
            }
        }
    }

    void mend() {
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows on the way.
        for (std::size_t row = 0, known = graph_.rows.size(); row < known; ++row) {
            if (graph_.isBroken(graph_.rows[row])) {
                admit(graph_.rows[row]);
            }
        }
        const std::size_t limit = 3 * region_.size() + widestSearch;
        for (int ring = 1; !region_.empty(); ++ring) {
            if (mendWith(Role::Loose) || mendWith(Role::Carried)) {
                return;
            }
            if (region_.size() > limit && mendWith(Role::Moved)) {
                return;
            }
            // Faster as it goes on, so that a long chain takes few attempts.
            if (!widen(ring < 4 ? 1 : 1 << std::min(ring - 3, 20))) {
                if (!mendWith(Role::Moved)) {
                    mendAtAnyCost();
                }
                return;
            }
        }
    }

    /// Includes the moves that were asked for, if `all` is set, even where they go nowhere.
    std::vector<PointMove> moves(bool all) const {
        std::vector<PointMove> moves;
        for (const Node& node : graph_.nodes) {
            if ((all && node.role == Role::Moved) || node.position != before_[node.index]) {
                moves.push_back({node.index, node.position});
            }
        }
        std::ranges::sort(moves, {}, &PointMove::index);
        return moves;
    }

private:
    using Moves = std::optional<std::vector<Vec3>>;

    void admit(const Row& row) {
        for (const Share& share : row.shares) {
            if (!std::exchange(graph_.nodes[share.index].inRegion, true)) {
                region_.push_back(share.index);
                graph_.explore(share.index);
            }
        }
    }

    /// Returns whether there was anything left to add.
    bool widen(int rings) {
        const std::size_t size = region_.size();
        for (int ring = 0; ring < rings && widened_ < region_.size(); ++ring) {
            for (const std::size_t end = region_.size(); widened_ < end; ++widened_) {
                for (const int row : graph_.nodes[region_[widened_]].rows) {
                    admit(graph_.rows[row]);
                }
            }
        }
        return region_.size() > size;
    }

    Moves solve(std::span<const Row* const> rows, const std::vector<double>& mobilities) const {
        std::vector<MoveEquation> equations;
        equations.reserve(rows.size());
        double tolerance = 0;
        for (const Row* row : rows) {
            const Vec3 sum = graph_.isBroken(*row) ? graph_.missing(*row) : Vec3::Zero();
            tolerance = std::max(tolerance, 1e-8 * sum.norm() + 100 * row->roundoff);
            equations.push_back({row->shares, sum});
        }
        return leastMoves(std::move(equations), mobilities, tolerance);
    }

    void apply(const Moves& moves) {
        for (std::size_t node = 0; moves && node < moves->size(); ++node) {
            if ((*moves)[node].norm() > 1e-14 * graph_.nodes[node].position.norm()) {
                graph_.nodes[node].position += (*moves)[node];
            }
        }
    }

    std::vector<const Row*> allRows() const {
        std::vector<const Row*> rows;
        rows.reserve(graph_.rows.size());
        for (const Row& row : graph_.rows) {
            rows.push_back(&row);
        }
        return rows;
    }

    /// For ties so stiff that unequal mobilities lose the answer in rounding. If even this fails,
    /// nothing moves, which breaks nothing.
    void mendAtAnyCost() {
        std::vector<double> mobilities(graph_.nodes.size(), 0);
        for (const int node : region_) {
            mobilities[node] = 1;
        }
        if (const Moves moves = solve(allRows(), mobilities)) {
            apply(moves);
            return;
        }
        for (Node& node : graph_.nodes) {
            node.position = before_[node.index];
        }
    }

    /// Tries with the region's points of this role and the lesser ones.
    bool mendWith(Role role) {
        std::vector<double> mobilities(graph_.nodes.size(), 0);
        for (const int number : region_) {
            const Node& node = graph_.nodes[number];
            const int stiffness = role == Role::Moved ? int{node.role == role} : node.jointOf;
            if (node.role <= role) {
                mobilities[number] =
                    (stiffness > 0 ? reluctant : 1) * (stiffness > 1 ? reluctant : 1);
            }
        }
        const std::vector<const Row*> rows = allRows();
        const Moves moves = solve(rows, mobilities);
        if (!moves) {
            return false;
        }
        const Moves firmer = holdStill(*moves, mobilities) ? solve(rows, mobilities) : Moves();
        apply(firmer ? firmer : moves);
        return true;
    }

    /// A reluctant point that hardly moves need not move at all. Returns whether there are any.
    static bool holdStill(const std::vector<Vec3>& moves, std::vector<double>& mobilities) {
        const double longest =
            std::ranges::max(moves, {}, [](const Vec3& move) { return move.norm(); }).norm();
        bool any = false;
        for (std::size_t node = 0; node < moves.size(); ++node) {
            const double length = moves[node].norm();
            if (mobilities[node] < 1 && length < 0.02 * longest) {
                mobilities[node] = 0;
                any = any || length > 0;
            }
        }
        return any;
    }

    const PointArray& before_;
    TieGraph graph_;
    std::vector<int> region_;
    std::size_t widened_ = 0;
};

TieSource sourceOf(std::span<const Tie> ties) {
    std::unordered_map<std::uint32_t, std::vector<int>> lists;
    for (int number = 0; number < std::ssize(ties); ++number) {
        const auto add = [&](int point) {
            if (point >= 0 && (lists[point].empty() || lists[point].back() != number)) {
                lists[point].push_back(number);
            }
        };
        add(ties[number].joint);
        for (const Share& share : ties[number].shares) {
            add(share.index);
        }
    }
    return {[lists = std::move(lists)](std::uint32_t point) {
                const auto found = lists.find(point);
                return found == lists.end() ? std::span<const int>() : found->second;
            },
            [ties](int number) { return ties[number]; }};
}

std::vector<PointMove> follow(TieSolver& solver) {
    solver.projectMoves();
    solver.carryHandles();
    solver.mend();
    return solver.moves(true);
}

}  // namespace

std::vector<PointMove> keepTies(const PointArray& before, std::span<const Tie> ties,
                                std::span<const PointMove> moves) {
    const TieSource source = sourceOf(ties);
    TieSolver solver(before, source);
    solver.move(moves);
    solver.demandExactness();
    return follow(solver);
}

std::vector<PointMove> preserveTies(const PointArray& before, const TieSource& ties,
                                    std::span<const PointMove> moves) {
    TieSolver solver(before, ties);
    solver.move(moves);
    return follow(solver);
}

std::vector<PointMove> meetTies(const PointArray& points, std::span<const Tie> ties,
                                std::span<const std::uint32_t> fixed) {
    const TieSource source = sourceOf(ties);
    TieSolver solver(points, source);
    for (const std::uint32_t index : fixed) {
        solver.move(std::array{PointMove{index, points[index]}});
    }
    for (int number = 0; number < std::ssize(ties); ++number) {
        solver.load(number);
    }
    solver.demandExactness();
    solver.projectMoves();
    solver.mend();
    return solver.moves(false);
}

}  // namespace formwright
