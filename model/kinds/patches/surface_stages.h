#pragma once

#include "model/eval/evaluation.h"
#include "model/kinds/patches/surface_layout.h"

namespace formwright {

/// A list as the result of a stage.
template <typename Element>
struct Listed {
    std::vector<Element> elements;

    friend std::size_t bytesOf(const Listed& list) {
        return sizeof list + list.elements.size() * sizeof(Element);
    }
};

/// One evaluation of a net under the surface parameters: the source that the geometry reads, and
/// the cache of what is worked out for each group.
class SurfaceStages {
public:
    /// Throws FileError if a height image cannot be read.
    SurfaceStages(const ControlNet& net, Evaluation& evaluation);
    SurfaceStages(const SurfaceStages&) = delete;
    SurfaceStages& operator=(const SurfaceStages&) = delete;

    Evaluation& evaluation() const { return evaluation_; }
    const SurfaceSource& source() const { return source_; }
    const Adjacency& adjacency();

    /// Groups of a size that suits this level.
    std::shared_ptr<const SurfaceLayout> layout(int level);

    /// Two keys lead to a group's result. The first is quick to make but changes when any point
    /// in a nearby chunk moves. Only then is the second made, from the group's own points.
    /// `stage` stands for whatever else `compute` reads.
    template <typename Result, typename Compute>
    std::shared_ptr<const Result> memo(const SurfaceLayout::Group& group, const Hash& stage,
                                       const Compute& compute) const {
        const Hash key = keyOf(group, stage);
        const Hash nearbyKey = hashOf(key, source_.net.points().hashOfChunks(group.reach.chunks));
        return evaluation_.memo<Result>(nearbyKey, [&] {
            return evaluation_.memo<Result>(hashOf(key, hashOfPoints(source_.net, group.reach)),
                                            compute);
        });
    }

    /// The mesh of each group, with the progress reported: that of the object's last evaluation if
    /// nothing near it has changed, and else as memo() finds it.
    std::vector<Part> meshes(const std::shared_ptr<const SurfaceLayout>& layout,
                             const std::function<Hash(std::size_t group)>& stage,
                             const std::function<Mesh(std::size_t group)>& compute);

    /// The Output::workings that let the next evaluation start from the last call of meshes().
    std::any takeWorkings() { return std::move(workings_); }

    /// By how much a draft should cut down so many triangles: 1 or less.
    double draftShare(double triangles) const;

private:
    Hash keyOf(const SurfaceLayout::Group& group, const Hash& stage) const;

    Evaluation& evaluation_;
    UvOptions uvOptions_;
    std::shared_ptr<const Listed<UvCharts::value_type>> charts_;
    std::shared_ptr<const Adjacency> adjacency_;
    SurfaceSource source_;
    Hash style_;  ///< Stands for all of the source but the net.
    std::any workings_;
};

}  // namespace formwright
