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

ImageCommands::ImageCommands(Session& session, std::function<OnShow()> onShow, QWidget* window)
    : QObject(window),
      session_(session),
      onShow_(std::move(onShow)),
      window_(window),
      actions_{session_.commands.on(Command::ExportImage, this, [this] { exportChart(onShow_().tab); }),
               session_.commands.on(Command::ExportChart, this, [this] { exportChart(onShow_().chart); }),
               session_.commands.on(Command::CopyImage, this, [this] { copyChart(onShow_().tab); }),
               session_.commands.on(Command::CopyChart, this, [this] { copyChart(onShow_().chart); })} {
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
        emit session_.announced("The graph is still being built");
    }
    return ready;
}

void ImageCommands::exportChart(const std::string& chart) {
    if (const OnShow shown = onShow_(); isReady(shown, chart)) {
        auto* dialog = new ExportDialog(shown.subject, shown.views, chart, window_);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &ExportDialog::announced, &session_, &Session::announced);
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
        emit session_.announced("Copied the image, ready to paste into a pull request or a message");
    } catch (const Error& error) {
        emit session_.failed(toQt(error.what()));
    }
}

}  // namespace jsongauge::ui
