#pragma once

#include <memory>
#include <variant>

#include "core/analysis/report/figures/load_figures.h"
#include "core/analysis/report/latency.h"
#include "core/model/estimate.h"
#include "core/model/run.h"

namespace jsongauge {

/// What only a codec cell has.
struct CodecFigures {
    /// For a corpus of several documents.
    std::optional<Estimate> documentsPerS;
    /// Whether no other result of its group is faster at no higher a peak RSS.
    bool unbeaten = false;
};

/// All that is shown about one cell. A verdict that allows no figure leaves every figure absent.
struct Result {
    Cell cell;
    EngineInfo engine;
    /// The engine's source text for this very cell.
    std::string code;
    /// Absent while a running measurement has not reached the cell.
    std::optional<Outcome> outcome;
    /// How many processes were timed.
    int samples = 0;
    bool isBaseline = false;
    std::optional<Estimate> nsPerOp;
    /// In Group::throughputUnit.
    std::optional<Estimate> throughput;
    /// Absent for the baseline itself.
    std::optional<Comparison> vsBaseline;
    /// Against the next result in Group::ranking.
    std::optional<Comparison> vsNext;
    /// Group::comparedBy in each round, as a cost: less is better.
    std::map<int, double> costByRound;
    std::optional<Latency> latency;
    std::optional<CpuShare> cpu;
    /// `nsPerOp` times the cores that were busy. A profile's own pace comes from one unpaired process, so with it the
    /// machine's drift would pass for a difference.
    std::optional<double> cpuNsPerOp;
    /// The stacks behind `cpu`; null without it.
    std::shared_ptr<const Profile> profile;
    /// Those of `metrics` that it has, by their keys.
    std::map<std::string, double, std::less<>> figures;
    /// The work that its engine skips, such as "unsorted keys".
    std::vector<std::string> skips;
    /// Sentences that qualify its figures.
    std::vector<std::string> notes;
    /// Where it departs from another cell of its group, on the user's own type.
    std::vector<Difference> differences;
    std::variant<CodecFigures, LoadFigures> body;

    /// Each is null for a cell of the other kind.
    const CodecFigures* codec() const { return std::get_if<CodecFigures>(&body); }
    const LoadFigures* load() const { return std::get_if<LoadFigures>(&body); }

    std::optional<double> figure(std::string_view key) const {
        const auto found = figures.find(key);
        return found == figures.end() ? std::nullopt : std::optional(found->second);
    }
    std::optional<Estimate> documentsPerS() const { return codec() != nullptr ? codec()->documentsPerS : std::nullopt; }
    bool unbeaten() const { return codec() != nullptr && codec()->unbeaten; }
};

/// The server could then do more than was measured, so no call is made on its figure.
inline bool limitedByGenerator(const Result& result) {
    return result.load() && result.load()->bottleneck == Bottleneck::Generator;
}

/// Whether over 1% of its requests failed. In an open loop, timeouts are instead counted in the p99.
inline bool losesRequests(const Result& result) {
    const bool open = result.cell.number(parameter::rate).has_value();
    return result.load() &&
           (open ? result.load()->untimedErrors : result.load()->errors) * 99 > result.load()->requests;
}

/// Whether its figure is that of less work than it was given. It is then not ranked.
inline bool shirks(const Result& result) {
    return losesRequests(result) || result.outcome == hollowReplies();
}

/// Whether a load cell that has a throughput kept up with its open loop's rate. True in a closed loop.
inline bool keepsRate(const Result& result) {
    return result.throughput->median >= 0.97 * result.cell.number(parameter::rate).value_or(0);
}

/// Whether no call may rest on it.
inline bool isInDoubt(const Result& result) {
    return limitedByGenerator(result) || shirks(result);
}

}  // namespace jsongauge
