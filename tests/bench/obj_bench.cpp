// Reads and writes a torus of a million triangles with positions, UVs and normals, beside
// tinyobjloader and Blender. Files go through the page cache; nobody waits for the disk.

#include <cmath>
#include <filesystem>
#include <fstream>
#include <memory>

#include <benchmark/benchmark.h>
#include <tiny_obj_loader.h>
#include <unistd.h>

#include "geometry/formats/obj_reader.h"
#include "geometry/formats/obj_writer.h"
#include "model/io/files.h"
#include "tests/bench/blender.h"

namespace formwright {
namespace {

namespace fs = std::filesystem;

constexpr std::uint32_t columns = 1000;
constexpr std::uint32_t rows = 500;
constexpr int blenderRuns = 5;

/// Its first and last rows and columns coincide, as along the UV seams of a real model.
Mesh makeTorus() {
    Mesh mesh;
    for (std::uint32_t row = 0; row <= rows; ++row) {
        for (std::uint32_t column = 0; column <= columns; ++column) {
            const double around = radians(360.0 * (column % columns) / columns);
            const double across = radians(360.0 * (row % rows) / rows);
            const Vec3 outward(std::cos(around), 0, -std::sin(around));
            const Vec3 normal = std::cos(across) * outward + std::sin(across) * Vec3::UnitY();
            mesh.positions.emplace_back((2 * outward + 0.7 * normal).cast<float>());
            mesh.normals.emplace_back(normal.cast<float>());
            mesh.uvs.emplace_back(static_cast<float>(column) / columns,
                                  static_cast<float>(row) / rows);
        }
    }
    for (std::uint32_t row = 0; row < rows; ++row) {
        for (std::uint32_t column = 0; column < columns; ++column) {
            const std::uint32_t low = row * (columns + 1) + column;
            const std::uint32_t high = low + columns + 1;
            mesh.triangles.push_back({low, low + 1, high + 1});
            mesh.triangles.push_back({low, high + 1, high});
        }
    }
    return mesh;
}

void writeObjFile(const Mesh& mesh, const fs::path& path) {
    ObjObject object;
    object.name = "torus";
    object.meshes = {&mesh};
    std::ofstream file(path, std::ios::binary);
    file.exceptions(std::ios::failbit | std::ios::badbit);
    Context context;
    writeObj({&object, 1}, "", [&](std::string_view bytes) { file << bytes; }, context);
    file.close();
}

ObjFile readObjFile(const fs::path& path) {
    const QByteArray bytes = readFile(QString::fromStdString(path));
    Context context;
    return readObj(viewOf(bytes), context);
}

/// The mesh and its file, made once and removed at exit.
struct Sample {
    Sample() {
        fs::create_directories(folder);
        writeObjFile(mesh, input);
    }

    ~Sample() {
        std::error_code ignored;
        fs::remove_all(folder, ignored);
    }

    Mesh mesh = makeTorus();
    fs::path folder = fs::temp_directory_path() / ("formwright-obj-" + std::to_string(getpid()));
    fs::path input = folder / "input.obj";
    fs::path output = folder / "output.obj";
};

const Sample& sample() {
    static const Sample instance;
    return instance;
}

void countWork(benchmark::State& state, const fs::path& file) {
    state.SetItemsProcessed(state.iterations() * sample().mesh.triangles.size());
    state.counters["file_MB"] = fs::file_size(file) / 1e6;
}

void readOurs(benchmark::State& state) {
    const Sample& torus = sample();
    for ([[maybe_unused]] const auto iteration : state) {
        if (readObjFile(torus.input).pieces[0].mesh.triangles.size() !=
            torus.mesh.triangles.size()) {
            return state.SkipWithError("triangles were lost");
        }
    }
    countWork(state, torus.input);
}

void readTinyObjLoader(benchmark::State& state) {
    const Sample& torus = sample();
    for ([[maybe_unused]] const auto iteration : state) {
        tinyobj::ObjReaderConfig config;
        config.vertex_color = false;
        tinyobj::ObjReader reader;
        if (!reader.ParseFromFile(torus.input, config) ||
            reader.GetShapes()[0].mesh.num_face_vertices.size() != torus.mesh.triangles.size()) {
            return state.SkipWithError("triangles were lost");
        }
    }
    countWork(state, torus.input);
}

void writeOurs(benchmark::State& state) {
    const Sample& torus = sample();
    for ([[maybe_unused]] const auto iteration : state) {
        state.PauseTiming();
        fs::remove(torus.output);
        state.ResumeTiming();
        writeObjFile(torus.mesh, torus.output);
    }
    countWork(state, torus.output);
}

void writeBlender(benchmark::State& state) {
    timeInBlender(state, "blender_obj_export.py",
                  {sample().input.string(), sample().output.string()});
    countWork(state, sample().output);
}

BENCHMARK(readOurs)->Name("ObjRead/ours")->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(readTinyObjLoader)
    ->Name("ObjRead/tinyobjloader")
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(writeOurs)->Name("ObjWrite/ours")->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(writeBlender)
    ->Name("ObjWrite/blender")
    ->UseManualTime()
    ->Iterations(blenderRuns)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace formwright
