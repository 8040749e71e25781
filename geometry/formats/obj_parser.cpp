#include "geometry/formats/obj_parser.h"

#include <algorithm>
#include <atomic>
#include <iterator>
#include <numeric>

#include "geometry/core/error.h"
#include "geometry/core/parallel.h"
#include "geometry/formats/obj_fields.h"
#include "geometry/formats/obj_keywords.h"
#include "geometry/formats/text_encoding.h"

// Blocks of lines are parsed in parallel. A quick census comes first and tells each block how many
// lines and vertices precede it, so it can check its own indices and fill its part of the lists.

namespace formwright {
namespace {

constexpr std::size_t blockSize = 256 * 1024;

struct Census {
    ObjCounts vertices;
    std::size_t faces = 0;
    std::size_t lines = 0;

    Census operator+(const Census& other) const {
        return {{vertices.positions + other.vertices.positions, vertices.uvs + other.vertices.uvs,
                 vertices.normals + other.vertices.normals},
                faces + other.faces,
                lines + other.lines};
    }
};

Census censusOf(std::string_view block) {
    Census census;
    LineReader lines(block, 0);
    while (lines.next()) {
        Words words(lines.line());
        const ObjKeyword keyword = takeObjKeyword(words);
        census.vertices.positions += keyword == ObjKeyword::Position;
        census.vertices.uvs += keyword == ObjKeyword::Uv;
        census.vertices.normals += keyword == ObjKeyword::Normal;
        census.faces += keyword == ObjKeyword::Face;
    }
    census.lines = lines.nextNumber();
    return census;
}

/// Whether binary data in the statement is harmless, or fails anyway for not being a number.
bool checksItself(ObjKeyword keyword) {
    using enum ObjKeyword;
    return keyword == Face || keyword == Position || keyword == Uv || keyword == Normal ||
           keyword == None;
}

/// What a block holds besides positions, UVs and normals.
struct Block {
    std::vector<ObjRun> runs;
    std::vector<std::pair<std::uint32_t, Vec3f>> colours;  ///< With the index of their position.
    std::vector<std::string> materialLibraries;
    ObjNotes notes;
    bool hasFreeForms = false;
    std::optional<Message> error;
};

class BlockParser {
public:
    /// The lists of `source` must have their final sizes.
    BlockParser(std::string_view text, const Census& before, ObjSource& source)
        : lines_(text, before.lines + 1),
          soFar_(before.vertices),
          total_{source.positions.size(), source.uvs.size(), source.normals.size()},
          source_(source) {}

    Block parse(std::size_t faces) && {
        ObjRun& first = block_.runs.emplace_back();
        first.corners.reserve(3 * faces);
        first.faceSizes.reserve(faces);
        try {
            while (lines_.next()) {
                parseStatement(Words(lines_.line()));
            }
        } catch (const InvalidInput& error) {
            const bool binary = isBinary(lines_.line());
            block_.error = atLine(lines_.number(), binary ? binaryData() : error.reason());
        }
        return std::move(block_);
    }

private:
    void parseStatement(Words words) {
        const ObjKeyword meaning = takeObjKeyword(words);
        if (!checksItself(meaning) && isBinary(lines_.line())) {
            throw InvalidInput(binaryData());
        }
        switch (meaning) {
        case ObjKeyword::Position:
            return parsePosition(words);
        case ObjKeyword::Uv:
            return parseUv(words);
        case ObjKeyword::Normal:
            return parseNormal(words);
        case ObjKeyword::Face:
            return parseFace(words);
        case ObjKeyword::Line:
            return parseLine(words);
        case ObjKeyword::Object:
            block_.runs.emplace_back().object = words.takeName();
            return;
        case ObjKeyword::UseMaterial:
            block_.runs.emplace_back().material = words.takeName();
            return;
        case ObjKeyword::MaterialLibrary:
            return block_.materialLibraries.push_back(words.takeName());
        case ObjKeyword::Point:
            return note(ObjOddity::Points);
        case ObjKeyword::FreeFormElement:
            block_.hasFreeForms = true;
            return;
        case ObjKeyword::Unknown:
            return passOver(Words(lines_.line()).peek());
        case ObjKeyword::FreeFormDetail:
        case ObjKeyword::Irrelevant:
        case ObjKeyword::None:
            return;
        }
    }

    void parsePosition(Words& words) {
        const ObjVertex vertex = takeObjVertex(words);
        if (vertex.colour && vertex.colour->allFinite()) {
            block_.colours.emplace_back(soFar_.positions, *vertex.colour);
        } else if (vertex.colour) {
            note(ObjOddity::Colour);
        }
        source_.positions[soFar_.positions++] = vertex.position;
    }

    void parseUv(Words& words) {
        Vec2f uv;
        uv.x() = words.takeFloat();
        uv.y() = words.empty() ? 0 : words.takeFloat();
        if (!uv.allFinite()) {
            uv = uv.array().isFinite().select(uv, Vec2f::Zero());
            note(ObjOddity::Uv);
        }
        source_.uvs[soFar_.uvs++] = uv;
    }

