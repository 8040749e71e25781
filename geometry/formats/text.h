#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "geometry/core/message.h"

namespace formwright {

/// "line 12: " and the cause.
Message atLine(std::size_t line, const Message& cause);

/// Why a word is no number. Says so if a decimal comma is to blame.
Message notANumber(std::string_view word);

/// Why a value that fails isUsablePosition(), written as `word`, cannot be a coordinate.
Message unusableCoordinate(double value, std::string_view word);

/// The cause for a line of which isBinary() holds.
Message binaryData();

/// Reads a whole word such as `+1`, `2.`, `1E2` or `1D2`, whatever the locale. `nan`, `inf` and
/// `-1.#IND` are numbers too, though not finite ones.
std::optional<double> parseNumber(std::string_view word);
std::optional<std::int64_t> parseInteger(std::string_view word);

/// Lowers ASCII letters only, whatever the locale.
std::string lowerCase(std::string_view word);

constexpr bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

constexpr bool isBlank(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

/// Walks the lines of a DecodedText. A line that ends in a backslash, outside a comment, is joined
/// to the next.
class LineReader {
public:
    explicit LineReader(std::string_view text, std::size_t firstNumber = 1)
        : rest_(text), nextNumber_(firstNumber) {}

    /// Moves to the next line, or returns false at the end.
    bool next();

    /// Valid until next() is called again.
    std::string_view line() const { return line_; }

    /// Where the current line starts, or the last one once they have run out.
    std::size_t number() const { return number_; }
    std::size_t nextNumber() const { return nextNumber_; }

private:
    void joinContinuedLines();
    std::string_view takePhysicalLine();

    std::string_view rest_;
    std::string_view line_;
    std::string joined_;
    std::size_t number_ = 1;
    std::size_t nextNumber_;
};

/// Cuts text into blocks of about `size` bytes that LineReader can read independently.
std::vector<std::string_view> splitIntoBlocks(std::string_view text, std::size_t size);

/// Takes the words of one line from the left, up to a `#` comment.
class Words {
public:
    explicit Words(std::string_view line) : rest_(line) { skip(0); }

    bool empty() const { return rest_.empty() || rest_.front() == '#'; }

    /// The next word, or nothing at the end.
    std::string_view peek() const;
    std::string_view take();

    /// Rounds the digits once, so floats read back exactly. Throws InvalidInput for other words.
    float takeFloat();

    /// The rest of the line as one name in valid UTF-8. Here only a `#` that stands alone starts
    /// a comment, because 3ds Max calls its materials `Material #25`.
    std::string takeName();

    /// For a caller that scans a word by itself: what is left, and the way past the word.
    std::string_view rest() const { return rest_; }
    void skip(std::size_t length) {
        while (length < rest_.size() && isBlank(rest_[length])) {
            ++length;
        }
        rest_.remove_prefix(length);
    }

private:
    std::string_view rest_;
};

}  // namespace formwright
