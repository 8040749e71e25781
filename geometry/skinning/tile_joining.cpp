#include "geometry/skinning/tile_joining.h"

#include "geometry/core/huge_pages.h"

namespace formwright::skinning {
namespace {

/// The number in the palette of each material that some faces name.
using MaterialNumbers = std::array<MaterialId, 256>;

/// Where a piece's data lie: in a new piece, or within an earlier tile.
struct PieceSource {
    const Mesh* mesh = nullptr;
    const Polylines* lines = nullptr;
    const MaterialNumbers* numbers = nullptr;  ///< Null if the faces have those already.
    TileMark from{};
    TileMark to{};

    template <typename Item>
    std::span<const Item> ofVertices(const std::vector<Item>& items) const {
        return std::span(items).subspan(from.vertices, to.vertices - from.vertices);
    }

    template <typename Item>
    std::span<const Item> ofTriangles(const std::vector<Item>& items) const {
        return std::span(items).subspan(from.triangles, to.triangles - from.triangles);
    }
};

MaterialNumbers numbersOf(const std::bitset<256>& materials) {
    MaterialNumbers numbers{};
    for (std::size_t id = 0, count = 0; id < materials.size(); ++id) {
        if (materials[id]) {
            numbers[count++] = id;
        }
    }
    return numbers;
}

TileMark endOf(const Mesh& mesh, const Polylines& lines) {
    return {static_cast<std::uint32_t>(mesh.positions.size()),
            static_cast<std::uint32_t>(mesh.triangles.size()),
            static_cast<std::uint32_t>(lines.ends.size())};
}

template <typename Item>
void append(std::vector<Item>& all, std::span<const Item> more) {
    all.insert(all.end(), more.begin(), more.end());
}

void reserveFor(std::span<const PieceSource> sources, Mesh& mesh) {
    std::size_t vertices = 0;
    std::size_t triangles = 0;
    for (const PieceSource& source : sources) {
        vertices += source.to.vertices - source.from.vertices;
        triangles += source.to.triangles - source.from.triangles;
    }
    reserveEach(vertices, mesh.positions, mesh.normals, mesh.uvs);
    reserveEach(triangles, mesh.triangles, mesh.startsQuad, mesh.faceMaterials);
}

/// The new faces get the numbers that their materials have in the palette.
void appendMesh(const PieceSource& source, Mesh& mesh) {
    const Mesh& from = *source.mesh;
    const std::size_t firstVertex = mesh.positions.size();
    const std::size_t firstTriangle = mesh.triangles.size();
    append(mesh.positions, source.ofVertices(from.positions));
    append(mesh.normals, source.ofVertices(from.normals));
    append(mesh.uvs, source.ofVertices(from.uvs));
    if (!from.sheets.empty() &&
        std::ranges::any_of(source.ofVertices(from.sheets), std::identity())) {
        mesh.sheets.resize(firstVertex);
        append(mesh.sheets, source.ofVertices(from.sheets));
    }
    if (!from.occlusion.empty()) {
        mesh.occlusion.reserve(mesh.positions.capacity());
        append(mesh.occlusion, source.ofVertices(from.occlusion));
    }
    append(mesh.triangles, source.ofTriangles(from.triangles));
    append(mesh.startsQuad, source.ofTriangles(from.startsQuad));
    append(mesh.faceMaterials, source.ofTriangles(from.faceMaterials));

    const std::uint32_t shift = firstVertex - source.from.vertices;
    for (Triangle& triangle : std::span(mesh.triangles).subspan(firstTriangle)) {
        triangle = {triangle[0] + shift, triangle[1] + shift, triangle[2] + shift};
    }
    if (source.numbers) {
        for (std::uint16_t& material : std::span(mesh.faceMaterials).subspan(firstTriangle)) {
            material = (*source.numbers)[material];
        }
    }
}

void appendLines(const PieceSource& source, Polylines& lines) {
    for (std::uint32_t line = source.from.tensionLines; line < source.to.tensionLines; ++line) {
        const std::uint32_t first = line > 0 ? source.lines->ends[line - 1] : 0;
        append(lines.points,
               std::span(source.lines->points).subspan(first, source.lines->ends[line] - first));
        lines.ends.push_back(lines.points.size());
    }
}

/// Turns the faces' numbers in the palette into places in the mesh's own list.
std::bitset<256> listMaterials(Mesh& mesh, const Palette& palette) {
    std::array<bool, 256> isUsed{};
    for (const std::uint16_t material : mesh.faceMaterials) {
        isUsed[material] = true;
    }
    std::bitset<256> materials;
    std::array<std::uint16_t, 256> placeOf{};
    for (std::size_t id = 0, count = 0; id < isUsed.size(); ++id) {
        materials[id] = isUsed[id];
        placeOf[id] = isUsed[id] ? count++ : 0;
    }
    for (std::uint16_t& material : mesh.faceMaterials) {
        material = placeOf[material];
    }
    mesh.materials = looksOf(materials, palette);
    return materials;
}

template <typename Data>
std::shared_ptr<const Data> sharedIfSame(Data data, const std::shared_ptr<const Data>& earlier) {
    return earlier && *earlier == data ? earlier : std::make_shared<const Data>(std::move(data));
}

}  // namespace

std::vector<Material> looksOf(const std::bitset<256>& materials, const Palette& palette) {
    std::vector<Material> looks;
    looks.reserve(materials.count());
    for (std::size_t id = 0; id < materials.size(); ++id) {
        if (materials[id]) {
            looks.push_back(palette[id].look);
        }
    }
    return looks;
}

SkinTile joinedTile(const Cell& place, const NewPieces& pieces, const SkinTile* earlier,
                    const Palette& palette) {
    const SkinTile old = earlier ? *earlier : SkinTile{.place = place, .mesh = nullptr};
    const MaterialNumbers oldNumbers = numbersOf(old.materials);
    SkinTile tile{.place = place, .mesh = nullptr};
    std::vector<PieceSource> sources(pieces.size());
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        if (const SkinPiece* piece = pieces[index].get()) {
            sources[index] = {.mesh = &piece->mesh,
                              .lines = &piece->tensionLines,
                              .to = endOf(piece->mesh, piece->tensionLines)};
            tile.materialsNearby |= piece->materialsNearby;
        } else if (earlier) {
            sources[index] = {old.mesh.get(), old.tensionLines.get(), &oldNumbers,
                              (*old.pieceStarts)[index], (*old.pieceStarts)[index + 1]};
            tile.materialsNearby |= old.materialsNearby;
        }
    }
    Mesh mesh;
    Polylines lines;
    reserveFor(sources, mesh);
    std::vector<TileMark> starts(1);
    starts.reserve(sources.size() + 1);
    for (const PieceSource& source : sources) {
        if (source.to.triangles > source.from.triangles) {
            appendMesh(source, mesh);
            appendLines(source, lines);
        }
        starts.push_back(endOf(mesh, lines));
    }
    tile.pieceStarts = std::make_shared<const std::vector<TileMark>>(std::move(starts));
    if (!mesh.sheets.empty()) {
        mesh.sheets.resize(mesh.positions.size());
    }
    tile.materials = listMaterials(mesh, palette);
    tile.mesh = sharedIfSame(std::move(mesh), old.mesh);
    if (!lines.ends.empty()) {
        lines.points.shrink_to_fit();
        tile.tensionLines = sharedIfSame(std::move(lines), old.tensionLines);
    }
    return tile;
}

}  // namespace formwright::skinning
