#pragma once

#include "widgets/cracks/pattern_view.h"

namespace formwright {

/// A pattern as it lies on its model, in one view.
class SurfaceView final : public PatternView {
public:
    SurfaceView(CrackTarget target, const View& view);

    std::optional<QPointF> pixelOf(std::uint32_t node) const override;
    QPolygonF pathOf(std::size_t edge) const override;
    void moveNode(CrackPattern& pattern, std::uint32_t node, const QPointF& pixel) const override;
    std::optional<std::uint32_t> addNodeAt(CrackPattern& pattern,
                                           std::optional<std::uint32_t> parent,
                                           const QPointF& pixel) const override;

    /// The index of the anchor that holds a node.
    std::uint32_t anchorOf(std::uint32_t node) const { return skeleton_.routes[node].anchor; }

    /// The end of the lever that turns and scales an anchor's pattern.
    std::optional<QPointF> leverOf(std::uint32_t anchor) const;
    void pullLever(CrackPattern& pattern, std::uint32_t anchor, const QPointF& pixel) const;

private:
    Ray rayAt(const QPointF& pixel) const;
    std::optional<Vec3> pointAt(const QPointF& pixel) const;
    double leverLength(const SurfacePose& pose) const;

    View view_;
    CrackSkeleton skeleton_;
    std::vector<std::optional<QPointF>> pixels_;  ///< By node.
};

}  // namespace formwright
