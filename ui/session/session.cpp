#include "ui/session/session.h"

#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

std::shared_ptr<const Report> noReport() {
    return std::make_shared<const Report>(Report{.summary = {.state = RunState::Complete}});
}

}  // namespace

Session::Session(Workspace& ownWorkspace, QMainWindow& ownWindow)
    : workspace(ownWorkspace),
      window(ownWindow),
      commands(*window.menuBar()),
      reader(workspace),
      queue(workspace),
      report_(noReport()) {
    connect(&reader, &StoreReader::failed, this, &Session::failed);
    connect(&reader, &StoreReader::reportRead, this, &Session::present);
    connect(&reader, &StoreReader::enginesListed, &choices, &Choices::setEngines);
    follow_.setSingleShot(true);
    follow_.setInterval(1000);
    connect(&follow_, &QTimer::timeout, this, [this] {
        reader.refresh();
        reader.listRuns();
    });
    followQueue();
}

void Session::followQueue() {
    connect(&queue, &RunQueue::failed, this, &Session::failed);
    connect(&queue, &RunQueue::loaded, this, [this](const auto& corpora) { choices.files.choose(corpora); });
    connect(&queue, &RunQueue::started, this, [this](RunId run) {
        reader.listRuns();
        open(run);
    });
    connect(&queue, &RunQueue::progressed, this, [this](const Progress& progress) {
        if (!progress.notice.empty()) {
            emit failed(toQt(progress.notice));
        }
        if (progress.run == reader.openRun()) {
            reader.refresh();
        }
    });
    connect(&queue, &RunQueue::ended, this, [this](RunId run) {
        reader.listRuns();
        if (run == reader.openRun()) {
            reader.reread();
        }
    });
}

void Session::start(const std::vector<std::filesystem::path>& files) {
    reader.listEngines();
    reader.listRuns();
    if (!files.empty()) {
        measure({.sources = files});
        return;
    }
    const auto showLatest = [this](const std::vector<RunSummary>& runs) {
        if (!runs.empty() && !queue.busy() && reader.openRun() == 0) {
            open(runs.front().id, [this](const Report& latest) { choices.adoptFiles(latest); });
        }
    };
    connect(&reader, &StoreReader::runsListed, this, showLatest, Qt::SingleShotConnection);
}

void Session::measure(Inputs inputs) {
    if (reader.isListingEngines()) {
        connect(
            &reader, &StoreReader::enginesListed, this, [this, inputs] { measure(inputs); }, Qt::SingleShotConnection);
        return;
    }
    if (inputs.listed.empty()) {
        choices.settle();
    }
    inputs.sizes = choices.sizes();
    queue.add(std::move(inputs), choices.plan());
    if (!choices.plan()) {
        emit failed(choices.problem());
    }
}

void Session::open(RunId run, std::function<void(const Report&)> once) {
    onArrival_ = std::move(once);
    emit opening(run, 0);
    reader.open(run);
}

void Session::reopen(RunId run) {
    open(run, [this](const Report& reopened) { choices.adopt(reopened); });
}

void Session::compare(RunId first, RunId second) {
    onArrival_ = nullptr;
    emit opening(first, second);
    reader.compare(first, second);
}

void Session::close() {
    reader.close();
    present(noReport());
}

void Session::present(std::shared_ptr<const Report> report) {
    report_ = std::move(report);
    if (const auto once = std::exchange(onArrival_, nullptr)) {
        once(*report_);
    }
    if (report_->summary.state == RunState::Running && report_->summary.id != queue.currentRun()) {
        follow_.start();
    }
    emit reportChanged();
}

}  // namespace jsongauge::ui
