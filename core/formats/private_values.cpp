#include "core/formats/private_values.h"

#include <cctype>

namespace jsongauge {
namespace {

constexpr std::string_view mark = "…";

/// Where a message starts to quote: ours after "expected", and a library's at a quotation mark or on a further line.
std::size_t quotationIn(std::string_view message) {
    constexpr std::string_view expected = ": expected ";
    const std::size_t ours = message.find(expected);
    const std::size_t end = ours == std::string_view::npos ? ours : ours + expected.size();
    // Some libraries quote their whole message.
    for (std::size_t at = 1; at < std::min(end, message.size()); ++at) {
        const bool apostrophe = message[at] == '\'' && std::isalpha(static_cast<unsigned char>(message[at - 1])) != 0;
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

}  // namespace

std::size_t cutQuotedValues(Run& run) {
    std::size_t cuts = 0;
    for (auto& [cell, evidence] : run.cells) {
        if (!isPrivate(run, cell)) {
            continue;
        }
        if (const Verdict verdict = evidence.outcome.value_or(Outcome{}).verdict;
            verdict == Verdict::Wrong || verdict == Verdict::Failed || verdict == Verdict::Crashed) {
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
