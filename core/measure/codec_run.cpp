#include "core/measure/codec_run.h"

#include <algorithm>

#include "core/measure/codec_budget.h"
#include "core/measure/codec_group.h"

namespace jsongauge {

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

    std::optional<Verifier> verifier;
    for (const std::vector<std::size_t>& cells : groups) {
        const Moment start = now();
        const std::string& corpus = measurement.cell(cells.front())[parameter::corpus];
        if (!verifier || verifier->corpus().name != corpus) {
            verifier.emplace(
                *std::ranges::find(inputs.corpora, corpus, [](const Corpus& each) { return each.info.name; }),
                valueOf(inputs.shapes, corpus));
        }
        const Seconds guessed = guessedAllowance(measurement.run(), cells);
        CodecGroup group(measurement, cells, catalogue, *verifier);
        const Seconds roundTime = group.pilot();

        // What is left of a budget is shared in proportion to what each group would get without one.
        const Seconds allowance = plan.budgetSeconds
                                      ? (runStart + Seconds(*plan.budgetSeconds) - start) * (guessed / guessedLeft)
                                      : defaultAllowance(measurement.sound(cells).size(), roundTime);
        const Moment end = start + allowance;
        guessedLeft -= guessed;
        if (!plan.budgetSeconds) {
            measurement.expectEnd(end + guessedLeft);
        }

        group.measureThroughput(std::min(start + allowance * throughputShare, end - group.lastPassesTime()));
        group.measureLatency(end - std::max(allowance * cpuShare + roundTime, group.lastPassesTime()),
                             plan.latencyOperations.value_or(0));
        group.measureMemory();
        group.measureCpuShare(end);
    }
}

}  // namespace jsongauge
