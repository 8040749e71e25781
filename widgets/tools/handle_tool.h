#pragma once

#include "widgets/interaction/gesture.h"
#include "widgets/interaction/picking.h"
#include "widgets/tools/gizmo.h"

namespace formwright {

/// Selects and transforms objects, and the control points of every kind that has handles.
class HandleTool : public Tool {
public:
    explicit HandleTool(Editor& editor) : editor_(editor) {}

    std::unique_ptr<Gesture> press(View& view, const Pointer& pointer) override;
    void doubleClick(View& view, const Pointer& pointer) override;
    std::unique_ptr<Gesture> grab(View& view, const Pointer& pointer) override;
    bool hover(const View* view, const Pointer& pointer) override;
    ObjectId hoveredObject() const override { return hovered_.object; }
    void draw(const View& view, Overlay& overlay) const override;
    QString hint() const override;

protected:
    Editor& editor_;

private:
    /// What a press would take hold of. At most one member is set.
    struct Target {
        std::optional<Constraint> gizmo{};
        std::optional<PointHit> point{};
        ObjectId object = ObjectId::None;
    };

    Target targetAt(const View& view, const QPointF& pixel) const;
    void click(const Target& target, const Pointer& pointer);
    void clickPoint(const PointHit& hit, bool toggles);
    void clickObject(ObjectId id, bool toggles);
    std::unique_ptr<Gesture> drag(const Target& target, const View& view, const Pointer& pointer);

    Target hovered_;
    const View* hoveredView_ = nullptr;
};

}  // namespace formwright
