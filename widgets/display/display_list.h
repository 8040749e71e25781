#pragma once

#include <QObject>
#include <map>
#include <memory>
#include <vector>

#include "model/document/job_queue.h"
#include "model/document/selection.h"
#include "model/eval/evaluator.h"
#include "widgets/display/cage.h"
#include "widgets/display/image_store.h"
#include "widgets/display/shape.h"

namespace formwright {

struct DisplayObject {
    ObjectId id;
    Affine toWorld;
    Material material;
    bool locked;
    bool selected;
    std::shared_ptr<const Shape> shape;  ///< Null until its first result.
    std::shared_ptr<const Cage> cage;    ///< Null unless its control points are shown.

    Box worldBounds() const;

    /// A cage that would bury the picture if all of it were shown. Its far points fade, and one
    /// that is hidden by more than its reach is neither drawn nor picked, unless it is selected.
    bool hasCrowdedCage() const;

    /// The greatest factor by which its transform stretches an axis.
    double stretch() const;

    /// Adds the images that it is drawn with.
    void addImagesTo(ImageSources& sources) const;

    static Box transformed(const Box& box, const Affine& transform);
};

/// The weight of every point, for each object that has a soft selection.
using SoftSelection = std::map<ObjectId, std::vector<float>>;

struct DisplayOptions {
    bool showPoints = true;
    bool solid = true;  ///< Surfaces hide what is behind them.
};

/// What is on screen, for the renderer and for picking. Places, materials and control points come
/// straight from the scene, so they follow the mouse however slow the surfaces are.
class DisplayList : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void update(const Scene& scene, const Results& results, const Selection& selection,
                const SoftSelection& soft, const DisplayOptions& options);

    /// Forgets the shapes of a scene that was closed.
    void clear();

    const std::vector<DisplayObject>& objects() const { return objects_; }
    const DisplayObject* find(ObjectId id) const;
    Box bounds() const;
    bool isSolid() const { return solid_; }
    bool hasLevel() const;
    bool hasWater() const;
    std::size_t triangleCount() const;

    /// Large shapes are packed in the background, and the old ones stay until then.
    bool isBusy() const { return jobs_.isBusy(); }

signals:
    /// Background work has ended, and update() has something new to show.
    void packed();
    void failed(const formwright::Message& reason);

private:
    void updateShapes(const Scene& scene, const Results& results);
    void packInBackground(std::vector<std::pair<ObjectId, ShapeBuilder>> builders);

    std::vector<DisplayObject> objects_;
    std::map<ObjectId, std::shared_ptr<const Shape>> shapes_;
    std::map<ObjectId, std::shared_ptr<Cage>> cages_;
    std::uint64_t generation_ = 0;
    bool solid_ = true;
    JobQueue jobs_;
};

}  // namespace formwright
