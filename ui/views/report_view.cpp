#include "ui/views/report_view.h"

#include <QMessageBox>
#include <QSplitter>

#include "core/model/error.h"
#include "ui/explorer/explorer.h"
#include "ui/style/condition_text.h"
#include "ui/views/chart_panel.h"
#include "ui/views/chart_table.h"
#include "ui/views/chart_tabs.h"
#include "ui/views/details_panel.h"
#include "ui/views/findings_bar.h"
#include "ui/views/group_switcher.h"
#include "ui/views/language_tabs.h"
#include "ui/views/result_table.h"
#include "ui/views/study_panel.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

ReportView::ReportView(const Menus& menus, Highlight& highlight)
    : highlight_(highlight),
      headline_(makeWrappingLabel("headline")),
      answerRow_(makeRow({headline_})),
      switcher_(new GroupSwitcher(menus)),
      tabs_(new ChartTabs(menus)),
      languages_(new LanguageTabs(menus)),
      asTable_(addCommand(menus.view, "Charts as a &Table", "F12", [] {})),
      charts_(new ChartPanel(menus, highlight)),
      chartTable_(new ChartTable),
      explorer_(new Explorer(menus, highlight)),
      findings_(new FindingsBar(menus, this)),
      table_(new ResultTable(highlight)),
      details_(new DetailsPanel(menus, highlight)),
      images_(new ImageCommands(
          menus, [this] { return onShow(); }, this)),
      conditions_(addCommand(menus.view, "Conditions of the &Run", "Ctrl+Alt+I", [this] { showConditions(); })) {
    conditions_->setEnabled(false);
    asTable_->setEnabled(false);
    headline_->setAccessibleDescription("Answer");
    headline_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // Room for two lines, so that the charts keep still while the sentence changes.
    headline_->setMinimumHeight(40);

    QSplitter* lower = makeSplitter("details", Qt::Horizontal, table_, details_, {758, 254});
    study_ = new StudyPanel(menus, lower);
    upper_->addWidget(charts_);
    upper_->addWidget(chartTable_);
    pages_->addWidget(makeSplitter("chartsAndTable", Qt::Vertical, upper_, study_, {335, 150}));
    pages_->addWidget(explorer_);
    QToolButton* tableButton = makeChip(asTable_);
    tableButton->setFixedSize(42, 17);
    QHBoxLayout* above = makeRow({tabs_, languages_, tableButton}, 10);
    above->setStretch(0, 1);
    QVBoxLayout* body = makeColumn({}, 2);
    body->addLayout(above);
    body->addWidget(pages_, 1);
    top_ = makeRow(
        {switcher_, makeButton(images_->copyAction(), "Copy image"), makeButton(images_->exportAction(), "Export…")});
    top_->setStretch(0, 1);
    answerRow_->setStretch(0, 1);
    QVBoxLayout* column = makeColumn({findings_}, 4);
    column->insertLayout(0, answerRow_);
    column->insertLayout(0, top_);
    column->addLayout(body, 1);
    setLayout(column);
    addTableCommands(menus);
    connectViews();
}

void ReportView::connectViews() {
    connect(switcher_, &GroupSwitcher::switched, this, &ReportView::showGroup);
    connect(tabs_, &ChartTabs::changed, this, &ReportView::showGroup);
    connect(&highlight_, &Highlight::opened, this, [this](std::size_t group) {
        switcher_->setCurrent(group);
        tabs_->showSummary();
    });
    connect(&highlight_, &Highlight::explored, this, [this](std::optional<CpuCategory> category) {
        follow({.view = FindingLink::View::Profile,
                .group = subject_.group->name,
                .series = highlight_.selected(),
                .category = category});
    });
    connect(findings_, &FindingsBar::followed, this, &ReportView::follow);
    connect(charts_, &ChartPanel::zoomResetRequested, explorer_, &Explorer::resetZoom);
    connect(explorer_, &Explorer::announced, this, &ReportView::announced);
    connect(explorer_, &Explorer::failed, this, &ReportView::failed);
    connect(charts_, &ChartPanel::exportRequested, images_, &ImageCommands::exportChart);
    connect(charts_, &ChartPanel::copyRequested, images_, &ImageCommands::copyChart);
    connect(images_, &ImageCommands::announced, this, &ReportView::announced);
    connect(images_, &ImageCommands::failed, this, &ReportView::failed);
    connect(languages_, &LanguageTabs::chosen, this, &ReportView::languageChosen);
    connect(details_, &DetailsPanel::announced, this, &ReportView::announced);
}

void ReportView::setReport(std::shared_ptr<const Report> report) {
    subject_.report = std::move(report);
    conditions_->setEnabled(subject_.report->summary.id != 0);
    languages_->setReport(*subject_.report);
    study_->setReport(*subject_.report);
    switcher_->setGroups(subject_.report->groups);
    showGroup();
}

void ReportView::addBesideAnswer(QWidget* widget) {
    answerRow_->addWidget(widget);
}

