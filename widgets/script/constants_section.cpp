#include "widgets/script/constants_section.h"

#include <QCheckBox>
#include <QLabel>
#include <QRegularExpression>
#include <QVBoxLayout>

#include "geometry/formats/text.h"
#include "geometry/script/formulas.h"
#include "geometry/script/scalar.h"
#include "model/kinds/script_edits.h"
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

std::string numberText(double number) {
    return QString::number(number, 'g', 8).toStdString();
}

/// As it would be written in the script.
std::string literalOf(const Value& value) {
    if (const auto* colour = std::get_if<Vec3>(&value)) {
        return '"' + colourText(*colour) + '"';
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        return '"' + toQString(*text).remove(QRegularExpression("[\"“”]")).toStdString() + '"';
    }
    if (const auto* truth = std::get_if<bool>(&value)) {
        return *truth ? "true" : "false";
    }
    return numberText(std::holds_alternative<int>(value) ? std::get<int>(value)
                                                         : std::get<double>(value));
}

Value plainValueOf(const Outline::Constant& constant) {
    return std::visit([](const auto& value) { return Value(value); }, constant.value);
}

bool isWhole(const Outline::Constant& constant) {
    const auto* number = std::get_if<double>(&constant.value);
    return constant.measure == Outline::Constant::Measure::Count && number &&
           *number == std::clamp(std::round(*number), -1e9, 1e9);
}

/// Each is known by its literal. The present value is one, whatever the script lists.
std::vector<Choice> choicesOf(const Outline::Constant& constant) {
    std::vector<Choice> choices;
    const auto add = [&choices](const std::string& literal) {
        if (std::ranges::count(choices, literal, &Choice::id) == 0) {
            choices.push_back(
                {literal, Message::verbatim(toQString(literal).remove(u'"').toStdString())});
        }
    };
    for (const std::string& literal : constant.choices) {
        const std::optional<double> number = parseNumber(literal);
        add(number ? numberText(*number) : literal);
    }
    add(literalOf(plainValueOf(constant)));
    return choices;
}

/// As its control holds it.
Value valueOf(const Outline::Constant& constant) {
    if (!constant.choices.empty()) {
        return literalOf(plainValueOf(constant));
    }
    return isWhole(constant) ? static_cast<int>(std::get<double>(constant.value))
                             : plainValueOf(constant);
}

Parameter parameterFor(const Outline::Constant& constant) {
    using enum Outline::Constant::Measure;
    Parameter parameter{
        constant.name, Message::verbatim(constant.name), {}, ParameterType::Bool, valueOf(constant),
        {0, 1}};
    if (!constant.choices.empty()) {
        parameter.type = ParameterType::Choice;
        parameter.choices = choicesOf(constant);
    } else if (std::holds_alternative<double>(constant.value)) {
        parameter.type = isWhole(constant) ? ParameterType::Int : ParameterType::Float;
        parameter.range = {-1e9, 1e9};
        parameter.slider = sliderFor(constant);
        parameter.unit = constant.measure == Distance ? Unit::Metres
                         : constant.measure == Angle  ? Unit::Degrees
                                                      : Unit::None;
    } else if (!std::holds_alternative<bool>(constant.value)) {
        parameter.type = std::holds_alternative<Vec3>(constant.value) ? ParameterType::Colour
                                                                      : ParameterType::Text;
    }
    return parameter;
}

}  // namespace

ConstantsSection::ConstantsSection(Editor& editor, LiveEdit& edit, ObjectId id)
    : editor_(editor), edit_(edit), id_(id) {
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
}

void ConstantsSection::refresh() {
    const auto report = editor_.scriptReports().on(editor_.scene().at(id_));
    if (std::exchange(shown_, report) == report) {
        return;
    }
    std::vector<Outline::Constant> constants = report->outline.constants;
    constants.resize(std::min(constants.size(), mostControls));
    if (!section_ || !fits(constants)) {
        rebuild(constants);
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        rows_[index].field->display(valueOf(constants[index]));
    }
    setHidden(rows_.empty());
}

