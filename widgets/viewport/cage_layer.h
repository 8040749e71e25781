#pragma once

#include <map>
#include <memory>

#include "widgets/display/frame.h"
#include "widgets/viewport/effects.h"

namespace Qt3DCore {
class QEntity;
}

namespace formwright {

/// The control points of the selected objects, and the lines between them.
class CageLayer {
public:
    CageLayer(Qt3DCore::QEntity* root, const Effects& effects);
    ~CageLayer();

    void show(const Frame& frame);

private:
    class CageNode;

    Qt3DCore::QEntity* root_;
    const Effects& effects_;
    std::map<ObjectId, std::unique_ptr<CageNode>> cages_;
};

}  // namespace formwright
