#include "core/formats/writers/private_values.h"

#include "core/json/values.h"
#include "core/model/ascii.h"

namespace jsongauge {
namespace {

constexpr std::string_view mark = "…";

/// Where a message starts to quote: after words that lead to a value, at a quotation mark, or on a further line.
std::size_t quotationIn(std::string_view message) {
    std::size_t end = std::string_view::npos;
    for (const std::string_view lead : {": expected ", " it has ", "unmarshal number ", "JSON number ",
                                        "it printed: ", "a malformed number, ", "the exponent of "}) {
        if (const std::size_t found = message.find(lead); found != std::string_view::npos) {
            end = std::min(end, found + lead.size());
        }
    }
    // Some libraries quote their whole message.
    for (std::size_t at = 1; at < std::min(end, message.size()); ++at) {
        const bool apostrophe = message[at] == '\'' && ascii::isLetter(message[at - 1]);
        if (!apostrophe && std::string_view("\"'`{|\\\n").find(message[at]) != std::string_view::npos) {
            return at;
        }
    }
    return end;
}

bool cutAt(std::string& text, std::size_t at) {
    if (at >= text.size() || std::string_view(text).substr(at) == mark) {
        return false;
    }
    text.replace(at, std::string::npos, mark);
    return true;
}

bool isPrivate(const Run& run, const Cell& cell) {
    const CorpusInfo* corpus = corpusOf(run, cell);
    return run.summary.kind != RunKind::Import &&
           (!cell[parameter::url].empty() || (corpus != nullptr && corpus->sampleName().empty()));
}

bool mayQuote(const Outcome& outcome) {
    if (outcome.verdict == Verdict::Lossy) {
        // Any other lossy reason has only a count and a place.
        return outcome.reason.find(" it has ") != std::string::npos;
    }
    return outcome.verdict != Verdict::Unsupported && outcome.verdict != Verdict::Skipped;
}

/// The probes of `behave FOLDER` are the user's files.
std::size_t cutOwnProbes(Run& run) {
    const Json plan = jsonOrNull(run.plan);
    if (run.summary.kind != RunKind::Behave || !plan.is_object() || plan.value("folder", Json("")) == Json("")) {
        return 0;
    }
    std::size_t cuts = 0;
    for (ProbeInfo& probe : run.probes) {
        cuts += cutAt(probe.input, 0) ? 1 : 0;
        cutAt(probe.unchanged, 0);
    }
    for (MeasuredCell& cell : run.cells) {
        for (ProbeResult& result : cell.evidence.probes) {
            cutAt(result.returned, 0);
            cutAt(result.reason, 0);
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
        if (evidence.outcome && mayQuote(*evidence.outcome)) {
            cuts += cutAt(evidence.outcome->reason, quotationIn(evidence.outcome->reason)) ? 1 : 0;
        }
        for (Difference& difference : evidence.differences) {
            if (difference.ours == "an error") {
                cuts += cutAt(difference.cause, quotationIn(difference.cause)) ? 1 : 0;
            } else {
                cuts += (cutAt(difference.ours, 0) ? 1 : 0) + (cutAt(difference.theirs, 0) ? 1 : 0);
            }
        }
    }
    constexpr std::string_view bareValue = "The bare value ";
    for (CorpusInfo& corpus : run.corpora) {
        for (std::string& notice : corpus.notices) {
            // What follows is the refusal of a file or a response that was left out.
            if (notice.find("The first ") != std::string::npos) {
                cuts += cutAt(notice, quotationIn(notice)) ? 1 : 0;
            }
            const std::size_t end = notice.rfind(" on line ");
            if (notice.starts_with(bareValue) && end != std::string::npos && end > bareValue.size()) {
                notice.erase(bareValue.size(), end + 1 - bareValue.size());
                ++cuts;
            }
        }
    }
    return cuts;
}

}  // namespace jsongauge