/// A slider that was guessed from the value stays while it holds the value, or is being dragged.
bool ConstantsSection::fits(const std::vector<Outline::Constant>& constants) const {
    return std::ranges::equal(
        rows_, constants, [this](const Row& row, const Outline::Constant& constant) {
            const auto* number = std::get_if<double>(&constant.value);
            const std::optional<Range>& slider = row.parameter.slider;
            const Parameter wanted = parameterFor(constant);
            if (row.parameter.key != constant.name || row.parameter.type != wanted.type ||
                row.parameter.unit != wanted.unit || row.constant.group != constant.group ||
                row.constant.description != constant.description ||
                row.constant.formula != constant.formula ||
                row.constant.followsFormula != constant.followsFormula ||
                !std::ranges::equal(row.parameter.choices, wanted.choices, {}, &Choice::id,
                                    &Choice::id)) {
                return false;
            }
            if (!slider || editor_.document().isInGesture() ||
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
    layout()->addWidget(section_ = new QWidget);
    auto* column = new QVBoxLayout(section_);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    std::map<std::string, FormSection*> groups;
    for (const Outline::Constant& constant : constants) {
        FormSection*& group = groups[constant.group];
        if (!group) {
            const QString title =
                constant.group.empty() ? tr("Constants") : toQString(constant.group);
            column->addWidget(group = new FormSection(
                                  fontMetrics().elidedText(title, Qt::ElideMiddle, 240), true));
        }
        const Parameter parameter = parameterFor(constant);
        const QString name = toQString(constant.name);
        const QString help =
            toQString(constant.description) + u'\n' + tr("Rewrites “%1” in the script.").arg(name);
        Field* field = Field::make(parameter);
        QString label = fontMetrics().elidedText(name, Qt::ElideRight, 108);
        if (!constant.formula.empty()) {
            group->addRow(std::exchange(label, {}), help.trimmed(),
                          formulaSwitch(constant, rows_.size()));
        }
        group->addRow(label, help.trimmed(), field).setShown(!constant.followsFormula);
        edit_.bind(field, tr("Set %1").arg(name),
                   [this, index = rows_.size()](const Scene& scene, const FieldEdit& edit) {
                       return withConstant(scene, index, edit.value);
                   });
        rows_.push_back({constant, parameter, field});
    }
}

QWidget* ConstantsSection::formulaSwitch(const Outline::Constant& constant, std::size_t index) {
    const QString name = toQString(constant.name);
    auto* box = new QCheckBox(toQString(constant.formula).simplified().replace(u'&', "&&"));
    box->setObjectName(name + " formula");
    box->setAccessibleName(tr("%1 follows its formula").arg(name));
    box->setToolTip(tr("Clear this to set one value by hand. The formula is kept in a comment."));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    box->setChecked(constant.followsFormula);
    connect(box, &QCheckBox::clicked, this, [this, name, index](bool follows) {
        edit_.commit(tr("Set %1").arg(name), [&](const Scene& scene) {
            const Outline::Constant now = withPresentValue(constantIn(scene, index));
            return follows ? withScriptText(scene, id_, now.literal, now.formula)
                           : withConstant(scene, index, valueOf(now));
        });
    });
    return box;
}

/// Where one value stands for the whole object, taking over from the formula then changes nothing.
Outline::Constant ConstantsSection::withPresentValue(Outline::Constant constant) const {
    const Output* output = editor_.outputOf(id_);
    const auto* probe = output ? std::any_cast<ConstantProbe>(&output->workings) : nullptr;
    const std::optional<Value> now = probe ? (*probe)(constant.name) : std::nullopt;
    if (!now) {
        return constant;
    }
    if (const auto* text = std::get_if<std::string>(&*now)) {
        constant.value = *text;
    } else if (std::holds_alternative<bool>(constant.value)) {
        constant.value = std::get<double>(*now) != 0;
    } else {
        constant.value = std::get<double>(*now);
    }
    return constant;
}

Outline::Constant ConstantsSection::constantIn(const Scene& scene, std::size_t index) const {
    return editor_.scriptReports().on(scene.at(id_))->outline.constants.at(index);
}

Scene ConstantsSection::withConstant(const Scene& scene, std::size_t index,
                                     const Value& value) const {
    const Outline::Constant constant = constantIn(scene, index);
    const std::string literal =
        constant.choices.empty() ? literalOf(value) : std::get<std::string>(value);
    return withScriptText(
        scene, id_, constant.literal,
        constant.formula.empty() ? literal : literal + keptFormula(constant.formula));
}

}  // namespace formwright
