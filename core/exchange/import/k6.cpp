#include <fmt/core.h>

#include <utility>

#include "core/analysis/report/units.h"
#include "core/exchange/import/json_paths.h"
#include "core/exchange/import/load_test.h"
#include "core/exchange/import/readers.h"
#include "core/input/diagnose.h"
#include "core/model/refusal.h"

namespace jsongauge {
namespace {

bool isK6(const Glance& glance) {
    const auto& keys = glance.keys;
    // A long script or many checks can push the telling keys out of the glance.
    const bool mayHide = keys.contains("root_group") || keys.contains("config/execution");
    return keys.contains("metrics/http_reqs") || keys.contains("metrics/http_req_duration") ||
           keys.contains("metadata/k6Version") || (keys.contains("root_group") && keys.contains("metrics")) ||
           (mayHide && glance.bytes.find("\"http_reqs\"") != std::string_view::npos);
}

/// handleSummary has each metric's figures under "values", and --summary-export has them in the metric itself. With
/// --new-machine-readable-summary, both list the metrics under "results", and give no rate for a counter.
class Summary : public PathVisitor {
public:
    std::map<std::string, std::map<std::string, double>> metrics;
    /// The breached ones first.
    std::vector<std::string> thresholds;
    /// These two are only in the machine-readable layout.
    std::optional<double> seconds;
    std::string version;
    std::size_t count = 0;

    /// How often a rate metric was true, which the older layouts call "passes".
    std::optional<double> timesTrue(const std::string& metric) {
        const std::optional<double> matches = figure(metric, "matches");
        return matches ? matches : figure(metric, "passes");
    }

    std::optional<double> figure(const std::string& metric, const std::string& name) {
        const auto found = metrics[metric].find(name);
        return found == metrics[metric].end() ? std::nullopt : std::optional(found->second);
    }

protected:
    void scalar(Path path, JsonScalar value) override {
        if (path.size() > 2 && path[0] == "metrics") {
            takeKeyed(path, value);
        } else if (path.size() > 2 && path[0] == "results") {
            takeListed(path, value);
        } else if (path.size() == 2 && path[0] == "config" && path[1] == "duration") {
            seconds = value.asNumber();
        } else if (path.size() == 1 && path[0] == "version") {
            version = value.text;
        }
    }

    void closed(Path path) override {
        if (path.size() > 1 && path[0] == "results" && path.back() == "metrics") {
            metrics[std::exchange(listedName_, {})] = std::exchange(listed_, {});
        } else if (path.size() == 1 && (path[0] == "metrics" || path[0] == "results")) {
            ++count;
        }
    }

private:
    void takeListed(Path path, JsonScalar value) {
        const std::string& parent = path[path.size() - 2];
        if (parent == "metrics" && path.back() == "name") {
            listedName_ = value.text;
        } else if (const std::optional<double> number = value.asNumber(); number && parent == "values") {
            listed_[path.back()] = *number;
        }
    }

    void takeKeyed(Path path, JsonScalar value) {
        if (path[2] == "thresholds" && value.kind == JsonScalar::Kind::Boolean && path.size() > 3) {
            // handleSummary says {"ok": true}; the bare `true` of --summary-export means that it failed.
            const bool breached = path.size() == 4 ? value.isTrue() : !value.isTrue();
            thresholds.insert(breached ? thresholds.begin() : thresholds.end(),
                              fmt::format("The threshold {} on {} was {}.", excerpt(path[3], 80), excerpt(path[1], 80),
                                          breached ? "breached" : "met"));
        } else if (const auto number = value.asNumber(); number && path.size() == (path[2] == "values" ? 4 : 3)) {
            metrics[path[1]][path.back()] = *number;
        }
    }

