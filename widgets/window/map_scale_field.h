#pragma once

#include <QWidget>

class QComboBox;

namespace formwright {

class NumberField;

/// How many of a map's units make a metre: one, a level editor's 32, or a typed number.
class MapScaleField : public QWidget {
public:
    /// `unscaled` is the text of the choice of one.
    MapScaleField(const QString& unscaled, double unitsPerMetre);

    double unitsPerMetre() const;

private:
    QComboBox* choice_;
    NumberField* typed_;
};

}  // namespace formwright
