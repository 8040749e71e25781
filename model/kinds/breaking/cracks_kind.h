#pragma once

#include "geometry/cracks/pattern.h"
#include "model/scene/object.h"

namespace formwright {

struct Surface;

/// The Output::workings of that kind: what a tool needs to draw on its surface.
struct CrackLayout {
    std::shared_ptr<const Surface> surface;
    CrackPattern pattern;  ///< Drawn or generated, without scattered copies.
};

bool hasCrackPattern(const Object& object);

/// Whether such an object's pattern is generated, and not in its `nodes`.
bool generatesPattern(const Values& values);

/// An object of that kind with no cracks yet.
Object blankCracks();

/// With that pattern drawn, in place of the one it had or generated.
Object withCrackPattern(Object object, const CrackPattern& pattern);

/// With a pattern that is generated where the old one lay. `style` is the id of a preset.
Object withGeneratedPattern(Object object, const std::string& style);

}  // namespace formwright
