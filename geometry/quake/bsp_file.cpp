#include "geometry/quake/bsp_file.h"

#include <algorithm>
#include <map>
#include <span>

#include "geometry/core/error.h"
#include "geometry/formats/records.h"
#include "geometry/quake/conventions.h"
#include "geometry/quake/tokens.h"

namespace formwright {
namespace {

/// Faces may share vertices, so the size of the file is no bound on how many they use.
constexpr std::int64_t maxUsedVertices = 8'000'000;

enum Lump { Entities = 0, Shaders, Models = 7, Vertices = 10, Corners, Faces = 13, Lightmaps };

constexpr std::array<const char*, 17> lumpNames{
    "entities",     "shaders", "planes",    "nodes",       "leafs",     "leaf faces",
    "leaf brushes", "models",  "brushes",   "brush sides", "vertices",  "meshverts",
    "fogs",         "faces",   "lightmaps", "light grid",  "visibility"};

struct Header {
    struct Extent {
        std::int32_t offset;
        std::int32_t length;
    };

    std::array<char, 4> magic;
    std::int32_t version;
    std::array<Extent, lumpNames.size()> lumps;
};

struct ShaderRecord {
    std::array<char, 64> name;
    std::uint32_t surfaceFlags;
    std::uint32_t contentFlags;
};

struct ModelRecord {
    std::array<float, 6> bounds;
    std::int32_t firstFace;
    std::int32_t faceCount;
    std::array<std::int32_t, 2> brushes;
};

static_assert(sizeof(Header) == 144 && sizeof(ShaderRecord) == 72 && sizeof(ModelRecord) == 40 &&
              sizeof(BspVertex) == 44 && sizeof(BspFace) == 104);

/// The games of other dialects, by the magic and, where that is not enough, the version.
const std::map<std::string, std::string, std::less<>>& otherGames() {
    static const std::map<std::string, std::string, std::less<>> games{
        {"IBSP 38", "Quake 2"},  {"IBSP 47", "Quake Live, Wolfenstein"},
        {"RBSP", "Jedi Knight"}, {"FBSP", "Warsow"},
        {"VBSP", "Source"},      {"2015", "Medal of Honor"},
        {"FAKK", "F.A.K.K. 2"},  {"EF2!", "Elite Force II"},
        {"BSP2", "Quake"},       {"2PSB", "Quake"},
        {"BSP 29", "Quake"},     {"BSP 30", "Half-Life"}};
    return games;
}

void requireQuake3(std::string_view bytes) {
    const std::string magic(bytes.substr(0, 4));
    // The oldest dialects have only a version.
    const std::string dialect =
        isBinary(magic) ? "BSP " + std::to_string(recordAt<std::int32_t>(bytes, 0))
                        : excerpt(magic) + " " + std::to_string(recordAt<std::int32_t>(bytes, 4));
    if (dialect == "IBSP 46") {
        return;
    }
    const Message refusal = message("its dialect is %1, and only Quake 3's IBSP 46 is read");
    for (const std::string& key : {dialect, magic}) {
        if (const auto game = otherGames().find(key); game != otherGames().end()) {
            throw InvalidInput(refusal.with(dialect + " (" + game->second + ")"));
        }
    }
    if (magic.find("BSP") != std::string::npos) {
        throw InvalidInput(refusal.with(dialect));
    }
    throw InvalidInput(
        message("it starts with “%1”, where a Quake 3 map has “IBSP”").with(excerpt(magic)));
}

class Lumps {
public:
    explicit Lumps(std::string_view bytes) : bytes_(bytes) {
        if (bytes.size() >= offsetof(Header, lumps)) {
            requireQuake3(bytes);
        }
        if (bytes.size() < sizeof header_) {
            throw InvalidInput(
                message("the file is cut short at byte %1, in its header").with(bytes.size()));
        }
        header_ = recordAt<Header>(bytes);
        for (std::size_t lump = 0; lump < lumpNames.size(); ++lump) {
            const auto [offset, length] = header_.lumps[lump];
            if (offset < 0 || length < 0) {
                throw InvalidInput(
                    message("the lump “%1” has a negative offset or length").with(lumpNames[lump]));
            }
            const std::int64_t end = std::int64_t{offset} + length;
            if (length > 0 && end > std::ssize(bytes)) {
                throw InvalidInput(
                    message("the file is cut short at byte %1: the lump “%2” runs to byte %3")
                        .with(bytes.size(), lumpNames[lump], end));
            }
        }
    }

    std::string_view view(Lump lump, std::size_t recordSize = 1) const {
        const auto [offset, length] = header_.lumps[lump];
        if (length % recordSize != 0) {
            throw InvalidInput(
                message("the lump “%1” has %2 bytes, which is no whole number of records of %3")
                    .with(lumpNames[lump], length, recordSize));
        }
        return length == 0 ? std::string_view() : bytes_.substr(offset, length);
    }

