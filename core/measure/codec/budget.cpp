#include "core/measure/codec/budget.h"

#include <algorithm>

#include "core/measure/codec/schedule.h"

namespace jsongauge {
namespace {

using namespace std::chrono_literals;

/// Each cell's start, warm-up, sample and check. An engine with a garbage collector has to settle it first.
Seconds guessedRoundTime(const Run& run, const std::vector<std::size_t>& group) {
    Seconds total{0};
    for (const std::size_t index : group) {
        if (const MeasuredCell& measured = run.cells[index]; measured.evidence.sound()) {
            const auto bytes = static_cast<double>(corpusOf(run, measured.cell)->bytes);
            const EngineInfo* engine = engineOf(run, measured.cell);
            const bool collects = engine == nullptr || engine->language != "C++";
            total += collects ? 90ms + Seconds(bytes / 12e6) : 25ms + Seconds(bytes / 100e6);
        }
    }
    return total;
}

std::size_t runnableCells(const Run& run, const std::vector<std::size_t>& group) {
    return std::ranges::count_if(group, [&](std::size_t index) { return run.cells[index].evidence.sound(); });
}

}  // namespace

Seconds defaultAllowance(const Run& run, std::size_t cells, Seconds roundTime) {
    const Seconds usual = std::min<Seconds>(4s + 3s * cells, 25s);
    return std::clamp<Seconds>(roundTime * intervalRounds(cells, errorRatePerGroup(run)) / throughputShare, usual,
                               longestAllowance);
}

Seconds guessedAllowance(const Run& run, const std::vector<std::size_t>& group) {
    const std::size_t cells = runnableCells(run, group);
    return cells == 0 ? 0s : defaultAllowance(run, cells, guessedRoundTime(run, group));
}

Seconds expectedTime(const Run& run, const CodecPlan& plan) {
    Seconds allowed{0};
    Seconds unavoidable{0};
    for (const std::vector<std::size_t>& group : groupsOf(run)) {
        allowed += guessedAllowance(run, group);
        // One round, the memory pass and a short profile run whatever the budget.
        const Seconds round = guessedRoundTime(run, group);
        unavoidable += plan.throughputOnly ? round : Seconds(3 * round + 150ms * runnableCells(run, group));
    }
    return std::max(plan.budgetSeconds ? Seconds(*plan.budgetSeconds) : allowed, unavoidable);
}

}  // namespace jsongauge
