#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <unordered_map>

#include "core/corpus/refusal.h"
#include "core/formats/readers/json_paths.h"
#include "core/formats/readers/readers.h"
#include "core/report/units.h"

namespace jsongauge {
namespace {

constexpr std::array<std::pair<std::string_view, double>, 4> timeUnits{
    {{"ns", 1}, {"us", 1e3}, {"ms", 1e6}, {"s", 1e9}}};
/// The numbers of a row that are not counters.
constexpr std::array<std::string_view, 5> bookkeeping{"family_index", "per_family_instance_index", "repetitions",
                                                      "repetition_index", "complexity_n"};

bool isGoogleBenchmark(const Glance& glance) {
    return glance.keys.contains("context/library_build_type") ||
           (glance.keys.contains("benchmarks/real_time") && glance.keys.contains("benchmarks/name"));
}

/// The library writes a counter that is not finite as a bare word, which JSON does not allow. Each becomes `null`.
std::string withoutBareWords(std::string_view text) {
    std::string mended;
    std::size_t copied = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') {
            for (++at; at < text.size() && text[at] != '"'; ++at) {
                at += text[at] == '\\' ? 1 : 0;
            }
        } else if (text[at] == '-' || (text[at] | 0x20) == 'n' || (text[at] | 0x20) == 'i') {
            const std::size_t sign = text[at] == '-' ? 1 : 0;
            for (const std::string_view word : {"NaN", "Infinity", "nan", "inf"}) {
                if (text.substr(at + sign).starts_with(word)) {
                    mended.append(text, copied, at - copied).append("null");
                    copied = at + sign + word.size();
                    at = copied - 1;
                    break;
                }
            }
        }
    }
    return copied == 0 ? std::string() : mended.append(text, copied);
}

/// One object of "benchmarks".
struct Row {
    std::string name;
    std::string runName;
    std::string runType;
    std::string aggregate;
    std::string timeUnit = "ns";
    std::string message;
    std::optional<Verdict> failure;
    std::optional<double> realTime;
    std::optional<double> cpuTime;
    std::optional<double> bytesPerSecond;
    std::optional<double> threads;
    std::vector<std::pair<std::string, std::optional<double>>> metrics;

    void set(std::string_view key, JsonScalar value) {
        if (value.kind == JsonScalar::Kind::Number) {
            setNumber(key, value.asNumber());
        } else if (value.isTrue() && (key == "error_occurred" || key == "skipped")) {
            failure = key == "skipped" ? Verdict::Skipped : Verdict::Failed;
        } else if (std::string* text = textNamed(key); text != nullptr && value.kind == JsonScalar::Kind::String) {
            *text = value.text;
        }
    }

private:
    std::string* textNamed(std::string_view key) {
        return key == "name"                                     ? &name
               : key == "run_name"                               ? &runName
               : key == "run_type"                               ? &runType
               : key == "aggregate_name"                         ? &aggregate
               : key == "time_unit"                              ? &timeUnit
               : key == "error_message" || key == "skip_message" ? &message
                                                                 : nullptr;
    }

    void setNumber(std::string_view key, std::optional<double> value) {
        if (key == "real_time") {
            realTime = value;
        } else if (key == "cpu_time") {
            cpuTime = value;
        } else if (key == "bytes_per_second") {
            bytesPerSecond = value;
        } else if (key == "threads") {
            threads = value;
        } else if (key == "iterations" || key == "allocs_per_iter") {
            metrics.emplace_back(key == "iterations" ? metric::iterations : metric::allocsPerOp, value);
        } else if (std::ranges::count(bookkeeping, key) == 0) {
            metrics.emplace_back(std::string(imported::otherPrefix).append(key), value);
        }
    }
};

/// Before version 1.5, only its name said that a row is an aggregate.
void recogniseOldAggregate(Row& row) {
    const std::size_t mark = row.name.rfind('_');
    if (!row.runType.empty() || mark == std::string::npos) {
        return;
    }
    for (const std::string_view suffix : {"mean", "median", "stddev", "BigO", "RMS"}) {
        if (std::string_view(row.name).substr(mark + 1) == suffix) {
            row.runType = "aggregate";
            row.aggregate = suffix;
            row.runName = row.name.substr(0, mark);
        }
    }
}

