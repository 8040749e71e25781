#include "geometry/crawling/stacking.h"

#include <algorithm>
#include <bit>

namespace formwright {
namespace {

/// Climbing begins at so many times the distance of touching.
constexpr float approach = 1.8F;

/// Climbing a higher pile within that distance would look like a jump.
constexpr int mostLayers = 4;

/// Crawlers that have their height, in the cells of a hashed lattice.
class Crowd {
public:
    struct Member {
        Vec3f foot;
        float radius;
        float height;
        std::uint32_t next;
    };

    Crowd(std::size_t count, float reach)
        : cellSize_(2 * reach), cells_(std::bit_ceil(2 * count + 8)) {
        members_.reserve(count + 1);
        members_.emplace_back();
    }

    /// A pile at a goal would make every search long, so a cell takes only so many.
    void add(const Vec3f& foot, float radius, float height) {
        Cell& cell = cells_[indexOf(cellAt(foot, 0))];
        if (constexpr std::uint32_t mostInCell = 96; cell.count < mostInCell) {
            members_.push_back({foot, radius, height, cell.first});
            cell = {static_cast<std::uint32_t>(members_.size() - 1), cell.count + 1};
        }
    }

    /// All that are within the reach, and some more, for as long as `visit` returns true.
    template <typename Visit>
    void forEachNear(const Vec3f& foot, const Visit& visit) const {
        const Place3 low = cellAt(foot, 0.5F);
        for (int corner = 0; corner < 8; ++corner) {
            const Cell& cell =
                cells_[indexOf(low + Place3(corner & 1, corner >> 1 & 1, corner >> 2))];
            for (std::uint32_t at = cell.first; at != 0; at = members_[at].next) {
                if (!visit(members_[at])) {
                    return;
                }
            }
        }
    }

private:
    using Place3 = Eigen::Array3<std::int64_t>;

    struct Cell {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    Place3 cellAt(const Vec3f& point, float shift) const {
        return (point.array() / cellSize_ - shift).floor().cast<std::int64_t>();
    }

    std::size_t indexOf(const Place3& cell) const {
        const Eigen::Array3<std::uint64_t> bits = cell.cast<std::uint64_t>();
        return (bits.x() + bits.y() * 19349663 + bits.z() * 83492791) & (cells_.size() - 1);
    }

    float cellSize_;
    std::vector<Cell> cells_;
    std::vector<Member> members_;  ///< The first stands for none.
};

}  // namespace

std::size_t stackCrawlers(std::span<Instance> crawlers, double radius) {
    if (crawlers.empty()) {
        return 0;
    }
    const auto share = static_cast<float>(radius);
    const float widest = 2 * share * std::ranges::max(crawlers, {}, &Instance::scale).scale;
    const float farthest = std::ranges::max(crawlers, {}, [](const Instance& each) {
                               return each.position.squaredNorm();
                           }).position.norm();
    Crowd crowd(crawlers.size(), std::max(approach * widest, 1e-7F * farthest));
    std::size_t unresolved = 0;
    for (Instance& crawler : crawlers) {
        const Vec3f foot = crawler.position;
        const float own = share * crawler.scale;
        const float ceiling = 2 * own * (mostLayers - 1);
        float height = 0;
        crowd.forEachNear(foot, [&](const Crowd::Member& other) {
            const float touching = own + other.radius;
            const float squared = (other.foot - foot).squaredNorm();
            if (squared < approach * approach * touching * touching) {
                const float climbed =
                    std::min(1.0F, (approach - std::sqrt(squared) / touching) / (approach - 1));
                height = std::max(height, climbed * (other.height + touching));
            }
            return height <= ceiling;
        });
        crowd.add(foot, own, std::min(height, ceiling));
        unresolved += height > ceiling ? 1 : 0;
        crawler.position += std::min(height, ceiling) * (crawler.orientation * Vec3f::UnitY());
    }
    return unresolved;
}

}  // namespace formwright
