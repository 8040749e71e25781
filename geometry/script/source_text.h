#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "geometry/core/error.h"

namespace formwright {

/// Some bytes of a script.
struct TextSpan {
    std::size_t start = 0;
    std::size_t end = 0;

    bool empty() const { return start >= end; }
    bool operator==(const TextSpan&) const = default;
};

/// A fault at a place in a script. Its reason starts with the line and the column.
class ScriptError : public InvalidInput {
public:
    ScriptError(Message reason, TextSpan span) : InvalidInput(std::move(reason)), span_(span) {}

    TextSpan span() const { return span_; }

private:
    TextSpan span_;
};

inline constexpr std::size_t maxScriptBytes = 1 << 20;

/// A script as it was typed, and a plain copy for parsers in which every byte keeps its place.
/// The copy has ASCII for typographic signs, and spaces for comments.
class SourceText {
public:
    /// Throws LimitExceeded.
    explicit SourceText(std::string_view utf8);

    std::string_view plain() const { return plain_; }
    std::string_view plain(TextSpan span) const {
        return plain().substr(span.start, span.end - span.start);
    }
    std::string_view typed(TextSpan span) const;

    /// What is typed between the quotation marks at its ends.
    std::string_view unquoted(TextSpan span) const {
        return typed({characterAt(span.start).end, span.end - 1});
    }

    TextSpan whole() const { return {0, plain_.size()}; }
    TextSpan trimmed(TextSpan span) const;

    /// All the bytes of the character that starts there.
    TextSpan characterAt(std::size_t offset) const;

    void blankOut(TextSpan span);

    /// Appends the text of another file, which `asker` asks for. Earlier views become invalid.
    TextSpan include(std::string_view utf8, std::string name, TextSpan asker);

    /// The span itself, or if it is in another file what asks for that.
    TextSpan inOwnText(TextSpan span) const;

    /// "3", or "3 of roofs.cga".
    Message lineOf(TextSpan span) const;

    /// "line 3, column 7: " and the cause. Columns count characters from 1.
    Message at(TextSpan span, const Message& cause) const;

    [[noreturn]] void fail(TextSpan span, const Message& cause) const;

private:
    struct Inclusion {
        std::size_t start;
        std::string name;
        TextSpan asker;
    };

    void append(std::string_view utf8);
    const Inclusion* inclusionAt(std::size_t offset) const;

    std::vector<Inclusion> inclusions_;
    std::string typed_;
    std::string plain_;
};

}  // namespace formwright
