#include "ui/charts/series.h"

#include <QFontMetricsF>

#include <array>

#include "core/analysis/report/lookup.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

bool isUnverified(const Result& result) {
    return result.outcome && result.outcome->verdict == Verdict::Unverified;
}

bool hadErrors(const Result& result) {
    return result.load() && result.load()->errors > 0;
}

struct Sign {
    const char* character = nullptr;
    const char* meaning = nullptr;
    bool (*marks)(const Result&) = nullptr;
};

constexpr std::array signs{Sign{"≈", "changes some of the values", isLossy},
                           Sign{"*", "unverified: its replies vary", isUnverified}, Sign{"!", "had errors", hadErrors},
                           Sign{"†", "limited by the load generator", limitedByGenerator}};

}  // namespace

bool isStream(const Result& result) {
    return result.cell.is(Io::Stream);
}

QString skipsText(const Result& result) {
    QStringList skips;
    std::ranges::transform(result.skips, std::back_inserter(skips), oneLine);
    return skips.join(", ");
}

void addQualifications(Facts& facts, const Result& result) {
    facts.emplace_back("Skips work", skipsText(result));
    facts.emplace_back("Note", toQt(result.engine.caveat));
    for (const std::string& note : result.notes) {
        facts.emplace_back("Note", toQt(note));
    }
}

QString signedName(const Result& result) {
    QString suffix;
    for (const Sign& sign : signs) {
        suffix += sign.marks(result) ? sign.character : "";
    }
    // The end of a URL tells it from its neighbours as much as its start, and the signs must survive.
    const QString name = QFontMetricsF(chartFont(12, true)).elidedText(oneLine(titleOf(result)), Qt::ElideMiddle, 215);
    return suffix.isEmpty() ? name : name + " " + suffix;
}

std::vector<LegendEntry> signEntries(const std::vector<Result>& results, const Theme& theme) {
    std::vector<LegendEntry> entries;
    for (const Sign& sign : signs) {
        if (std::ranges::any_of(results, sign.marks)) {
            entries.push_back(signEntry(sign.character, sign.meaning, theme));
        }
    }
    return entries;
}

}  // namespace jsongauge::ui
