#include "ui/export/footnotes.h"

#include <QMap>

#include "core/analysis/report/notices.h"
#include "core/analysis/report/units.h"
#include "ui/charts/series.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

constexpr qsizetype longestNote = 400;

QString clippedNote(const QString& note) {
    return note.size() > longestNote ? note.left(longestNote) + "…" : note;
}

/// Over several groups a verdict's reason is left out, since it is about one corpus.
QStringList remarksOn(const Result& result, bool severalGroups) {
    QStringList remarks;
    if (result.outcome && !result.outcome->reason.text().empty() && !severalGroups) {
        remarks << oneLine(outcomeText(result).toStdString());
    } else if (isLossy(result)) {
        remarks << "changes some of the values";
    }
    if (result.throughput && !result.skips.empty()) {
        remarks << "skips work: " + skipsText(result);
    }
    std::ranges::transform(result.notes, std::back_inserter(remarks), oneLine);
    return remarks;
}

}  // namespace

QStringList resultNotes(const std::vector<const Group*>& groups) {
    QMap<QString, QStringList> seriesByRemark;
    for (const Group* group : groups) {
        for (const std::size_t index : group->ranking) {
            const Result& result = group->results[index];
            for (const QString& remark : remarksOn(result, groups.size() > 1)) {
                seriesByRemark[remark] << oneLine(result.cell.series);
            }
        }
    }
    QStringList notes;
    for (auto [remark, series] : seriesByRemark.asKeyValueRange()) {
        series.removeDuplicates();
        // A note is a whole sentence, which "each" cannot lead.
        const bool each = series.size() > 1 && !remark.isEmpty() && remark.front().isLower();
        notes << series.join(", ") + (each ? " – each " : " – ") + clippedNote(remark);
    }
    return notes;
}

QStringList runNotes(const Report& report) {
    constexpr qsizetype mostNotes = 6;
    QStringList notes;
    for (const Group& group : report.groups) {
        notes << oneLine(poorFitOf(group));
    }
    for (const std::string& notice : report.notices) {
        notes << clippedNote(oneLine(notice));
    }
    notes.removeAll(QString());
    notes.removeDuplicates();
    if (notes.size() > mostNotes + 1) {
        return notes.first(mostNotes) << QString("The report has %1 more notices.").arg(notes.size() - mostNotes);
    }
    return notes;
}

QString corpusNote(const std::vector<const Group*>& groups) {
    QStringList corpora;
    for (const Group* group : groups) {
        if (const std::optional<CorpusInfo>& corpus = group->corpus) {
            corpora << oneLine(corpus->name + ", " + formatBytes(static_cast<double>(corpus->bytes)) + ", " +
                               formatCount(corpus->documents, "document"));
        }
    }
    corpora.removeDuplicates();
    return corpora.isEmpty() ? QString() : (corpora.size() == 1 ? "File: " : "Files: ") + corpora.join("; ");
}

}  // namespace jsongauge::ui
