#include "core/measure/migrate/search.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/engines/engine_process.h"
#include "core/engines/provision.h"
#include "core/engines/toolchains/go_build.h"
#include "core/engines/toolchains/go_types.h"
#include "core/measure/migrate/changes.h"
#include "core/measure/migrate/made_up.h"
#include "core/measure/own_type.h"
#include "core/measure/verifier.h"

namespace jsongauge {
namespace {

/// Of one cause, among the fields that only a made-up input shows.
constexpr std::size_t mostMadeUpListed = 4;

/// Places in EngineInfo::remedies.
using Chosen = std::set<std::size_t>;

shape::Type describedBy(const Engine& engine, const MigrationInput& payload, const std::stop_token& stop) {
    Verifier verifier(payload.corpus, payload.shape, stop);
    EngineProcess process(engine.launch, verifier.replyTimeout(), stop);
    process.prepare(payload.cell, verifier.paths());
    return process.describe();
}

std::vector<MigrationInput> inputsOf(const Run& run, const CodecInputs& prepared, const Engine& today,
                                     const std::stop_token& stop) {
    std::vector<MigrationInput> inputs;
    std::vector<MigrationInput> madeUp;
    std::set<std::pair<std::string, std::string>> known;
    for (const Corpus& corpus : prepared.corpora) {
        const auto measured = std::ranges::find(run.cells, corpus.info.name,
                                                [](const MeasuredCell& each) { return each.cell[parameter::corpus]; });
        if (measured == run.cells.end()) {
            continue;
        }
        MigrationInput input{measured->cell, corpus, valueOf(prepared.shapes, corpus.info.name)};
        input.cell.set(Op::Decode);
        const bool isOwnType = input.shape.starts_with(ownShapeStart);
        input.type = std::make_shared<const shape::Type>(isOwnType ? describedBy(today, input, stop)
                                                                   : inferShape(corpus, stop).type);
        inputs.push_back(input);
        for (auto& [oddity, text] : madeUpInputs(*input.type, isOwnType)) {
            if (known.emplace(input.shape, text).second) {
                input.oddity = oddity;
                input.corpus.documents =
                    std::make_shared<const std::vector<DocumentSpan>>(1, DocumentSpan{0, text.size()});
                input.corpus.text = std::make_shared<const std::string>(std::move(text));
                madeUp.push_back(input);
            }
        }
    }
    std::ranges::move(madeUp, std::back_inserter(inputs));
    return inputs;
}

/// Those of one cause come together, and a cause that a payload shows comes before the others.
std::vector<Change> arranged(std::vector<Change> changes) {
    const auto groupOf = [](const Change& each) { return std::tuple(each.onlyBytes, each.remedy, each.cause); };
    std::set<decltype(groupOf({}))> inPayloads;
    for (const Change& each : changes) {
        if (each.madeUp.empty()) {
            inPayloads.insert(groupOf(each));
        }
    }
    std::ranges::stable_sort(changes, {}, [&](const Change& each) {
        return std::tuple(each.onlyBytes, !each.remedy.empty(), !inPayloads.contains(groupOf(each)), groupOf(each),
                          !each.madeUp.empty());
    });
    std::vector<Change> listed;
    std::size_t madeUp = 0;
    for (Change& each : changes) {
        madeUp =
            (listed.empty() || groupOf(listed.back()) != groupOf(each) ? 0 : madeUp) + (each.madeUp.empty() ? 0 : 1);
        if (madeUp <= mostMadeUpListed) {
            listed.push_back(std::move(each));
        } else {
            listed.back().otherFields += each.field.empty() ? 0 : 1;
        }
    }
    return listed;
}

class Search {
public:
    Search(const Engine& today, Engine next, std::vector<MigrationInput> inputs, const Task& task)
        : next_(std::move(next)),
          inputs_(std::move(inputs)),
          task_(task),
          job_(fmt::format("comparing {} with {}", next_.info.id, today.info.id)),
          before_(reactionsOf(today, inputs_, task.stop)) {}

    FoundMigration perform(const GoType& type) {
        const Chosen chosen = smallestSet();
        const Departures& left = tried(chosen);
        std::vector<Change> changes(left.entries.begin(), left.entries.end());
        Departures undone;
        FoundMigration found;
        Chosen options = chosen;
        for (const std::size_t place : chosen) {
            const Remedy& remedy = next_.info.remedies[place];
            std::vector<Departures::Entry> own = tried(turned(chosen, place)).entries;
            std::erase_if(own, [&](const Departures::Entry& each) { return left.has(each); });
            const bool byTag = !remedy.tag.empty() && retags(own, turned(options, place), left, type, found);
            options = byTag ? turned(options, place) : options;
            for (Departures::Entry& each : own) {
                undone.entries.push_back(each);
                each.cause = remedy.cause;
                each.remedy = byTag ? remedy.tag : remedy.code;
                changes.push_back(each);
            }
        }
        addUndoneByEither(changes, chosen, left, undone);
        for (Change& each : changes) {
            each.cause = !each.cause.empty()                      ? each.cause
                         : each.stage != Difference::Stage::Error ? "how the codec treats this field"
                         : each.op == Op::Decode                  ? "what the codec accepts"
                                                                  : "what the codec can write";
        }
        found.migration.changes = arranged(std::move(changes));
        found.migration.untried = untried();
        found.remedies.options = codesOf(options);
        return found;
    }

private:
    static Chosen turned(Chosen chosen, std::size_t place) {
        if (chosen.erase(place) == 0) {
            chosen.insert(place);
        }
        return chosen;
    }

