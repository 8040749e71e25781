#include "widgets/fields/number_field.h"

#include <QDialog>
#include <QKeyEvent>
#include <QLocale>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>
#include <cmath>

#include "widgets/fields/labels.h"
#include "widgets/fields/numbers.h"
#include "widgets/style/theme.h"

namespace formwright {
namespace {

constexpr double scrubThreshold = 3;
constexpr int digitsWhenTyping = 9;
constexpr int padding = 18;

}  // namespace

NumberField::NumberField(const Options& options, QWidget* parent)
    : QLineEdit(parent), options_(options) {
    setAlignment(Qt::AlignCenter);
    setContextMenuPolicy(Qt::NoContextMenu);
    setTyping(false);
}

void NumberField::setValue(double value) {
    if (std::exchange(value_, value) != value) {
        showValue();
    }
}

QSize NumberField::sizeHint() const {
    return {48, QLineEdit::sizeHint().height()};
}

bool NumberField::event(QEvent* event) {
    // During a drag no shortcut may run, and Esc is ours whenever there is something to cancel.
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (scrub_ || (!isReadOnly() && key == Qt::Key_Escape)) {
            event->accept();
            return true;
        }
        if (isReadOnly()) {
            return false;
        }
    }
    return QLineEdit::event(event);
}

void NumberField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.35);
    const QRectF inside = QRectF(rect()).adjusted(1, 1, -1, -1);
    const auto fillLeft = [&](double width, const QColor& colour) {
        QPainterPath rounded;
        rounded.addRoundedRect(inside, 4, 4);
        painter.setClipRect(QRectF(inside.topLeft(), QSizeF(width, inside.height())));
        painter.fillPath(rounded, colour);
    };
    if (options_.slider && isReadOnly()) {
        const auto [min, max] = *options_.slider;
        fillLeft(inside.width() * std::clamp((value_ - min) / (max - min), 0.0, 1.0),
                 withAlpha(theme().accent, 0.3));
    }
    if (options_.axis) {
        fillLeft(3, theme().axes[*options_.axis]);
    }
}

void NumberField::resizeEvent(QResizeEvent* event) {
    QLineEdit::resizeEvent(event);
    if (isReadOnly()) {
        showValue();
    }
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (!isReadOnly()) {
        QLineEdit::mousePressEvent(event);
    } else if (event->button() == Qt::LeftButton) {
        setFocus(Qt::MouseFocusReason);
        scrub_ = Scrub{event->position().x(), event->position().x(), value_, value_};
    }
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    if (scrub_) {
        scrub_->moving |= std::abs(event->position().x() - scrub_->startX) >= scrubThreshold;
        if (scrub_->moving) {
            scrubTo(event->position().x(), event->modifiers());
        }
    } else if (!isReadOnly()) {
        QLineEdit::mouseMoveEvent(event);
    }
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    if (!scrub_ || event->button() != Qt::LeftButton) {
        QLineEdit::mouseReleaseEvent(event);
    } else if (std::exchange(scrub_, std::nullopt)->moving) {
        emit committed(value_);
    } else {
        setTyping(true);
    }
}

void NumberField::scrubTo(double x, Qt::KeyboardModifiers modifiers) {
    const double rate = perPixel(scrub_->startValue) * (modifiers & Qt::ShiftModifier ? 0.1 : 1);
    Range limits = options_.slider.value_or(options_.range);
    limits = {std::min(limits.min, scrub_->startValue), std::max(limits.max, scrub_->startValue)};
    scrub_->unrounded =
        std::clamp(scrub_->unrounded + (x - scrub_->lastX) * rate, limits.min, limits.max);
    scrub_->lastX = x;
    const double perUnit = options_.whole ? 1 : std::pow(10, -std::floor(std::log10(rate)));
    const double next =
        std::clamp(std::round(scrub_->unrounded * perUnit) / perUnit, limits.min, limits.max);
    if (next != value_) {
        setValue(next);
        emit previewed(next);
    }
}

double NumberField::perPixel(double around) const {
    if (options_.slider) {
        return (options_.slider->max - options_.slider->min) / std::max(width(), 1);
    }
    if (options_.whole || options_.unit == Unit::Degrees) {
        return 0.5;
    }
    return 0.01 * std::max(1.0, std::abs(around) / 5);
}

double NumberField::step() const {
    return options_.whole || options_.unit == Unit::Degrees ? 1 : 0.1;
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isInDialog =
        qobject_cast<QDialog*>(window()) != nullptr;  // Which needs Esc and Enter too.
    if (key == Qt::Key_Escape && scrub_) {
        setValue(std::exchange(scrub_, std::nullopt)->startValue);
        emit cancelled();
    } else if (scrub_) {
        event->accept();
    } else if (key == Qt::Key_Escape) {
        event->setAccepted(!isInDialog);
        setTyping(false);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && isInDialog) {
        const bool refused = !isReadOnly() && !acceptTyped();
        setTyping(refused);
        event->setAccepted(refused);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        setTyping(isReadOnly() || !acceptTyped());
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        const double next = value_ + (key == Qt::Key_Up ? step() : -step());
        setValue(std::clamp(std::round(next * 1e9) / 1e9, options_.range.min, options_.range.max));
        emit committed(value_);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) {
        setTyping(true);
    }
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    if (!isReadOnly()) {
        acceptTyped();
        setTyping(false);
    }
    QLineEdit::focusOutEvent(event);
}

void NumberField::setTyping(bool typing) {
    if (typing && !isReadOnly()) {
        return;
    }
    setReadOnly(!typing);
    setCursor(typing ? Qt::IBeamCursor : Qt::SizeHorCursor);
    setStyleProperty(this, "invalid", false);
    showValue();
}

bool NumberField::acceptTyped() {
    if (!isModified()) {
        return true;
    }
    bool isGrouped = false;  // As in "1,000", where arithmetic would see a decimal mark.
    const int whole = QLocale().toInt(text(), &isGrouped);
    const std::optional<double> typed =
        options_.whole && isGrouped ? whole : evaluateArithmetic(text());
    if (!typed) {
        refuse(tr("That is not a number, or arithmetic that gives one."));
        return false;
    }
    const double next = options_.whole ? std::round(*typed) : *typed;
    if (next < options_.range.min || next > options_.range.max) {
        refuse(tr("It must be from %1 to %2.")
                   .arg(formatNumber(options_.range.min), formatNumber(options_.range.max)));
        return false;
    }
    setValue(next);
    emit committed(next);
    return true;
}

void NumberField::refuse(const QString& reason) {
    setStyleProperty(this, "invalid", true);
    QToolTip::showText(mapToGlobal(rect().bottomLeft()), reason, this);
}

void NumberField::showValue() {
    if (!isReadOnly()) {
        setText(formatNumber(value_, digitsWhenTyping));
        selectAll();
        return;
    }
    const bool roomForMetres = options_.unit == Unit::Metres && !options_.axis;
    const auto textWith = [&](int digits) {
        const QString number = formatNumber(value_, digits);
        return options_.unit == Unit::Degrees ? number + u'°'
               : roomForMetres                ? tr("%1 m").arg(number)
                                              : number;
    };
    int digits = 4;
    while (digits > -8 && fontMetrics().horizontalAdvance(textWith(digits)) > width() - padding) {
        --digits;
    }
    setText(textWith(digits));
    setCursorPosition(0);
    update();
}

}  // namespace formwright
