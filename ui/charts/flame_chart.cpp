#include "ui/charts/chart.h"
#include "ui/charts/flame_drawing.h"

namespace jsongauge::ui {
namespace {

constexpr int mostRows = 100;
/// That of the rows which Chart::heightInRows counts, in an image that fits its content.
constexpr double chartRowHeight = 30;
constexpr double leastRowHeight = 11;
constexpr double usualWidth = 1000;

/// The flame graph in an image. On the screen, the explorer draws it.
class FlameChart : public Chart {
public:
    FlameChart() { xAxis->setVisible(false); }

    QString title() const override {
        return flame() && flame()->differential() ? "Differential flame graph" : "Flame graph";
    }
    int heightInRows() const override { return qCeil(std::min(rows_, mostRows) * flameRowHeight / chartRowHeight); }

    /// The explorer has the table of functions.
    std::vector<ChartFigures> figures() const override { return {}; }

    std::vector<LegendEntry> legendEntries() const override {
        return flame() ? flameLegend(*flame(), theme()) : std::vector<LegendEntry>();
    }

protected:
    void prepare() override { rows_ = flame() ? flame()->layOut(usualWidth).back().row + 1 : 0; }
    QString subtitle() const override { return flame() ? flame()->meaning() : QString(); }
    QString tickLabel(double /*value*/) const override { return {}; }
    std::optional<QCPRange> fittingRange(double /*axisPixels*/) const override { return {}; }
    void drawUnderGrid(QPainter& /*painter*/) const override {}
    QString tooltipAt(QPointF /*position*/) const override { return {}; }
    std::string seriesAt(QPointF /*position*/) const override { return {}; }

    void drawData(QPainter& painter) const override {
        if (!flame()) {
            return;
        }
        QRectF area = plotArea();
        const std::vector<FlameBox> boxes = flame()->layOut(area.width());
        const int rows = boxes.back().row + 1;
        const double rowHeight = std::clamp(std::floor(area.height() / std::min(rows, mostRows)), leastRowHeight, 28.0);
        const int shown = std::min(rows, qFloor(area.height() / rowHeight));
        area.setHeight(shown * rowHeight);
        drawFlame(painter, *flame(), boxes, {QRectF(area.topLeft(), QSizeF(area.width(), rowHeight))}, area, theme());
        if (shown < rows) {
            drawLabel(painter, {area.left(), area.bottom(), area.width(), legendLineHeight},
                      QString("Deeper rows left out: %1").arg(rows - shown), chartFont(10), theme().mutedText);
        }
    }

private:
    const std::shared_ptr<const Flame>& flame() const { return subject().flame; }

    int rows_ = 0;
};

}  // namespace

std::unique_ptr<Chart> makeFlameChart() {
    return std::make_unique<FlameChart>();
}

}  // namespace jsongauge::ui
