#include "core/exchange/import/segments.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "core/analysis/report/units.h"
#include "core/analysis/report/words.h"
#include "core/exchange/import/load_test.h"

namespace jsongauge {
namespace {

using Instances = std::vector<ResultFile>;

constexpr double segmentSlack = 1e-6;

bool continues(const Instances& instances, const ResultFile& next) {
    const std::optional<Interval>& segment = next.results.front().segment;
    return std::ranges::all_of(instances, [&](const ResultFile& each) {
        const std::optional<Interval>& other = each.results.front().segment;
        return segment && other &&
               std::min(segment->high, other->high) - std::max(segment->low, other->low) < segmentSlack;
    });
}

void noteMissingSegments(ResultFile& whole, const Instances& instances) {
    double covered = 0;
    for (const ResultFile& each : instances) {
        const Interval segment = each.results.front().segment.value_or(Interval{0, 1});
        covered += segment.high - segment.low;
    }
    if (covered < 1 - segmentSlack) {
        whole.notices.push_back(fmt::format("It has {} of the load; import the summaries of all segments together.",
                                            formatPercent(covered)));
    }
}

void joinLatencies(ResultFile& whole, const std::map<std::string, std::vector<double>, std::less<>>& reported,
                   bool allCounted) {
    ForeignResult& result = whole.results.front();
    std::vector<std::string> ranges;
    for (const auto& [name, key, fraction] :
         {std::tuple{"p50", imported::p50Ns, 0.5}, {"p95", imported::p95Ns, 0.95}, {"p99", metric::p99Ns, 0.99}}) {
        if (allCounted) {
            addLatency(result, name, result.latenciesNs.quantile(fraction));
        } else if (const auto values = reported.find(key); values != reported.end()) {
            const auto [least, most] = std::ranges::minmax(values->second);
            ranges.push_back(fmt::format("{} from {} to {}", name, formatDuration(least), formatDuration(most)));
        }
    }
    if (!allCounted) {
        whole.notices.push_back(
            fmt::format("Percentiles cannot be combined without the counts that an exported script keeps{}.",
                        ranges.empty() ? "" : "; the instances have a " + listed(ranges)));
    }
}

ResultFile joinedInstances(const Instances& instances) {
    ResultFile whole{.tool = imported::k6, .results = {{}}};
    ForeignResult& result = whole.results.front();
    std::map<std::string, std::vector<double>, std::less<>> reported;
    std::vector<std::string> names;
    bool allCounted = true;
    for (const ResultFile& file : instances) {
        const ForeignResult& part = file.results.front();
        names.push_back(file.name);
        allCounted = allCounted && part.latenciesNs.count() > 0;
        result.latenciesNs.merge(part.latenciesNs);
        for (const auto& [name, values] : part.values) {
            reported[name].push_back(values.front());
        }
        for (const std::string& notice : file.notices) {
            whole.notices.push_back(fmt::format("In {}: {}", file.name, notice));
        }
    }
    whole.name =
        names.size() == 2 ? joined(names, " + ") : fmt::format("{} + {} more", names.front(), names.size() - 1);
    for (const auto& [name, values] : reported) {
        if (name == metric::requests || name == metric::requestsPerS || name.starts_with(metric::errorsPrefix) ||
            name.starts_with(imported::otherPrefix)) {
            result.add(name, std::reduce(values.begin(), values.end()));
        } else if (name == std::string(imported::otherLatencyPrefix) + "max") {
            result.add(name, std::ranges::max(values));
        }
    }
    whole.notices.push_back(fmt::format("{} of k6 are one result; their rates add if they ran at the same time.",
                                        formatCount(instances.size(), "instance")));
    joinLatencies(whole, reported, allCounted);
    return whole;
}

}  // namespace

void joinSegments(std::vector<ResultFile>& files, bool asOne) {
    std::vector<std::size_t> byStart;
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (files[index].tool == imported::k6) {
            byStart.push_back(index);
        }
    }
    std::ranges::stable_sort(byStart, {}, [&](std::size_t index) { return files[index].results.front().startedUnixS; });
    std::vector<bool> isJoined(files.size());
    for (auto next = byStart.begin(); next != byStart.end();) {
        Instances instances;
        // The whole takes the place of the instance that was named first, which may make it the baseline.
        std::size_t place = *next;
        for (; next != byStart.end() && (asOne || continues(instances, files[*next])); ++next) {
            instances.push_back(files[*next]);
            isJoined[*next] = true;
            place = std::min(place, *next);
        }
        files[place] = instances.size() == 1 ? instances.front() : joinedInstances(instances);
        isJoined[place] = false;
        noteMissingSegments(files[place], instances);
    }
    for (std::size_t index = files.size(); index-- > 0;) {
        if (isJoined[index]) {
            files.erase(files.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }
}

}  // namespace jsongauge
