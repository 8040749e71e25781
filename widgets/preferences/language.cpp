#include "widgets/preferences/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>

#include "model/words.h"

namespace formwright {

std::span<const Language> languages() {
    static constexpr std::array all{Language{"en", "English"}, Language{"de", "Deutsch"},
                                    Language{"zh_CN", "简体中文"}};
    return all;
}

QString languageFor(const QStringList& wanted) {
    for (const QString& name : wanted) {
        for (const Language& language : languages()) {
            const QLocale theirs(name);
            const QLocale ours(language.code);
            if (theirs.language() == ours.language() && theirs.script() == ours.script()) {
                return language.code;
            }
        }
    }
    return languages().front().code;
}

Translation::Translation(const QString& language) {
    const QString code = language == "system" ? languageFor(QLocale().uiLanguages()) : language;
    if (ours_.load(":/translations/formwright_" + code + ".qm")) {
        QCoreApplication::installTranslator(&ours_);
    }
    // The later is asked first, so Qt's own text keeps its own translation.
    if (ofQt_.load("qtbase_" + code + ".qm", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&ofQt_);
    }
}

QString Translation::Catalogue::translate(const char* /*context*/, const char* text,
                                          const char* comment, int count) const {
    return QTranslator::translate(translationContext, text, comment, count);
}

}  // namespace formwright
