#include "geometry/formats/patch_list.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "geometry/core/error.h"
#include "geometry/formats/text.h"
#include "geometry/formats/text_encoding.h"

namespace formwright {
namespace {

// The line after the patch count tells the three layouts apart by how many numbers it has.
constexpr std::size_t bptRow = 2;
constexpr std::size_t bezRow = 12;
constexpr std::size_t indexedRow = 16;

constexpr std::int64_t maxCount = std::numeric_limits<std::int32_t>::max();

/// Walks the lines that hold something, split at blanks and commas.
class Rows {
public:
    explicit Rows(std::string_view text) : lines_(text), size_(text.size()), end_(text.end()) {
        advance();
    }

    bool atEnd() const { return fields_.empty(); }
    std::size_t width() const { return fields_.size(); }
    std::size_t line() const { return lines_.number(); }
    std::string_view text() const { return lines_.line(); }
    double shareRead() const { return std::min(1.0, static_cast<double>(bytesRead_) / size_); }

    void advance() {
        fields_.clear();
        while (fields_.empty() && lines_.next()) {
            bytesRead_ += text().size();
            for (Words words(text()); !words.empty();) {
                splitAtCommas(words.take());
            }
        }
    }

    bool isNumeric() const {
        return std::ranges::all_of(fields_,
                                   [](auto field) { return parseNumber(field).has_value(); });
    }

    [[noreturn]] void fail(const Message& cause) const {
        const bool binary = !atEnd() && isBinary(text());
        throw InvalidInput(atLine(line(), binary ? binaryData() : cause));
    }

    void requireWidth(std::size_t width, const Message& expected) const {
        if (atEnd()) {
            fail(message("the file ends where %1 should be").with(expected));
        }
        if (fields_.size() == width) {
            return;
        }
        if (const auto word = decimalComma(width)) {
            fail(notANumber(*word));
        }
        if (fields_.size() < width && text().end() == end_) {
            fail(message("the file is cut short in %1").with(expected));
        }
        fail(message("“%1” stands where %2 should be").with(excerpt(text()), expected));
    }

    /// A whole number from 1 to `largest`. Spreadsheets may have written it as `3.0`.
    std::int64_t count(std::size_t column, std::int64_t largest, const Message& what) const {
        const double value = number(column);
        if (!(value >= 1 && value <= largest) || value != std::floor(value)) {
            fail(message("%1 “%2” is not a whole number from 1 to %3")
                     .with(what, excerpt(fields_[column]), largest));
        }
        return static_cast<std::int64_t>(value);
    }

    void takePoints(std::size_t count, const Message& expected, std::vector<Vec3>& points) {
        requireWidth(3 * count, expected);
        for (std::size_t column = 0; column < width(); column += 3) {
            points.push_back(
                fromZUp({coordinate(column), coordinate(column + 1), coordinate(column + 2)}));
        }
        advance();
    }

private:
    void splitAtCommas(std::string_view word) {
        while (!word.empty()) {
            const std::string_view field = word.substr(0, word.find(','));
            if (!field.empty()) {
                fields_.push_back(field);
            }
            word.remove_prefix(std::min(field.size() + 1, word.size()));
        }
    }

    /// A word with a comma, if the row would have the right width without splitting at those.
    std::optional<std::string_view> decimalComma(std::size_t width) const {
        std::optional<std::string_view> found;
        std::size_t count = 0;
        for (Words words(text()); !words.empty(); ++count) {
            const std::string_view word = words.take();
            if (!found && std::ranges::count(word, ',') == 1) {
                found = word;
            }
        }
        return count == width ? found : std::nullopt;
    }

    double number(std::size_t column) const {
        const auto value = parseNumber(fields_[column]);
        if (!value) {
            fail(notANumber(fields_[column]));
        }
        return *value;
    }

    double coordinate(std::size_t column) const {
        const double value = number(column);
        if (!isUsablePosition(Vec3::Constant(value))) {
            fail(unusableCoordinate(value, fields_[column]));
        }
        return value;
    }

