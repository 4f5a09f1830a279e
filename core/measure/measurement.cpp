#include "core/measure/measurement.h"

#include <algorithm>

namespace jsongauge {

Measurement::Measurement(Run run, Listeners listeners, std::stop_token stop)
    : run_(std::move(run)),
      listeners_(std::move(listeners)),
      stop_(std::move(stop)),
      progress_{.run = run_.summary.id} {
    for (const MeasuredCell& each : run_.cells) {
        for (const TimelinePoint& point : each.evidence.timeline) {
            measuredBefore_ = std::max(measuredBefore_, Seconds(point.seconds));
        }
    }
}

int Measurement::nextRound(const std::vector<std::size_t>& cells) const {
    int next = 0;
    for (const std::size_t cell : cells) {
        for (const Sample& sample : evidence(cell).samples) {
            next = std::max(next, sample.round + 1);
        }
    }
    return next;
}

std::vector<std::size_t> Measurement::sound(std::vector<std::size_t> cells) const {
    std::erase_if(cells, [&](std::size_t index) { return !evidence(index).sound(); });
    return cells;
}

std::mt19937_64 Measurement::random(std::size_t cell, int round) const {
    std::seed_seq seeds{run_.seed & 0xffffffff, run_.seed >> 32, std::uint64_t{cell},
                        static_cast<std::uint64_t>(round)};
    return std::mt19937_64(seeds);
}

std::vector<std::size_t> Measurement::shuffled(std::vector<std::size_t> cells, int round) const {
    // Sorting by a key of its own keeps two cells in the same order whichever others are still in the round.
    std::map<std::size_t, std::uint64_t> keys;
    for (const std::size_t index : cells) {
        keys[index] = random(index, round)();
    }
    std::ranges::sort(cells, {}, [&](std::size_t index) { return keys[index]; });
    return cells;
}

void Measurement::begin(std::size_t cell, const std::string& activity) {
    if (progress_.activity != activity || progress_.group != run_.cells[cell].cell.group) {
        progress_.group = run_.cells[cell].cell.group;
        progress_.activity = activity;
        announce();
    }
}

void Measurement::visit(std::size_t cell, const std::string& activity, const std::function<Evidence()>& work) {
    throwIfStopped(stop_);
    if (!evidence(cell).sound()) {
        return;
    }
    begin(cell, activity);
    Evidence found;
    try {
        found = work();
    } catch (const EngineFailure& failure) {
        found.outcome = failure.outcome();
    }
    record(cell, std::move(found));
}

void Measurement::record(std::size_t cell, Evidence found) {
    Evidence& known = run_.cells[cell].evidence;
    known.merge(found);
    found.outcome = known.outcome;
    listeners_.evidence(cell, found);
    announce();
}

void Measurement::promise(const Forecast& forecast) {
    expectEnd(now() + forecast.time);
    Progress progress = progress_;
    progress.forecast = forecast;
    listeners_.progress(progress);
}

void Measurement::note(const std::string& notice) {
    if (std::ranges::count(run_.notices, notice) == 0) {
        run_.notices.push_back(notice);
        listeners_.notices(run_.notices);
        notify(notice);
    }
}

void Measurement::notify(std::string notice) const {
    Progress progress = progress_;
    progress.notice = std::move(notice);
    listeners_.progress(progress);
}

void Measurement::announce() {
    const Moment moment = now();
    if (expectedEnd_) {
        // The rest of the bar is spread over the time that is left, so a changed estimate never moves it back.
        const Seconds left = std::max(*expectedEnd_ - moment, Seconds(0.1));
        const Seconds step = moment - announced_;
        const double passed = step / (step + left);
        progress_.fraction += (1 - progress_.fraction) * passed;
        // Likewise, a run that is late counts down more slowly.
        progress_.secondsLeft =
            progress_.secondsLeft ? std::min(left.count(), *progress_.secondsLeft * (1 - passed)) : left.count();
        announced_ = moment;
    }
    listeners_.progress(progress_);
}

}  // namespace jsongauge
