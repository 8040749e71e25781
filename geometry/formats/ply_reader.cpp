#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include "geometry/core/error.h"
#include "geometry/formats/mesh_files.h"
#include "geometry/formats/ply_header.h"
#include "geometry/formats/polygon_soup.h"
#include "geometry/formats/text.h"
#include "geometry/formats/text_encoding.h"
#include "geometry/formats/word_stream.h"

namespace formwright {
namespace {

/// The numbers after the header, as text or as bytes.
class PlyBody {
public:
    PlyBody(const PlyHeader& header, std::string_view file, std::size_t start)
        : encoding_(header.encoding),
          file_(file),
          position_(start),
          words_(file.substr(start), header.lineCount) {}

    double take(const PlyNumber& type) {
        if (encoding_ == PlyHeader::Encoding::Text) {
            return words_.takeNumber();
        }
        if (file_.size() - position_ < type.bytes) {
            throw InvalidInput(message("the file is cut short"));
        }
        std::uint64_t bits = 0;
        for (std::size_t index = 0; index < type.bytes; ++index) {
            const std::size_t byte =
                encoding_ == PlyHeader::Encoding::BigEndian ? index : type.bytes - 1 - index;
            bits = bits << 8 | static_cast<unsigned char>(file_[position_ + byte]);
        }
        position_ += type.bytes;
        if (type.kind == PlyNumber::Kind::Real) {
            return type.bytes == 8 ? std::bit_cast<double>(bits)
                                   : std::bit_cast<float>(static_cast<std::uint32_t>(bits));
        }
        const double range = std::ldexp(1.0, static_cast<int>(8 * type.bytes));
        const auto value = static_cast<double>(bits);
        return type.kind == PlyNumber::Kind::Signed && value >= range / 2 ? value - range : value;
    }

    std::int64_t takeWhole(const PlyNumber& type) {
        const double value = take(type);
        if (!(std::abs(value) < 1e15) || value != std::floor(value)) {
            throw InvalidInput(message("%1 is not a whole number").with(value));
        }
        return static_cast<std::int64_t>(value);
    }

