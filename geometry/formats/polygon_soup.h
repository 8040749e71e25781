#pragma once

#include <span>

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"
#include "geometry/formats/text.h"

namespace formwright {

/// Adds a polygon whose corners are vertices of the mesh. Throws InvalidInput if one is not.
void addPolygon(Mesh& mesh, std::span<const std::int64_t> corners, const Context& context);

/// Throws InvalidInput unless it can be a position.
Vec3f checkedPosition(const Vec3& position);

/// Drops what is not finite among its normals, UVs and colours, and keeps apart surfaces that only
/// touch. Throws InvalidInput if it has no faces.
Mesh finishedSoup(Mesh mesh);

/// The words of a text file, whatever lines they are on.
class WordStream {
public:
    explicit WordStream(std::string_view text, std::size_t firstLine = 1)
        : lines_(text, firstLine) {}

    /// Nothing at the end of the file.
    std::string_view peek();

    // These throw InvalidInput at the end of the file, or for a word of another kind.
    std::string_view take();
    double takeNumber();
    std::int64_t takeInteger();

    bool isAtEndOfLine() const { return words_.empty(); }
    void skipLine() { words_ = Words({}); }
    std::size_t line() const { return lines_.number(); }

private:
    LineReader lines_;
    Words words_{{}};
};

}  // namespace formwright
