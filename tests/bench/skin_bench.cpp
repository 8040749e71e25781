// Skins two fields of 256 cubed beside OpenVDB, whose mesh has no normals, UVs or materials.

#include <benchmark/benchmark.h>
#include <openvdb/openvdb.h>
#include <openvdb/tools/VolumeToMesh.h>

#include "tests/geometry/skin_measures.h"

namespace formwright {
namespace {

constexpr int fieldSide = 256;

double sphereField(const Vec3& point) {
    return (point - Vec3::Constant(fieldSide / 2.0)).norm() - 120;
}

/// Eight periods, cut off just inside the cube so that it is closed.
double gyroidField(const Vec3& point) {
    constexpr double wave = 2 * std::numbers::pi / 32;
    const Eigen::Array3d sines = (wave * point).array().sin();
    const Eigen::Array3d cosines = (wave * point).array().cos();
    const double value = sines[0] * cosines[1] + sines[1] * cosines[2] + sines[2] * cosines[0];
    const double outside =
        (point.array() - fieldSide / 2.0).abs().maxCoeff() - (fieldSide / 2.0 - 1.2);
    return std::max(value / (1.5 * wave), outside);
}

/// A narrow band as wide as ours, which is the form that OpenVDB meshes fastest.
openvdb::FloatGrid::Ptr levelSetOf(const DistanceField& field) {
    const auto grid = openvdb::FloatGrid::create(densityReach);
    grid->setGridClass(openvdb::GRID_LEVEL_SET);
    auto voxels = grid->getAccessor();
    forEachCell(cubeOfCells(0, fieldSide - 1), [&](const Cell& cell) {
        const auto distance = static_cast<float>(field(centreOf(cell)));
        const openvdb::Coord at(cell[0], cell[1], cell[2]);
        if (std::abs(distance) < densityReach) {
            voxels.setValue(at, distance);
        } else if (distance < 0) {
            voxels.setValueOff(at, -densityReach);
        }
    });
    grid->pruneGrid();
    return grid;
}

struct SampledField {
    explicit SampledField(const DistanceField& field)
        : ours(sampledIn(cubeOfCells(0, fieldSide - 1), field)), theirs(levelSetOf(field)) {}

    Volume ours;
    openvdb::FloatGrid::Ptr theirs;
};

template <double (*field)(const Vec3&)>
const SampledField& sampled() {
    static const SampledField instance(field);
    return instance;
}

template <double (*field)(const Vec3&), Skin skin>
void skinOurs(benchmark::State& state) {
    const Voxels voxels{.volume = sampled<field>().ours, .skin = {.skin = skin}};
    std::size_t triangles = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        triangles = 0;
        for (const VoxelSkin made = skinOf(voxels, nullptr, Context());
             const SkinTile& tile : made.tiles) {
            triangles += tile.mesh->triangles.size();
        }
    }
    state.counters["triangles"] = static_cast<double>(triangles);
}

template <double (*field)(const Vec3&)>
void skinOpenVdb(benchmark::State& state) {
    const openvdb::FloatGrid& grid = *sampled<field>().theirs;
    std::size_t triangles = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        std::vector<openvdb::Vec3s> points;
        std::vector<openvdb::Vec4I> quads;
        openvdb::tools::volumeToMesh(grid, points, quads);
        triangles = 2 * quads.size();
    }
    state.counters["triangles"] = static_cast<double>(triangles);
}

void inRealMilliseconds(benchmark::internal::Benchmark* work) {
    work->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(skinOurs<sphereField, Skin::Contoured>)
    ->Name("ContourSphere/ours")
    ->Apply(inRealMilliseconds);
BENCHMARK(skinOpenVdb<sphereField>)->Name("ContourSphere/openvdb")->Apply(inRealMilliseconds);
BENCHMARK(skinOurs<sphereField, Skin::Relaxed>)
    ->Name("RelaxSphere/ours")
    ->Apply(inRealMilliseconds);
BENCHMARK(skinOurs<gyroidField, Skin::Contoured>)
    ->Name("ContourGyroid/ours")
    ->Apply(inRealMilliseconds);
BENCHMARK(skinOpenVdb<gyroidField>)->Name("ContourGyroid/openvdb")->Apply(inRealMilliseconds);
BENCHMARK(skinOurs<gyroidField, Skin::Relaxed>)
    ->Name("RelaxGyroid/ours")
    ->Apply(inRealMilliseconds);

}  // namespace
}  // namespace formwright
