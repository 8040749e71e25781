#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "widgets/display/display_part.h"
#include "widgets/viewport/nodes.h"

namespace formwright {

/// The buffers of one part. They are filled again for the next part, so a drag makes no nodes.
class PartNode {
public:
    explicit PartNode(Qt3DCore::QEntity* parent) : entity_(adopt(parent, new Qt3DCore::QEntity)) {}

    const DisplayPart* part() const { return part_.get(); }
    void load(DisplayPartPtr part);

    /// The runs must first be drawn in order.
    void drawRun(std::size_t index, Qt3DRender::QMaterial* material);
    void hideRunsFrom(std::size_t first);

    /// Null hides them.
    void drawLines(Qt3DRender::QMaterial* material);

private:
    std::unique_ptr<Qt3DCore::QEntity> entity_;
    Qt3DCore::QBuffer* vertices_ = adopt(entity_.get(), new Qt3DCore::QBuffer);
    Qt3DCore::QBuffer* triangles_ = adopt(entity_.get(), new Qt3DCore::QBuffer);
    Qt3DCore::QBuffer* copies_ = adopt(entity_.get(), new Qt3DCore::QBuffer);
    Qt3DCore::QBuffer* lineIndices_ = nullptr;
    DisplayPartPtr part_;
    std::vector<Drawable> runs_;
    std::optional<Drawable> lines_;
    bool linesLoaded_ = false;
};

}  // namespace formwright
