#include <nlohmann/json.hpp>

#include "loop.h"

namespace {

void nlohmannDecode(benchmark::State& state) {
    const std::string_view text = corpus();
    loop(state, [&] { benchmark::DoNotOptimize(nlohmann::json::parse(text)); });
}

void nlohmannEncode(benchmark::State& state) {
    const nlohmann::json value = nlohmann::json::parse(corpus());
    loop(state, [&] { benchmark::DoNotOptimize(value.dump()); });
}

BENCHMARK(nlohmannDecode)->Name("nlohmann/decode");
BENCHMARK(nlohmannEncode)->Name("nlohmann/encode");

}  // namespace
