#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "geometry/core/context.h"
#include "geometry/formats/obj_notes.h"
#include "geometry/patches/quilt.h"
#include "geometry/splines/spline.h"

namespace formwright {

struct ObjCurve {
    std::string name;  ///< Of the `o` that it is in, or empty.
    Spline spline;
};

/// The surfaces of one `o`. Each quilt's shader is the name of its material.
struct ObjSurfaces {
    std::string name;
    std::vector<LooseQuilt> quilts{};
};

struct ObjFreeForms {
    std::vector<ObjCurve> curves;
    std::vector<ObjSurfaces> surfaces;

    bool empty() const { return curves.empty() && surfaces.empty(); }
};

/// Reads the `curv` and `surf` elements of a DecodedText that parseObj() has passed. It is a pass
/// of its own, so that files of polygons pay nothing for weights and double precision.
/// Throws InvalidInput with the line and the cause.
ObjFreeForms readObjFreeForms(std::string_view text, ObjNotes& notes, const Context& context);

}  // namespace formwright
