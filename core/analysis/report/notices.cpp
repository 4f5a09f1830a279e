#include "core/analysis/report/notices.h"

#include <fmt/format.h>

#include <cmath>

#include "core/analysis/report/units.h"

namespace jsongauge {

std::vector<std::string> noticesOf(const Run& run) {
    constexpr std::size_t mostCorporaNamed = 5;
    std::vector<std::string> notices = run.notices;
    std::size_t corpora = 0;
    for (const CorpusInfo& corpus : run.corpora) {
        if (corpus.route) {
            // They are about the whole HAR file, and name it.
            std::ranges::transform(corpus.notices, std::back_inserter(notices), &Remark::text);
        } else if (!corpus.notices.empty() && ++corpora <= mostCorporaNamed) {
            notices.push_back(corpus.name + ':');
            for (const Remark& notice : corpus.notices) {
                notices.back() += ' ' + notice.text();
            }
        }
    }
    if (corpora > mostCorporaNamed) {
        notices.push_back(fmt::format("`jsongauge inspect` has the notices of {}.",
                                      formatCount(corpora - mostCorporaNamed, "more file")));
    }
    return notices;
}

std::string poorFitOf(const CorpusInfo* corpus, const Cell& cell) {
    // Below this, the type was probably meant for another file.
    constexpr double fewMembers = 0.25;
    if (corpus == nullptr || corpus->typeCoverage.value_or(1) >= fewMembers || !cell.is(Model::Typed)) {
        return "";
    }
    return fmt::format("The type has fields for only {:.0f}% of the members of {}, and the rest is skipped.",
                       std::ceil(*corpus->typeCoverage * 100), corpus->name);
}

std::string poorFitOf(const Group& group) {
    return poorFitOf(group.corpus ? &*group.corpus : nullptr, group.results.front().cell);
}

}  // namespace jsongauge
