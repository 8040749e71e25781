#include "geometry/crawling/traffic.h"

namespace formwright {
namespace {

constexpr int margin = 3;
constexpr double mostNodesAcross = 160;

}  // namespace

template <typename Visit>
void Traffic::forEachNode(const Wide& position, const Visit& visit) const {
    const Eigen::Array4f place = (position - origin_).array() / spacing_;
    const Eigen::Array4i low = place.max(0).min((counts_ - 2).cast<float>()).cast<int>();
    const Eigen::Array4f share = place - low.cast<float>();
    for (int z = 0; z < 2; ++z) {
        for (int y = 0; y < 2; ++y) {
            const int first = low.x() + counts_.x() * (low.y() + y + counts_.y() * (low.z() + z));
            const float weight =
                (y == 0 ? 1 - share.y() : share.y()) * (z == 0 ? 1 - share.z() : share.z());
            visit(first, weight * (1 - share.x()));
            visit(first + 1, weight * share.x());
        }
    }
}

Traffic::Traffic(const Ground& ground)
    : ground_(ground),
      spacing_(static_cast<float>(std::max(1.5 * ground.step, ground.size() / mostNodesAcross))),
      origin_(widened(ground.bounds.min().cast<float>().array() - margin * spacing_)),
      counts_((widened(ground.bounds.sizes().cast<float>()) / spacing_).cast<int>().array() +
              2 * margin + 2),
      nodes_(counts_.head<3>().prod(), Vec2f::Zero()) {
    for (std::uint32_t face = 0; face < ground.faces.size(); ++face) {
        const auto [a, b, c] = ground.cornersOf(face);
        const float area = ((b - a) / spacing_).cross((c - a) / spacing_).norm() / 2;
        forEachNode(widened((a + b + c) / 3),
                    [&](int node, float weight) { nodes_[node].y() += weight * area; });
    }
}

void Traffic::add(const CrawlCurve& curve, float weight) {
    for (std::size_t index = 1; index < curve.size(); ++index) {
        const CurvePoint& point = curve[index];
        const float length = weight * (point.along - curve[index - 1].along) / spacing_;
        forEachNode(widened(ground_.positionOf(point.place())),
                    [&](int node, float share) { nodes_[node].x() += share * length; });
    }
}

[[gnu::flatten]] float Traffic::near(const Wide& position) const {
    Vec2f sum(0, 1e-3F);
    forEachNode(position, [&](int node, float weight) { sum += weight * nodes_[node]; });
    return sum.x() / sum.y();
}

}  // namespace formwright
