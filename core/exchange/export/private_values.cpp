#include "core/exchange/export/private_values.h"

#include <array>
#include <span>
#include <utility>

#include "core/model/imported.h"

namespace jsongauge {
namespace {

constexpr std::array emptyWords{
    "nothing",         "null", "[]", "{}", "0",       "false",   "\"\"",   "accepted", "written", "none",
    "a final newline", "<",    ">",  "&",  "\\u003c", "\\u003e", "\\u0026"};

/// Returns how many quotations it cut.
std::size_t cut(std::string& quoted) {
    const std::string mark = "…";
    return quoted.empty() || std::exchange(quoted, mark) == mark ? 0 : 1;
}

bool isPrivate(const Run& run, const Cell& cell) {
    const CorpusInfo* corpus = corpusOf(run, cell);
    return !imported::isImported(cell) &&
           (!cell[parameter::url].empty() || (corpus != nullptr && corpus->sampleName().empty()));
}

/// The probes of `behave FOLDER` are the user's files.
std::size_t cutOwnProbes(Run& run) {
    const auto* plan = std::get_if<BehavePlan>(&run.plan);
    if (plan == nullptr || plan->folder.empty()) {
        return 0;
    }
    std::size_t cuts = 0;
    for (ProbeInfo& probe : run.probes) {
        cuts += cut(probe.input);
        cut(probe.unchanged);
    }
    for (MeasuredCell& cell : run.cells) {
        for (ProbeResult& result : cell.evidence.probes) {
            cut(result.returned);
            cut(result.reason);
        }
    }
    return cuts;
}

}  // namespace

std::size_t cutQuotedValues(Run& run) {
    std::size_t cuts = cutOwnProbes(run);
    for (auto& [cell, evidence] : run.cells) {
        if (!isPrivate(run, cell)) {
            continue;
        }
        cuts += evidence.outcome ? cut(evidence.outcome->reason.quoted) : 0;
        for (Difference& each : evidence.differences) {
            cuts += each.stage == Difference::Stage::Error ? cut(each.cause) : cut(each.ours) + cut(each.theirs);
        }
    }
    // It quotes the user's source code.
    cuts += run.migration && !std::exchange(run.migration->patch, {}).empty() ? 1 : 0;
    for (Change& each : run.migration ? run.migration->changes : std::span<Change>()) {
        const auto corpus = std::ranges::find(run.corpora, each.file, &CorpusInfo::name);
        // A nil, a zero or an escape says nothing of the data, and is the whole point of its row.
        const auto cutValue = [&](std::string& text) {
            return std::ranges::count(emptyWords, text) > 0 ? 0 : cut(text);
        };
        if (corpus != run.corpora.end() && corpus->sampleName().empty()) {
            cuts += cutValue(each.before) + cutValue(each.after);
        }
    }
    for (CorpusInfo& corpus : run.corpora) {
        for (Remark& notice : corpus.notices) {
            cuts += corpus.sampleName().empty() ? cut(notice.quoted) : 0;
        }
    }
    return cuts;
}

}  // namespace jsongauge
