#include <cmath>

#include "core/analysis/report/lookup.h"
#include "core/analysis/report/units.h"
#include "ui/charts/chart.h"
#include "ui/charts/grid_heading.h"
#include "ui/charts/series.h"

namespace jsongauge::ui {
namespace {

constexpr int leastColumnWidth = 38;
constexpr int meanWidth = 62;
constexpr int meanGap = 6;
constexpr int gridSwatchRoom = 16;

/// Blue for faster and orange for slower, which colour-blind readers tell apart. Full at eightfold.
QColor shadeOf(double speedup, const Theme& theme) {
    const QColor full =
        speedup >= 1 ? QColor(theme.dark ? 0x6db3f2 : 0x1763ab) : QColor(theme.dark ? 0xf5a04a : 0xd9730d);
    return blend(theme.grid, full, std::min(1.0, std::abs(std::log2(speedup)) / 3));
}

/// No longer than a narrow square holds.
QString ratioText(double speedup) {
    return speedup < 1 ? QString::number(speedup, 'f', speedup < 0.005 ? 3 : 2) + "×" : toQt(formatRatio(speedup));
}

/// Every series against every group, and their geometric mean as a last column.
class OverviewChart : public Chart {
public:
    OverviewChart() { xAxis->setVisible(false); }

    QString title() const override { return "Overview"; }
    int leastWidth() const override { return sidePadding + columnCount() * leastColumnWidth + meanWidth + sidePadding; }
    /// Two lines of the heading nearly fit in the room of the absent axis.
    int heightInRows() const override { return rowCount() + std::max(0, heading_.height(leastColumnWidth) / 14 - 2); }

    int widthOfNames() const override {
        double widest = 0;
        for (int row = 0; row < rowCount(); ++row) {
            widest = std::max(widest, textWidth(signedName(*representatives_[row]), chartFont(11)));
        }
        return gridSwatchRoom + qCeil(widest) + 6;
    }

    std::vector<ChartFigures> figures() const override {
        std::vector<ChartFigures> rows;
        for (int row = 0; row < rowCount(); ++row) {
            const OverviewRow& line = overview().rows[row];
            Facts facts{{"Geometric mean", toQt(line.geometricMean ? formatRatio(*line.geometricMean) : dash)},
                        {"Groups", QString("%1 of %2").arg(line.groupsCounted).arg(columnCount())}};
            for (int column = 0; column < columnCount(); ++column) {
                const Group& each = groups()[column];
                facts.emplace_back(oneLine(each.name),
                                   line.speedups[column] ? comparisonText(*resultOf(each, line.series)) : dash);
            }
            rows.push_back({oneLine(line.series), std::move(facts)});
        }
        return rows;
    }

    std::vector<LegendEntry> legendEntries() const override {
        std::vector<LegendEntry> entries;
        for (const auto& [speedup, text] :
             {std::pair{0.125, "8× slower"}, {0.5, "2× slower"}, {1, "same"}, {2, "2× faster"}, {8, "8× faster"}}) {
            entries.push_back({text, [color = shadeOf(speedup, theme())](QPainter& painter, const QRectF& box) {
                                   painter.fillRect(box, color);
                               }});
        }
        entries.push_back(signEntry("~", "too close to call, or too few rounds", theme()));
        entries.push_back(signEntry(dash, "no figure", theme()));
        entries.push_back(signEntry("*", "mean of fewer groups", theme()));
        if (std::ranges::any_of(representatives_, [](const Result* each) { return isLossy(*each); })) {
            entries.push_back(signEntry("≈", "changes values in some", theme()));
        }
        return entries;
    }

protected:
    void prepare() override {
        heading_ = GridHeading(groups());
        representatives_.clear();
        if (!subject().report->overview()) {
            return;
        }
        for (const OverviewRow& row : overview().rows) {
            const Result* chosen = nullptr;
            for (const Group& each : groups()) {
                const Result* result = resultOf(each, row.series);
                chosen = result != nullptr && (chosen == nullptr || isLossy(*result)) ? result : chosen;
            }
            representatives_.push_back(chosen);
        }
    }

