#pragma once

#include "widgets/interaction/editor.h"

class QWidget;

namespace formwright {

/// Something to do to the active object's whole crack pattern.
struct PatternCommand {
    QString id;
    QString text;
    std::function<void(Editor&, QWidget* window)> run;
};

std::vector<PatternCommand> patternCommands();

}  // namespace formwright
