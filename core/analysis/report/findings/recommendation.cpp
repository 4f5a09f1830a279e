#include <fmt/core.h>

#include "core/analysis/report/findings/rules.h"
#include "core/analysis/report/findings/terms.h"
#include "core/analysis/report/languages.h"
#include "core/analysis/report/lookup.h"
#include "core/analysis/report/words.h"

namespace jsongauge::findings {

void addRecommendations(const Report& report, Findings& findings) {
    if (report.summary.state != RunState::Complete || report.summary.kind != RunKind::Codec) {
        return;
    }
    for (const std::string& language : report.migration ? std::vector<std::string>() : languagesOf(report.engines)) {
        const std::optional<Decision> decision = decide(report, language);
        if (!decision) {
            continue;
        }
        const Answer answer = answerOf(report, *decision);
        const Group& group = report.groups[decision->work.front().first];
        findings.push_back({.kind = Finding::Kind::Recommendation,
                            .text = joined({fmt::format("For {}: {}.", language, answer.headline), answer.doubt}, " "),
                            .link = detailsLink(group, *resultOf(group, decision->pick))});
    }
}

}  // namespace jsongauge::findings
