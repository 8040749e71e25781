#include "widgets/script/constants_section.h"

#include <QLabel>
#include <QVBoxLayout>

#include "geometry/script/scalar.h"
#include "model/scene/address.h"
#include "widgets/fields/field.h"
#include "widgets/panels/form_section.h"
#include "widgets/tr.h"

namespace formwright {

namespace {

constexpr std::size_t mostControls = 64;

/// The range that the script gives, or else one up to a round number above the value.
Range sliderFor(const Outline::Constant& constant) {
    if (constant.range) {
        return {constant.range->first, constant.range->second};
    }
    const double value = std::get<double>(constant.value);
    const double size = std::clamp(std::abs(value), 1e-6, 1e9);
    const double power = std::pow(10, std::floor(std::log10(2 * size)));
    double end = value == 0 ? 1 : std::ceil(2 * size / power) * power;
    end = constant.name == "angle" && size <= 180 ? 180 : end;
    return {value < 0 ? -end : 0, end};
}

Parameter parameterFor(const Outline::Constant& constant) {
    const Message label = Message::verbatim(constant.name);
    if (const auto* colour = std::get_if<Vec3>(&constant.value)) {
        return {constant.name, label, {}, ParameterType::Colour, *colour, {0, 1}};
    }
    return {constant.name, label, {}, ParameterType::Float, 0.0, {-1e9, 1e9}, sliderFor(constant)};
}

}  // namespace

ConstantsSection::ConstantsSection(Editor& editor, LiveEdit& edit, ObjectId id,
                                   const Parameter& script)
    : editor_(editor), edit_(edit), id_(id), script_(script) {
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
}

void ConstantsSection::refresh() {
    const auto& text = editor_.scene().at(id_).parameters.get<std::string>(script_.key);
    if (section_ && shown_ == text) {
        return;
    }
    shown_ = text;
    std::vector<Outline::Constant> constants = script_.language->examine(text).outline.constants;
    constants.resize(std::min(constants.size(), mostControls));
    if (!section_ || !fits(constants)) {
        rebuild(constants);
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        std::visit([&](const auto& value) { rows_[index].field->display(value); },
                   constants[index].value);
    }
    setHidden(rows_.empty());
}

/// A slider that was guessed from the value stays while it holds the value, or is being dragged.
bool ConstantsSection::fits(const std::vector<Outline::Constant>& constants) const {
    return std::ranges::equal(
        rows_, constants, [this](const Row& row, const Outline::Constant& constant) {
            const auto* number = std::get_if<double>(&constant.value);
            const std::optional<Range>& slider = row.parameter.slider;
            if (row.parameter.key != constant.name || slider.has_value() != (number != nullptr)) {
                return false;
            }
            if (!number || editor_.document().isInGesture() ||
                row.field->isAncestorOf(window()->focusWidget())) {
                return true;
            }
            return constant.range ? *constant.range == std::pair(slider->min, slider->max)
                                  : *number >= slider->min && *number <= slider->max;
        });
}

void ConstantsSection::rebuild(const std::vector<Outline::Constant>& constants) {
    if (section_) {
        for (const Row& row : std::exchange(rows_, {})) {
            row.field->blockSignals(true);
        }
        section_->hide();
        section_->deleteLater();
    }
    auto* section = new FormSection(tr("Constants"), true);
    layout()->addWidget(section_ = section);
    for (const Outline::Constant& constant : constants) {
        const Parameter parameter = parameterFor(constant);
        const QString name = toQString(constant.name);
        Field* field = Field::make(parameter);
        section->addRow(fontMetrics().elidedText(name, Qt::ElideRight, 108),
                        tr("Rewrites “%1” in the script.").arg(name), field);
        edit_.bind(field, tr("Set %1").arg(name),
                   [this, index = rows_.size()](const Scene& scene, const FieldEdit& edit) {
                       return withConstant(scene, index, edit.value);
                   });
        rows_.push_back({parameter, field});
    }
}

Scene ConstantsSection::withConstant(const Scene& scene, std::size_t index,
                                     const Value& value) const {
    std::string text = scene.at(id_).parameters.get<std::string>(script_.key);
    const TextSpan span = script_.language->examine(text).outline.constants.at(index).literal;
    const auto* colour = std::get_if<Vec3>(&value);
    const std::string literal =
        colour ? '"' + colourText(*colour) + '"'
               : QString::number(std::get<double>(value), 'g', 8).toStdString();
    const TextSpan whole{span.start, SourceText(text).characterAt(span.end - 1).end};
    return withValue(scene, {id_, script_.key},
                     text.replace(whole.start, whole.end - whole.start, literal));
}

}  // namespace formwright
