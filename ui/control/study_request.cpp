#include "ui/control/study_request.h"

#include <algorithm>

#include "core/input/study_corpora.h"

namespace jsongauge::ui {

std::vector<Corpus> corporaOf(const StudyRequest& request, const std::stop_token& stop) {
    const Study& study = studyNamed(request.id);
    std::vector<std::filesystem::path> places;
    std::vector<std::filesystem::path> folders;
    for (const std::filesystem::path& source : request.sources) {
        // Samples and pasted text have no folder, and a listed file may have gone since.
        if (std::error_code gone; source.is_absolute() && std::filesystem::is_regular_file(source, gone)) {
            if (std::ranges::count(study.corpora, source.filename().string(), &StudyCorpus::file) > 0) {
                places.push_back(source);
            }
            folders.push_back(source.parent_path());
        }
    }
    places.insert(places.end(), folders.begin(), folders.end());
    return studyCorpora(study, request.quick, places, stop);
}

}  // namespace jsongauge::ui
