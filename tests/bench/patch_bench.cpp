// Positions and unit normals of 1,024 bicubic patches at level 16, on one core. Each contender
// writes the same arrays, and its answer is checked against the others'.

#include <cmath>

#include <benchmark/benchmark.h>
#include <opensubdiv/osd/cpuEvaluator.h>

#include "geometry/patches/grid_sampler.h"
#include "geometry/patches/patch_groups.h"
#include "geometry/patches/patch_shapes.h"

namespace formwright {
namespace {

constexpr int level = 16;
constexpr int samples = (level + 1) * (level + 1);

const std::vector<BezierPatch>& patches() {
    static const std::vector<BezierPatch> all = [] {
        const auto hills = [](double x, double z) {
            return 0.1 * std::sin(9 * x) * std::cos(7 * z);
        };
        const ControlNet net = ControlNet::weld({heightQuilt(3, 32, 32, hills)});
        std::vector<BezierPatch> list;
        for (const PatchGroup& group : groupPatches(net, level)) {
            for (const PatchRef& patch : group.patches) {
                extractPatch(net, patch, list.emplace_back());
            }
        }
        return list;
    }();
    return all;
}

Vec2f parameterOf(int sample) {
    return Vec2f(sample % (level + 1), sample / (level + 1)) / level;
}

/// `sample(index, positions, normals)` fills the arrays for one patch.
template <typename Sample>
void measure(benchmark::State& state, Sample sample) {
    std::vector<Vec3f> positions(patches().size() * samples);
    std::vector<Vec3f> normals(positions.size());
    for ([[maybe_unused]] const auto iteration : state) {
        for (std::size_t index = 0; index < patches().size(); ++index) {
            sample(index, std::span(positions).subspan(index * samples, samples),
                   std::span(normals).subspan(index * samples, samples));
        }
        benchmark::ClobberMemory();
    }
    for (std::size_t i = 0; i < positions.size(); i += 97) {
        const BezierPatch& patch = patches()[i / samples];
        const Vec2f at = parameterOf(i % samples);
        if ((positions[i].cast<double>() - positionAt(patch, at.x(), at.y())).norm() > 1e-5 ||
            (normals[i].cast<double>() - normalAt(patch, at.x(), at.y())).norm() > 1e-3) {
            return state.SkipWithError("its answer is wrong");
        }
    }
    state.SetItemsProcessed(state.iterations() * positions.size());
}

void ours(benchmark::State& state) {
    GridSampler sampler(level);
    measure(state, [&](std::size_t index, std::span<Vec3f> positions, std::span<Vec3f> normals) {
        sampler.sample(patches()[index], positions, normals);
    });
}

struct CurvePoint {
    Vec3f position;
    Vec3f tangent;
};

/// Unrolled for cubics, in single precision, with the tangent taken from the last step.
inline CurvePoint casteljau(const Vec3f* p, float t) {
    const auto mix = [t](const Vec3f& a, const Vec3f& b) -> Vec3f { return a + t * (b - a); };
    const Vec3f middle = mix(p[1], p[2]);
    const Vec3f before = mix(mix(p[0], p[1]), middle);
    const Vec3f after = mix(middle, mix(p[2], p[3]));
    return {mix(before, after), after - before};
}

void deCasteljau(benchmark::State& state) {
    measure(state, [](std::size_t index, std::span<Vec3f> positions, std::span<Vec3f> normals) {
        std::array<Vec3f, 16> points;
        for (std::size_t i = 0; i < points.size(); ++i) {
            points[i] = patches()[index].points[i].cast<float>();
        }
        for (int sample = 0; sample < samples; ++sample) {
            const Vec2f at = parameterOf(sample);
            std::array<Vec3f, 4> column;
            std::array<Vec3f, 4> tangents;
            for (int row = 0; row < 4; ++row) {
                const CurvePoint point = casteljau(&points[4 * row], at.x());
                column[row] = point.position;
                tangents[row] = point.tangent;
            }
            const CurvePoint point = casteljau(column.data(), at.y());
            positions[sample] = point.position;
            normals[sample] =
                casteljau(tangents.data(), at.y()).position.cross(point.tangent).normalized();
        }
    });
}

/// The same surfaces as uniform B-spline patches, which is the form OpenSubdiv evaluates.
std::vector<Vec3f> bSplinePoints() {
    Eigen::Matrix4d convert;
    convert << 6, -7, 2, 0, 0, 2, -1, 0, 0, -1, 2, 0, 0, 2, -7, 6;
    std::vector<Vec3f> points;
    for (const BezierPatch& patch : patches()) {
        for (int target = 0; target < 16; ++target) {
            Vec3 sum = Vec3::Zero();
            for (int source = 0; source < 16; ++source) {
                sum += convert(target % 4, source % 4) * convert(target / 4, source / 4) *
                       patch.points[source];
            }
            points.emplace_back(sum.cast<float>());
        }
    }
    return points;
}

void openSubdiv(benchmark::State& state) {
    namespace osd = OpenSubdiv::Osd;
    using OpenSubdiv::Far::PatchDescriptor;
    const std::vector<Vec3f> points = bSplinePoints();
    const osd::PatchArray array(PatchDescriptor(PatchDescriptor::REGULAR), 1, 0, 0);
    const std::array indices{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    osd::PatchParam whole{};
    whole.Set(0, 0, 0, 0, false, 0, 0, true);
    std::vector<osd::PatchCoord> places;
    places.reserve(samples);
    for (int sample = 0; sample < samples; ++sample) {
        places.emplace_back(OpenSubdiv::Far::PatchTable::PatchHandle{}, parameterOf(sample).x(),
                            parameterOf(sample).y());
    }
    const osd::BufferDescriptor layout(0, 3, 3);
    std::vector<Vec3f> du(samples);
    std::vector<Vec3f> dv(samples);
    measure(state, [&](std::size_t index, std::span<Vec3f> positions, std::span<Vec3f> normals) {
        osd::CpuEvaluator::EvalPatches(points[16 * index].data(), layout, positions[0].data(),
                                       layout, du[0].data(), layout, dv[0].data(), layout, samples,
                                       places.data(), &array, indices.data(), &whole);
        for (int sample = 0; sample < samples; ++sample) {
            normals[sample] = du[sample].cross(dv[sample]).normalized();
        }
    });
}

BENCHMARK(ours)->Name("PatchSamples/ours")->Unit(benchmark::kMillisecond);
BENCHMARK(deCasteljau)->Name("PatchSamples/de-casteljau")->Unit(benchmark::kMillisecond);
BENCHMARK(openSubdiv)->Name("PatchSamples/opensubdiv")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace formwright
