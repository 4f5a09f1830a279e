#include "core/analysis/report/figures/describe_cell.h"

#include <fmt/core.h>

#include <cmath>

#include "core/analysis/profile/categories.h"
#include "core/analysis/report/figures/metrics.h"
#include "core/analysis/report/units.h"

namespace jsongauge {
namespace {

void describeEngine(Result& result, const Run& run) {
    const Cell& cell = result.cell;
    const EngineInfo* engine = engineOf(run, cell);
    if (engine == nullptr) {
        return;
    }
    result.engine = *engine;
    for (const auto& [op, skips] : engine->skips) {
        if (cell.is(op) || isOfMix(cell)) {
            result.skips.insert(result.skips.end(), skips.begin(), skips.end());
        }
    }
    const auto& offered = run.summary.kind == RunKind::Load ? engine->served : engine->capabilities;
    const Capability* work = findCapability(offered, cell);
    if (work == nullptr) {
        return;
    }
    result.code = work->code;
    result.engine.caveat = work->caveat.empty() ? engine->caveat : work->caveat;
    if (!work->note.empty()) {
        result.notes.push_back(work->note);
    }
}

/// Below this many readings of the clock, the reading is a noticeable part of a latency.
constexpr double clockLimitsUnder = 50;

void noteClockLimit(Result& result) {
    const std::optional<double> clock = result.figure(metric::clockNs);
    if (clock && result.latency && result.latency->p50Ns < clockLimitsUnder * *clock) {
        // Coarse, so that the engines of a group share one note.
        const double bound = 50 * std::ceil(*clock / 50);
        result.notes.push_back(
            fmt::format("The clock limits its latencies, which each include a reading of up to {}; its throughput is "
                        "timed in batches.",
                        formatDuration(bound)));
    }
}

}  // namespace

Result describeCell(const Run& run, const MeasuredCell& measured) {
    const auto& [cell, evidence] = measured;
    Result result{.cell = cell, .outcome = evidence.outcome};
    describeEngine(result, run);
    if (!result.outcome && run.summary.state != RunState::Running) {
        result.outcome = notReached();
    }
    if (run.summary.kind == RunKind::Load) {
        result.body = loadFiguresOf(measured);
        if (evidence.sound() && losesRequests(result)) {
            const auto errors = static_cast<double>(result.load()->errors);
            result.outcome = {Verdict::Unverified,
                              fmt::format("{:.0f}% of its requests failed",
                                          100 * errors / (errors + static_cast<double>(result.load()->requests)))};
        }
    }
    if (evidence.sound()) {
        result.cpu = evidence.profile ? cpuShareOf(*evidence.profile) : std::nullopt;
        result.profile = result.cpu ? std::make_shared<const Profile>(*evidence.profile) : nullptr;
        for (const Metric& each : metrics) {
            if (const std::optional<double> median = medianOver(evidence, each.key)) {
                result.figures[each.key] = *median;
            }
        }
    }
    result.differences = evidence.differences;
    return result;
}

void setLatency(Result& result, const Evidence& evidence) {
    if (!evidence.sound()) {
        return;
    }
    const auto& histograms = evidence.histograms;
    if (const auto relative = histograms.find(metric::relativeLatency);
        relative != histograms.end() && result.nsPerOp) {
        result.latency = latencyOf(relative->second.scaled(result.nsPerOp->median / relativeLatencyUnit));
    } else if (const auto absolute = histograms.find(metric::latencyNs); absolute != histograms.end()) {
        result.latency = latencyOf(absolute->second);
    }
    noteClockLimit(result);
}

Properties sharedParameters(const std::vector<Result>& results) {
    Properties shared = results.front().cell.parameters;
    for (const Result& result : results) {
        std::erase_if(shared, [&](const auto& entry) { return result.cell[entry.first] != entry.second; });
    }
    return shared;
}

}  // namespace jsongauge
