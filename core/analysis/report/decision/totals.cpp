#include "core/analysis/report/decision/totals.h"

#include <cmath>
#include <functional>
#include <numeric>

#include "core/analysis/report/lookup.h"
#include "core/analysis/stats/paired.h"

namespace jsongauge {
namespace {

/// Two results' weighted costs in the rounds that both have, and the mean of each.
struct SharedRounds {
    SharedRounds(const Result* one, const Result* other, double weight) {
        if (one == nullptr || other == nullptr) {
            return;
        }
        for (const auto& [round, cost] : one->costByRound) {
            if (const auto found = other->costByRound.find(round); found != other->costByRound.end()) {
                ours.push_back(weight * cost);
                theirs.push_back(weight * found->second);
                ourTime += (ours.back() - ourTime) / static_cast<double>(ours.size());
                theirTime += (theirs.back() - theirTime) / static_cast<double>(ours.size());
            }
        }
    }

    std::vector<double> ours;
    std::vector<double> theirs;
    double ourTime = 0;
    double theirTime = 0;
};

}  // namespace

std::optional<Comparison> compareTotals(const Report& report, const Work& work, const std::string& subject,
                                        const std::string& reference, const Rule& rule) {
    std::vector<SharedRounds> groups;
    for (const auto& [group, weight] : work) {
        if (groups
                .emplace_back(resultOf(report.groups[group], subject), resultOf(report.groups[group], reference),
                              weight)
                .ours.empty()) {
            return std::nullopt;
        }
    }
    const auto totalOf = [&](double SharedRounds::* time) {
        return std::transform_reduce(groups.begin(), groups.end(), 0.0, std::plus(), std::mem_fn(time));
    };
    const auto shareOf = [ours = totalOf(&SharedRounds::ourTime), theirs = totalOf(&SharedRounds::theirTime)](
                             const SharedRounds& group) { return group.ourTime / ours + group.theirTime / theirs; };
    const std::size_t rounds = std::ranges::max_element(groups, {}, shareOf)->ours.size();
    CostByRound ours;
    CostByRound theirs;
    double seenVariance = 0;
    double trueVariance = 0;
    for (const SharedRounds& group : groups) {
        const std::size_t own = group.ours.size();
        for (std::size_t round = 0; round < rounds; ++round) {
            ours[static_cast<int>(round)] += group.ours[round % own];
            theirs[static_cast<int>(round)] += group.theirs[round % own];
        }
        // Taking the groups to be equally noisy: a few rounds show less than all of their spread, and average out less.
        const double variance = shareOf(group) * shareOf(group);
        const auto used = static_cast<double>(std::min(own, rounds));
        seenVariance += own < rounds ? variance * (used - 1) / used : variance;
        trueVariance += variance * static_cast<double>(rounds) / used;
    }
    std::optional<Comparison> total = comparePaired(ours, theirs, rule);
    if (std::optional<Interval>& interval = total->speedup.interval) {
        const double widening =
            std::pow(interval->high / interval->low, (std::sqrt(trueVariance / seenVariance) - 1) / 2);
        interval = {interval->low / widening, interval->high * widening};
        total->call = callFor(*interval, rule);
    }
    return total;
}

}  // namespace jsongauge
