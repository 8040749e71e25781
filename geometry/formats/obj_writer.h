#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "geometry/core/context.h"
#include "geometry/core/mesh.h"
#include "geometry/patches/control_net.h"
#include "geometry/splines/spline.h"

namespace formwright {

/// One `o` of the file. Its meshes are welded to each other: one `v` for each position and sheet.
struct ObjObject {
    std::string name;
    Affine transform = Affine::Identity();
    std::vector<const Mesh*> meshes;
    std::vector<const Polylines*> lines;

    /// Serves faces that have no material. Those that have one are tinted by its colour, and take
    /// its texture if it has one.
    Material material;

    // These are written as free-form elements.
    std::vector<ControlNet> nets{};
    std::vector<const Spline*> splines{};
};

/// Takes the next bytes of a file. It may throw to stop the writer.
using ByteSink = std::function<void(std::string_view)>;

/// Writes a Wavefront OBJ file whose floats read back exactly, and the same bytes for the same
/// objects on any number of threads. Returns the materials that it named, for writeMtl().
std::vector<Material> writeObj(std::span<const ObjObject> objects, std::string_view materialLibrary,
                               const ByteSink& sink, Context& context);

}  // namespace formwright
