#include "model/kinds/mesh_motion.h"

#include <QFile>
#include <numeric>

#include "geometry/animation/deforming.h"
#include "geometry/core/weld.h"
#include "geometry/formats/point_cache.h"
#include "model/data/rig_data.h"
#include "model/io/files.h"
#include "model/words.h"

namespace formwright {
namespace {

/// For each vertex of each piece, which of a cache's positions it takes.
struct Numbering {
    std::vector<std::vector<std::uint32_t>> numbers;
    std::size_t count = 0;
};

std::size_t bytesOf(const Numbering& numbering) {
    return numbering.count * sizeof(std::uint32_t);
}

bool hasCache(const Values& values) {
    return !values.get<std::string>("cache").empty();
}

bool isRigged(const Values& values) {
    return !hasCache(values) && values.get<std::string>("shape") == "imported" &&
           !values.data<RigData>("rig").rig().clips.empty();
}

/// Without the order of a file, each position counts once, in the order of the vertices.
Numbering numberingOf(std::span<const RestingPiece> pieces, const MeshOrigin& origin) {
    Numbering numbering{{}, origin.vertexCount};
    for (const RestingPiece& piece : pieces) {
        if (origin.vertexCount > 0) {
            numbering.numbers.push_back(piece.source->fileVertices);
            continue;
        }
        const Welding welding = weld(piece.source->mesh);
        for (std::uint32_t& number : numbering.numbers.emplace_back(welding.pointOfVertex)) {
            number += numbering.count;
        }
        numbering.count += welding.pointCount;
    }
    return numbering;
}

double wrapped(double place, double length, bool repeats) {
    return repeats && length > 0 ? place - length * std::floor(place / length) : place;
}

/// Reads only the one or two samples that the frame needs.
std::vector<Vec3f> cachedPositions(const QString& path, std::size_t vertexCount, double frame,
                                   bool repeats) {
    const QByteArray start = readFile(path, PointCache::headerBytes);
    QFile file(path);
    file.open(QIODevice::ReadOnly);
    try {
        const PointCache cache(viewOf(start), file.size());
        if (cache.vertexCount != vertexCount) {
            throw InvalidInput(message("the cache has %1 vertices, and the mesh has %2")
                                   .with(cache.vertexCount, vertexCount));
        }
        const auto read = [&](std::uint32_t sample) {
            file.seek(static_cast<qint64>(cache.offsetOf(sample)));
            return cache.positionsIn(viewOf(file.read(static_cast<qint64>(cache.sampleBytes()))),
                                     sample);
        };
        const double last = cache.sampleCount - 1;
        const double place =
            std::clamp(wrapped(frame / cache.framesPerSample + 1e-9, last + 1, repeats), 0.0,
                       repeats ? last + 1 - 1e-9 : last);
        const auto sample = static_cast<std::uint32_t>(place);
        std::vector<Vec3f> positions = read(sample);
        if (const auto share = static_cast<float>(place - sample); share > 1e-6F) {
            const std::vector<Vec3f> next = read((sample + 1) % cache.sampleCount);
            for (std::size_t vertex = 0; vertex < vertexCount; ++vertex) {
                positions[vertex] += share * (next[vertex] - positions[vertex]);
            }
        }
        return positions;
    } catch (const InvalidInput& error) {
        throw FileError(path, error.reason());
    }
}

std::vector<std::shared_ptr<const Mesh>> movedByCache(std::span<const RestingPiece> pieces,
                                                      const MeshOrigin& origin, const Hash& key,
                                                      Evaluation& evaluation) {
    const Values& values = evaluation.values();
    const auto numbering = evaluation.memo<Numbering>(hashOf("cache order", key),
                                                      [&] { return numberingOf(pieces, origin); });
    const Moment& moment = evaluation.moment();
    std::vector<Vec3f> positions =
        cachedPositions(toQString(values.get<std::string>("cache")), numbering->count,
                        moment.time * moment.frameRate, values.get<bool>("repeat"));
    for (Vec3f& position : positions) {
        position *= static_cast<float>(origin.scale);
    }
    std::vector<std::shared_ptr<const Mesh>> meshes(pieces.size());
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const RestingPiece& piece = pieces[index];
        const auto deformable = evaluation.memo<Deformable>(hashOf("cache bond", key, index), [&] {
            return Deformable(*piece.shaded, piece.source->mesh, numbering->numbers[index]);
        });
        meshes[index] = std::make_shared<const Mesh>(deformable->moved(*piece.shaded, positions));
    }
    return meshes;
}

std::vector<std::shared_ptr<const Mesh>> movedByRig(std::span<const RestingPiece> pieces,
                                                    const Hash& key, Evaluation& evaluation) {
    const Values& values = evaluation.values();
    const Rig& rig = values.data<RigData>("rig").rig();
    const int number = values.get<int>("clip");
    if (number > std::ssize(rig.clips)) {
        throw InvalidInput(
            message("clip is %1, and its rig has only %2").with(number, rig.clips.size()));
    }
    const RigClip* clip = number == 0 ? nullptr : &rig.clips[number - 1];
    const RigPose pose(
        rig, clip,
        wrapped(evaluation.time(), clip ? clip->duration() : 0, values.get<bool>("repeat")));
    std::vector<std::shared_ptr<const Mesh>> meshes(pieces.size());
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const RestingPiece& piece = pieces[index];
        const Mesh& plain = piece.source->mesh;
        if (plain.triangles.empty()) {
            meshes[index] = piece.shaded;
            continue;
        }
        if (rig.pieces.size() != pieces.size() ||
            rig.pieces[index].positions.size() != plain.positions.size()) {
            throw InvalidInput(message("its rig does not match its geometry"));
        }
        const auto deformable = evaluation.memo<Deformable>(hashOf("rig bond", key, index), [&] {
            std::vector<std::uint32_t> own(plain.positions.size());
            std::iota(own.begin(), own.end(), 0);
            return Deformable(*piece.shaded, plain, own);
        });
        meshes[index] = std::make_shared<const Mesh>(
            deformable->moved(*piece.shaded, pose.positionsOf(rig.pieces[index])));
    }
    return meshes;
}

}  // namespace

