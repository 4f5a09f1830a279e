#include "core/measure/codec/held_visit.h"

#include "core/system/scheduling.h"

namespace jsongauge {

HeldVisit::HeldVisit(CodecSampler& sampler, const std::vector<int>& cpus) : sampler_(sampler) {
    step([&] { engine_ = sampler_.warmProcess(cpus); });
}

void HeldVisit::time(int round, const std::mt19937_64& random) {
    step([&] {
        sampler_.refillCaches(*engine_);
        evidence_ = sampler_.timeRound(*engine_, round, random);
    });
}

Evidence HeldVisit::finish() {
    step([&] {
        evidence_ = sampler_.verified(*engine_, std::move(evidence_));
        engine_.reset();
    });
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    return std::move(evidence_);
}

void HeldVisit::step(const std::function<void()>& work) {
    if (failure_) {
        return;
    }
    const auto start = std::chrono::steady_clock::now();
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
    spent_ += std::chrono::steady_clock::now() - start;
}

}  // namespace jsongauge
