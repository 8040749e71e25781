#include "widgets/window/map_scale_field.h"

#include <QHBoxLayout>

#include "widgets/fields/drop_down.h"
#include "widgets/fields/number_field.h"

namespace formwright {
namespace {

constexpr double usualUnitsPerMetre = 32;
constexpr int typedChoice = 2;

}  // namespace

MapScaleField::MapScaleField(const QString& unscaled, double unitsPerMetre)
    : choice_(new DropDown), typed_(new NumberField({.range = {1e-6, 1e6}})) {
    choice_->setObjectName("scale");
    choice_->setAccessibleName(tr("Scale"));
    choice_->addItem(unscaled, 1.0);
    choice_->addItem(tr("32 units to the metre"), usualUnitsPerMetre);
    choice_->addItem(tr("Units to the metre:"));
    typed_->setObjectName("unitsPerMetre");
    typed_->setAccessibleName(tr("Units to the metre"));
    typed_->setValue(unitsPerMetre == 1 ? usualUnitsPerMetre : unitsPerMetre);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(choice_, 2);
    row->addWidget(typed_, 1);

    const int listed = choice_->findData(unitsPerMetre);
    choice_->setCurrentIndex(listed < 0 ? typedChoice : listed);
    typed_->setVisible(listed < 0);
    connect(choice_, &QComboBox::currentIndexChanged, this,
            [this](int index) { typed_->setVisible(index == typedChoice); });
}

double MapScaleField::unitsPerMetre() const {
    return choice_->currentIndex() == typedChoice ? typed_->value()
                                                  : choice_->currentData().toDouble();
}

}  // namespace formwright
