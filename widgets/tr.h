#pragma once

#include <QCoreApplication>
#include <QString>

#include "model/words.h"

namespace formwright {

/// For code outside a QObject.
inline QString tr(const char* text) {
    return QCoreApplication::translate(translationContext, text);
}

/// A menu's text as it reads elsewhere. Chinese puts a mnemonic after the text, as in "(&O)".
inline QString withoutMnemonic(QString text) {
    if (const qsizetype mark = text.indexOf("(&"); mark >= 0) {
        text.remove(mark, 4);
    }
    return text.remove(u'&');
}

/// For tool tips, which would otherwise take a name that looks like markup for markup.
inline QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</qt>";
}

}  // namespace formwright
