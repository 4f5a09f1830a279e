// Measures one round, as a run does, for each line of its input, and prints the time of an operation. That lets a
// peer's samples lie between ours. Usage: round_bench ENGINE OP FILE

#include <fmt/core.h>

#include <iostream>

#include "core/input/load.h"
#include "core/measure/codec/cells.h"
#include "core/measure/codec/group.h"

int main(int argc, char** argv) {
    using namespace jsongauge;
    if (argc != 4) {
        fmt::print(stderr, "usage: round_bench ENGINE OP FILE\n");
        return 2;
    }
    const Catalogue catalogue({JSONGAUGE_ENGINE_DIR});
    const Corpus corpus = loadCorpus(argv[3]);
    // Two cells make a process wait for its turn, as it does in a comparison.
    const Cells cells{0, 1};
    const CodecPlan plan{.engines = std::vector<std::string>(cells.size(), argv[1]), .ops = {*fromName<Op>(argv[2])}};
    Measurement measurement(planCodecRun(plan, {corpus}, catalogue),
                            {.evidence = [](std::size_t, const Evidence&) {}, .progress = [](const Progress&) {}}, {});
    Verifier verifier(corpus);
    CodecGroup group(measurement, cells, catalogue, verifier);
    for (std::string line; std::getline(std::cin, line);) {
        group.measureRound(cells);
        const Evidence& evidence = measurement.evidence(0);
        if (!evidence.sound()) {
            fmt::print(stderr, "{}\n", evidence.outcome->reason.text());
            return 1;
        }
        std::cout << fmt::format("{}\n", evidence.byRound(metric::nsPerOp).rbegin()->second) << std::flush;
    }
}
