#include "geometry/lsystems/tubes.h"

#include <algorithm>
#include <atomic>
#include <optional>

#include "geometry/core/huge_pages.h"
#include "geometry/core/parallel.h"
#include "geometry/lsystems/branches.h"

namespace formwright {

namespace {

constexpr std::size_t chainsInBatch = 4096;
constexpr float pi = std::numbers::pi_v<float>;

/// Where a chain starts, ends, bends, or changes its width or colour.
struct Knot {
    Vec3f position;
    float radius;
    std::uint8_t colour;  ///< From here on.
};

struct Ring {
    Vec3f centre;
    Vec3f tangent;
    Vec3f mitre;  ///< Across the bend. Its square is the share by which the ring is stretched that
                  ///< way.
    float radius;
    std::uint8_t colour;
};

struct Tube {
    std::uint32_t end;  ///< One past its last ring.
    std::uint32_t sides;
    std::uint32_t sheet;
};

struct Batch {
    std::vector<Ring> rings;
    std::vector<Tube> tubes;
    std::size_t vertices = 0;
    std::size_t triangles = 0;
};

class Planner {
public:
    Planner(const Skeleton& skeleton, const TubeOptions& options, const Context& context)
        : segments_(skeleton.segments),
          branches_(branchesOf(skeleton)),
          options_(options),
          context_(context),
          tipShare_(options.tapersTips && skeleton.isBranched() ? 0.55F : 1) {
        for (const Skeleton::Segment& segment : segments_) {
            widest_ = std::max(widest_, segment.width);
        }
    }

    std::size_t batchCount() const {
        return (branches_.firsts.size() + chainsInBatch - 1) / chainsInBatch;
    }

    Batch plan(std::size_t number) {
        Batch batch;
        std::vector<Knot> knots;
        const std::size_t end = std::min(branches_.firsts.size(), (number + 1) * chainsInBatch);
        for (std::size_t chain = number * chainsInBatch; chain < end; ++chain) {
            findKnots(branches_.firsts[chain], knots);
            const float widest = 2 * std::ranges::max(knots, {}, &Knot::radius).radius;
            if (knots.size() < 2 || widest == 0) {
                continue;
            }
            const float wanted =
                static_cast<float>(options_.sides) * std::sqrt(std::min(widest / widest_, 1.0F));
            const auto sides = static_cast<std::uint32_t>(std::max(3.0F, std::ceil(wanted)));
            const std::size_t before = batch.rings.size();
            addRings(knots, sides, batch.rings);
            const std::size_t rings = batch.rings.size() - before;
            batch.tubes.push_back({static_cast<std::uint32_t>(batch.rings.size()), sides,
                                   static_cast<std::uint32_t>(chain)});
            batch.vertices += rings * (sides + 1) + 2;
            batch.triangles += 2 * rings * sides;
        }
        context_.checkStop();
        context_.requireTriangles(static_cast<double>(triangles_ += batch.triangles), "iterations");
        return batch;
    }

private:
    void findKnots(std::uint32_t first, std::vector<Knot>& knots) const {
        knots.assign(1,
                     {segments_[first].start, segments_[first].width / 2, segments_[first].colour});
        for (std::uint32_t index = first; index != Branches::none; index = branches_.next[index]) {
            const Skeleton::Segment& segment = segments_[index];
            const bool isLast = branches_.next[index] == Branches::none;
            const Skeleton::Segment& next = isLast ? segment : segments_[branches_.next[index]];
            const Vec3f run = segment.end - knots.back().position;
            const Vec3f onward = next.end - next.start;
            const bool goesStraightOn =
                !isLast && next.width == segment.width && next.colour == segment.colour &&
                run.dot(onward) > 0 &&
                run.cross(onward).squaredNorm() < 1e-7F * run.squaredNorm() * onward.squaredNorm();
            // A shorter run has no direction in single precision.
            const bool isLong =
                run.squaredNorm() > std::max(1e-11F * segment.end.squaredNorm(), 1e-18F);
            if (isLong && !goesStraightOn) {
                knots.push_back(
                    {segment.end, next.width / 2 * (isLast ? tipShare_ : 1), next.colour});
            }
        }
    }

