// Turns a lumpy ball of 20,000 triangles into a volume 256 voxels across, beside OpenVDB's level
// set with a half width of 3. Both use every core.

#include <cmath>

#include <benchmark/benchmark.h>
#include <openvdb/openvdb.h>
#include <openvdb/tools/MeshToVolume.h>

#include "geometry/primitives/primitives.h"
#include "geometry/voxelizing/voxelize.h"

namespace formwright {
namespace {

const Mesh& lumpyBall() {
    static const Mesh ball = [] {
        Context context;
        Mesh mesh = makePrimitive(Primitive::Sphere, {.size = 2, .segments = 142}, context);
        for (Vec3f& point : mesh.positions) {
            point *= 1 + 0.08F * std::sin(5 * point.x()) * std::sin(4 * point.y()) *
                             std::sin(6 * point.z());
        }
        return mesh;
    }();
    return ball;
}

double lumpyBallVoxelSize() {
    return boundsOf(lumpyBall().positions).sizes().maxCoeff() / 256;
}

/// Gives up unless so many voxels fill the mesh.
void reportSolid(benchmark::State& state, double voxels) {
    if (std::abs(voxels * std::pow(lumpyBallVoxelSize(), 3) / volumeOf(lumpyBall()) - 1) > 1e-3) {
        return state.SkipWithError("the volume is wrong");
    }
    state.counters["triangles"] = static_cast<double>(lumpyBall().triangles.size());
}

void voxelizeOurs(benchmark::State& state) {
    const std::array meshes{&lumpyBall()};
    const VoxelizeOptions options{.voxelSize = lumpyBallVoxelSize()};
    Voxels voxels;
    for ([[maybe_unused]] const auto iteration : state) {
        Context context;
        voxels = voxelize(meshes, {}, options, context);
    }
    reportSolid(state, static_cast<double>(voxels.volume.solidCount()));
}

void voxelizeWithOpenVdb(benchmark::State& state) {
    openvdb::initialize();
    std::vector<openvdb::Vec3s> points;
    std::vector<openvdb::Vec3I> triangles;
    for (const Vec3f& point : lumpyBall().positions) {
        points.emplace_back(point.x(), point.y(), point.z());
    }
    for (const auto& [a, b, c] : lumpyBall().triangles) {
        triangles.emplace_back(a, b, c);
    }
    const auto transform = openvdb::math::Transform::createLinearTransform(lumpyBallVoxelSize());
    // Of the overloads, the library has those with an interrupter compiled already.
    openvdb::util::NullInterrupter never;
    openvdb::FloatGrid::Ptr grid;
    for ([[maybe_unused]] const auto iteration : state) {
        grid = openvdb::tools::meshToLevelSet<openvdb::FloatGrid>(never, *transform, points,
                                                                  triangles, 3);
    }
    double inside = 0;
    for (auto value = grid->cbeginValueAll(); value; ++value) {
        inside += *value < 0 ? static_cast<double>(value.getVoxelCount()) : 0;
    }
    reportSolid(state, inside);
}

BENCHMARK(voxelizeOurs)->Name("Voxelize/ours")->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(voxelizeWithOpenVdb)
    ->Name("Voxelize/openvdb")
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace formwright
