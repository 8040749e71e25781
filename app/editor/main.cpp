#include <QApplication>
#include <QCommandLineParser>
#include <QWindow>
#include <clocale>
#include <csignal>
#include <iostream>

#include "widgets/preferences/language.h"
#include "widgets/tr.h"
#include "widgets/window/main_window.h"
#include "widgets/window/view_recorder.h"

namespace formwright {
namespace {

enum ExitStatus { Success = 0, BadInput = 1, BadUsage = 2 };

int fail(const QString& reason, ExitStatus status) {
    std::cerr << "formwright: " << reason.toStdString() << "\n";
    return status;
}

int saveScreenshot(const QImage& picture, const QString& path) {
    try {
        savePicture(picture, path);
        return Success;
    } catch (const Error& error) {
        return fail(translated(error.reason()), BadInput);
    }
}

/// Waits until the file is read, evaluated and on screen. A file that cannot be opened is still
/// pictured, with its message, but the run fails.
int takeScreenshot(MainWindow& window, const QString& path) {
    int status = Success;
    QObject::connect(&window.editor(), &Editor::noticed, [&status](const Notice& notice) {
        if (notice.level == Notice::Level::Error) {
            status = fail(notice.text, BadInput);
        }
    });
    QTimer poll;
    int quietPolls = 0;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        const bool quiet = window.editor().isSettled() && window.windowHandle()->isExposed();
        quietPolls = quiet ? quietPolls + 1 : 0;
        if (quietPolls == 5) {
            QApplication::exit(saveScreenshot(window.picture(), path));
        }
    });
    poll.start(std::chrono::milliseconds(30));
    const int saved = QApplication::exec();
    return std::max(status, saved);
}

int run(QApplication& application) {
    QApplication::setOrganizationName("formwright");
    QApplication::setApplicationName("formwright");
    QApplication::setApplicationVersion(FORMWRIGHT_VERSION);
    QApplication::setDesktopFileName("org.formwright.Formwright");
    std::setlocale(LC_NUMERIC,
                   "C");  // Qt has set the user's, which C libraries would write files in.
    const Translation translation(Preferences().language());

    QCommandLineParser parser;
    parser.setApplicationDescription(tr("An editor for procedural geometry."));
    parser.addPositionalArgument("FILE", tr("A project, or anything importable."), "[FILE]");
    const QCommandLineOption screenshot(
        "screenshot", tr("Save a picture of the window once it has settled, then exit."),
        "OUT.png");
    const QCommandLineOption entry("entry", tr("The map to open, of a pk3 that holds several."),
                                   "NAME");
    const QCommandLineOption importScale("import-scale",
                                         tr("Multiply the positions in FILE by this."), "F", "1");
    const QCommandLineOption paused("paused", tr("Evaluate nothing until asked to."));
    parser.addOptions({screenshot, entry, importScale, paused});
    parser.addHelpOption();
    parser.addVersionOption();
    if (!parser.parse(QApplication::arguments())) {
        return fail(parser.errorText(), BadUsage);
    }
    parser.process(application);
    if (parser.positionalArguments().size() > 1) {
        return fail(tr("give one FILE at most"), BadUsage);
    }

    const ImportOptions options{parser.value(importScale).toDouble(),
                                parser.value(entry).toStdString()};
    if (!(options.scale >= 1e-6 && options.scale <= 1e6)) {
        return fail(tr("--import-scale needs a number from 0.000001 to 1000000"), BadUsage);
    }
    if (parser.positionalArguments().isEmpty() &&
        (parser.isSet(entry) || parser.isSet(importScale))) {
        return fail(tr("--entry and --import-scale need a FILE"), BadUsage);
    }

    MainWindow window;
    window.editor().set(&EditorSettings::paused, parser.isSet(paused));
    window.show();
    for (const QString& path : parser.positionalArguments()) {
        window.files().openWith(path, options,
                                {.entry = !parser.isSet(screenshot), .scale = false});
    }
    if (parser.isSet(screenshot)) {
        return takeScreenshot(window, parser.value(screenshot));
    }
    window.files().offerRecoveries();
    return QApplication::exec();
}

}  // namespace
}  // namespace formwright

int main(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN);  // A size limit is then a failed write like any other.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        return formwright::fail(
            "there is no display to open a window on; formwright-cli needs none",
            formwright::BadInput);
    }
    QApplication application(argc, argv);
    try {
        return formwright::run(application);
    } catch (const std::exception& failure) {
        return formwright::fail(failure.what(), formwright::BadInput);
    }
}
