#pragma once

#include <chrono>
#include <functional>
#include <random>
#include <stop_token>

#include "core/engines/engine_process.h"
#include "core/model/progress.h"
#include "core/model/run.h"

namespace jsongauge {

/// A run while it is measured. It gathers each process's evidence, passes it on at once, and reports progress.
class Measurement {
public:
    struct Listeners {
        std::function<void(std::size_t cell, const Evidence&)> evidence;
        std::function<void(const Progress&)> progress;
        std::function<void(const std::vector<std::string>&)> notices = [](const auto&) {};
    };

    Measurement(Run run, Listeners listeners, std::stop_token stop);

    const Run& run() const { return run_; }
    const Cell& cell(std::size_t index) const { return run_.cells[index].cell; }
    const Evidence& evidence(std::size_t index) const { return run_.cells[index].evidence; }
    const std::stop_token& stop() const { return stop_; }
    Seconds elapsed() const { return now() - started_; }

    /// From the start of the run, not counting the pause before it was continued.
    Seconds timelinePosition() const { return measuredBefore_ + elapsed(); }

    /// The first round that none of `cells` has had.
    int nextRound(const std::vector<std::size_t>& cells) const;
    /// Those of `cells` that may still get a figure.
    std::vector<std::size_t> sound(std::vector<std::size_t> cells) const;
    /// Depends only on the run's seed and the arguments, never on timing.
    std::mt19937_64 random(std::size_t cell, int round) const;
    std::vector<std::size_t> shuffled(std::vector<std::size_t> cells, int round) const;

    /// Runs one process's `work` for a sound cell and records its evidence, or its failure. Throws Cancelled.
    void visit(std::size_t cell, const std::string& activity, const std::function<Evidence()>& work);

    /// Commits evidence ahead of the end of a visit.
    void record(std::size_t cell, Evidence found);

    /// Tells the user now, and keeps the sentence with the run, once.
    void note(const std::string& notice);
    /// For what is of no interest once the run is over.
    void notify(std::string notice) const;
    /// Says what comes next, for work that precedes its cells' visits.
    void begin(std::size_t cell, const std::string& activity);

    /// Tells the user how long the run will take.
    void promise(const Forecast& forecast);
    /// When the whole run should be over, for the time left.
    void expectEnd(Moment end) { expectedEnd_ = end; }

private:
    void announce();

    Run run_;
    Listeners listeners_;
    std::stop_token stop_;
    Seconds measuredBefore_{0};
    Moment started_ = now();
    Moment announced_ = started_;
    std::optional<Moment> expectedEnd_;
    Progress progress_;
};

}  // namespace jsongauge
