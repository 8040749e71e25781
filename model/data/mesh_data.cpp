#include "model/data/mesh_data.h"

#include "model/data/json_fields.h"
#include "model/data/material_json.h"
#include "model/data/packing.h"

namespace formwright {
namespace {

/// The one list of a piece's arrays and their keys, for writing, reading and hashing.
template <typename Piece, typename Visit>
void forEachArray(Piece& piece, const Visit& visit) {
    visit("positions", piece.mesh.positions);
    visit("normals", piece.mesh.normals);
    visit("uvs", piece.mesh.uvs);
    visit("lightmap_uvs", piece.mesh.lightmapUvs);
    visit("colours", piece.mesh.colours);
    visit("sheets", piece.mesh.sheets);
    visit("triangles", piece.mesh.triangles);
    visit("quads", piece.mesh.startsQuad);
    visit("face_materials", piece.mesh.faceMaterials);
    visit("line_points", piece.lines.points);
    visit("line_ends", piece.lines.ends);
    visit("file_vertices", piece.fileVertices);
}

Json pieceToJson(const MeshPiece& piece) {
    Json json{{"name", piece.name}, {"materials", Json::array()}};
    for (const Material& material : piece.mesh.materials) {
        json["materials"].push_back(material.name);
    }
    forEachArray(piece, [&json](const char* key, const auto& array) {
        if (!array.empty()) {
            json[key] = pack(array);
        }
    });
    return json;
}

MeshPiece readPiece(const Json& json) {
    MeshPiece piece;
    piece.name = readField(json, "name", readText);
    for (const Json& name : arrayField(json, "materials")) {
        piece.mesh.materials.emplace_back().name = readText(name);
    }
    forEachArray(piece, [&json]<typename Element>(const char* key, std::vector<Element>& array) {
        if (json.contains(key)) {
            array = readField(json, key, unpack<Element>);
        }
    });
    validate(piece.mesh);
    validate(piece.lines);
    return piece;
}

MeshOrigin readOrigin(const Json& json, std::span<const MeshPiece> pieces) {
    const MeshOrigin origin{
        static_cast<std::uint32_t>(readField(json, "vertices", numberWithin({1, UINT32_MAX}))),
        readField(json, "scale", readNumber)};
    const auto isKnown = [&origin](std::uint32_t vertex) { return vertex < origin.vertexCount; };
    for (const MeshPiece& piece : pieces) {
        if (piece.fileVertices.size() != piece.mesh.positions.size() ||
            !std::ranges::all_of(piece.fileVertices, isKnown)) {
            throw InvalidInput(message("it does not match the file_vertices of every piece"));
        }
    }
    return origin;
}

DataPtr readMesh(const Json& json) {
    std::vector<Material> materials = readMaterials(json);
    std::vector<MeshPiece> pieces;
    for (const Json& piece : arrayField(json, "pieces")) {
        pieces.push_back(
            within(message("piece %1").with(pieces.size()), [&] { return readPiece(piece); }));
    }
    const auto read = [&pieces](const Json& origin) { return readOrigin(origin, pieces); };
    const MeshOrigin origin =
        json.contains("origin") ? readField(json, "origin", read) : MeshOrigin();
    return MeshData::make(std::move(pieces), std::move(materials), origin);
}

}  // namespace

const DataType MeshData::type{"mesh", readMesh};

MeshData::MeshData(std::vector<MeshPiece> pieces, std::vector<Material> materials,
                   MeshOrigin origin)
    : pieces_(std::make_shared<const std::vector<MeshPiece>>(std::move(pieces))),
      materials_(std::move(materials)),
      origin_(origin) {
    Hasher hasher;
    hasher.add(origin.vertexCount).add(origin.scale);
    for (const MeshPiece& piece : *pieces_) {
        hasher.add(piece.name).add(piece.mesh.materials.size());
        for (const Material& material : piece.mesh.materials) {
            hasher.add(material.name);
        }
        forEachArray(piece,
                     [&hasher](const char* /*key*/, const auto& array) { hasher.add(array); });
    }
    piecesHash_ = hasher.finish();
    updateHash();
}

Material MeshData::material(const std::string& name) const {
    return materialNamed(materials_, name);
}

Json MeshData::toJson() const {
    Json json{{"materials", materialsToJson(materials_)}, {"pieces", Json::array()}};
    std::ranges::transform(*pieces_, std::back_inserter(json["pieces"]), pieceToJson);
    if (origin_.vertexCount > 0) {
        json["origin"] = {{"vertices", origin_.vertexCount}, {"scale", origin_.scale}};
    }
    return json;
}

std::size_t MeshData::bytesBeyond(const Data* other) const {
    const auto* version = dynamic_cast<const MeshData*>(other);
    std::size_t bytes = version ? 0 : bytesOfImages(materials_);
    if (!version || version->pieces_ != pieces_) {
        for (const MeshPiece& piece : pieces()) {
            bytes += bytesOf(piece.mesh) + bytesOf(piece.lines) +
                     std::span(piece.fileVertices).size_bytes();
        }
    }
    return bytes;
}

Message MeshData::summary() const {
    return pieces_->size() == 1 ? message("One piece") : message("%1 pieces").with(pieces_->size());
}

DataPtr MeshData::withLinks(const LinkMap& map) const {
    auto copy = std::make_shared<MeshData>(*this);
    copy->materials_ = withLinksMapped(materials_, map);
    copy->updateHash();
    return copy;
}

void MeshData::updateHash() {
    hash_ = hashOf(hashOfMaterials(materials_), piecesHash_);
}

}  // namespace formwright
