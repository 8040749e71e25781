#include "geometry/lsystems/fractint.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "geometry/core/error.h"
#include "geometry/formats/text.h"
#include "geometry/formats/text_encoding.h"

namespace formwright {

namespace {

constexpr std::size_t nowhere = std::string_view::npos;

struct Line {
    std::size_t number;
    std::string text;  ///< In capitals, and without blanks.
};

struct Entry {
    std::string name;
    std::size_t line;
    std::vector<Line> lines{};
    bool isClosed = false;
};

std::string packed(std::string_view text) {
    std::string result;
    for (const char letter : text) {
        // Fractint passes over signs that it has no use for, and its own file has some.
        if (letter > ' ' && letter <= '~' &&
            std::string_view("\",'():#%*`").find(letter) == nowhere) {
            result +=
                letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
        }
    }
    return result;
}

std::vector<Entry> entriesOf(std::string_view bytes) {
    const DecodedText decoded(bytes);
    std::vector<Entry> entries;
    std::size_t number = 0;
    for (std::string_view rest = decoded.view(); !rest.empty();) {
        std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        line = line.substr(0, line.find(';'));
        ++number;
        if (entries.empty() || entries.back().isClosed) {
            const std::size_t brace = line.find('{');
            if (brace == nowhere) {
                continue;
            }
            entries.push_back({toUtf8(Words(line.substr(0, brace)).peek()), number});
            line.remove_prefix(brace + 1);
        }
        entries.back().isClosed = line.find('}') != nowhere;
        if (std::string text = packed(line.substr(0, line.find('}'))); !text.empty()) {
            entries.back().lines.push_back({number, std::move(text)});
        }
    }
    std::erase_if(entries, [](const Entry& entry) {
        return entry.name.empty() || lowerCase(entry.name) == "comment";
    });
    return entries;
}

std::optional<double> takeNumber(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789."));
    text.remove_prefix(digits.size());
    return parseNumber(digits);
}

/// The factor after `@`, where I takes its reciprocal and Q its root.
double takeFactor(std::string_view& text, std::size_t line) {
    const std::string_view marks = text.substr(0, text.find_first_not_of("IQ"));
    text.remove_prefix(marks.size());
    double factor = takeNumber(text).value_or(NAN);
    factor = marks.find('Q') != nowhere ? std::sqrt(factor) : factor;
    factor = marks.find('I') != nowhere ? 1 / factor : factor;
    if (!std::isfinite(factor)) {
        throw InvalidInput(atLine(line, message("“@” must be followed by a factor")));
    }
    return factor;
}

/// Numbers go into brackets. With an odd number of directions, `|` turns as far as it can.
std::string translated(std::string_view text, std::size_t line, int directions) {
    constexpr std::string_view withNumber = "\\/C<>";
    constexpr std::string_view translations = "\\/';,";
    std::string word;
    while (!text.empty()) {
        const char sign = text.front();
        text.remove_prefix(1);
        const std::size_t index = withNumber.find(sign);
        if (sign == '@') {
            word += fmt::format("@({})", takeFactor(text, line));
        } else if (index != nowhere && !text.empty() && (isDigit(text[0]) || text[0] == '.')) {
            const double number = takeNumber(text).value_or(0);
            word += fmt::format("{}({})", translations[index], std::min(number, 1e9));
        } else if (sign == '|' && directions % 2 == 1) {
            word += fmt::format("|({})", 180.0 * (directions - 1) / directions);
        } else if (std::string_view("<>={").find(sign) == nowhere) {
            word += sign;
        }
    }
    return word;
}

/// What follows a keyword, if the line starts with it.
std::optional<std::string_view> valueOf(const Line& line, std::string_view keyword) {
    if (!line.text.starts_with(keyword)) {
        return std::nullopt;
    }
    const std::string_view value = std::string_view(line.text).substr(keyword.size());
    return value.substr(value.starts_with('=') ? 1 : 0);
}

int directionsOf(const Entry& entry) {
    for (const Line& line : entry.lines) {
        if (std::optional<std::string_view> value = valueOf(line, "ANGLE")) {
            const double directions = takeNumber(*value).value_or(0);
            if (directions < 1 || directions > 3600) {
                throw InvalidInput(
                    atLine(line.number, message("expected a number from %1 to %2").with(1, 3600)));
            }
            return static_cast<int>(directions);
        }
    }
    return 4;
}

std::string translated(const Entry& entry) {
    if (!entry.isClosed) {
        throw InvalidInput(atLine(entry.line, message("this “%1” is never closed").with("{")));
    }
    const int directions = directionsOf(entry);
    std::optional<std::string> axiom;
    std::vector<std::pair<char, std::string>> rules;
    for (const Line& line : entry.lines) {
        if (const auto value = valueOf(line, "AXIOM")) {
            axiom = translated(*value, line.number, directions);
        } else if (line.text.size() > 1 && line.text[1] == '=') {
            auto rule =
                std::ranges::find(rules, line.text[0], &std::pair<char, std::string>::first);
            rule = rule == rules.end() ? rules.emplace(rule, line.text[0], "") : rule;
            rule->second +=
                translated(std::string_view(line.text).substr(2), line.number, directions);
        } else if (!valueOf(line, "ANGLE")) {
            throw InvalidInput(atLine(
                line.number,
                message("“%1” is neither an angle, an axiom nor a rule").with(excerpt(line.text))));
        }
    }
    if (!axiom) {
        throw InvalidInput(
            atLine(entry.line, message("“%1” has no axiom").with(excerpt(entry.name))));
    }
    std::string text = fmt::format("# {}\ndialect: fractint\nangle: {}\naxiom: {}\n",
                                   excerpt(entry.name), 360.0 / directions, *axiom);
    for (const auto& [symbol, successor] : rules) {
        text += fmt::format("{} -> {}\n", symbol, successor);
    }
    return text;
}

}  // namespace

std::vector<std::string> fractintNames(std::string_view bytes) {
    std::vector<std::string> names;
    std::ranges::transform(entriesOf(bytes), std::back_inserter(names), &Entry::name);
    return names;
}

std::string translateFractint(std::string_view bytes, std::string_view name) {
    const std::vector<Entry> entries = entriesOf(bytes);
    if (entries.empty()) {
        throw InvalidInput(message("it has no system, which is a name and then braces"));
    }
    std::string names;
    for (const Entry& entry : entries) {
        if (name.empty() || lowerCase(entry.name) == lowerCase(name)) {
            return translated(entry);
        }
        names += (names.empty() ? "" : ", ") + excerpt(entry.name);
    }
    throw InvalidInput(message("it has no system “%1”; it has %2").with(name, names));
}

bool looksLikeFractint(std::string_view bytes) {
    return std::ranges::any_of(entriesOf(bytes), [](const Entry& entry) {
        const auto has = [&entry](std::string_view keyword) {
            return std::ranges::any_of(entry.lines, [keyword](const Line& line) {
                return valueOf(line, keyword).has_value();
            });
        };
        return has("ANGLE") && has("AXIOM");
    });
}

}  // namespace formwright
