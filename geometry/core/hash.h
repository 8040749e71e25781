#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "geometry/core/vectors.h"

namespace formwright {

/// 128 bits that stand for some content: equal hashes are taken to mean equal content.
struct Hash {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    bool operator==(const Hash&) const = default;
};

Hash hashBytes(std::span<const std::byte> bytes);

/// Builds a Hash from a sequence of values.
class Hasher {
public:
    template <typename Number>
        requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
    Hasher& add(Number value) {
        return append(&value, sizeof value);
    }

    Hasher& add(const Hash& hash) { return append(&hash, sizeof hash); }
    Hasher& add(const Vec3& point) { return append(point.data(), sizeof point); }
    Hasher& add(const Affine& transform) { return append(transform.data(), sizeof transform); }
    Hasher& add(std::string_view text) { return add(text.size()).append(text.data(), text.size()); }

    /// The elements must have no padding and own no memory.
    template <typename Element>
    Hasher& add(const std::vector<Element>& elements) {
        return add(hashBytes(std::as_bytes(std::span(elements))));
    }

    Hash finish() const { return hashBytes(std::as_bytes(std::span(bytes_))); }

private:
    Hasher& append(const void* data, std::size_t size) {
        bytes_.append(static_cast<const char*>(data), size);
        return *this;
    }

    std::string bytes_;
};

template <typename... Values>
Hash hashOf(const Values&... values) {
    Hasher hasher;
    (hasher.add(values), ...);
    return hasher.finish();
}

}  // namespace formwright

template <>
struct std::hash<formwright::Hash> {
    std::size_t operator()(const formwright::Hash& key) const noexcept { return key.low; }
};