void ReportView::showGroup() {
    const std::vector<Group>& groups = subject_.report->groups;
    const bool any = !groups.empty();
    auto group = any ? std::shared_ptr<const Group>(subject_.report, &groups[switcher_->current()])
                     : std::make_shared<const Group>();
    if (subject_.group->name != group->name) {
        charts_->resetZoom();
    }
    subject_.group = std::move(group);
    followProfilesOnly();
    tabs_->setSubject(subject_);
    subject_.p99LimitNs = tabs_->p99LimitNs();
    headline_->setText(tabs_->current().caption(subject_).headline);
    if (&tabs_->current() == &tabOf("flame")) {
        explorer_->present(subject_);
        pages_->setCurrentWidget(explorer_);
    } else {
        explorer_->rest();
        charts_->present(tabs_->current(), subject_);
        if (asTable_->isChecked()) {
            chartTable_->present(charts_->shown());
        }
        upper_->setCurrentIndex(asTable_->isChecked() ? 1 : 0);
        pages_->setCurrentIndex(0);
    }
    findings_->setSubject(subject_);
    table_->setGroup(subject_.group);
    details_->setGroup(subject_.group, subject_.report->machine);
    images_->setEnabled(any);
    asTable_->setEnabled(any && pages_->currentWidget() != explorer_);
    charts_->allowZoom(asTable_->isEnabled() && !asTable_->isChecked());
}

std::string ReportView::selectedCell() const {
    const Group& group = *subject_.group;
    const auto selected = std::ranges::find_if(
        group.ranking, [&](std::size_t index) { return highlight_.selects(group.results[index].cell.series); });
    return group.results[selected != group.ranking.end() ? *selected : group.ranking.front()].cell.label;
}

void ReportView::followProfilesOnly() {
    const bool only = subject_.report->summary.kind == RunKind::Import && tabOf("flame").applies(subject_) &&
                      std::ranges::none_of(subject_.group->results, [](const Result& result) {
                          return result.throughput || result.nsPerOp || result.latency;
                      });
    if (const RunId run = only ? subject_.report->summary.id : 0; std::exchange(profilesOnly_, run) != run) {
        const QSignalBlocker quiet(tabs_);
        tabs_->showTab(tabOf(only ? "flame" : "all"));
    }
}

void ReportView::follow(const FindingLink& link) {
    using View = FindingLink::View;
    const std::vector<Group>& groups = subject_.report->groups;
    if (link.view == View::Run) {
        showConditions();
        return;
    }
    if (const auto group = std::ranges::find(groups, link.group, &Group::name); group != groups.end()) {
        switcher_->setCurrent(group - groups.begin());
    }
    const bool profile = link.view == View::Profile || link.view == View::ProfileDifference;
    if (profile) {
        FindingLink wanted = link;
        wanted.against = link.view == View::ProfileDifference ? link.against : "";
        explorer_->prepareFor(wanted);
    }
    highlight_.select(link.series);
    try {
        tabs_->showTab(tabOf(profile ? "flame" : link.view == View::Chart && !link.chart.empty() ? link.chart : "all"));
    } catch (const Error& error) {
        tabs_->showSummary();
        emit failed(toQt(error.what()));
    }
    if (pages_->currentWidget() == explorer_) {
        explorer_->focusGraph();
    } else if (link.view == View::Details) {
        study_->showResults();
        table_->setFocus();
        table_->scrollTo(table_->currentIndex());
    } else {
        charts_->focusChart(link.chart);
    }
}

void ReportView::showConditions() {
    const Report& report = *subject_.report;
    auto* box = new QMessageBox(QMessageBox::NoIcon, "Conditions of the Run",
                                tooltipHtml("Run " + QString::number(report.summary.id), runFacts(report)),
                                QMessageBox::Close, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

ImageCommands::OnShow ReportView::onShow() const {
    const bool exploring = pages_->currentWidget() == explorer_;
    Subject subject = subject_;
    subject.flame = exploring ? explorer_->flame() : nullptr;
    return {subject, charts_->views(), tabs_->current().name, exploring ? "flame" : charts_->current().kind->name};
}

void ReportView::addTableCommands(const Menus& menus) {
    connect(asTable_, &QAction::toggled, this, [this](bool asTable) {
        showGroup();
        asTable ? chartTable_->setFocus() : charts_->focusChart({});
    });
    asTable_->setCheckable(true);
    asTable_->setIconText("table");
    asTable_->setToolTip("The charts' figures as a table (F12)");

    const QList<Table*> tables = findChildren<Table*>();
    QAction* copy = addCommand(menus.edit, "&Copy Table Rows", "Ctrl+C", [this, tables] {
        const auto claim = [this](const Table* table) {
            return std::tuple(table->isVisible(), table == focusWidget(), chartTable_->isAncestorOf(table));
        };
        std::ranges::max(tables, {}, claim)->copyRows();
    });
    // Elsewhere the key copies selected text, such as a message.
    copy->setShortcutContext(Qt::WidgetShortcut);
    for (Table* table : tables) {
        table->addAction(copy);
    }
}

}  // namespace jsongauge::ui
