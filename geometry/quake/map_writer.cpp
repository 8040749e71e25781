#include "geometry/quake/map_writer.h"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "geometry/fitting/polynomial_fit.h"
#include "geometry/formats/distinct_names.h"
#include "geometry/formats/placed_quilts.h"
#include "geometry/quake/conventions.h"

namespace formwright {
namespace {

/// As a float, which is what the tools read, with no exponent and no trace of rounding about 0.
void addNumber(std::string& text, double value) {
    const float single = std::abs(value) < 1e-12 ? 0 : static_cast<float>(value);
    std::array<char, 64> digits;
    text += ' ';
    text.append(digits.data(),
                std::to_chars(digits.data(), &digits.back(), single, std::chars_format::fixed).ptr);
}

/// One word, in quotes if it would not be read back as one otherwise.
std::string shaderWord(const std::string& name, DistinctNames& names) {
    if (name.empty()) {
        return std::string(noShader);
    }
    std::string cleaned = name;
    std::ranges::replace_if(
        cleaned, [](unsigned char byte) { return byte < ' ' || byte == '"'; }, '_');
    const std::string& shader = names.of(name, cleaned);
    const bool isPlain = shader.find_first_of(" (){}") == std::string::npos &&
                         shader.find("//") == std::string::npos && !shader.starts_with("/*");
    return isPlain ? shader : '"' + shader + '"';
}

void addPatch(std::string& text, const LooseQuilt& quilt, std::size_t number,
              DistinctNames& shaders) {
    text += fmt::format("// brush {}\n{{\npatchDef2\n{{\n{}\n( {} {} 0 0 0 )\n(\n", number,
                        shaderWord(quilt.traits.shader, shaders), quilt.columns(), quilt.rows());
    for (int column = 0; column < quilt.columns(); ++column) {
        text += '(';
        for (int row = 0; row < quilt.rows(); ++row) {
            const Vec3 point = toZUp(quilt.at(column, row));
            const Vec2 uv = flippedVertically(quilt.traits.uvs[row * quilt.columns() + column]);
            text += " (";
            for (const double value : {point.x(), point.y(), point.z(), uv.x(), uv.y()}) {
                addNumber(text, value);
            }
            text += " )";
        }
        text += " )\n";
    }
    text += ")\n}\n}\n";
}

/// The first patch and the number of patches of each block along one side, as even as can be.
std::vector<std::pair<int, int>> blocksOf(int patches) {
    constexpr int most = maxMapPatchSide / 2;
    std::vector<std::pair<int, int>> blocks;
    for (int first = 0, left = (patches + most - 1) / most; left > 0; --left) {
        first += blocks.emplace_back(first, (patches - first) / left).second;
    }
    return blocks;
}

}  // namespace

std::string writeMap(std::vector<LooseQuilt> quilts, double tolerance, const Context& context) {
    std::string text = "// entity 0\n{\n\"classname\" \"worldspawn\"\n";
    std::size_t count = 0;
    DistinctNames shaders;
    for (const LooseQuilt& quilt : fitPolynomials(std::move(quilts), {2, tolerance}, context)) {
        for (const auto& [row, rows] : blocksOf(quilt.patchesV)) {
            for (const auto& [column, columns] : blocksOf(quilt.patchesU)) {
                context.checkStop();
                addPatch(text, blockOfPatches(quilt, column, row, columns, rows), count++, shaders);
            }
        }
    }
    return text + "}\n";
}

}  // namespace formwright
