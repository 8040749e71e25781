#pragma once

#include <QWidget>

#include "geometry/voxels/palette.h"
#include "widgets/interaction/editor.h"

namespace formwright {

/// The swatches of the canvas's palette. A click or the arrow keys choose the brush's material.
class PaletteGrid : public QWidget {
    Q_OBJECT

public:
    explicit PaletteGrid(Editor& editor, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QRectF swatchOf(int material) const;

signals:
    void clicked();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int materialAt(const QPointF& position) const;
    void choose(int material);
    void refresh();

    Editor& editor_;
    PalettePtr palette_;
    MaterialId chosen_ = air;
};

/// That of the active object, or else the one that a new volume would get.
PalettePtr activePalette(const Editor& editor);

}  // namespace formwright