    /// It has no axis, and takes that room back.
    QMargins ownMargins() const override {
        return {0, heading_.height(columnWidth()), sidePadding - rightPadding, 4 - axisHeight};
    }
    QString subtitle() const override {
        return rowCount() == 0 ? QString()
                               : joinParts({"speed-up over " + oneLine(overview().baseline), heading_.shared()});
    }
    QString tickLabel(double /*value*/) const override { return {}; }
    std::optional<QCPRange> fittingRange(double /*axisPixels*/) const override { return std::nullopt; }

    void drawUnderGrid(QPainter& painter) const override {
        for (int row = 0; row < rowCount() && highlight() != nullptr; ++row) {
            const std::string& series = overview().rows[row].series;
            if (highlight()->selects(series) || highlight()->hovers(series)) {
                painter.fillRect(QRectF(0, square(row, 0).top(), viewport().width(), rowHeight()),
                                 highlight()->selects(series) ? theme().selection : theme().hover);
            }
        }
    }

    void drawData(QPainter& painter) const override {
        const double top = plotArea().top();
        heading_.draw(painter, {plotArea().left(), top - heading_.height(columnWidth())}, columnWidth(), theme());
        drawLabel(painter, {square(0, columnCount()).left() - 2, top - 14, meanWidth - meanGap + 4, 14}, "geomean",
                  chartFont(10, true), theme().text, Qt::AlignHCenter);
        for (int row = 0; row < rowCount(); ++row) {
            drawRow(painter, row);
        }
        for (const int column : heading_.mainDivisions()) {
            painter.fillRect(QRectF(square(0, column).left() - 1.5, top, 2, rowCount() * rowHeight()), theme().surface);
        }
    }

    QString tooltipAt(QPointF position) const override {
        const int row = rowAt(position);
        const int column = columnAt(position);
        if (row < 0 || column < 0) {
            return tooltipHtml(column >= 0 && column < columnCount() ? toQt(groups()[column].name)
                                                                     : "Click a square to open its charts.");
        }
        const OverviewRow& line = overview().rows[row];
        if (column == columnCount()) {
            return tooltipHtml(toQt(line.series),
                               {{"Geometric mean", toQt(line.geometricMean ? formatRatio(*line.geometricMean) : dash)},
                                {"Groups", QString("%1 of %2").arg(line.groupsCounted).arg(columnCount())}});
        }
        Facts facts{{"Group", toQt(groups()[column].name)}};
        if (const Result* result = resultOf(groups()[column], line.series)) {
            facts.emplace_back("Median", result->throughput ? toQt(formatNumber(result->throughput->median) + " " +
                                                                   groups()[column].throughputUnit)
                                                            : "");
            facts.emplace_back("Compared", line.speedups[column] ? comparisonText(*result) : dash);
            facts.emplace_back("Verdict", outcomeText(*result));
            addQualifications(facts, *result);
        }
        return tooltipHtml(toQt(line.series), facts);
    }

    std::string seriesAt(QPointF position) const override {
        const int row = rowAt(position);
        return row < 0 ? std::string() : overview().rows[row].series;
    }

    /// There is nothing to zoom, so no drag begins.
    void mousePressEvent(QMouseEvent* /*event*/) override {}

    void mouseReleaseEvent(QMouseEvent* event) override {
        if (event->button() != Qt::LeftButton || highlight() == nullptr) {
            return;
        }
        const std::string series = seriesAt(event->position());
        if (const int column = columnAt(event->position()); column >= 0 && column < columnCount() && !series.empty()) {
            highlight()->open(column, series);
        } else {
            highlight()->select(series);
        }
    }

