#include "ui/export/offscreen.h"

#include <QApplication>

#include <array>
#include <iostream>

#include "ui/style/plain_locale.h"

namespace jsongauge::ui {

void drawOffscreen(const std::function<void()>& draw) {
    // A desktop's theme plug-in would look for a display.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QApplication::setDesktopSettingsAware(false);
    // Servers often have no runtime folder. Qt warns about that, though an export does not use it.
    qInstallMessageHandler([](QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& message) {
        if (!message.startsWith("QStandardPaths:")) {
            std::cerr << message.toStdString() << '\n';
        }
    });
    std::array<std::string, 3> words{"jsongauge", "-platform", "offscreen"};
    std::array<char*, 4> argv{words[0].data(), words[1].data(), words[2].data(), nullptr};
    int argc = words.size();
    const QApplication application(argc, argv.data());
    usePlainLocale();
    draw();
}

}  // namespace jsongauge::ui
