#include "core/measure/codec_run.h"

#include <algorithm>

#include "core/measure/codec_group.h"
#include "core/measure/schedule.h"

namespace jsongauge {
namespace {

using namespace std::chrono_literals;

// How a group's time is split. What one pass leaves goes to the next.
constexpr double throughputShare = 0.62;
constexpr double cpuShare = 0.24;

/// A group's time when the plan sets no budget: room for the rounds that a verdict needs, as timed by the pilot.
Seconds defaultAllowance(std::size_t cells, Seconds roundTime) {
    const Seconds usual = std::min<Seconds>(4s + 3s * cells, 25s);
    return std::clamp<Seconds>(roundTime * (leastRounds(cells) - 3) / throughputShare, usual, 120s);
}

}  // namespace

void measureCodecs(Measurement& measurement, const CodecPlan& plan, const std::vector<Corpus>& corpora,
                   const Catalogue& catalogue) {
    std::vector<std::vector<std::size_t>> groups = groupsOf(measurement.run());
    std::erase_if(groups, [&](const auto& cells) { return measurement.sound(cells).empty(); });
    std::optional<Moment> runEnd;
    if (plan.budgetSeconds) {
        runEnd = now() - measurement.elapsed() + Seconds(*plan.budgetSeconds);
        measurement.expectEnd(*runEnd);
    }

    std::optional<Verifier> verifier;
    for (std::size_t done = 0; done < groups.size(); ++done) {
        const Moment start = now();
        const std::vector<std::size_t>& cells = groups[done];
        const std::string& corpus = measurement.cell(cells.front())[parameter::corpus];
        if (!verifier || verifier->corpus().name != corpus) {
            verifier.emplace(*std::ranges::find(corpora, corpus, [](const Corpus& each) { return each.info.name; }));
        }

        CodecGroup group(measurement, cells, catalogue, *verifier);
        const Seconds roundTime = group.pilot();
        const std::size_t groupsLeft = groups.size() - done;
        const Seconds allowance =
            runEnd ? (*runEnd - start) / groupsLeft : defaultAllowance(measurement.sound(cells).size(), roundTime);
        const Moment end = start + allowance;
        measurement.expectEnd(start + allowance * groupsLeft);

        group.measureThroughput(std::min(start + allowance * throughputShare, end - group.shortProfilesTime()));
        group.measureLatency(end - std::max(allowance * cpuShare, group.shortProfilesTime()),
                             plan.latencyOperations.value_or(0));
        group.measureCpuShare(end);
    }
}

}  // namespace jsongauge
