#include <QApplication>
#include <QTimer>

#include "core/analysis/report/units.h"
#include "core/model/names.h"
#include "ui/charts/axis_ticker.h"
#include "ui/charts/row_chart.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

/// A short visit to a server that is mostly idle gives a handful of samples, and "100%" then means little.
bool isRough(const Result& result) {
    return result.cpu && result.cpu->samples < 20;
}

/// Stacked bars of 100%.
class CpuChart : public RowChart {
public:
    CpuChart() {
        secondClick_.setSingleShot(true);
        connect(&secondClick_, &QTimer::timeout, this, &CpuChart::explore);
    }

    QString title() const override { return "CPU share"; }

protected:
    std::vector<LegendEntry> markEntries() const override {
        std::vector<LegendEntry> entries;
        for (const CpuCategory category : cpuCategories) {
            if (isSpentIn(category)) {
                entries.push_back({meaningOf(category), [this, category](QPainter& painter, const QRectF& box) {
                                       painter.fillRect(box, segmentColor(category));
                                   }});
            }
        }
        if (std::ranges::any_of(group().results, isRough)) {
            entries.push_back(signEntry("~", "rough: few samples", theme()));
        }
        return entries;
    }

    QString subtitle() const override { return subject().report->summary.kind == RunKind::Load ? "server" : ""; }
    QString tickLabel(double value) const override { return plainNumber(value) + "%"; }
    bool hasFigure(const Result& result) const override { return result.cpu.has_value(); }
    std::optional<QCPRange> fittingRange(double /*axisPixels*/) const override { return QCPRange(0, 100); }

    void drawRow(QPainter& painter, const Result& result, const QRectF& row) const override {
        double before = 0;
        for (const CpuCategory category : cpuCategories) {
            const double fraction = result.cpu->fraction(category);
            QRectF segment = barBand(row);
            segment.setLeft(pixelOf(100 * before));
            segment.setRight(pixelOf(100 * (before + fraction)));
            before += fraction;
            if (segment.width() <= 0) {
                continue;
            }
            painter.fillRect(segment.adjusted(0, 0, segment.width() > 3 ? -1 : 0, 0), segmentColor(category));
            const QString percent = (isRough(result) ? "~" : "") + toQt(formatPercent(fraction));
            if (textWidth(percent, chartFont(10)) + 2 <= segment.width()) {
                drawLabel(painter, segment, percent, chartFont(10), textColorOn(segmentColor(category)),
                          Qt::AlignHCenter);
            }
        }
    }

    Facts factsOf(const Result& result) const override {
        Facts facts;
        for (const CpuCategory category : cpuCategories) {
            if (isSpentIn(category)) {
                facts.emplace_back(meaningOf(category), toQt(formatPercent(result.cpu->fraction(category))));
            }
        }
        facts.emplace_back("Stack samples", toQt(formatCount(static_cast<std::uint64_t>(result.cpu->samples))));
        return facts;
    }

    QString hintFor(const Result& result) const override { return result.profile ? "a segment to see its stacks" : ""; }

    void mousePressEvent(QMouseEvent* event) override {
        pressedAt_ = event->position();
        RowChart::mousePressEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        setCursor(segmentAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
        RowChart::mouseMoveEvent(event);
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        RowChart::mouseReleaseEvent(event);
        const std::optional<QPointF> pressedAt = std::exchange(pressedAt_, std::nullopt);
        const std::optional<CpuCategory> category = segmentAt(event->position());
        if (category && pressedAt && (event->position() - *pressedAt).manhattanLength() <= 5 &&
            event->button() == Qt::LeftButton) {
            clicked_ = {seriesAt(event->position()), *category};
            // On a zoomed chart, the click may be the first of the two that reset it.
            view().zoom ? secondClick_.start(QApplication::doubleClickInterval()) : explore();
        }
    }

    void mouseDoubleClickEvent(QMouseEvent* event) override {
        secondClick_.stop();
        RowChart::mouseDoubleClickEvent(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && highlight() != nullptr) {
            highlight()->explore(highlight()->selected(), std::nullopt);
        } else {
            RowChart::keyPressEvent(event);
        }
    }

private:
    bool isSpentIn(CpuCategory category) const {
        return std::ranges::any_of(group().results,
                                   [&](const Result& each) { return each.cpu && each.cpu->fraction(category) > 0; });
    }

    void explore() { highlight()->explore(clicked_.first, clicked_.second); }

    /// Only one that has stacks to explore.
    std::optional<CpuCategory> segmentAt(QPointF position) const {
        const Result* result = resultAt(position);
        if (result == nullptr || !result->profile || highlight() == nullptr || !plotArea().contains(position)) {
            return std::nullopt;
        }
        double end = 0;
        for (const CpuCategory category : cpuCategories) {
            end += result->cpu->fraction(category);
            if (result->cpu->fraction(category) > 0 && position.x() <= pixelOf(100 * end)) {
                return category;
            }
        }
        return std::nullopt;
    }

    QString meaningOf(CpuCategory category) const {
        const std::optional<Op> op = fromName<Op>(valueOf(group().parameters, parameter::op));
        return category == CpuCategory::Memory  ? "allocation and GC"
               : category != CpuCategory::Codec ? toQt(nameOf(category))
               : !op                            ? "JSON"
               : op == Op::Decode               ? "parsing"
                                                : "encoding";
    }

    /// The strong blue belongs to the pick.
    QColor segmentColor(CpuCategory category) const {
        return blend(theme().categoryColor(category), theme().surface, category == CpuCategory::Codec ? 0.4 : 0);
    }

    std::optional<QPointF> pressedAt_;
    std::pair<std::string, CpuCategory> clicked_;
    QTimer secondClick_;
};

}  // namespace

std::unique_ptr<Chart> makeCpuChart() {
    return std::make_unique<CpuChart>();
}

}  // namespace jsongauge::ui
