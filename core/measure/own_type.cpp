#include "core/measure/own_type.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/measure/verify/disagreements.h"
#include "core/model/text.h"

namespace jsongauge {
namespace {

constexpr const char* comparingActivity = "comparing the results";

std::string resultOf(EngineProcess& engine, bool isOutput, bool reference) {
    const MemoryFile file;
    VerifyRequest request{.reference = reference};
    (isOutput ? request.output : request.values) = file.path();
    engine.verify(request);
    return file.read();
}

std::string resultInFreshProcess(Cell cell, const Catalogue& catalogue, Verifier& verifier,
                                 const std::stop_token& stop) {
    cell.parameters[parameter::threads] = std::to_string(1);
    EngineProcess engine(catalogue.at(cell[parameter::engine]).launch, verifier.replyTimeout(), stop);
    engine.prepare(cell, verifier.paths());
    engine.sample({1});
    return resultOf(engine, cell.is(Op::Encode), false);
}

Evidence evidenceOfRefusal(const Outcome& refusal, const std::string& acceptedBy) {
    Evidence evidence{.outcome = refusal};
    if (!acceptedBy.empty()) {
        Difference& difference = evidence.differences.emplace_back(
            Difference{.ours = "an error", .theirs = "none", .cause = excerpt(refusal.reason.text(), 300)});
        difference.against = acceptedBy;
        difference.stage = Difference::Stage::Error;
    }
    return evidence;
}

/// By the first of `cells` that can decode it. Absent where none can, or where the type's own methods do the reading.
std::optional<double> coverageOf(const Run& run, const Cells& cells, const Catalogue& catalogue, Verifier& verifier,
                                 const std::stop_token& stop) {
    for (const std::size_t index : cells) {
        Cell cell = run.cells[index].cell;
        cell.set(Op::Decode);
        try {
            const std::string values = resultInFreshProcess(cell, catalogue, verifier, stop);
            const double share = shareOfKeysKept(verifier.text(), values);
            return share == 0 && holdsData(values) ? std::nullopt : std::optional(share);
        } catch (const EngineFailure&) {  // NOLINT(bugprone-empty-catch): the run will say what is wrong.
        }
    }
    return std::nullopt;
}

}  // namespace

std::string ownShapeOf(const GoType& type, const CorpusInfo& corpus) {
    const std::vector<std::string> names = type.names();
    return fmt::format(R"({},"place":{}}})", ownShapeStart,
                       std::ranges::find(names, type.nameFor(corpus)) - names.begin());
}

Outcome judgeOwnType(EngineProcess& engine, bool isOutput, std::string_view result, std::string_view corpus) {
    std::vector<Difference> found;
    try {
        found = listDisagreements(result, resultOf(engine, isOutput, true), corpus);
    } catch (const EngineRefusal& refusal) {
        return {Verdict::Unverified, refusal.outcome().reason.within("encoding/json, which would check it, fails: ")};
    }
    if (found.empty()) {
        return {};
    }
    std::uint64_t places = 0;
    for (const Difference& each : found) {
        places += each.count;
    }
    const auto unexplained = std::ranges::find(found, "", &Difference::cause);
    const Difference& first = unexplained != found.end() ? *unexplained : found.front();
    return {unexplained != found.end() ? Verdict::Wrong : Verdict::Lossy,
            {fmt::format("unlike encoding/json in {} place{}; at {} it has ", places, places == 1 ? "" : "s",
                         first.pointer.empty() ? "the top level" : first.pointer),
             first.ours + ", not " + first.theirs, first.cause.empty() ? "" : " (" + first.cause + ")"}};
}

void compareOwnType(Measurement& measurement, const std::vector<std::size_t>& cells, const Catalogue& catalogue,
                    Verifier& verifier) {
    if (!verifier.isOwnType(measurement.cell(cells.front()))) {
        return;
    }
    std::vector<std::size_t> baselineFirst = cells;
    std::ranges::stable_partition(baselineFirst, [&](std::size_t index) { return measurement.cell(index).baseline; });
    std::string against;
    std::string theirs;
    std::map<std::size_t, Outcome> refusals;
    for (const std::size_t index : baselineFirst) {
        const Cell& cell = measurement.cell(index);
        measurement.visit(index, comparingActivity, [&] {
            Evidence evidence;
            try {
                std::string ours = resultInFreshProcess(cell, catalogue, verifier, measurement.stop());
                if (against.empty()) {
                    against = cell.series;
                    theirs = std::move(ours);
                    return evidence;
                }
                evidence.differences = listDisagreements(ours, theirs, verifier.text());
            } catch (const EngineRefusal& refusal) {
                refusals[index] = refusal.outcome();
            }
            for (Difference& difference : evidence.differences) {
                difference.against = against;
                difference.stage = cell.is(Op::Encode) ? Difference::Stage::Output : Difference::Stage::Value;
            }
            return evidence;
        });
    }
    // Only now is it known whether another codec accepts what these refuse.
    for (const auto& refusal : refusals) {
        measurement.visit(refusal.first, comparingActivity, [&] { return evidenceOfRefusal(refusal.second, against); });
    }
}

void checkCoverage(Run& run, const std::vector<Corpus>& corpora, const Catalogue& catalogue,
                   const std::stop_token& stop) {
    std::string refusal;
    for (CorpusInfo& corpus : run.corpora) {
        Cells typed;
        for (std::size_t index = 0; index < run.cells.size(); ++index) {
            const auto& [cell, evidence] = run.cells[index];
            // The cell of a mix has no corpus of its own.
            if ((cell[parameter::corpus] == corpus.name || cell[parameter::corpus].empty()) && cell.is(Model::Typed) &&
                evidence.sound()) {
                typed.push_back(index);
            }
        }
        Verifier verifier(*std::ranges::find(corpora, corpus.name, [](const Corpus& each) { return each.info.name; }),
                          ownShapeOf(goTypeOf(run.plan), corpus), stop);
        corpus.typeCoverage = coverageOf(run, typed, catalogue, verifier, stop);
        if (corpus.typeCoverage == 0) {
            refusal = fmt::format("{}: the Go type has a field for none of its members", corpus.name);
            run.notices.push_back(refusal + ", so it was not measured with that type.");
            for (const std::size_t index : typed) {
                run.cells[index].evidence.outcome = {Verdict::Unsupported, "the type has none of the file's members"};
            }
        }
    }
    const auto isLeft = [](const MeasuredCell& each) { return each.cell.is(Model::Typed) && each.evidence.sound(); };
    if (!refusal.empty() && std::ranges::none_of(run.cells, isLeft)) {
        throw InputError(refusal + "; name the type that this file is decoded into");
    }
}

}  // namespace jsongauge
