#include "ui/window/input_commands.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QSettings>

#include "core/input/samples.h"
#include "ui/style/text.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

/// Empty when the user cancels.
std::vector<std::filesystem::path> askForSources(QWidget* parent, bool folder) {
    QFileDialog dialog(parent, folder ? "Open Folder" : "Open", QSettings().value("openFolder").toString());
    dialog.setFileMode(folder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    if (!folder) {
        dialog.setNameFilters(
            {"JSON and results (*.json *.ndjson *.jsonl *.geojson *.har *.gz *.zst *.txt *.out *.log *.bench *.pprof "
             "*.prof)",
             "All files (*)"});
    }
    std::vector<std::filesystem::path> sources;
    if (dialog.exec() == QDialog::Accepted) {
        QSettings().setValue("openFolder", dialog.directory().path());
        std::ranges::transform(dialog.selectedFiles(), std::back_inserter(sources), toPath);
    }
    return sources;
}

}  // namespace

InputCommands::InputCommands(Session& session)
    : QObject(&session.window),
      session_(session),
      window_(&session.window),
      hint_(makeLabel("Drop to measure or import", "dropHint")) {
    session_.commands.on(Command::Open, this, [this] { ask(false, false); });
    session_.commands.on(Command::OpenFolder, this, [this] { ask(true, false); });
    session_.commands.on(Command::OpenAsOne, this, [this] { ask(true, true); });
    QMenu& samples = session.commands[Menu::Samples];
    samples.setToolTipsVisible(true);
    for (const BuiltInSample& sample : builtInSamples()) {
        const QString key = "Ctrl+" + QString::number(samples.actions().size() + 1);
        session.commands
            .add(Menu::Samples, toQt(sample.name), key, this,
                 [this, source = "sample:" + std::string(sample.name)] { session_.measure({.sources = {source}}); })
            ->setToolTip(toQt(sample.description));
    }
    session_.commands.on(Command::Paste, this, [this] {
        const QMimeData nothing;
        const QMimeData* pasted = QApplication::clipboard()->mimeData();
        session_.measure(inputsFrom(pasted != nullptr ? *pasted : nothing));
    });

    hint_->setParent(window_);
    hint_->setAlignment(Qt::AlignCenter);
    hint_->setAttribute(Qt::WA_TransparentForMouseEvents);
    hint_->hide();
}

void InputCommands::acceptDrops(QWidget& hinted) {
    hinted_ = &hinted;
    // Text fields would keep a drop for themselves.
    for (QWidget* child : window_->findChildren<QWidget*>()) {
        child->setAcceptDrops(false);
    }
    window_->setAcceptDrops(true);
    window_->installEventFilter(this);
}

void InputCommands::ask(bool folder, bool asOne) {
    if (auto sources = askForSources(window_, folder); !sources.empty()) {
        session_.measure({.sources = std::move(sources), .asOne = asOne});
    }
}

bool InputCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::DragLeave || event->type() == QEvent::Drop) {
        hint_->hide();
    }
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return false;
    }
    auto* drag = static_cast<QDropEvent*>(event);
    if (!offersInputs(*drag->mimeData()) || drag->source() != nullptr) {
        return false;
    }
    // Never a move, after which the source would delete the file.
    drag->setDropAction(Qt::CopyAction);
    drag->accept();
    if (event->type() == QEvent::Drop) {
        session_.measure(inputsFrom(*drag->mimeData()));
    } else {
        hint_->setGeometry(QRect(hinted_->mapTo(window_, QPoint()), hinted_->size()));
        hint_->raise();
        hint_->show();
    }
    return true;
}

}  // namespace jsongauge::ui
