#pragma once

#include <QObject>
#include <vector>

class QWidget;

namespace formwright {

/// Lets the keyboard reach and press every control of a window.
class KeyboardAccess : public QObject {
public:
    explicit KeyboardAccess(QWidget* window);

    /// Makes the buttons of the bars stops for Tab. `areas` are the parts of the window, in order.
    void setAreas(std::vector<QWidget*> areas);

    /// To the first control of the next area that is shown, or of the one before.
    void focusNextArea(bool forward);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* window_;
    std::vector<QWidget*> areas_;
    bool cameByKeyboard_ = false;
};

}  // namespace formwright