bool hasMotion(const Values& values) {
    return hasCache(values) || isRigged(values);
}

std::vector<std::shared_ptr<const Mesh>> movedMeshes(std::span<const RestingPiece> pieces,
                                                     const MeshOrigin& origin, const Hash& key,
                                                     Evaluation& evaluation) {
    return hasCache(evaluation.values()) ? movedByCache(pieces, origin, key, evaluation)
                                         : movedByRig(pieces, key, evaluation);
}

std::vector<Parameter> motionParameters() {
    const Message section = message("Motion");
    return {
        {.key = "cache",
         .label = message("Cache"),
         .help = message("A PC2 or MDD file with the positions of the mesh's vertices, in its own "
                         "axes and order. The first sample is frame 0."),
         .type = ParameterType::File,
         .defaultValue = std::string(),
         .section = section,
         .filePatterns = "*.pc2 *.mdd"},
        {.key = "rig",
         .label = message("Rig"),
         .help = message("The joints, morph targets and animations that came from a glTF file."),
         .type = ParameterType::Data,
         .defaultValue = RigData::make(),
         .dataType = &RigData::type,
         .section = section,
         .applies = isRigged},
        {.key = "clip",
         .label = message("Clip"),
         .help = message("Which of the rig's animations plays, from 1. At 0 it rests."),
         .type = ParameterType::Int,
         .defaultValue = 1,
         .range = {0, 100'000},
         .section = section,
         .applies = isRigged},
        {.key = "repeat",
         .label = message("Repeat"),
         .help = message("Start over at the end of the cache or the clip, and do not hold still."),
         .defaultValue = false,
         .section = section,
         .applies = hasMotion},
    };
}

}  // namespace formwright
