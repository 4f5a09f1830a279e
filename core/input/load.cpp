#include "core/input/load.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <new>
#include <set>
#include <utility>

#include "core/input/decompress.h"
#include "core/input/encoding.h"
#include "core/input/event_stream.h"
#include "core/input/folder.h"
#include "core/input/har.h"
#include "core/input/read.h"
#include "core/input/routes.h"
#include "core/input/samples.h"
#include "core/input/scale.h"
#include "core/input/survey.h"
#include "core/model/refusal.h"

namespace jsongauge {
namespace {

namespace fs = std::filesystem;

bool isSample(const fs::path& source) {
    return source.native().starts_with(samplePrefix);
}

struct FileError : InputError {
    explicit FileError(Remark why) : InputError(why.text()), remark(std::move(why)) {}
    Remark remark;
};

/// Runs a step of loading, and puts the file's name on its refusal.
template <typename Step>
auto naming(std::string_view file, const Step& step) {
    try {
        return step();
    } catch (const Refusal& refusal) {
        throw FileError(refusal.remarkFor(file));
    } catch (const std::bad_alloc&) {
        throw FileError(Refusal("there is not enough memory to load it").remarkFor(file));
    }
}

enum class Archive { Unpack, Keep };

Corpus surveyed(CorpusInfo info, std::string text, const std::stop_token& stop) {
    std::vector<DocumentSpan> documents = survey(text, info, stop);
    return {std::move(info), std::make_shared<const std::string>(std::move(text)),
            std::make_shared<const std::vector<DocumentSpan>>(std::move(documents))};
}

Corpus makeCorpus(std::string_view name, std::string source, std::string bytes, const std::stop_token& stop,
                  Archive archive = Archive::Unpack) {
    if (bytes.size() > maxCorpusBytes) {
        throw Refusal::tooLarge(maxCorpusBytes);
    }
    std::vector<std::string> undone;
    std::string text = toUtf8(decompress(std::move(bytes), undone, stop), undone, stop);
    CorpusInfo info{.name = validUtf8(name), .source = std::move(source), .notices = {undone.begin(), undone.end()}};
    if (std::optional<std::string> data = dataOfEventStream(text, info.notices, stop)) {
        return surveyed(std::move(info), std::move(*data), stop);
    }
    Corpus corpus = surveyed(info, std::move(text), stop);
    if (archive == Archive::Unpack && corpus.info.documents == 1) {
        if (std::optional<HttpArchive> har = readArchive(*corpus.text, info.notices, stop)) {
            corpus = surveyed(std::move(info), std::move(har->responses), stop);
            corpus.exchanges = std::make_shared<const std::vector<Exchange>>(std::move(har->exchanges));
        }
    }
    return corpus;
}

Corpus loadSample(const std::string& source, const std::stop_token& stop) {
    const BuiltInSample& sample = builtInSample(std::string_view(source).substr(samplePrefix.size()));
    return makeCorpus(fmt::format("{} (sample)", sample.name), source, generateSample(sample.name, sample.defaultBytes),
                      stop);
}

/// A path that still leads to the file from another process and folder, or nothing for a pipe.
fs::path lastingPath(const fs::path& file) {
    std::error_code error;
    if (!fs::is_regular_file(file, error)) {
        return {};
    }
    if (file.native().starts_with("/dev/fd/")) {
        return fs::canonical(file, error);
    }
    // Only the folder is resolved, so that a link keeps the name that the user knows.
    const fs::path folder = fs::canonical(fs::absolute(file, error).parent_path(), error);
    return error ? fs::path() : folder / file.filename();
}

/// The same for every spelling of one source.
fs::path identityOf(const fs::path& source) {
    if (isStandardInput(source)) {
        return "-";
    }
    std::error_code error;
    const fs::path canonical = isSample(source) ? source : fs::canonical(source, error);
    return error ? source : canonical;
}

std::string lastParts(std::string_view path, std::size_t parts) {
    std::size_t slash = path.size();
    while (parts-- > 0 && slash != 0 && slash != std::string_view::npos) {
        slash = path.rfind('/', slash - 1);
    }
    return validUtf8(path.substr(slash + 1));
}

/// Puts as many folders before equal names as it takes to tell them apart.
void distinguishNames(std::vector<Corpus>& corpora) {
    bool renamed = true;
    for (std::size_t parts = 2; std::exchange(renamed, false); ++parts) {
        std::map<std::string, int> uses;
        for (const Corpus& corpus : corpora) {
            ++uses[corpus.info.name];
        }
        for (Corpus& corpus : corpora) {
            if (uses[corpus.info.name] > 1 && corpus.info.source.starts_with('/')) {
                std::string longer =
                    lastParts(corpus.info.source, parts) + (corpus.info.name.ends_with('/') ? "/" : "");
                renamed = renamed || longer != corpus.info.name;
                corpus.info.name = std::move(longer);
            }
        }
    }
}

Corpus loadFile(const fs::path& source, const std::stop_token& stop, Archive archive = Archive::Unpack) {
    const std::string given = isStandardInput(source) ? "standard input" : source.string();
    return naming(given, [&] {
        const fs::path path = isStandardInput(source) ? fs::path() : lastingPath(source);
        return makeCorpus(path.empty() ? given : path.filename().string(), path, readSource(source, stop), stop,
                          archive);
    });
}

/// Adds a message to `errors` for each file that it leaves out. Throws Refusal.
Corpus joinFiles(const fs::path& folder, const std::vector<fs::path>& files, std::vector<Remark>& errors,
                 const std::stop_token& stop) {
    std::string text;
    std::size_t joined = 0;
    std::size_t noticed = 0;
    std::string firstNoticed;
    for (const fs::path& file : files) {
        try {
            const Corpus part = loadFile(file, stop);
            text.append(*part.text).push_back('\n');
            ++joined;
            if (!part.info.notices.empty() && noticed++ == 0) {
                firstNoticed = part.info.name;
            }
        } catch (const FileError& error) {
            errors.push_back(error.remark);
        }
        if (text.size() > maxCorpusBytes) {
            throw Refusal::tooLarge(maxCorpusBytes, " in all its files");
        }
    }
    if (joined == 0) {
        throw Refusal("none of its files loads" + (errors.empty() ? "" : "; the last is " + errors.back().text()));
    }
    std::error_code gone;
    const fs::path source = fs::canonical(folder, gone);
    CorpusInfo info{.name = validUtf8(source.filename().string()) + '/', .source = source};
    info.notices.emplace_back(joined == files.size()
                                  ? fmt::format("Its {} JSON files are one corpus.", joined)
                                  : fmt::format("{} of its {} JSON files are one corpus.", joined, files.size()));
    if (noticed > 0) {
        info.notices.emplace_back(fmt::format("{} of them, such as {}, loaded with a notice; inspect a file to see it.",
                                              noticed, firstNoticed));
    }
    return surveyed(std::move(info), std::move(text), stop);
}

Corpus loadFolder(const fs::path& folder, const std::stop_token& stop) {
    std::vector<Remark> errors;
    Corpus corpus =
        naming(folder.native(), [&] { return joinFiles(folder, jsonFilesIn(folder, errors, stop), errors, stop); });
    if (!errors.empty()) {
        corpus.info.notices.push_back(errors.front().within("The first that was left out is ", "."));
    }
    return corpus;
}

}  // namespace

bool isFolder(const fs::path& source) {
    std::error_code ignored;
    return !isSample(source) && !isStandardInput(source) && fs::is_directory(source, ignored);
}

Corpus loadCorpus(const fs::path& source, const std::stop_token& stop) {
    if (isSample(source)) {
        return loadSample(source, stop);
    }
    return isFolder(source) ? loadFolder(source, stop) : loadFile(source, stop);
}

Corpus corpusFromCopy(const std::string& name, std::string text, const std::stop_token& stop) {
    return naming(name, [&] { return makeCorpus(name, "", std::move(text), stop, Archive::Keep); });
}

Corpus corpusFromBytes(std::string name, std::string bytes, const std::stop_token& stop) {
    const std::string given = std::move(name);
    return naming(given, [&] { return makeCorpus(given, "", std::move(bytes), stop); });
}

Corpus loadOrigin(const CorpusInfo& info, const std::stop_token& stop) {
    Corpus whole = loadCorpus(info.source, stop);
    if (info.route && whole.exchanges) {
        for (Corpus& route : byRoute({whole}, stop)) {
            if (route.info.origin() == info.origin()) {
                return std::move(route);
            }
        }
        throw InputError(Refusal("it no longer has the route " + info.route->name).messageFor(info.source));
    }
    // A run that was exported with its corpora has a copy of each route alone.
    whole.info.route = info.route;
    return whole;
}

Corpus reloadCorpus(const CorpusInfo& info, const std::stop_token& stop, const std::vector<Corpus>& atHand) {
    for (Corpus corpus : atHand) {
        if (corpus.text && corpus.info.digest == info.digest && corpus.info.origin() == info.origin()) {
            corpus.info.name = info.name;
            return corpus;
        }
    }
    if (info.source.empty()) {
        throw InputError(fmt::format("{}: it was pasted or piped, so it cannot be read again", info.name));
    }
    // A HAR file may have been measured as the one document that it is.
    const bool isFile = info.scaledTo == 0 && !info.route && !isSample(info.source) && !isFolder(info.source);
    Corpus corpus = isFile ? loadFile(info.source, stop, Archive::Keep) : Corpus();
    if (corpus.info.digest != info.digest) {
        corpus = loadOrigin(info, stop);
    }
    if (info.scaledTo != 0) {
        corpus = scaleCorpus(corpus, info.scaledTo, stop);
        corpus.info.scaledFrom = info.scaledFrom;
    }
    if (corpus.info.digest != info.digest) {
        throw InputError(Refusal("its content has changed since it was measured").messageFor(info.source));
    }
    corpus.info.name = info.name;
    return corpus;
}

LoadedCorpora loadCorpora(const std::vector<fs::path>& sources, const std::stop_token& stop, std::size_t mostApart) {
    LoadedCorpora loaded;
    std::vector<Remark> errors;
    std::set<fs::path> seen;
    const auto loadOnce = [&](const fs::path& source) {
        try {
            if (seen.insert(identityOf(source)).second) {
                loaded.corpora.push_back(loadCorpus(source, stop));
            }
        } catch (const InputError& error) {
            errors.emplace_back(error.what());
        }
    };
    for (const fs::path& source : sources) {
        if (!isFolder(source)) {
            loadOnce(source);
            continue;
        }
        try {
            naming(source.native(), [&] {
                const std::vector<fs::path> files = jsonFilesIn(source, errors, stop);
                if (files.size() <= mostApart) {
                    std::ranges::for_each(files, loadOnce);
                } else if (seen.insert(identityOf(source)).second) {
                    loaded.corpora.push_back(joinFiles(source, files, errors, stop));
                }
            });
        } catch (const InputError& error) {
            errors.emplace_back(error.what());
        }
    }
    std::ranges::transform(errors, std::back_inserter(loaded.errors), &Remark::text);
    distinguishNames(loaded.corpora);
    return loaded;
}

}  // namespace jsongauge
