#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include <nlohmann/json.hpp>

#include "model/scene/value.h"

namespace formwright {

/// The most bytes that one packed array may hold.
inline constexpr std::size_t maxPackedBytes = std::size_t{1} << 31;

/// `{"count": N, "zstd": "..."}`: the elements' little-endian bytes, compressed, in base 64.
Json packBytes(std::span<const std::byte> bytes, std::size_t elementSize);

/// Calls `grow` for room as the data really arrives, so that a false count takes no memory.
/// Throws InvalidInput if the data is damaged or does not match its count.
void unpackBytes(const Json& json, std::size_t elementSize,
                 const std::function<std::byte*(std::size_t count)>& grow);

template <typename Element>
Json pack(const std::vector<Element>& elements) {
    return packBytes(std::as_bytes(std::span(elements)), sizeof(Element));
}

template <typename Element>
std::vector<Element> unpack(const Json& json) {
    std::vector<Element> elements;
    unpackBytes(json, sizeof(Element), [&elements](std::size_t count) {
        elements.reserve(count);
        elements.resize(count);
        return reinterpret_cast<std::byte*>(elements.data());
    });
    return elements;
}

}  // namespace formwright
