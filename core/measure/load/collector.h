#pragma once

#include "core/measure/generator/generator.h"
#include "core/measure/load/burst.h"

namespace jsongauge {

inline constexpr std::chrono::milliseconds timelineSlice(250);

struct CpuReading {
    /// By the generator's clock.
    Moment moment;
    std::optional<Seconds> server;
    Seconds generator{0};
};

CpuReading readCpu(const Server& server, Generator& generator);

/// Takes the generator's tallies during a timed period, and passes them on to /metrics. The generator's threads do
/// nothing more for that, and a scrape never waits for them nor they for it.
class Collector {
public:
    Collector(const Burst& burst, Generator& generator, const CpuReading& start);
    ~Collector();
    Collector(const Collector&) = delete;
    Collector& operator=(const Collector&) = delete;

    /// Keeps /metrics fresh through a long slice.
    void waitUntil(Generator::Clock::time_point end, const std::stop_token& stop);
    /// What was counted since the last call.
    Tally take(const std::optional<CpuReading>& reading);

private:
    void collect(const std::optional<CpuReading>& reading);

    const Burst& burst_;
    Generator& generator_;
    CpuReading published_;
    Tally pending_;
};

}  // namespace jsongauge
