#include "core/measure/codec/budget.h"

#include <algorithm>

#include "core/analysis/stats/open_cells.h"
#include "core/measure/codec/pace.h"
#include "core/measure/codec/sharing.h"
#include "core/system/scheduling.h"

namespace jsongauge {
namespace {

using namespace std::chrono_literals;

// Of one group, where the plan sets no budget.
constexpr Seconds longestUsualShare = 40s;
constexpr Seconds longestShare = 120s;
// Of a question without a budget. Eleven engines on three files then end within a minute.
constexpr Seconds questionTime = 16s;
constexpr Seconds questionTimePerCell = 600ms;
/// In a larger run, the last passes give way to a budget that cannot hold them.
constexpr std::size_t mostGroupsPastBudget = 32;

Costs guessedCosts(const Run& run, const Cell& cell) {
    const EngineInfo* engine = engineOf(run, cell);
    const bool collects = engine == nullptr || engine->collects;
    const Seconds decoding(collects ? 1 / 65e6 : 1 / 250e6);
    const bool encodes = cell.is(Op::Encode);
    return {.operation = encodes ? 0.6 * decoding : decoding,
            .prepare = encodes ? decoding : Seconds(1 / 1e9),
            .check = Seconds(encodes ? 1 / 120e6 : 1 / 400e6),
            .collects = collects};
}

Pace paceOf(const Costs& costs, const Cell& cell, double bytes) {
    // How long a small heap lasts, while it is being filled by a codec.
    const Seconds gcPeriod = (cell.is(Op::Encode) ? 30ms : bytes < 1e5 ? 18ms : 11ms) + 2 * heapTime(cell);
    const Seconds operation = costs.operation * bytes + 100ns;
    return {.operation = operation,
            .gcPeriodOps = costs.collects ? std::max(gcPeriod / operation, 1.0) : 0,
            .heapTime = heapTime(cell)};
}

/// What the steps of one group take.
struct GroupTimes {
    Seconds firstRound{0};
    Seconds shortRound{0};
    Seconds usualRound{0};
    Seconds lastPasses{0};
};

GroupTimes timesOf(const Run& run, const Cells& cells, const KnownCosts& known, std::size_t cores) {
    const Method& method = run.method;
    const Cell& first = run.cells[cells.front()].cell;
    const CorpusInfo& corpus = *corpusOf(run, first);
    const auto bytes = static_cast<double>(corpus.bytes);
    const bool shares = method.sampling == Sampling::Together && first[parameter::threads] == "1" &&
                        fitsTogether(corpus, cells.size(), heapOf(run.plan));
    const auto atOnce = static_cast<double>(shares ? std::min(cells.size(), cores) : 1);

    std::vector<Pace> paces;
    Seconds setUp{0};
    Seconds handling{0};
    Seconds comparison{0};
    GroupTimes times;
    for (const std::size_t index : cells) {
        const Costs costs = known.contains(index) ? known.at(index) : guessedCosts(run, run.cells[index].cell);
        Pace& pace = paces.emplace_back(paceOf(costs, run.cells[index].cell, bytes));
        if (const EngineInfo* engine = engineOf(run, run.cells[index].cell)) {
            pace.leastWarmUp = std::min(engine->warmUp, longestWarmUp);
            pace.jitWait = std::min(engine->jitWait, longestWarmUp);
        }
        setUp += pace.setUpTime(method);
        handling += (costs.prepare + costs.check) * bytes;
        comparison += costs.comparison * bytes;
        times.lastPasses += pace.leastOfLastPasses(method);
    }
    times.lastPasses =
        (times.lastPasses + 2 * handling) / (shares ? lastPassesAtOnce(corpus, cells.size(), heapOf(run.plan)) : 1);
    const auto roundTime = [&](Seconds wanted) {
        const Seconds length = shares ? sharedSampleLength(method, paces, wanted) : method.leastSample;
        Seconds total = (setUp + handling) / atOnce;
        for (const Pace& pace : paces) {
            total += pace.operation * pace.sharedOperations(method, length);
        }
        return total;
    };
    times.shortRound = roundTime(0s);
    times.usualRound = roundTime(Seconds::max());
    times.firstRound = times.shortRound + comparison;
    return times;
}

/// A group's time where the plan sets no budget.
Seconds usualShare(const Run& run, std::size_t cells, Seconds forLeastRounds) {
    const Seconds share =
        std::clamp<Seconds>(forLeastRounds, std::min<Seconds>(4s + 3s * cells, longestUsualShare), longestShare);
    return share * timeFactorFor(run.method);
}

std::string obstacleOfBaseline(const Run& run) {
    std::string obstacle;
    for (const auto& [cell, evidence] : run.cells) {
        if (cell.baseline && evidence.sound()) {
            return {};
        }
        if (cell.baseline) {
            obstacle = cell.series + " cannot be measured: " + evidence.outcome->reason.text();
        }
    }
    return obstacle;
}

}  // namespace

Budget planBudget(const Run& run, const CodecPlan& plan, const KnownCosts& known) {
    const ErrorShares errors(run);
    const std::size_t cores = nearbyCores().size();
    Budget budget{.timetable = {.hasLastPasses = !plan.throughputOnly,
                                .graceForInterval = plan.budgetSeconds ? 0s : longestShare * throughputShare}};
    auto& [timetable, forecast] = budget;
    Seconds firstRounds{0};
    Seconds lastPasses{0};
    Seconds furtherRounds{0};
    Seconds forQuestion{0};
    const auto largest = static_cast<double>(std::ranges::max(run.corpora, {}, &CorpusInfo::bytes).bytes);
    for (Cells cells : groupsOf(run)) {
        const Cells group = cells;
        std::erase_if(cells, [&](std::size_t index) { return !run.cells[index].evidence.sound(); });
        if (cells.empty()) {
            continue;
        }
        const GroupTimes times = timesOf(run, cells, known, cores);
        const Seconds least = times.firstRound + (plan.throughputOnly ? 0s : times.lastPasses);
        const Seconds weight = std::max(
            usualShare(run, cells.size(), least + times.usualRound * (leastRounds(cells.size(), errors) - 1)), least);
        timetable.shares.push_back({group, weight});
        timetable.total += weight;
        // A question's rounds go to its largest file.
        const auto bytes = static_cast<double>(corpusOf(run, run.cells[cells.front()].cell)->bytes);
        forQuestion += least + times.shortRound * leastRounds(cells.size(), errors) * bytes / largest;
        forecast.cells += cells.size();
        firstRounds += times.firstRound;
        lastPasses += least - times.firstRound;
        furtherRounds += times.shortRound * (roundsForInterval(errors.ruleFor(cells.size())) - 1);
    }
    if (plan.isQuestion) {
        timetable.total =
            std::max(questionTime + questionTimePerCell * forecast.cells, forQuestion) * timeFactorFor(run.method);
    }
    forecast.obstacle = obstacleOfBaseline(run);
    if (plan.budgetSeconds) {
        timetable.total = Seconds(*plan.budgetSeconds);
    }
    if (timetable.shares.size() > mostGroupsPastBudget && lastPasses > 0s &&
        timetable.total < firstRounds + lastPasses) {
        timetable.hasLastPasses = false;
        forecast.withLastPasses = firstRounds + std::exchange(lastPasses, 0s);
    }
    forecast.least = firstRounds + lastPasses;
    forecast.forIntervals = forecast.least + furtherRounds;
    if (plan.isQuestion) {
        forecast.forIntervals = std::min(forecast.forIntervals, forQuestion);
    }
    forecast.time = std::max(timetable.total, forecast.least);
    return budget;
}

}  // namespace jsongauge