    std::vector<std::string> codesOf(const Chosen& chosen) const {
        std::vector<std::string> codes;
        std::ranges::transform(chosen, std::back_inserter(codes),
                               [&](std::size_t place) { return next_.info.remedies[place].code; });
        return codes;
    }

    /// Where today's codec fails, the two can fail alike and so hide a change.
    std::vector<std::string> untried() const {
        std::vector<std::string> sentences;
        for (std::size_t index = 0; index < inputs_.size(); ++index) {
            const MigrationInput& input = inputs_[index];
            const bool fails = std::ranges::any_of(before_[index], [](const auto& entry) {
                return entry.first.first == Io::Buffer && entry.second.failed;
            });
            if (fails && input.oddity.empty()) {
                sentences.push_back(
                    fmt::format("Today's codec fails on {}, so little of it was compared.", input.corpus.info.name));
            } else if (input.oddity == ordinaryInput && (fails || !input.type->example.empty())) {
                sentences.push_back(
                    fmt::format("No input could be made up for the type of {}.", input.corpus.info.name));
            }
        }
        return sentences;
    }

    Departures compare(const Engine& engine, const Chosen& chosen) const {
        task_.listener({.group = job_, .activity = fmt::format("trial {}", trials_.size() + 1)});
        return departuresOf(before_, reactionsOf(remedied(engine, codesOf(chosen)), inputs_, task_.stop), inputs_);
    }

    const Departures& tried(const Chosen& chosen) {
        if (!trials_.contains(chosen)) {
            trials_[chosen] = compare(next_, chosen);
        }
        return trials_[chosen];
    }

    /// It starts from all of them, because one error can hide another, and then neither remedy would gain alone.
    Chosen smallestSet() {
        Chosen chosen;
        while (chosen.size() < next_.info.remedies.size()) {
            chosen.insert(chosen.size());
        }
        const auto cost = [&](const Chosen& each) { return std::pair(tried(each).harm, each.size()); };
        for (Chosen earlier{chosen.size()}; std::exchange(earlier, chosen) != chosen;) {
            for (std::size_t place = 0; place < next_.info.remedies.size(); ++place) {
                chosen = std::ranges::min(chosen, turned(chosen, place), {}, cost);
            }
        }
        return std::ranges::min(chosen, Chosen(), {}, cost);
    }

    /// Whether a tag on each field of `own` does as well as the option for all. If so, `found` gets that.
    bool retags(const std::vector<Departures::Entry>& own, const Chosen& others, const Departures& left, GoType type,
                FoundMigration& found) const {
        std::set<std::string> fields;
        std::ranges::transform(own, std::inserter(fields, fields.end()), &Departures::Entry::retag);
        if (fields.empty() || fields.contains("")) {
            return false;
        }
        type.retagged.assign(fields.begin(), fields.end());
        Engine tagged = next_;
        tagged.toolchain = next_.toolchain->withType(type);
        provide(tagged, task_);
        if (compare(tagged, others).harm > left.harm) {
            return false;
        }
        found.remedies.retagged = type.retagged;
        found.migration.patch = goTagPatch(*goRecipeOf(*tagged.toolchain), task_);
        return true;
    }

    /// A change that two of the remedies undo comes back with neither of them left out.
    void addUndoneByEither(std::vector<Change>& changes, const Chosen& chosen, const Departures& left,
                           const Departures& undone) {
        for (Departures::Entry each : tried({}).entries) {
            if (left.has(each) || undone.has(each)) {
                continue;
            }
            if (const auto enough =
                    std::ranges::find_if(chosen, [&](std::size_t place) { return !tried({place}).has(each); });
                enough != chosen.end()) {
                each.cause = next_.info.remedies[*enough].cause;
                each.remedy = next_.info.remedies[*enough].code;
                changes.push_back(each);
            }
        }
    }

    Engine next_;
    std::vector<MigrationInput> inputs_;
    const Task& task_;
    std::string job_;
    std::vector<Reactions> before_;
    std::map<Chosen, Departures> trials_;
};

}  // namespace

FoundMigration findMigration(const Run& run, const CodecInputs& inputs, const Catalogue& catalogue, const Task& task) {
    const auto& plan = std::get<CodecPlan>(run.plan);
    // An answer that left some of the work out would promise too much.
    for (const auto& [cell, evidence] : run.cells) {
        if (!evidence.sound()) {
            throw InputError(fmt::format("{} cannot be compared: {}", cell.label, evidence.outcome->reason.text()));
        }
    }
    const Engine& today = catalogue.at(plan.engines.front());
    return Search(today, catalogue.at(plan.engines.back()), inputsOf(run, inputs, today, task.stop), task)
        .perform(plan.goType);
}

}  // namespace jsongauge
