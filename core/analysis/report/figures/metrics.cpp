#include "core/analysis/report/figures/metrics.h"

#include "core/analysis/stats/median.h"

namespace jsongauge {

std::vector<double> metricValues(const Evidence& evidence, std::string_view name) {
    std::vector<double> values;
    for (const Sample& sample : evidence.samples) {
        if (sample.metric == name) {
            values.push_back(sample.value);
        }
    }
    return values;
}

std::optional<double> medianOver(const Evidence& evidence, std::string_view name) {
    std::vector<double> values = metricValues(evidence, name);
    return values.empty() ? std::nullopt : std::optional(estimateMedian(std::move(values)).median);
}

}  // namespace jsongauge
