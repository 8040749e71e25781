#include "widgets/fields/field.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QImageReader>
#include <QLabel>
#include <QPushButton>
#include <QToolTip>

#include "model/data/list_data.h"
#include "model/kinds/voxels/filter_kind.h"
#include "widgets/fields/drop_down.h"
#include "widgets/fields/kernel_field.h"
#include "widgets/fields/labels.h"
#include "widgets/fields/number_field.h"
#include "widgets/fields/numbers.h"
#include "widgets/style/icons.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

class BoolField : public Field {
public:
    explicit BoolField(const Parameter& parameter) : Field(parameter) {
        connect(box_, &QCheckBox::clicked, this, [this](bool on) { emit committed({on}); });
    }

    void display(const Value& value) override { box_->setChecked(std::get<bool>(value)); }

private:
    QCheckBox* box_ = add(new QCheckBox);
};

class NumbersField : public Field {
public:
    explicit NumbersField(const Parameter& parameter) : Field(parameter) {
        if (parameter.type != ParameterType::Vector) {
            addNumber(parameter, std::nullopt);
            return;
        }
        for (const int axis : {0, 1, 2}) {
            addNumber(parameter, axis);
            numbers_.back()->setAccessibleName(accessibleName() + u' ' + QChar(u'X' + axis));
        }
    }

    void display(const Value& value) override {
        if (const auto* vector = std::get_if<Vec3>(&value)) {
            for (const int axis : {0, 1, 2}) {
                numbers_[axis]->setValue((*vector)[axis]);
            }
        } else {
            const int* whole = std::get_if<int>(&value);
            numbers_[0]->setValue(whole ? *whole : std::get<double>(value));
        }
    }

private:
    void addNumber(const Parameter& parameter, std::optional<int> axis) {
        const bool whole = parameter.type == ParameterType::Int;
        auto* number =
            add(new NumberField({parameter.range, parameter.slider, whole, parameter.unit, axis}));
        const auto editOf = [whole, axis](double value) {
            return FieldEdit{whole ? Value(static_cast<int>(value)) : Value(value), axis};
        };
        connect(number, &NumberField::previewed, this,
                [=, this](double value) { emit previewed(editOf(value)); });
        connect(number, &NumberField::committed, this,
                [=, this](double value) { emit committed(editOf(value)); });
        connect(number, &NumberField::cancelled, this, &Field::cancelled);
        numbers_.push_back(number);
    }

    std::vector<NumberField*> numbers_;
};

class ChoiceField : public Field {
public:
    explicit ChoiceField(const Parameter& parameter) : Field(parameter) {
        for (const Choice& choice : parameter.choices) {
            box_->addItem(translated(choice.label), toQString(choice.id));
        }
        connect(box_, &QComboBox::activated, this,
                [this] { emit committed({box_->currentData().toString().toStdString()}); });
    }

    void display(const Value& value) override {
        box_->setCurrentIndex(box_->findData(toQString(std::get<std::string>(value))));
    }

private:
    QComboBox* box_ = add(new DropDown);
};

class TextField : public Field {
public:
    explicit TextField(const Parameter& parameter) : Field(parameter) {
        connect(line_, &QLineEdit::editingFinished, this, [this] {
            if (line_->isModified()) {
                line_->setModified(false);
                emit committed({line_->text().toStdString()});
            }
        });
    }

    void display(const Value& value) override {
        if (!line_->hasFocus() || !line_->isModified()) {
            line_->setText(toQString(std::get<std::string>(value)));
        }
    }

private:
    QLineEdit* line_ = add(new QLineEdit);
};

/// Numbers parted by spaces, such as knots.
class NumberListField : public Field {
public:
    explicit NumberListField(const Parameter& parameter) : Field(parameter) {
        line_->setPlaceholderText(tr("even"));
        connect(line_, &QLineEdit::editingFinished, this, [this] { accept(); });
    }

    void display(const Value& value) override {
        if (line_->hasFocus() && line_->isModified()) {
            return;
        }
        QStringList words;
        for (const double number :
             dynamic_cast<const NumberList&>(*std::get<DataPtr>(value)).items()) {
            words += formatNumber(number, 8);
        }
        line_->setText(words.join(u' '));
        line_->setCursorPosition(0);
        setStyleProperty(line_, "invalid", false);
    }

private:
    void accept() {
        if (!line_->isModified()) {
            return;
        }
        std::vector<double> numbers;
        for (const QString& word :
             line_->text().replace(", ", " ").split(u' ', Qt::SkipEmptyParts)) {
            const std::optional<double> number = evaluateArithmetic(word);
            if (!number || std::abs(*number) > maxCoordinate) {
                setStyleProperty(line_, "invalid", true);
                QToolTip::showText(line_->mapToGlobal(line_->rect().bottomLeft()),
                                   plainToolTip(tr("“%1” is not a number.").arg(word)));
                return;
            }
            numbers.push_back(*number);
        }
        line_->setModified(false);
        emit committed({NumberList::make(std::move(numbers))});
    }

