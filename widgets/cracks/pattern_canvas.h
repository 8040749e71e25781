#pragma once

#include <QTransform>
#include <QWidget>

#include "widgets/cracks/pattern_view.h"
#include "widgets/interaction/gesture.h"

namespace formwright {

/// The active crack pattern laid flat, to draw and edit. It fits itself to the pattern.
class PatternCanvas : public QWidget {
public:
    explicit PatternCanvas(Editor& editor);

    /// Where a place of the pattern is drawn.
    QPointF pixelOf(const Vec2& place) const;

    /// The handles of the width and of the depth of a node.
    std::array<QPointF, 2> handlesOf(const CrackNode& node) const;

    void refresh();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// They point toward the middle, where there is room.
    std::array<QPointF, 2> handleWaysOf(const CrackNode& node) const;

    void fit(const CrackTarget& target);
    std::unique_ptr<Gesture> pressOnHandle(const QPointF& pixel);
    void paintActiveNode(QPainter& painter, const CrackNode& node) const;

    Editor& editor_;
    std::shared_ptr<const PatternView> view_;
    std::unique_ptr<Gesture> gesture_;
    QTransform toPixels_;
    bool followsPattern_ = true;  ///< Until the user zooms or pans.
    double handleUnit_ = 1;       ///< The width that puts its handle at the usual distance.
    std::optional<QPointF> panning_;
    PatternView::Hit hovered_;
};

}  // namespace formwright
