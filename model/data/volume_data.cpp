#include "model/data/volume_data.h"

#include <map>

#include "geometry/core/parallel.h"
#include "model/data/json_fields.h"
#include "model/data/packing.h"

namespace formwright {
namespace {

/// What the file says of one chunk, besides its share of the long arrays.
struct ChunkRecord {
    Cell place;
    std::uint8_t filledWith;  ///< If it is not air, the chunk has no share.
    std::uint8_t hasDensities;
    std::uint16_t crossingCount;
};
static_assert(sizeof(ChunkRecord) == 16);

struct PackedVolume {
    std::vector<ChunkRecord> chunks;
    std::vector<MaterialId> materials;
    std::vector<Density> densities;
    std::vector<Crossing> crossings;
};

/// Where a chunk's shares of the arrays begin.
struct Shares {
    std::size_t materials = 0;
    std::size_t densities = 0;
    std::size_t crossings = 0;
};

/// Throws InvalidInput unless the records have places of their own and use up the arrays.
std::vector<Shares> sharesOf(const PackedVolume& packed) {
    std::vector<Shares> shares;
    std::vector<Cell> places;
    Shares next;
    for (const ChunkRecord& record : packed.chunks) {
        const Cell& place = places.emplace_back(record.place);
        if (!grown(CellBox(Cell::Zero()), maxCell / chunkSide + 1).contains(place)) {
            throw InvalidInput(message("chunk %1 lies off the grid").with(shares.size()));
        }
        shares.push_back(next);
        if (record.filledWith == air) {
            next.materials += chunkVoxels;
            next.densities += record.hasDensities ? chunkVoxels : 0;
            next.crossings += record.crossingCount;
        }
    }
    sortCells(places);
    if (places.size() != shares.size()) {
        throw InvalidInput(message("two chunks have the same place"));
    }
    if (next.materials != packed.materials.size() || next.densities != packed.densities.size() ||
        next.crossings != packed.crossings.size()) {
        throw InvalidInput(message("its chunks do not match the lengths of its arrays"));
    }
    return shares;
}

ChunkPtr chunkOf(const PackedVolume& packed, const ChunkRecord& record, const Shares& shares) {
    if (record.filledWith != air) {
        return Chunk::filled(record.filledWith);
    }
    ChunkDraft draft;
    for (int index = 0; index < chunkVoxels; ++index) {
        draft.setBlock(index, packed.materials[shares.materials + index]);
    }
    if (record.hasDensities) {
        std::copy_n(&packed.densities[shares.densities], chunkVoxels, draft.densities.begin());
    }
    for (const Crossing& crossing :
         std::span(packed.crossings).subspan(shares.crossings, record.crossingCount)) {
        if (crossing.index() >= chunkVoxels || crossing.offset() > 1) {
            throw InvalidInput(message("a crossing lies outside its chunk"));
        }
        draft.crossings.push_back(crossing);
    }
    return Chunk::make(draft);
}

Volume readChunks(const Json& json) {
    const PackedVolume packed{readField(json, "chunks", unpack<ChunkRecord>),
                              readField(json, "materials", unpack<MaterialId>),
                              readField(json, "densities", unpack<Density>),
                              readField(json, "crossings", unpack<Crossing>)};
    const std::vector<Shares> shares = sharesOf(packed);
    std::vector<PlacedChunk> chunks(shares.size());
    parallelFor(chunks.size(), [&](std::size_t index) {
        const ChunkRecord& record = packed.chunks[index];
        chunks[index] = {record.place, chunkOf(packed, record, shares[index])};
    });
    return Volume().with(std::move(chunks));
}

std::pair<Cell, MaterialId> readVoxel(const Json& json) {
    if (!json.is_array() || json.size() != 4) {
        throw InvalidInput(message("expected [x, y, z, material]"));
    }
    const int material = readInt(json[3]);
    if (material < 0 || material > std::numeric_limits<MaterialId>::max()) {
        throw InvalidInput(message("there is no material %1").with(material));
    }
    const Cell cell(readInt(json[0]), readInt(json[1]), readInt(json[2]));
    requireOnGrid(CellBox(cell));
    return {cell, static_cast<MaterialId>(material)};
}

/// The form for scripts: a list of plain blocks.
Volume readVoxelList(const Json& list) {
    std::map<Cell, std::vector<std::pair<Cell, MaterialId>>, CellOrder> byChunk;
    for (std::size_t index = 0; index < list.size(); ++index) {
        const auto voxel =
            within(message("item %1").with(index), [&] { return readVoxel(list[index]); });
        byChunk[coarser(voxel.first, chunkBits)].push_back(voxel);
    }
    requireChunks(static_cast<double>(byChunk.size()), 0);
    std::vector<PlacedChunk> chunks;
    for (const auto& [place, voxels] : byChunk) {
        ChunkDraft draft;
        for (const auto& [cell, material] : voxels) {
            draft.setBlock(indexInChunk(cell), material);
        }
        chunks.push_back({place, Chunk::make(draft)});
    }
    return Volume().with(std::move(chunks));
}

DataPtr readVolume(const Json& json) {
    return VolumeData::make(json.is_array() ? readVoxelList(json) : readChunks(json));
}

}  // namespace

const DataType VolumeData::type{"volume", readVolume};

Json VolumeData::toJson() const {
    const std::vector<PlacedChunk> chunks = volume_.chunks();
    if (chunks.empty()) {
        return Json::array();
    }
    PackedVolume packed;
    for (const auto& [place, chunk] : chunks) {
        packed.chunks.push_back({place, chunk->isFilled() ? chunk->materials()[0] : air,
                                 !chunk->densities().empty(),
                                 static_cast<std::uint16_t>(chunk->crossings().size())});
        if (!chunk->isFilled()) {
            const auto extend = [](auto& array, const auto& more) {
                array.insert(array.end(), more.begin(), more.end());
            };
            extend(packed.materials, chunk->materials());
            extend(packed.densities, chunk->densities());
            extend(packed.crossings, chunk->crossings());
        }
    }
    return {{"chunks", pack(packed.chunks)},
            {"materials", pack(packed.materials)},
            {"densities", pack(packed.densities)},
            {"crossings", pack(packed.crossings)}};
}

std::size_t VolumeData::bytesBeyond(const Data* other) const {
    const auto* version = dynamic_cast<const VolumeData*>(other);
    if (!version) {
        return volume_.bytes();
    }
    std::size_t bytes = 0;
    for (const Cell& place : volume_.differences(version->volume_)) {
        const ChunkPtr& chunk = volume_.chunkAt(place);
        bytes += sizeof(PlacedChunk) + (chunk ? chunk->bytes() : 0);
    }
    return bytes;
}

Message VolumeData::summary() const {
    if (volume_.empty()) {
        return message("Empty");
    }
    const Cell sides = volume_.bounds().sizes() + Cell::Ones();
    return message("%1 × %2 × %3").with(sides.x(), sides.y(), sides.z());
}

}  // namespace formwright
