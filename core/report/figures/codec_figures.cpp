#include "core/report/figures/codec_figures.h"

#include "core/stats/median.h"

namespace jsongauge {

std::optional<double> medianOver(const Evidence& evidence, std::string_view name) {
    const std::map<int, double> values = evidence.byRound(name);
    return values.empty() ? std::nullopt : std::optional(estimateMedian(values, 0.05).median);
}

CodecFigures codecFiguresOf(const Evidence& evidence) {
    if (!evidence.sound()) {
        return {};
    }
    return {.allocations = medianOver(evidence, metric::allocsPerOp),
            .allocatedBytes = medianOver(evidence, metric::bytesPerOp),
            .peakRssBytes = medianOver(evidence, metric::peakRssBytes),
            .gcCycles = medianOver(evidence, metric::gcCyclesPerOp),
            .gcPauseNs = medianOver(evidence, metric::gcPauseNsPerOp),
            .reads = medianOver(evidence, metric::readsPerOp),
            .writes = medianOver(evidence, metric::writesPerOp),
            .clockNs = medianOver(evidence, metric::clockNs)};
}

}  // namespace jsongauge
