#pragma once

#include <QString>
#include <string>
#include <string_view>

#include "model/scene/scene.h"

namespace formwright {

inline constexpr int projectVersion = 1;
inline constexpr const char* projectSuffix = "fwp";

/// The text of a project. Links are written relative to `folder`, or whole if that is empty.
/// Nothing is evaluated.
std::string writeProject(const Scene& scene, const QString& folder = {});

/// Throws an Error that names the line, or else the object and the value.
Scene readProject(std::string_view bytes, const QString& folder = {});

bool looksLikeProject(std::string_view bytes);

/// Atomic. Throws FileError.
void saveProject(const Scene& scene, const QString& path);

/// Warns of what the object's file held that this version keeps but does not use.
std::vector<Message> foreignWarnings(const Object& object);

}  // namespace formwright
