#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace formwright {

struct PlyNumber {
    enum class Kind { Signed, Unsigned, Real };

    Kind kind;
    std::size_t bytes;
};

struct PlyProperty {
    std::string name;
    PlyNumber type;
    std::optional<PlyNumber> lengthType{};  ///< Of a list.
};

struct PlyElement {
    std::string name;
    std::size_t count;
    std::vector<PlyProperty> properties{};
};

struct PlyHeader {
    enum class Encoding { Text, LittleEndian, BigEndian };

    Encoding encoding = Encoding::Text;
    std::vector<PlyElement> elements;
    std::size_t lineCount = 0;
};

/// `text` runs from the start of the file to "end_header". Throws InvalidInput with the line.
PlyHeader readPlyHeader(std::string_view text);

}  // namespace formwright
