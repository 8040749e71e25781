#include "geometry/buildings/declarations.h"

#include <algorithm>
#include <map>

#include "geometry/formats/text.h"
#include "geometry/script/comments.h"

namespace formwright::cga {

namespace {

using Sort = Declaration::Sort;

const std::map<std::string_view, Sort> openingWords{
    {"attr", Sort::Attribute},  {"const", Sort::Constant},    {"import", Sort::Import},
    {"version", Sort::Version}, {"extension", Sort::Unknown}, {"style", Sort::Unknown}};

/// What the name that was just taken declares, if anything. The scanner is a copy.
std::optional<Sort> declaredBy(Scanner scanner, bool isInBrackets) {
    if (scanner.take("(")) {
        while (!scanner.takeName().empty() && scanner.take(",")) {
        }
        if (!scanner.take(")")) {
            return std::nullopt;
        }
    }
    if (!isInBrackets && !scanner.text().starts_with("==") && scanner.take("=")) {
        return Sort::Function;
    }
    return takeArrow(scanner) ? std::optional(Sort::Rule) : std::nullopt;
}

}  // namespace

bool takeArrow(Scanner& scanner) {
    if (!scanner.take("-")) {
        return false;
    }
    scanner.take("-");
    return scanner.take(">");
}

void skipToken(Scanner& scanner) {
    const std::string_view text = scanner.text();
    if (scanner.peek() == '"') {
        scanner.skip(endOfQuoted(text, 0));
    } else if (isDigit(scanner.peek())) {
        scanner.skip(std::min(text.find_first_not_of("0123456789.e"), text.size()));
    } else if (scanner.takeName().empty()) {
        scanner.skip(1);
    }
}

std::vector<Declaration> declarationsIn(SourceText& source, TextSpan file, Outline& outline) {
    blankComments(source, file, outline);
    std::vector<Declaration> found{{Sort::Unknown, file}};
    int depth = 0;
    for (Scanner scanner(source, file, Syntax::Cga); !scanner.atEnd();) {
        const std::size_t start = scanner.rest().start;
        std::optional<Sort> sort;
        if (scanner.take("@")) {
            sort = Sort::Annotation;
            scanner.takeName();
        } else if (const std::string_view name = source.plain(scanner.takeName()); name.empty()) {
            depth += std::string_view("([{").find(scanner.peek()) != std::string_view::npos ? 1 : 0;
            depth -= std::string_view(")]}").find(scanner.peek()) != std::string_view::npos ? 1 : 0;
            skipToken(scanner);
        } else if (const auto word = openingWords.find(name); word == openingWords.end()) {
            sort = declaredBy(scanner, depth > 0);
        } else if (word->second != Sort::Unknown ||
                   (depth <= 0 && isLetter(scanner.peek()) && start > 0 &&
                    source.plain()[start - 1] == '\n')) {
            sort = word->second;
            if (sort != Sort::Version) {
                scanner.takeName();
            }
        }
        if (sort) {
            found.back().span = source.trimmed({found.back().span.start, start});
            found.push_back({*sort, {start, file.end}});
            depth = 0;
        }
    }
    found.back().span = source.trimmed(found.back().span);
    std::erase_if(found, [](const Declaration& each) { return each.span.empty(); });
    return found;
}

std::vector<std::string> fileNamesIn(std::string_view text) {
    std::vector<std::string> names;
    for (std::size_t open = text.find('"'); open < text.size();
         open = text.find('"', endOfQuoted(text, open))) {
        std::string_view quoted = text.substr(open + 1, endOfQuoted(text, open) - open - 1);
        quoted.remove_suffix(std::min<std::size_t>(1, quoted.size()));
        const std::size_t dot = quoted.rfind('.');
        if (dot < quoted.size() && dot + 2 < quoted.size() && isLetter(quoted[dot + 1]) &&
            std::ranges::count(names, quoted) == 0 && names.size() < 1000) {
            names.emplace_back(quoted);
        }
    }
    return names;
}

}  // namespace formwright::cga
