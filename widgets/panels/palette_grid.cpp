#include "widgets/panels/palette_grid.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "model/kinds/voxels/voxels_kind.h"
#include "widgets/sculpt/ghosts.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

constexpr int swatchColumns = 15;
constexpr int swatchRows = 17;
constexpr QSize swatchSize(19, 13);

/// How far an arrow key moves through the materials, or 0.
int stepOf(const QKeyEvent& key) {
    static const std::map<int, int> steps{{Qt::Key_Left, -1},
                                          {Qt::Key_Right, 1},
                                          {Qt::Key_Up, -swatchColumns},
                                          {Qt::Key_Down, swatchColumns}};
    return steps.contains(key.key()) ? steps.at(key.key()) : 0;
}

}  // namespace

PalettePtr activePalette(const Editor& editor) {
    const ObjectId source = sculptedSource(editor.scene(), editor.selection().active());
    return source == ObjectId::None ? standardPalette()
                                    : voxelsIn(editor.scene().at(source))->palette;
}

PaletteGrid::PaletteGrid(Editor& editor, QWidget* parent) : QWidget(parent), editor_(editor) {
    setObjectName("paletteGrid");
    setAccessibleName(tr("Palette"));
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&editor, &Editor::changed, this, &PaletteGrid::refresh);
    refresh();
}

QSize PaletteGrid::sizeHint() const {
    return {swatchColumns * swatchSize.width(), swatchRows * swatchSize.height()};
}

QRectF PaletteGrid::swatchOf(int material) const {
    const auto corner = [this](int column, int row) {
        return QPoint(column * width() / swatchColumns, row * height() / swatchRows);
    };
    const auto [row, column] = std::div(material - 1, swatchColumns);
    return {QPointF(corner(column, row)), QPointF(corner(column + 1, row + 1))};
}

int PaletteGrid::materialAt(const QPointF& position) const {
    const int column = static_cast<int>(position.x() * swatchColumns / width());
    const int row = static_cast<int>(position.y() * swatchRows / height());
    return 1 + std::clamp(row, 0, swatchRows - 1) * swatchColumns +
           std::clamp(column, 0, swatchColumns - 1);
}

void PaletteGrid::choose(int material) {
    if (material >= 1 && material <= swatchColumns * swatchRows) {
        adjustSculpting(editor_, [material](SculptSettings& sculpt) {
            sculpt.material = static_cast<MaterialId>(material);
        });
    }
}

void PaletteGrid::refresh() {
    const PalettePtr palette = activePalette(editor_);
    const MaterialId chosen = editor_.settings().sculpt.material;
    if (palette != palette_ || chosen != chosen_) {
        palette_ = palette;
        chosen_ = chosen;
        update();
    }
}

bool PaletteGrid::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const int material = materialAt(help->pos());
        const QString name = toQString((*palette_)[material].look.name);
        QToolTip::showText(help->globalPos(), plainToolTip(tr("%1: %2").arg(material).arg(name)),
                           this, swatchOf(material).toRect());
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride && stepOf(*static_cast<QKeyEvent*>(event)) != 0) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void PaletteGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (int material = 1; material < std::ssize(*palette_); ++material) {
        painter.fillRect(swatchOf(material).adjusted(0, 0, -1, -1),
                         colourOf((*palette_)[material]));
    }
    const QRectF chosen = swatchOf(chosen_).adjusted(0, 0, -1, -1);
    painter.setPen(QPen(hasFocus() ? theme().accent : QColor(Qt::white), 2, Qt::SolidLine,
                        Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(chosen.adjusted(1, 1, -1, -1));
    painter.setPen(Qt::black);
    painter.drawRect(chosen.adjusted(2, 2, -3, -3));
}

void PaletteGrid::mousePressEvent(QMouseEvent* event) {
    choose(materialAt(event->position()));
}

void PaletteGrid::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton) {
        choose(materialAt(event->position()));
    }
}

void PaletteGrid::mouseReleaseEvent(QMouseEvent* /*event*/) {
    emit clicked();
}

void PaletteGrid::keyPressEvent(QKeyEvent* event) {
    if (const int step = stepOf(*event); step != 0) {
        choose(chosen_ + step);
    } else {
        QWidget::keyPressEvent(event);
    }
}

}  // namespace formwright
