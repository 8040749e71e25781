#pragma once

#include <QToolButton>

#include "model/scene/address.h"
#include "widgets/interaction/editor.h"

namespace formwright {

/// Shows whether some values are animated and have a keyframe at this frame. A click sets or
/// removes that keyframe.
class KeyButton : public QToolButton {
    Q_OBJECT

public:
    using Addresses = std::function<std::vector<Address>()>;

    KeyButton(Editor& editor, const QString& name, Addresses addresses);

    void refresh();

private:
    enum class State { Still, Animated, Keyed };

    State stateNow() const;
    void toggleKeyframe();

    Editor& editor_;
    QString name_;
    Addresses addresses_;
    std::optional<State> shown_;
};

}  // namespace formwright
