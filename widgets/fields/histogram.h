#pragma once

#include <QWidget>
#include <array>
#include <vector>

namespace formwright {

/// How some positive numbers spread from 0 to the largest.
class Histogram : public QWidget {
public:
    static constexpr int barCount = 20;

    Histogram();

    /// It hides itself if there are no values.
    void display(const QString& title, const std::vector<double>& values);

    const std::array<int, barCount>& counts() const { return counts_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString title_;
    std::array<int, barCount> counts_{};
    double largest_ = 0;
};

}  // namespace formwright
