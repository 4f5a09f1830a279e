#include "ui/window/run_window.h"

#include <QApplication>
#include <QIcon>

#include "ui/window/appearance.h"
#include "ui/window/main_window.h"

/// Nothing else refers to the resources, so the linker would leave them out. The macro cannot stand in a namespace.
static void loadResources() {
    Q_INIT_RESOURCE(window);
}

namespace jsongauge::ui {

int runWindow(int& argc, char** argv, Workspace& workspace, const std::vector<std::filesystem::path>& files) {
    const QApplication application(argc, argv);
    loadResources();
    QApplication::setOrganizationName("jsongauge");
    QApplication::setApplicationName("jsongauge");
    QApplication::setApplicationVersion(JSONGAUGE_VERSION);
    QApplication::setWindowIcon(QIcon(":/icons/jsongauge.svg"));
    QApplication::setStyle("Fusion");
    applyAppearance();

    MainWindow window(workspace, files);
    window.show();
    return QApplication::exec();
}

}  // namespace jsongauge::ui
