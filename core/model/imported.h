#pragma once

#include <string_view>

#include "core/model/cell.h"

/// What the cells of an `import` run have beyond the usual parameters and metrics. The words are stored.
namespace jsongauge::imported {

// Parameters.
/// The name exactly as its file has it.
inline constexpr const char* name = "name";
inline constexpr const char* file = "file";
inline constexpr const char* package = "package";
inline constexpr const char* tool = "tool";
/// What one operation processes, where the tool gave a rate in bytes.
inline constexpr const char* inputBytes = "input_bytes";
/// Of a benchmark: which part of its name is its series. One of the four below, a position from 1, or a key.
inline constexpr const char* seriesBy = "series_by";

inline constexpr const char* byFile = "file";
inline constexpr const char* byPackage = "package";
inline constexpr const char* byProcs = "procs";
/// Each benchmark stands for itself, and nothing is compared.
inline constexpr const char* byName = "name";

// Tools.
inline constexpr const char* goTest = "go test";
inline constexpr const char* googleBenchmark = "Google Benchmark";
inline constexpr const char* k6 = "k6";
inline constexpr const char* wrk = "wrk";
inline constexpr const char* wrk2 = "wrk2";
inline constexpr const char* pprof = "pprof";

// Metrics.
inline constexpr const char* mbPerS = "mb_per_s";
inline constexpr const char* p50Ns = "latency_p50_ns";
inline constexpr const char* p95Ns = "latency_p95_ns";
/// Followed by the tool's own unit or counter.
inline constexpr std::string_view otherPrefix = "other ";
/// Followed by the name of a further latency figure, such as "mean" or "p90".
inline constexpr std::string_view otherLatencyPrefix = "other_latency_ns ";

enum class Kind { Benchmark, Load, Profile };

inline bool isImported(const Cell& cell) {
    return !cell[tool].empty();
}

inline Kind kindOf(const Cell& cell) {
    const std::string& from = cell[tool];
    return from == pprof ? Kind::Profile : from == k6 || from == wrk || from == wrk2 ? Kind::Load : Kind::Benchmark;
}

}  // namespace jsongauge::imported
