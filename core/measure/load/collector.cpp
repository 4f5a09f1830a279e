#include "core/measure/load/collector.h"

#include "core/measure/generator/metrics.h"

namespace jsongauge {

CpuReading readCpu(const Server& server, Generator& generator) {
    return {.moment = generator.clock().now(), .server = server.cpuTime(), .generator = generator.workTime()};
}

Collector::Collector(const Burst& burst, Generator& generator, const CpuReading& start)
    : burst_(burst), generator_(generator), published_(start) {
    if (burst_.metrics != nullptr) {
        burst_.metrics->setActive(burst_.cell);
    }
}

Collector::~Collector() {
    if (burst_.metrics != nullptr) {
        burst_.metrics->setActive(std::nullopt);
    }
}

void Collector::waitUntil(Generator::Clock::time_point end, const std::stop_token& stop) {
    while (burst_.metrics != nullptr && generator_.clock().now() + 2 * timelineSlice < end) {
        generator_.waitUntil(generator_.clock().now() + timelineSlice, stop);
        collect(readCpu(burst_.server, generator_));
    }
    generator_.waitUntil(end, stop);
}

Tally Collector::take(const std::optional<CpuReading>& reading) {
    collect(reading);
    return std::exchange(pending_, {});
}

void Collector::collect(const std::optional<CpuReading>& reading) {
    const Tally part = generator_.take();
    pending_.merge(part);
    if (burst_.metrics == nullptr) {
        return;
    }
    burst_.metrics->add(burst_.cell, part);
    if (reading) {
        const Seconds server =
            reading->server && published_.server ? *reading->server - *published_.server : Seconds(0);
        burst_.metrics->addCpu(burst_.cell, server.count(), (reading->generator - published_.generator).count());
        published_ = *reading;
    }
}

}  // namespace jsongauge
