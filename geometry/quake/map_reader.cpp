#include "geometry/quake/map_reader.h"

#include <cmath>
#include <map>

#include "geometry/core/error.h"
#include "geometry/quake/conventions.h"
#include "geometry/quake/tokens.h"

namespace formwright {
namespace {

/// Far above any editor's limit. Room is taken only as the points are read.
constexpr int maxSide = 9999;

/// Doom 3 starts its maps with `Version 2`.
void passVersion(Tokens& tokens) {
    if (lowerCase(tokens.peek()) == "version") {
        tokens.take();
        tokens.take();
    }
}

class MapParser {
public:
    MapParser(std::string_view text, Context& context) : tokens_(text), context_(context) {}

    std::vector<LooseQuilt> parse() && {
        passVersion(tokens_);
        while (!tokens_.atEnd()) {
            takeEntity();
        }
        if (patches_.empty()) {
            throw InvalidInput(
                message("it has no patches, and its %1 brushes are not read").with(brushes_));
        }
        if (brushes_ > 0) {
            context_.warn(brushes_ == 1
                              ? message("1 brush was passed over, as only patches are read")
                              : message("%1 brushes were passed over, as only patches are read")
                                    .with(brushes_));
        }
        for (const auto& [keyword, count] : unknown_) {
            context_.warn(message("“%1” blocks were passed over (%2 in all)").with(keyword, count));
        }
        return std::move(patches_);
    }

private:
    void takeEntity() {
        tokens_.expect('{');
        while (!tokens_.accept('}')) {
            if (tokens_.accept('{')) {
                context_.report(tokens_.shareRead());
                takePrimitive();
            } else {
                passKeyAndValue();
            }
        }
    }

    void passKeyAndValue() {
        for (const Message& expected :
             {message("a key in quotes or a brace"), message("a value in quotes")}) {
            if (!tokens_.peek().starts_with('"')) {
                tokens_.failToFind(expected);
            }
            tokens_.take();
        }
    }

    void takePrimitive() {
        const std::string keyword = lowerCase(tokens_.peek());
        if (keyword == "patchdef2" || keyword == "patchdef3") {
            tokens_.take();
            takePatch();
            return tokens_.expect('}');
        }
        if (keyword.starts_with('(') || keyword.starts_with("brushdef") || keyword == "}") {
            ++brushes_;
        } else {
            ++unknown_[excerpt(tokens_.peek())];
        }
        if (!tokens_.passBlock()) {
            tokens_.expect('}');
        }
    }

    void takePatch() {
        tokens_.expect('{');
        // Only Doom 3 quotes the name, and it gives the folder too.
        const std::string_view shader = tokens_.take();
        tokens_.expect('(');
        const int columns = takeSide();
        const int rows = takeSide();
        while (!tokens_.accept(')')) {
            tokens_.takeNumber();
        }
        LooseQuilt& quilt = patches_.emplace_back(takeGrid(columns, rows));
        quilt.traits.shader =
            shader.starts_with('"') ? shortShaderName(unquoted(shader)) : toUtf8(shader);
        while (!tokens_.accept('}')) {
            passKeyAndValue();
        }
    }

    int takeSide() {
        const std::size_t line = tokens_.line();
        const double side = tokens_.takeNumber();
        if (side < 3 || side > maxSide || std::fmod(side, 2) != 1) {
            const Message cause =
                message("a patch's side must be an odd number of points from 3 to %1, not %2");
            throw InvalidInput(atLine(line, cause.with(maxSide, side)));
        }
        return static_cast<int>(side);
    }

    /// The file lists one column after another.
    LooseQuilt takeGrid(int columns, int rows) {
        std::vector<std::array<double, 5>> listed;
        tokens_.expect('(');
        for (int column = 0; column < columns; ++column) {
            context_.checkStop();
            open(message("column %1 of %2"), column, columns);
            for (int row = 0; row < rows; ++row) {
                open(message("point %1 of %2"), row, rows);
                for (double& number : listed.emplace_back()) {
                    number = tokens_.takeNumber();
                }
                tokens_.expect(')');
            }
            tokens_.expect(')');
        }
        tokens_.expect(')');

        LooseQuilt quilt{2, 2, columns / 2, rows / 2};
        for (int index = 0; index < columns * rows; ++index) {
            const auto [x, y, z, s, t] = listed[index % columns * rows + index / columns];
            quilt.points.push_back(fromZUp({x, y, z}));
            quilt.traits.uvs.push_back(flippedVertically({s, t}));
        }
        return quilt;
    }

    void open(const Message& item, int index, int count) {
        if (!tokens_.accept('(')) {
            tokens_.failToFind(item.with(index + 1, count));
        }
    }

    Tokens tokens_;
    Context& context_;
    std::vector<LooseQuilt> patches_;
    std::size_t brushes_ = 0;
    std::map<std::string, std::size_t> unknown_;
};

}  // namespace

std::vector<LooseQuilt> readMap(std::string_view bytes, Context& context) {
    const DecodedText text(bytes);
    return MapParser(text.view(), context).parse();
}

bool looksLikeMap(std::string_view bytes) {
    const DecodedText text(bytes);
    Tokens tokens(text.view());
    passVersion(tokens);
    return tokens.accept('{') && text.view().find("\"classname\"") != std::string_view::npos;
}

}  // namespace formwright
