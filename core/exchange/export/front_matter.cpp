#include "core/exchange/export/front_matter.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/analysis/report/units.h"
#include "core/analysis/report/words.h"
#include "core/exchange/export/tables.h"
#include "core/exchange/export/text_table.h"
#include "core/model/names.h"

namespace jsongauge {
namespace {

constexpr std::size_t mostGroupsRetold = 3;
constexpr std::size_t mostFindingsInSummary = 7;

/// In UTC, since the reader may be anywhere.
std::string describe(const RunSummary& run) {
    return fmt::format("{} ({} {:%Y-%m-%d %H:%M} UTC{})", run.id, run.kind == RunKind::Import ? "imported" : "measured",
                       fmt::gmtime(static_cast<std::time_t>(run.startedUnixMs / 1000)),
                       run.state == RunState::Complete ? "" : fmt::format(", {}", nameOf(run.state)));
}

}  // namespace

std::string titleOf(const Report& report) {
    const std::string& title = report.summary.shownTitle();
    if (!report.comparedWith()) {
        return title;
    }
    const std::string& first = report.comparedWith()->shownTitle();
    return first == title ? title + ", in two runs" : fmt::format("{} against {}", title, first);
}

std::string originOf(const Report& report) {
    std::vector<std::string> parts{
        report.comparedWith()
            ? fmt::format("Run {} against run {}", describe(report.summary), describe(*report.comparedWith()))
            : "Run " + describe(report.summary),
        formatMachine(report.machine)};
    if (const std::string& version = valueOf(report.machine, machine::application); !version.empty()) {
        parts.push_back("jsongauge " + version);
    }
    return joined(std::move(parts), " · ");
}

std::string provenanceOf(const Report& report) {
    std::vector<std::string> files;
    std::set<std::string> routes;
    for (const CorpusInfo& corpus : report.corpora) {
        if (corpus.route) {
            routes.insert(corpus.route->name);
        } else {
            files.push_back(fmt::format("{} ({})", corpus.name, formatBytes(static_cast<double>(corpus.bytes))));
        }
    }
    const RunSummary& run = report.summary;
    const std::string& version = valueOf(report.machine, machine::application);
    return joined({run.kind == RunKind::Import       ? "Imported from " + run.title + ", unverified"
                   : files.size() > mostGroupsRetold ? formatCount(files.size(), "file")
                                                     : joined(files, ", "),
                   routes.empty() ? "" : formatCount(routes.size(), "recorded route"), formatMachine(report.machine),
                   version.empty() ? "" : "jsongauge " + version,
                   fmt::format("{:%Y-%m-%d}", fmt::gmtime(static_cast<std::time_t>(run.startedUnixMs / 1000))),
                   run.state == RunState::Complete || (report.decision && report.decision->doubts.empty())
                       ? ""
                       : fmt::format("incomplete run ({})", nameOf(run.state))},
                  " · ");
}

std::vector<std::string> answerLines(const Answer& answer) {
    std::vector<std::string> lines;
    lines.reserve(answer.parts.size());
    for (const Answer::Part& part : answer.parts) {
        lines.push_back(part.title + ": " + joined(part.sentences, " "));
    }
    lines.push_back(answer.doubt);
    lines.insert(lines.end(), answer.caveats.begin(), answer.caveats.end());
    std::erase(lines, "");
    return lines;
}

std::string summaryOf(const Report& report) {
    std::vector<std::string> lines = report.answer ? answerLines(*report.answer) : leadingFindings(report);
    lines.resize(std::min(lines.size(), report.answer ? lines.size() : mostFindingsInSummary));
    std::string text = printable(report.answer ? report.answer->headline + '.' : titleOf(report)) + "\n\n";
    for (const std::string& line : lines) {
        text += "- " + printable(line) + '\n';
    }
    std::vector<std::string> versions;
    for (const EngineInfo& engine : report.engines) {
        if (report.decision && (engine.id == report.decision->pick || engine.id == report.decision->current)) {
            const bool isToday = engine.id == report.decision->current && isQuestion(report.plan);
            versions.push_back(joined(
                {engine.shownTitle(), engine.version, isToday && engine.id != report.decision->pick ? "(today)" : ""},
                " "));
        }
    }
    return text + '\n' + printable(joined({joined(versions, ", "), provenanceOf(report)}, " · ")) + '\n';
}

std::vector<std::string> leadingFindings(const Report& report) {
    std::vector<std::string> sentences;
    if (report.groups.empty() || std::ranges::any_of(report.groups, isListed)) {
        // The table of many benchmarks says what a sentence for each would.
        for (const Finding& finding : report.findings) {
            if (report.groups.size() <= mostGroupsRetold ||
                (finding.kind != Finding::Kind::Answer && finding.kind != Finding::Kind::Close)) {
                sentences.push_back(finding.text);
            }
        }
        return sentences;
    }
    if (!report.answer) {
        std::ranges::transform(report.groups, std::back_inserter(sentences), &Group::headline);
    }
    for (const Finding& conclusion : report.conclusions) {
        if (!report.answer || conclusion.text != report.answer->headline) {
            sentences.push_back(conclusion.text);
        }
    }
    return sentences;
}

}  // namespace jsongauge
