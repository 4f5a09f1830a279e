#include <malloc.h>
#include <simdjson.h>

#include <cstdlib>

#include "loop.h"

std::string_view corpus() {
    static const simdjson::padded_string text = simdjson::padded_string::load(std::getenv("CORPUS")).value();
    return text;
}

int main(int argc, char** argv) {
    // The engines' stated setting. Without it, glibc hands simdjson's output buffers back to the kernel every time.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
