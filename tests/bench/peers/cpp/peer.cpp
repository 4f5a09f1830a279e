// One engine's typed buffer calls under Google Benchmark, on the document in the file that CORPUS names. They are
// linked into this program, where the engine loads them from a shared object.

#include <benchmark/benchmark.h>
#include <malloc.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "resources/engines/cpp/shape_export.h"
#include "tests/bench/plain/loop.h"

std::string_view corpus() {
    constexpr std::size_t padding = 128;
    static const std::string text =
        (std::ostringstream() << std::ifstream(std::getenv("CORPUS")).rdbuf()).str() + std::string(padding, '\0');
    return {text.data(), text.size() - padding};
}

int main(int argc, char** argv) {
    // The engines' stated setting.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    const std::array documents{corpus()};
    const auto cell = jsongaugeShape.cells.makeBuffer();
    benchmark::RegisterBenchmark("decode",
                                 [&](benchmark::State& state) { loop(state, [&] { cell->decode(documents); }); });
    if (jsongaugeShape.cells.encodes) {
        benchmark::RegisterBenchmark("encode", [&](benchmark::State& state) {
            cell->decode(documents);
            loop(state, [&] { cell->encode(); });
        });
    }
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
