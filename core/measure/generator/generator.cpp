#include "core/measure/generator/generator.h"

#include <algorithm>

#include "core/model/error.h"
#include "core/system/resources.h"
#include "core/system/scheduling.h"

namespace jsongauge {

using namespace std::chrono_literals;

Generator::Generator(Traffic traffic)
    // The schedule begins once the connections have had time to open.
    : traffic_(std::move(traffic)), start_(Clock::now() + 2ms + traffic_.connections * 100us) {
    const int count = std::clamp(static_cast<int>(traffic_.cpus.size()), 1, traffic_.connections);
    for (int index = 0; index < count; ++index) {
        lanes_.emplace_back(traffic_, clock_, index, count, start_);
    }
    for (std::size_t index = 0; index < lanes_.size(); ++index) {
        threads_.emplace_back([this, index](const std::stop_token& stop) { runLane(index, stop); });
    }
}

void Generator::runLane(std::size_t index, const std::stop_token& stop) {
    if (!traffic_.cpus.empty()) {
        pinThisThread(traffic_.cpus[index]);
    }
    std::exception_ptr failure;
    try {
        lanes_[index].run(stop);
    } catch (...) {
        failure = std::current_exception();
    }
    std::unique_lock lock(mutex_);
    failure_ = failure_ ? failure_ : failure;
    ++finished_;
    changed_.notify_all();
    // A thread's CPU clock can be read only while it lives.
    changed_.wait(lock, stop, [] { return false; });
}

void Generator::checkHealth(const std::stop_token& stop) const {
    throwIfStopped(stop);
    if (failure_) {
        std::rethrow_exception(failure_);
    }
}

void Generator::waitUntil(Clock::time_point moment, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    // In steps, since the clock leaves out a long time in which nobody reads it.
    do {
        const Clock::time_point step = std::min(moment, clock_.now() + Stopwatch::longestSilence / 4);
        changed_.wait_until(lock, stop, clock_.realTimeOf(step), [this] { return failure_ != nullptr; });
        checkHealth(stop);
    } while (clock_.now() < moment);
}

void Generator::waitForEnd(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, stop, [this] { return failure_ != nullptr || finished_ == lanes_.size(); });
    checkHealth(stop);
}

Tally Generator::take() {
    Tally tally;
    for (Lane& lane : lanes_) {
        tally.merge(lane.take());
    }
    return tally;
}

std::chrono::nanoseconds Generator::workTime() {
    std::chrono::nanoseconds total{0};
    for (std::size_t index = 0; index < lanes_.size(); ++index) {
        total += cpuTimeOf(threads_[index]).value_or(0ns) - lanes_[index].spinTime();
    }
    return total;
}

std::vector<SpotCheck> Generator::takeSpotChecks() {
    std::vector<SpotCheck> bodies;
    for (Lane& lane : lanes_) {
        std::ranges::move(lane.takeSpotChecks(), std::back_inserter(bodies));
    }
    return bodies;
}

}  // namespace jsongauge
