#pragma once

#include <QString>
#include <optional>

/// Numbers as the user reads and types them.
namespace formwright {

/// The value of arithmetic such as `2 * (1.5 + pi)`: + - * / ^, brackets, pi, and sqrt, sin, cos
/// and tan in degrees. A number may carry a unit: mm, cm, m, km or °. A comma is a decimal mark.
/// Nothing if the text is not that, or its value is not finite.
std::optional<double> evaluateArithmetic(const QString& text);

/// With at least `digits` significant digits, and no trailing zeros.
QString formatNumber(double value, int digits = 4);

/// In the unit that suits it, from millimetres to kilometres. `like` is a greater length
/// that is shown beside it, and whose unit it takes.
QString formatLength(double metres, double like = 0);

}  // namespace formwright
