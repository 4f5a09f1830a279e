#pragma once

#include <cmath>

#include "core/measure/load/collector.h"

namespace jsongauge {

inline std::optional<double> p99Of(const Histogram& latencies) {
    return latencies.count() >= operationsForP99 ? std::optional(latencies.quantile(0.99)) : std::nullopt;
}

/// Collects one round's samples, leaving out what is unknown.
struct RoundEvidence {
    int round = 0;
    int process = 0;
    Evidence evidence;

    void add(std::string_view metric, std::optional<double> value) {
        if (value && std::isfinite(*value)) {
            evidence.samples.push_back({round, std::string(metric), *value, process});
        }
    }

    void addTraffic(const Tally& tally, const Traffic& traffic) {
        const auto good = static_cast<double>(tally.goodReplies);
        add(metric::requests, good);
        add(metric::requestsPerS, tally.requestsPerS(traffic));
        add(metric::bytesPerResponse, static_cast<double>(tally.goodBodyBytes) / good);
        for (const auto& [kind, count] : tally.errors) {
            add(std::string(metric::errorsPrefix) + kind, static_cast<double>(count));
        }
        add(metric::p99Ns, p99Of(evidence.histograms[metric::latencyNs] = tally.allLatenciesNs()));
        for (std::size_t route = 0; route < traffic.scenario.size(); ++route) {
            evidence.histograms[std::string(metric::routeLatencyPrefix) + traffic.scenario[route].name] =
                tally.latencyNs[route];
        }
        if (isMix(traffic.scenario)) {
            addRoutes(tally, traffic.scenario);
        }
        add(metric::sendDelayP99Ns, p99Of(evidence.histograms[metric::sendDelayNs] = tally.sendDelayNs));
        std::erase_if(evidence.histograms, [](const auto& entry) { return entry.second.count() == 0; });
    }

    void addRoutes(const Tally& tally, const Scenario& mix) {
        for (std::size_t route = 0; route < mix.size(); ++route) {
            double errors = 0;
            auto good = static_cast<double>(tally.latencyNs[route].count());
            for (const auto& [where, count] : tally.errorsByRoute) {
                errors += where.first == route ? static_cast<double>(count) : 0;
                good -= where == std::pair<std::size_t, std::string>(route, error_kind::timeout)
                            ? static_cast<double>(count)
                            : 0;
            }
            add(std::string(metric::routeRequestsPrefix) + mix[route].name, good);
            add(std::string(metric::routeErrorsPrefix) + mix[route].name,
                errors > 0 ? std::optional(errors) : std::nullopt);
        }
    }

    void addCpu(const CpuReading& before, const CpuReading& after) {
        const Seconds wall = after.moment - before.moment;
        add(metric::generatorCpu, std::max((after.generator - before.generator) / wall, 0.0));
        if (before.server && after.server) {
            add(metric::serverCpu, (*after.server - *before.server) / wall);
        }
    }

    void addCounters(const ServerCounters& before, const ServerCounters& after) {
        for (const auto& [name, count] : {std::pair{metric::writesPerResponse, &ServerCounters::writes},
                                          {metric::writeSyscallsPerResponse, &ServerCounters::writeSyscalls}}) {
            if (before.responses && after.responses && before.*count && after.*count) {
                add(name, (*(after.*count) - *(before.*count)) / (*after.responses - *before.responses));
            }
        }
    }
};

}  // namespace jsongauge
