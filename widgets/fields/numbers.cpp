#include "widgets/fields/numbers.h"

#include <QLocale>
#include <QRegularExpression>
#include <algorithm>
#include <cmath>

#include "geometry/core/vectors.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

constexpr qsizetype longestText = 256;

/// Recursive descent, whose depth the length of the text bounds.
class Arithmetic {
public:
    explicit Arithmetic(const QString& text)
        : rest_(text.toLower().replace(u',', u'.').replace(u'−', u'-')) {}

    double whole() {
        const double value = sum();
        return rest_.trimmed().isEmpty() && !failed_ ? value : NAN;
    }

private:
    bool take(const QString& word) {
        rest_ = rest_.trimmed();
        const bool found = rest_.startsWith(word);
        rest_.remove(0, found ? word.size() : 0);
        return found;
    }

    double sum() {
        double value = product();
        while (true) {
            if (take("+")) {
                value += product();
            } else if (take("-")) {
                value -= product();
            } else {
                return value;
            }
        }
    }

    double product() {
        double value = signedPower();
        while (true) {
            if (take("*")) {
                value *= signedPower();
            } else if (take("/")) {
                value /= signedPower();
            } else {
                return value;
            }
        }
    }

    double signedPower() {
        if (take("-")) {
            return -signedPower();
        }
        take("+");
        const double base = atom() * unit();
        return take("^") ? std::pow(base, signedPower()) : base;
    }

    double unit() {
        for (const auto& [name, metres] :
             {std::pair{u"mm", 1e-3}, {u"cm", 1e-2}, {u"km", 1e3}, {u"m", 1.0}, {u"°", 1.0}}) {
            if (take(QString::fromUtf16(name))) {
                return metres;
            }
        }
        return 1;
    }

    double atom() {
        if (take("(")) {
            const double value = sum();
            failed_ |= !take(")");
            return value;
        }
        if (take("pi")) {
            return std::numbers::pi;
        }
        if (take("sqrt")) {
            return std::sqrt(atom());
        }
        if (take("sin")) {
            return std::sin(radians(atom()));
        }
        if (take("cos")) {
            return std::cos(radians(atom()));
        }
        if (take("tan")) {
            return std::tan(radians(atom()));
        }
        static const QRegularExpression number(R"(^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?)");
        const QString digits = number.match(rest_).captured();
        rest_.remove(0, digits.size());
        bool valid = false;
        const double value = digits.toDouble(&valid);
        failed_ |= !valid;
        return value;
    }

    QString rest_;
    bool failed_ = false;
};

}  // namespace

std::optional<double> evaluateArithmetic(const QString& text) {
    const double value = text.size() <= longestText ? Arithmetic(text).whole() : NAN;
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

QString formatNumber(double value, int digits) {
    constexpr int mostDecimals = 9;
    const int whole =
        value == 0 ? 1 : static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1;
    const int decimals = std::clamp(digits - whole, 1, mostDecimals);
    QString text = QString::number(value, 'f', decimals);
    while (text.endsWith(u'0')) {
        text.chop(1);
    }
    text.chop(text.endsWith(u'.') ? 1 : 0);
    return text == "-0" ? "0" : text.replace(u'.', QLocale().decimalPoint());
}

QString formatLength(double metres, double like) {
    const double size = std::max(std::abs(metres), like) * (1 + 1e-9);
    if (size >= 1000) {
        return tr("%1 km").arg(formatNumber(metres / 1000));
    }
    if (size >= 1 || size < 1e-12) {
        return tr("%1 m").arg(formatNumber(metres));
    }
    return size >= 0.01 ? tr("%1 cm").arg(formatNumber(metres * 100))
                        : tr("%1 mm").arg(formatNumber(metres * 1000));
}

}  // namespace formwright