    void parseNormal(Words& words) {
        Vec3f normal;
        for (float& component : normal) {
            component = words.takeFloat();
        }
        const double length = normal.cast<double>().norm();
        if (!std::isfinite(length)) {
            normal.setZero();
            note(ObjOddity::Normal);
        } else if (length > 0 && std::abs(length - 1) > 1e-6) {
            normal = (normal.cast<double>() / length).cast<float>();
        }
        source_.normals[soFar_.normals++] = normal;
    }

    // Some programs write a triangle as a quad that repeats a vertex, so repeats are dropped.
    void parseFace(Words& words) {
        std::vector<ObjCorner>& corners = block_.runs.back().corners;
        const std::size_t first = corners.size();
        takeObjCorners(words, soFar_, total_, corners);
        if (corners.size() - first < 3) {
            throw InvalidInput(message("the face “%1” has fewer than three vertices")
                                   .with(excerpt(lines_.line())));
        }
        const auto samePosition = [](const ObjCorner& a, const ObjCorner& b) {
            return a.position == b.position;
        };
        corners.erase(std::unique(corners.begin() + first, corners.end(), samePosition),
                      corners.end());
        if (corners.back().position == corners[first].position) {
            corners.pop_back();
        }
        if (corners.size() - first < 3) {
            corners.resize(first);
            return note(ObjOddity::CollapsedFace);
        }
        block_.runs.back().faceSizes.push_back(corners.size() - first);
    }

    void parseLine(Words& words) {
        polyline_.clear();
        takeObjCorners(words, soFar_, total_, polyline_);
        if (polyline_.size() < 2) {
            throw InvalidInput(message("the polyline “%1” has fewer than two vertices")
                                   .with(excerpt(lines_.line())));
        }
        ObjRun& run = block_.runs.back();
        for (const ObjCorner& corner : polyline_) {
            run.linePositions.push_back(corner.position);
        }
        run.lineSizes.push_back(polyline_.size());
    }

    // A line that starts with a number is the torn-off end of another, which was therefore misread.
    void passOver(std::string_view keyword) {
        if (isDigit(keyword.front()) || parseNumber(keyword)) {
            throw InvalidInput(
                message("“%1” stands where a keyword should be").with(excerpt(keyword)));
        }
        block_.notes.add(ObjOddity::UnknownKeyword, lines_.number(), excerpt(keyword));
    }

    void note(ObjOddity oddity) { block_.notes.add(oddity, lines_.number()); }

    LineReader lines_;
    ObjCounts soFar_;
    ObjCounts total_;
    ObjSource& source_;
    std::vector<ObjCorner> polyline_;
    Block block_;
};

/// The scale is the whole file's: in a file of bytes, 1 1 1 is nearly black.
void gatherColours(const std::vector<Block>& blocks, ObjSource& source) {
    constexpr float roundedOne = 1.001F;
    float scale = 1;
    for (const Block& block : blocks) {
        for (const auto& [position, colour] : block.colours) {
            scale = colour.maxCoeff() > roundedOne ? 255 : scale;
        }
    }
    for (const Block& block : blocks) {
        for (const auto& [position, colour] : block.colours) {
            source.colours.resize(source.positions.size());
            source.colours[position] = (colour / scale).cwiseMax(0).cwiseMin(1);
        }
    }
}

void gather(std::vector<Block>& blocks, ObjSource& source) {
    for (Block& block : blocks) {
        if (block.error) {
            throw InvalidInput(*block.error);
        }
        std::ranges::move(block.runs, std::back_inserter(source.runs));
        std::ranges::move(block.materialLibraries, std::back_inserter(source.materialLibraries));
        source.notes.append(block.notes);
        source.hasFreeForms |= block.hasFreeForms;
    }
    gatherColours(blocks, source);
}

}  // namespace

ObjSource parseObj(std::string_view text, const Context& context) {
    const std::vector<std::string_view> texts = splitIntoBlocks(text, blockSize);
    std::vector<Census> before(texts.size() + 1);
    parallelFor(texts.size(), [&](std::size_t index) {
        context.checkStop();
        before[index + 1] = censusOf(texts[index]);
    });
    std::partial_sum(before.begin(), before.end(), before.begin());

    const Census& total = before.back();
    context.requireTriangles(total.faces);
    if (total.lines >= ObjCorner::none) {
        throw LimitExceeded(message("the file has more than %1 lines").with(ObjCorner::none - 1));
    }
    ObjSource source;
    source.positions.resize(total.vertices.positions);
    source.uvs.resize(total.vertices.uvs);
    source.normals.resize(total.vertices.normals);

    std::vector<Block> blocks(texts.size());
    std::atomic<std::size_t> done = 0;
    parallelFor(texts.size(), [&](std::size_t index) {
        const std::size_t faces = before[index + 1].faces - before[index].faces;
        blocks[index] = BlockParser(texts[index], before[index], source).parse(faces);
        context.report(objParsingShare * ++done / texts.size());
    });
    gather(blocks, source);
    return source;
}

}  // namespace formwright
