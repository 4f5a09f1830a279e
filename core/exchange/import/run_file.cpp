#include <fmt/core.h>

#include <algorithm>

#include "core/exchange/import/readers.h"
#include "core/exchange/run_json.h"
#include "core/input/diagnose.h"
#include "core/model/refusal.h"

namespace jsongauge {
namespace {

// A report takes for granted much that holds for every measured run. A file can hold anything, so it is checked here.

constexpr double largestFigure = 1e19;
/// Sums of such counts cannot overflow.
constexpr double largestCount = 1e15;
constexpr std::int64_t latestUnixMs = 253'402'300'799'000;

void require(bool holds, std::string_view fault) {
    if (!holds) {
        throw InputError(std::string(fault));
    }
}

bool isWithin(double value, double least, double most) {
    return value >= least && value <= most;
}

void checkSamples(const Evidence& evidence, RunKind kind) {
    std::set<std::pair<int, std::string_view>> seen;
    for (const auto& [round, name, value, process] : evidence.samples) {
        require(seen.emplace(round, name).second, "a round has one metric twice");
        // An import keeps whatever its tool said, and its report expects that.
        if (kind != RunKind::Import && evidence.sound()) {
            const bool isCount = name == metric::requestsPerS || name == metric::requests || name == metric::p99Ns ||
                                 name.starts_with(metric::errorsPrefix);
            const double least = name == metric::nsPerOp || name == metric::fixedWorkNs ? 1e-6
                                 : isCount                                              ? 0
                                                                                        : -largestFigure;
            require(isWithin(value, least, largestFigure), "a sample is out of range");
        }
    }
    for (const auto& [round, name] : seen) {
        require(kind == RunKind::Import || name != metric::p99Ns || seen.contains({round, metric::requestsPerS}),
                "a round has a p99 and no throughput");
    }
    for (const TimelinePoint& point : evidence.timeline) {
        for (const double value : {point.seconds, point.requestsPerS, point.p99Ns.value_or(0)}) {
            require(isWithin(value, 0, largestFigure), "a point of the timeline is out of range");
        }
    }
}

void checkCounts(const Evidence& evidence, std::size_t probes) {
    for (const auto& [name, histogram] : evidence.histograms) {
        require(histogram.count() > 0, "a histogram is empty");
        for (const Histogram::Bucket& bucket : histogram.buckets()) {
            require(static_cast<double>(bucket.count) <= largestCount && bucket.lowest <= INT64_MAX,
                    "a histogram is out of range");
        }
    }
    if (const std::optional<Profile>& profile = evidence.profile) {
        double samples = 0;
        for (const Stack& stack : profile->stacks) {
            samples += static_cast<double>(stack.samples);
            require(stack.samples >= 0 && samples <= largestCount, "a profile's counts are out of range");
            require(std::ranges::all_of(stack.frames, [&](auto frame) { return frame < profile->functions.size(); }),
                    "a stack names a function that is missing");
        }
        require(isWithin(profile->periodNs, 0, largestFigure) && profile->operations >= 0,
                "a profile's period or operations are out of range");
    }
    std::set<std::size_t> answered;
    for (const ProbeResult& result : evidence.probes) {
        require(result.probe < probes && answered.insert(result.probe).second, "a probe is missing or answered twice");
    }
}

void checkParameters(const Run& run, const Cell& cell, const Cell& firstOfGroup) {
    const RunKind kind = run.summary.kind;
    require(imported::isImported(cell) == (kind == RunKind::Import), "its tool does not fit the kind of run");
    for (const char* name : {parameter::threads, parameter::connections, parameter::rate, parameter::generatorThreads,
                             parameter::warmUp, parameter::duration, parameter::timeout, parameter::p99Limit}) {
        require(kind == RunKind::Import || isWithin(cell.number(name).value_or(0), 0, largestCount),
                "a parameter is out of range");
    }
    if (kind == RunKind::Codec) {
        const CorpusInfo* corpus = corpusOf(run, cell);
        require(corpus != nullptr && corpus->bytes > 0 && corpus->minifiedBytes > 0, "its corpus is missing or empty");
        require(cell[parameter::rate].empty() && cell[parameter::connections].empty(), "it is a load cell");
    }
    if (kind == RunKind::Codec || kind == RunKind::Load) {
        for (const char* name : {parameter::corpus, parameter::rate, parameter::connections}) {
            require(cell[name] == firstOfGroup[name], "it does other work than the rest of its group");
        }
    }
}

void check(const Run& run, const std::stop_token& stop) {
    for (const std::int64_t time : {run.summary.startedUnixMs, run.summary.finishedUnixMs.value_or(0)}) {
        require(time >= 0 && time <= latestUnixMs, "its time is out of range");
    }
    require(!run.cells.empty(), "it has no cells");
    require(static_cast<double>(run.cells.size()) * static_cast<double>(run.probes.size()) <= 1e7,
            "it has too many probes");
    std::set<std::string_view> labels;
    for (const std::vector<std::size_t>& group : groupsOf(run)) {
        std::set<std::string_view> series;
        for (const std::size_t index : group) {
            const auto& [cell, evidence] = run.cells[index];
            throwIfStopped(stop);
            try {
                require(labels.insert(cell.label).second, "another cell has its label");
                require(series.insert(cell.series).second, "another cell of its group has its series");
                checkParameters(run, cell, run.cells[group.front()].cell);
                checkSamples(evidence, run.summary.kind);
                checkCounts(evidence, run.probes.size());
            } catch (const InputError& error) {
                throw InputError(fmt::format("cells[{}]: {}", index, error.what()));
            }
        }
    }
}

ResultFile readRunFile(std::string_view text, const std::stop_token& stop) {
    requireJson(text, stop);
    try {
        ResultFile file = runFromText(text);
        check(*file.run, stop);
        return file;
    } catch (const InputError& error) {
        throw Refusal(fmt::format("this run cannot be read: {}", error.what()));
    }
}

}  // namespace

Reader runFileReader() {
    return {.title = "a run exported as .json",
            .layout = Reader::Layout::Document,
            .recognises = [](const Glance& glance) { return glance.keys.contains(runFileKey); },
            .read = readRunFile};
}

}  // namespace jsongauge
