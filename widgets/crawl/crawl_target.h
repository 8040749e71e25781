#pragma once

#include "model/kinds/crawling/crawl_kind.h"
#include "widgets/interaction/editor.h"

namespace formwright {

/// A goal, a start or an obstacle.
struct CrawlMark {
    CrawlTask list;
    std::size_t index;

    bool operator==(const CrawlMark&) const = default;
};

/// The active crawl, on its body as that is posed now. Marks are stored on the body at rest.
class CrawlTarget {
public:
    /// Null if it is no crawl, or is locked or not evaluated yet. `last` may lend its ray index.
    static std::shared_ptr<const CrawlTarget> in(const Editor& editor, const CrawlTarget* last);

    struct Spot {
        Vec3 rest;
        Vec3 world;
        double unitsPerPixel;  ///< Of the body's own space.
    };

    ObjectId object() const { return object_; }

    std::optional<Spot> spotAt(const View& view, const QPointF& pixel) const;

    /// Where a stored position is now. Nothing if the body hides it.
    std::optional<Spot> seenSpot(const View& view, const Vec3& rest) const;

private:
    Spot spotOf(const View& view, const Place& place) const;

    ObjectId object_ = ObjectId::None;
    CrawlLayout layout_;
    Affine toWorld_;
    std::shared_ptr<const RayIndex> rays_;  ///< Of the pose.
};

/// The key of the parameter that a task changes.
const char* keyOf(CrawlTask task);

inline bool paints(CrawlTask task) {
    return task == CrawlTask::PaintStarts || task == CrawlTask::PaintObstacles;
}

/// The marks or the daubs of one list, in a form that suits them all.
struct MarkRow {
    Vec3 position;
    double radius = 0;
    bool erases = false;
};

std::vector<MarkRow> rowsOf(const Object& crawl, CrawlTask list);
Scene withRows(const Scene& scene, ObjectId crawl, CrawlTask list, std::span<const MarkRow> rows);

}  // namespace formwright
