#include "core/report/findings.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/report/load_findings.h"
#include "core/report/units.h"

namespace jsongauge {
namespace {

/// A lead of this size that is still unresolved is down to noise, not to closeness.
constexpr double clearGap = 1.15;

bool isLossy(const Result& result) {
    return result.outcome && result.outcome->verdict == Verdict::Lossy;
}

/// The series with what qualifies its figure: "rapidjson (lossy)".
std::string qualifiedName(const Result& result) {
    std::vector<std::string> marks{isLossy(result) ? "lossy" : "", result.engine.caveat};
    std::erase(marks, "");
    return marks.empty() ? result.cell.series : fmt::format("{} ({})", result.cell.series, fmt::join(marks, ", "));
}

/// "decoding twitter.json".
std::string workOf(const Group& group) {
    const std::string& op = valueOf(group.parameters, parameter::op);
    if (!group.corpus || group.results.front().load) {
        return group.name;
    }
    return (op == "decode" ? "decoding " : "encoding ") + group.corpus->name;
}

std::string speedOf(const Group& group, const Result& result) {
    if (result.load && result.load->roundP99Ns) {
        return "a p99 of " + formatDuration(result.load->roundP99Ns->median);
    }
    return fmt::format("{} {}", formatNumber(result.throughput->median), group.throughputUnit);
}

std::string winnerSentence(const Group& group, const Result& first, const Result& second) {
    if (group.comparedBy == metric::p99Ns) {
        return fmt::format("{} has the lowest p99 at {}: {} in a typical round, against {} for {}.",
                           qualifiedName(first), workOf(group), formatDuration(first.load->roundP99Ns->median),
                           formatDuration(second.load->roundP99Ns->median), second.cell.series);
    }
    // The displayed figures give the ratio, so that the sentence agrees with the bars.
    std::string sentence = fmt::format(
        "{} is fastest at {}: {}, {} the speed of {}", qualifiedName(first), workOf(group), speedOf(group, first),
        formatRatio(first.throughput->median / second.throughput->median), second.cell.series);
    const auto baseline = std::ranges::find_if(group.results, &Result::isBaseline);
    if (!second.isBaseline && first.vsBaseline && first.vsBaseline->call == Call::Faster) {
        sentence +=
            fmt::format(" and {} that of {}", formatRatio(first.vsBaseline->speedup.median), baseline->cell.series);
    }
    return sentence + ".";
}

/// Where the leader changes the data or builds no value, the fastest engine that does neither.
void addFaithfulAlternative(const Group& group, std::vector<std::string>& findings) {
    const auto faithful = std::ranges::find_if(group.ranking, [&](std::size_t index) {
        const Result& result = group.results[index];
        return result.throughput && !isLossy(result) && result.engine.caveat.empty();
    });
    if (faithful == group.ranking.begin() || faithful == group.ranking.end()) {
        return;
    }
    const Result& result = group.results[*faithful];
    if (result.vsNext && result.vsNext->call == Call::Faster) {
        findings.push_back(fmt::format("{} is the fastest at {} that is exact and has no caveat: {}.",
                                       result.cell.series, workOf(group), speedOf(group, result)));
    }
}

/// One sentence for all the engines that change the data in the same way.
void addDataChanges(const Group& group, std::vector<std::string>& findings) {
    std::map<std::string, std::vector<std::string>> seriesByReason;
    for (const Result& result : group.results) {
        if (isLossy(result) || (result.outcome && result.outcome->verdict == Verdict::Wrong)) {
            seriesByReason[result.outcome->reason].push_back(result.cell.series);
        }
    }
    for (const auto& [reason, series] : seriesByReason) {
        findings.push_back(fmt::format("{} {} the data {} {}: {}.", fmt::join(series, ", "),
                                       series.size() == 1 ? "changes" : "change",
                                       group.results.front().load ? "at" : "when", workOf(group), reason));
    }
}

}  // namespace

std::string headlineOf(const Group& group, RunState state) {
    const Result& first = group.results[group.ranking.front()];
    const bool running = state == RunState::Running;
    if (!first.throughput) {
        const bool pending = std::ranges::any_of(group.results, [](const Result& each) { return !each.outcome; });
        return fmt::format("Nothing has a figure for {}{}.", workOf(group), pending ? " yet" : "");
    }
    if (group.ranking.size() == 1 || !group.results[group.ranking[1]].throughput) {
        return fmt::format("{} reaches {} at {}.", qualifiedName(first), speedOf(group, first), workOf(group));
    }
    const Result& second = group.results[group.ranking[1]];
    if (group.winner) {
        return winnerSentence(group, first, second);
    }
    if (limitedByGenerator(first) || limitedByGenerator(second)) {
        return fmt::format("The load generator was the limit at {}, so {} ({}) and {} ({}) cannot be ranked.",
                           workOf(group), qualifiedName(first), speedOf(group, first), qualifiedName(second),
                           speedOf(group, second));
    }
    if (group.comparedBy == metric::p99Ns && (losesRequests(first) || losesRequests(second))) {
        return fmt::format("{} fails too many requests at {} for its p99 to be ranked.",
                           (losesRequests(first) ? first : second).cell.series, workOf(group));
    }
    if (group.comparedBy == metric::p99Ns && !first.vsNext) {
        return fmt::format("The rounds at {} have too few requests to compare p99s; each needs {}.", workOf(group),
                           operationsForP99);
    }
    if (first.vsNext && first.vsNext->call == Call::Same) {
        return fmt::format("{} and {} are equally fast at {}: {}, within 2%.", qualifiedName(first),
                           qualifiedName(second), workOf(group), speedOf(group, first));
    }
    if (!first.vsNext || !first.vsNext->speedup.interval) {
        return fmt::format("{} leads at {} with {}, but {} too few to name a winner{}.", qualifiedName(first),
                           workOf(group), speedOf(group, first),
                           formatCount(first.samples, "round") + (first.samples == 1 ? " is" : " are"),
                           running ? " yet" : "");
    }
    if (first.vsNext->speedup.median > clearGap) {
        return fmt::format("{} leads {} at {} with {} against {}, but the rounds vary too much to be sure{}.",
                           qualifiedName(first), qualifiedName(second), workOf(group), speedOf(group, first),
                           speedOf(group, second), running ? " yet" : "");
    }
    return fmt::format("{} and {} are too close to call at {}: {} against {}.", qualifiedName(first),
                       qualifiedName(second), workOf(group), speedOf(group, first), speedOf(group, second));
}

void addFindings(Report& report) {
    for (Group& group : report.groups) {
        if (group.headline.empty()) {
            group.headline = headlineOf(group, report.summary.state);
        }
        std::vector<std::string> sentences;
        addFaithfulAlternative(group, sentences);
        addDataChanges(group, sentences);
        if (group.results.front().load) {
            addLoadFindings(group, sentences);
        }
        for (const std::string& sentence : sentences) {
            group.findings.push_back(
                {.text = sentence, .link = {.view = FindingLink::View::Chart, .group = group.name, .chart = "all"}});
        }
        report.findings.push_back({.kind = Finding::Kind::Answer, .text = group.headline});
        report.findings.insert(report.findings.end(), group.findings.begin(), group.findings.end());
    }
    for (const CorpusInfo& corpus : report.corpora) {
        if (corpus.anyShare) {
            report.conclusions.push_back(
                {.text = fmt::format("The Go types inferred for {} leave {:.2f}% of its values as `any`.", corpus.name,
                                     *corpus.anyShare * 100)});
        }
    }
    for (const Sweep& sweep : report.sweeps) {
        report.conclusions.push_back({.text = describeSweep(sweep, sweep.p99LimitNs)});
    }
    report.findings.insert(report.findings.end(), report.conclusions.begin(), report.conclusions.end());
}

}  // namespace jsongauge
