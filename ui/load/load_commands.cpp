#include "ui/load/load_commands.h"

#include "ui/load/load_dialog.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

constexpr std::uint64_t largestUsualPayload = 1'000'000;

}  // namespace

LoadCommands::LoadCommands(Workspace& workspace, const Menus& menus, const CorpusModel& corpora, QWidget* window)
    : QObject(window), workspace_(workspace), corpora_(corpora), window_(window) {
    const auto add = [&](const QString& text, const QString& key, const QString& description, const auto& run) {
        actions_ << addCommand(menus.load, text, key, run);
        actions_.back()->setToolTip(description);
    };
    menus.load.setToolTipsVisible(true);
    add("notes-read", "Ctrl+Shift+R", "json/v2 and encoding/json serve 100 notes, for about 2 minutes",
        [this] { emit requested({.plan = {.workload = Workload::NotesRead}}); });
    add("notes-write", "Ctrl+Shift+W", "The same engines take notes that are posted and deleted",
        [this] { emit requested({.plan = {.workload = Workload::NotesWrite}}); });
    menus.load.addSeparator();
    add("Load Test…", "Ctrl+Shift+T", "The same with your own file, or other engines, a sweep or your service",
        [this] { askForPlan(); });
}

void LoadCommands::setEngines(const std::vector<EngineInfo>& engines) {
    engines_ = engines;
    if (form_ != nullptr) {
        form_->setEngines(engines);
    }
}

void LoadCommands::repeat(const LoadRequest& request) {
    if (request.plan.service.urls.empty()) {
        emit requested(request);
        return;
    }
    form().setRequest(request);
    form_->open();
}

void LoadCommands::askForPlan() {
    const bool fresh = form_ == nullptr;
    LoadDialog& dialog = form();
    // Someone who has opened a payload wants to know about that, not about the notes.
    if (const std::vector<Corpus> checked = corpora_.checked();
        fresh && !checked.empty() && checked.front().info.bytes <= largestUsualPayload) {
        dialog.setRequest({.plan = {.workload = Workload::Corpus}, .payload = checked.front()});
    }
    dialog.open();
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
