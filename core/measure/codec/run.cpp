#include "core/measure/codec/run.h"

#include <algorithm>
#include <list>
#include <set>

#include "core/measure/codec/budget.h"
#include "core/measure/codec/group.h"
#include "core/measure/codec/schedule.h"
#include "core/measure/own_type.h"

namespace jsongauge {

namespace {

/// A group, with what keeps its corpus at hand.
struct LiveGroup {
    std::shared_ptr<Verifier> verifier;
    CodecGroup passes;
};

/// Makes groups, and lets those of one corpus share its copy for as long as one of them lives.
class GroupMaker {
public:
    GroupMaker(Measurement& measurement, const CodecInputs& inputs, const Catalogue& catalogue)
        : measurement_(measurement), inputs_(inputs), catalogue_(catalogue) {}

    LiveGroup make(const std::vector<std::size_t>& cells) {
        const std::string& corpus = measurement_.cell(cells.front())[parameter::corpus];
        if (!verifier_ || verifier_->corpus().name != corpus) {
            verifier_.reset();
            verifier_ = std::make_shared<Verifier>(
                *std::ranges::find(inputs_.corpora, corpus, [](const Corpus& each) { return each.info.name; }),
                valueOf(inputs_.shapes, corpus), measurement_.stop());
        }
        return {verifier_, CodecGroup(measurement_, cells, catalogue_, *verifier_)};
    }

private:
    Measurement& measurement_;
    const CodecInputs& inputs_;
    const Catalogue& catalogue_;
    std::shared_ptr<Verifier> verifier_;
};

/// A group that waits for more time keeps three descriptors and a copy of its corpus.
bool hasRoomForMore(const std::list<LiveGroup>& waiting) {
    constexpr std::size_t mostCorpora = 64;
    constexpr std::uint64_t mostBytes = 256'000'000;
    std::set<const Verifier*> held;
    std::uint64_t bytes = 0;
    for (const LiveGroup& group : waiting) {
        bytes += held.insert(group.verifier.get()).second ? group.verifier->corpus().bytes : 0;
    }
    return held.size() < mostCorpora && bytes < mostBytes;
}

/// Shares the time until `end` among the groups that are still open. What one leaves goes to the others.
void spendOnOpen(std::list<LiveGroup>& groups, Moment end) {
    while (true) {
        groups.remove_if([&](const LiveGroup& group) { return !group.passes.hasRoundFor(end); });
        if (groups.empty()) {
            return;
        }
        const Seconds share = (end - now()) / groups.size();
        const bool shareSuffices = std::ranges::any_of(
            groups, [&](const LiveGroup& group) { return group.passes.hasRoundFor(now() + share); });
        for (LiveGroup& group : groups) {
            group.passes.measureThroughput(shareSuffices ? std::min(now() + share, end) : end);
        }
    }
}

void measurePasses(CodecGroup& group, const CodecPlan& plan, Moment start, Seconds allowance, Seconds roundTime) {
    const Moment end = start + allowance;
    if (plan.throughputOnly) {
        group.measureThroughput(end);
        return;
    }
    group.measureThroughput(std::min(start + allowance * throughputShare, end - group.lastPassesTime()));
    group.measureLatency(end - std::max(allowance * cpuShare + roundTime, group.lastPassesTime()),
                         plan.latencyOperations.value_or(0));
    group.measureMemory();
    group.measureCpuShare(end);
}

}  // namespace

void measureCodecs(Measurement& measurement, const CodecPlan& plan, const CodecInputs& inputs,
                   const Catalogue& catalogue) {
    const Moment runStart = now() - measurement.elapsed();
    measurement.expectEnd(runStart + expectedTime(measurement.run(), plan));

    std::vector<std::vector<std::size_t>> groups = groupsOf(measurement.run());
    std::erase_if(groups, [&](const auto& cells) { return measurement.sound(cells).empty(); });
    Seconds guessedLeft{0};
    for (const std::vector<std::size_t>& cells : groups) {
        guessedLeft += guessedAllowance(measurement.run(), cells);
    }

    GroupMaker maker(measurement, inputs, catalogue);
    std::list<LiveGroup> open;
    Moment runEnd = runStart + Seconds(plan.budgetSeconds.value_or(0));
    for (const std::vector<std::size_t>& cells : groups) {
        const Moment start = now();
        const Seconds guessed = guessedAllowance(measurement.run(), cells);
        LiveGroup group = maker.make(cells);
        compareOwnType(measurement, cells, catalogue, *group.verifier);
        const Seconds roundTime = group.passes.pilot();

        // What is left of a budget is shared in proportion to what each group would get without one.
        Seconds allowance = plan.budgetSeconds
                                ? (runEnd - start) * (guessed / guessedLeft)
                                : defaultAllowance(measurement.run(), measurement.sound(cells).size(), roundTime);
        guessedLeft -= guessed;
        if (!plan.budgetSeconds) {
            measurement.expectEnd(start + allowance + guessedLeft);
            // Later rounds can be slower than the pilot, and one round too few would leave every call open.
            group.passes.reachInterval(start + longestAllowance * throughputShare);
            allowance = std::clamp<Seconds>((now() - start) / throughputShare, allowance, longestAllowance);
            runEnd += allowance;
            measurement.expectEnd(start + allowance + guessedLeft);
        }
        measurePasses(group.passes, plan, start, allowance, roundTime);
        if (group.passes.hasRoundFor(Moment::max()) && hasRoomForMore(open)) {
            open.push_back(std::move(group));
        }
    }
    measurement.expectEnd(runEnd);
    spendOnOpen(open, runEnd);
}

void resolveCodecs(Measurement& measurement, Seconds budget, const CodecInputs& inputs, const Catalogue& catalogue) {
    const Moment end = now() + budget;
    measurement.expectEnd(end);
    GroupMaker maker(measurement, inputs, catalogue);
    std::list<LiveGroup> open;
    const double errorRate = errorRatePerGroup(measurement.run());
    for (const std::vector<std::size_t>& cells : groupsOf(measurement.run())) {
        if (!openCells(measurement.run(), cells, errorRate).empty() && (open.empty() || now() < end)) {
            if (!hasRoomForMore(open)) {
                spendOnOpen(open, end);
            }
            open.emplace_back(maker.make(cells)).passes.pilot();
        }
    }
    spendOnOpen(open, end);
}

}  // namespace jsongauge
