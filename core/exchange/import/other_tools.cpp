#include "core/exchange/import/other_tools.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/model/refusal.h"

namespace jsongauge {
namespace {

struct OtherTool {
    std::string_view output;
    /// It has all of these, in a file of its own or in a log.
    std::array<std::string_view, 3> marks;
    std::string_view advice = "write its figures in Go's benchmark format, as in \"BenchmarkName 1 250 ns/op\"";
};

constexpr std::string_view googleAdvice = "run it with --benchmark_out=FILE --benchmark_out_format=json";
constexpr std::string_view k6Advice = "use the file of --summary-export or handleSummary";

constexpr std::array otherTools{
    OtherTool{"JMH's results", {"\"primaryMetric\"", "\"scoreUnit\""}},
    OtherTool{"JMH's results", {"# JMH version"}},
    OtherTool{"JMH's results", {" Mode ", " Score ", " Units"}},
    OtherTool{"JMH's results", {"\"Mode\"", "\"Score Error (99"}},
    OtherTool{"criterion's results", {"\"confidence_interval\"", "\"point_estimate\""}},
    OtherTool{"criterion's results", {"\"sampling_mode\"", "\"iters\""}},
    OtherTool{"criterion's results", {"\"benchmark-complete\""}},
    OtherTool{"criterion's results", {"sample_measured_value,"}},
    OtherTool{"criterion's results", {"time:   ["}},
    OtherTool{"cargo bench's results", {"... bench:", "ns/iter"}},
    OtherTool{"pytest-benchmark's results", {"\"machine_info\"", "\"benchmarks\""}},
    OtherTool{"pytest-benchmark's results", {"Name (time in ", "Rounds"}},
    OtherTool{"BenchmarkDotNet's results", {"BenchmarkDotNet"}},
    OtherTool{"BenchmarkDotNet's results", {"| Method ", " Mean |"}},
    OtherTool{"BenchmarkDotNet's results", {"Method", "AnalyzeLaunchVariance"}},
    OtherTool{"hyperfine's results", {"\"command\"", "\"exit_codes\""}},
    OtherTool{"hyperfine's results", {"Time (mean ± σ)"}},
    OtherTool{"hey's results", {"Slowest:", "Requests/sec:"}},
    OtherTool{"go-wrk's results", {"goroutine(s) running concurrently"}},
    OtherTool{"ApacheBench's results", {"Concurrency Level:", "Requests per second:"}},
    OtherTool{"benchstat's summary", {"│", " sec/op "}, "use the files that it was made from"},
    OtherTool{"Google Benchmark's table", {" Time ", " CPU ", " Iterations"}, googleAdvice},
    OtherTool{"Google Benchmark's CSV", {"name,iterations,real_time,cpu_time"}, googleAdvice},
    OtherTool{"k6's stream of points", {"\"Point\"", "\"metric\"", "\"data\""}, k6Advice},
    OtherTool{"k6's stream of points", {"metric_name,timestamp,metric_value"}, k6Advice},
    OtherTool{"k6's summary as text", {"http_req_duration.."}, k6Advice},
};

}  // namespace

void refuseOtherTools(std::string_view text) {
    // A tool names itself first, and sums up last.
    constexpr std::size_t endBytes = 1 << 22;
    const auto has = [&](std::string_view mark) {
        return text.substr(0, endBytes).find(mark) != std::string_view::npos ||
               (text.size() > endBytes && text.find(mark, text.size() - endBytes) != std::string_view::npos);
    };
    for (const OtherTool& tool : otherTools) {
        if (std::ranges::all_of(tool.marks, has)) {
            throw Refusal(fmt::format("it looks like {}, which cannot be imported; {}", tool.output, tool.advice));
        }
    }
}

}  // namespace jsongauge
