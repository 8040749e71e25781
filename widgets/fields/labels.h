#pragma once

#include <QLabel>
#include <QPixmap>
#include <QToolButton>

namespace formwright {

/// A label that never takes its text for markup. `role` picks a look from the style sheet.
QLabel* plainLabel(const QString& text, const char* role = "");

/// Changes the property that the style sheet selects by, and has the widget restyled.
void setStyleProperty(QWidget* widget, const char* name, const QVariant& value);

/// A colour in a thin frame, for a button's icon of that size.
QPixmap swatchOf(const QColor& colour, const QSize& size);

QToolButton* compactButton(const QString& iconName, const QString& text);

}  // namespace formwright
