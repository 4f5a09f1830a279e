#include "ui/control/inputs.h"

#include <QMimeData>
#include <QUrl>

#include <set>

#include "core/input/routes.h"
#include "core/input/scale.h"
#include "core/model/error.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

void addUrl(Inputs& inputs, const QUrl& url) {
    if (url.isLocalFile()) {
        // As bytes, because QUrl::toLocalFile would mangle a name that is not UTF-8.
        inputs.sources.emplace_back(
            QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1()).toStdString());
    } else {
        inputs.refusals.push_back(url.toDisplayString().toStdString() + ": not a local file; save it first");
    }
}

/// Whether the text is a list of files, as file managers and terminals copy them. No JSON starts like this.
bool namesFiles(const QString& text) {
    const bool comment = text.startsWith("//") || text.startsWith("/*");
    return text.startsWith("file:/") || (text.startsWith('/') && !comment);
}

}  // namespace

bool offersInputs(const QMimeData& data) {
    return data.hasUrls() || data.hasText();
}

Inputs inputsFrom(const QMimeData& data) {
    Inputs inputs;
    if (const QList<QUrl> urls = data.urls(); !urls.isEmpty()) {
        for (const QUrl& url : urls) {
            addUrl(inputs, url);
        }
    } else if (const QString text = data.text(); text.isEmpty()) {
        inputs.refusals.emplace_back("There is nothing to measure: that was neither JSON text nor a file.");
    } else if (namesFiles(text)) {
        for (const QString& line : QString(text).remove('\r').split('\n', Qt::SkipEmptyParts)) {
            if (line.startsWith("file:")) {
                addUrl(inputs, QUrl(line));
            } else {
                inputs.sources.push_back(toPath(line));
            }
        }
    } else {
        inputs.pastedText = text.toStdString();
    }
    return inputs;
}

SortedInputs sortByContent(const Inputs& inputs, const std::stop_token& stop) {
    SortedInputs sorted{.resultsAsCorpora = {.allAreCorpora = true}, .corpora = inputs};
    if (inputs.allAreCorpora) {
        return sorted;
    }
    for (const std::filesystem::path& source : std::exchange(sorted.corpora.sources, {})) {
        const Recognition found = recogniseFile(source, stop);
        (found == Recognition::NoResults ? sorted.corpora.sources : sorted.results.sources).push_back(source);
        if (found == Recognition::JsonResults) {
            sorted.resultsAsCorpora.sources.push_back(source);
        }
    }
    const Recognition pasted = inputs.pastedText ? recogniseBytes(*inputs.pastedText, stop) : Recognition::NoResults;
    if (pasted != Recognition::NoResults) {
        sorted.results.pastedText = std::exchange(sorted.corpora.pastedText, std::nullopt);
    }
    if (pasted == Recognition::JsonResults) {
        sorted.resultsAsCorpora.pastedText = inputs.pastedText;
    }
    return sorted;
}

LoadedCorpora load(const Inputs& inputs, const std::stop_token& stop) {
    LoadedCorpora loaded =
        inputs.sources.empty() ? LoadedCorpora{} : loadCorpora(inputs.sources, stop, inputs.asOne ? 0 : manyFiles);
    loaded.errors.insert(loaded.errors.end(), inputs.refusals.begin(), inputs.refusals.end());
    const auto attempt = [&](const auto& read) {
        try {
            loaded.corpora.push_back(read());
        } catch (const InputError& error) {
            loaded.errors.emplace_back(error.what());
        }
    };
    if (inputs.pastedText) {
        attempt([&] { return corpusFromBytes("pasted text", *inputs.pastedText, stop); });
    }
    loaded.corpora = byRoute(std::move(loaded.corpora), stop);
    for (const Corpus& corpus : inputs.listed) {
        attempt([&] { return reloadCorpus(corpus.info, stop, {corpus}); });
    }
    return loaded;
}

std::vector<Corpus> onePerSource(const std::vector<Corpus>& corpora) {
    std::vector<Corpus> kept;
    std::set<std::string> sources;
    for (const bool scaled : {false, true}) {
        for (const Corpus& corpus : corpora) {
            if (scaled == (corpus.info.scaledTo != 0) && (sources.insert(corpus.info.origin()).second || !scaled)) {
                kept.push_back(corpus);
            }
        }
    }
    return kept;
}

LoadedCorpora atSizes(LoadedCorpora loaded, const std::vector<std::uint64_t>& sizes, const std::stop_token& stop) {
    if (sizes.empty()) {
        return loaded;
    }
    for (Corpus& corpus : onePerSource(std::exchange(loaded.corpora, {}))) {
        try {
            const bool rescale = corpus.info.scaledTo != 0 && !corpus.info.source.empty();
            loaded.corpora.push_back(rescale ? loadOrigin(corpus.info, stop) : std::move(corpus));
        } catch (const InputError& error) {
            loaded.errors.emplace_back(error.what());
        }
    }
    return scaleCorpora(std::move(loaded), sizes, stop);
}

}  // namespace jsongauge::ui
