#pragma once

#include <QWidget>

#include "widgets/actions/action_registry.h"
#include "widgets/panels/live_edit.h"

class QHBoxLayout;

namespace formwright {

/// The transport buttons, the current frame, the range and its rate, over a ruler of keyframes.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Editor& editor, QWidget* parent = nullptr);

    /// Once the actions of time exist.
    void addButtons(const ActionRegistry& actions);

private:
    void addFrameField();

    template <typename Number>
    void addSettingField(const QString& name, Number SceneSettings::* setting, Range range);

    Editor& editor_;
    LiveEdit edit_;
    QHBoxLayout* buttons_;
    QHBoxLayout* row_;
};

}  // namespace formwright
