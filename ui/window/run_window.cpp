#include "ui/window/run_window.h"

#include <QApplication>

#include "ui/style/plain_locale.h"
#include "ui/window/appearance.h"
#include "ui/window/main_window.h"

namespace jsongauge::ui {

int runWindow(int& argc, char** argv, Workspace& workspace, const std::vector<std::filesystem::path>& files) {
    const QApplication application(argc, argv);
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
