#include "core/analysis/report/open_questions.h"

#include "core/analysis/report/lookup.h"

namespace jsongauge {

std::size_t unresolvedCalls(const Report& report) {
    const auto isOpen = [](const std::optional<Comparison>& comparison, const Result& one, const Result& other) {
        return comparison && comparison->call == Call::Unresolved && !isInDoubt(one) && !isInDoubt(other);
    };
    std::size_t count = 0;
    for (const Group& group : report.groups) {
        const Result* baseline = baselineOf(group);
        for (std::size_t place = 0; group.paired && baseline != nullptr && place < group.ranking.size(); ++place) {
            const Result& result = group.results[group.ranking[place]];
            count += isOpen(result.vsBaseline, result, *baseline) ? 1 : 0;
            if (result.vsNext && !result.isBaseline) {
                const Result& next = group.results[group.ranking[place + 1]];
                count += !next.isBaseline && isOpen(result.vsNext, result, next) ? 1 : 0;
            }
        }
    }
    return count;
}

bool isWorthContinuing(const Report& report) {
    const RunSummary& run = report.summary;
    const bool hasRounds = (run.kind == RunKind::Codec || run.kind == RunKind::Load) && !report.comparedWith();
    // The user's type may have been edited since.
    const bool hasOwnType = !goTypeOf(report.plan).name.empty();
    const bool isOpen = (report.decision && !report.decision->doubts.empty()) || unresolvedCalls(report) > 0;
    return hasRounds && !hasOwnType && !report.engines.empty() &&
           (run.state == RunState::Interrupted || (run.state == RunState::Complete && isOpen));
}

}  // namespace jsongauge
