#include "model/io/json_text.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "geometry/core/error.h"
#include "geometry/formats/json_source.h"
#include "geometry/formats/text.h"
#include "geometry/formats/text_encoding.h"

namespace formwright {
namespace {

[[noreturn]] void failAt(std::string_view text, std::size_t offset, const Message& cause) {
    throw InvalidInput(atLine(1 + std::ranges::count(text.substr(0, offset), '\n'), cause));
}

/// Builds the value as the library does, and gives every fault a line and plain words.
class Builder : public nlohmann::detail::json_sax_dom_parser<Json> {
public:
    Builder(Json& result, std::string_view text) : json_sax_dom_parser(result), text_(text) {}

    // NOLINTNEXTLINE(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)
    bool parse_error(std::size_t end, const std::string& token, const Json::exception& error) {
        constexpr int numberOverflow = 406;
        if (error.id == numberOverflow) {
            failAt(text_, end - 1, message("the number %1 is not finite").with(excerpt(token)));
        }
        if (end > text_.size()) {
            failAt(text_, text_.find_last_not_of(" \r\n"), message("the text is cut short"));
        }
        const std::string_view rest = text_.substr(end - 1);
        failAt(text_, end - 1,
               message("this is not valid JSON, at “%1”")
                   .with(excerpt(rest.substr(0, rest.find_first_of("\r\n")))));
    }

private:
    std::string_view text_;
};

std::string plain(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void format(const Json& json, std::size_t indent, std::string& text) {
    if (json.is_primitive() || json.empty()) {
        text += plain(json);
        return;
    }
    const bool oneLine = json.is_array() && std::ranges::all_of(json, &Json::is_primitive);
    const std::string lineStart = oneLine ? "" : "\n" + std::string(indent + 2, ' ');
    text += json.is_array() ? '[' : '{';
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (item != json.begin()) {
            text += oneLine ? ", " : ",";
        }
        text += lineStart;
        if (json.is_object()) {
            text += plain(item.key()) + ": ";
        }
        format(*item, indent + 2, text);
    }
    text += lineStart.substr(0, indent + 1);
    text += json.is_array() ? ']' : '}';
}

}  // namespace

Json parseJson(std::string_view bytes) {
    const std::string text = jsonTextOf(bytes);
    Json json;
    Builder builder(json, text);
    Json::sax_parse(text, &builder);
    return json;
}

std::string formatJson(const Json& json) {
    std::string text;
    format(json, 0, text);
    return text += '\n';
}

}  // namespace formwright
