// The two generated pages of the manual. With FORMWRIGHT_DOCS set to their folder, it writes them.

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include "model/io/value_json.h"
#include "model/kinds/registry.h"
#include "tests/ui/window_fixture.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

constexpr const char* notice = "`./dev docs` writes this page from the program.";

QString cell(QString text) {
    return text.replace(QRegularExpression(R"(([|*~<\\]))"), R"(\\1)");
}

QString cell(const Message& text) {
    return cell(toQString(text.english()));
}

QString code(const std::string& text) {
    return "`" + toQString(text) + "`";
}

QString valuesOf(const Parameter& parameter) {
    if (!parameter.choices.empty()) {
        return toQString(
            listOf(parameter.choices, [](const Choice& each) { return "`" + each.id + "`"; }));
    }
    const QString type = toQString(typeName(parameter));
    const bool isNumber =
        parameter.type == ParameterType::Int || parameter.type == ParameterType::Float;
    return isNumber
               ? QString("%1, %2 to %3").arg(type).arg(parameter.range.min).arg(parameter.range.max)
               : type;
}

QString defaultOf(const Parameter& parameter) {
    const Json value = valueToJson(parameter.defaultValue);
    const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
    return text.empty() || parameter.language || parameter.dataType ? QString() : code(text);
}

QString tableOf(const std::vector<InputSlot>& inputs, const std::vector<Parameter>& parameters) {
    QString text = "| Name | Takes | Default | Meaning |\n|---|---|---|---|\n";
    for (const InputSlot& slot : inputs) {
        const QString sort = slot.repeated ? "inputs" : slot.optional ? "optional input" : "input";
        text += QString("| %1 | %2: %3 | | %4 |\n")
                    .arg(code(slot.key), sort, cell(payloadName(slot)), cell(slot.help));
    }
    for (const Parameter& parameter : parameters) {
        text += QString("| %1 | %2 | %3 | %4 |\n")
                    .arg(code(parameter.key), valuesOf(parameter), defaultOf(parameter),
                         cell(parameter.help));
    }
    return text;
}

QString parameterPage() {
    QString text =
        QString("# Parameters\n\n%1 A preset may set other values than these defaults.\n")
            .arg(notice);
    text += "\n## Every object\n\n" + tableOf({}, commonProperties());
    for (const Kind& kind : allKinds()) {
        if (!kind.manual.empty()) {
            const std::string presets =
                listOf(kind.presets, [](const Preset& preset) { return "`" + preset.id + "`"; });
            text += QString("\n## %1\n\n%2 See [the manual](%3).\n\nPresets: %4.\n\n")
                        .arg(toQString(kind.id), cell(kind.help), toQString(kind.manual),
                             toQString(presets));
            text += tableOf(kind.inputs, kind.parameters);
        }
    }
    return text;
}

QString shortcutPage(const ActionRegistry& actions) {
    QStringList menus;
    std::map<QString, QString> rows;
    for (const Action& action : actions.all()) {
        if (action.keys.isEmpty() || !action.overrides.isEmpty()) {
            continue;
        }
        const QString menu = withoutMnemonic(action.menu.front());
        menus += menu;
        rows[menu] +=
            QString("| %1 | `%2` |\n")
                .arg(cell(action.plainText()), QString(action.keys).replace("; ", "`, `"));
    }
    menus.removeDuplicates();
    QString text =
        QString("# Shortcuts\n\n%1 The [preferences](preferences.md) can change any of them.\n")
            .arg(notice);
    for (const QString& menu : menus) {
        text += QString("\n## %1\n\n| Command | Keys |\n|---|---|\n").arg(menu) + rows[menu];
    }
    return text;
}

void expectCurrent(const QString& page, const QString& text) {
    if (const QString folder = qEnvironmentVariable("FORMWRIGHT_DOCS"); !folder.isEmpty()) {
        writeFile(QDir(folder).filePath(page), text.toStdString());
    } else {
        EXPECT_EQ(readFile(":/manual/docs/" + page).toStdString(), text.toStdString())
            << "run ./dev docs";
    }
}

using Reference = WindowTest;

TEST_F(Reference, ThePagesOfParametersAndShortcutsAreCurrent) {
    expectCurrent("parameters.md", parameterPage());
    expectCurrent("shortcuts.md", shortcutPage(window->registry()));
}

}  // namespace
}  // namespace formwright
