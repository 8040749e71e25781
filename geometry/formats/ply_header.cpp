#include "geometry/formats/ply_header.h"

#include <map>

#include "geometry/core/error.h"
#include "geometry/formats/text.h"
#include "geometry/formats/text_encoding.h"
#include "geometry/formats/word_stream.h"

namespace formwright {
namespace {

PlyNumber plyNumberNamed(std::string_view name) {
    using enum PlyNumber::Kind;
    static const std::map<std::string_view, PlyNumber> types{
        {"char", {Signed, 1}},     {"int8", {Signed, 1}},     {"uchar", {Unsigned, 1}},
        {"uint8", {Unsigned, 1}},  {"short", {Signed, 2}},    {"int16", {Signed, 2}},
        {"ushort", {Unsigned, 2}}, {"uint16", {Unsigned, 2}}, {"int", {Signed, 4}},
        {"int32", {Signed, 4}},    {"uint", {Unsigned, 4}},   {"uint32", {Unsigned, 4}},
        {"float", {Real, 4}},      {"float32", {Real, 4}},    {"double", {Real, 8}},
        {"float64", {Real, 8}}};
    if (!types.contains(name)) {
        throw InvalidInput(message("“%1” is not a type of number").with(excerpt(name)));
    }
    return types.at(name);
}

PlyHeader::Encoding plyEncodingNamed(std::string_view name) {
    using enum PlyHeader::Encoding;
    if (name != "ascii" && name != "binary_little_endian" && name != "binary_big_endian") {
        throw InvalidInput(message("the format “%1” is unknown").with(excerpt(name)));
    }
    return name == "ascii" ? Text : name == "binary_little_endian" ? LittleEndian : BigEndian;
}

void readPlyStatement(WordStream& words, PlyHeader& header) {
    const std::string keyword(words.take());
    if (keyword == "format") {
        header.encoding = plyEncodingNamed(words.take());
    } else if (keyword == "element") {
        std::string name(words.take());
        header.elements.push_back({std::move(name), static_cast<std::size_t>(words.takeCount())});
    } else if (keyword == "property") {
        if (header.elements.empty()) {
            throw InvalidInput(message("a property comes before any element"));
        }
        std::optional<PlyNumber> lengthType;
        if (words.peek() == "list") {
            words.take();
            lengthType = plyNumberNamed(words.take());
        }
        const PlyNumber type = plyNumberNamed(words.take());
        header.elements.back().properties.push_back({std::string(words.take()), type, lengthType});
    }
    words.skipLine();
}

}  // namespace

PlyHeader readPlyHeader(std::string_view text) {
    const std::string lower = lowerCase(text);
    WordStream words(lower);
    PlyHeader header;
    try {
        if (words.take() != "ply") {
            throw InvalidInput(message("it does not start with “ply”"));
        }
        while (words.peek() != "end_header") {
            readPlyStatement(words, header);
        }
    } catch (const InvalidInput& error) {
        throw InvalidInput(atLine(words.line(), error.reason()));
    }
    header.lineCount = words.line();
    return header;
}

}  // namespace formwright
