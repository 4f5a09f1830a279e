#include "ui/history/plan_commands.h"

#include <QFileDialog>
#include <QSettings>

#include "core/workspace/workspace.h"
#include "ui/load/load_commands.h"
#include "ui/style/text.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

constexpr const char* planFilter = "Plans (*.json);;All files (*)";

Repetition withCorpora(const SavedPlan& saved, const std::filesystem::path& file, const std::stop_token& stop) {
    Repetition repetition;
    std::visit([&](const auto& plan) { repetition.plan = plan; }, saved.plan);
    if (saved.sources.empty() && std::holds_alternative<CodecPlan>(saved.plan)) {
        throw InputError(file.string() + ": the plan has no \"corpora\"");
    }
    if (!saved.sources.empty()) {
        LoadedCorpora loaded = saved.loadAll(stop);
        if (loaded.corpora.empty()) {
            throw InputError(loaded.errors.at(0));
        }
        repetition.corpora = std::move(loaded.corpora);
        repetition.omissions = std::move(loaded.errors);
    }
    return repetition;
}

SavedPlan planOfChoices(const Choices& choices) {
    const std::optional<CodecPlan> plan = choices.plan();
    if (!plan || choices.files.checked().empty()) {
        throw InputError(plan ? "Check at least one file for the plan." : choices.problem().toStdString());
    }
    SavedPlan saved{.plan = *plan};
    const std::vector<std::uint64_t>& sizes = choices.sizes();
    nameCorpora(saved, sizes.empty() ? choices.files.checked() : onePerSource(choices.files.checked()));
    saved.sizes = sizes.empty() ? saved.sizes : sizes;
    return saved;
}

}  // namespace

PlanCommands::PlanCommands(Session& session, LoadCommands& load)
    : QObject(&session.window), session_(session), load_(load) {
    session.watch(writer_);
    session_.commands.on(Command::RunPlan, this, [this] {
        const QString file = QFileDialog::getOpenFileName(&session_.window, "Run a Plan File",
                                                          QSettings().value("planFolder").toString(), planFilter);
        if (!file.isEmpty()) {
            QSettings().setValue("planFolder", QFileInfo(file).path());
            runPlan(toPath(file));
        }
    });
    session_.commands.on(Command::SavePlan, this, [this] { askWhereToSave(0); });
}

void PlanCommands::repeat(RunId run) {
    enqueue([this, &workspace = session_.workspace, run, atHand = session_.choices.files.all()](const auto& stop) {
        Repetition repetition = planRepeat(workspace.run(run), workspace.engines());
        findCorpora(repetition, atHand, stop);
        return [this, repetition] { start(repetition); };
    });
}

void PlanCommands::remeasure(RunId first, RunId second) {
    enqueue([this, &workspace = session_.workspace, first, second,
             atHand = session_.choices.files.all()](const auto& stop) {
        return [this, both = planRemeasure(workspace.run(first), workspace.run(second), workspace.engines(), atHand,
                                           stop)] { start(both); };
    });
}

void PlanCommands::runPlan(const std::filesystem::path& file) {
    enqueue([this, file](const std::stop_token& stop) {
        const SavedPlan saved = readPlanFile(file, stop);
        return [this, plan = withCorpora(saved, file, stop), body = saved.bodyFile] { start(plan, body); };
    });
}

void PlanCommands::enqueue(const std::function<JobLane::Delivery(const std::stop_token&)>& prepare) {
    session_.queue.add(
        RunQueue::Task([prepare](const auto& /*listener*/, const std::stop_token& stop) { return prepare(stop); }));
}

void PlanCommands::start(const Repetition& repetition, const std::filesystem::path& bodyFile) {
    if (const auto* codec = std::get_if<CodecPlan>(&repetition.plan)) {
        session_.queue.add({.listed = repetition.corpora}, *codec);
    } else if (const auto* load = std::get_if<LoadPlan>(&repetition.plan)) {
        LoadRequest request{.plan = *load, .payloads = repetition.corpora, .bodyFile = bodyFile};
        if (!repetition.corpora.empty()) {
            session_.choices.files.choose(repetition.corpora);
        }
        load_.repeat(request);
    } else {
        session_.queue.add(std::get<BehavePlan>(repetition.plan));
    }
    for (const std::string& omission : repetition.omissions) {
        emit session_.failed(toQt(omission));
    }
    if (repetition.needsBody) {
        emit session_.failed("The body of a request is never stored; choose its file again.");
    }
}

void PlanCommands::askWhereToSave(RunId run) {
    const QString file = QFileDialog::getSaveFileName(
        &session_.window, "Save the Plan", QDir(QSettings().value("planFolder").toString()).filePath("plan.json"),
        planFilter);
    if (!file.isEmpty()) {
        QSettings().setValue("planFolder", QFileInfo(file).path());
        savePlan(run, toPath(file));
    }
}

void PlanCommands::savePlan(RunId run, const std::filesystem::path& file) {
    try {
        writer_.add([this, &workspace = session_.workspace, run, file,
                     chosen = run == 0 ? planOfChoices(session_.choices) : SavedPlan()] {
            const Repetition stored = run == 0 ? Repetition() : planAsStored(workspace.run(run));
            writePlanFile(file, run == 0 ? chosen : asPlanFile(stored));
            return [this, file, needsBody = stored.needsBody] {
                emit session_.announced("Saved " + oneLine(file.string()));
                if (needsBody) {
                    emit session_.failed(
                        R"(The body of a request is never stored; name its file in the plan, as "body".)");
                }
            };
        });
    } catch (const InputError& error) {
        emit session_.failed(toQt(error.what()));
    }
}

}  // namespace jsongauge::ui
