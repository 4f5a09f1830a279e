#include "core/measure/behave/skipped_work.h"

#include "core/measure/behave/prober.h"

namespace jsongauge {

std::vector<std::string> skippedWork(const Engine& engine, Op op, const std::stop_token& stop) {
    std::vector<std::string> skipped;
    // These few bytes take microseconds, and a measurement is waiting.
    Prober prober(engine, stop, Seconds(2));
    for (const Probe& probe : builtInProbes()) {
        if (probe.skips.empty() || probe.info.op != op) {
            continue;
        }
        const ProbeOutcome outcome = prober.run(probe).outcome;
        if (outcome == ProbeOutcome::Crashed) {
            break;
        }
        if (outcome == probe.skipsWhen) {
            skipped.push_back(probe.skips);
        }
    }
    return skipped;
}

}  // namespace jsongauge
