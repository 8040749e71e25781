#include "widgets/fields/labels.h"

#include <QPainter>
#include <QStyle>

#include "widgets/style/icons.h"

namespace formwright {

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

void setStyleProperty(QWidget* widget, const char* name, const QVariant& value) {
    if (widget->property(name) == value) {
        return;
    }
    widget->setProperty(name, value);
    // One that has never been shown gets its style then, and styling is most of what a form costs.
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

QPixmap swatchOf(const QColor& colour, const QSize& size) {
    QPixmap swatch(2 * size);
    swatch.fill(Qt::gray);
    QPainter(&swatch).fillRect(swatch.rect().adjusted(2, 2, -2, -2), colour);
    return swatch;
}

QToolButton* compactButton(const QString& iconName, const QString& text) {
    auto* button = new QToolButton;
    button->setProperty("compact", true);
    button->setIcon(icon(iconName, &Theme::dimText));
    button->setText(text);
    button->setToolTip(text);
    return button;
}

}  // namespace formwright
