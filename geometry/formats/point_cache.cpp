#include "geometry/formats/point_cache.h"

#include <bit>

#include "geometry/core/error.h"
#include "geometry/formats/records.h"

namespace formwright {
namespace {

constexpr std::string_view pc2Signature = "POINTCACHE2";

template <typename Number>
Number numberAt(std::string_view bytes, std::size_t offset, bool isBigEndian) {
    const auto word = recordAt<std::uint32_t>(bytes, offset);
    return std::bit_cast<Number>(isBigEndian ? __builtin_bswap32(word) : word);
}

}  // namespace

PointCache::PointCache(std::string_view start, std::uint64_t fileSize)
    : isBigEndian(!start.starts_with(pc2Signature)) {
    if (start.size() < (isBigEndian ? 8 : headerBytes)) {
        throw InvalidInput(message("it is too short to be a PC2 or an MDD cache"));
    }
    vertexCount = numberAt<std::uint32_t>(start, isBigEndian ? 4 : 16, isBigEndian);
    sampleCount = numberAt<std::uint32_t>(start, isBigEndian ? 0 : 28, isBigEndian);
    if (isBigEndian) {
        firstByte = 8 + sizeof(float) * std::uint64_t{sampleCount};
    } else if (const auto rate = numberAt<float>(start, 24, false);
               std::isnormal(rate) && rate > 0) {
        framesPerSample = rate;
    }
    const double needed =
        static_cast<double>(firstByte) + static_cast<double>(sampleBytes()) * sampleCount;
    if (vertexCount == 0 || sampleCount == 0) {
        throw InvalidInput(message("its header gives no vertices, or no samples"));
    }
    if (needed > static_cast<double>(fileSize)) {
        const Message lack = message("%1 samples of %2 vertices do not fit in its %3 bytes")
                                 .with(sampleCount, vertexCount, fileSize);
        throw InvalidInput(
            isBigEndian ? message("it is no PC2 cache, and as an MDD cache its %1").with(lack)
                        : message("it is cut short: %1").with(lack));
    }
}

std::vector<Vec3f> PointCache::positionsIn(std::string_view bytes, std::uint32_t sample) const {
    if (bytes.size() < sampleBytes()) {
        throw InvalidInput(message("it is cut short in sample %1").with(sample));
    }
    std::vector<Vec3f> positions(vertexCount);
    for (std::size_t vertex = 0; vertex < vertexCount; ++vertex) {
        for (int axis = 0; axis < 3; ++axis) {
            positions[vertex][axis] =
                numberAt<float>(bytes, sizeof(float) * (3 * vertex + axis), isBigEndian);
        }
        if (!isUsablePosition(positions[vertex].cast<double>())) {
            throw InvalidInput(
                message("byte %1: vertex %2 of sample %3 is not finite, or too large")
                    .with(offsetOf(sample) + sizeof(Vec3f) * vertex, vertex, sample));
        }
    }
    return positions;
}

}  // namespace formwright
