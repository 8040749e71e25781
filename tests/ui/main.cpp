// Runs the window's tests on a display of their own, with settings and autosaves of their own.

#include <QApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <csignal>
#include <iostream>

#include <gmock/gmock.h>
#include <sys/prctl.h>

#include "tests/support/test_kinds.h"
#include "tests/ui/stall_meter.h"
#include "tests/ui/window_fixture.h"

namespace {

/// Returns false if Xvfb does not start. It ends when this program does, however that ends.
bool startDisplay(QProcess& server) {
    server.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
    server.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"});
    while (!server.canReadLine()) {
        if (!server.waitForReadyRead()) {
            return false;
        }
    }
    qputenv("DISPLAY", ":" + server.readLine().trimmed());
    qputenv("QT_QPA_PLATFORM", "xcb");
    return true;
}

void isolateFromUser(const QTemporaryDir& home) {
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, home.path().toUtf8());
    }
    for (const char* name : {"QT_SCALE_FACTOR", "QT_QPA_PLATFORMTHEME", "WAYLAND_DISPLAY"}) {
        qunsetenv(name);
    }
    qputenv("LC_ALL", "C.UTF-8");
}

template <typename Run>
int withApplication(int& argc, char** argv, const Run& run) {
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const formwright::StallMeter application(argc, argv);
    QApplication::setOrganizationName("formwright");
    QApplication::setQuitOnLastWindowClosed(false);
    return run();
}

}  // namespace

int main(int argc, char** argv) {
    formwright::registerTestKinds();
    testing::InitGoogleMock(&argc, argv);
    if (GTEST_FLAG_GET(list_tests)) {
        return RUN_ALL_TESTS();
    }
    if (argc > 1 && argv[1] == std::string_view(formwright::editUntilKilledFlag)) {
        return withApplication(argc, argv, formwright::editUntilKilled);
    }

    const QTemporaryDir home;
    isolateFromUser(home);
    QProcess server;
    if (!startDisplay(server)) {
        std::cerr << "Xvfb did not start: " << server.errorString().toStdString() << "\n"
                  << server.readAllStandardError().toStdString();
        return 1;
    }
    const int status = withApplication(argc, argv, RUN_ALL_TESTS);
    server.terminate();
    server.waitForFinished();
    return status;
}
