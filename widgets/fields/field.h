#pragma once

#include <QWidget>
#include <optional>

#include "model/scene/parameter.h"

namespace formwright {

/// A new value for a parameter, or for one coordinate of it.
struct FieldEdit {
    Value value;
    std::optional<std::uint32_t> element{};
};

/// Shows and edits one parameter. It holds no truth: it reports edits, and is told what to show.
class Field : public QWidget {
    Q_OBJECT

public:
    /// The field for the parameter's type.
    static Field* make(const Parameter& parameter);

    virtual void display(const Value& value) = 0;

signals:
    /// Any number of previews, then one of the other two. A simple edit is a commit alone.
    void previewed(const formwright::FieldEdit& edit);
    void committed(const formwright::FieldEdit& edit);
    void cancelled();

protected:
    explicit Field(const Parameter& parameter);

    /// Adds a control to its row, named for screen readers.
    template <typename Control>
    Control* add(Control* control) {
        addControl(control);
        return control;
    }

private:
    void addControl(QWidget* control);
};

}  // namespace formwright
