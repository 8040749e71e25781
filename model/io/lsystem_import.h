#pragma once

#include "model/io/import.h"

namespace formwright {

bool looksLikeLsystem(std::string_view start);

Scene importLsystem(const SourceFile& file, Context& context);
Scene importFractint(const SourceFile& file, Context& context);

std::vector<std::string> systemsInFractint(const QString& path);

}  // namespace formwright
