#include "geometry/buildings/argument_forms.h"

#include <algorithm>
#include <vector>

#include "geometry/buildings/declarations.h"
#include "geometry/script/compiler.h"

namespace formwright::cga {

namespace {

/// For each argument that comes next, whether it is just one of the keywords.
std::vector<bool> keywordsAhead(Scanner ahead, const Operation& operation) {
    std::vector<bool> found;
    for (; !ahead.atEnd() && ahead.peek() != ')' && found.size() <= maxArguments; ahead.take(",")) {
        const bool isWord =
            std::ranges::count(operation.keywords, ahead.source().plain(ahead.takeName())) > 0;
        found.push_back(isWord && (ahead.peek() == ',' || ahead.peek() == ')'));
        for (int depth = 0;
             !ahead.atEnd() && (depth > 0 || (ahead.peek() != ',' && ahead.peek() != ')'));
             skipToken(ahead)) {
            depth += ahead.peek() == '(' ? 1 : ahead.peek() == ')' ? -1 : 0;
        }
    }
    return found;
}

}  // namespace

std::string_view formAhead(Scanner rest, TextSpan name, const Operation& operation) {
    const std::vector<bool> isWord =
        rest.take("(") ? keywordsAhead(rest, operation) : std::vector<bool>();
    const std::vector<std::string_view>& forms = operation.forms;
    auto found = std::ranges::find_if(forms, [&isWord](std::string_view form) {
        return std::ranges::equal(form, isWord,
                                  [](char letter, bool word) { return letter != 'k' || word; });
    });
    if (found == forms.end()) {
        found = std::ranges::find(forms, isWord.size(), std::ranges::size);
    }
    if (found == forms.end()) {
        rest.source().fail(name, message("the number of values for “%1” must be %2, not %3")
                                     .with(operation.name, forms.front().size(), isWord.size()));
    }
    return *found;
}

}  // namespace formwright::cga
