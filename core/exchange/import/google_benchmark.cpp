#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

#include "core/analysis/profile/lines.h"
#include "core/analysis/report/units.h"
#include "core/exchange/import/json_paths.h"
#include "core/exchange/import/readers.h"
#include "core/input/diagnose.h"
#include "core/model/ascii.h"
#include "core/model/refusal.h"

namespace jsongauge {
namespace {

constexpr std::array<std::pair<std::string_view, double>, 4> timeUnits{
    {{"ns", 1}, {"us", 1e3}, {"ms", 1e6}, {"s", 1e9}}};
/// The numbers of a row that are not counters.
constexpr std::array<std::string_view, 5> bookkeeping{"family_index", "per_family_instance_index", "repetitions",
                                                      "repetition_index", "complexity_n"};

bool isGoogleBenchmark(const Glance& glance) {
    const auto& keys = glance.keys;
    return keys.contains("context/library_build_type") ||
           (keys.contains("context/executable") && keys.contains("context/num_cpus")) ||
           (keys.contains("benchmarks/real_time") && keys.contains("benchmarks/name"));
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
    std::optional<double> itemsPerSecond;
    std::optional<double> threads;
    std::vector<std::pair<std::string, std::optional<double>>> metrics;

    /// Rates are over CPU time, unless the benchmark asked for another clock.
    std::optional<double> timeOfRates() const {
        const bool byWall = name.find("/real_time") != name.npos || name.find("/manual_time") != name.npos;
        return byWall || !cpuTime ? realTime : cpuTime;
    }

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
        } else if (key == "items_per_second") {
            itemsPerSecond = value;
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

/// Major, minor and patch.
using LibraryVersion = std::array<double, 3>;

/// Of "v1.9.4" or "v1.9.4-33-g1a2b3c". A build that did not know its version says "v0.0.0".
std::optional<LibraryVersion> libraryVersionIn(std::string_view text) {
    text = text.substr(0, text.find('-')).substr(text.starts_with('v') ? 1 : 0);
    LibraryVersion version{};
    std::ranges::generate(version, [&] { return numberIn(takeUntil(text, '.')).value_or(0); });
    return version[0] >= 1 ? std::optional(version) : std::nullopt;
}

/// Gives the figures of several threads one meaning: wall time over the operations of all threads, and the rates of
/// all threads by that time. From 1.9.0 the library reports the time of one thread's operation, and from 1.9.5 it
/// multiplies each rate by the threads.
void unifyThreads(Row& row, const LibraryVersion& version) {
    const std::optional<double> ratesTime = row.timeOfRates();
    if (!row.realTime || !ratesTime) {
        return;
    }
    if (version >= LibraryVersion{1, 9, 0}) {
        *row.realTime /= *row.threads;
        if (row.cpuTime && row.name.find("/process_time") != std::string::npos) {
            *row.cpuTime /= *row.threads;
        }
    }
    const double factor = *ratesTime / *row.realTime / (version >= LibraryVersion{1, 9, 5} ? *row.threads : 1);
    for (std::optional<double>* rate : {&row.bytesPerSecond, &row.itemsPerSecond}) {
        *rate = *rate ? std::optional(**rate * factor) : std::nullopt;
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
        if (const std::optional<double> time = row.threads > 1 ? row.realTime : row.timeOfRates()) {
            result.parameters[imported::inputBytes] =
                fmt::format("{:.0f}", *row.bytesPerSecond * *time * unit->second / 1e9);
        }
    }
    result.add("other items_per_second", row.itemsPerSecond);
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
        if (path.empty()) {
            finishDocument();
        }
        if (path.size() != 1 || path[0] != "benchmarks") {
            return;
        }
        if (row_.name.empty()) {
            throw Refusal("a benchmark has no name");
        }
        recogniseOldAggregate(row_);
        if (row_.runType != "aggregate" || row_.aggregate == "median" || row_.aggregate == "mean") {
            if (const std::size_t index = indexOfRow(); row_.threads > 1) {
                threaded_.emplace_back(index, std::move(row_));
            } else {
                take(index, row_);
            }
        }
        row_ = {};
    }

private:
    void take(std::size_t index, const Row& row) {
        if (row.runType != "aggregate") {
            addFigures(file_.results[index], row);
        } else if (row.aggregate == "median" || !centres_.contains(index)) {
            centres_[index] = row;
        }
    }

    void finishDocument() {
        // A context without a version is older than the changes, and a build that does not know its own counts as new.
        const bool isOld = hasContext_ && !version_;
        const std::string named = std::exchange(version_, std::nullopt).value_or("");
        const std::optional<LibraryVersion> version = isOld ? LibraryVersion{} : libraryVersionIn(named);
        hasContext_ = false;
        if (threaded_.empty()) {
            return;
        }
        for (auto& [index, row] : std::exchange(threaded_, {})) {
            unifyThreads(row, version.value_or(LibraryVersion{1, 9, 5}));
            take(index, row);
        }
        addNotice(file_,
                  "With several threads, a time is wall time over the operations of all threads, and bytes and items a "
                  "second "
                  "are by that time. Other counters are as reported; their rates changed in Google Benchmark 1.9.0 and "
                  "1.9.5.");
        if (!version || named.find('-') != std::string::npos) {
            addNotice(file_,
                      "It names no release of Google Benchmark, so those figures may be off by the number of threads.");
        }
    }

    void setContext(std::string_view key, JsonScalar value) {
        hasContext_ = true;
        if (key == "library_build_type" && value.text == "debug") {
            addNotice(file_, "Google Benchmark was a debug build, which can slow the timings.");
        } else if (key == "cpu_scaling_enabled" && value.isTrue()) {
            addNotice(file_, "CPU frequency scaling was on, which makes the timings noisy.");
        } else if (key == "library_version") {
            version_ = value.text;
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
    /// These wait for the version, which follows them where the keys were sorted.
    std::vector<std::pair<std::size_t, Row>> threaded_;
    std::optional<std::string> version_;
    bool hasContext_ = false;
};

/// The library writes numbers through the program's global locale: 1,250,000 or 1.250.000, and 5,6e+02.
Refusal refusalOfGoogleFile(std::string_view text, const SyntaxFault& fault) {
    constexpr std::string_view ofNumber = "0123456789.,'";
    const std::size_t start = text.substr(0, fault.offset).find_last_not_of(ofNumber) + 1;
    std::string_view number = text.substr(start, text.find_first_not_of(ofNumber, start) - start);
    number.remove_suffix(number.ends_with(',') ? 1 : 0);
    if (number.size() < 3 || !ascii::isDigit(number.front()) || start + number.size() <= fault.offset) {
        return diagnose(text, fault).within("Google Benchmark's JSON");
    }
    return Refusal(fmt::format("Google Benchmark wrote {} with the separators of a locale, which is not JSON; run the "
                               "program with LC_ALL=C, or without its call of std::locale::global",
                               excerpt(number)),
                   placeOf(text, start));
}

ResultFile readGoogleBenchmark(std::string_view text, const std::stop_token& stop) {
    const std::string mended = withoutBareWords(text);
    Rows rows;
    text = mended.empty() ? text : mended;
    if (const std::optional<SyntaxFault> fault = rows.faultIn(text, stop)) {
        throw refusalOfGoogleFile(text, *fault);
    }
    return std::move(rows).finish();
}

}  // namespace

Reader googleBenchmarkReader() {
    return {.title = "Google Benchmark JSON",
            .layout = Reader::Layout::Document,
            .recognises = isGoogleBenchmark,
            .read = readGoogleBenchmark};
}

}  // namespace jsongauge
