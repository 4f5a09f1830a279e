#include "core/measure/migrate/changes.h"

#include <algorithm>
#include <set>

#include "core/measure/migrate/made_up.h"
#include "core/measure/migrate/spelling.h"
#include "core/measure/verify/disagreements.h"

namespace jsongauge {
namespace {

using Stage = Difference::Stage;

auto identityOf(const Departures::Entry& change) {
    return std::tie(change.stage, change.op, change.onlyBytes, change.cause, change.field, change.scope);
}

std::vector<FieldDifference> differencesBetween(const Reaction& before, const Reaction& after, Op op,
                                                const MigrationInput& input) {
    if (before.failed || after.failed) {
        const auto form = [&](const Reaction& each) {
            return each.failed ? each.text : op == Op::Decode ? "accepted" : "written";
        };
        return {before.failed == after.failed ? 0U : 1U,
                {{.stage = Stage::Error, .ours = form(after), .theirs = form(before)}}};
    }
    std::vector<FieldDifference> found =
        listDisagreements(after.text, before.text, *input.corpus.text, input.type.get(), op == Op::Encode);
    if (op == Op::Encode) {
        for (const Difference& spelling : listSpellings(after.text, before.text)) {
            found.push_back({spelling, {}, {}, true});
        }
        if (before.finalNewline && after.finalNewline && before.finalNewline != after.finalNewline) {
            const auto form = [](const Reaction& each) { return *each.finalNewline ? "a final newline" : "none"; };
            found.push_back(
                {{.ours = form(after), .theirs = form(before), .cause = "the trailing newline"}, {}, {}, true});
        }
        for (FieldDifference& each : found) {
            each.stage = Stage::Output;
        }
    }
    return found;
}

std::string scopeOfError(const MigrationInput& input, const Reaction& before) {
    return (before.failed ? "accepts " : "refuses ") + (input.oddity.empty() ? input.corpus.info.name : input.shape);
}

class DepartureList {
public:
    void add(const Reactions& before, const Reactions& after, const MigrationInput& input) {
        // An output that differs because other values were decoded is no change of its own.
        std::set<std::string> decodedOtherwise;
        for (const auto& [work, reaction] : before) {
            const auto& [io, op] = work;
            if (!after.contains(work)) {
                continue;
            }
            for (const FieldDifference& each : differencesBetween(reaction, after.at(work), op, input)) {
                if (each.stage == Stage::Value && io == Io::Buffer) {
                    decodedOtherwise.insert(each.field);
                }
                if (each.stage != Stage::Output || each.onlyBytes || !decodedOtherwise.contains(each.field)) {
                    add({{each.stage, op, io, each.onlyBytes, each.cause, each.field, 0, each.pointer, each.count,
                          each.theirs, each.ours, input.oddity.empty() ? input.corpus.info.name : "", input.oddity},
                         each.retag,
                         each.stage == Stage::Error ? scopeOfError(input, reaction) : ""});
                }
            }
        }
    }

    Departures result() && {
        departures_.harm[2] = byteCauses_.size();
        return std::move(departures_);
    }

private:
    void add(Departures::Entry entry) {
        if (entry.onlyBytes) {
            byteCauses_.insert(entry.cause);
            // A map that is not sorted may happen to be.
            departures_.harm[3] += entry.cause == keyOrder ? 0 : 1;
        } else {
            ++departures_.harm[entry.stage == Stage::Error ? 0 : 1];
        }
        const auto find = [&] { return std::ranges::find(departures_.entries, identityOf(entry), identityOf); };
        // What an ordinary input shows too is due to no oddity. A refusal to write is due to the type.
        const bool isOfType = entry.stage == Stage::Error && entry.op == Op::Encode;
        if (entry.cause.empty() && !isOfType && entry.madeUp != ordinaryInput && find() == departures_.entries.end()) {
            entry.cause = entry.madeUp;
        }
        if (const auto known = find(); known == departures_.entries.end()) {
            departures_.entries.push_back(std::move(entry));
        } else if (entry.madeUp.empty() && entry.io == known->io) {
            known->count += entry.count;
        }
    }

    Departures departures_;
    std::set<std::string> byteCauses_;
};

}  // namespace

bool Departures::has(const Entry& change) const {
    return std::ranges::any_of(entries, [&](const Entry& each) {
        return change.onlyBytes ? each.onlyBytes && each.cause == change.cause : identityOf(each) == identityOf(change);
    });
}

Departures departuresOf(const std::vector<Reactions>& before, const std::vector<Reactions>& after,
                        const std::vector<MigrationInput>& inputs) {
    DepartureList list;
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        list.add(before[index], after[index], inputs[index]);
    }
    return std::move(list).result();
}

}  // namespace jsongauge
