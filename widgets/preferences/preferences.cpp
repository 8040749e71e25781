#include "widgets/preferences/preferences.h"

#include <QSettings>

#include "widgets/preferences/language.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

std::vector<Choice> languageChoices() {
    std::vector<Choice> choices{{"system", message("As the system")}};
    for (const Language& language : languages()) {
        choices.push_back({language.code, Message::verbatim(language.ownName)});
    }
    return choices;
}

Parameter choice(const char* key, const Message& label, const Message& help,
                 std::vector<Choice> choices) {
    return {.key = key,
            .label = label,
            .help = help,
            .type = ParameterType::Choice,
            .defaultValue = choices.front().id,
            .choices = std::move(choices)};
}

Value storedValue(const Parameter& parameter) {
    const QString text = QSettings().value(toQString(parameter.key)).toString();
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    try {
        Value value = isNumber ? Value(number) : Value(text.toStdString());
        requireValid(parameter, value);
        return value;
    } catch (const InvalidEdit&) {
        return parameter.defaultValue;
    }
}

}  // namespace

const std::vector<Parameter>& Preferences::parameters() {
    static const std::vector<Parameter> all{
        choice("theme", message("Theme"), message("The colours of the window and the viewport."),
               {{"dark", message("Dark")}, {"light", message("Light")}}),
        choice("language", message("Language"),
               message("It changes when Formwright is next started. German and Chinese are machine "
                       "translations, which no native speaker has reviewed."),
               languageChoices()),
        choice("navigation", message("Navigation"), message("Which buttons move the camera."),
               {{"standard", message("Standard")},
                {"blender", Message::verbatim("Blender")},
                {"maya", Message::verbatim("Maya")},
                {"trackpad", message("Trackpad")}}),
        {"autosave_seconds",
         message("Autosave"),
         message("The seconds between copies of unsaved work. 0 makes none."),
         ParameterType::Int,
         60,
         {0, 3600}},
        {"undo_mebibytes",
         message("Undo memory"),
         message("In MiB. Beyond about so much, the oldest steps are forgotten."),
         ParameterType::Int,
         1024,
         {1, 1 << 20}},
        {"threads",
         message("Threads"),
         message("The most that work at once. 0 uses every core."),
         ParameterType::Int,
         0,
         {0, 1024}}};
    return all;
}

Preferences::Preferences() {
    for (const Parameter& parameter : parameters()) {
        values_.set(parameter.key, storedValue(parameter));
    }
    // Version 0.1 stored the theme alone, under another key.
    if (!QSettings().contains("theme") && !QSettings().value("darkTheme", true).toBool()) {
        values_.set("theme", std::string("light"));
    }
}

void Preferences::set(const std::string& key, const Value& value) {
    values_.set(key, value);
    const int* number = std::get_if<int>(&value);
    QSettings().setValue(toQString(key), number ? QString::number(*number)
                                                : toQString(std::get<std::string>(value)));
}

NavigationPreset Preferences::navigation() const {
    using enum NavigationPreset;
    const std::map<std::string, NavigationPreset> presets{
        {"standard", Standard}, {"blender", Blender}, {"maya", Maya}, {"trackpad", Trackpad}};
    return presets.at(values_.get<std::string>("navigation"));
}

std::chrono::seconds Preferences::autosaveInterval() const {
    return std::chrono::seconds(values_.get<int>("autosave_seconds"));
}

std::size_t Preferences::undoBytes() const {
    return static_cast<std::size_t>(values_.get<int>("undo_mebibytes")) << 20;
}

}  // namespace formwright
