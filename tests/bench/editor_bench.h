#pragma once

#include <QCoreApplication>

#include <benchmark/benchmark.h>

#include "widgets/interaction/editor.h"

namespace formwright {

/// The event loop that an editor needs, for as long as one benchmark runs.
class EventLoop {
    int argumentCount_ = 0;
    QCoreApplication application_{argumentCount_, nullptr};
};

/// Waits until all is evaluated and packed.
void settle(const Editor& editor);

/// Times mouse moves that each lift the selected points of the first object by another `step`.
void dragUpward(benchmark::State& state, Editor& editor, const Selection& selection, double step);

}  // namespace formwright
