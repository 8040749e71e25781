#include "geometry/fitting/interpolation.h"

#include <algorithm>
#include <numeric>

#include "geometry/patches/quilt_axis.h"

namespace formwright {
namespace {

using Blends = std::vector<Blend>;
using Homogeneous = Eigen::Vector4d;

/// The points of one Bézier span at `first / steps` to `last / steps` of the way along it.
Blends pointsOfSpan(int degree, int first, int last, int steps) {
    const Knots knots = bezierKnots(degree, 1);
    Blends blends;
    for (int step = first; step <= last; ++step) {
        const double at = static_cast<double>(step) / steps;
        blends.push_back(blossom(knots, degree, at, std::vector(degree, at)));
    }
    return blends;
}

/// The control points of the Bézier span through evenly spaced nodes.
Blends spanThroughNodes(int degree) {
    Eigen::MatrixXd basis = Eigen::MatrixXd::Zero(degree + 1, degree + 1);
    const Blends nodes = pointsOfSpan(degree, 0, degree, degree);
    for (int node = 0; node <= degree; ++node) {
        for (const Share& share : nodes[node]) {
            basis(node, share.index) = share.weight;
        }
    }
    const Eigen::MatrixXd inverse = basis.inverse();
    Blends blends = nodes;  // The ends are nodes, exactly.
    for (int point = 1; point < degree; ++point) {
        blends[point].clear();
        for (int node = 0; node <= degree; ++node) {
            blends[point].push_back({node, inverse(point, node)});
        }
    }
    return blends;
}

/// Appends a span, whose first blend is the last of the span before it.
void chain(Blends& blends, Blends span, int firstIndex) {
    for (Blend& blend : std::span(span).subspan(blends.empty() ? 0 : 1)) {
        for (Share& share : blend) {
            share.index += firstIndex;
        }
        blends.push_back(std::move(blend));
    }
}

/// Puts the nodes of the pieces in the place of the control points.
void takeNodes(LooseQuilt& quilt, Direction direction, const Cuts& cuts) {
    const Axis axis(quilt, direction);
    Blends blends;
    for (int patch = 0; patch < axis.patches(); ++patch) {
        const int steps = cuts.degree * cuts.pieces[patch];
        chain(blends, pointsOfSpan(axis.degree(), 0, steps, steps), patch * axis.degree());
    }
    quilt = blendLines(quilt, direction, blends);
    axis.degree() = cuts.degree;
    axis.patches() = std::reduce(cuts.pieces.begin(), cuts.pieces.end());
}

void passThroughNodes(LooseQuilt& quilt, Direction direction, const Cuts& cuts) {
    const Blends span = spanThroughNodes(cuts.degree);
    const int pieces = std::reduce(cuts.pieces.begin(), cuts.pieces.end());
    Blends blends;
    for (int piece = 0; piece < pieces; ++piece) {
        chain(blends, span, piece * cuts.degree);
    }
    quilt = blendLines(quilt, direction, blends);
}

template <typename Value>
std::vector<Value> blendGrid(const std::vector<Value>& grid, int columns, const Blends& alongU,
                             const Blends& alongV) {
    std::vector<Value> result;
    result.reserve(alongU.size() * alongV.size());
    std::vector<Value> line(columns);
    for (const Blend& row : alongV) {
        for (int column = 0; column < columns; ++column) {
            line[column] = blended(row, [&](int index) { return grid[index * columns + column]; });
        }
        for (const Blend& column : alongU) {
            result.push_back(blended(column, [&](int index) { return line[index]; }));
        }
    }
    return result;
}

/// Where one direction of a patch is sampled: at every node, and between them.
struct Sampling {
    Sampling(int oldDegree, const PatchCut& cut)
        : perNode(std::max(4, oldDegree + 1)),
          steps(perNode * cut.degree),
          controlPoints(spanThroughNodes(cut.degree)),
          ofInterpolant(pointsOfSpan(cut.degree, 0, steps, steps)) {
        for (Blend& blend : controlPoints) {
            for (Share& share : blend) {
                share.index *= perNode;
            }
        }
        // The error changes little from one of many pieces to the next.
        const int measured = std::min(cut.pieces, std::max(24, 4 * oldDegree));
        for (int index = 0; index < measured; ++index) {
            const int piece = index * (cut.pieces - 1) / std::max(measured - 1, 1);
            ofPieces.push_back(
                pointsOfSpan(oldDegree, piece * steps, (piece + 1) * steps, cut.pieces * steps));
        }
    }

