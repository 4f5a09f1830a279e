#include "core/analysis/report/figures/load_figures.h"

#include <fmt/format.h>

#include "core/analysis/report/figures/metrics.h"
#include "core/analysis/report/units.h"

namespace jsongauge {
namespace {

// Shares of the cores that each side was given.
constexpr double surelySaturated = 0.95;
constexpr double saturated = 0.85;

std::optional<Bottleneck> bottleneckOf(const MeasuredCell& measured) {
    const auto& [cell, evidence] = measured;
    const std::optional<double> generatorCpu = medianOver(evidence, metric::generatorCpu);
    const std::optional<double> serverCpu = medianOver(evidence, metric::serverCpu);
    if (!generatorCpu) {
        return std::nullopt;
    }
    const double generator = *generatorCpu / cell.number(parameter::generatorThreads).value_or(1);
    const double server = serverCpu.value_or(0) / cell.number(parameter::threads).value_or(1);
    const std::optional<double> rate = cell.number(parameter::rate);
    // A server with no idle time is the limit however busy the generator is: a faster one would gain nothing.
    if (server >= surelySaturated) {
        return Bottleneck::Server;
    }
    if (generator >= saturated && generator > server) {
        return Bottleneck::Generator;
    }
    if (server >= saturated) {
        return Bottleneck::Server;
    }
    if (rate) {
        // Late sends count as latency, so where they make up much of the p99, it measures the generator.
        const std::optional<double> delay = medianOver(evidence, metric::sendDelayP99Ns);
        const std::optional<double> p99 = medianOver(evidence, metric::p99Ns);
        if (delay && p99 && *delay > *p99 / 2) {
            return Bottleneck::Generator;
        }
    }
    // Of the user's service we know only whether the generator was left waiting for it.
    const bool waitedFor = !rate || medianOver(evidence, metric::requestsPerS) < 0.95 * *rate;
    return !serverCpu && waitedFor ? Bottleneck::Server : Bottleneck::Neither;
}

}  // namespace

LoadFigures loadFiguresOf(const MeasuredCell& measured) {
    const Evidence& evidence = measured.evidence;
    LoadFigures figures{.timeline = evidence.timeline};
    for (const Sample& sample : evidence.samples) {
        if (sample.metric == metric::requests) {
            figures.requests += static_cast<std::uint64_t>(sample.value);
        } else if (sample.metric.starts_with(metric::routeRequestsPrefix)) {
            figures.countsByRoute[sample.metric.substr(metric::routeRequestsPrefix.size())].requests +=
                static_cast<std::uint64_t>(sample.value);
        } else if (sample.metric.starts_with(metric::routeErrorsPrefix)) {
            figures.countsByRoute[sample.metric.substr(metric::routeErrorsPrefix.size())].errors +=
                static_cast<std::uint64_t>(sample.value);
        } else if (sample.metric.starts_with(metric::errorsPrefix)) {
            figures.errors += static_cast<std::uint64_t>(sample.value);
            figures.errorsByKind[sample.metric.substr(metric::errorsPrefix.size())] +=
                static_cast<std::uint64_t>(sample.value);
        }
    }
    const auto timeouts = figures.errorsByKind.find("timeout");
    figures.untimedErrors = figures.errors - (timeouts == figures.errorsByKind.end() ? 0 : timeouts->second);
    if (!evidence.sound()) {
        // The rate of a server whose replies were wrong is a figure too.
        if (evidence.outcome->verdict == Verdict::Wrong) {
            figures.timeline.clear();
        }
        return figures;
    }
    figures.bottleneck = bottleneckOf(measured);
    figures.aloneNsByRound = evidence.byRound(metric::aloneNsPerOp);
    const std::map<int, double> rates = evidence.byRound(metric::requestsPerS);
    for (const auto& [round, cores] : evidence.byRound(metric::serverCpu)) {
        if (rates.contains(round) && rates.at(round) > 0 && cores > 0) {
            figures.cpuNsByRound[round] = 1e9 * cores / rates.at(round);
        }
    }
    for (const auto& [name, histogram] : evidence.histograms) {
        if (name == metric::sendDelayNs) {
            figures.sendDelayP99Ns = latencyOf(histogram).p99Ns;
        } else if (name.starts_with(metric::routeLatencyPrefix)) {
            figures.latencyByRoute[name.substr(metric::routeLatencyPrefix.size())] = latencyOf(histogram);
        }
    }
    return figures;
}

std::string formatErrors(const LoadFigures& figures) {
    std::vector<std::string> parts;
    parts.reserve(figures.errorsByKind.size());
    for (const auto& [kind, count] : figures.errorsByKind) {
        parts.push_back(formatCount(count) + " " + kind);
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace jsongauge
