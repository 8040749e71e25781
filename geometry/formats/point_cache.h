#pragma once

#include <string_view>
#include <vector>

#include "geometry/core/vectors.h"

namespace formwright {

/// The layout of a PC2 or an MDD file: the positions of every vertex, sample after sample.
struct PointCache {
    static constexpr std::size_t headerBytes = 32;

    /// From the file's first bytes, which tell the two formats apart, and its size.
    /// Throws InvalidInput.
    PointCache(std::string_view start, std::uint64_t fileSize);

    std::uint64_t sampleBytes() const { return sizeof(Vec3f) * std::uint64_t{vertexCount}; }
    std::uint64_t offsetOf(std::uint32_t sample) const {
        return firstByte + sample * sampleBytes();
    }

    /// Throws InvalidInput if a position is not usable.
    std::vector<Vec3f> positionsIn(std::string_view bytes, std::uint32_t sample) const;

    std::uint32_t vertexCount = 0;
    std::uint32_t sampleCount = 0;
    double framesPerSample = 1;
    std::uint64_t firstByte = headerBytes;
    bool isBigEndian = false;
};

}  // namespace formwright
