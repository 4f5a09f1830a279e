#include "core/workspace/importing.h"

#include <fmt/core.h>

#include "core/exchange/import/imported_run.h"
#include "core/exchange/import/passages.h"
#include "core/exchange/import/segments.h"
#include "core/input/load.h"
#include "core/input/read.h"
#include "core/model/refusal.h"
#include "core/store/store.h"
#include "core/system/files.h"
#include "core/system/locations.h"
#include "core/workspace/recording.h"

namespace jsongauge {
namespace {

namespace fs = std::filesystem;

/// The file's name, after as many folders as it takes to tell it from the other sources.
std::string displayNameOf(const fs::path& source, const std::vector<fs::path>& sources) {
    if (isStandardInput(source)) {
        return "standard input";
    }
    fs::path name = source.filename();
    const auto endsAlike = [&](const fs::path& other) {
        return other != source && ('/' + other.native()).ends_with('/' + name.native());
    };
    for (fs::path folder = source.parent_path(); folder.has_filename() && std::ranges::any_of(sources, endsAlike);
         folder = folder.parent_path()) {
        name = folder.filename() / name;
    }
    return validUtf8(name.native());
}

/// Writes the corpora that came with a run beside the database, and points the run at them. Their names come from
/// their content, so the file cannot choose where anything is written.
void keepContents(Run& run, const CorpusContents& contents, const fs::path& database, const std::stop_token& stop) {
    std::map<std::string, Corpus> corpora;
    for (const CorpusInfo& info : run.corpora) {
        if (const auto text = contents.find(info.origin()); text != contents.end()) {
            if (!corpora.contains(info.origin())) {
                corpora[info.origin()] = corpusFromCopy(info.name, text->second, stop);
            }
            if (info.scaledTo == 0 && corpora[info.origin()].info.digest != info.digest) {
                throw InputError(fmt::format("its copy of {} is not what was measured", excerpt(info.name, 80)));
            }
        }
    }
    const fs::path folder = importedCorporaFolder(database);
    for (CorpusInfo& info : run.corpora) {
        if (const auto corpus = corpora.find(info.origin()); corpus != corpora.end()) {
            // A failure here shows when the file is written.
            std::error_code ignored;
            fs::create_directories(folder, ignored);
            fs::permissions(folder, fs::perms::owner_all, ignored);
            const std::string& digest = corpus->second.info.digest;
            info.source = folder / (digest.substr(digest.find(':') + 1) + ".json");
            writeFileAtomically(info.source, *corpus->second.text, Readers::Owner);
        }
    }
}

RunId addExportedRun(ResultFile& file, const fs::path& database, const std::stop_token& stop) {
    Run& run = *file.run;
    if (run.summary.state == RunState::Running) {
        run.summary.state = RunState::Interrupted;
    }
    Store store(database);
    keepContents(run, file.contents, database, stop);
    return store.add(run);
}

}  // namespace

ImportOutcome importResults(Workspace& workspace, const ImportRequest& request, const std::stop_token& stop) {
    ImportOutcome outcome;
    std::vector<ResultFile> files;
    std::map<std::string, int> uses;
    const auto attempt = [&](const std::string& given, const std::string& name, const auto& bytes) {
        try {
            for (ResultFile& file : readResults(bytes(), stop)) {
                if (file.run) {
                    outcome.runs.push_back(addExportedRun(file, workspace.databasePath(), stop));
                    continue;
                }
                file.name = file.source.empty() ? name : fmt::format("{} [{}]", name, file.source);
                if (const int use = ++uses[file.name]; use > 1) {
                    file.name += fmt::format(" ({})", use);
                }
                files.push_back(std::move(file));
            }
        } catch (const Refusal& refusal) {
            outcome.errors.push_back(refusal.messageFor(given));
        } catch (const InputError& error) {
            outcome.errors.push_back(Refusal(error.what()).messageFor(given));
        } catch (const std::bad_alloc&) {
            outcome.errors.push_back(Refusal("there is not enough memory to import it").messageFor(given));
        }
    };
    for (const fs::path& source : request.sources) {
        const std::string name = displayNameOf(source, request.sources);
        attempt(isStandardInput(source) ? name : source.native(), name, [&] { return readSource(source, stop); });
    }
    if (request.pastedText) {
        attempt("pasted text", "pasted text", [&] { return *request.pastedText; });
    }
    if (!files.empty()) {
        joinSegments(files, request.asOne);
        Run run = importedRun(std::move(files), request.seriesBy);
        throwIfStopped(stop);
        run.summary.finishedUnixMs = run.summary.startedUnixMs = unixMs();
        outcome.runs.push_back(Store(workspace.databasePath()).add(run));
    }
    return outcome;
}

void chooseSeries(Workspace& workspace, RunId id, const std::string& seriesBy) {
    Run run = workspace.run(id);
    if (run.summary.kind != RunKind::Import) {
        throw InputError(fmt::format("run {} was not imported, so its series are fixed", id));
    }
    rearrange(run, seriesBy);
    Store(workspace.databasePath()).regroup(run);
}

Recognition recogniseFile(const fs::path& source, const std::stop_token& stop) {
    try {
        std::error_code unreadable;
        const bool lasts = !isStandardInput(source) && fs::is_regular_file(source, unreadable);
        return lasts ? recogniseBytes(readSource(source, stop), stop) : Recognition::NoResults;
    } catch (const Refusal&) {
        return Recognition::NoResults;
    }
}

Recognition recogniseBytes(std::string bytes, const std::stop_token& stop) {
    try {
        const Passages passages = findPassages(std::move(bytes), stop);
        return passages.found.empty() ? Recognition::NoResults
               : passages.isJson      ? Recognition::JsonResults
                                      : Recognition::Results;
    } catch (const Refusal&) {
        return Recognition::NoResults;
    }
}

}  // namespace jsongauge
