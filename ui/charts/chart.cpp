#include "ui/charts/chart.h"

#include <QToolTip>

#include "ui/charts/axis_ticker.h"

namespace jsongauge::ui {
namespace {

/// Nothing is measured finer than this, and tick labels would run out of digits.
bool isWorthShowing(const QCPRange& range) {
    return range.size() > range.upper * 1e-4 && range.upper > 1e-6;
}

/// Puts a drawing function on one of a plot's layers.
class Drawing : public QCPLayerable {
public:
    Drawing(QCustomPlot* plot, const QString& layerName, std::function<void(QPainter&)> function)
        : QCPLayerable(plot, layerName), function_(std::move(function)) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override {
        painter->setRenderHint(QPainter::Antialiasing);
    }
    void draw(QCPPainter* painter) override { function_(*painter); }

private:
    std::function<void(QPainter&)> function_;
};

}  // namespace

Chart::Chart() : ticker_(new AxisTicker([this](double value) { return tickLabel(value); })) {
    // Cached labels are pixmaps, which blur when the window moves to a denser screen.
    setPlottingHint(QCP::phCacheLabels, false);
    axisRect()->setAutoMargins(QCP::msNone);
    axisRect()->setMinimumMargins({});
    yAxis->setVisible(false);
    xAxis->setTicker(ticker_);
    xAxis->setTickLabelFont(chartFont(10));
    xAxis->setTickLength(0, 3);
    xAxis->setTickLabelPadding(3);
    xAxis->setSubTicks(false);
    xAxis->setNumberFormat("g");
    xAxis->grid()->setZeroLinePen(Qt::NoPen);
    new Drawing(this, "background", [this](QPainter& painter) { drawUnderGrid(painter); });
    new Drawing(this, "axes", [this](QPainter& painter) { drawData(painter); });
    new Drawing(this, "legend", [this](QPainter& painter) { drawFrame(painter); });
    setFocusPolicy(Qt::StrongFocus);
    applyTheme(Theme::current());
}

void Chart::setSubject(Subject subject) {
    subject_ = std::move(subject);
    prepare();
    replot(rpQueuedReplot);
}

void Chart::setTheme(const Theme& theme) {
    applyTheme(theme);
    prepare();
}

void Chart::applyTheme(const Theme& theme) {
    theme_ = &theme;
    setBackground(theme.surface);
    xAxis->setBasePen(QPen(theme.border, 1));
    xAxis->setTickPen(QPen(theme.border, 1));
    xAxis->setTickLabelColor(theme.mutedText);
    xAxis->grid()->setPen(QPen(theme.grid, 1));
    replot(rpQueuedReplot);
}

void Chart::setView(const AxisView& view) {
    view_ = view;
    replot(rpQueuedReplot);
}

void Chart::zoomBy(double factor) {
    updateLayout();
    // Bars keep their zero in view.
    const double fixed = xAxis->range().lower == 0 ? 0 : 0.5;
    showPart(fixed * (1 - factor), fixed + (1 - fixed) * factor);
}

void Chart::panBy(double share) {
    updateLayout();
    showPart(share, 1 + share);
}

void Chart::showPart(double from, double to) {
    const QRectF plot = plotArea();
    const std::optional<QCPRange> whole = fittingRange(plot.width());
    if (!whole) {
        return;
    }
    const double first = xAxis->coordToPixel(whole->lower);
    const double last = xAxis->coordToPixel(whole->upper);
    const double length = (to - from) * plot.width();
    if (length > last - first - 1) {
        setView({.logScale = view_.logScale});
        return;
    }
    const double left = std::clamp(plot.left() + from * plot.width(), first, last - length);
    const QCPRange range(std::max(whole->lower, xAxis->pixelToCoord(left)), xAxis->pixelToCoord(left + length));
    if (isWorthShowing(range)) {
        setView({.logScale = view_.logScale, .zoom = Interval{range.lower, range.upper}});
    }
}

void Chart::setHighlight(Highlight* highlight) {
    highlight_ = highlight;
    connect(highlight, &Highlight::changed, this, [this] { replot(rpQueuedReplot); });
}

void Chart::setRoom(int namesWidth, int legendHeight) {
    namesWidth_ = namesWidth;
    legendHeight_ = legendHeight;
    replot(rpQueuedReplot);
}

double Chart::pixelOf(double value) const {
    return xAxis->coordToPixel(std::clamp(value, xAxis->range().lower, xAxis->range().upper));
}

QRectF Chart::legendBox() const {
    return QRect(sidePadding, viewport().height() - legendHeight_, viewport().width() - 2 * sidePadding, legendHeight_);
}

void Chart::updateLayout() {
    const QMargins margins =
        QMargins(sidePadding + namesWidth_, headingHeight, rightPadding, axisHeight + legendHeight_) + ownMargins();
    const double length = std::max(1, viewport().width() - margins.left() - margins.right());
    const std::optional<QCPRange> range = fittingRange(length);
    axisRect()->setMargins(margins);
    ticker_->setAxis(logX(), length, preferredTicks());
    xAxis->setScaleType(logX() ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    xAxis->setRange(view_.zoom ? QCPRange(view_.zoom->low, view_.zoom->high) : range.value_or(QCPRange(1, 10)));
    xAxis->setTicks(range.has_value());
    xAxis->setTickLabels(range.has_value());
    xAxis->grid()->setVisible(range.has_value());
    QCustomPlot::updateLayout();
}

void Chart::drawFrame(QPainter& painter) const {
    const QRectF plot = plotArea();
    const QFont titleFont = chartFont(13, true);
    // On the screen, the corner holds the buttons.
    const double right =
        viewport().width() - ownMargins().right() - (highlight_ != nullptr ? rightPadding + buttonsWidth : 0);
    QRectF heading(QPointF(sidePadding + namesWidth_, 2), QPointF(right, headingHeight - 2));
    drawLabel(painter, heading, title(), titleFont, theme_->text);
    heading.setLeft(heading.left() + textWidth(title(), titleFont) + 7);
    const bool sayScale = view_.logScale && highlight_ == nullptr;
    QString note = (view_.zoom ? "zoomed, " : "") + subtitle() + (sayScale ? ", log scale" : "");
    // Where room is short, whole phrases go. An image has no tooltips, so it keeps what it can.
    while (highlight_ != nullptr && !note.isEmpty() && textWidth(note, chartFont(10)) > heading.width()) {
        note.truncate(std::max<qsizetype>(0, note.lastIndexOf(", ")));
    }
    drawLabel(painter, heading.translated(0, 1), note, chartFont(10), theme_->mutedText);

    drawLegend(painter, legendBox(), legendEntries(), *theme_);

    if (drag_ && drag_->selectsRange()) {
        QColor tint = theme_->accent;
        tint.setAlphaF(0.2F);
        painter.fillRect(QRectF(QPointF(drag_->from, plot.top()), QPointF(drag_->to, plot.bottom())).normalized(),
                         tint);
    }
}

bool Chart::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), tooltipAt(help->pos()), this,
                           QRect(help->pos() - QPoint(40, 8), QSize(80, 16)));
        return true;
    }
    if (event->type() == QEvent::Leave && highlight_ != nullptr) {
        highlight_->hover({});
    }
    return QCustomPlot::event(event);
}

