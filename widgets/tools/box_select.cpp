#include "widgets/tools/box_select.h"

#include "widgets/interaction/picking.h"
#include "widgets/tr.h"

namespace formwright {

QRectF BoxSelect::box() const {
    return QRectF(start_, pointer_.position).normalized().adjusted(0, 0, 1, 1) & view_.rect;
}

void BoxSelect::finish() {
    const bool removes = pointer_.has(Qt::ControlModifier);
    const bool replaces = !removes && !pointer_.has(Qt::ShiftModifier);
    Selection selection = editor_.selection();
    if (editor_.isEditingPoints()) {
        if (replaces) {
            selection.points.clear();
        }
        for (const auto& [id, indices] : pointsIn(editor_.display(), view_, box()).points) {
            removes ? selection.removePoints(id, indices) : selection.addPoints(id, indices);
        }
    } else {
        if (replaces) {
            selection = {};
        }
        for (const ObjectId id : objectsIn(editor_.display(), view_, box())) {
            removes ? selection.remove(id) : selection.add(id);
        }
    }
    editor_.document().select(selection);
}

void BoxSelect::draw(Overlay& overlay) const {
    const QRectF area = box().toRect();
    const QColor colour = theme().cage;
    overlay.fill(area, withAlpha(colour, 0.14));
    overlay.fill({area.left(), area.top(), area.width(), 1}, colour);
    overlay.fill({area.left(), area.bottom() - 1, area.width(), 1}, colour);
    overlay.fill({area.left(), area.top(), 1, area.height()}, colour);
    overlay.fill({area.right() - 1, area.top(), 1, area.height()}, colour);
}

QString BoxSelect::hint() const {
    return tr("Shift: add to the selection   Ctrl: take out of it   Esc: cancel");
}

}  // namespace formwright
