#include "ui/views/chart_panel.h"

#include <QSettings>

#include "ui/charts/chart.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

constexpr int smallestScreenRow = 12;
constexpr int smallestWidth = 700;

}  // namespace

ChartPanel::ChartPanel(Session& session) : session_(session) {
    setProperty("look", "card");
    setAccessibleName("Charts");
    setWidget(new QWidget);
    setFocusPolicy(Qt::NoFocus);
    for (const ChartTab& tab : chartTabs()) {
        for (const ChartRow::Member& member : rows_.try_emplace(&tab, tab.name).first->second.members()) {
            adopt(member);
        }
    }
    present(chartTabs().front(), {});
    const Commands& commands = session.commands;
    zooms_ = {commands.on(Command::ZoomIn, this, [this] { current().chart->zoomBy(0.5); }),
              commands.on(Command::ZoomOut, this, [this] { current().chart->zoomBy(2); }),
              commands.on(Command::MoveLeft, this, [this] { current().chart->panBy(-0.25); }),
              commands.on(Command::MoveRight, this, [this] { current().chart->panBy(0.25); })};
    allowZoom(false);
    commands.on(Command::ResetZoom, this, [this] { resetZoom(); });
    commands.onToggle(Command::FillWindow, this, [this](bool filled) { alone_ = filled ? current().kind : nullptr; });
}

void ChartPanel::adopt(const ChartRow::Member& member) {
    const ChartKind* kind = member.kind;
    Chart* chart = charts_[kind] = member.chart.get();
    chart->setParent(widget());
    chart->setHighlight(&session_.highlight);
    chart->setAccessibleName(QString(kind->title) + " chart");
    chart->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(chart, &QWidget::customContextMenuRequested, this,
            [this, kind, chart](const QPoint& position) { showContextMenu(*kind, chart->mapToGlobal(position)); });
    if (kind->logAxis != LogAxis::Never) {
        addScaleSwitch(*kind, *chart);
    }
    QToolButton* fill = fillButtons_[kind] = new QToolButton(chart);
    fill->setProperty("look", "chip");
    fill->setText("↗");
    fill->setToolTip("Fill the window with this chart, or go back (F11)");
    fill->setFocusPolicy(Qt::NoFocus);
    connect(fill, &QToolButton::clicked, this, [this, chart] {
        chart->setFocus();
        session_.commands[Command::FillWindow]->trigger();
    });
}

void ChartPanel::addScaleSwitch(const ChartKind& kind, Chart& chart) {
    const QString setting = QString("logScale/") + kind.name;
    QAction* action = session_.commands[Menu::LogAxes].addAction(QString("Logarithmic ") + kind.title + " Axis");
    action->setShortcut(QKeySequence(kind.logKey));
    action->setIconText("log");
    action->setToolTip(QString("Logarithmic axis (") + kind.logKey + ")");
    action->setCheckable(true);
    action->setChecked(QSettings().value(setting, chart.view().logScale).toBool());
    chart.setView({.logScale = action->isChecked()});
    connect(action, &QAction::toggled, &chart, [&chart, setting](bool logScale) {
        chart.setView({.logScale = logScale});
        QSettings().setValue(setting, logScale);
    });

    QToolButton* button = makeChip(action);
    button->setParent(&chart);
    scaleButtons_[&kind] = button;
}

void ChartPanel::showContextMenu(const ChartKind& kind, const QPoint& globalPosition) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction("&Copy This Chart", this, [this, &kind] { emit copyRequested(kind.name); });
    menu->addAction("&Export This Chart…", this, [this, &kind] { emit exportRequested(kind.name); });
    if (shown_->members().size() > 1) {
        menu->addAction("Copy &All Charts", this, [this, &kind] { emit copyRequested(kind.tab); });
        menu->addAction("E&xport All Charts…", this, [this, &kind] { emit exportRequested(kind.tab); });
    }
    menu->addSeparator();
    if (const auto button = scaleButtons_.find(&kind); button != scaleButtons_.end()) {
        menu->addAction(button->second->defaultAction());
    }
    menu->addActions({session_.commands[Command::ResetZoom], session_.commands[Command::FillWindow]});
    menu->popup(globalPosition);
}

void ChartPanel::present(const ChartTab& tab, const Subject& subject) {
    shown_ = &rows_.at(&tab);
    shown_->setSubject(subject, alone_);
    const QString answer = tab.caption(subject).headline;
    for (const ChartRow::Member& member : shown_->members()) {
        member.chart->setAccessibleDescription(answer + " F12 shows the figures as a table.");
    }
    for (const auto& [kind, chart] : charts_) {
        chart->setVisible(std::ranges::count(shown_->members(), kind, &ChartRow::Member::kind) > 0);
    }
    arrange();
}

void ChartPanel::allowZoom(bool allowed) {
    for (QAction* action : zooms_) {
        action->setEnabled(allowed);
    }
}

void ChartPanel::resetZoom() {
    for (const auto& [kind, chart] : charts_) {
        chart->setView({.logScale = chart->view().logScale});
    }
}

void ChartPanel::focusChart(std::string_view name) {
    const std::vector<ChartRow::Member>& members = shown_->members();
    const auto named = std::ranges::find_if(members, [&](const auto& member) { return name == member.kind->name; });
    (named != members.end() ? *named : members.front()).chart->setFocus();
}

const ChartRow::Member& ChartPanel::current() const {
    const std::vector<ChartRow::Member>& members = shown_->members();
    const auto focused =
        std::ranges::find_if(members, [this](const auto& each) { return each.chart.get() == focusWidget(); });
    return focused != members.end() ? *focused : members.front();
}

std::vector<const Chart*> ChartPanel::shown() const {
    std::vector<const Chart*> charts;
    std::ranges::transform(shown_->members(), std::back_inserter(charts),
                           [](const auto& each) { return each.chart.get(); });
    return charts;
}

AxisViews ChartPanel::views() const {
    AxisViews views;
    for (const auto& [kind, chart] : charts_) {
        views[kind->name] = chart->view();
    }
    return views;
}

void ChartPanel::arrange() {
    const int rowWidth = std::max({smallestWidth, shown_->leastWidth(), viewport()->width()});
    const std::vector<int> widths = shown_->arrange(rowWidth);
    const int rowHeight = std::max(shown_->heightFor(smallestScreenRow), viewport()->height());
    int left = 0;
    for (std::size_t index = 0; index < widths.size(); ++index) {
        const auto& [kind, chart] = shown_->members()[index];
        chart->setGeometry(left, 0, widths[index], rowHeight);
        const int corner = widths[index] - chart->rightRoom();
        fillButtons_.at(kind)->setGeometry(corner - 19, 7, 19, 17);
        if (const auto button = scaleButtons_.find(kind); button != scaleButtons_.end()) {
            button->second->setGeometry(corner - Chart::buttonsWidth, 7, 28, 17);
        }
        left += widths[index];
    }
    widget()->resize(rowWidth, rowHeight);
}

bool ChartPanel::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Resize && shown_ != nullptr) {
        arrange();
    }
    return QScrollArea::viewportEvent(event);
}

void ChartPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        for (const auto& [kind, chart] : charts_) {
            chart->setTheme(Theme::current());
        }
    }
    QScrollArea::changeEvent(event);
}

}  // namespace jsongauge::ui
