#include "core/measure/generator/metrics.h"

#include <fmt/core.h>

#include <algorithm>

namespace jsongauge {
namespace {

std::string label(std::string_view name, std::string_view value) {
    std::string text = fmt::format("{}=\"", name);
    for (const char each : value) {
        text += each == '\n' ? "\\n" : each == '"' ? "\\\"" : each == '\\' ? "\\\\" : std::string(1, each);
    }
    return text + '"';
}

/// The samples of one name, which the format wants together.
struct Family {
    const char* name;
    const char* type;
    const char* help;
    std::string samples;

    template <typename Value>
    void add(const std::string& labels, Value value) {
        samples += fmt::format("{}{{{}}} {}\n", name, labels, value);
    }
    std::string text() const {
        return samples.empty() ? "" : fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n{3}", name, help, type, samples);
    }
};

constexpr const char* durationName = "jsongauge_request_duration_seconds";

}  // namespace

LoadMetrics::LoadMetrics(const std::vector<CellLabels>& cells) {
    for (const CellLabels& cell : cells) {
        CellTotals& totals = cells_.emplace_back();
        totals.labels = label("cell", cell.cell) + ',' + label("server", cell.server);
        totals.serverSeconds = cell.hasServerCpu ? std::optional(0.0) : std::nullopt;
        for (const std::string& route : cell.routes) {
            totals.routes.push_back({.labels = totals.labels + ',' + label("route", route)});
        }
    }
}

void LoadMetrics::add(std::size_t cell, const Tally& tally) {
    const std::scoped_lock lock(mutex_);
    std::vector<RouteTotals>& routes = cells_.at(cell).routes;
    for (std::size_t index = 0; index < tally.latencyNs.size(); ++index) {
        RouteTotals& route = routes.at(index);
        route.requests += tally.latencyNs[index].count();
        for (const Histogram::Bucket& bucket : tally.latencyNs[index].buckets()) {
            const auto bound =
                std::ranges::find_if(boundsUs, [&](std::uint64_t us) { return bucket.lowest <= us * 1000; });
            route.buckets[bound - boundsUs.begin()] += bucket.count;
            route.seconds += bucket.middle() * static_cast<double>(bucket.count) / 1e9;
        }
    }
    for (const auto& [where, count] : tally.errorsByRoute) {
        const std::string& kind = where.second;
        RouteTotals& route = routes.at(where.first);
        // All the statuses are one kind, since a server could answer with hundreds.
        const auto known = std::ranges::find_if(errorKinds, [&](const char* each) { return kind.starts_with(each); });
        route.errors.at(known - errorKinds.begin()) += count;
        // A timeout has a latency, so it is counted already.
        route.requests += kind == error_kind::timeout ? 0 : count;
    }
}

void LoadMetrics::addCpu(std::size_t cell, double serverSeconds, double generatorSeconds) {
    const std::scoped_lock lock(mutex_);
    CellTotals& totals = cells_.at(cell);
    if (totals.serverSeconds) {
        *totals.serverSeconds += std::max(serverSeconds, 0.0);
    }
    totals.generatorSeconds += std::max(generatorSeconds, 0.0);
}

void LoadMetrics::setActive(std::optional<std::size_t> cell) {
    const std::scoped_lock lock(mutex_);
    active_ = cell;
}

std::string LoadMetrics::histogramText(const RouteTotals& route) {
    std::string text;
    std::uint64_t count = 0;
    for (std::size_t index = 0; index < route.buckets.size(); ++index) {
        count += route.buckets[index];
        const std::string bound =
            index < boundsUs.size() ? fmt::format("{}", static_cast<double>(boundsUs[index]) / 1e6) : "+Inf";
        text += fmt::format("{}_bucket{{{},le=\"{}\"}} {}\n", durationName, route.labels, bound, count);
    }
    return text +
           fmt::format("{0}_sum{{{1}}} {2}\n{0}_count{{{1}}} {3}\n", durationName, route.labels, route.seconds, count);
}

std::string LoadMetrics::text() const {
    std::unique_lock lock(mutex_);
    const std::vector<CellTotals> cells = cells_;
    const std::optional<std::size_t> activeCell = active_;
    lock.unlock();

    Family requests{"jsongauge_requests_total", "counter", "Requests that ended in a timed period, well or not."};
    Family errors{"jsongauge_request_errors_total", "counter", "Those of the requests that failed."};
    Family durations{durationName, "histogram", "The latency of good replies, and of timeouts at their deadline."};
    Family server{"jsongauge_server_cpu_seconds_total", "counter", "The server's CPU time in the timed periods."};
    Family generator{"jsongauge_generator_cpu_seconds_total", "counter", "The load generator's CPU time in them."};
    Family active{"jsongauge_cell_active", "gauge", "1 for the cell whose timed period is in progress."};
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const CellTotals& cell = cells[index];
        if (cell.routes.empty()) {
            continue;
        }
        for (const RouteTotals& route : cell.routes) {
            requests.add(route.labels, route.requests);
            for (std::size_t kind = 0; kind < errorKinds.size(); ++kind) {
                errors.add(route.labels + ',' + label("kind", errorKinds[kind]), route.errors[kind]);
            }
            durations.samples += histogramText(route);
        }
        if (cell.serverSeconds) {
            server.add(cell.labels, *cell.serverSeconds);
        }
        generator.add(cell.labels, cell.generatorSeconds);
        active.add(cell.labels, activeCell == index ? 1 : 0);
    }
    return requests.text() + errors.text() + durations.text() + server.text() + generator.text() + active.text();
}

}  // namespace jsongauge
