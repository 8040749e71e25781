#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"
#include "geometry/formats/obj_freeform_reader.h"

namespace formwright {

/// What one `o` statement holds. `name` is empty for elements before the first.
struct ObjPiece {
    std::string name;
    Mesh mesh;  ///< Its materials have only their names: the libraries give the rest.
    Polylines lines;
    std::vector<std::uint32_t> fileVertices;  ///< The `v` of each vertex, from 0.
};

struct ObjFile {
    std::vector<ObjPiece> pieces;  ///< None of them is empty.
    ObjFreeForms freeForms;
    std::vector<std::string> materialLibraries;  ///< The rest of each `mtllib` line.
    std::uint32_t vertexCount = 0;               ///< Of `v` statements.
};

/// Reads a Wavefront OBJ file from its bytes. Throws InvalidInput with the line and the cause.
/// What it passes over or mends goes to the context as a warning.
ObjFile readObj(std::string_view bytes, Context& context);

/// Whether a file that starts with these bytes is an OBJ file.
bool looksLikeObj(std::string_view bytes);

}  // namespace formwright
