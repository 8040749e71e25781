#include "geometry/formats/text_encoding.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <optional>

#include "geometry/core/parallel.h"

namespace formwright {
namespace {

constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
constexpr std::string_view noBreakSpace = "\xC2\xA0";
constexpr char32_t replacementCharacter = 0xFFFD;
constexpr char dosEndOfFile = '\x1A';

bool isSurrogate(char32_t code) {
    return code >= 0xD800 && code < 0xE000;
}

bool isContinuationByte(char byte) {
    return (byte & 0xC0) == 0x80;
}

bool isControl(char byte) {
    return static_cast<unsigned char>(byte) < ' ';
}

void appendUtf8(std::string& text, char32_t code) {
    constexpr std::array<char32_t, 4> leads = {0x00, 0xC0, 0xE0, 0xF0};
    const int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    text += static_cast<char>(leads[following] | code >> (6 * following));
    for (int shift = 6 * (following - 1); shift >= 0; shift -= 6) {
        text += static_cast<char>(0x80 | (code >> shift & 0x3F));
    }
}

bool isUtf8(std::string_view bytes) {
    constexpr std::array<char32_t, 5> smallestOfLength = {0, 0, 0x80, 0x800, 0x10000};
    for (std::size_t at = 0; at < bytes.size();) {
        const auto lead = static_cast<unsigned char>(bytes[at++]);
        const int length = std::countl_one(lead);
        if (length == 0) {
            continue;
        }
        if (length == 1 || length > 4) {
            return false;
        }
        char32_t code = lead & (0x7F >> length);
        for (int taken = 1; taken < length; ++taken) {
            if (at == bytes.size() || !isContinuationByte(bytes[at])) {
                return false;
            }
            code = code << 6 | (bytes[at++] & 0x3F);
        }
        if (code < smallestOfLength[length] || code > 0x10FFFF || isSurrogate(code)) {
            return false;
        }
    }
    return true;
}

/// Without a mark, UTF-16 shows in the zero byte that accompanies every ASCII character.
std::optional<std::endian> utf16OrderOf(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) {
        return std::endian::little;
    }
    if (bytes.starts_with("\xFE\xFF")) {
        return std::endian::big;
    }
    const std::size_t units = std::min<std::size_t>(bytes.size() / 2, 512);
    std::size_t little = 0;
    std::size_t big = 0;
    for (std::size_t unit = 0; unit < units; ++unit) {
        little += bytes[2 * unit] != 0 && bytes[2 * unit + 1] == 0;
        big += bytes[2 * unit] == 0 && bytes[2 * unit + 1] != 0;
    }
    if (2 * std::max(little, big) <= units) {
        return std::nullopt;
    }
    return little > big ? std::endian::little : std::endian::big;
}

std::string fromUtf16(std::string_view bytes, std::endian order) {
    const std::size_t units = bytes.size() / 2;
    const std::size_t highByte = order == std::endian::little ? 1 : 0;
    const auto unitAt = [&](std::size_t unit) -> char32_t {
        return static_cast<unsigned char>(bytes[2 * unit + highByte]) << 8 |
               static_cast<unsigned char>(bytes[2 * unit + 1 - highByte]);
    };
    std::string text;
    text.reserve(units);
    for (std::size_t unit = 0; unit < units; ++unit) {
        char32_t code = unitAt(unit);
        if ((code & 0xFC00) == 0xD800 && unit + 1 < units &&
            (unitAt(unit + 1) & 0xFC00) == 0xDC00) {
            code = 0x10000 + ((code & 0x3FF) << 10 | (unitAt(++unit) & 0x3FF));
        }
        appendUtf8(text, isSurrogate(code) ? replacementCharacter : code);
    }
    return text;
}

bool hasLoneReturnAt(std::string_view text, std::size_t at) {
    return text[at] == '\r' && !text.substr(at + 1).starts_with('\n');
}

/// Whether tidied() would change anything. Each block is searched while it is in the cache.
bool needsTidying(std::string_view text) {
    constexpr std::size_t blockSize = 256 * 1024;
    std::atomic<bool> found = false;
    parallelFor(text.size() / blockSize + 1, [&](std::size_t index) {
        const std::string_view rest = text.substr(index * blockSize);
        const std::string_view block = rest.substr(0, blockSize + utf8Mark.size());
        std::size_t at = block.find('\r');
        while (at != std::string_view::npos && !hasLoneReturnAt(rest, at)) {
            at = block.find('\r', at + 1);
        }
        if (std::min({at, block.find(utf8Mark), block.find(noBreakSpace)}) !=
            std::string_view::npos) {
            found = true;
        }
    });
    return found;
}

/// Of the JSON string that starts the text, with its quotes.
std::size_t quotedLength(std::string_view text) {
    std::size_t at = 1;
    while (at < text.size() && text[at] != '"') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return std::min(at + 1, text.size());
}

/// Files that were joined have marks in the middle, and text from web pages has no-break spaces.
std::string tidied(std::string_view text, DecodedText::Quoted quoted) {
    std::string tidy;
    tidy.reserve(text.size());
    while (!text.empty()) {
        if (quoted == DecodedText::Quoted::Keep && text.front() == '"') {
            const std::size_t length = quotedLength(text);
            tidy += text.substr(0, length);
            text.remove_prefix(length);
        } else if (text.starts_with(utf8Mark)) {
            text.remove_prefix(utf8Mark.size());
        } else if (text.starts_with(noBreakSpace)) {
            tidy += ' ';
            text.remove_prefix(noBreakSpace.size());
        } else {
            tidy += hasLoneReturnAt(text, 0) ? '\n' : text.front();
            text.remove_prefix(1);
        }
    }
    return tidy;
}

}  // namespace

DecodedText::DecodedText(std::string_view bytes, Quoted quoted) : view_(bytes) {
    if (const auto order = utf16OrderOf(bytes)) {
        converted_ = fromUtf16(bytes, *order);
        view_ = converted_;
    }
    if (view_.starts_with(utf8Mark)) {
        view_.remove_prefix(utf8Mark.size());
    }
    if (view_.ends_with(dosEndOfFile) || view_.ends_with('\0')) {
        view_.remove_suffix(1);
    }
    if (needsTidying(view_)) {
        converted_ = tidied(view_, quoted);
        view_ = converted_;
    }
}

std::string toUtf8(std::string_view bytes) {
    if (isUtf8(bytes)) {
        return std::string(bytes);
    }
    std::string text;
    for (const char byte : bytes) {
        appendUtf8(text, static_cast<unsigned char>(byte));
    }
    return text;
}

bool isBinary(std::string_view bytes) {
    return std::ranges::any_of(
        bytes, [](char byte) { return isControl(byte) && (byte < '\t' || byte > '\r'); });
}

std::string excerpt(std::string_view word) {
    constexpr std::size_t longest = 32;
    std::string text = toUtf8(word);
    std::ranges::replace(text, '\t', ' ');
    std::ranges::replace_if(text, isControl, '?');
    if (text.size() <= longest) {
        return text;
    }
    std::size_t cut = longest;
    while (isContinuationByte(text[cut])) {
        --cut;
    }
    return text.substr(0, cut) + "…";
}

}  // namespace formwright
