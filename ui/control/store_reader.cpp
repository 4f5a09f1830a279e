#include "ui/control/store_reader.h"

#include "core/analysis/report/languages.h"
#include "core/analysis/report/run_comparison.h"
#include "core/workspace/workspace.h"

namespace jsongauge::ui {

StoreReader::StoreReader(Workspace& workspace) : workspace_(workspace) {
    pause_.setSingleShot(true);
    connect(&reportLane_, &JobLane::finished, &pause_, qOverload<>(&QTimer::start));
    connect(&pause_, &QTimer::timeout, this, [this] {
        if (outdated_) {
            refresh();
        }
    });
    for (JobLane* lane : {&engineLane_, &historyLane_, &reportLane_}) {
        connect(lane, &JobLane::failed, this, &StoreReader::failed);
    }
}

void StoreReader::listEngines() {
    engineLane_.replace([this] { return [this, engines = workspace_.engines()] { emit enginesListed(engines); }; });
}

void StoreReader::listRuns() {
    historyLane_.replace([this] { return [this, runs = workspace_.runs()] { emit runsListed(runs); }; });
}

void StoreReader::open(RunId run) {
    run_ = run;
    first_ = 0;
    outdated_ = false;
    reportLane_.replace([this, run, language = language_] {
        return [this, report = std::make_shared<const Report>(makeReport(inLanguage(workspace_.run(run), language)))] {
            pause_.setInterval(redrawPause(report->summary.kind));
            emit reportRead(report);
        };
    });
}

void StoreReader::compare(RunId first, RunId second) {
    run_ = second;
    first_ = first;
    outdated_ = false;
    reportLane_.replace([this, first, second, language = language_] {
        // The tabs offer the second run's languages, so no other choice may be in force.
        const std::string chosen =
            !language.empty() && offersLanguage(workspace_.run(second), language) ? language : "";
        const auto read = [&](RunId run) { return makeReport(inLanguage(workspace_.run(run), chosen)); };
        return [this, report = std::make_shared<const Report>(compareRuns(read(first), read(second)))] {
            emit reportRead(report);
        };
    });
}

void StoreReader::close() {
    run_ = first_ = 0;
    reportLane_.replace([] { return JobLane::Delivery(); });
}

void StoreReader::refresh() {
    if (reportLane_.busy() || pause_.isActive()) {
        outdated_ = true;
    } else {
        reread();
    }
}

void StoreReader::setLanguage(const std::string& language) {
    language_ = language;
    reread();
}

void StoreReader::reread() {
    if (first_ != 0) {
        compare(first_, run_);
    } else if (run_ != 0) {
        open(run_);
    }
}

}  // namespace jsongauge::ui
