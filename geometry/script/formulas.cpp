#include "geometry/script/formulas.h"

namespace formwright {

namespace {

constexpr std::string_view opening = " /* was ";
constexpr std::string_view closing = " */";

std::string replaced(std::string_view whole, std::string_view from, std::string_view to) {
    std::string text(whole);
    for (std::size_t at = text.find(from); at < text.size(); at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

}  // namespace

std::string keptFormula(std::string_view formula) {
    return std::string(opening) + replaced(formula, "*/", "*\\/") + std::string(closing);
}

void findKeptFormula(const SourceText& source, Outline::Constant& constant) {
    const std::size_t start = source.characterAt(constant.literal.end - 1).end;
    const std::string_view rest = source.typed({start, source.whole().end});
    if (!rest.starts_with(opening)) {
        return;
    }
    const std::size_t end = rest.find("*/");
    if (end < rest.size() && end > opening.size() + 1 && rest[end - 1] == ' ') {
        constant.formula =
            replaced(rest.substr(opening.size(), end - 1 - opening.size()), "*\\/", "*/");
        constant.literal.end = start + end + 2;
    }
}

}  // namespace formwright
