#include "widgets/window/snap_step_box.h"

#include <QStandardItemModel>
#include <cmath>

#include "widgets/fields/numbers.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

constexpr int stepRole = Qt::UserRole;
constexpr int binaryRole = Qt::UserRole + 1;

}  // namespace

SnapStepBox::SnapStepBox(Editor& editor) : editor_(editor) {
    setObjectName("snapStep");
    setAccessibleName(tr("Snap step"));
    setToolTip(
        tr("The step that moves snap to. Auto follows the grid as you zoom, and [ and ] halve and "
           "double it."));
    setMinimumWidth(84);
    setMaxVisibleItems(26);
    view()->setMinimumWidth(130);
    addStep(tr("Auto"), 0, false);
    addHeading(tr("Decimal"));
    for (const double step : {0.001, 0.01, 0.05, 0.1, 1.0, 5.0, 10.0, 100.0}) {
        addStep(formatLength(step), step, false);
    }
    addHeading(tr("Powers of two"));
    for (const int parts : {8, 4, 2}) {
        addStep(tr("1/%1 m").arg(parts), 1.0 / parts, true);
    }
    for (int step = 1; step <= 256; step *= 2) {
        addStep(formatLength(step), step, true);
    }
    listedCount_ = count();
    connect(this, &QComboBox::activated, this, [this] {
        editor_.setSnapStep(currentData(stepRole).toDouble(), currentData(binaryRole).toBool());
    });
    connect(&editor, &Editor::changed, this, &SnapStepBox::showSetting);
}

void SnapStepBox::addHeading(const QString& text) {
    addItem(text, -1.0);
    qobject_cast<QStandardItemModel*>(model())->item(count() - 1)->setEnabled(false);
}

void SnapStepBox::addStep(const QString& text, double step, bool binary) {
    addItem(text, step);
    setItemData(count() - 1, binary, binaryRole);
}

void SnapStepBox::showSetting() {
    const double step = editor_.settings().snapStep;
    const bool binary = editor_.settings().gridBase().binary;
    for (int index = 0; index < count(); ++index) {
        if (itemData(index, stepRole).toDouble() == step &&
            itemData(index, binaryRole).toBool() == binary) {
            setCurrentIndex(index);
            return;
        }
    }
    removeItem(listedCount_);
    addStep(formatLength(step), step, binary);
    setCurrentIndex(listedCount_);
}

}  // namespace formwright