void Chart::paintEvent(QPaintEvent* event) {
    // QCustomPlot reads the ratio only once, but the window can move to another screen.
    if (!qFuzzyCompare(bufferDevicePixelRatio(), devicePixelRatioF())) {
        setBufferDevicePixelRatio(devicePixelRatioF());
        replot(rpQueuedRefresh);
    }
    QCustomPlot::paintEvent(event);
}

void Chart::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        const double x = std::clamp(event->position().x(), plotArea().left(), plotArea().right());
        drag_ = Drag{x, x};
    }
}

void Chart::mouseMoveEvent(QMouseEvent* event) {
    if (drag_) {
        drag_->to = std::clamp(event->position().x(), plotArea().left(), plotArea().right());
        replot(rpQueuedReplot);
    } else if (highlight_ != nullptr) {
        highlight_->hover(seriesAt(event->position()));
    }
}

void Chart::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (drag && drag->selectsRange()) {
        const QCPRange range(xAxis->pixelToCoord(drag->from), xAxis->pixelToCoord(drag->to));
        if (isWorthShowing(range)) {
            view_.zoom = Interval{range.lower, range.upper};
        }
    } else if (drag && highlight_ != nullptr) {
        highlight_->select(seriesAt(event->position()));
    }
    replot(rpQueuedReplot);
}

void Chart::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    setView({.logScale = view_.logScale});
}

void Chart::keyPressEvent(QKeyEvent* event) {
    const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    const int last = static_cast<int>(group().ranking.size()) - 1;
    if (step == 0 || highlight_ == nullptr || last < 0) {
        QCustomPlot::keyPressEvent(event);
        return;
    }
    const auto seriesIn = [&](int place) { return group().results[group().ranking[place]].cell.series; };
    int selected = last;
    while (selected >= 0 && seriesIn(selected) != highlight_->selected()) {
        --selected;
    }
    highlight_->select(seriesIn(std::clamp(selected + step, 0, last)));
}

void Chart::wheelEvent(QWheelEvent* event) {
    // The wheel belongs to the scroll area around the charts.
    event->ignore();
}

}  // namespace jsongauge::ui