    [[gnu::flatten]] void addRings(const std::vector<Knot>& knots, std::uint32_t sides,
                                   std::vector<Ring>& rings) const {
        // A bend is as finely divided as the ring itself.
        const float mostTurn = std::min(2 * pi / static_cast<float>(sides), pi / 3);
        const float leastCosine = std::cos(mostTurn);
        const std::size_t first = rings.size();
        Vec3f in = knots[1].position - knots[0].position;
        rings.push_back(
            {knots[0].position, in.normalized(), Vec3f::Zero(), knots[0].radius, knots[0].colour});
        for (std::size_t index = 1; index + 1 < knots.size(); ++index) {
            const Knot& knot = knots[index];
            const Vec3f out = knots[index + 1].position - knot.position;
            const Vec3f before = in.normalized();
            const Vec3f after = out.normalized();
            if (const float cosine = before.dot(after); cosine >= leastCosine) {
                const float stretch = std::max(std::sqrt(2 / (1 + cosine)) - 1, 0.0F);
                rings.push_back({knot.position, (before + after).normalized(),
                                 std::sqrt(stretch) * (after - before).normalized(), knot.radius,
                                 knot.colour});
            } else {
                const float angle = std::acos(std::max(cosine, -1.0F));
                const float reach =
                    std::min({0.48F * in.norm(), 0.48F * out.norm(),
                              1.8F * knot.radius * std::tan(std::min(angle, 2.0F) / 2)});
                addElbow(knot, before, after, angle, reach,
                         static_cast<int>(std::ceil(angle / mostTurn - 0.01F)), rings);
            }
            in = out;
            if (index % 0x4000 == 0) {
                context_.checkStop();
                const double whole = static_cast<double>(knots.size()) / static_cast<double>(index);
                if (const auto sofar = static_cast<double>(2 * sides * (rings.size() - first));
                    sofar > defaultTriangleBudget / 4.0) {
                    context_.requireTriangles(std::round(sofar * whole), "iterations");
                }
            }
        }
        rings.push_back({knots.back().position, in.normalized(), Vec3f::Zero(), knots.back().radius,
                         knots.back().colour});
    }

    /// A parabola from `reach` before the corner to `reach` after it, whose rings turn evenly.
    static void addElbow(const Knot& knot, const Vec3f& before, const Vec3f& after, float angle,
                         float reach, int pieces, std::vector<Ring>& rings) {
        const Vec3f across = after - after.dot(before) * before;
        const Vec3f inward =
            across.squaredNorm() > 1e-8F ? across.normalized() : before.unitOrthogonal();
        for (int piece = 0; piece <= pieces; ++piece) {
            const float share = static_cast<float>(piece) / static_cast<float>(pieces);
            const Vec3f centre = knot.position + reach * (share * share * after -
                                                          (1 - share) * (1 - share) * before);
            rings.push_back({centre,
                             std::cos(share * angle) * before + std::sin(share * angle) * inward,
                             Vec3f::Zero(), knot.radius, knot.colour});
        }
    }

    const std::vector<Skeleton::Segment>& segments_;
    Branches branches_;
    const TubeOptions& options_;
    const Context& context_;
    float tipShare_;
    float widest_ = 0;
    std::atomic<std::size_t> triangles_ = 0;
};

class Mesher {
public:
    Mesher(const Skeleton& skeleton, const TubeOptions& options, const Batch& batch)
        : skeleton_(skeleton), options_(options), circles_(options.sides + 1) {
        reserveEach(batch.vertices, mesh_.positions, mesh_.normals, mesh_.uvs, mesh_.sheets);
        reserveEach(batch.triangles, mesh_.triangles, mesh_.faceMaterials);
    }

    void add(std::span<const Ring> rings, const Tube& tube) {
        const auto first = static_cast<std::uint32_t>(mesh_.positions.size());
        const std::uint32_t row = tube.sides + 1;
        const float length = addVertices(rings, circleOf(tube.sides));
        for (std::uint32_t ring = 0; ring + 1 < rings.size(); ++ring) {
            for (std::uint32_t at = first + ring * row, end = at + tube.sides; at < end; ++at) {
                mesh_.triangles.push_back({at, at + 1, at + row + 1});
                mesh_.triangles.push_back({at, at + row + 1, at + row});
            }
            if (ring + 2 == rings.size() || rings[ring + 1].colour != rings[ring].colour) {
                paint(rings[ring].colour);
            }
        }
        if (options_.closesEnds) {
            addCap(rings.back(), 1, first + (rings.size() - 1) * row, tube.sides, length);
            addCap(rings.front(), -1, first, tube.sides, 0);
        }
        mesh_.sheets.resize(mesh_.positions.size(), tube.sheet);
    }

