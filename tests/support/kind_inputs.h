#pragma once

#include "model/scene/kind.h"

namespace formwright {

/// Such as "mesh:cube": something that the kind can take as its first input.
inline std::string inputFor(const Kind& kind, const std::string& mesh = "mesh:cube") {
    const PayloadType wanted = kind.needsInput() ? kind.inputs[0].accepts : PayloadType::Mesh;
    if (wanted == PayloadType::Voxels) {
        return "voxels:ball";
    }
    return wanted == PayloadType::Curve ? "curve:bezier" : mesh;
}

}  // namespace formwright
