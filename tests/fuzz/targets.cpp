#include "tests/fuzz/targets.h"

#include <condition_variable>
#include <thread>

#include <nlohmann/json.hpp>

#include "app/cli/scene_edits.h"
#include "geometry/buildings/rule_reader.h"
#include "geometry/formats/mtl.h"
#include "geometry/formats/point_cache.h"
#include "geometry/motion/script_reader.h"
#include "geometry/motion/system.h"
#include "geometry/quake/shader_script.h"
#include "model/data/packing.h"
#include "model/eval/evaluator.h"
#include "model/io/motion_import.h"
#include "model/io/pattern_file.h"
#include "model/io/project.h"
#include "model/io/rule_files.h"
#include "model/scene/edits.h"
#include "tests/fuzz/seeds.h"
#include "tests/support/scratch.h"
#include "widgets/fields/numbers.h"

namespace formwright {
namespace {

const Scratch& scratch() {
    static const Scratch folder;
    return folder;
}

/// Whatever was accepted must survive saving.
void requireSavable(const Scene& scene) {
    const std::string saved = writeProject(scene);
    try {
        if (writeProject(readProject(saved)) != saved) {
            throw std::logic_error("saving what was just opened gives other bytes");
        }
    } catch (const Error& error) {
        throw std::logic_error("the saved project cannot be opened: " + error.reason().english());
    }
}

/// A scene may rightly take long, so it is stopped soon.
void evaluateBriefly(const Scene& scene) {
    std::stop_source stop;
    const std::jthread timer([&stop](const std::stop_token& done) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, done, std::chrono::milliseconds(100),
                                               [] { return false; });
        stop.request_stop();
    });
    Cache cache;
    try {
        evaluate(scene, allIds(scene), cache, {.time = 0.3, .stop = stop.get_token()});
    } catch (const Cancelled&) {
        return;
    }
}

/// These checks cost far more than reading, so the input's hash picks one in four for them.
void use(const Scene& scene, std::string_view bytes) {
    if (std::hash<std::string_view>()(bytes) % 4 == 0) {
        requireSavable(scene);
        evaluateBriefly(scene);
    }
}

FuzzTarget importer(const QString& suffix, Seeds (*seeds)()) {
    const ImportFormat& format = *std::ranges::find_if(
        importFormats(), [&](const ImportFormat& each) { return each.suffixes.contains(suffix); });
    const auto read = [&format, suffix](std::string_view bytes) {
        Context context;
        format.recognises(bytes);
        use(format.read({scratch().path("maps/a." + suffix), bytes, {}}, context), bytes);
    };
    return {suffix.toStdString(), read, seeds};
}

/// A packed array in one of the seed projects.
struct PackedArray {
    std::shared_ptr<const Json> project;
    Json::json_pointer place;
    std::size_t elementSize = 0;
    std::string bytes{};
};

/// The file does not give the size of an element, so sizes are tried until one fits.
PackedArray unpacked(PackedArray array) {
    for (;;) {
        try {
            unpackBytes(array.project->at(array.place), ++array.elementSize,
                        [&](std::size_t count) {
                            array.bytes.resize(count * array.elementSize);
                            return reinterpret_cast<std::byte*>(array.bytes.data());
                        });
            return array;
        } catch (const InvalidInput&) {
            continue;
        }
    }
}

const std::vector<PackedArray>& packedArrays() {
    static const std::vector<PackedArray> arrays = [] {
        std::vector<PackedArray> found;
        for (const std::string& seed : projectSeeds()) {
            const auto project = std::make_shared<const Json>(Json::parse(seed));
            const Json flat = project->flatten();
            for (const auto& [path, value] : flat.items()) {
                if (path.ends_with("/zstd")) {
                    found.push_back(unpacked({project, Json::json_pointer(path).parent_pointer()}));
                }
            }
        }
        return found;
    }();
    return arrays;
}

