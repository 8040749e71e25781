#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "geometry/core/vectors.h"
#include "geometry/formats/text.h"

namespace formwright {

/// The words of a DecodedText, whatever lines they are on. A backslash continues no line.
class WordStream {
public:
    explicit WordStream(std::string_view text, std::size_t linesBefore = 0)
        : rest_(text), line_(linesBefore) {}

    /// Nothing at the end of the file.
    std::string_view peek();

    // These throw InvalidInput at the end of the file, or for a word of another kind.
    std::string_view take();
    double takeNumber();
    Vec3 takeVector();
    std::int64_t takeInteger();
    std::int64_t takeCount();

    bool isAtEndOfLine() const { return words_.empty(); }
    void skipLine() { words_ = Words({}); }

    /// That of the word last looked at, or the last one once they have run out.
    std::size_t line() const { return std::max<std::size_t>(line_, 1); }

private:
    std::string_view rest_;  ///< The lines after the current one.
    std::size_t line_;
    Words words_{{}};
};

}  // namespace formwright
