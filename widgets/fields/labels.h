#pragma once

#include <QLabel>
#include <QToolButton>

namespace formwright {

/// A label that never takes its text for markup. `role` picks a look from the style sheet.
QLabel* plainLabel(const QString& text, const char* role = "");

/// Changes the property that the style sheet selects by, and has the widget restyled.
void setStyleProperty(QWidget* widget, const char* name, const QVariant& value);

QToolButton* compactButton(const QString& iconName, const QString& text);

}  // namespace formwright
