#include "ui/control/run_queue.h"

#include "core/workspace/workspace.h"
#include "ui/style/text.h"

namespace jsongauge::ui {

RunQueue::RunQueue(Workspace& workspace) : workspace_(workspace) {
    connect(&lane_, &JobLane::failed, this, &RunQueue::failed);
    connect(&lane_, &JobLane::finished, this, [this] {
        measuring_ = false;
        if (const RunId run = std::exchange(currentRun_, 0); run != 0) {
            emit ended(run);
        }
        advance();
    });
}

RunQueue::~RunQueue() {
    stop_.request_stop();
}

void RunQueue::add(Inputs inputs, std::optional<CodecPlan> plan) {
    add([this, inputs = std::move(inputs), plan = std::move(plan)](const auto& listener, const std::stop_token& stop) {
        std::vector<Corpus> corpora = loadCorporaOf(importResultsOf(inputs, stop), plan.has_value(), stop);
        if (!corpora.empty() && plan && !stop.stop_requested()) {
            workspace_.measure(*plan, std::move(corpora), listener, stop);
        }
        return JobLane::Delivery();
    });
}

void RunQueue::add(LoadRequest load) {
    add([this, load = std::move(load)](const auto& listener, const std::stop_token& stop) {
        PreparedLoad prepared = prepare(load, stop);
        workspace_.measure(prepared.plan, std::move(prepared.corpora), listener, stop);
        return JobLane::Delivery();
    });
}

void RunQueue::add(BehavePlan plan) {
    add([this, plan = std::move(plan)](const auto& listener, const std::stop_token& stop) {
        workspace_.measure(plan, listener, stop);
        return JobLane::Delivery();
    });
}

void RunQueue::add(StudyRequest study) {
    add([this, study = std::move(study)](const auto& listener, const std::stop_token& stop) {
        const std::vector<Corpus> corpora = corporaOf(study, stop);
        std::visit([&](const auto& plan) { workspace_.measure(plan, corpora, listener, stop); },
                   Workspace::planOf(studyNamed(study.id), study.quick));
        return JobLane::Delivery();
    });
}

void RunQueue::add(Task task) {
    if (!busy() && waiting_.empty()) {
        emit woke();
    }
    waiting_.push_back(std::move(task));
    advance();
}

void RunQueue::cancel() {
    stop_.request_stop();
    emit stateChanged();
}

void RunQueue::advance() {
    if (!busy() && !waiting_.empty()) {
        stop_ = {};
        lane_.add([this, task = std::move(waiting_.front()), stop = stop_.get_token()] { return perform(task, stop); });
        waiting_.pop_front();
    }
    emit stateChanged();
}

JobLane::Delivery RunQueue::perform(const Task& task, const std::stop_token& stop) {
    const auto listener = [this](const Progress& progress) {
        onGuiThread([this, progress] {
            measuring_ = true;
            if (std::exchange(currentRun_, progress.run) != progress.run) {
                emit started(progress.run);
            }
            emit progressed(progress);
        });
    };
    return task(listener, stop);
}

Inputs RunQueue::importResultsOf(const Inputs& inputs, const std::stop_token& stop) {
    SortedInputs sorted = sortByContent(inputs, stop);
    onGuiThread([this, outcome = importResults(workspace_, sorted.results, stop), again = sorted.resultsAsCorpora] {
        for (const std::string& error : outcome.errors) {
            emit failed(toQt(error));
        }
        if (!outcome.runs.empty()) {
            emit imported(outcome.runs.back(), again);
            emit started(outcome.runs.back());
        }
    });
    return std::move(sorted.corpora);
}

std::vector<Corpus> RunQueue::loadCorporaOf(const Inputs& inputs, bool scale, const std::stop_token& stop) {
    LoadedCorpora result = load(inputs, stop);
    // The list keeps the corpora as they are, so that the next run can take other sizes.
    if (!result.corpora.empty()) {
        onGuiThread([this, corpora = result.corpora] { emit loaded(corpora); });
    }
    if (scale) {
        result = atSizes(std::move(result), inputs.sizes, stop);
    }
    for (const std::string& error : result.errors) {
        onGuiThread([this, error] { emit failed(toQt(error)); });
    }
    return std::move(result.corpora);
}

void RunQueue::onGuiThread(std::function<void()> action) {
    QMetaObject::invokeMethod(this, std::move(action), Qt::QueuedConnection);
}

}  // namespace jsongauge::ui
