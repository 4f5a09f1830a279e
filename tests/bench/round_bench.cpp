// Measures one round, as a run does, for each line of its input, and prints the time of an operation. That lets a
// peer's samples lie between ours. Usage: round_bench ENGINE OP MODEL FILE

#include <fmt/core.h>

#include <iostream>

#include "core/input/load.h"
#include "core/measure/codec/compiled_types.h"
#include "core/measure/codec/group.h"

int main(int argc, char** argv) {
    using namespace jsongauge;
    if (argc != 5) {
        fmt::print(stderr, "usage: round_bench ENGINE OP MODEL FILE\n");
        return 2;
    }
    // Two cells make a process wait for its turn, as it does in a comparison.
    const Cells cells{0, 1};
    const CodecPlan plan{.engines = std::vector<std::string>(cells.size(), argv[1]),
                         .ops = {fromName<Op>(argv[2]).value()},
                         .models = {fromName<Model>(argv[3]).value()}};
    const CodecInputs inputs = prepareInputs(plan, {loadCorpus(argv[4])}, {});
    const Catalogue installed({JSONGAUGE_ENGINE_DIR});
    Run run = planCodecRun(plan, inputs.corpora, installed);
    const Catalogue catalogue = compileTypes(run, inputs, installed, {});
    Measurement measurement(std::move(run),
                            {.evidence = [](std::size_t, const Evidence&) {}, .progress = [](const Progress&) {}}, {});
    const Corpus& corpus = inputs.corpora.front();
    Verifier verifier(corpus, valueOf(inputs.shapes, corpus.info.name));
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