    void keyPressEvent(QKeyEvent* event) override {
        const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
        if (step == 0 || highlight() == nullptr || rowCount() == 0) {
            Chart::keyPressEvent(event);
            return;
        }
        const std::vector<OverviewRow>& rows = overview().rows;
        const auto selected = std::ranges::find(rows, highlight()->selected(), &OverviewRow::series);
        const int row = selected == rows.end() ? 0 : static_cast<int>(selected - rows.begin()) + step;
        highlight()->select(rows[std::clamp(row, 0, rowCount() - 1)].series);
    }

private:
    const Overview& overview() const { return *subject().report->overview(); }
    const std::vector<Group>& groups() const { return subject().report->groups; }
    int rowCount() const { return static_cast<int>(representatives_.size()); }
    int columnCount() const { return static_cast<int>(groups().size()); }
    double rowHeight() const { return std::clamp(plotArea().height() / std::max(1, rowCount()), 1.0, 44.0); }

    double columnWidth() const {
        const double room = viewport().width() - 2 * sidePadding - namesWidth() - meanWidth;
        return std::clamp(room / std::max(1, columnCount()), 1.0, 160.0);
    }

    /// The column after the groups' is the mean's.
    QRectF square(int row, int column) const {
        const QRectF box(plotArea().left() + column * columnWidth(), plotArea().top() + row * rowHeight(),
                         columnWidth(), rowHeight());
        return column < columnCount() ? box
                                      : QRectF(box.left() + meanGap, box.top(), meanWidth - meanGap, box.height());
    }

    // These two give -1 outside the grid.
    int rowAt(QPointF position) const {
        const int row = qFloor((position.y() - plotArea().top()) / rowHeight());
        return row >= 0 && row < rowCount() ? row : -1;
    }

    int columnAt(QPointF position) const {
        const double x = position.x() - plotArea().left();
        const bool inside = x >= 0 && position.x() <= square(0, columnCount()).right();
        return inside ? std::min(qFloor(x / columnWidth()), columnCount()) : -1;
    }

    void drawSquare(QPainter& painter, const QRectF& box, const QString& text, const QColor& color, bool bold) const {
        painter.fillRect(box.adjusted(0, 0, -1, -1), color);
        drawLabel(painter, box.adjusted(-2, 0, 1, -1), text, chartFont(box.width() < 50 ? 10 : 11, bold),
                  textColorOn(color), Qt::AlignHCenter);
    }

    void drawRow(QPainter& painter, int row) const {
        const OverviewRow& line = overview().rows[row];
        const QRectF name(sidePadding + gridSwatchRoom, square(row, 0).top(), namesWidth() - gridSwatchRoom,
                          rowHeight());
        drawSwatch(painter, {sidePadding + 5.0, name.center().y()}, theme().seriesColor(*representatives_[row]));
        drawLabel(painter, name, signedName(*representatives_[row]), chartFont(11), theme().text);
        for (int column = 0; column < columnCount(); ++column) {
            if (const std::optional<Comparison>& comparison = line.speedups[column]) {
                const bool unresolved = comparison->call == Call::Unresolved;
                const double speedup = comparison->speedup.median;
                drawSquare(painter, square(row, column), (unresolved ? "~" : "") + ratioText(speedup),
                           shadeOf(speedup, theme()), false);
            } else {
                drawLabel(painter, square(row, column), dash, chartFont(10), theme().mutedText, Qt::AlignHCenter);
            }
        }
        const QRectF mean = square(row, columnCount());
        if (line.geometricMean) {
            drawSquare(painter, mean,
                       ratioText(*line.geometricMean) + (line.groupsCounted < groups().size() ? "*" : ""),
                       shadeOf(*line.geometricMean, theme()), true);
        } else {
            drawLabel(painter, mean, dash, chartFont(10), theme().mutedText, Qt::AlignHCenter);
        }
    }

    GridHeading heading_;
    /// For each row, the result that gives its name and colour: a lossy one, if it has any.
    std::vector<const Result*> representatives_;
};

}  // namespace

std::unique_ptr<Chart> makeOverviewChart() {
    return std::make_unique<OverviewChart>();
}

}  // namespace jsongauge::ui
