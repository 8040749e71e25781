#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace formwright {

/// Text under construction, with quick ways to add numbers. The locale plays no part.
class TextBuffer {
public:
    void add(char character) {
        *room(1) = character;
        ++size_;
    }

    void add(std::string_view text) { size_ += text.copy(room(text.size()), text.size()); }

    /// The fewest digits that read back as the same float.
    void addFloat(float value);
    void addInteger(std::uint64_t value);

    std::string_view view() const { return {bytes_.data(), size_}; }

    /// Keeps the memory.
    void clear() { size_ = 0; }

private:
    char* room(std::size_t length) {
        if (size_ + length > bytes_.size()) {
            bytes_.resize(2 * (size_ + length));
        }
        return bytes_.data() + size_;
    }

    std::string bytes_;
    std::size_t size_ = 0;
};

}  // namespace formwright