    QLineEdit* line_ = add(new QLineEdit);
};

QPushButton* fieldButton() {
    auto* button = new QPushButton;
    button->setProperty("role", "field");
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return button;
}

class ColourField : public Field {
public:
    explicit ColourField(const Parameter& parameter) : Field(parameter) {
        connect(button_, &QPushButton::clicked, this, [this] { choose(); });
    }

    void display(const Value& value) override {
        const Vec3f rgb = std::get<Vec3>(value).cast<float>();
        const QColor colour = QColor::fromRgbF(rgb.x(), rgb.y(), rgb.z());
        if (std::exchange(colour_, colour) != colour) {
            button_->setIconSize({28, 14});
            button_->setIcon(swatchOf(colour, button_->iconSize()));
            button_->setText(" " + colour.name().toUpper());
        }
    }

private:
    static FieldEdit editOf(const QColor& colour) {
        const Vec3 rgb(colour.redF(), colour.greenF(), colour.blueF());
        return {Vec3((rgb * 1000).array().round() / 1000)};
    }

    void choose() {
        auto* dialog = new QColorDialog(colour_, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::currentColorChanged, this,
                [this](const QColor& colour) { emit previewed(editOf(colour)); });
        connect(dialog, &QColorDialog::colorSelected, this,
                [this, before = colour_](const QColor& colour) {
                    colour == before ? emit cancelled() : emit committed(editOf(colour));
                });
        connect(dialog, &QDialog::rejected, this, &Field::cancelled);
        dialog->open();
    }

    QPushButton* button_ = add(fieldButton());
    QColor colour_;
};

class FileField : public Field {
public:
    explicit FileField(const Parameter& parameter)
        : Field(parameter), patterns_(toQString(parameter.filePatterns)) {
        button_->setIcon(icon(patterns_.isEmpty() ? "image" : "open", &Theme::dimText));
        connect(button_, &QPushButton::clicked, this, [this] { choose(); });
    }

    void display(const Value& value) override {
        path_ = toQString(std::get<std::string>(value));
        const QString name = fontMetrics()
                                 .elidedText(QFileInfo(path_).fileName(), Qt::ElideMiddle, 135)
                                 .replace(u'&', "&&");
        button_->setText(" " + (path_.isEmpty() ? tr("Choose…") : name));
        button_->setToolTip(plainToolTip(path_));
    }

private:
    void choose() {
        const QString images = "*." + QImageReader::supportedImageFormats().join(" *.");
        auto* dialog =
            patterns_.isEmpty()
                ? new QFileDialog(this, tr("Choose an Image"), path_, tr("Images (%1)").arg(images))
                : new QFileDialog(this, tr("Choose a File"), path_,
                                  tr("%1 (%2)").arg(accessibleName(), patterns_));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::ExistingFile);
        connect(dialog, &QFileDialog::fileSelected, this,
                [this](const QString& path) { emit committed({path.toStdString()}); });
        dialog->open();
    }

    QPushButton* button_ = add(fieldButton());
    QString patterns_;  ///< Empty for an image.
    QString path_;
};

class SummaryField : public Field {
public:
    explicit SummaryField(const Parameter& parameter) : Field(parameter) {}

    void display(const Value& value) override {
        label_->setText(translated(std::get<DataPtr>(value)->summary()));
    }

private:
    QLabel* label_ = add(plainLabel({}, "dim"));
};

}  // namespace

Field::Field(const Parameter& parameter) {
    setObjectName(toQString(parameter.key));
    setAccessibleName(translated(parameter.label));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(3);
}

void Field::addControl(QWidget* control) {
    control->setAccessibleName(accessibleName());
    layout()->addWidget(control);
}

Field* Field::make(const Parameter& parameter) {
    switch (parameter.type) {
    case ParameterType::Bool:
        return new BoolField(parameter);
    case ParameterType::Int:
    case ParameterType::Float:
    case ParameterType::Vector:
        return new NumbersField(parameter);
    case ParameterType::Choice:
        return new ChoiceField(parameter);
    case ParameterType::Text:
        return new TextField(parameter);
    case ParameterType::Colour:
        return new ColourField(parameter);
    case ParameterType::Image:
    case ParameterType::File:
        return new FileField(parameter);
    case ParameterType::Data:
        break;
    }
    if (parameter.dataType == &NumberList::type) {
        return new NumberListField(parameter);
    }
    if (parameter.dataType == &kernelType) {
        return new KernelField(parameter);
    }
    return new SummaryField(parameter);
}

}  // namespace formwright