    LineReader lines_;
    std::vector<std::string_view> fields_;
    std::size_t size_;
    std::string_view::const_iterator end_;
    std::size_t bytesRead_ = 0;
};

std::size_t takeCount(Rows& rows, const Message& what) {
    rows.requireWidth(1, what);
    const std::size_t count = rows.count(0, maxCount, what);
    rows.advance();
    return count;
}

/// `patch` reads "patch 3 of 32".
LooseQuilt takeBptPatch(Rows& rows, const Message& patch) {
    rows.requireWidth(bptRow, message("the two degrees of %1").with(patch));
    LooseQuilt quilt;
    quilt.degreeU = rows.count(0, maxDegree, message("the degree"));
    quilt.degreeV = rows.count(1, maxDegree, message("the degree"));
    rows.advance();
    const Message expected = message("the x, y and z of a point of %1").with(patch);
    for (int point = 0; point < (quilt.degreeU + 1) * (quilt.degreeV + 1); ++point) {
        rows.takePoints(1, expected, quilt.points);
    }
    return quilt;
}

LooseQuilt takeBezPatch(Rows& rows, const Message& patch) {
    const Message expected = message("a row of 12 numbers of %1").with(patch);
    LooseQuilt quilt;
    for (int row = 0; row < 4; ++row) {
        rows.takePoints(4, expected, quilt.points);
    }
    return quilt;
}

struct IndexedPatch {
    std::size_t line = 0;
    std::array<std::size_t, indexedRow> indices{};  ///< From 1.
};

IndexedPatch takeIndexedPatch(Rows& rows, const Message& patch) {
    rows.requireWidth(indexedRow, message("the 16 indices of %1").with(patch));
    IndexedPatch indexed;
    indexed.line = rows.line();
    for (std::size_t column = 0; column < indexedRow; ++column) {
        indexed.indices[column] = rows.count(column, maxCount, message("the index"));
    }
    rows.advance();
    return indexed;
}

template <typename TakePatch>
auto takePatches(Rows& rows, std::size_t count, TakePatch takePatch, const Context& context) {
    std::vector<decltype(takePatch(rows, Message()))> patches;
    const std::size_t firstWidth = rows.width();
    while (patches.size() < count) {
        patches.push_back(
            takePatch(rows, message("patch %1 of %2").with(patches.size() + 1, count)));
        context.requireTriangles(2.0 * patches.size());
        context.report(rows.shareRead());
    }
    if (rows.width() == firstWidth) {
        rows.fail(message("there are more patches than the %1 announced").with(count));
    }
    return patches;
}

std::vector<LooseQuilt> takeIndexedList(Rows& rows, std::size_t count, const Context& context) {
    const std::vector<IndexedPatch> patches = takePatches(rows, count, takeIndexedPatch, context);
    const std::size_t pointCount = takeCount(rows, message("the number of points"));
    for (const IndexedPatch& patch : patches) {
        if (const std::size_t index = std::ranges::max(patch.indices); index > pointCount) {
            const Message cause =
                message("the index “%1” is out of range, as the number of points is %2");
            throw InvalidInput(atLine(patch.line, cause.with(index, pointCount)));
        }
    }
    std::vector<Vec3> points;
    while (points.size() < pointCount) {
        context.checkStop();
        const Message expected = message("the x, y and z of point %1 of %2");
        rows.takePoints(1, expected.with(points.size() + 1, pointCount), points);
    }
    std::vector<LooseQuilt> quilts;
    for (const IndexedPatch& patch : patches) {
        LooseQuilt& quilt = quilts.emplace_back();
        for (const std::size_t index : patch.indices) {
            quilt.points.push_back(points[index - 1]);
        }
    }
    return quilts;
}

std::vector<LooseQuilt> takeQuilts(Rows& rows, const Context& context) {
    const std::size_t count = takeCount(rows, message("the number of patches"));
    if (rows.width() == indexedRow) {
        return takeIndexedList(rows, count, context);
    }
    if (rows.width() == bptRow) {
        return takePatches(rows, count, takeBptPatch, context);
    }
    rows.requireWidth(bezRow, message("2 degrees, 12 coordinates or 16 indices"));
    return takePatches(rows, count, takeBezPatch, context);
}

}  // namespace

ControlNet readPatchList(std::string_view bytes, Context& context) {
    const DecodedText text(bytes);
    Rows rows(text.view());
    const std::vector<LooseQuilt> quilts = takeQuilts(rows, context);
    if (!rows.atEnd()) {
        rows.fail(message("“%1” is left over after all that the counts announce")
                      .with(excerpt(rows.text())));
    }
    return ControlNet::weld(quilts);
}

bool looksLikePatchList(std::string_view bytes) {
    const DecodedText text(bytes);
    Rows rows(text.view());
    if (rows.width() != 1 || !rows.isNumeric()) {
        return false;
    }
    rows.advance();
    const std::size_t width = rows.width();
    return (width == bptRow || width == bezRow || width == indexedRow) && rows.isNumeric();
}

}  // namespace formwright
