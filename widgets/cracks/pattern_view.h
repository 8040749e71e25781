#pragma once

#include <QPolygonF>

#include "widgets/cracks/crack_target.h"

namespace formwright {

/// A pattern as it appears somewhere: flat in its panel, or on the model in the viewport.
class PatternView {
public:
    /// What lies under the pointer.
    struct Hit {
        std::optional<std::uint32_t> node{};
        std::optional<std::size_t> edge{};
        double share = 0;  ///< Of the way along the edge.
    };

    explicit PatternView(CrackTarget target) : target_(std::move(target)) {}
    virtual ~PatternView() = default;

    const CrackTarget& target() const { return target_; }

    /// Nothing if it cannot be seen.
    virtual std::optional<QPointF> pixelOf(std::uint32_t node) const = 0;

    /// From its first node to its second. Empty if it cannot be seen.
    virtual QPolygonF pathOf(std::size_t edge) const = 0;

    /// These leave the pattern alone where a pixel shows no place for a node. The pattern may have
    /// more nodes than the target's.
    virtual void moveNode(CrackPattern& pattern, std::uint32_t node,
                          const QPointF& pixel) const = 0;
    virtual std::optional<std::uint32_t> addNodeAt(CrackPattern& pattern,
                                                   std::optional<std::uint32_t> parent,
                                                   const QPointF& pixel) const = 0;

    std::optional<std::uint32_t> nodeNear(const QPointF& pixel,
                                          std::optional<std::uint32_t> except = {}) const;
    Hit hitAt(const QPointF& pixel) const;

private:
    CrackTarget target_;
};

/// Anchors are diamonds, and other nodes are dots.
void paintNode(QPainter& painter, const QPointF& pixel, bool isAnchor, const QColor& colour);

QColor colourOfNode(std::uint32_t node, const std::optional<std::uint32_t>& active,
                    const PatternView::Hit& hovered);

bool isAnchored(const CrackPattern& pattern, std::uint32_t node);

}  // namespace formwright
