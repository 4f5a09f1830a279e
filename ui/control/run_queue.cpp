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
    waiting_.push_back({std::move(inputs), std::move(plan)});
    advance();
}

void RunQueue::add(LoadRequest load) {
    waiting_.push_back({.load = std::move(load)});
    advance();
}

void RunQueue::add(BehavePlan plan) {
    waiting_.push_back({.behaviour = std::move(plan)});
    advance();
}

void RunQueue::add(StudyRequest study) {
    waiting_.push_back({.study = std::move(study)});
    advance();
}

void RunQueue::add(Task task) {
    waiting_.push_back({.task = std::move(task)});
    advance();
}

void RunQueue::cancel() {
    stop_.request_stop();
    emit stateChanged();
}

void RunQueue::advance() {
    if (!busy() && !waiting_.empty()) {
        stop_ = {};
        lane_.add(
            [this, request = std::move(waiting_.front()), stop = stop_.get_token()] { return perform(request, stop); });
        waiting_.pop_front();
    }
    emit stateChanged();
}

JobLane::Delivery RunQueue::perform(const Request& request, const std::stop_token& stop) {
    const auto onGuiThread = [this](auto action) {
        QMetaObject::invokeMethod(this, std::move(action), Qt::QueuedConnection);
    };
    const auto listener = [&](const Progress& progress) {
        onGuiThread([this, progress] {
            measuring_ = true;
            if (std::exchange(currentRun_, progress.run) != progress.run) {
                emit started(progress.run);
            }
            emit progressed(progress);
        });
    };
    if (request.task) {
        return request.task(listener, stop);
    }
    if (request.load) {
        PreparedLoad prepared = prepare(*request.load, stop);
        workspace_.measure(prepared.plan, std::move(prepared.corpora), listener, stop);
        return {};
    }
    if (request.behaviour) {
        workspace_.measure(*request.behaviour, listener, stop);
        return {};
    }
    if (request.study) {
        const std::vector<Corpus> corpora = corporaOf(*request.study, stop);
        std::visit([&](const auto& plan) { workspace_.measure(plan, corpora, listener, stop); },
                   Workspace::planOf(studyNamed(request.study->id), request.study->quick));
        return {};
    }
    const SortedInputs sorted = sortByContent(request.inputs, stop);
    onGuiThread([this, outcome = importResults(workspace_, sorted.results, stop), again = sorted.resultsAsCorpora] {
        for (const std::string& error : outcome.errors) {
            emit failed(toQt(error));
        }
        if (!outcome.runs.empty()) {
            emit imported(outcome.runs.back(), again);
            emit started(outcome.runs.back());
        }
    });
    LoadedCorpora result = load(sorted.corpora, stop);
    // The list keeps the corpora as they are, so that the next run can take other sizes.
    if (!result.corpora.empty()) {
        onGuiThread([this, corpora = result.corpora] { emit loaded(corpora); });
    }
    if (request.plan) {
        result = atSizes(std::move(result), request.inputs.sizes, stop);
    }
    for (const std::string& error : result.errors) {
        onGuiThread([this, error] { emit failed(toQt(error)); });
    }
    if (result.corpora.empty() || !request.plan || stop.stop_requested()) {
        return {};
    }
    workspace_.measure(*request.plan, std::move(result.corpora), listener, stop);
    return {};
}

}  // namespace jsongauge::ui