    template <typename Record>
    std::vector<Record> records(Lump lump) const {
        const std::string_view source = view(lump, sizeof(Record));
        std::vector<Record> records(source.size() / sizeof(Record));
        std::ranges::copy(source, reinterpret_cast<char*>(records.data()));
        return records;
    }

private:
    std::string_view bytes_;
    Header header_{};
};

BspShader shaderOf(const ShaderRecord& record) {
    constexpr std::uint32_t skySurface = 0x4;
    constexpr std::uint32_t noDrawSurface = 0x80;
    constexpr std::uint32_t fogContent = 0x40;
    const std::string_view name(record.name.begin(), std::ranges::find(record.name, '\0'));
    return {shortShaderName(name), (record.surfaceFlags & skySurface) != 0,
            (record.surfaceFlags & noDrawSurface) != 0, (record.contentFlags & fogContent) != 0};
}

template <typename Record>
std::span<const Record> rangeOf(const std::vector<Record>& records, Lump lump, std::int64_t first,
                                std::int64_t count) {
    if (count == 0) {
        return {};
    }
    if (first < 0 || count < 0 || first + count > std::ssize(records)) {
        throw InvalidInput(message("it uses records %1 to %2 of the lump “%3”, which has %4")
                               .with(first, first + count - 1, lumpNames[lump], records.size()));
    }
    return std::span(records).subspan(first, count);
}

void validateFace(const BspFile& file, const BspFace& face) {
    if (face.type < BspFaceType::Polygon || face.type > BspFaceType::Flare) {
        throw InvalidInput(message("its type, %1, is unknown").with(static_cast<int>(face.type)));
    }
    rangeOf(file.shaders, Shaders, face.shader, 1);
    if (face.type == BspFaceType::Flare) {
        return;
    }
    for (const BspVertex& vertex :
         rangeOf(file.vertices, Vertices, face.firstVertex, face.vertexCount)) {
        if (!isUsablePosition(vertex.position.cast<double>())) {
            throw InvalidInput(message("a vertex is not finite, or too far out"));
        }
    }
    if (face.type == BspFaceType::Patch) {
        const auto fits = [](int side) { return side >= 3 && side % 2 == 1; };
        if (!fits(face.columns) || !fits(face.rows) ||
            std::int64_t{face.columns} * face.rows > face.vertexCount) {
            throw InvalidInput(
                message("a patch of %1 by %2 points needs odd sides from 3, within its %3 vertices")
                    .with(face.columns, face.rows, face.vertexCount));
        }
        return;
    }
    if (face.cornerCount % 3 != 0) {
        throw InvalidInput(
            message("its %1 corners make no whole number of triangles").with(face.cornerCount));
    }
    for (const int corner : rangeOf(file.corners, Corners, face.firstCorner, face.cornerCount)) {
        if (corner < 0 || corner >= face.vertexCount) {
            throw InvalidInput(message("a triangle has the index %1, but there are %2 vertices")
                                   .with(corner, face.vertexCount));
        }
    }
}

void validateFaces(const BspFile& file, const Context& context) {
    std::int64_t vertices = 0;
    std::int64_t triangles = 0;
    for (std::size_t index = 0; index < file.faces.size(); ++index) {
        context.checkStop();
        const BspFace& face = file.faces[index];
        try {
            validateFace(file, face);
        } catch (const InvalidInput& error) {
            throw InvalidInput(message("face %1: %2").with(index, error.reason()));
        }
        if (face.type != BspFaceType::Flare) {
            vertices += face.vertexCount;
            triangles += face.type == BspFaceType::Patch ? 0 : face.cornerCount / 3;
        }
        context.requireTriangles(triangles);
        if (vertices > maxUsedVertices) {
            throw LimitExceeded(
                message("its faces pass the limit of %1 vertices").with(maxUsedVertices));
        }
    }
}

/// Like the game, takes what is no number for 0.
Vec3 vectorIn(std::string_view text) {
    Words words(text);
    Vec3 vector;
    for (double& coordinate : vector) {
        coordinate = parseNumber(words.take()).value_or(0);
    }
    return isUsablePosition(vector) ? vector : Vec3::Zero();
}

/// By the number of the model, which an entity gives as `"model" "*3"`.
std::map<std::int64_t, Vec3> modelOrigins(std::string_view entities) {
    std::map<std::int64_t, Vec3> origins;
    for (Tokens tokens(entities.substr(0, entities.find('\0'))); tokens.accept('{');) {
        std::map<std::string, std::string_view> values;
        while (!tokens.atEnd() && !tokens.accept('}')) {
            const std::string key = lowerCase(unquoted(tokens.take()));
            values[key] = unquoted(tokens.take());
        }
        if (values["model"].starts_with('*')) {
            origins.try_emplace(parseInteger(values["model"].substr(1)).value_or(0),
                                vectorIn(values["origin"]));
        }
    }
    return origins;
}

std::vector<Vec3> faceOrigins(const Lumps& lumps, const BspFile& file, const Context& context) {
    std::vector<Vec3> origins(file.faces.size(), Vec3::Zero());
    const std::vector<ModelRecord> models = lumps.records<ModelRecord>(Models);
    for (const auto& [index, origin] : modelOrigins(lumps.view(Entities))) {
        context.checkStop();
        if (index < 1 || index >= std::ssize(models)) {
            continue;
        }
        const ModelRecord& model = models[index];
        try {
            for (const BspFace& face :
                 rangeOf(file.faces, Faces, model.firstFace, model.faceCount)) {
                origins[&face - file.faces.data()] = origin;
            }
        } catch (const InvalidInput& error) {
            throw InvalidInput(message("model %1: %2").with(index, error.reason()));
        }
    }
    return origins;
}

}  // namespace

BspFile readBsp(std::string_view bytes, const Context& context) {
    const Lumps lumps(bytes);
    BspFile file;
    std::ranges::transform(lumps.records<ShaderRecord>(Shaders), std::back_inserter(file.shaders),
                           shaderOf);
    file.vertices = lumps.records<BspVertex>(Vertices);
    file.corners = lumps.records<std::int32_t>(Corners);
    file.faces = lumps.records<BspFace>(Faces);
    file.lightmaps = lumps.view(Lightmaps);
    validateFaces(file, context);
    file.origins = faceOrigins(lumps, file, context);
    return file;
}

bool looksLikeBsp(std::string_view bytes) {
    return bytes.starts_with("IBSP") ||
           (otherGames().contains(bytes.substr(0, 4)) && isBinary(bytes.substr(0, 16)));
}

}  // namespace formwright
