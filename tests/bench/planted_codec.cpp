// An engine with a real slowdown of known size: RapidJSON, which then spins for PLANTED_PERCENT of each decode's CPU
// time.

#include <cstdlib>
#include <ctime>

#include "resources/engines/cpp/codec.h"

namespace jsongauge {
namespace {

class Planted final : public Codec {
public:
    CodecDescription describe() const override {
        CodecDescription description = inner_->describe();
        description.encodeCode.clear();
        return description;
    }

    void decode(const Documents& documents) override {
        const auto start = cpuTime();
        inner_->decode(documents);
        const auto end = start + (cpuTime() - start) * (1 + percent_ / 100);
        while (cpuTime() < end) {
        }
    }

    void walk(ValueVisitor& visitor) override { inner_->walk(visitor); }

private:
    static double cpuTime() {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e9 + static_cast<double>(time.tv_nsec);
    }

    static double plantedPercent() {
        const char* text = std::getenv("PLANTED_PERCENT");
        return text == nullptr ? 0 : std::stod(text);
    }

    std::unique_ptr<Codec> inner_ = registeredCodecs().at("rapidjson").at({})();
    double percent_ = plantedPercent();
};

const CodecRegistration<Planted> registration("planted");

}  // namespace
}  // namespace jsongauge
