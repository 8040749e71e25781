#include "geometry/sculpting/surface_samples.h"

#include "geometry/sculpting/chunk_edges.h"

namespace formwright {

Vec3f SurfaceSample::wayTo(const Vec3f& point) const {
    const Vec3f offset = point - position;
    const Vec3f sideways = offset - offset.dot(normal) * normal;
    const Vec3f within = sideways.cwiseMax(-0.5F).cwiseMin(0.5F);
    return offset - (within - within.dot(normal) * normal);
}

SurfaceSamples::SurfaceSamples(const Volume& volume, const CellBox& box)
    : origin_(box.min().cast<double>()) {
    forEachCrossingIn(
        volume, box, [&](const Cell& first, const CrossedEdge& edge, const Crossing& crossing) {
            Vec3f position = (first - box.min()).cast<float>().array() + 0.5F;
            position[edge.axis] += crossing.offset();
            samples_.push_back({position, crossing.normal(),
                                edge.leavesSolid ? first : Cell(first + Cell::Unit(edge.axis)),
                                static_cast<std::uint8_t>(edge.axis)});
        });
    if (!empty()) {
        nodes_.resize(1);
        build(0, 0, static_cast<int>(samples_.size()));
    }
}

void SurfaceSamples::build(int node, int first, int count) {
    constexpr int leafSize = 12;
    const std::span<SurfaceSample> own = std::span(samples_).subspan(first, count);
    Eigen::AlignedBox3f bounds;
    for (const SurfaceSample& sample : own) {
        bounds.extend(sample.position);
    }
    nodes_[node] = {bounds.min().homogeneous(), bounds.max().homogeneous(), first, count};
    if (count <= leafSize) {
        return;
    }
    int axis = 0;
    bounds.sizes().maxCoeff(&axis);
    const auto above = std::ranges::partition(
        own, [axis, middle = bounds.center()[axis]](const SurfaceSample& sample) {
            return sample.position[axis] < middle;
        });
    const int below = count - static_cast<int>(above.size());
    if (below == 0) {
        return;
    }
    const auto children = static_cast<int>(nodes_.size());
    nodes_[node].first = children;
    nodes_[node].count = 0;
    nodes_.resize(children + 2);
    build(children, first, below);
    build(children + 1, first + below, count - below);
}

template <typename Visit>
void SurfaceSamples::search(const Vec3f& point, const float& squaredLimit,
                            const Visit& visit) const {
    if (empty()) {
        return;
    }
    const Eigen::Array4f at(point.x(), point.y(), point.z(), 1);
    const auto gapTo = [&at](const Node& node) {
        // A little short, so that rounding never hides a sample that ties.
        return 0.9999F * (node.low - at).max(at - node.high).max(0).square().sum();
    };
    struct Pending {
        const Node* node;
        float gap;
    };
    // Each level halves one side of a box that is less than 2 to the 22 wide.
    std::array<Pending, 128> stack;
    int size = 0;
    stack[size++] = {nodes_.data(), gapTo(nodes_[0])};
    while (size > 0) {
        Pending next = stack[--size];
        while (next.gap <= squaredLimit && next.node->count == 0) {
            const Node* children = &nodes_[next.node->first];
            const std::array gaps{gapTo(children[0]), gapTo(children[1])};
            const int nearer = gaps[1] < gaps[0] ? 1 : 0;
            stack[size++] = {children + 1 - nearer, gaps[1 - nearer]};
            next = {children + nearer, gaps[nearer]};
        }
        if (next.gap <= squaredLimit) {
            for (const SurfaceSample& sample :
                 std::span(samples_).subspan(next.node->first, next.node->count)) {
                visit(sample, (sample.position - point).squaredNorm());
            }
        }
    }
}

const SurfaceSample* SurfaceSamples::nearest(const Vec3f& point, float limit) const {
    const auto comesFirst = [](const SurfaceSample& one, const SurfaceSample& other) {
        const auto keyOf = [](const SurfaceSample& sample) {
            return std::tie(sample.voxel[0], sample.voxel[1], sample.voxel[2], sample.axis,
                            sample.position[sample.axis]);
        };
        return keyOf(one) < keyOf(other);
    };
    const SurfaceSample* best = nullptr;
    float least = limit * limit;
    search(point, least, [&](const SurfaceSample& sample, float squaredDistance) {
        if (squaredDistance <= least &&
            (squaredDistance < least || !best || comesFirst(sample, *best))) {
            least = squaredDistance;
            best = &sample;
        }
    });
    return best;
}

void SurfaceSamples::findWithin(const Vec3f& point, float radius,
                                std::vector<const SurfaceSample*>& found) const {
    found.clear();
    const float squaredRadius = radius * radius;
    search(point, squaredRadius, [&](const SurfaceSample& sample, float squaredDistance) {
        if (squaredDistance < squaredRadius) {
            found.push_back(&sample);
        }
    });
}

}  // namespace formwright
