#pragma once

#include <bit>
#include <cstring>
#include <string_view>

namespace formwright {

static_assert(std::endian::native == std::endian::little, "Records are copied as they are");

/// The number or plain record that a little-endian file has at an offset. The bytes must be there.
template <typename Record>
Record recordAt(std::string_view bytes, std::size_t offset = 0) {
    Record record{};
    std::memcpy(&record, bytes.data() + offset, sizeof record);
    return record;
}

}  // namespace formwright
