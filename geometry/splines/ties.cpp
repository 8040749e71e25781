#include "geometry/splines/ties.h"

#include <algorithm>
#include <deque>
#include <map>
#include <unordered_map>
#include <utility>

#include "geometry/splines/least_moves.h"

namespace formwright {
namespace {

/// The mobility of a point that should move only if it must.
constexpr double reluctant = 1e-4;

/// Once this many more points could not make room for the moves, the moves themselves give way.
constexpr std::size_t widestSearch = 400;

enum class Role { Loose, Carried, Moved };

struct Node {
    std::uint32_t index;
    Vec3 position;
    Role role = Role::Loose;
    bool inRegion = false;
    bool explored = false;
    int jointOf = 0;  ///< How many ties. At a corner of four patches it is two.
    std::vector<int> rows{};
};

/// A tie over nodes, scaled so that its largest weight is one.
struct Row {
    std::vector<Share> shares;
    int joint = -1;
    Vec3 target = Vec3::Zero();
    double roundoff = 0;
};

std::vector<Share> normalised(const std::vector<Share>& shares) {
    std::vector<Share> merged;
    double largest = 0;
    for (const Share& share : shares) {
        largest = std::max(largest, std::abs(share.weight));
        if (auto same = std::ranges::find(merged, share.index, &Share::index);
            same != merged.end()) {
            same->weight += share.weight;
        } else {
            merged.push_back(share);
        }
    }
    for (Share& share : merged) {
        share.weight /= largest;
    }
    std::erase_if(merged, [](const Share& share) { return !(std::abs(share.weight) > 1e-12); });
    return merged;
}

template <typename PositionAt>
Vec3 sumOf(const std::vector<Share>& shares, const PositionAt& positionAt) {
    Vec3 sum = Vec3::Zero();
    for (const Share& share : shares) {
        sum += share.weight * (positionAt(share.index) - positionAt(shares.front().index));
    }
    return sum;
}

/// Frees ever wider rings of points round the broken ties, until those points can mend them all.
class TieSolver {
public:
    TieSolver(const PointArray& before, const TieSource& ties) : before_(before), ties_(ties) {}

    void move(std::span<const PointMove> moves) {
        for (const PointMove& move : moves) {
            const int node = nodeOf(move.index);
            nodes_[node].position = move.position;
            nodes_[node].role = Role::Moved;
            explore(node);
        }
    }

    void load(int tie) { rowOf(tie); }

    /// The ties met so far are to hold exactly. Any others keep the error that they have.
    void demandExactness() {
        for (Row& row : rows_) {
            row.target.setZero();
        }
    }

    /// Makes the moves agree with the ties that have no other points.
    void projectMoves() {
        std::vector<double> mobilities(nodes_.size(), 1);
        const auto isMoved = [this](const Share& share) {
            return nodes_[share.index].role == Role::Moved;
        };
        std::vector<const Row*> inner;
        for (const Row& row : rows_) {
            if (std::ranges::all_of(row.shares, isMoved)) {
                inner.push_back(&row);
            }
        }
        if (std::ranges::any_of(inner, [this](const Row* row) { return isBroken(*row); })) {
            apply(solve(inner, mobilities));
        }
    }

    /// Twice over, because the handles of a corner are the joints of its twists.
    void carryHandles() {
        for (const Role carrier : {Role::Moved, Role::Carried}) {
            std::map<int, std::vector<Vec3>> pulls;
            for (const Row& row : rows_) {
                if (row.joint < 0 || nodes_[row.joint].role != carrier) {
                    continue;
                }
                const Node& joint = nodes_[row.joint];
                for (const Share& share : row.shares) {
                    if (nodes_[share.index].role == Role::Loose) {
                        pulls[share.index].emplace_back(joint.position - before_[joint.index]);
                    }
                }
            }
            for (const auto& [node, offsets] : pulls) {
                Vec3 spread = Vec3::Zero();
                for (const Vec3& offset : offsets) {
                    spread += offset - offsets.front();
                }
                nodes_[node].position += offsets.front() + spread / offsets.size();
                nodes_[node].role = Role::Carried;
                explore(node);
            }
        }
    }

