#include "core/measure/load/alone.h"

#include <set>

#include "core/analysis/stats/open_cells.h"
#include "core/measure/codec/cells.h"
#include "core/measure/codec/rounds.h"
#include "core/model/json/values.h"

namespace jsongauge {
namespace {

using namespace std::chrono_literals;

constexpr Seconds usualVisit = 80ms;
/// Above this, the codec is nearly all of a request, and the pass would take long to say so.
constexpr std::uint64_t largestPayloadBytes = 2'000'000;

int roundsFor(const LoadSetup& setup, const std::vector<std::size_t>& cells) {
    // Enough to call a gap of a few percent.
    return std::max(leastRounds(cells.size(), ErrorShares(setup.run)), 10);
}

/// The first group of each kind of work, where its load rounds can give a ranking to compare with.
std::vector<std::vector<std::size_t>> groupsToTime(const LoadSetup& setup) {
    if (!setup.services.empty() || !setup.mix.empty() || setup.plan.heapBytes > 0 || !setup.plan.goType.name.empty() ||
        setup.payload->info.bytes > largestPayloadBytes) {
        return {};
    }
    std::set<std::pair<std::string, std::string>> seen;
    std::vector<std::vector<std::size_t>> groups = groupsOf(setup.run);
    std::erase_if(groups, [&](const std::vector<std::size_t>& cells) {
        const Cell& cell = setup.run.cells[cells.front()].cell;
        const int forInterval = roundsForInterval(ErrorShares(setup.run).ruleFor(cells.size()));
        // A written note is decoded, encoded and deleted, which is no one call.
        return cells.size() < 2 || setup.earlierRounds + setup.rounds < forInterval ||
               setup.workloadOf(cell.get<Op>()) == Workload::NotesWrite ||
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
Evidence timeAlone(const std::function<Evidence()>& work) {
    try {
        Evidence found = work();
        if (!found.sound()) {
            return {};
        }
        Sample time = *std::ranges::find(found.samples, metric::nsPerOp, &Sample::metric);
        time.metric = metric::aloneNsPerOp;
        return {.samples = {time}};
    } catch (const EngineFailure&) {
        return {};
    }
}

void timeGroup(Measurement& measurement, const Cells& group, int rounds, Verifier& verifier,
               const Catalogue& catalogue) {
    std::map<std::size_t, Cell> codecCells;
    Cells cells;
    for (const std::size_t index : measurement.sound(group)) {
        Cell cell = measurement.cell(index);
        cell.parameters[parameter::threads] = std::to_string(1);
        const Engine& engine = catalogue.at(cell[parameter::engine]);
        if (findCapability(engine.info.capabilities, cell) != nullptr &&
            measurement.evidence(index).byRound(metric::aloneNsPerOp).empty()) {
            codecCells[index] = cell;
            cells.push_back(index);
        }
    }
    CodecRounds codecs(measurement, codecCells, catalogue, verifier);
    for (int round = 0; round < rounds && cells.size() > 1; ++round) {
        codecs.measure(cells, round, usualVisit * cells.size(), [&](std::size_t cell, const auto& work) {
            measurement.visit(cell, "the codecs on their own", [&] { return timeAlone(work); });
        });
        std::erase_if(cells, [&](std::size_t cell) {
            return !measurement.evidence(cell).byRound(metric::aloneNsPerOp).contains(round);
        });
    }
}

}  // namespace

void measureAlone(Measurement& measurement, const LoadSetup& setup, const Catalogue& catalogue) {
    const std::vector<std::vector<std::size_t>> groups = groupsToTime(setup);
    if (groups.empty()) {
        return;
    }
    measurement.expectEnd(now() + aloneTime(setup));
    const CodecPlan plan{.models = {*measurement.cell(groups.front().front()).get<Model>()}};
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
