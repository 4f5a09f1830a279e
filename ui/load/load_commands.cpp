#include "ui/load/load_commands.h"

#include "ui/load/load_dialog.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

LoadCommands::LoadCommands(Workspace& workspace, const Menus& menus, const CorpusModel& corpora, QWidget* window)
    : QObject(window), workspace_(workspace), corpora_(corpora), window_(window) {
    const auto add = [&](const QString& text, const QString& key, const QString& description, const auto& run) {
        actions_ << addCommand(menus.load, text, key, run);
        actions_.back()->setToolTip(description);
    };
    menus.load.setToolTipsVisible(true);
    add("notes-read", "Ctrl+Shift+R", "Three Go encoders serve 100 notes, for about 2 minutes",
        [this] { emit requested({.plan = {.workload = Workload::NotesRead}}); });
    add("notes-write", "Ctrl+Shift+W", "The same engines take notes that are posted and deleted",
        [this] { emit requested({.plan = {.workload = Workload::NotesWrite}}); });
    menus.load.addSeparator();
    add("Load Test…", "Ctrl+Shift+T", "Other engines, your file, a sweep or your own service",
        [this] { form().open(); });
}

void LoadCommands::setEngines(const std::vector<EngineInfo>& engines) {
    engines_ = engines;
    if (form_ != nullptr) {
        form_->setEngines(engines);
    }
}

void LoadCommands::repeat(LoadRequest request) {
    // Pasted text exists only in the list.
    for (const Corpus& corpus : corpora_.all()) {
        if (request.payload && corpus.text && corpus.info.digest == request.payload->info.digest) {
            request.payload = corpus;
        }
    }
    if (request.plan.service.urls.empty()) {
        emit requested(request);
        return;
    }
    form().setRequest(request);
    form_->open();
}

LoadDialog& LoadCommands::form() {
    if (form_ == nullptr) {
        form_ = new LoadDialog(workspace_, window_);
        form_->setEngines(engines_);
        connect(form_, &LoadDialog::requested, this, &LoadCommands::requested);
    }
    form_->setCorpora(corpora_.all());
    form_->setGoType(goType_);
    return *form_;
}

}  // namespace jsongauge::ui