    int perNode;
    int steps;                     ///< In one piece.
    Blends controlPoints;          ///< Of a piece's interpolant, from the piece's samples.
    Blends ofInterpolant;          ///< Its samples, from those control points.
    std::vector<Blends> ofPieces;  ///< Some pieces' samples, from the patch's control points.
};

/// About its first point, so that rounding does not grow with the distance from the origin.
std::vector<Homogeneous> patchOf(const LooseQuilt& quilt, int column, int row) {
    const std::vector<double>& weights = quilt.traits.weights;
    const int first = row * quilt.degreeV * quilt.columns() + column * quilt.degreeU;
    std::vector<Homogeneous> points;
    for (int v = 0; v <= quilt.degreeV; ++v) {
        for (int u = 0; u <= quilt.degreeU; ++u) {
            const int index = first + v * quilt.columns() + u;
            const Vec3 offset = quilt.points[index] - quilt.points[first];
            const double weight = weights.empty() ? 1 : weights[index];
            points.emplace_back(weight * Homogeneous(offset.homogeneous()));
        }
    }
    return points;
}

void measurePiece(const std::vector<Homogeneous>& samples, const Sampling& u, const Sampling& v,
                  FitError& error) {
    std::vector<Vec3> truth;
    truth.reserve(samples.size());
    for (const Homogeneous& sample : samples) {
        truth.emplace_back(sample.hnormalized());
    }
    const int columns = u.steps + 1;
    const std::vector<Vec3> fit =
        blendGrid(blendGrid(truth, columns, u.controlPoints, v.controlPoints),
                  u.controlPoints.size(), u.ofInterpolant, v.ofInterpolant);
    for (int index = 0; index < std::ssize(truth); ++index) {
        const double distance = (fit[index] - truth[index]).norm();
        error.anywhere = std::max(error.anywhere, distance);
        if (index / columns % v.perNode == 0) {
            error.alongU = std::max(error.alongU, distance);
        }
        if (index % columns % u.perNode == 0) {
            error.alongV = std::max(error.alongV, distance);
        }
    }
}

}  // namespace

LooseQuilt interpolant(LooseQuilt quilt, const Cuts& alongU, const Cuts& alongV) {
    std::vector<std::pair<Direction, const Cuts*>> changes;
    const auto consider = [&](Direction direction, const Cuts& cuts, int degree) {
        if (!quilt.traits.weights.empty() || cuts.degree != degree ||
            std::ranges::max(cuts.pieces) > 1) {
            changes.emplace_back(direction, &cuts);
        }
    };
    consider(Direction::U, alongU, quilt.degreeU);
    consider(Direction::V, alongV, quilt.degreeV);
    for (const auto& [direction, cuts] : changes) {
        takeNodes(quilt, direction, *cuts);
    }
    quilt.traits.weights.clear();
    for (const auto& [direction, cuts] : changes) {
        passThroughNodes(quilt, direction, *cuts);
    }
    return quilt;
}

FitError interpolationError(const LooseQuilt& quilt, int column, int row, const PatchCut& alongU,
                            const PatchCut& alongV, const Context& context) {
    const std::vector<Homogeneous> patch = patchOf(quilt, column, row);
    const Sampling u(quilt.degreeU, alongU);
    const Sampling v(quilt.degreeV, alongV);
    FitError error;
    for (const Blends& rows : v.ofPieces) {
        for (const Blends& columns : u.ofPieces) {
            context.checkStop();
            measurePiece(blendGrid(patch, quilt.degreeU + 1, columns, rows), u, v, error);
        }
    }
    return error;
}

}  // namespace formwright
