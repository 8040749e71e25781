#pragma once

#include "widgets/interaction/picking.h"
#include "widgets/tools/handle_tool.h"
#include "widgets/tools/pen_stroke.h"

namespace formwright {

/// Draws curves: on from the selected end of one, or else a new one. It also closes them, inserts
/// points, and drags the points that are there.
class PenTool : public Tool {
public:
    explicit PenTool(Editor& editor) : editor_(editor), points_(editor) {}

    std::unique_ptr<Gesture> press(View& view, const Pointer& pointer) override;
    std::unique_ptr<Gesture> grab(View& view, const Pointer& pointer) override {
        return points_.grab(view, pointer);
    }
    bool hover(const View* view, const Pointer& pointer) override;
    void draw(const View& view, Overlay& overlay) const override;
    QString hint() const override;

private:
    /// What a press would do.
    struct Target {
        enum class Action { Add, Close, Insert, Drag };

        Action action;
        Vec3 position;
        ObjectId object = ObjectId::None;
        CurvePlace place{};
        std::uint32_t point = 0;
    };

    Target targetAt(const View& view, const Pointer& pointer) const;
    std::optional<Target> placeOnCurve(const View& view, const QPointF& pixel) const;
    std::unique_ptr<Gesture> pressPoint(const Target& target, const View& view,
                                        const Pointer& pointer);
    void insert(const Target& target);

    /// The handle that was pulled from the only point of the curve that is being drawn.
    std::optional<Vec3> looseHandle() const;
    void drawPreview(const View& view, const PenEnd& end, Overlay& overlay) const;

    Editor& editor_;
    HandleTool points_;
    std::optional<Vec3> firstHandle_;
    std::optional<Target> hovered_;
    const View* hoveredView_ = nullptr;
};

}  // namespace formwright
