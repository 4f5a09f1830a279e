#pragma once

// What an engineer would write with Google Benchmark, on the file that CORPUS names. It shares no code with the worker.
// Each library has a file of its own: in one with the others, GCC inlined less, and simdjson encoded 13% more slowly.

#include <benchmark/benchmark.h>

#include <stdexcept>
#include <string_view>

/// With simdjson's padding after it.
std::string_view corpus();

inline void require(bool succeeded) {
    if (!succeeded) {
        throw std::runtime_error("the library refused the corpus");
    }
}

/// The first operation is not timed: at 100 MB it would be a large part of a short benchmark.
template <typename Operation>
void loop(benchmark::State& state, Operation operation) {
    operation();
    for ([[maybe_unused]] auto iteration : state) {
        operation();
    }
}
