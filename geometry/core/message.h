#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace formwright {

/// Words for the user: an English template and its arguments, translated where they are shown.
class Message {
public:
    using Translator = std::function<std::string(const std::string&)>;

    Message() = default;

    /// Text that is shown as it is, such as a name or a number.
    static Message verbatim(std::string text);

    /// Supplies %1 to %9. Each argument is a Message, a string or a number.
    template <typename... Arguments>
    [[nodiscard]] Message with(const Arguments&... arguments) const {
        Message result = *this;
        (result.arguments_.push_back(argument(arguments)), ...);
        return result;
    }

    bool empty() const { return text_.empty(); }
    std::string english() const;
    std::string render(const Translator& translate) const;

    bool operator==(const Message&) const = default;

private:
    friend Message message(const char* text);

    static Message argument(const Message& value) { return value; }
    static Message argument(std::string_view value) { return verbatim(std::string(value)); }
    static Message argument(double value);
    static Message argument(std::integral auto value) { return verbatim(std::to_string(value)); }

    std::string text_;
    bool translatable_ = false;
    std::vector<Message> arguments_;
};

/// Marks a literal for translation: message("%1 is too large").with(count).
Message message(const char* text);

}  // namespace formwright
