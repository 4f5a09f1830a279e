#include "ui/export/image_commands.h"

#include <QClipboard>
#include <QGuiApplication>

#include "core/model/error.h"
#include "ui/export/export_dialog.h"
#include "ui/export/figure.h"
#include "ui/export/image_formats.h"
#include "ui/style/text.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

ImageCommands::ImageCommands(const Menus& menus, std::function<OnShow()> onShow, QWidget* window)
    : QObject(window),
      onShow_(std::move(onShow)),
      window_(window),
      actions_{
          addCommand(menus.file, "&Export Image…", "Ctrl+E", [this] { exportChart(onShow_().tab); }),
          addCommand(menus.file, "Export This &Chart…", "Ctrl+Alt+Shift+E", [this] { exportChart(onShow_().chart); }),
          addCommand(menus.edit, "Copy Charts as &Image", "Ctrl+Shift+C", [this] { copyChart(onShow_().tab); }),
          addCommand(menus.edit, "Copy &This Chart", "Ctrl+Alt+Shift+C", [this] { copyChart(onShow_().chart); })} {
    setEnabled(false);
}

void ImageCommands::setEnabled(bool enabled) {
    for (QAction* action : actions_) {
        action->setEnabled(enabled);
    }
}

bool ImageCommands::isReady(const OnShow& shown, const std::string& chart) {
    const bool ready = chart != "flame" || shown.subject.flame;
    if (!ready) {
        emit announced("The graph is still being built");
    }
    return ready;
}

void ImageCommands::exportChart(const std::string& chart) {
    if (const OnShow shown = onShow_(); isReady(shown, chart)) {
        auto* dialog = new ExportDialog(shown.subject, shown.views, chart, window_);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &ExportDialog::announced, this, &ImageCommands::announced);
        dialog->open();
    }
}

void ImageCommands::copyChart(const std::string& chart) {
    const OnShow shown = onShow_();
    if (!isReady(shown, chart)) {
        return;
    }
    try {
        const Subject& subject = shown.subject;
        const ImageOptions options{
            .chart = chart, .dark = Theme::current().dark, .p99LimitNs = subject.p99LimitNs, .flame = subject.flame};
        Figure figure(*subject.report, *subject.group, options, shown.views);
        QGuiApplication::clipboard()->setImage(renderImage(figure, options.scale));
        emit announced("Copied the image, ready to paste into a pull request or a message");
    } catch (const Error& error) {
        emit failed(toQt(error.what()));
    }
}

}  // namespace jsongauge::ui
