#pragma once

#include <string>
#include <string_view>

namespace formwright {

/// A text file with one byte for each ASCII character and a line feed ending each line, whether
/// it came as UTF-8 or UTF-16, with a byte-order mark or none, and with LF, CRLF or CR. A carriage
/// return may remain before a line feed. No-break spaces become spaces, and stray marks are
/// dropped. Refers to `bytes` where they need no change.
class DecodedText {
public:
    /// What JSON has in quotes is data, such as a name or a path, which must come back as it was.
    enum class Quoted { Tidy, Keep };

    explicit DecodedText(std::string_view bytes, Quoted quoted = Quoted::Tidy);

    DecodedText(const DecodedText&) = delete;
    DecodedText& operator=(const DecodedText&) = delete;

    std::string_view view() const { return view_; }

private:
    std::string converted_;
    std::string_view view_;
};

/// The bytes themselves if they are valid UTF-8, and otherwise what they mean in Latin-1.
std::string toUtf8(std::string_view bytes);

/// Whether there is a control character that no text file has.
bool isBinary(std::string_view bytes);

/// The start of a word from a file, short and clean enough to quote in a message.
std::string excerpt(std::string_view word);

}  // namespace formwright
