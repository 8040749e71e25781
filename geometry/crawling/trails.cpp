#include "geometry/crawling/trails.h"

#include "geometry/core/huge_pages.h"
#include "geometry/core/parallel.h"
#include "geometry/crawling/tube.h"

namespace formwright {
namespace {

constexpr std::size_t batch = 256;
constexpr int vineSides = 6;

/// With the one at its tip.
std::size_t pointCountUpTo(const CrawlCurve& curve, float length) {
    return length > 0 ? stationAt(curve, length).chord + 2 : 0;
}

std::vector<TubeRing> ringsOf(const CrawlCurve& curve, const Body& body, float length,
                              float radius) {
    constexpr float taperInRadii = 40;
    std::vector<Footing> footings(pointCountUpTo(curve, length));
    for (std::size_t index = 0; index + 1 < footings.size(); ++index) {
        footings[index] = body.footingOf(curve[index]);
    }
    footings.back() = footingAt(curve, body, length);
    std::vector<TubeRing> rings(footings.size() + 1);
    for (std::size_t index = 0; index + 1 < footings.size(); ++index) {
        const float behindTip = length - curve.distanceTo(index);
        const float own = radius * std::sqrt(1 - std::exp(-behindTip / (taperInRadii * radius)));
        const Vec3f position = footings[index].position.head<3>();
        const Vec3f normal = footings[index].normal.head<3>();
        const Vec3f ahead =
            (footings[index + 1].position - footings[index == 0 ? 0 : index - 1].position)
                .head<3>();
        const Vec3f aside = normal.cross(ahead);
        const Vec3f left = aside.squaredNorm() > 0 ? aside.normalized() : normal.unitOrthogonal();
        rings[index + 1] = {position + own * normal, own * left, own * normal};
    }
    rings.front() = {rings[1].centre};
    rings.back() = {footings.back().position.head<3>()};
    return rings;
}

}  // namespace

Footing footingAt(const CrawlCurve& curve, const Body& body, float along) {
    const auto [chord, share] = stationAt(curve, along);
    return between(body.footingOf(curve[chord]), body.footingOf(curve[chord + 1]), share);
}

std::vector<float> grownLengths(const CrawlPlan& plan, const Pacing& pacing, double time) {
    Pacing alone = pacing;
    alone.emitRate = 0;
    std::vector<float> lengths(plan.curves.size());
    std::ranges::transform(plan.curves, lengths.begin(), [&](const CrawlCurve& curve) {
        const Procession procession(curve, alone, time);
        return procession.size() > 0 ? procession[0].along : 0;
    });
    return lengths;
}

Polylines linesOf(const CrawlPlan& plan, const Body& body, std::span<const float> lengths) {
    Polylines lines;
    std::vector<std::size_t> firsts(plan.curves.size() + 1);
    for (std::size_t index = 0; index < plan.curves.size(); ++index) {
        const CrawlCurve& curve = plan.curves[index];
        const std::size_t count =
            lengths.empty() ? curve.size() : pointCountUpTo(curve, lengths[index]);
        firsts[index + 1] = firsts[index] + count;
        if (count > 0) {
            lines.ends.push_back(firsts[index + 1]);
        }
    }
    lines.points = largeVector<Vec3f>(firsts.back());
    const auto lineOf = [&](std::size_t index) {
        return std::span(lines.points).subspan(firsts[index], firsts[index + 1] - firsts[index]);
    };
    const auto copiesLeader = [&](const CrawlCurve& curve) {
        return lengths.empty() && curve.leader != CrawlCurve::none &&
               &plan.curves[curve.leader].rest.back() == &curve.rest.back();
    };
    parallelEach(plan.curves.size(), batch, [&](std::size_t turn) {
        const std::size_t index = plan.nearnessOrder[turn];
        const CrawlCurve& curve = plan.curves[index];
        const std::span own = lineOf(index).first(copiesLeader(curve) ? 0 : lineOf(index).size());
        for (std::size_t point = 0; point < own.size(); ++point) {
            own[point] = body.footingOf(curve[point]).position.head<3>();
        }
        if (!lengths.empty() && !own.empty()) {
            own.back() = footingAt(curve, body, lengths[index]).position.head<3>();
        }
    });
    parallelEach(plan.curves.size(), batch, [&](std::size_t turn) {
        const std::size_t index = plan.nearnessOrder[turn];
        if (const CrawlCurve& curve = plan.curves[index]; copiesLeader(curve)) {
            const std::span own = lineOf(index);
            own.front() = body.footingOf(curve.first).position.head<3>();
            std::ranges::copy(lineOf(curve.leader).last(curve.rest.size()), own.begin() + 1);
        }
    });
    return lines;
}

std::vector<Mesh> vinesOf(const CrawlPlan& plan, const Body& body, std::span<const float> lengths,
                          double radius, const Material& material, const Context& context) {
    double rings = 0;
    for (std::size_t index = 0; index < lengths.size(); ++index) {
        rings += static_cast<double>(pointCountUpTo(plan.curves[index], lengths[index]));
    }
    context.requireTriangles(2 * vineSides * rings, "count");
    std::vector<Mesh> meshes(lengths.size() / batch + 1);
    parallelEach(lengths.size(), batch, [&](std::size_t index) {
        context.checkStop();
        if (lengths[index] > 0) {
            Mesh& mesh = meshes[index / batch];
            addTube(ringsOf(plan.curves[index], body, lengths[index], static_cast<float>(radius)),
                    vineSides, 0, mesh);
            mesh.sheets.resize(mesh.positions.size(), index);
        }
    });
    std::erase_if(meshes, [](const Mesh& mesh) { return mesh.triangles.empty(); });
    for (Mesh& mesh : meshes) {
        mesh.materials = {material};
    }
    return meshes;
}

}  // namespace formwright
