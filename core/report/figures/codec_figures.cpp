#include "core/report/figures/codec_figures.h"

#include "core/report/figures/metrics.h"

namespace jsongauge {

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
