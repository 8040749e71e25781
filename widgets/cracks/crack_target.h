#pragma once

#include "geometry/cracks/pattern_edits.h"
#include "geometry/cracks/skeleton.h"
#include "widgets/interaction/editor.h"

namespace formwright {

/// The pattern that the crack tools work on, and what it lies on.
struct CrackTarget {
    ObjectId object;
    CrackPattern pattern;
    std::shared_ptr<const Surface> surface;
    SkeletonOptions options;
    Affine toWorld;

    /// Where some pattern would lie. It has no pieces, and is empty if it cannot be laid.
    CrackSkeleton laid(const CrackPattern& some) const;

    std::vector<std::optional<CrackAnchor>> placesOf(const CrackPattern& some) const;

    /// One with the width and the depth for a new crack, or for one that goes on from a node.
    CrackNode nodeAfter(const CrackPattern& some, std::optional<std::uint32_t> parent) const;
};

/// The active object if it has a pattern, or else the nearest such that it is made from.
ObjectId crackedSource(const Scene& scene, ObjectId id);

/// Nothing if there is none, or it is locked or not evaluated yet.
std::optional<CrackTarget> crackTargetIn(const Editor& editor);

/// The node that is selected, if the pattern has it.
std::optional<std::uint32_t> activeNode(const Editor& editor, const CrackPattern& pattern);
void setActiveNode(Editor& editor, std::optional<std::uint32_t> node);

Scene withPattern(const Scene& scene, const CrackTarget& target, const CrackPattern& pattern);

/// Makes one undo step of a change to the target's pattern.
void editPattern(Editor& editor, const QString& name,
                 const std::function<void(CrackPattern&, const CrackTarget&)>& change);

void deleteActiveNode(Editor& editor);

}  // namespace formwright