    void mend() {
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows on the way.
        for (std::size_t row = 0, known = rows_.size(); row < known; ++row) {
            if (isBroken(rows_[row])) {
                admit(rows_[row]);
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
        for (const Node& node : nodes_) {
            if ((all && node.role == Role::Moved) || node.position != before_[node.index]) {
                moves.push_back({node.index, node.position});
            }
        }
        std::ranges::sort(moves, {}, &PointMove::index);
        return moves;
    }

private:
    using Moves = std::optional<std::vector<Vec3>>;

    int nodeOf(std::uint32_t point) {
        const auto [entry, isNew] = nodeNumbers_.try_emplace(point, nodes_.size());
        if (isNew) {
            nodes_.push_back({point, before_[point]});
        }
        return entry->second;
    }

    int rowOf(int number) {
        const auto [entry, isNew] = rowNumbers_.try_emplace(number, rows_.size());
        if (isNew) {
            const Tie tie = ties_.tie(number);
            Row row{normalised(tie.shares), tie.joint < 0 ? -1 : nodeOf(tie.joint)};
            row.target = sumOf(row.shares, [this](int point) { return before_[point]; });
            for (Share& share : row.shares) {
                row.roundoff = std::max(row.roundoff, 1e-14 * before_[share.index].lpNorm<1>());
                share.index = nodeOf(share.index);
            }
            rows_.push_back(std::move(row));
        }
        return entry->second;
    }

    void explore(int number) {
        Node& node = nodes_[number];
        if (std::exchange(node.explored, true)) {
            return;
        }
        for (const int tie : ties_.tiesAt(node.index)) {
            const int row = node.rows.emplace_back(rowOf(tie));
            node.jointOf += rows_[row].joint == number ? 1 : 0;
        }
    }

    void admit(const Row& row) {
        for (const Share& share : row.shares) {
            if (!std::exchange(nodes_[share.index].inRegion, true)) {
                region_.push_back(share.index);
                explore(share.index);
            }
        }
    }

    /// Returns whether there was anything left to add.
    bool widen(int rings) {
        const std::size_t size = region_.size();
        for (int ring = 0; ring < rings && widened_ < region_.size(); ++ring) {
            for (const std::size_t end = region_.size(); widened_ < end; ++widened_) {
                for (const int row : nodes_[region_[widened_]].rows) {
                    admit(rows_[row]);
                }
            }
        }
        return region_.size() > size;
    }

    Vec3 missing(const Row& row) const {
        return row.target - sumOf(row.shares, [this](int node) { return nodes_[node].position; });
    }

    bool isBroken(const Row& row) const { return missing(row).norm() > row.roundoff; }

    Moves solve(std::span<const Row* const> rows, const std::vector<double>& mobilities) const {
        std::vector<MoveEquation> equations;
        equations.reserve(rows.size());
        double tolerance = 0;
        for (const Row* row : rows) {
            const Vec3 sum = isBroken(*row) ? missing(*row) : Vec3::Zero();
            tolerance = std::max(tolerance, 1e-8 * sum.norm() + 100 * row->roundoff);
            equations.push_back({row->shares, sum});
        }
        return leastMoves(std::move(equations), mobilities, tolerance);
    }

    void apply(const Moves& moves) {
        for (std::size_t node = 0; moves && node < moves->size(); ++node) {
            if ((*moves)[node].norm() > 1e-14 * nodes_[node].position.norm()) {
                nodes_[node].position += (*moves)[node];
            }
        }
    }

    std::vector<const Row*> allRows() const {
        std::vector<const Row*> rows;
        rows.reserve(rows_.size());
        for (const Row& row : rows_) {
            rows.push_back(&row);
        }
        return rows;
    }

    /// For ties so stiff that unequal mobilities lose the answer in rounding. If even this fails,
    /// nothing moves, which breaks nothing.
    void mendAtAnyCost() {
        std::vector<double> mobilities(nodes_.size(), 0);
        for (const int node : region_) {
            mobilities[node] = 1;
        }
        if (const Moves moves = solve(allRows(), mobilities)) {
            apply(moves);
            return;
        }
        for (Node& node : nodes_) {
            node.position = before_[node.index];
        }
    }

    /// Tries with the region's points of this role and the lesser ones.
    bool mendWith(Role role) {
        std::vector<double> mobilities(nodes_.size(), 0);
        for (const int number : region_) {
            const Node& node = nodes_[number];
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
    const TieSource& ties_;
    std::deque<Node> nodes_;  // Deques, because references to their elements outlive additions.
    std::deque<Row> rows_;
    std::unordered_map<std::uint32_t, int> nodeNumbers_;
    std::unordered_map<int, int> rowNumbers_;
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
