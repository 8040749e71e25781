#pragma once

#include <QLocale>
#include <QTranslator>
#include <span>

namespace formwright {

struct Language {
    const char* code;  ///< As in the name of its catalogue.
    const char* ownName;
};

/// English comes first.
std::span<const Language> languages();

/// The code of the first among a user's languages that there is, or else of English.
QString languageFor(const QStringList& wanted);

/// While it lives, text is given in a language. Text that is already shown stays as it is.
class Translation {
public:
    /// Takes a code, or "system".
    explicit Translation(const QString& language);

private:
    /// Looks all text up in our one context, whichever class's tr() asks for it.
    class Catalogue : public QTranslator {
    public:
        QString translate(const char* context, const char* text, const char* comment,
                          int count) const override;
    };

    Catalogue ours_;
    QTranslator ofQt_;
};

}  // namespace formwright
