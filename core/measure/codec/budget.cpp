#include "core/measure/codec/budget.h"

#include <algorithm>

#include "core/measure/codec/schedule.h"

namespace jsongauge {
namespace {

using namespace std::chrono_literals;

/// Reading the corpus, a warm-up, a sample and the check, for a codec of middling speed.
Seconds guessedVisitTime(const Run& run, const Cell& cell) {
    return 30ms + Seconds(static_cast<double>(corpusOf(run, cell)->bytes) / 35e6);
}

std::size_t runnableCells(const Run& run, const std::vector<std::size_t>& group) {
    return std::ranges::count_if(group, [&](std::size_t index) { return run.cells[index].evidence.sound(); });
}

}  // namespace

Seconds defaultAllowance(const Run& run, std::size_t cells, Seconds roundTime) {
    const Seconds usual = std::min<Seconds>(4s + 3s * cells, 25s);
    return std::clamp<Seconds>(roundTime * (leastRounds(cells, errorRatePerGroup(run)) - 5) / throughputShare, usual,
                               120s);
}

Seconds guessedAllowance(const Run& run, const std::vector<std::size_t>& group) {
    const std::size_t cells = runnableCells(run, group);
    return cells == 0 ? 0s : defaultAllowance(run, cells, guessedVisitTime(run, run.cells[group.front()].cell) * cells);
}

Seconds expectedTime(const Run& run, const CodecPlan& plan) {
    Seconds allowed{0};
    Seconds unavoidable{0};
    for (const std::vector<std::size_t>& group : groupsOf(run)) {
        allowed += guessedAllowance(run, group);
        // One round, the memory pass and a short profile run whatever the budget.
        const Seconds visit = guessedVisitTime(run, run.cells[group.front()].cell);
        unavoidable += (plan.throughputOnly ? visit : Seconds(3 * visit + 150ms)) * runnableCells(run, group);
    }
    return std::max(plan.budgetSeconds ? Seconds(*plan.budgetSeconds) : allowed, unavoidable);
}

}  // namespace jsongauge
