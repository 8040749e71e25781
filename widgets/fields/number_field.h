#pragma once

#include <QLineEdit>
#include <optional>

#include "model/scene/parameter.h"

namespace formwright {

/// A number that can be dragged sideways, stepped with the arrow keys, or clicked and typed as
/// arithmetic. With a slider range it also shows as a bar.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    struct Options {
        Range range;
        std::optional<Range> slider{};
        bool whole = false;
        Unit unit = Unit::None;
        std::optional<int> axis{};  ///< Marks it with that axis's colour.
    };

    explicit NumberField(const Options& options, QWidget* parent = nullptr);

    double value() const { return value_; }
    void setValue(double value);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// A drag sends any number of previews, then one of the other two.
    void previewed(double value);
    void committed(double value);
    void cancelled();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Scrub {
        double startX;
        double lastX;
        double startValue;
        double unrounded;
        bool moving = false;
    };

    void setTyping(bool typing);
    bool acceptTyped();
    void refuse(const QString& reason);
    void scrubTo(double x, Qt::KeyboardModifiers modifiers);
    double perPixel(double around) const;
    double step() const;
    void showValue();

    Options options_;
    double value_ = 0;
    std::optional<Scrub> scrub_;
};

}  // namespace formwright