    std::string listedName_;
    std::map<std::string, double> listed_;
};

void addLatencies(ForeignResult& result, const std::map<std::string, double>& milliseconds) {
    for (const auto& [name, value] : milliseconds) {
        if (name.starts_with("p(") && name.ends_with(')')) {
            if (name != "p(50)" || !milliseconds.contains("med")) {
                addLatency(result, 'p' + name.substr(2, name.size() - 3), value * 1e6);
            }
        } else if (name != "count") {
            addLatency(result, name == "med" ? "p50" : name == "avg" ? "mean" : name, value * 1e6);
        }
    }
}

/// What resources/k6/script.js adds to a summary.
void addSegment(ForeignResult& result, Summary& summary) {
    constexpr std::string_view counter = "jsongauge_latency_ns_";
    const std::optional<double> start = summary.figure("jsongauge_segment_start", "max");
    if (const std::optional<double> end = summary.figure("jsongauge_segment_end", "max"); start && end) {
        result.segment = {*start, *end};
        result.startedUnixS = summary.figure("jsongauge_started_unix_s", "max").value_or(0);
    }
    for (auto& [name, figures] : summary.metrics) {
        const double nanoseconds = name.starts_with(counter) ? numberIn(name.substr(counter.size())).value_or(0) : 0;
        if (const double count = figures["count"]; nanoseconds > 0 && nanoseconds < 1e15 && count > 0 && count < 1e15) {
            result.latenciesNs.record(static_cast<std::uint64_t>(nanoseconds), static_cast<std::uint64_t>(count));
        }
    }
}

ResultFile readK6(std::string_view text, const std::stop_token& stop) {
    Summary summary;
    if (const std::optional<SyntaxFault> fault = summary.faultIn(text, stop)) {
        throw diagnose(text, *fault).within("k6's summary");
    }
    if (summary.count > 1) {
        throw Refusal("it joins several of k6's summaries; import them as a file each");
    }
    if (summary.seconds && !summary.version.empty() && !summary.version.starts_with("1.")) {
        throw Refusal(
            fmt::format("k6's summary has the schema version {}, and only 1.x is known", excerpt(summary.version)));
    }
    const std::optional<double> requests = summary.figure("http_reqs", "count");
    std::optional<double> rate = summary.figure("http_reqs", "rate");
    if (!rate && requests && summary.seconds > 0) {
        rate = *requests / *summary.seconds;
    }
    if (!requests || !rate) {
        throw Refusal("this k6 summary has no count and rate of http_reqs, so it holds no HTTP results");
    }
    ResultFile file{.tool = imported::k6, .notices = std::move(summary.thresholds)};
    ForeignResult& result = addResult(file, "");
    const std::optional<double> failed = summary.timesTrue("http_req_failed");
    addRequests(result, *requests, failed.value_or(0), *rate);
    addErrors(result, "failed", failed.value_or(0));
    addLatencies(result, summary.metrics["http_req_duration"]);
    result.add("other virtual users", summary.figure("vus_max", "max"));
    addSegment(result, summary);
    if (!failed) {
        file.notices.emplace_back("It has no http_req_failed, so every request counts as successful.");
    } else if (*failed > 0) {
        file.notices.emplace_back("k6's latencies include the requests that failed.");
    }
    if (summary.seconds) {
        file.notices.emplace_back("k6's machine-readable summary does not say whether a threshold was breached.");
    }
    if (const std::optional<double> dropped = summary.figure("dropped_iterations", "count"); dropped > 0) {
        file.notices.push_back(fmt::format("k6 dropped {} iterations, so the load was less than the script asked for.",
                                           formatAverage(*dropped)));
    }
    if (const auto failures = std::max(summary.figure("checks", "fails"), summary.timesTrue("checks_failed"));
        failures > 0) {
        file.notices.push_back(fmt::format("Its checks failed {} times.", formatAverage(*failures)));
    }
    return file;
}

}  // namespace

Reader k6Reader() {
    return {.title = "k6 summary", .layout = Reader::Layout::Document, .recognises = isK6, .read = readK6};
}

}  // namespace jsongauge
