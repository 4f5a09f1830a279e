#include "core/input/study_corpora.h"

#include <algorithm>

#include "core/input/load.h"
#include "core/input/scale.h"
#include "core/model/error.h"

namespace jsongauge {
namespace {

namespace fs = std::filesystem;

Corpus corpusFor(const StudyCorpus& wanted, const std::vector<fs::path>& places, const std::stop_token& stop) {
    for (const fs::path& place : places) {
        const fs::path file = place.filename() == wanted.file ? place : place / wanted.file;
        if (std::error_code unreadable; !wanted.file.empty() && fs::is_regular_file(file, unreadable)) {
            return loadCorpus(file, stop);
        }
    }
    Corpus corpus = scaleCorpus(loadCorpus("sample:" + wanted.sample, stop), parseSize(wanted.size), stop);
    if (!wanted.file.empty()) {
        corpus.info.name = standInPrefix + wanted.file;
        corpus.info.scaledFrom = corpus.info.name;
        corpus.info.notices.emplace_back(wanted.file + " was not found, so generated " + wanted.sample +
                                         " data is measured.");
    }
    return corpus;
}

}  // namespace

std::vector<Corpus> studyCorpora(const Study& study, bool quick, const std::vector<fs::path>& places,
                                 const std::stop_token& stop) {
    for (const fs::path& place : places) {
        std::error_code unreadable;
        if (!fs::is_directory(place, unreadable) &&
            !(fs::exists(place, unreadable) &&
              std::ranges::count(study.corpora, place.filename().string(), &StudyCorpus::file) > 0)) {
            throw InputError(place.string() + ": this is neither a folder nor one of the study's files");
        }
    }
    std::vector<Corpus> corpora;
    for (const StudyCorpus& wanted : study.corpora) {
        if (wanted.inQuickRun || !quick) {
            corpora.push_back(corpusFor(wanted, places, stop));
        }
    }
    return corpora;
}

}  // namespace jsongauge
