#pragma once

#include <qcustomplot.h>

#include <optional>

#include "core/analysis/report/report.h"
#include "ui/charts/axis_view.h"
#include "ui/charts/highlight.h"
#include "ui/charts/marks.h"
#include "ui/charts/subject.h"
#include "ui/style/text.h"

namespace jsongauge::ui {

class AxisTicker;

/// A row of a chart's table.
struct ChartFigures {
    QString series;
    Facts facts;
};

/// What every chart has: a heading, a legend, the theme, tooltips, and an x axis that zooms and may be logarithmic.
class Chart : public QCustomPlot {
public:
    static constexpr int headingHeight = 30;
    static constexpr int axisHeight = 24;
    static constexpr int sidePadding = 12;
    static constexpr int rightPadding = 18;
    /// Of those in its corner, on the screen.
    static constexpr int buttonsWidth = 50;

    Chart();

    void setSubject(Subject subject);
    void setTheme(const Theme& theme);
    void setView(const AxisView& view);
    const AxisView& view() const { return view_; }
    /// Under 1 zooms in. It stops at the range that fits the data.
    void zoomBy(double factor);
    /// By that share of the axis.
    void panBy(double share);
    /// Links hover and selection with the other views.
    void setHighlight(Highlight* highlight);
    /// Room to the left of the plot and below its axis. Neighbours are given the same, so that their rows align.
    void setRoom(int namesWidth, int legendHeight);

    /// To the right of the plot.
    int rightRoom() const { return rightPadding + ownMargins().right(); }

    virtual QString title() const = 0;
    virtual std::vector<LegendEntry> legendEntries() const = 0;
    /// All that it draws, as text.
    virtual std::vector<ChartFigures> figures() const = 0;
    /// The room that its rows' names need, when it is the first of several.
    virtual int widthOfNames() const { return 0; }
    /// The width below which it could not be read, without its rows' names.
    virtual int leastWidth() const { return 0; }
    /// How tall its plot should be, in rows of a chart that has them.
    virtual int heightInRows() const = 0;

protected:
    /// Called when the subject or the theme has changed.
    virtual void prepare() {}
    /// Room around the plot for what the chart draws there itself.
    virtual QMargins ownMargins() const { return {}; }
    virtual bool logX() const { return view_.logScale; }
    virtual QVector<double> preferredTicks() const { return {}; }
    /// The unit, and which way is better.
    virtual QString subtitle() const = 0;
    virtual QString tickLabel(double value) const = 0;
    /// The x range that shows all the data on an axis of that length; absent when there is no data.
    virtual std::optional<QCPRange> fittingRange(double axisPixels) const = 0;
    virtual void drawUnderGrid(QPainter& painter) const = 0;
    virtual void drawData(QPainter& painter) const = 0;
    virtual QString tooltipAt(QPointF position) const = 0;
    /// The series that a click or hover there means, or an empty string.
    virtual std::string seriesAt(QPointF position) const = 0;

    const Subject& subject() const { return subject_; }
    const Group& group() const { return *subject_.group; }
    /// Whether what is missing may still come.
    bool measuring() const { return subject_.report->summary.state == RunState::Running; }
    const Theme& theme() const { return *theme_; }
    /// Null in an exported image.
    Highlight* highlight() const { return highlight_; }
    int namesWidth() const { return namesWidth_; }
    QRectF plotArea() const { return axisRect()->rect(); }
    QRectF legendBox() const;
    /// Where `value` lies, held within the plot.
    double pixelOf(double value) const;
    bool inView(double value) const { return xAxis->range().contains(value); }

    void updateLayout() override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Drag {
        double from = 0;
        double to = 0;

        bool selectsRange() const { return std::abs(to - from) > 5; }
    };

    /// From and to shares of the axis as it is now, moved to lie within the data.
    void showPart(double from, double to);
    void applyTheme(const Theme& theme);
    void drawFrame(QPainter& painter) const;

    Subject subject_;
    const Theme* theme_ = nullptr;
    Highlight* highlight_ = nullptr;
    AxisView view_;
    int namesWidth_ = 0;
    int legendHeight_ = 0;
    QSharedPointer<AxisTicker> ticker_;
    std::optional<Drag> drag_;
};

}  // namespace jsongauge::ui
