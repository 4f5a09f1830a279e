#include "core/measure/codec/schedule.h"

#include <algorithm>

#include "core/analysis/stats/open_cells.h"
#include "core/measure/codec/pursuit.h"

namespace jsongauge {
namespace {

/// Below about this many rounds, an interval narrows much faster with more of them than with longer ones.
constexpr int plentyOfRounds = 20;

/// To which a question's charts are sharpened, time allowing.
constexpr double chartPrecision = 0.1;
/// Of a question's time, the most that its decision gets.
constexpr double decisionShare = 0.62;
/// And what goes to the profiles and latencies of the group that is on show first.
constexpr double leadingShare = 0.12;

class Scheduler {
public:
    Scheduler(const Run& run, const ErrorShares& shares, Sampler& sampler)
        : run_(run), shares_(shares), sampler_(sampler) {}

    void measure(const Cells& group, Seconds share, const Timetable& timetable) {
        const Moment start = sampler_.now();
        const Moment end = start + share;
        const Seconds forRounds = timetable.hasLastPasses ? share * throughputShare : share;
        sampler_.measureRound(group, forRounds / plentyOfRounds);
        const Seconds lastPasses = timetable.hasLastPasses ? sampler_.leastOfLastPasses(group) : Seconds(0);
        measureRounds(group, Goal::Precision, std::min(start + forRounds, end - lastPasses));
        // One round too few would leave every call open.
        reachIntervals(group, std::max(end - lastPasses, start + timetable.graceForInterval));
        if (timetable.hasLastPasses) {
            sampler_.measureLastPasses(group, std::min(end, sampler_.now() + (share - forRounds)));
        }
    }

    void reachIntervals(const Cells& group, Moment deadline) {
        while (lacksInterval(group) && fits(open(group), deadline)) {
            sampler_.measureRound(open(group), Seconds(0));
        }
    }

    /// A wide interval anywhere in the run comes before a near tie.
    void spendOnOpen(const std::vector<Cells>& groups, Moment end) {
        spendOnOpen(groups, Goal::Precision, end);
        spendOnOpen(groups, Goal::Calls, end);
    }

    /// What one group leaves goes to the others.
    void spendOnOpen(std::vector<Cells> groups, Goal goal, Moment end) {
        while (true) {
            std::erase_if(groups, [&](const Cells& group) { return !fits(open(group, goal), end); });
            if (groups.empty()) {
                return;
            }
            const Seconds share = (end - sampler_.now()) / groups.size();
            const bool shareSuffices = std::ranges::any_of(
                groups, [&](const Cells& group) { return fits(open(group, goal), sampler_.now() + share); });
            for (const Cells& group : groups) {
                measureRounds(group, goal, shareSuffices ? std::min(sampler_.now() + share, end) : end);
            }
        }
    }

    Cells open(const Cells& group, Goal goal = Goal::Calls) const {
        return openCells(run_, group, metric::nsPerOp, shares_, goal);
    }

private:
    bool fits(const Cells& cells, Moment deadline) const {
        return !cells.empty() && sampler_.now() + sampler_.roundTime(cells) <= deadline;
    }

    int roundsOf(std::size_t cell) const {
        return static_cast<int>(run_.cells[cell].evidence.byRound(metric::nsPerOp).size());
    }

    bool lacksInterval(const Cells& group) const {
        const auto sound =
            std::ranges::count_if(group, [&](std::size_t cell) { return run_.cells[cell].evidence.sound(); });
        const int needed = roundsForInterval(shares_.ruleFor(sound));
        return std::ranges::any_of(open(group), [&](std::size_t cell) { return roundsOf(cell) < needed; });
    }

    void measureRounds(const Cells& group, Goal goal, Moment deadline) {
        for (Cells cells = open(group, goal); fits(cells, deadline); cells = open(group, goal)) {
            const int missing = plentyOfRounds - roundsOf(cells.front());
            sampler_.measureRound(cells, missing > 0 ? (deadline - sampler_.now()) / missing : Seconds::max());
        }
    }

    const Run& run_;
    ErrorShares shares_;
    Sampler& sampler_;
};

void answerQuestion(const Run& run, const Timetable& timetable, Sampler& sampler) {
    const Moment start = sampler.now();
    const Moment end = start + timetable.total;
    std::vector<Cells> groups;
    std::ranges::transform(timetable.shares, std::back_inserter(groups), &Timetable::Share::group);
    pursueDecision(run, groups, timetable.hasLastPasses ? start + timetable.total * decisionShare : end, sampler);
    // Each step is for every chart before the next is for any. The largest file is the one on show.
    std::ranges::reverse(groups);
    const auto takeLastPasses = [&](Moment deadline) {
        for (std::size_t index = 0; timetable.hasLastPasses && index < groups.size(); ++index) {
            sampler.measureLastPasses(groups[index],
                                      sampler.now() + (deadline - sampler.now()) / (groups.size() - index));
        }
    };
    if (timetable.hasLastPasses && !groups.empty()) {
        sampler.measureLastPasses(groups[std::min(groups.size(), std::get<CodecPlan>(run.plan).ops.size()) - 1],
                                  std::min(sampler.now() + timetable.total * leadingShare, end));
    }
    takeLastPasses(sampler.now());
    Method coarse = run.method;
    coarse.precision = chartPrecision;
    Scheduler scheduler(run, ErrorShares(coarse), sampler);
    for (const Cells& group : groups) {
        scheduler.reachIntervals(group, end);
    }
    scheduler.spendOnOpen(groups, Goal::Precision, end - (end - sampler.now()) * (1 - throughputShare));
    takeLastPasses(end);
}

}  // namespace

void followTimetable(const Run& run, const Timetable& timetable, Sampler& sampler) {
    if (isQuestion(run.plan)) {
        answerQuestion(run, timetable, sampler);
        return;
    }
    Scheduler scheduler(run, ErrorShares(run), sampler);
    const Moment end = sampler.now() + timetable.total;
    Seconds weightLeft{0};
    for (const Timetable::Share& share : timetable.shares) {
        weightLeft += share.weight;
    }
    std::vector<Cells> groups;
    for (const auto& [group, weight] : timetable.shares) {
        scheduler.measure(group, (end - sampler.now()) * std::min(weight / weightLeft, 1.0), timetable);
        weightLeft -= weight;
        groups.push_back(group);
    }
    scheduler.spendOnOpen(groups, end);
}

void resolveOpen(const Run& run, const Method& method, Seconds time, Sampler& sampler) {
    const Moment end = sampler.now() + time;
    if (isQuestion(run.plan)) {
        Timetable timetable{.total = time, .hasLastPasses = !std::get<CodecPlan>(run.plan).throughputOnly};
        std::ranges::transform(groupsOf(run), std::back_inserter(timetable.shares),
                               [](const Cells& group) { return Timetable::Share{group}; });
        answerQuestion(run, timetable, sampler);
    }
    Scheduler scheduler(run, ErrorShares(method, comparisonsIn(run)), sampler);
    std::vector<Cells> groups;
    for (const Cells& group : groupsOf(run)) {
        if (!scheduler.open(group).empty() && (groups.empty() || sampler.now() < end)) {
            sampler.measureRound(group, Seconds::max());
            groups.push_back(group);
        }
    }
    scheduler.spendOnOpen(groups, end);
}

}  // namespace jsongauge
