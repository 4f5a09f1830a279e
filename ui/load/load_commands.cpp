#include "ui/load/load_commands.h"

#include "ui/load/load_dialog.h"

namespace jsongauge::ui {
namespace {

constexpr std::uint64_t largestUsualPayload = 1'000'000;

/// Someone who has opened a payload wants to know about that, not about the notes.
LoadRequest requestFor(const std::vector<Corpus>& files) {
    LoadRequest request;
    for (const Corpus& file : files) {
        if (file.info.bytes <= largestUsualPayload &&
            (!request.payload || file.info.bytes > request.payload->info.bytes)) {
            request = {.plan = {.workload = Workload::Corpus}, .payload = file};
        }
    }
    return request;
}

/// Those of `ids` that can serve.
std::vector<std::string> serversAmong(std::vector<std::string> ids, const std::vector<EngineInfo>& engines) {
    std::erase_if(ids, [&](const std::string& id) {
        const auto found = std::ranges::find(engines, id, &EngineInfo::id);
        return found == engines.end() || found->httpStack.empty();
    });
    return ids;
}

/// Today's codec, and the pick or else the fastest other; or the engines of a migration. Empty unless all can serve.
std::vector<std::string> serversOfAnswer(const Report& report) {
    if (report.migration) {
        const std::vector<std::string>& all = std::get<CodecPlan>(report.plan).engines;
        return serversAmong(all, report.engines) == all ? all : std::vector<std::string>();
    }
    if (!report.decision || report.decision->candidates.size() < 2) {
        return {};
    }
    const Decision& decision = *report.decision;
    const std::string& other =
        decision.pick != decision.current
            ? decision.pick
            : decision.candidates[decision.candidates.front().series == decision.current ? 1 : 0].series;
    const std::vector<std::string> servers = serversAmong({decision.current, other}, report.engines);
    return servers.size() == 2 ? servers : std::vector<std::string>();
}

}  // namespace

LoadCommands::LoadCommands(Session& session) : QObject(&session.window), session_(session) {
    const Commands& commands = session.commands;
    commands[Menu::Load].setToolTipsVisible(true);
    commands.on(Command::NotesRead, this, [this] { repeat({.plan = {.workload = Workload::NotesRead}}); })
        ->setToolTip("json/v2 and encoding/json serve 100 notes, for about 2 minutes");
    commands.on(Command::NotesWrite, this, [this] { repeat({.plan = {.workload = Workload::NotesWrite}}); })
        ->setToolTip("The same engines take notes that are posted and deleted");
    commands.on(Command::LoadTest, this, [this] { askForPlan(); })
        ->setToolTip("With your own file, the checked engines, a sweep or your service");
    QAction* check = commands.on(Command::CheckUnderLoad, this, [this] { checkAnswer(); });
    check->setEnabled(false);
    connect(&session, &Session::reportChanged, this,
            [this, check] { check->setEnabled(!serversOfAnswer(*session_.report()).empty()); });
}

void LoadCommands::repeat(const LoadRequest& request) {
    if (request.plan.service.urls.empty()) {
        session_.queue.add(request);
        return;
    }
    form().setRequest(request);
    form_->open();
}

void LoadCommands::askForPlan() {
    const EngineModel& engines = session_.choices.engines;
    const bool fresh = form_ == nullptr;
    LoadDialog& dialog = form();
    if (fresh) {
        dialog.setRequest(requestFor(session_.choices.files.checked()));
    }
    std::vector<std::string> ticked = serversAmong(engines.checked(), engines.all());
    std::ranges::stable_partition(ticked, [&](const std::string& id) { return id == engines.baseline(); });
    if (std::exchange(ticked_, ticked) != ticked && !ticked.empty()) {
        dialog.chooseEngines(ticked);
    }
    dialog.open();
}

void LoadCommands::checkAnswer() {
    session_.choices.adoptFiles(*session_.report());
    LoadRequest request = requestFor(session_.choices.files.checked());
    request.plan.engines = serversOfAnswer(*session_.report());
    request.plan.ios = {Io::Buffer};
    if (session_.report()->migration) {
        // The form has no remedied engine to offer, and there is nothing to choose.
        const auto& migration = std::get<CodecPlan>(session_.report()->plan);
        request.plan.remedies = migration.remedies;
        request.plan.goType = request.payload ? migration.goType : GoType();
        session_.queue.add(request);
        return;
    }
    ticked_.clear();
    form().setRequest(request);
    form_->open();
}

LoadDialog& LoadCommands::form() {
    if (form_ == nullptr) {
        form_ = new LoadDialog(session_.workspace, &session_.window);
        form_->setEngines(session_.choices.engines.all());
        connect(&session_.reader, &StoreReader::enginesListed, form_, &LoadDialog::setEngines);
        connect(form_, &LoadDialog::requested, &session_.queue, qOverload<LoadRequest>(&RunQueue::add));
    }
    form_->setCorpora(session_.choices.files.all());
    form_->setGoType(session_.choices.plan().value_or(CodecPlan()).goType);
    return *form_;
}

}  // namespace jsongauge::ui
