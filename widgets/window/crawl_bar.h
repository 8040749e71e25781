#pragma once

#include <QToolBar>

#include "widgets/actions/action_registry.h"
#include "widgets/interaction/editor.h"

namespace formwright {

/// It shows itself while a crawl is being directed.
QToolBar* makeCrawlBar(const ActionRegistry& actions, Editor& editor);

}  // namespace formwright