    Mesh take() { return std::move(mesh_); }

private:
    /// The first point comes again at the end, for the seam of the UVs.
    const std::vector<Vec2f>& circleOf(std::uint32_t sides) {
        std::vector<Vec2f>& circle = circles_[sides];
        for (std::size_t side = circle.size(); side <= sides; ++side) {
            const float angle =
                2 * pi * static_cast<float>(side % sides) / static_cast<float>(sides);
            circle.emplace_back(std::cos(angle), std::sin(angle));
        }
        return circle;
    }

    /// Returns the last V, which goes up by one in each length of the girth.
    [[gnu::flatten]] float addVertices(std::span<const Ring> rings,
                                       const std::vector<Vec2f>& circle) {
        const float uStep = 1 / static_cast<float>(circle.size() - 1);
        Vec3f x = rings[0].tangent.unitOrthogonal();
        float v = 0;
        for (std::size_t index = 0; index < rings.size(); ++index) {
            const Ring& ring = rings[index];
            const Ring& before = rings[index > 0 ? index - 1 : 0];
            const Ring& after = rings[std::min(index + 1, rings.size() - 1)];
            // The least rotation from one tangent to the next, so that the tube does not twist.
            const Vec3f between = before.tangent + ring.tangent;
            x -= 2 * x.dot(ring.tangent) / between.squaredNorm() * between;
            x = (x - x.dot(ring.tangent) * ring.tangent).normalized();
            const Vec3f y = ring.tangent.cross(x);
            const Vec3f reachX = ring.radius * (x + x.dot(ring.mitre) * ring.mitre);
            const Vec3f reachY = ring.radius * (y + y.dot(ring.mitre) * ring.mitre);
            const float back = (ring.centre - before.centre).norm();
            const Vec2f slope = Vec2f(back + (after.centre - ring.centre).norm() + 1e-15F,
                                      before.radius - after.radius)
                                    .normalized();
            v += back / (pi * (ring.radius + before.radius) + 1e-12F);
            for (std::size_t side = 0; side < circle.size(); ++side) {
                const Vec2f& point = circle[side];
                mesh_.positions.emplace_back(ring.centre + point.x() * reachX + point.y() * reachY);
                mesh_.normals.emplace_back(slope.x() * (point.x() * x + point.y() * y) +
                                           slope.y() * ring.tangent);
                mesh_.uvs.emplace_back(uStep * static_cast<float>(side), v);
            }
        }
        return v;
    }

    /// A tip is pointed, and a base nearly flat.
    void addCap(const Ring& ring, float way, std::uint32_t first, std::uint32_t sides, float v) {
        const auto tip = static_cast<std::uint32_t>(mesh_.positions.size());
        mesh_.positions.emplace_back(ring.centre +
                                     (way > 0 ? 0.6F : -0.1F) * ring.radius * ring.tangent);
        mesh_.normals.emplace_back(way * ring.tangent);
        mesh_.uvs.emplace_back(0.5F, v + way / (2 * pi));
        for (std::uint32_t at = first; at < first + sides; ++at) {
            mesh_.triangles.push_back(way > 0 ? Triangle{at, at + 1, tip}
                                              : Triangle{at + 1, at, tip});
        }
        paint(ring.colour);
    }

    /// Gives the colour to the triangles that have none yet.
    void paint(std::uint8_t colour) {
        if (!materialOf_[colour]) {
            materialOf_[colour] = mesh_.materials.size();
            mesh_.materials.push_back(skeleton_.material(colour));
        }
        mesh_.faceMaterials.resize(mesh_.triangles.size(), *materialOf_[colour]);
    }

    const Skeleton& skeleton_;
    const TubeOptions& options_;
    std::vector<std::vector<Vec2f>> circles_;
    std::array<std::optional<std::uint16_t>, 256> materialOf_{};
    Mesh mesh_;
};

}  // namespace

std::vector<Mesh> tubesOf(const Skeleton& skeleton, const TubeOptions& options,
                          const Context& context) {
    Planner planner(skeleton, options, context);
    std::vector<Batch> batches(planner.batchCount());
    parallelFor(batches.size(), [&](std::size_t index) { batches[index] = planner.plan(index); });
    std::vector<Mesh> meshes(batches.size());
    parallelFor(batches.size(), [&](std::size_t index) {
        context.checkStop();
        const Batch batch = std::move(batches[index]);
        Mesher mesher(skeleton, options, batch);
        for (std::uint32_t first = 0; const Tube& tube : batch.tubes) {
            mesher.add(std::span(batch.rings).subspan(first, tube.end - first), tube);
            first = tube.end;
        }
        meshes[index] = mesher.take();
    });
    std::erase_if(meshes, [](const Mesh& mesh) { return mesh.triangles.empty(); });
    return meshes;
}

}  // namespace formwright