    Message here(const Message& cause) const {
        return encoding_ == PlyHeader::Encoding::Text
                   ? atLine(words_.line(), cause)
                   : message("byte %1: %2").with(position_, cause);
    }

private:
    PlyHeader::Encoding encoding_;
    std::string_view file_;
    std::size_t position_;
    WordStream words_;
};

// Where each part of a vertex starts among its numbers. The last takes whatever is not kept.
constexpr std::size_t normalSlot = 3;
constexpr std::size_t colourSlot = 6;
constexpr std::size_t uvSlot = 9;
constexpr std::size_t spareSlot = 11;

std::size_t slotOf(const PlyProperty& property) {
    static const std::map<std::string_view, std::size_t> slots{
        {"x", 0},  {"y", 1},   {"z", 2},     {"nx", 3},        {"ny", 4},
        {"nz", 5}, {"red", 6}, {"green", 7}, {"blue", 8},      {"s", 9},
        {"t", 10}, {"u", 9},   {"v", 10},    {"texture_u", 9}, {"texture_v", 10}};
    const auto found = slots.find(property.name);
    return found == slots.end() || property.lengthType ? spareSlot : found->second;
}

/// Calls read() for each entry of the element, and names the entry in its errors.
template <typename Read>
void readEntries(const PlyElement& element, const Context& context, const Read& read) {
    for (std::size_t entry = 0; entry < element.count && !element.properties.empty(); ++entry) {
        context.checkStop();
        try {
            read();
        } catch (const InvalidInput& error) {
            throw InvalidInput(
                message("%1 (in “%2” %3 of %4)")
                    .with(error.reason(), excerpt(element.name), entry + 1, element.count));
        }
    }
}

void skip(PlyBody& body, const PlyProperty& property) {
    for (std::int64_t left = property.lengthType ? body.takeWhole(*property.lengthType) : 1;
         left > 0; --left) {
        body.take(property.type);
    }
}

void readPlyVertices(PlyBody& body, const PlyElement& element, Mesh& mesh, const Context& context) {
    std::vector<std::size_t> slots(element.properties.size());
    std::ranges::transform(element.properties, slots.begin(), slotOf);
    const auto has = [&slots](std::size_t slot) { return std::ranges::count(slots, slot) > 0; };
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (!has(axis)) {
            throw InvalidInput(message("its vertices have no property “%1”")
                                   .with(std::string_view("xyz").substr(axis, 1)));
        }
    }
    const bool hasNormals = has(normalSlot);
    const bool hasColours = has(colourSlot);
    const bool hasUvs = has(uvSlot);
    double white = 1;
    if (hasColours) {
        const PlyNumber& type =
            element.properties[std::ranges::find(slots, colourSlot) - slots.begin()].type;
        white = type.kind == PlyNumber::Kind::Real ? 1 : type.bytes == 2 ? 65535 : 255;
    }
    readEntries(element, context, [&] {
        std::array<double, spareSlot + 1> vertex{};
        for (std::size_t index = 0; index < slots.size(); ++index) {
            if (const PlyProperty& property = element.properties[index]; property.lengthType) {
                skip(body, property);
            } else {
                vertex[slots[index]] = body.take(property.type);
            }
        }
        mesh.positions.push_back(checkedPosition(Vec3(vertex.data())));
        if (hasNormals) {
            mesh.normals.emplace_back(Vec3(&vertex[normalSlot]).cast<float>());
        }
        if (hasColours) {
            mesh.colours.emplace_back((Vec3(&vertex[colourSlot]) / white).cast<float>());
        }
        if (hasUvs) {
            mesh.uvs.emplace_back(vertex[uvSlot], vertex[uvSlot + 1]);
        }
    });
}

/// Of any element but the vertices, only the corners of faces are kept.
void readPlyOthers(PlyBody& body, const PlyElement& element, Mesh& mesh, const Context& context) {
    std::vector<std::int64_t> corners;
    readEntries(element, context, [&] {
        for (const PlyProperty& property : element.properties) {
            if (element.name != "face" || !property.lengthType ||
                !property.name.starts_with("vertex_ind")) {
                skip(body, property);
                continue;
            }
            corners.clear();
            for (std::int64_t left = body.takeWhole(*property.lengthType); left > 0; --left) {
                corners.push_back(body.takeWhole(property.type));
            }
            addPolygon(mesh, corners, context);
        }
    });
}

/// Just past the line that ends the header, or the size if there is none.
std::size_t endOfHeader(std::string_view bytes) {
    constexpr std::string_view keyword = "end_header";
    for (std::size_t start = 0; start < bytes.size();) {
        const std::size_t end = std::min(bytes.find('\n', start), bytes.size() - 1) + 1;
        const std::string_view line = bytes.substr(start, end - start);
        const std::size_t word = std::min(line.find_first_not_of(" \t"), line.size());
        if (lowerCase(line.substr(word, keyword.size())) == keyword) {
            return end;
        }
        start = end;
    }
    return bytes.size();
}

}  // namespace

Mesh readPly(std::string_view bytes, Context& context) {
    const DecodedText start(bytes.substr(0, endOfHeader(bytes)));
    const PlyHeader header = readPlyHeader(start.view());
    const bool isText = header.encoding == PlyHeader::Encoding::Text;
    const DecodedText text(isText ? bytes : std::string_view());
    const std::string_view file = isText ? text.view() : bytes;
    PlyBody body(header, file, endOfHeader(file));
    Mesh mesh;
    try {
        for (const PlyElement& element : header.elements) {
            if (element.name == "vertex" && mesh.positions.empty()) {
                readPlyVertices(body, element, mesh, context);
            } else {
                readPlyOthers(body, element, mesh, context);
            }
        }
    } catch (const InvalidInput& error) {
        throw InvalidInput(body.here(error.reason()));
    }
    return finishedSoup(std::move(mesh));
}

bool looksLikePly(std::string_view bytes) {
    const DecodedText text(bytes.substr(0, 64));
    return WordStream(text.view()).peek() == "ply";
}

}  // namespace formwright
