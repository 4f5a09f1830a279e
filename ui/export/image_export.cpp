#include "ui/export/image_export.h"

#include <QApplication>

#include <array>
#include <iostream>

#include "core/system/files.h"
#include "ui/export/figure.h"
#include "ui/export/image_formats.h"

namespace jsongauge::ui {

std::optional<std::string> imageTitle(const Report& report, const Group& group, const std::string& chart) {
    const ChartTab& tab = tabOf(chart);
    const Subject subject = Subject::borrowing(report, group);
    return tab.applies(subject) ? std::optional(tab.caption(subject).title.toStdString()) : std::nullopt;
}

void exportImage(const Report& report, const Group& group, const ImageOptions& options,
                 const std::filesystem::path& file) {
    const ImageFormat& format = imageFormatOf(file);
    Figure figure(report, group, options);
    writeFileAtomically(file, format.draw(figure, options.scale)().toStdString());
}

void exportImageHeadless(const Report& report, const Group& group, const ImageOptions& options,
                         const std::filesystem::path& file) {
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
    exportImage(report, group, options, file);
}

}  // namespace jsongauge::ui
