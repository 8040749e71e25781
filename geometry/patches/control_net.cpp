#include "geometry/patches/control_net.h"

#include <algorithm>
#include <unordered_map>

#include "geometry/core/error.h"

namespace formwright {
namespace {

void requireSound(const Quilt& quilt, std::size_t index, std::size_t pointCount) {
    try {
        validate(quilt);
    } catch (const InvalidInput& error) {
        throw InvalidInput(message("quilt %1: %2").with(index, error.reason()));
    }
    if (const std::uint32_t last = std::ranges::max(quilt.points); last >= pointCount) {
        throw InvalidInput(
            message("quilt %1 uses point %2, but there are %3").with(index, last, pointCount));
    }
}

void requireUsable(const Vec3& point, std::size_t index) {
    if (!isUsablePosition(point)) {
        throw InvalidInput(message("control point %1 is not finite, or too far out").with(index));
    }
}

std::vector<Edge> edgesOf(const std::vector<Quilt>& quilts) {
    std::vector<Edge> edges;
    const auto add = [&edges](std::uint32_t a, std::uint32_t b) {
        if (a != b) {
            edges.push_back({std::min(a, b), std::max(a, b)});
        }
    };
    for (const Quilt& quilt : quilts) {
        for (int row = 0; row < quilt.rows(); ++row) {
            for (int column = 0; column < quilt.columns(); ++column) {
                add(quilt.at(column, row), quilt.at(std::max(column - 1, 0), row));
                add(quilt.at(column, row), quilt.at(column, std::max(row - 1, 0)));
            }
        }
    }
    std::ranges::sort(edges);
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    return edges;
}

/// Gives one index to points that lie within a tolerance of each other.
class PointPool {
public:
    PointPool(const Box& bounds, double tolerance) : origin_(bounds.min()), tolerance_(tolerance) {}

    std::uint32_t indexOf(const Vec3& point) {
        const Cell low = cellOf(point.array() - tolerance_);
        const Cell high = cellOf(point.array() + tolerance_);
        for (int corner = 0; corner < (low == high ? 1 : 8); ++corner) {
            const Cell cell(corner & 1 ? high.x() : low.x(), corner & 2 ? high.y() : low.y(),
                            corner & 4 ? high.z() : low.z());
            for (auto [entry, end] = cells_.equal_range(keyOf(cell)); entry != end; ++entry) {
                if ((points_[entry->second] - point).norm() <= tolerance_) {
                    return entry->second;
                }
            }
        }
        cells_.emplace(keyOf(cellOf(point)), points_.size());
        points_.push_back(point);
        return points_.size() - 1;
    }

    const std::vector<Vec3>& points() const { return points_; }

private:
    using Cell = Eigen::Matrix<std::int64_t, 3, 1>;

    // Cells are much wider than the tolerance, so most look-ups read only one.
    Cell cellOf(const Vec3& point) const {
        return ((point - origin_) / (64 * tolerance_)).array().round().cast<std::int64_t>();
    }

    static std::int64_t keyOf(const Cell& cell) {
        return cell.x() * 73856093 ^ cell.y() * 19349663 ^ cell.z() * 83492791;
    }

    Vec3 origin_;
    double tolerance_;
    std::vector<Vec3> points_;
    std::unordered_multimap<std::int64_t, std::uint32_t> cells_;
};

}  // namespace

ControlNet::ControlNet() : topology_(std::make_shared<const Topology>()) {}

ControlNet::ControlNet(PointArray points, std::vector<Quilt> quilts,
                       std::vector<Material> materials)
    : points_(std::move(points)) {
    for (std::size_t index = 0; index < points_.size(); ++index) {
        requireUsable(points_[index], index);
    }
    Topology topology;
    Hasher hasher;
    for (std::size_t index = 0; index < quilts.size(); ++index) {
        const Quilt& quilt = quilts[index];
        requireSound(quilt, index, points_.size());
        topology.patchCount += static_cast<std::size_t>(quilt.patchesU) * quilt.patchesV;
        hasher.add(hashOfQuilt(quilt));
    }
    topology.hash = quilts.empty() ? Hash() : hasher.add(hashOfMaterials(materials)).finish();
    topology.materials = std::move(materials);
    topology.edges = edgesOf(quilts);
    topology.quilts = std::move(quilts);
    topology_ = std::make_shared<const Topology>(std::move(topology));
}

ControlNet ControlNet::weld(const std::vector<LooseQuilt>& quilts,
                            std::vector<Material> materials) {
    Box bounds(Vec3::Zero());
    std::size_t count = 0;
    for (const LooseQuilt& quilt : quilts) {
        for (const Vec3& point : quilt.points) {
            requireUsable(point, count);
            bounds = count++ == 0 ? Box(point) : bounds.extend(point);
        }
    }
    PointPool pool(bounds, std::max(bounds.sizes().maxCoeff() * 1e-9, 1e-100));
    std::vector<Quilt> welded;
    for (const LooseQuilt& loose : quilts) {
        Quilt quilt = formwright::withPoints<std::uint32_t>(loose, {});
        for (const Vec3& point : loose.points) {
            quilt.points.push_back(pool.indexOf(point));
        }
        welded.push_back(std::move(quilt));
    }
    return {PointArray(pool.points()), std::move(welded), std::move(materials)};
}

LooseQuilt ControlNet::loose(std::size_t quilt) const {
    std::vector<Vec3> points;
    points.reserve(quilts()[quilt].points.size());
    for (const std::uint32_t index : quilts()[quilt].points) {
        points.push_back(points_[index]);
    }
    return formwright::withPoints(quilts()[quilt], std::move(points));
}

ControlNet ControlNet::withPoints(PointArray points) const {
    ControlNet result;
    result.points_ = std::move(points);
    result.topology_ = topology_;
    return result;
}

std::size_t bytesOf(const ControlNet& net) {
    // Chunks and topology are shared with the scene; a version owns just its list of chunks.
    return sizeof net + net.points().size() / PointArray::chunkSize * sizeof(std::shared_ptr<void>);
}

}  // namespace formwright
