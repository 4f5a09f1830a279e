#include "core/measure/codec/trial.h"

#include <algorithm>

#include "core/input/scale.h"
#include "core/measure/verifier.h"

namespace jsongauge {
namespace {

constexpr std::uint64_t largeCorpusBytes = 10'000'000;
/// Enough to overflow the caches, as the whole will.
constexpr std::uint64_t pieceBytes = 2'000'000;

/// Nothing for a corpus that cannot be cut, such as one large object.
std::optional<Corpus> pieceOf(const Corpus& corpus, const std::stop_token& stop) {
    try {
        Corpus piece = scaleCorpus(corpus, pieceBytes, stop);
        return piece.info.bytes <= largeCorpusBytes ? std::optional(std::move(piece)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

Costs tryCell(const Cell& cell, const Launch& launch, Verifier& verifier, const std::stop_token& stop) {
    const auto bytes = static_cast<double>(verifier.corpus().bytes);
    const auto perByte = [&](const auto& step) {
        const Moment start = now();
        step();
        return (now() - start) / bytes;
    };
    EngineProcess engine(launch, verifier.replyTimeout(), stop);
    engine.hello();
    Costs costs{.prepare = perByte([&] { engine.prepare(cell, verifier.paths()); })};
    // On a large corpus, half of all operations are a process's first.
    costs.operation = perByte([&] { costs.collects = engine.sample({2}).gcPeriodOps.has_value(); }) / 2;
    const Seconds firstCheck = perByte([&] { verifier.check(engine, cell); });
    costs.check = perByte([&] { verifier.check(engine, cell); });
    costs.comparison = std::max(firstCheck - costs.check, Seconds(0));
    return costs;
}

}  // namespace

KnownCosts tryCosts(const Run& run, const CodecInputs& inputs, const Catalogue& catalogue,
                    const std::stop_token& stop) {
    KnownCosts known;
    for (const Corpus& corpus : inputs.corpora) {
        if (corpus.info.bytes <= largeCorpusBytes) {
            continue;
        }
        const std::optional<Corpus> piece = pieceOf(corpus, stop);
        Verifier verifier(piece ? *piece : scaleCorpus(loadCorpus("sample:records", stop), pieceBytes, stop),
                          valueOf(inputs.shapes, corpus.info.name), stop);
        for (std::size_t index = 0; index < run.cells.size(); ++index) {
            Cell cell = run.cells[index].cell;
            if (cell[parameter::corpus] != corpus.info.name || !run.cells[index].evidence.sound()) {
                continue;
            }
            cell.parameters[parameter::threads] = "1";
            if (!piece) {
                cell.set(Model::Generic);
            }
            try {
                known[index] = tryCell(cell, catalogue.at(cell[parameter::engine]).launchFor(cell), verifier, stop);
            } catch (const EngineFailure&) {  // NOLINT(bugprone-empty-catch): its first round will say what is wrong.
            }
        }
    }
    return known;
}

}  // namespace jsongauge
