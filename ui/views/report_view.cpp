#include "ui/views/report_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMessageBox>
#include <QSplitter>

#include "core/model/error.h"
#include "ui/explorer/explorer.h"
#include "ui/export/export_dialog.h"
#include "ui/export/figure.h"
#include "ui/export/image_formats.h"
#include "ui/style/condition_text.h"
#include "ui/views/chart_panel.h"
#include "ui/views/chart_tabs.h"
#include "ui/views/details_panel.h"
#include "ui/views/findings_bar.h"
#include "ui/views/group_switcher.h"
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
      charts_(new ChartPanel(menus, highlight)),
      explorer_(new Explorer(menus, highlight)),
      findings_(new FindingsBar(menus, this)),
      table_(new ResultTable(menus, highlight)),
      details_(new DetailsPanel(menus, highlight)),
      export_(addCommand(menus.file, "&Export Image…", "Ctrl+E", [this] { exportImage(tabs_->current().name); })),
      copyImage_(addCommand(menus.edit, "Copy Charts as &Image", "Ctrl+Shift+C",
                            [this] { copyImage(tabs_->current().name); })),
      conditions_(addCommand(menus.view, "Conditions of the &Run", "Ctrl+Alt+I", [this] { showConditions(); })) {
    conditions_->setEnabled(false);
    export_->setEnabled(false);
    copyImage_->setEnabled(false);
    headline_->setAccessibleName("Answer");
    headline_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // Room for two lines, so that the charts keep still while the sentence changes.
    headline_->setMinimumHeight(40);

    QSplitter* lower = makeSplitter("details", Qt::Horizontal, table_, details_, {758, 254});
    study_ = new StudyPanel(menus, lower);
    pages_->addWidget(makeSplitter("chartsAndTable", Qt::Vertical, charts_, study_, {335, 150}));
    pages_->addWidget(explorer_);
    QVBoxLayout* body = makeColumn({tabs_}, 2);
    body->addWidget(pages_, 1);
    top_ = makeRow({switcher_, makeButton(copyImage_, "Copy image"), makeButton(export_, "Export…")});
    top_->setStretch(0, 1);
    answerRow_->setStretch(0, 1);
    QVBoxLayout* column = makeColumn({findings_}, 4);
    column->insertLayout(0, answerRow_);
    column->insertLayout(0, top_);
    column->addLayout(body, 1);
    setLayout(column);

    connect(switcher_, &GroupSwitcher::switched, this, &ReportView::showGroup);
    connect(tabs_, &ChartTabs::changed, this, &ReportView::showGroup);
    connect(&highlight, &Highlight::opened, this, [this](std::size_t group) {
        switcher_->setCurrent(group);
        tabs_->showSummary();
    });
    connect(&highlight, &Highlight::explored, this, [this](std::optional<CpuCategory> category) {
        follow({.view = FindingLink::View::Profile,
                .group = subject_.group->name,
                .series = highlight_.selected(),
                .category = category});
    });
    connect(findings_, &FindingsBar::followed, this, &ReportView::follow);
    connect(charts_, &ChartPanel::zoomResetRequested, explorer_, &Explorer::resetZoom);
    connect(explorer_, &Explorer::announced, this, &ReportView::announced);
    connect(explorer_, &Explorer::failed, this, &ReportView::failed);
    connect(charts_, &ChartPanel::exportRequested, this, &ReportView::exportImage);
    connect(charts_, &ChartPanel::copyRequested, this, &ReportView::copyImage);
    connect(details_, &DetailsPanel::announced, this, &ReportView::announced);
}

void ReportView::setReport(std::shared_ptr<const Report> report) {
    subject_.report = std::move(report);
    conditions_->setEnabled(true);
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
        pages_->setCurrentIndex(0);
    }
    findings_->setSubject(subject_);
    table_->setGroup(subject_.group);
    details_->setGroup(subject_.group, subject_.report->machine);
    export_->setEnabled(any);
    copyImage_->setEnabled(any);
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

Subject ReportView::subjectOfImage() const {
    Subject subject = subject_;
    subject.flame = pages_->currentWidget() == explorer_ ? explorer_->flame() : nullptr;
    return subject;
}

void ReportView::exportImage(const std::string& chart) {
    const Subject subject = subjectOfImage();
    if (chart == "flame" && !subject.flame) {
        emit announced("The graph is still being built");
        return;
    }
    auto* dialog = new ExportDialog(subject, charts_->views(), chart, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ExportDialog::announced, this, &ReportView::announced);
    dialog->open();
}

void ReportView::copyImage(const std::string& chart) {
    try {
        const ImageOptions options{.chart = chart,
                                   .dark = Theme::current().dark,
                                   .p99LimitNs = subject_.p99LimitNs,
                                   .flame = subjectOfImage().flame};
        Figure figure(*subject_.report, *subject_.group, options, charts_->views());
        QGuiApplication::clipboard()->setImage(renderImage(figure, options.scale));
        emit announced("Copied the image");
    } catch (const Error& error) {
        emit failed(toQt(error.what()));
    }
}

}  // namespace jsongauge::ui
