#include "geometry/formats/text.h"

#include <algorithm>
#include <charconv>
#include <limits>

#include <fast_float/fast_float.h>

#include "geometry/core/error.h"
#include "geometry/core/vectors.h"
#include "geometry/formats/text_encoding.h"

namespace formwright {
namespace {

std::string_view trimEnd(std::string_view text) {
    while (!text.empty() && isBlank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string_view withoutPlus(std::string_view word) {
    return word.starts_with('+') && !word.starts_with("+-") ? word.substr(1) : word;
}

/// Microsoft's C library used to print `1.#INF`, `-1.#IND` and `1.#QNAN`.
bool isMicrosoftNonFinite(std::string_view word) {
    word.remove_prefix(word.starts_with('-') ? 1 : 0);
    return word.starts_with("1.#IN") || word.starts_with("1.#QN") || word.starts_with("1.#SN");
}

template <typename Real>
std::optional<Real> parseWhole(std::string_view word) {
    Real value = 0;
    const auto result = fast_float::from_chars(word.data(), word.data() + word.size(), value);
    if (result.ec == std::errc::invalid_argument || result.ptr != word.data() + word.size()) {
        return std::nullopt;
    }
    return value;
}

template <typename Real>
std::optional<Real> parseReal(std::string_view word) {
    word = withoutPlus(word);
    if (const auto value = parseWhole<Real>(word)) {
        return value;
    }
    if (isMicrosoftNonFinite(word)) {
        return std::numeric_limits<Real>::quiet_NaN();
    }
    std::string fortran = lowerCase(word);
    std::ranges::replace(fortran, 'd', 'e');
    return parseWhole<Real>(fortran);
}

/// Returns the length of the number, or 0. Flattening lets fast_float's options fold away.
[[gnu::flatten]] std::size_t readLeadingFloat(std::string_view text, float& value) {
    const auto result = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    return result.ec == std::errc() ? result.ptr - text.data() : 0;
}

// A comment may end in a Windows folder.
bool continues(std::string_view line) {
    return line.ends_with('\\') && line.find('#') == std::string_view::npos;
}

}  // namespace

Message atLine(std::size_t line, const Message& cause) {
    return message("line %1: %2").with(line, cause);
}

Message notANumber(std::string_view word) {
    std::string withPoint(word);
    std::ranges::replace(withPoint, ',', '.');
    if (!word.ends_with(',') && parseNumber(withPoint)) {
        return message("“%1” has a decimal comma; write numbers with a point").with(excerpt(word));
    }
    return message("“%1” is not a number").with(excerpt(word));
}

Message unusableCoordinate(double value, std::string_view word) {
    if (!std::isfinite(value)) {
        return message("the coordinate “%1” is not finite").with(excerpt(word));
    }
    return message("the coordinate “%1” is beyond the limit of %2")
        .with(excerpt(word), maxCoordinate);
}

Message binaryData() {
    return message("there is binary data where text should be");
}

std::optional<double> parseNumber(std::string_view word) {
    return parseReal<double>(word);
}

std::optional<std::int64_t> parseInteger(std::string_view word) {
    word = withoutPlus(word);
    std::int64_t value = 0;
    const auto result = std::from_chars(word.data(), word.data() + word.size(), value);
    if (result.ec != std::errc() || result.ptr != word.data() + word.size()) {
        return std::nullopt;
    }
    return value;
}

std::string lowerCase(std::string_view word) {
    std::string lowered(word);
    for (char& character : lowered) {
        if (character >= 'A' && character <= 'Z') {
            character += 'a' - 'A';
        }
    }
    return lowered;
}

bool LineReader::next() {
    if (rest_.empty()) {
        return false;
    }
    number_ = nextNumber_;
    line_ = takePhysicalLine();
    if (line_.ends_with('\\')) {
        joinContinuedLines();
    }
    return true;
}

void LineReader::joinContinuedLines() {
    joined_.clear();
    for (; continues(line_); line_ = takePhysicalLine()) {
        joined_ += line_;
        joined_.back() = ' ';
    }
    joined_ += line_;
    line_ = joined_;
}

inline std::string_view LineReader::takePhysicalLine() {
    const std::string_view line = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
    ++nextNumber_;
    return trimEnd(line);
}

std::vector<std::string_view> splitIntoBlocks(std::string_view text, std::size_t size) {
    std::vector<std::string_view> blocks;
    while (!text.empty()) {
        std::size_t end = text.find('\n', size);
        for (std::size_t from = 0; end != std::string_view::npos; end = text.find('\n', from)) {
            if (!trimEnd(text.substr(from, end - from)).ends_with('\\')) {
                ++end;
                break;
            }
            from = end + 1;
        }
        blocks.push_back(text.substr(0, end));
        text.remove_prefix(blocks.back().size());
    }
    return blocks;
}

std::string_view Words::peek() const {
    std::size_t length = 0;
    while (length < rest_.size() && !isBlank(rest_[length]) &&
           (rest_[length] != '#' || isMicrosoftNonFinite(rest_))) {
        ++length;
    }
    return rest_.substr(0, length);
}

std::string_view Words::take() {
    const std::string_view word = peek();
    skip(word.size());
    return word;
}

float Words::takeFloat() {
    // Nearly every number is plain, and need not be scanned for its end first.
    float value = 0;
    const std::size_t length = readLeadingFloat(rest_, value);
    if (length > 0 && (length == rest_.size() || isBlank(rest_[length]))) {
        skip(length);
        return value;
    }
    const std::string_view word = take();
    if (const auto unusual = parseReal<float>(word)) {
        return *unusual;
    }
    throw InvalidInput(word.empty() ? message("a number is missing") : notANumber(word));
}

std::string Words::takeName() {
    const auto isGap = [this](std::size_t at) { return at >= rest_.size() || isBlank(rest_[at]); };
    std::size_t comment = rest_.find('#');
    while (comment != std::string_view::npos &&
           !((comment == 0 || isGap(comment - 1)) && isGap(comment + 1))) {
        comment = rest_.find('#', comment + 1);
    }
    const std::string_view name = trimEnd(rest_.substr(0, comment));
    rest_ = {};
    return toUtf8(name);
}

}  // namespace formwright
