#pragma once

#include <optional>

#include "core/model/run.h"

namespace jsongauge {

/// What a codec cell has beside its times. All but the peak are for one operation.
struct CodecFigures {
    std::optional<double> allocations;
    std::optional<double> allocatedBytes;
    /// Above what the process held with the corpus loaded.
    std::optional<double> peakRssBytes;
    std::optional<double> gcCycles;
    std::optional<double> gcPauseNs;
    /// The calls that a stream cell makes.
    std::optional<double> reads;
    std::optional<double> writes;
    /// What one clock reading adds to each latency.
    std::optional<double> clockNs;
};

/// Empty for a cell whose verdict allows no figure.
CodecFigures codecFiguresOf(const Evidence& evidence);

}  // namespace jsongauge
