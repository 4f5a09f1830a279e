#include "ui/charts/history_chart.h"

#include <cmath>

#include "core/exchange/export/history_table.h"
#include "ui/charts/axis_ticker.h"
#include "ui/charts/line_chart.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

constexpr std::size_t mostRunTicks = 7;

QString tickRatio(double ratio) {
    return plainNumber(ratio) + "×";
}

/// The runs are evenly spaced, from 1, since they come in bursts that a time axis would pile up.
class HistoryChart : public LineChart {
public:
    explicit HistoryChart(std::shared_ptr<const CellHistory> history) : history_(std::move(history)) {
        Subject subject;
        if (!history_->points.empty()) {
            subject.group = std::make_shared<const Group>(Group{.results = {history_->points.back().result}});
        }
        setSubject(std::move(subject));
    }

    QString title() const override { return "Over time"; }

protected:
    QString subtitle() const override { return history_->byP99 ? "p99; lower is better" : "higher is better"; }

    QString tickLabel(double value) const override {
        const double place = std::round(value);
        if (std::abs(value - place) > 1e-6 || place < 1 || place > static_cast<double>(history_->points.size())) {
            return {};
        }
        const RunSummary& run = history_->points[static_cast<std::size_t>(place) - 1].run;
        return QString::number(run.id) + QDateTime::fromMSecsSinceEpoch(run.startedUnixMs).toString(" (MMM d)");
    }

    Plot makePlot() const override {
        const std::size_t count = history_->points.size();
        const double air = std::max(0.3, static_cast<double>(count) * 0.03);
        Plot plot{.xTitle = "run, the oldest first",
                  .xRange = Interval{1 - air, static_cast<double>(count) + air},
                  .ringMeaning = "the engine, machine or corpus changed",
                  .explainsSigns = false};
        for (std::size_t place = 1; place <= count; place += (count + mostRunTicks - 1) / mostRunTicks) {
            plot.xTicks << static_cast<double>(place);
        }
        plot.panels.push_back({.title = history_->byP99 ? "p99" : oneLine(history_->unit),
                               .tickLabel = history_->byP99 ? tickDuration : plainNumber,
                               .curves = {trace([](const HistoryPoint& point) { return point.figure; })},
                               .whyEmpty = "No run has a figure."});
        if (!history_->baseline.empty()) {
            plot.panels.push_back({.title = "speed-up",
                                   .tickLabel = tickRatio,
                                   .curves = {trace([](const HistoryPoint& point) {
                                       return point.vsBaseline ? std::optional(point.vsBaseline->speedup)
                                                               : std::nullopt;
                                   })},
                                   .whyEmpty = "No run has the baseline too.",
                                   .limit = 1,
                                   .limitLabel = oneLine(history_->baseline)});
        }
        return plot;
    }

private:
    Curve trace(std::optional<Estimate> (*estimateOf)(const HistoryPoint&)) const {
        Curve curve = curveOf(group().results.front());
        curve.name = oneLine(history_->cell.series);
        for (std::size_t index = 0; index < history_->points.size(); ++index) {
            const HistoryPoint& point = history_->points[index];
            if (const std::optional<Estimate> estimate = estimateOf(point)) {
                curve.points.push_back({.x = static_cast<double>(index + 1),
                                        .y = estimate->median,
                                        .source = index,
                                        .joined = !curve.points.empty() && curve.points.back().source + 1 == index,
                                        .ringed = !point.changes.empty(),
                                        .interval = estimate->interval});
            }
        }
        curve.describe = [this](std::size_t index) {
            const auto table = tableOf(*history_);
            const std::vector<std::string>& row = table.rows[index];
            Facts facts;
            facts.reserve(row.size());
            for (std::size_t column = 0; column < row.size(); ++column) {
                facts.emplace_back(toQt(table.columns[column].heading), toQt(row[column]));
            }
            return facts;
        };
        return curve;
    }

    std::shared_ptr<const CellHistory> history_;
};

}  // namespace

std::unique_ptr<Chart> makeHistoryChart(std::shared_ptr<const CellHistory> history) {
    return std::make_unique<HistoryChart>(std::move(history));
}

}  // namespace jsongauge::ui
