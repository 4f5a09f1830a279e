#include "core/measure/load/alone.h"

#include <set>

#include "core/json/values.h"
#include "core/measure/codec/cells.h"
#include "core/measure/codec/sampler.h"
#include "core/measure/codec/schedule.h"
#include "core/stats/median.h"
#include "core/system/scheduling.h"

namespace jsongauge {
namespace {

using namespace std::chrono_literals;

constexpr Seconds usualVisit = 45ms;
/// Above this, the codec is nearly all of a request, and the pass would take long to say so.
constexpr std::uint64_t largestPayloadBytes = 2'000'000;

int roundsFor(const LoadSetup& setup, const std::vector<std::size_t>& cells) {
    return leastRounds(cells.size(), errorRatePerGroup(setup.run));
}

/// The first group of each kind of work, where its load rounds can give a ranking to compare with.
std::vector<std::vector<std::size_t>> groupsToTime(const LoadSetup& setup) {
    if (!setup.services.empty() || !setup.plan.goType.name.empty() || setup.payload->info.bytes > largestPayloadBytes) {
        return {};
    }
    std::set<std::pair<std::string, std::string>> seen;
    std::vector<std::vector<std::size_t>> groups = groupsOf(setup.run);
    std::erase_if(groups, [&](const std::vector<std::size_t>& cells) {
        const Cell& cell = setup.run.cells[cells.front()].cell;
        const int forInterval = roundsForInterval(errorRatePerInterval(cells.size(), errorRatePerGroup(setup.run)));
        // A written note is decoded, encoded and deleted, which is no one call.
        return cells.size() < 2 || setup.earlierRounds + setup.rounds < forInterval ||
               setup.workloadOf(cell[parameter::op]) == Workload::NotesWrite ||
               !seen.emplace(cell[parameter::op], cell[parameter::stack]).second;
    });
    return groups;
}

/// A server holds a note's date as a time, where the inferred type has a string.
std::string asServed(const std::string& notesShape) {
    Json shape = jsonFromText(notesShape);
    for (Json& field : shape.at("element").at("fields")) {
        if (field.at("key") == "created_at") {
            field["type"]["kind"] = "time";
        }
    }
    return toText(shape);
}

/// Nothing for a process that went wrong: the server's own figures were verified, and stand.
std::optional<double> timeOnce(CodecSampler& sampler, int round, const std::mt19937_64& random,
                               const std::vector<int>& cpus) {
    try {
        const Evidence found = sampler.throughput(round, random, cpus);
        return found.sound() ? std::optional(found.byRound(metric::nsPerOp).at(round)) : std::nullopt;
    } catch (const EngineFailure&) {
        return std::nullopt;
    }
}

void timeGroup(Measurement& measurement, const std::vector<std::size_t>& cells, int rounds, Verifier& verifier,
               const Catalogue& catalogue) {
    std::map<std::size_t, CodecSampler> samplers;
    for (const std::size_t index : measurement.sound(cells)) {
        Cell cell = measurement.cell(index);
        cell.parameters[parameter::threads] = std::to_string(1);
        const Engine& engine = catalogue.at(cell[parameter::engine]);
        if (engine.info.capability(cell[parameter::op], cell[parameter::model], cell[parameter::io]) != nullptr &&
            measurement.evidence(index).byRound(metric::aloneNsPerOp).empty()) {
            samplers.try_emplace(index, cell, engine.launch, verifier, measurement.stop());
        }
    }
    for (int round = 0; round < rounds && samplers.size() > 1; ++round) {
        const std::vector<int> cpus = currentCpu();
        for (const std::size_t index : measurement.shuffled(cells, round)) {
            if (!samplers.contains(index)) {
                continue;
            }
            measurement.visit(index, "the codecs on their own", [&] {
                if (const auto time =
                        timeOnce(samplers.at(index), round, measurement.random(cells.front(), ~round), cpus)) {
                    return Evidence{.samples = {{round, metric::aloneNsPerOp, *time}}};
                }
                samplers.erase(index);
                return Evidence{};
            });
        }
    }
}

}  // namespace

void measureAlone(Measurement& measurement, const LoadSetup& setup, const Catalogue& catalogue) {
    const std::vector<std::vector<std::size_t>> groups = groupsToTime(setup);
    if (groups.empty()) {
        return;
    }
    measurement.expectEnd(now() + aloneTime(setup));
    const CodecPlan plan{.models = {measurement.cell(groups.front().front())[parameter::model]}};
    const CodecInputs inputs = prepareInputs(plan, {*setup.payload}, measurement.stop());
    const std::string& shape = valueOf(inputs.shapes, inputs.corpora.front().info.name);
    const bool typedNotes = setup.plan.workload != Workload::Corpus && !shape.empty();
    Verifier verifier(inputs.corpora.front(), typedNotes ? asServed(shape) : shape);
    for (const std::vector<std::size_t>& cells : groups) {
        timeGroup(measurement, cells, roundsFor(setup, cells), verifier, catalogue);
    }
}

Seconds aloneTime(const LoadSetup& setup) {
    Seconds total{0};
    for (const std::vector<std::size_t>& cells : groupsToTime(setup)) {
        total += usualVisit * cells.size() * roundsFor(setup, cells);
    }
    return total;
}

}  // namespace jsongauge
