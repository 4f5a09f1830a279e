#include "core/analysis/report/lookup.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/report/units.h"

namespace jsongauge {

const Result* resultOf(const Group& group, const std::string& series) {
    const auto found =
        std::ranges::find_if(group.results, [&](const Result& each) { return each.cell.series == series; });
    return found == group.results.end() ? nullptr : &*found;
}

const Result* baselineOf(const Group& group) {
    const auto found = std::ranges::find_if(group.results, &Result::isBaseline);
    return found == group.results.end() ? nullptr : &*found;
}

std::vector<EngineInfo> enginesOnShow(const Report& report) {
    std::vector<EngineInfo> engines = report.engines;
    std::erase_if(engines, [&](const EngineInfo& engine) {
        return report.summary.kind == RunKind::Codec && !report.comparedWith() &&
               std::ranges::none_of(report.groups, [&](const Group& group) {
                   return std::ranges::any_of(group.results,
                                              [&](const Result& each) { return each.engine.id == engine.id; });
               });
    });
    return engines;
}

std::size_t leadingGroupOf(const Report& report) {
    const auto sizeOf = [&](const Group& group) {
        return isQuestion(report.plan) && group.corpus ? group.corpus->bytes : 0;
    };
    return std::ranges::max_element(report.groups, {}, sizeOf) - report.groups.begin();
}

std::string titleOf(const Result& result) {
    const std::string& series = result.cell.series;
    if (result.engine.title.empty() || !series.starts_with(result.engine.id)) {
        return series;
    }
    const std::string rest = series.substr(result.engine.id.size());
    return result.engine.title + (rest.starts_with('/') ? " · " + rest.substr(1) : rest);
}

std::string differenceText(const Difference& difference) {
    return fmt::format("has {} where {} has {}{}{}{}", difference.ours, difference.against, difference.theirs,
                       difference.pointer.empty() ? "" : ", at " + difference.pointer,
                       difference.count > 1 ? fmt::format(" ({} places)", formatCount(difference.count)) : "",
                       difference.cause.empty() ? "" : ": " + difference.cause);
}

bool isLossy(const Result& result) {
    return result.outcome && result.outcome->verdict == Verdict::Lossy;
}

bool couldBeLayout(double speedup) {
    return std::max(speedup, 1 / speedup) < tieWithin;
}

void noteLayoutDoubt(Result& result) {
    static const std::string note = "A call on a gap under 5% holds for these builds; a relink could erase it.";
    const auto isSlight = [](const std::optional<Comparison>& gap) {
        return gap && (gap->call == Call::Faster || gap->call == Call::Slower) && couldBeLayout(gap->speedup.median);
    };
    std::erase(result.notes, note);
    if (isSlight(result.vsBaseline) || isSlight(result.vsNext)) {
        result.notes.push_back(note);
    }
}

std::optional<Comparison> unlessInDoubt(std::optional<Comparison> comparison, const Result& one, const Result& other) {
    if (comparison && (isInDoubt(one) || isInDoubt(other))) {
        comparison->call = Call::Unresolved;
    }
    return comparison;
}

}  // namespace jsongauge
