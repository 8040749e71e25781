#pragma once

#include <QString>
#include <string>

#include "geometry/core/message.h"

namespace formwright {

/// The one context that all of our text is translated in.
inline constexpr const char* translationContext = "formwright";

/// The message in the user's language.
QString translated(const Message& words);

/// The same with a capital and a full stop, for a clause that is shown alone.
QString asSentence(const Message& words);

inline QString toQString(const std::string& utf8) {
    return QString::fromStdString(utf8);
}

}  // namespace formwright
