#include "core/analysis/report/decision/switching.h"

#include <fmt/core.h>

#include <set>

#include "core/analysis/report/decision/totals.h"
#include "core/analysis/report/languages.h"
#include "core/analysis/report/lookup.h"
#include "core/analysis/report/units.h"
#include "core/analysis/report/words.h"

namespace jsongauge {
namespace {

/// The groups in which today's codec has a figure.
Work workOfToday(const Report& report, const std::string& today) {
    Work work;
    for (std::size_t index = 0; index < report.groups.size(); ++index) {
        if (const Result* result = resultOf(report.groups[index], today); result != nullptr && result->throughput) {
            work.emplace_back(index, 1);
        }
    }
    return work;
}

std::optional<Estimate> gainOver(const Report& report, const Work& work, const std::string& series,
                                 const std::string& today) {
    const std::optional<Comparison> total =
        work.empty() ? std::nullopt
                     : compareTotals(report, work, series, today, report.groups[work.front().first].rule);
    return total ? std::optional(total->speedup) : std::nullopt;
}

std::string gainText(const Estimate& gain) {
    return gain.interval ? fmt::format("{} ({} to {})", formatGain(gain.median), formatGain(gain.interval->low),
                                       formatGain(gain.interval->high))
                         : "about " + formatGain(gain.median);
}

Answer::Part gainOfSwitch(const Report& report, const Switch& planned) {
    const bool hasRemedies = planned.remedied != planned.to;
    const char* none =
        report.summary.state == RunState::Running ? "no figure yet" : "no figure, since it fails or errs on your files";
    Answer::Part part{"Gain",
                      {fmt::format("{}: {}.", hasRemedies ? "With the remedies" : "As it comes",
                                   planned.remediedSpeedup ? gainText(*planned.remediedSpeedup) : none)}};
    if (hasRemedies) {
        part.sentences.push_back(
            fmt::format("Without: {}.", planned.speedup ? formatGain(planned.speedup->median) : none));
    }
    if (const Work work = workOfToday(report, planned.from); planned.remediedSpeedup && work.size() > 1) {
        const auto gainIn = [&](const auto& each) {
            return gainOver(report, {each}, planned.remedied, planned.from)->median;
        };
        const auto worst = std::ranges::min(work, {}, gainIn);
        part.sentences.push_back(
            fmt::format("At worst {} ({}).", formatGain(gainIn(worst)), report.groups[worst.first].name));
    }
    return part;
}

/// Each once.
std::vector<std::string> causesOf(const Switch& planned, bool (*counts)(const Change&)) {
    std::vector<std::string> causes;
    for (const Change& each : planned.changes) {
        if (counts(each) && std::ranges::count(causes, each.cause) == 0) {
            causes.push_back(each.cause);
        }
    }
    return causes;
}

void addList(Answer::Part& part, const char* lead, const std::vector<std::string>& causes) {
    if (!causes.empty()) {
        part.sentences.push_back(fmt::format("{}: {}.", lead, joined(causes, ", ")));
    }
}

}  // namespace

std::vector<std::span<const Change>> Switch::byCause() const {
    std::vector<std::span<const Change>> groups;
    for (auto first = changes.begin(); first != changes.end(); first += std::ssize(groups.back())) {
        groups.emplace_back(first, std::find_if(first, changes.end(), [&](const Change& each) {
                                return each.cause != first->cause || each.remedy != first->remedy ||
                                       each.onlyBytes != first->onlyBytes;
                            }));
    }
    return groups;
}

Switch switchOf(const Report& report, const Migration& migration) {
    const std::vector<EngineInfo>& engines = report.engines;
    Switch planned{migration, engines.front().id, engines[1].id, engines.back().id};
    const Work work = workOfToday(report, planned.from);
    planned.speedup = gainOver(report, work, planned.to, planned.from);
    planned.remediedSpeedup = gainOver(report, work, planned.remedied, planned.from);
    for (const Op op : {Op::Decode, Op::Encode}) {
        Cell cell = report.groups.front().results.front().cell;
        cell.set(op);
        if (const Capability* calls = findCapability(engines.back().capabilities, cell);
            calls != nullptr && calls->code != planned.call) {
            planned.call += (planned.call.empty() ? "" : "\n") + calls->code;
        }
    }
    return planned;
}

Answer answerOf(const Report& report, const Switch& planned) {
    const std::vector<std::string> inFiles = causesOf(
        planned, [](const Change& each) { return each.remedy.empty() && !each.onlyBytes && each.madeUp.empty(); });
    std::vector<std::string> elsewhere =
        causesOf(planned, [](const Change& each) { return each.remedy.empty() && !each.onlyBytes; });
    std::erase_if(elsewhere, [&](const std::string& cause) { return std::ranges::count(inFiles, cause) > 0; });
    std::set<std::string> remedies;
    std::ranges::transform(planned.changes, std::inserter(remedies, remedies.end()), &Change::remedy);
    remedies.erase("");

    Answer::Part left{"What remains"};
    addList(left, "In your files", inFiles);
    addList(left, "On other input", elsewhere);
    addList(left, "Only in the bytes",
            causesOf(planned, [](const Change& each) { return each.remedy.empty() && each.onlyBytes; }));
    if (left.sentences.empty()) {
        left.sentences.emplace_back(
            planned.untried.empty()
                ? "Nothing. It accepts, decodes and writes alike, on your files and on made-up input."
                : "Nothing in what could be compared.");
    }
    Answer::Part undone{"What the remedies undo"};
    addList(undone, "Values",
            causesOf(planned, [](const Change& each) { return !each.remedy.empty() && !each.onlyBytes; }));
    addList(undone, "Bytes",
            causesOf(planned, [](const Change& each) { return !each.remedy.empty() && each.onlyBytes; }));

    const std::string& title = report.engines[1].shownTitle();
    const std::string with =
        remedies.empty() ? "" : fmt::format(" with {} remed{}", remedies.size(), remedies.size() == 1 ? "y" : "ies");
    const std::string gain =
        planned.remediedSpeedup ? fmt::format(": {} as fast", formatGain(planned.remediedSpeedup->median)) : "";
    Answer answer{.headline = !inFiles.empty()
                                  ? fmt::format("{} treats your files differently, and no remedy undoes that", title)
                                  : fmt::format("You can switch to {}{}{}{}", title, with, gain,
                                                elsewhere.empty() ? "" : ", but odd input differs"),
                  .parts = {gainOfSwitch(report, planned), left, undone},
                  .language = report.engines.front().language,
                  .gist = "switch to " + planned.to,
                  .current = planned.from,
                  .pick = planned.remedied};
    std::erase_if(answer.parts, [](const Answer::Part& part) { return part.sentences.empty(); });
    answer.doubt = joined(planned.untried, " ");
    for (const CorpusInfo& corpus : report.corpora) {
        if (corpus.compiledLevels) {
            answer.caveats.push_back(describeCut(corpus));
        }
    }
    const std::vector<std::string> types = goTypeOf(report.plan).names();
    answer.caveats.push_back(fmt::format("Against {}, with {}.", report.engines.front().shownTitle(),
                                         !types.front().empty() ? listed(types)
                                         : report.groups.front().results.front().cell.is(Model::Typed)
                                             ? "inferred structs; your own types and tags can show more"
                                             : "generic values"));
    return answer;
}

}  // namespace jsongauge
