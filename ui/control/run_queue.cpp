#include "ui/control/run_queue.h"

#include <QThread>

#include "core/analysis/report/forecast_text.h"
#include "core/input/read.h"
#include "core/measure/lineup.h"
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
    stopChecks_.request_stop();
    stop_.request_stop();
}

void RunQueue::add(Inputs inputs, std::optional<CodecPlan> plan) {
    if (busy()) {
        checkEarly(inputs);
    }
    add([this, inputs = std::move(inputs), plan = std::move(plan)](const auto& listener, const std::stop_token& stop) {
        std::vector<Corpus> corpora = loadCorporaOf(importResultsOf(inputs, stop), plan.has_value(), stop);
        if (!corpora.empty() && plan && !stop.stop_requested()) {
            CodecPlan asked = *plan;
            if (asked.isQuestion) {
                sortBySize(corpora);
            }
            std::erase_if(asked.weights, [&](const Weight& weight) {
                return std::ranges::none_of(corpora, [&](const Corpus& each) { return weight.isOf(each.info); });
            });
            requireWork(workspace_.forecast(asked, corpora), asked);
            workspace_.measure(asked, std::move(corpora), listener, stop);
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

void RunQueue::checkEarly(Inputs inputs) {
    checks_.add([this, inputs = std::move(inputs), stop = stopChecks_.get_token()]() mutable {
        QThread::currentThread()->setPriority(QThread::IdlePriority);
        // A pipe can be read only once.
        std::erase_if(inputs.sources, [](const std::filesystem::path& source) {
            std::error_code absent;
            return isStandardInput(source) || std::filesystem::is_other(source, absent);
        });
        return [this, errors = load(sortByContent(inputs, stop).corpora, stop).errors] {
            for (const std::string& error : errors) {
                emit failed(toQt(error));
            }
        };
    });
}

void RunQueue::cancel() {
    waiting_.clear();
    std::exchange(stopChecks_, {}).request_stop();
    skip();
}

void RunQueue::skip() {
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
    if (inputs.listed.empty()) {
        sortBySize(result.corpora);
        nameUniquely(result.corpora);
    }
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
