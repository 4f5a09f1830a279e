#include "ui/load/load_commands.h"

#include "ui/load/load_dialog.h"

namespace jsongauge::ui {
namespace {

constexpr std::uint64_t largestUsualPayload = 1'000'000;

bool isRoute(const CorpusInfo& file) {
    return file.route.has_value();
}

/// Of its documents, on average. Recorded traffic would be another without one of its routes.
bool isUsualPayload(const CorpusInfo& file) {
    return isRoute(file) || file.bytes / std::max<std::uint64_t>(file.documents, 1) <= largestUsualPayload;
}

/// Someone who has opened payloads wants to know about those, not about the notes.
LoadRequest requestFor(std::vector<Corpus> files, const CodecPlan& question) {
    std::erase_if(files, [](const Corpus& each) { return !isUsualPayload(each.info); });
    LoadRequest request{.plan = {.heapBytes = question.heapBytes}, .payloads = files};
    if (files.empty()) {
        return request;
    }
    LoadPlan& plan = request.plan;
    plan.workload = Workload::Mix;
    plan.ops = std::ranges::any_of(files, isRoute, &Corpus::info) ? plan.ops : question.ops;
    plan.ios = {Io::Buffer};
    plan.model = question.models == std::vector{Model::Generic} ? std::optional(Model::Generic) : std::nullopt;
    for (const Corpus& file : files) {
        for (const Op op : question.ops) {
            // A question handles all the documents of a file at once, where a request has one.
            const double times = weightOf(question.weights, file.info, op) *
                                 (isRoute(file.info) ? 1 : static_cast<double>(file.info.documents));
            if (times != weightOf({}, file.info, op)) {
                plan.weights.push_back({file.info.name, op, std::min(times, largestWeight)});
            }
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
    connect(&session, &Session::reportChanged, this, &LoadCommands::followReport);
    connect(&session.queue, &RunQueue::ended, this, [this](RunId run) { ended_ = run; });
}

void LoadCommands::followReport() {
    const Report& report = *session_.report();
    const bool canServe = !serversOfAnswer(report).empty();
    session_.commands[Command::CheckUnderLoad]->setEnabled(canServe);
    if (report.summary.state == RunState::Running || std::exchange(ended_, 0) != report.summary.id) {
        return;
    }
    if (canServe && report.summary.state == RunState::Complete && isQuestion(report.plan) && !session_.queue.busy() &&
        report.decision && report.decision->pick != report.decision->current &&
        std::ranges::all_of(report.corpora, isRoute)) {
        session_.queue.add(requestForAnswer());
    }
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
        dialog.setRequest(requestFor(session_.choices.files.checked(), session_.choices.options()));
    }
    std::vector<std::string> ticked = serversAmong(engines.checked(), engines.all());
    std::ranges::stable_partition(ticked, [&](const std::string& id) { return id == engines.baseline(); });
    if (std::exchange(ticked_, ticked) != ticked && !ticked.empty()) {
        dialog.chooseEngines(ticked);
    }
    dialog.open();
}

LoadRequest LoadCommands::requestForAnswer() {
    const Report& report = *session_.report();
    const auto& question = std::get<CodecPlan>(report.plan);
    session_.choices.adoptFiles(report);
    LoadRequest request = requestFor(session_.choices.files.checked(), question);
    request.plan.engines = serversOfAnswer(report);
    request.plan.ios = {Io::Buffer};
    request.plan.remedies = question.remedies;
    request.plan.goType = request.payloads.empty() ? GoType() : question.goType;
    return request;
}

void LoadCommands::checkAnswer() {
    const LoadRequest request = requestForAnswer();
    if (session_.report()->migration) {
        // The form has no remedied engine to offer, and there is nothing to choose.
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
    const LoadRequest mix = requestFor(session_.choices.files.checked(), session_.choices.options());
    form_->setMix(mix.payloads, mix.plan.weights);
    form_->setGoType(session_.choices.plan().value_or(CodecPlan()).goType);
    return *form_;
}

}  // namespace jsongauge::ui
