#pragma once

#include <QWidget>
#include <set>

#include "model/scene/address.h"
#include "widgets/panels/live_edit.h"
#include "widgets/panels/period_bars.h"

namespace formwright {

/// The frames of the range, with the playhead and the selected objects' keyframes. Dragging
/// scrubs, or moves the keyframes or the end of a verb's bar that it starts on.
class TimeRuler : public QWidget {
    Q_OBJECT

public:
    explicit TimeRuler(Editor& editor, QWidget* parent = nullptr);

    /// Where a keyframe at that frame is drawn.
    QPointF markerAt(int frame) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        int from;
        int offset = 0;
    };

    using KeyEdit = std::function<Scene(const Scene&, std::span<const Address>)>;

    void refresh();
    double xOf(double frame) const;
    PeriodBars::Scale barScale() const;
    LiveEdit::Change movingEnd(double x) const;
    int frameAt(double x) const;
    std::optional<int> keyframeAt(const QPointF& position) const;
    LiveEdit::Change onSelection(const KeyEdit& edit) const;
    LiveEdit::Change moving(int offset) const;
    void cancelDrag();
    void deleteChosen();
    void showMenu(const QPoint& globalPosition);
    void paintScale(QPainter& painter) const;
    void paintPlayhead(QPainter& painter) const;
    void paintKeyframes(QPainter& painter) const;

    Editor& editor_;
    LiveEdit edit_;
    PeriodBars periods_;
    std::set<int> keyframes_;
    std::set<int> chosen_;  ///< During a drag, where they were before it.
    std::optional<Drag> drag_;
    std::optional<PeriodEnd> draggedEnd_;
};

}  // namespace formwright
