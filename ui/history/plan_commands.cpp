#include "ui/history/plan_commands.h"

#include <QFileDialog>
#include <QSettings>

#include "core/workspace/workspace.h"
#include "ui/control/run_queue.h"
#include "ui/load/load_commands.h"
#include "ui/plan/plan_panel.h"
#include "ui/style/text.h"
#include "ui/widgets/widgets.h"
#include "ui/window/banner.h"
#include "ui/window/status_bar.h"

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

SavedPlan planOfPanel(PlanPanel& panel) {
    const std::optional<CodecPlan> plan = panel.plan();
    if (!plan || panel.corpora().checked().empty()) {
        throw InputError(plan ? "Check at least one corpus for the plan." : panel.problem().toStdString());
    }
    SavedPlan saved{.plan = *plan};
    const std::vector<std::uint64_t> sizes = panel.sizes();
    nameCorpora(saved, sizes.empty() ? panel.corpora().checked() : onePerSource(panel.corpora().checked()));
    saved.sizes = sizes.empty() ? saved.sizes : sizes;
    return saved;
}

}  // namespace

PlanCommands::PlanCommands(const WindowParts& parts) : QObject(&parts.window), parts_(parts) {
    connect(&writer_, &JobLane::failed, &parts.banner, &Banner::add);
    parts.menus.file.addSeparator();
    addCommand(parts.menus.file, "Run a P&lan File…", "Ctrl+Alt+O", [this] {
        const QString file = QFileDialog::getOpenFileName(&parts_.window, "Run a Plan File",
                                                          QSettings().value("planFolder").toString(), planFilter);
        if (!file.isEmpty()) {
            QSettings().setValue("planFolder", QFileInfo(file).path());
            runPlan(toPath(file));
        }
    });
    addCommand(parts.menus.file, "Sa&ve the Next Run's Plan…", "Ctrl+S", [this] { askWhereToSave(0); });
}

void PlanCommands::repeat(RunId run) {
    enqueue([this, &workspace = parts_.workspace, run, atHand = parts_.plan.corpora().all()](const auto& stop) {
        Repetition repetition = planRepeat(workspace.run(run), workspace.engines());
        findCorpora(repetition, atHand, stop);
        return [this, repetition] { start(repetition); };
    });
}

void PlanCommands::remeasure(RunId first, RunId second) {
    enqueue(
        [this, &workspace = parts_.workspace, first, second, atHand = parts_.plan.corpora().all()](const auto& stop) {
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
    parts_.queue.add(
        RunQueue::Task([prepare](const auto& /*listener*/, const std::stop_token& stop) { return prepare(stop); }));
}

void PlanCommands::start(const Repetition& repetition, const std::filesystem::path& bodyFile) {
    if (const auto* codec = std::get_if<CodecPlan>(&repetition.plan)) {
        parts_.queue.add({.listed = repetition.corpora}, *codec);
    } else if (const auto* load = std::get_if<LoadPlan>(&repetition.plan)) {
        LoadRequest request{.plan = *load, .bodyFile = bodyFile};
        if (!repetition.corpora.empty()) {
            request.payload = repetition.corpora.front();
            parts_.plan.corpora().choose(repetition.corpora);
        }
        parts_.load.repeat(request);
    } else {
        parts_.queue.add(std::get<BehavePlan>(repetition.plan));
    }
    for (const std::string& omission : repetition.omissions) {
        parts_.banner.add(toQt(omission));
    }
    if (repetition.needsBody) {
        parts_.banner.add("The body of a request is never stored; choose its file again.");
    }
}

void PlanCommands::askWhereToSave(RunId run) {
    const QString file = QFileDialog::getSaveFileName(
        &parts_.window, "Save the Plan", QDir(QSettings().value("planFolder").toString()).filePath("plan.json"),
        planFilter);
    if (!file.isEmpty()) {
        QSettings().setValue("planFolder", QFileInfo(file).path());
        savePlan(run, toPath(file));
    }
}

void PlanCommands::savePlan(RunId run, const std::filesystem::path& file) {
    try {
        writer_.add([this, run, file, chosen = run == 0 ? planOfPanel(parts_.plan) : SavedPlan()] {
            const Repetition stored = run == 0 ? Repetition() : planAsStored(parts_.workspace.run(run));
            writePlanFile(file, run == 0 ? chosen : asPlanFile(stored));
            return [this, file, needsBody = stored.needsBody] {
                parts_.status.announce("Saved " + oneLine(file.string()));
                if (needsBody) {
                    parts_.banner.add(
                        R"(The body of a request is never stored; name its file in the plan, as "body".)");
                }
            };
        });
    } catch (const InputError& error) {
        parts_.banner.add(toQt(error.what()));
    }
}

}  // namespace jsongauge::ui
