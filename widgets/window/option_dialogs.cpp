#include "widgets/window/option_dialogs.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>

#include "widgets/fields/labels.h"
#include "widgets/fields/number_field.h"
#include "widgets/fields/typing.h"
#include "widgets/tr.h"
#include "widgets/window/entry_picker.h"
#include "widgets/window/map_scale_field.h"

namespace formwright {
namespace {

constexpr Range frameNumbers{0, 100'000};
constexpr Range tolerances{0, 1e6};

/// A form over a button that accepts and one that cancels.
struct OptionDialog {
    OptionDialog(QWidget* parent, const QString& title, const QString& verb) : dialog(parent) {
        dialog.setWindowTitle(title);
        dialog.setMinimumWidth(420);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        accept = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
        QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
        QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
        auto* column = new QVBoxLayout(&dialog);
        column->setSpacing(14);
        column->addLayout(form, 1);
        column->addWidget(buttons);
        accept->setDefault(true);
    }

    NumberField* addNumber(const char* name, const QString& label,
                           const NumberField::Options& options, double value) const {
        auto* field = new NumberField(options);
        field->setObjectName(name);
        field->setAccessibleName(label);
        field->setValue(value);
        form->addRow(label, field);
        return field;
    }

    MapScaleField* addScale(const QString& unscaled, double unitsPerMetre) const {
        auto* field = new MapScaleField(unscaled, unitsPerMetre);
        form->addRow(tr("Scale"), field);
        return field;
    }

    bool isAccepted() { return dialog.exec() == QDialog::Accepted; }

    QDialog dialog;
    QFormLayout* form = new QFormLayout;
    QPushButton* accept;
};

NumberField* addTolerance(const OptionDialog& asker, double tolerance) {
    NumberField* field = asker.addNumber("tolerance", tr("Tolerance"), {tolerances}, tolerance);
    QLabel* help = plainLabel(tr("How far a surface that has to be converted may move, in the "
                                 "file's units. At 0 it is a thousandth of each object's size."),
                              "dim");
    help->setWordWrap(true);
    asker.form->addRow(QString(), help);
    return field;
}

/// Each end pushes the other along, so the range is never empty.
std::array<NumberField*, 2> addFrames(const OptionDialog& asker, const FrameRange& frames) {
    const NumberField::Options options{.range = {std::min<double>(frameNumbers.min, frames.first),
                                                 std::max<double>(frameNumbers.max, frames.last)},
                                       .whole = true};
    NumberField* first = asker.addNumber("firstFrame", tr("First frame"), options, frames.first);
    NumberField* last = asker.addNumber("lastFrame", tr("Last frame"), options, frames.last);
    QObject::connect(first, &NumberField::committed, last,
                     [last](double frame) { last->setValue(std::max(frame, last->value())); });
    QObject::connect(last, &NumberField::committed, first,
                     [first](double frame) { first->setValue(std::min(frame, first->value())); });
    return {first, last};
}

}  // namespace

std::optional<ImportOptions> askImportOptions(QWidget* parent, const QString& path,
                                              ImportOptions options, const Questions& questions) {
    const auto entries =
        questions.entry && options.entry.empty() ? listEntries(path) : std::vector<std::string>();
    const bool asksEntry = entries.size() > 1;
    const bool asksScale = questions.scale && usesMapUnits(path);
    if (!asksEntry && !asksScale) {
        return options;
    }
    OptionDialog asker(parent, QFileInfo(path).fileName(), tr("&Open"));
    EntryPicker* picker = asksEntry ? new EntryPicker(entries) : nullptr;
    if (picker) {
        asker.form->addRow(picker);
        picker->setFocus();
        QObject::connect(picker, &EntryPicker::choiceChanged, asker.accept, &QWidget::setEnabled);
        QObject::connect(picker, &EntryPicker::activated, &asker.dialog, &QDialog::accept);
    }
    const MapScaleField* scale =
        asksScale ? asker.addScale(tr("As in the file"), 1 / options.scale) : nullptr;
    if (!asker.isAccepted()) {
        return std::nullopt;
    }
    options.entry = picker ? picker->choice() : options.entry;
    options.scale = scale ? 1 / scale->unitsPerMetre() : options.scale;
    return options;
}

std::optional<FrameRange> askFrames(QWidget* parent, const QString& title,
                                    const FrameRange& frames) {
    OptionDialog asker(parent, title, tr("&Save"));
    const auto [first, last] = addFrames(asker, frames);
    if (!asker.isAccepted()) {
        return std::nullopt;
    }
    return FrameRange{static_cast<int>(first->value()), static_cast<int>(last->value())};
}

std::optional<ExportRequest> askExportOptions(QWidget* parent, const QString& title,
                                              const ExportFormat& format, ExportRequest request) {
    ExportOptions& options = request.options;
    options.freeform = format.freeform;
    options.mergeFaces = format.mergeFaces;
    options.map = format.map;
    options.scale = format.usesMapUnits ? options.scale : 1;
    if (!request.frames && !format.usesMapUnits && !format.usesTolerance) {
        return request;
    }
    OptionDialog asker(parent, title, tr("&Export"));
    const auto [first, last] =
        request.frames ? addFrames(asker, *request.frames) : std::array<NumberField*, 2>();
    const MapScaleField* scale =
        format.usesMapUnits ? asker.addScale(tr("As in the scene"), options.scale) : nullptr;
    const NumberField* tolerance =
        format.usesTolerance ? addTolerance(asker, options.tolerance) : nullptr;
    if (!asker.isAccepted()) {
        return std::nullopt;
    }
    if (request.frames) {
        request.frames = {static_cast<int>(first->value()), static_cast<int>(last->value())};
    }
    options.scale = scale ? scale->unitsPerMetre() : options.scale;
    options.tolerance = tolerance ? tolerance->value() : options.tolerance;
    return request;
}

}  // namespace formwright
