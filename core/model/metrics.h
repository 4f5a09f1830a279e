#pragma once

#include <array>
#include <string_view>

namespace jsongauge {

/// The usual names of samples and histograms.
namespace metric {
inline constexpr const char* nsPerOp = "ns_per_op";
inline constexpr const char* iterations = "iterations";
inline constexpr const char* latencyNs = "latency_ns";
/// Each operation's duration in millionths of its process's time per operation, which leaves the machine's speed out.
inline constexpr const char* relativeLatency = "latency_ppm";
/// What a fixed piece of work took while the cell had the CPU: the machine's speed at those moments.
inline constexpr const char* fixedWorkNs = "fixed_work_ns";
inline constexpr const char* clockNs = "clock_ns";
inline constexpr const char* readsPerOp = "reads_per_op";
inline constexpr const char* writesPerOp = "writes_per_op";
inline constexpr const char* allocsPerOp = "allocs_per_op";
inline constexpr const char* bytesPerOp = "bytes_per_op";
inline constexpr const char* peakRssBytes = "peak_rss_bytes";
inline constexpr const char* gcCyclesPerOp = "gc_cycles_per_op";
inline constexpr const char* gcPauseNsPerOp = "gc_pause_ns_per_op";

// Of load cells.
inline constexpr const char* requests = "requests";
inline constexpr const char* requestsPerS = "requests_per_s";
inline constexpr const char* p99Ns = "latency_p99_ns";
inline constexpr const char* serverCpu = "server_cpu";
inline constexpr const char* generatorCpu = "generator_cpu";
inline constexpr const char* writesPerResponse = "writes_per_response";
inline constexpr const char* writeSyscallsPerResponse = "write_syscalls_per_response";
inline constexpr const char* bytesPerResponse = "bytes_per_response";
inline constexpr const char* sendDelayP99Ns = "send_delay_p99_ns";
inline constexpr const char* sendDelayNs = "send_delay_ns";
/// Followed by the kind of error.
inline constexpr std::string_view errorsPrefix = "errors ";
/// Followed by the route's name.
inline constexpr std::string_view routeLatencyPrefix = "latency_ns ";
inline constexpr std::string_view routeRequestsPrefix = "requests of ";
inline constexpr std::string_view routeErrorsPrefix = "failures of ";
/// The time of a load cell's codec on the payload, with no server around it. Its rounds are its own.
inline constexpr const char* aloneNsPerOp = "alone_ns_per_op";
}  // namespace metric

/// In metric::relativeLatency, an operation that took just its process's time per operation.
inline constexpr double relativeLatencyUnit = 1e6;

/// A figure beside a cell's speed: the median of its samples with that key.
struct Metric {
    enum class Of { Codec, Load };
    enum class Unit { Count, Fraction, Bytes, Nanoseconds, Cores };
    /// Each level includes those before it: --json and CSV, the terminal and the window, HTML, and Markdown.
    enum class Reach { Data, Screen, Report, Summary };

    /// In the store, --json and CSV.
    const char* key = nullptr;
    Of of = Of::Codec;
    /// In the window, and in a table of text.
    const char* title = nullptr;
    const char* heading = nullptr;
    Unit unit = Unit::Count;
    /// Follows the figure where that stands alone.
    const char* per = "";
    const char* meaning = nullptr;
    Reach reach = Reach::Screen;
    /// The field of an engine's `memory` reply that has it, if any.
    const char* replyField = nullptr;

    bool isPerOperation() const { return std::string_view(key).ends_with("_per_op"); }
};

/// In the order of their columns. Every table and export is made from this one.
inline constexpr auto metrics = [] {
    using enum Metric::Of;
    using enum Metric::Unit;
    using enum Metric::Reach;
    return std::to_array<Metric>({
        {metric::writesPerResponse, Load, "Writes", "writes/reply", Count, " a response", "Write calls per response",
         Report},
        {metric::writeSyscallsPerResponse, Load, "Syscalls", "syscalls/reply", Count, " a response",
         "Write system calls per response"},
        {metric::serverCpu, Load, "Server CPU", "server CPU", Cores, " cores", "The cores that the server kept busy"},
        {metric::generatorCpu, Load, "Generator CPU", "generator CPU", Cores, " cores",
         "The cores that the load generator kept busy"},
        {metric::bytesPerResponse, Load, "Size", "bytes/reply", Bytes, " a response", "Bytes per response"},
        {metric::allocsPerOp, Codec, "Allocs", "allocs/op", Count, "/op", "Allocations per operation", Summary,
         "allocations"},
        {metric::bytesPerOp, Codec, "Allocated", "bytes/op", Bytes, "/op", "Bytes allocated per operation", Summary,
         "bytes"},
        {metric::peakRssBytes, Codec, "Peak RSS", "peak RSS", Bytes, "", "Peak RSS above the corpus", Report,
         "peak_rss_bytes"},
        {metric::gcCyclesPerOp, Codec, "GC cycles", "GCs/op", Fraction, "/op", "GC cycles per operation", Screen,
         "gc_cycles"},
        {metric::gcPauseNsPerOp, Codec, "GC pause", "GC pause/op", Nanoseconds, "/op", "GC pause per operation", Screen,
         "gc_pause_ns"},
        {metric::readsPerOp, Codec, "Reads", "reads/op", Count, "/op", "Read calls per operation"},
        {metric::writesPerOp, Codec, "Writes", "writes/op", Count, "/op", "Write calls per operation"},
        {metric::clockNs, Codec, "Clock", "clock", Nanoseconds, "", "What one reading adds to each latency", Data},
    });
}();

}  // namespace jsongauge
