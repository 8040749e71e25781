#include "geometry/script/source_text.h"

#include <algorithm>

#include "geometry/formats/text.h"

namespace formwright {

namespace {

/// No plain form is longer than its sign.
constexpr std::pair<std::string_view, std::string_view> plainForms[]{
    {"−→", "-->"},  {"→", " ->"},   {"⟶", " ->"},   {"⇒", " ->"},   {"⟹", " ->"},  {"↦", " ->"},
    {"➝", " ->"},   {"➔", " ->"},   {"−", "-"},     {"–", "-"},     {"—", "-"},    {"‐", "-"},
    {"‑", "-"},     {"＋", "+"},    {"∧", "^"},     {"ˆ", "^"},     {"’", "'"},    {"‘", "'"},
    {"′", "'"},     {"´", "'"},     {"”", "\""},    {"“", "\""},    {"∗", "*"},    {"×", "*"},
    {"·", "*"},     {"⋅", "*"},     {"÷", "/"},     {"∖", "\\"},    {"∣", "|"},    {"∼", "~"},
    {"≤", "<="},    {"≥", ">="},    {"≠", "!="},    {"π", "pi"},    {"°", ""},     {"º", ""},
    {"◦", ""},      {"∘", ""},      {"˚", ""},      {"（", "("},    {"）", ")"},   {"，", ","},
    {"：", ":"},    {"₀", "0"},     {"₁", "1"},     {"₂", "2"},     {"₃", "3"},    {"₄", "4"},
    {"₅", "5"},     {"₆", "6"},     {"₇", "7"},     {"₈", "8"},     {"₉", "9"},    {"\u00a0", ""},
    {"\u2009", ""}, {"\u200b", ""}, {"\u202f", ""}, {"\u3000", ""}, {"\ufeff", ""}};

bool startsCharacter(char byte) {
    return (byte & 0xC0) != 0x80;
}

}  // namespace

SourceText::SourceText(std::string_view utf8) {
    append(utf8);
}

TextSpan SourceText::include(std::string_view utf8, std::string name, TextSpan asker) {
    append("\n");
    inclusions_.push_back({typed_.size(), std::move(name), inOwnText(asker)});
    append(utf8);
    return {inclusions_.back().start, typed_.size()};
}

void SourceText::append(std::string_view utf8) {
    const std::size_t start = typed_.size();
    if (start + utf8.size() > maxScriptBytes) {
        throw LimitExceeded(message("the script has %1 bytes, and the limit is %2")
                                .with(start + utf8.size(), maxScriptBytes));
    }
    typed_ += utf8;
    plain_ += utf8;
    for (std::size_t at = 0; at < utf8.size(); ++at) {
        if ((utf8[at] & 0xC0) != 0xC0) {
            continue;
        }
        for (const auto& [sign, form] : plainForms) {
            if (utf8.substr(at).starts_with(sign)) {
                blankOut({start + at, start + at + sign.size()});
                plain_.replace(start + at, form.size(), form);
                at += sign.size() - 1;
                break;
            }
        }
    }
}

std::string_view SourceText::typed(TextSpan span) const {
    while (span.start > 0 && !startsCharacter(typed_[span.start])) {
        --span.start;
    }
    while (!startsCharacter(typed_[span.end])) {
        ++span.end;
    }
    return std::string_view(typed_).substr(span.start, span.end - span.start);
}

TextSpan SourceText::trimmed(TextSpan span) const {
    while (!span.empty() && isBlank(plain_[span.start])) {
        ++span.start;
    }
    while (!span.empty() && isBlank(plain_[span.end - 1])) {
        --span.end;
    }
    return span;
}

TextSpan SourceText::characterAt(std::size_t offset) const {
    std::size_t end = std::min(offset + 1, typed_.size());
    while (!startsCharacter(typed_[end])) {
        ++end;
    }
    return {offset, end};
}

void SourceText::blankOut(TextSpan span) {
    std::replace_if(
        plain_.data() + span.start, plain_.data() + span.end,
        [](char byte) { return byte != '\n'; }, ' ');
}

const SourceText::Inclusion* SourceText::inclusionAt(std::size_t offset) const {
    const auto next = std::ranges::upper_bound(inclusions_, offset, {}, &Inclusion::start);
    return next == inclusions_.begin() ? nullptr : &next[-1];
}

TextSpan SourceText::inOwnText(TextSpan span) const {
    const Inclusion* inclusion = inclusionAt(span.start);
    return inclusion ? inclusion->asker : span;
}

Message SourceText::lineOf(TextSpan span) const {
    const Inclusion* inclusion = inclusionAt(span.start);
    const auto line =
        1 + std::count(&typed_[inclusion ? inclusion->start : 0], &typed_[span.start], '\n');
    return inclusion ? message("%1 of %2").with(line, inclusion->name)
                     : Message::verbatim(std::to_string(line));
}

Message SourceText::at(TextSpan span, const Message& cause) const {
    const std::string_view before = std::string_view(typed_).substr(0, span.start);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return message("line %1, column %2: %3")
        .with(lineOf(span), 1 + std::ranges::count_if(line, startsCharacter), cause);
}

void SourceText::fail(TextSpan span, const Message& cause) const {
    throw ScriptError(at(span, cause), inOwnText(span));
}

}  // namespace formwright
