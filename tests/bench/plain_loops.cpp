// What an engineer would write with Google Benchmark, on the file that CORPUS names. It shares no code with the worker.

#include <benchmark/benchmark.h>
#include <malloc.h>
#include <nlohmann/json.hpp>
#include <rapidjson/document.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>
#include <simdjson.h>

#include <cstdlib>
#include <stdexcept>

namespace {

std::string_view corpus() {
    static const simdjson::padded_string text = simdjson::padded_string::load(std::getenv("CORPUS")).value();
    return text;
}

void require(bool succeeded) {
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

void rapidjsonDecode(benchmark::State& state) {
    const std::string text(corpus());
    rapidjson::Reader reader;
    rapidjson::MemoryPoolAllocator<> pool;
    rapidjson::Document document(&pool);
    loop(state, [&] {
        pool.Clear();
        rapidjson::StringStream input(text.c_str());
        auto parse = [&](rapidjson::Document& target) { return !reader.Parse(input, target).IsError(); };
        document.Populate(parse);
        require(!reader.HasParseError());
    });
}

void rapidjsonEncode(benchmark::State& state) {
    rapidjson::Document document;
    document.Parse(std::string(corpus()).c_str());
    rapidjson::StringBuffer buffer;
    rapidjson::Writer<rapidjson::StringBuffer> writer;
    loop(state, [&] {
        buffer.Clear();
        writer.Reset(buffer);
        require(document.Accept(writer));
    });
}

void nlohmannDecode(benchmark::State& state) {
    const std::string_view text = corpus();
    loop(state, [&] { benchmark::DoNotOptimize(nlohmann::json::parse(text)); });
}

void nlohmannEncode(benchmark::State& state) {
    const nlohmann::json value = nlohmann::json::parse(corpus());
    loop(state, [&] { benchmark::DoNotOptimize(value.dump()); });
}

BENCHMARK(simdjsonDecode)->Name("simdjson/decode");
BENCHMARK(simdjsonFirstDecode)->Name("simdjson/first-decode")->Iterations(1);
BENCHMARK(simdjsonEncode)->Name("simdjson/encode");
BENCHMARK(rapidjsonDecode)->Name("rapidjson/decode");
BENCHMARK(rapidjsonEncode)->Name("rapidjson/encode");
BENCHMARK(nlohmannDecode)->Name("nlohmann/decode");
BENCHMARK(nlohmannEncode)->Name("nlohmann/encode");

}  // namespace

int main(int argc, char** argv) {
    // The engines' stated setting. Without it, glibc hands simdjson's output buffers back to the kernel every time.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
