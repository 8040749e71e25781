#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "geometry/core/hash.h"
#include "geometry/core/vectors.h"

namespace formwright {

struct PointMove {
    std::uint32_t index;
    Vec3 position;
};

/// An immutable list of points, kept in chunks that its versions share. Moving a few points
/// copies and hashes only their chunks, so a drag and its undo step stay small in a large net.
class PointArray {
public:
    static constexpr std::size_t chunkSize = 128;

    PointArray() = default;
    explicit PointArray(std::span<const Vec3> points);

    std::size_t size() const { return size_; }
    const Vec3& operator[](std::size_t index) const {
        return chunks_[index / chunkSize]->points[index % chunkSize];
    }

    /// Every index must be in range.
    [[nodiscard]] PointArray moved(std::span<const PointMove> moves) const;

    std::vector<Vec3> toVector() const;

    /// The memory that it does not share with another version.
    std::size_t bytesBeyond(const PointArray& other) const;

    const Hash& hash() const { return hash_; }

    /// Stands for the points of some chunks, as listed by chunksOf().
    Hash hashOfChunks(std::span<const std::uint32_t> chunks) const;

    /// The chunks that hold these points, each listed once.
    static std::vector<std::uint32_t> chunksOf(std::span<const std::uint32_t> indices);

private:
    struct Chunk {
        std::vector<Vec3> points;
        Hash hash;
    };

    void setChunk(std::size_t index, std::vector<Vec3> points);

    std::vector<std::shared_ptr<const Chunk>> chunks_;
    std::size_t size_ = 0;
    Hash hash_;
};

}  // namespace formwright
