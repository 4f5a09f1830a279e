#include <fmt/core.h>

#include "core/corpus/refusal.h"
#include "core/formats/readers/json_paths.h"
#include "core/formats/readers/load_test.h"
#include "core/formats/readers/readers.h"
#include "core/report/units.h"

namespace jsongauge {
namespace {

bool isK6(const Glance& glance) {
    return glance.keys.contains("metrics/http_reqs") || glance.keys.contains("metrics/http_req_duration") ||
           (glance.keys.contains("root_group") && glance.keys.contains("metrics"));
}

/// handleSummary has each metric's figures under "values", and --summary-export has them in the metric itself.
class Summary : public PathVisitor {
public:
    std::map<std::string, std::map<std::string, double>> metrics;
    /// The breached ones first.
    std::vector<std::string> thresholds;

    std::optional<double> figure(const std::string& metric, const std::string& name) {
        const auto found = metrics[metric].find(name);
        return found == metrics[metric].end() ? std::nullopt : std::optional(found->second);
    }

protected:
    void scalar(Path path, JsonScalar value) override {
        if (path.size() < 3 || path[0] != "metrics") {
            return;
        }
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

ResultFile readK6(std::string_view text, const std::stop_token& stop) {
    Summary summary;
    summary.visit(text, stop);
    const std::optional<double> requests = summary.figure("http_reqs", "count");
    const std::optional<double> rate = summary.figure("http_reqs", "rate");
    if (!requests || !rate) {
        throw Refusal("this k6 summary has no count and rate of http_reqs, so it holds no HTTP results");
    }
    ResultFile file{.tool = imported::k6, .notices = std::move(summary.thresholds)};
    ForeignResult& result = addResult(file, "");
    // A rate metric "passes" when its value is true, and this one is true for a request that failed.
    const std::optional<double> failed = summary.figure("http_req_failed", "passes");
    addRequests(result, *requests, failed.value_or(0), *rate);
    addErrors(result, "failed", failed.value_or(0));
    addLatencies(result, summary.metrics["http_req_duration"]);
    result.add("other virtual users", summary.figure("vus_max", "max"));
    if (!failed) {
        file.notices.emplace_back("It has no http_req_failed, so every request counts as successful.");
    } else if (*failed > 0) {
        file.notices.emplace_back("k6's latencies include the requests that failed.");
    }
    if (const std::optional<double> checks = summary.figure("checks", "fails"); checks > 0) {
        file.notices.push_back(fmt::format("Its checks failed {} times.", formatAverage(*checks)));
    }
    return file;
}

}  // namespace

Reader k6Reader() {
    return {.title = "k6 summary", .isJson = true, .recognises = isK6, .read = readK6};
}

}  // namespace jsongauge
