#include <simdjson.h>

#include "loop.h"

namespace {

void simdjsonDecode(benchmark::State& state) {
    const std::string_view text = corpus();
    simdjson::dom::parser parser;
    loop(state, [&] { benchmark::DoNotOptimize(parser.parse(text.data(), text.size(), false).value()); });
}

/// With a new parser, as a program that reads one file does it.
void simdjsonFirstDecode(benchmark::State& state) {
    const std::string_view text = corpus();
    for ([[maybe_unused]] auto iteration : state) {
        simdjson::dom::parser parser;
        benchmark::DoNotOptimize(parser.parse(text.data(), text.size(), false).value());
    }
}

void simdjsonEncode(benchmark::State& state) {
    simdjson::dom::parser parser;
    const simdjson::dom::element value = parser.parse(corpus().data(), corpus().size(), false);
    loop(state, [&] { benchmark::DoNotOptimize(simdjson::minify(value)); });
}

BENCHMARK(simdjsonDecode)->Name("simdjson/decode");
BENCHMARK(simdjsonFirstDecode)->Name("simdjson/first-decode")->Iterations(1);
BENCHMARK(simdjsonEncode)->Name("simdjson/encode");

}  // namespace
