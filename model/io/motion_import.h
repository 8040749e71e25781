#pragma once

#include "model/io/import.h"

namespace formwright {

/// The text is kept as it is, so that a faulty script opens and can be mended.
Scene importMotion(const SourceFile& file, Context& context);

}  // namespace formwright
