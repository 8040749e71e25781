#include "geometry/core/point_array.h"

#include <algorithm>
#include <map>

namespace formwright {
namespace {

// A chunk's hash covers its index, so hashes can be combined, and taken out again, in any order.
void toggle(Hash& total, const Hash& chunk) {
    total.low ^= chunk.low;
    total.high ^= chunk.high;
}

}  // namespace

PointArray::PointArray(std::span<const Vec3> points)
    : chunks_((points.size() + chunkSize - 1) / chunkSize), size_(points.size()) {
    for (std::size_t index = 0; index < chunks_.size(); ++index) {
        const std::size_t first = index * chunkSize;
        const auto chunk = points.subspan(first, std::min(chunkSize, size_ - first));
        setChunk(index, {chunk.begin(), chunk.end()});
    }
}

PointArray PointArray::moved(std::span<const PointMove> moves) const {
    std::map<std::size_t, std::vector<Vec3>> touched;
    for (const PointMove& move : moves) {
        const std::size_t index = move.index / chunkSize;
        auto& points = touched.try_emplace(index, chunks_[index]->points).first->second;
        points[move.index % chunkSize] = move.position;
    }
    PointArray result = *this;
    for (auto& [index, points] : touched) {
        result.setChunk(index, std::move(points));
    }
    return result;
}

std::vector<Vec3> PointArray::toVector() const {
    std::vector<Vec3> points;
    points.reserve(size_);
    for (const auto& chunk : chunks_) {
        points.insert(points.end(), chunk->points.begin(), chunk->points.end());
    }
    return points;
}

std::size_t PointArray::bytesBeyond(const PointArray& other) const {
    std::size_t bytes = std::span(chunks_).size_bytes();
    for (std::size_t index = 0; index < chunks_.size(); ++index) {
        if (index >= other.chunks_.size() || chunks_[index] != other.chunks_[index]) {
            bytes += std::span(chunks_[index]->points).size_bytes();
        }
    }
    return bytes;
}

Hash PointArray::hashOfChunks(std::span<const std::uint32_t> chunks) const {
    Hash total;
    for (const std::uint32_t index : chunks) {
        toggle(total, chunks_[index]->hash);
    }
    return total;
}

std::vector<std::uint32_t> PointArray::chunksOf(std::span<const std::uint32_t> indices) {
    std::vector<std::uint32_t> chunks;
    for (const std::uint32_t index : indices) {
        if (chunks.empty() || chunks.back() != index / chunkSize) {
            chunks.push_back(index / chunkSize);
        }
    }
    std::ranges::sort(chunks);
    chunks.erase(std::unique(chunks.begin(), chunks.end()), chunks.end());
    return chunks;
}

void PointArray::setChunk(std::size_t index, std::vector<Vec3> points) {
    if (chunks_[index]) {
        toggle(hash_, chunks_[index]->hash);
    }
    const Hash hash = hashOf(index, points);
    chunks_[index] = std::make_shared<const Chunk>(Chunk{std::move(points), hash});
    toggle(hash_, hash);
}

}  // namespace formwright