/// A checksum keeps changes to a project's text from reaching what its packed arrays hold. Here the
/// first byte chooses an array, and the rest is packed in its place.
void readPacked(std::string_view bytes) {
    if (bytes.empty()) {
        return;
    }
    const PackedArray& array =
        packedArrays()[static_cast<unsigned char>(bytes[0]) % packedArrays().size()];
    Json project = *array.project;
    const std::size_t size = (bytes.size() - 1) / array.elementSize * array.elementSize;
    project[array.place] =
        packBytes(std::as_bytes(std::span(bytes).subspan(1, size)), array.elementSize);
    use(readProject(project.dump()), bytes);
}

Seeds packedSeeds() {
    Seeds seeds;
    for (const PackedArray& array : packedArrays()) {
        seeds.push_back(static_cast<char>(seeds.size()) + array.bytes);
    }
    return seeds;
}

void readPointCache(std::string_view bytes) {
    const PointCache cache(bytes.substr(0, PointCache::headerBytes), bytes.size());
    for (const std::uint32_t sample : {0U, cache.sampleCount - 1}) {
        cache.positionsIn(bytes.substr(cache.offsetOf(sample), cache.sampleBytes()), sample);
    }
}

void readCrackPattern(std::string_view bytes) {
    QFile file(scratch().path("a.cracks"));  // Not writeFile(), which would wait for the disk.
    file.open(QIODevice::WriteOnly);
    file.write(QByteArrayView(bytes).toByteArray());
    file.close();
    loadPattern(file.fileName());
}

/// Nothing is exported.
void readCommandLine(std::string_view bytes) {
    std::vector<std::string> words(1);
    for (const char letter : bytes) {
        if (letter == '\n') {
            words.emplace_back();
        } else if (letter != '\0') {
            words.back() += letter;
        }
    }
    const Arguments arguments = parseArguments(words);
    const Scene scene = applyEdits({}, arguments.edits).scene;
    requireSavable(scene);
    if (!arguments.only.empty()) {
        objectsMatching(scene, arguments.only);
    }
}

/// Importing keeps rules as they are, so it is evaluating that reads them.
void readBuildingRules(std::string_view bytes) {
    Context context;
    cga::looksLikeRules(bytes);
    const Scene scene = importRules({scratch().path("a.cga"), bytes, {}}, context);
    cga::examineRules(scene.objects()[0]->parameters.get<std::string>("rules"));
    evaluateBriefly(scene);
}

void readMotionScript(std::string_view bytes) {
    Context context;
    mml::looksLikeMotion(bytes);
    const Scene scene = importMotion({scratch().path("a.mml"), bytes, {}}, context);
    mml::examineMotion(scene.objects()[0]->parameters.get<std::string>("source"));
    evaluateBriefly(scene);
}

void readMaterials(std::string_view bytes) {
    Context context;
    readMtl(bytes, context);
}

void readShaders(std::string_view bytes) {
    ShaderLooks looks;
    readShaderScript(bytes, looks);
}

void readArithmetic(std::string_view bytes) {
    evaluateArithmetic(QString::fromUtf8(QByteArrayView(bytes)));
}

}  // namespace

const std::vector<FuzzTarget>& fuzzTargets() {
    static const std::vector<FuzzTarget> targets{
        importer("fwp", projectSeeds),
        {"packed", readPacked, packedSeeds},
        importer("obj", objSeeds),
        importer("bpt", patchListSeeds),
        importer("bsp", bspSeeds),
        importer("map", mapSeeds),
        importer("vox", voxSeeds),
        importer("gltf", gltfSeeds),
        importer("ply", plySeeds),
        importer("off", offSeeds),
        importer("stl", stlSeeds),
        importer("lsys", lsystemSeeds),
        importer("l", fractintSeeds),
        {"cga", readBuildingRules, ruleSeeds},
        {"mml", readMotionScript, motionSeeds},
        {"mtl", readMaterials, mtlSeeds},
        {"shader", readShaders, shaderSeeds},
        {"point-cache", readPointCache, pointCacheSeeds},
        {"cracks", readCrackPattern, crackPatternSeeds},
        {"arithmetic", readArithmetic, arithmeticSeeds},
        {"command-line", readCommandLine, commandLineSeeds},
    };
    return targets;
}

}  // namespace formwright
