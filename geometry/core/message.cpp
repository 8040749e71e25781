#include "geometry/core/message.h"

#include <fmt/core.h>

namespace formwright {

Message message(const char* text) {
    Message result = Message::verbatim(text);
    result.translatable_ = true;
    return result;
}

Message Message::verbatim(std::string text) {
    Message result;
    result.text_ = std::move(text);
    return result;
}

Message Message::argument(double value) {
    return verbatim(fmt::format("{:.10g}", value));
}

std::string Message::english() const {
    return render([](const std::string& text) { return text; });
}

std::string Message::render(const Translator& translate) const {
    if (!translatable_) {
        return text_;
    }
    const std::string pattern = translate(text_);
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto slot = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && slot < arguments_.size()) {
            result += arguments_[slot].render(translate);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

}  // namespace formwright
