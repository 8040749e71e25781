#include "geometry/formats/text_buffer.h"

#include <charconv>

namespace formwright {
namespace {

constexpr std::size_t longestNumber = 32;

}  // namespace

void TextBuffer::addFloat(float value) {
    char* start = room(longestNumber);
    size_ += std::to_chars(start, start + longestNumber, value).ptr - start;
}

void TextBuffer::addInteger(std::uint64_t value) {
    char* start = room(longestNumber);
    size_ += std::to_chars(start, start + longestNumber, value).ptr - start;
}

}  // namespace formwright
