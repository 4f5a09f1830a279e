#include "core/measure/codec/held_visit.h"

#include <cmath>

#include "core/system/resources.h"
#include "core/system/scheduling.h"

namespace jsongauge {

HeldVisit::HeldVisit(CodecSampler& sampler, int cpu) : sampler_(sampler), cpu_(cpu) {
    step([&] { engine_ = sampler_.start(cpu); });
}

void HeldVisit::moveTo(int cpu) {
    if (sampler_.pace().threads == 1) {
        pinChild(engine_->id(), cpu);
    }
}

void HeldVisit::warmUp(int helperCpu, double phase) {
    step([&] {
        moveTo(helperCpu);
        sampler_.warmUp(*engine_, phase);
        suspendChild(engine_->id());
        moveTo(cpu_);
    });
}

void HeldVisit::timeInTurn(int round, double phase) {
    step([&] {
        sampler_.refillCaches(*engine_);
        evidence_ = sampler_.timeInTurn(*engine_, round, phase);
    });
}

void HeldVisit::planShared(int round, std::int64_t operations) {
    round_ = round;
    operations_ = operations;
}

bool HeldVisit::runSlice(double turns) {
    bool done = true;
    step([&] {
        if (slices_.empty()) {
            sampler_.refillCachesToShare(*engine_);
            cpuTime_ = cpuTimeOf(engine_->id()).value_or(cpuTime_);
            sampler_.startShared(*engine_, operations_);
        }
        // A little over its share, or a sample would often need one more slice for its last moments.
        const bool replied = engine_->awaitReply(sampler_.pace().operation * operations_ / turns * 1.15);
        const auto before = std::exchange(cpuTime_, cpuTimeOf(engine_->id()).value_or(cpuTime_));
        slices_.push_back({.cpuNs = static_cast<double>((cpuTime_ - before).count())});
        done = replied;
    });
    return done;
}

double HeldVisit::share(std::span<HeldVisit* const> visits, double turns) {
    std::vector<HeldVisit*> working(visits.begin(), visits.end());
    double fixedWorkNs = timeFixedWork();
    double changes = 0;
    int slices = 0;
    while (!working.empty()) {
        std::erase_if(working, [&](HeldVisit* visit) {
            const bool done = visit->runSlice(turns);
            const double before = std::exchange(fixedWorkNs, timeFixedWork());
            changes += std::abs(std::log(fixedWorkNs / before));
            ++slices;
            if (!visit->slices_.empty()) {
                visit->slices_.back().fixedWorkNs = (before + fixedWorkNs) / 2;
            }
            return done;
        });
    }
    return changes / slices;
}

void HeldVisit::check(int helperCpu) {
    step([&] {
        moveTo(helperCpu);
        if (!slices_.empty()) {
            evidence_ = sampler_.finishShared(*engine_, round_, slices_);
        }
        evidence_ = sampler_.verified(*engine_, std::move(evidence_));
        engine_.reset();
    });
}

Evidence HeldVisit::finish() {
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    return std::move(evidence_);
}

void HeldVisit::step(const std::function<void()>& work) {
    if (failure_) {
        return;
    }
    const auto start = now();
    try {
        if (engine_) {
            resumeChild(engine_->id());
        }
        work();
        if (engine_) {
            suspendChild(engine_->id());
        }
    } catch (const EngineFailure&) {
        failure_ = std::current_exception();
        engine_.reset();
    }
    spent_ += now() - start;
}

}  // namespace jsongauge
