#include "geometry/script/spelling.h"

#include <algorithm>
#include <numeric>

#include "geometry/script/scanner.h"

namespace formwright {

namespace {

constexpr std::size_t longestName = 40;

/// A letter that is added, dropped, replaced or swapped with the next is one edit (Damerau, 1964).
std::size_t editsBetween(std::string_view from, std::string_view to) {
    std::vector<std::size_t> earlier(to.size() + 1);
    std::vector<std::size_t> above(to.size() + 1);
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t done = 0; done < from.size(); ++done) {
        earlier.swap(above);
        above.swap(row);
        row[0] = done + 1;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t replaced = above[at - 1] + (from[done] == to[at - 1] ? 0 : 1);
            row[at] = std::min({replaced, above[at] + 1, row[at - 1] + 1});
            if (done > 0 && at > 1 && from[done] == to[at - 2] && from[done - 1] == to[at - 1]) {
                row[at] = std::min(row[at], earlier[at - 2] + 1);
            }
        }
    }
    return row.back();
}

}  // namespace

void suggestSpellings(Outline& outline, std::string_view text) {
    for (auto& [span, reason] : outline.errors) {
        const std::string_view name =
            text.substr(std::min(span.start, text.size()), span.end - span.start);
        if (name.size() < 3 || name.size() > longestName || !isLetter(name.front())) {
            continue;
        }
        std::size_t fewest = name.size() < 6 ? 2 : 3;
        std::string_view nearest;
        for (const Outline::Completion& known : outline.completions) {
            const std::string_view word =
                std::string_view(known.word).substr(0, known.word.find('('));
            if (const std::size_t edits = editsBetween(name, word.substr(0, 2 * longestName));
                edits < fewest) {
                fewest = edits;
                nearest = word;
            }
        }
        if (!nearest.empty() && fewest > 0) {
            reason = message("%1; did you mean “%2”?").with(reason, nearest);
        }
    }
}

}  // namespace formwright