void addFigures(ForeignResult& result, const Row& row) {
    if (row.failure) {
        result.failure = {*row.failure,
                          row.message.empty() ? "Google Benchmark gave no reason" : excerpt(row.message, 200)};
        return;
    }
    const auto unit = std::ranges::find(timeUnits, row.timeUnit, [](const auto& each) { return each.first; });
    if (unit == timeUnits.end()) {
        throw Refusal(fmt::format("{} has the unknown time_unit \"{}\"", excerpt(row.name, 80), excerpt(row.timeUnit)));
    }
    if (row.realTime) {
        result.add(metric::nsPerOp, *row.realTime * unit->second);
    }
    if (row.cpuTime) {
        result.add("other CPU ns/op", *row.cpuTime * unit->second);
    }
    if (row.threads > 1) {
        result.parameters[parameter::threads] = fmt::format("{}", *row.threads);
    }
    if (row.bytesPerSecond) {
        result.add(imported::mbPerS, *row.bytesPerSecond / 1e6);
        // The rate is over CPU time, unless the benchmark asked for another clock.
        const bool byWall = result.name.find("/real_time") != std::string::npos ||
                            result.name.find("/manual_time") != std::string::npos;
        if (const std::optional<double> time = byWall || !row.cpuTime ? row.realTime : row.cpuTime) {
            result.parameters[imported::inputBytes] =
                fmt::format("{:.0f}", *row.bytesPerSecond * *time * unit->second / 1e9);
        }
    }
    for (const auto& [name, value] : row.metrics) {
        // In an aggregate, it counts the repetitions.
        if (name != metric::iterations || row.aggregate.empty()) {
            result.add(name, value);
        }
    }
}

class Rows : public PathVisitor {
public:
    ResultFile finish() && {
        std::size_t summarised = 0;
        for (const auto& [index, row] : centres_) {
            if (ForeignResult& result = file_.results[index]; result.values.empty() && !result.failure) {
                addFigures(result, row);
                ++summarised;
            }
        }
        for (ForeignResult& result : file_.results) {
            if (!result.failure && !result.values.contains(metric::nsPerOp)) {
                result.failure = {Verdict::Failed, "its real_time is missing or no number"};
            }
        }
        if (file_.results.empty()) {
            throw Refusal("it holds no benchmark results");
        }
        if (summarised > 0) {
            file_.notices.push_back(
                fmt::format("It has only aggregates for {}, so the median or mean is the one sample.",
                            formatCount(summarised, "benchmark")));
        }
        return std::move(file_);
    }

protected:
    void scalar(Path path, JsonScalar value) override {
        if (path.size() == 2 && path[0] == "benchmarks") {
            row_.set(path[1], value);
        } else if (path.size() == 2 && path[0] == "context") {
            setContext(path[1], value);
        }
    }

    void closed(Path path) override {
        if (path.size() != 1 || path[0] != "benchmarks") {
            return;
        }
        if (row_.name.empty()) {
            throw Refusal("a benchmark has no name");
        }
        recogniseOldAggregate(row_);
        if (row_.runType != "aggregate") {
            addFigures(file_.results[indexOfRow()], row_);
        } else if (row_.aggregate == "median") {
            centres_[indexOfRow()] = row_;
        } else if (row_.aggregate == "mean") {
            centres_.try_emplace(indexOfRow(), row_);
        }
        row_ = {};
    }

private:
    void setContext(std::string_view key, JsonScalar value) {
        if (key == "library_build_type" && value.text == "debug") {
            file_.notices.emplace_back("Google Benchmark was a debug build, which can slow the timings.");
        } else if (key == "cpu_scaling_enabled" && value.isTrue()) {
            file_.notices.emplace_back("CPU frequency scaling was on, which makes the timings noisy.");
        } else if (key == "num_cpus") {
            file_.machine[machine::cores] = excerpt(value.text);
        }
    }

    std::size_t indexOfRow() {
        const std::string& name = row_.runName.empty() ? row_.name : row_.runName;
        const auto [entry, added] = indexByName_.try_emplace(name, file_.results.size());
        if (added) {
            addResult(file_, name);
        }
        return entry->second;
    }

    ResultFile file_{.tool = imported::googleBenchmark};
    Row row_;
    std::unordered_map<std::string, std::size_t> indexByName_;
    /// Each result's median, or else mean, for a file that leaves the repetitions out.
    std::map<std::size_t, Row> centres_;
};

ResultFile readGoogleBenchmark(std::string_view text, const std::stop_token& stop) {
    const std::string mended = withoutBareWords(text);
    Rows rows;
    rows.visit(mended.empty() ? text : mended, stop);
    return std::move(rows).finish();
}

}  // namespace

Reader googleBenchmarkReader() {
    return {
        .title = "Google Benchmark JSON", .isJson = true, .recognises = isGoogleBenchmark, .read = readGoogleBenchmark};
}

}  // namespace jsongauge
