#pragma once

#include <QCoreApplication>
#include <QString>

#include "model/words.h"

namespace formwright {

/// For code outside a QObject.
inline QString tr(const char* text) {
    return QCoreApplication::translate(translationContext, text);
}

/// For tool tips, which would otherwise take a name that looks like markup for markup.
inline QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</qt>";
}

}  // namespace formwright
