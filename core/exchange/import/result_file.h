#pragma once

#include <charconv>
#include <cmath>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/estimate.h"
#include "core/model/imported.h"
#include "core/model/run.h"

namespace jsongauge {

/// The text of each corpus of a run, by CorpusInfo::origin.
using CorpusContents = std::map<std::string, std::string>;

/// One benchmark, load test or profile of another tool. Its texts are valid UTF-8.
struct ForeignResult {
    /// As the file has it. Empty where the format has no names.
    std::string name;
    std::string package;
    /// What tells it from a result of the same name in the same file, such as "branch: main".
    std::string variant;
    Properties parameters;
    /// Absent unless the tool gave no figure.
    std::optional<Outcome> failure;
    /// Each metric's values, in the order of the file.
    std::map<std::string, std::vector<double>, std::less<>> values;
    std::optional<Profile> profile;
    /// Of an exported k6 script: the part of the whole load that this instance sent, from 0 to 1, when it began,
    /// and its latencies.
    std::optional<Interval> segment;
    double startedUnixS = 0;
    Histogram latenciesNs;

    /// Unknown is not zero: a value that is absent, NaN or infinite is left out.
    void add(std::string_view metric, std::optional<double> value) {
        if (value && std::isfinite(*value)) {
            const auto known = values.find(metric);
            (known != values.end() ? known->second : values[std::string(metric)]).push_back(*value);
        }
    }
};

/// What a reader makes of one file.
struct ResultFile {
    /// For display, and unique within an import. The importer sets it.
    std::string name;
    /// In a log with the results of several jobs or containers, the one that wrote these.
    std::string source;
    std::string tool;
    Properties machine;
    std::vector<ForeignResult> results;
    /// They follow the file's name and a colon.
    std::vector<std::string> notices;
    /// In place of `results`: a whole run of ours, and what it holds of its corpora.
    std::optional<Run> run;
    CorpusContents contents;
};

/// A report holds all its results at once, so their number needs a bound.
inline constexpr std::size_t maxResultsInFile = 200'000;

/// Nothing unless all of `text` is a number.
inline std::optional<double> numberIn(std::string_view text) {
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

}  // namespace jsongauge
