#include "ui/window/run_window.h"

#include <QApplication>

#include <cstdlib>
#include <iostream>

#include "ui/style/plain_locale.h"
#include "ui/window/appearance.h"
#include "ui/window/main_window.h"

namespace jsongauge::ui {
namespace {

/// Qt aborts when it can open no display, and has no way to ask first.
void leaveOnFatalMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type != QtFatalMsg) {
        std::cerr << message.toStdString() << '\n';
        return;
    }
    std::cerr << "jsongauge: the window cannot open on this display; check DISPLAY or WAYLAND_DISPLAY, and that "
                 "qt6-wayland is installed for Wayland. `jsongauge choose FILE` needs no display\n";
    std::_Exit(2);
}

}  // namespace

int runWindow(int& argc, char** argv, Workspace& workspace, const std::vector<std::filesystem::path>& files) {
    // Under GNOME, Qt 6.4 would try only X11.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "wayland");
    }
    const QtMessageHandler usual = qInstallMessageHandler(leaveOnFatalMessage);
    const QApplication application(argc, argv);
    qInstallMessageHandler(usual);
    QApplication::setDesktopFileName("jsongauge");
    usePlainLocale();
    QApplication::setOrganizationName("jsongauge");
    QApplication::setApplicationName("jsongauge");
    QApplication::setApplicationVersion(JSONGAUGE_VERSION);
    QApplication::setStyle("Fusion");
    applyAppearance();

    MainWindow window(workspace, files);
    window.show();
    return QApplication::exec();
}

}  // namespace jsongauge::ui
