#include "model/data/mesh_data.h"

#include <charconv>

#include "model/data/json_fields.h"
#include "model/data/packing.h"

namespace formwright {
namespace {

/// The one list of a piece's arrays and their keys, for writing, reading and hashing.
template <typename Piece, typename Visit>
void forEachArray(Piece& piece, const Visit& visit) {
    visit("positions", piece.mesh.positions);
    visit("normals", piece.mesh.normals);
    visit("uvs", piece.mesh.uvs);
    visit("colours", piece.mesh.colours);
    visit("sheets", piece.mesh.sheets);
    visit("triangles", piece.mesh.triangles);
    visit("quads", piece.mesh.startsQuad);
    visit("face_materials", piece.mesh.faceMaterials);
    visit("line_points", piece.lines.points);
    visit("line_ends", piece.lines.ends);
}

/// The shortest decimal that stands for the float: 0.8, and not 0.800000011920929.
double asTyped(float value) {
    std::array<char, 32> digits;
    double result = 0;
    std::from_chars(digits.data(), std::to_chars(digits.data(), &digits.back(), value).ptr, result);
    return result;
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

DataPtr readMesh(const Json& json) {
    std::vector<Material> materials;
    for (const Json& material : arrayField(json, "materials")) {
        const Vec3 colour = readField(material, "colour", readVector);
        if (!isUsablePosition(colour)) {
            throw InvalidInput(message("a material's colour is out of range"));
        }
        materials.push_back({readField(material, "name", readText), colour.cast<float>(),
                             readField(material, "texture", readText)});
    }
    std::vector<MeshPiece> pieces;
    for (const Json& piece : arrayField(json, "pieces")) {
        pieces.push_back(
            within(message("piece %1").with(pieces.size()), [&] { return readPiece(piece); }));
    }
    return MeshData::make(std::move(pieces), std::move(materials));
}

}  // namespace

const DataType MeshData::type{"mesh", readMesh};

MeshData::MeshData(std::vector<MeshPiece> pieces, std::vector<Material> materials)
    : pieces_(std::make_shared<const std::vector<MeshPiece>>(std::move(pieces))),
      materials_(std::move(materials)) {
    Hasher hasher;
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
    const auto found = std::ranges::find(materials_, name, &Material::name);
    return found == materials_.end() ? Material{name, Vec3f::Ones(), ""} : *found;
}

Json MeshData::toJson() const {
    Json json{{"materials", Json::array()}, {"pieces", Json::array()}};
    for (const Material& material : materials_) {
        json["materials"].push_back({{"name", material.name},
                                     {"colour", vectorToJson(material.colour.unaryExpr(&asTyped))},
                                     {"texture", material.texture}});
    }
    std::ranges::transform(*pieces_, std::back_inserter(json["pieces"]), pieceToJson);
    return json;
}

Message MeshData::summary() const {
    return pieces_->size() == 1 ? message("One piece") : message("%1 pieces").with(pieces_->size());
}

DataPtr MeshData::withLinks(const LinkMap& map) const {
    auto copy = std::make_shared<MeshData>(*this);
    for (Material& material : copy->materials_) {
        material.texture = material.texture.empty() ? "" : map(material.texture);
    }
    copy->updateHash();
    return copy;
}

void MeshData::updateHash() {
    Hasher hasher;
    for (const Material& material : materials_) {
        hasher.add(material.name).add(Vec3(material.colour.cast<double>())).add(material.texture);
    }
    hash_ = hasher.add(piecesHash_).finish();
}

}  // namespace formwright
