#include "model/words.h"

#include <QCoreApplication>

namespace formwright {

QString translated(const Message& words) {
    return toQString(words.render([](const std::string& text) {
        return QCoreApplication::translate(translationContext, text.c_str()).toStdString();
    }));
}

QString asSentence(const Message& words) {
    QString text = translated(words);
    if (!text.isEmpty()) {
        text[0] = text[0].toUpper();
    }
    return text.isEmpty() || text.endsWith(u'.')
               ? text
               : translated(message("%1.").with(text.toStdString()));
}

}  // namespace formwright
