#include "ui/export/history_export.h"

#include "core/analysis/report/units.h"
#include "core/exchange/export/history_table.h"
#include "core/model/error.h"
#include "ui/charts/chart.h"
#include "ui/charts/history_chart.h"
#include "ui/export/figure.h"
#include "ui/export/image_formats.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

constexpr qsizetype mostChanges = 6;

QStringList notesOn(const CellHistory& history) {
    QStringList notes;
    for (const HistoryPoint& point : history.points) {
        QStringList changes;
        std::ranges::transform(point.changes, std::back_inserter(changes), oneLine);
        if (!changes.isEmpty()) {
            notes << "Run " + QString::number(point.run.id) + " – " + changes.join("; ").left(400);
        }
    }
    notes = notes.last(std::min(notes.size(), mostChanges));
    if (!history.points.empty()) {
        const HistoryPoint& last = history.points.back();
        notes << joinParts({"Last: " + versionText(last.result.engine), oneLine(formatMachine(last.machine)),
                            toQt(formatTime(last.run.startedUnixMs))});
    }
    return notes;
}

}  // namespace

std::function<std::string()> drawHistory(const std::shared_ptr<const CellHistory>& history,
                                         const std::filesystem::path& file, bool dark) {
    const QString extension = toQt(file.extension().string()).toLower();
    if (extension == ".csv") {
        return [history] { return toCsv(*history); };
    }
    if (!isImageName(file)) {
        throw InputError(file.string() + ": the name must end in .png, .svg, .pdf or .csv");
    }
    const ImageOptions options{.dark = dark};
    Figure figure(makeHistoryChart(history),
                  {.title = oneLine(history->cell.label), .headline = oneLine(history->headline)}, notesOn(*history),
                  options);
    return [encode = imageFormatOf(file).draw(figure, options.scale)] { return encode().toStdString(); };
}

}  // namespace jsongauge::ui
