#include "widgets/fields/kernel_field.h"

#include <QGridLayout>

#include "model/data/list_data.h"
#include "model/kinds/voxels/filter_kind.h"
#include "widgets/fields/number_field.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

constexpr int kernelSide = 3;
constexpr int layerGap = 6;

}  // namespace

KernelField::KernelField(const Parameter& parameter) : Field(parameter) {
    auto* grid = new QGridLayout(add(new QWidget));
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(2);
    forEachCell({Cell::Zero(), Cell::Constant(kernelSide - 1)}, [&](const Cell& place) {
        auto* field = new NumberField({kernelWeightRange});
        const Cell offset = place - Cell::Ones();
        field->setAccessibleName(
            tr("Weight at X %1, Y %2, Z %3").arg(offset.x()).arg(offset.y()).arg(offset.z()));
        field->setToolTip(field->accessibleName());
        const std::size_t index = weights_.size();
        connect(field, &NumberField::previewed, this,
                [=, this](double weight) { emit previewed(editOf(index, weight)); });
        connect(field, &NumberField::committed, this,
                [=, this](double weight) { emit committed(editOf(index, weight)); });
        connect(field, &NumberField::cancelled, this, &Field::cancelled);
        grid->addWidget(field, place.y() + (kernelSide + 1) * place.z(), place.x());
        weights_.push_back(field);
    });
    grid->setRowMinimumHeight(kernelSide, layerGap);
    grid->setRowMinimumHeight(2 * kernelSide + 1, layerGap);
}

void KernelField::display(const Value& value) {
    const std::vector<double>& weights =
        dynamic_cast<const NumberList&>(*std::get<DataPtr>(value)).items();
    for (std::size_t index = 0; index < weights_.size(); ++index) {
        weights_[index]->setValue(weights[index]);
    }
}

FieldEdit KernelField::editOf(std::size_t index, double weight) const {
    std::vector<double> weights;
    std::ranges::transform(weights_, std::back_inserter(weights), &NumberField::value);
    weights[index] = weight;
    return {NumberList::make(std::move(weights))};
}

}  // namespace formwright
