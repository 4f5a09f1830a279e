#include "core/workspace/exporting.h"

#include <fmt/format.h>

#include "core/analysis/report/units.h"
#include "core/exchange/export/private_values.h"
#include "core/input/corpus_folder.h"
#include "core/input/load.h"
#include "core/model/refusal.h"
#include "core/system/files.h"
#include "core/workspace/workspace.h"

namespace jsongauge {
namespace {

const Writer& writerOf(const Report& report, const ExportRequest& request) {
    const Writer* writer = writerFor(request.file);
    if (writer == nullptr) {
        std::vector<std::string_view> extensions;
        std::ranges::transform(writers(), std::back_inserter(extensions), &Writer::extension);
        throw InputError(fmt::format("{}: a report's name must end in one of {}", request.file.string(),
                                     fmt::join(extensions, ", ")));
    }
    if (report.comparedWith() && !writer->takesComparisons()) {
        throw InputError(fmt::format(
            "a {} file holds one run; export each run, or the comparison as .html, .md or .csv", writer->extension));
    }
    if (writer->needs == Writer::Needs::Payloads && report.summary.kind != RunKind::Load) {
        throw InputError(fmt::format("run {} is no load test, so it has no k6 script", report.summary.id));
    }
    if (request.withCorpora && writer->needs != Writer::Needs::Everything) {
        throw InputError("only a .json file can hold the corpora");
    }
    return *writer;
}

/// A run and its payload both end in .json, so one slip would replace what was measured.
void refuseOwnFiles(const std::filesystem::path& file, const Writer& writer, const Report& report,
                    const std::filesystem::path& database) {
    std::error_code absent;
    const auto isIt = [&](const std::filesystem::path& other) { return equivalent(file, other, absent); };
    if (std::ranges::any_of(report.corpora, isIt, &CorpusInfo::source)) {
        throw InputError(file.string() + ": this is a corpus of the run; choose another name");
    }
    for (const CorpusInfo& corpus : report.corpora) {
        if (writer.extension == std::string_view(".json") && isInCorpusFolder(file, corpus.source)) {
            throw InputError(fmt::format("{}: the folder {} is a corpus of the run; choose another place",
                                         file.string(), corpus.source));
        }
    }
    if (isIt(database)) {
        throw InputError(file.string() + ": this is the database; choose another name");
    }
}

/// A scaled corpus travels as its source, and a built-in sample is on every machine.
CorpusContents contentsOf(const Run& run, const std::stop_token& stop) {
    CorpusContents contents;
    for (const CorpusInfo& info : run.corpora) {
        if (info.sampleName().empty() && !contents.contains(info.origin())) {
            const Corpus measured = reloadCorpus(info, stop);
            contents[info.origin()] = *(info.scaledTo == 0 ? measured : loadOrigin(info, stop)).text;
        }
    }
    return contents;
}

}  // namespace

std::vector<std::string> exportReport(const Workspace& workspace, const Report& report, ExportRequest request,
                                      const std::stop_token& stop) {
    const Writer& writer = writerOf(report, request);
    refuseOwnFiles(request.file, writer, report, workspace.databasePath());
    Document document{.report = report, .charts = std::move(request.charts)};
    std::vector<std::string> notices;
    Run run;
    if (!writer.takesComparisons()) {
        run = workspace.run(report.summary.id);
        document.run = &run;
    }
    if (writer.needs == Writer::Needs::Payloads) {
        std::ranges::transform(run.corpora, std::back_inserter(document.corpora),
                               [&](const CorpusInfo& info) { return reloadCorpus(info, stop); });
        if (std::ranges::any_of(run.corpora, [](const CorpusInfo& each) { return each.sampleName().empty(); })) {
            notices.emplace_back(
                run.arrangement.urls.empty()
                    ? "the script holds your payloads"
                    : "the script holds your payloads and the ids in their paths, but no query, header or token");
        }
    } else if (request.withCorpora) {
        document.contents = contentsOf(run, stop);
    } else if (const std::size_t cuts = writer.needs == Writer::Needs::Everything ? cutQuotedValues(run) : 0;
               cuts > 0) {
        notices.push_back(fmt::format("{} from the corpora left out; an export with the corpora keeps them",
                                      formatCount(cuts, "quoted value")));
    }
    const std::string text = writer.write(document);
    throwIfStopped(stop);
    writeFileAtomically(request.file, text);
    return notices;
}

}  // namespace jsongauge
