#include "widgets/fields/histogram.h"

#include <QLocale>
#include <QPainter>

#include "widgets/style/theme.h"

namespace formwright {

Histogram::Histogram() {
    setObjectName("histogram");
    setFixedHeight(104);
}

void Histogram::display(const QString& title, const std::vector<double>& values) {
    title_ = title;
    counts_ = {};
    std::vector<double> top = values;
    std::ranges::sort(top, std::greater());
    top.resize(2);

    // A giant, such as the rest round a broken region, joins the last bar and sets no scale.
    largest_ = top[1] > 0 && top[0] > 4 * top[1] ? top[1] : top[0];
    for (const double value : values) {
        ++counts_[largest_ > 0
                      ? std::clamp(static_cast<int>(barCount * std::min(value / largest_, 1.0)), 0,
                                   barCount - 1)
                      : 0];
    }
    setAccessibleName(title);
    setHidden(values.empty());
    update();
}

void Histogram::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int line = fontMetrics().height();
    const QRectF plot(0, line + 4, width(), height() - 2 * line - 8);
    const int tallest = std::max(1, std::ranges::max(counts_));
    painter.fillRect(plot, theme().field);
    for (int bar = 0; bar < barCount; ++bar) {
        const double height = (plot.height() - 3) * counts_[bar] / tallest;
        const double step = plot.width() / barCount;
        painter.fillRect(QRectF(bar * step + 1, plot.bottom() - height, step - 2, height),
                         theme().accent);
    }
    painter.setPen(theme().dimText);
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignLeft, title_);
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft, QLocale().toString(0));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight,
                     QLocale().toString(largest_, 'g', 3));
}

}  // namespace formwright
