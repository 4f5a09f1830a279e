#include "core/analysis/report/decision/totals.h"

#include <limits>

#include "core/analysis/report/lookup.h"
#include "core/analysis/stats/paired.h"

namespace jsongauge {

std::optional<Comparison> compareTotals(const Report& report, const Work& work, const std::string& subject,
                                        const std::string& reference, const Rule& rule) {
    CostByRound ours;
    CostByRound theirs;
    int wholeRounds = std::numeric_limits<int>::max();
    for (const auto& [group, weight] : work) {
        const Result* one = resultOf(report.groups[group], subject);
        const Result* other = resultOf(report.groups[group], reference);
        if (one == nullptr || other == nullptr) {
            return std::nullopt;
        }
        int shared = 0;
        for (const auto& [round, cost] : one->costByRound) {
            if (const auto found = other->costByRound.find(round); found != other->costByRound.end()) {
                ours[shared] += weight * cost;
                theirs[shared++] += weight * found->second;
            }
        }
        wholeRounds = std::min(wholeRounds, shared);
    }
    ours.erase(ours.lower_bound(wholeRounds), ours.end());
    return comparePaired(ours, theirs, rule);
}

}  // namespace jsongauge
