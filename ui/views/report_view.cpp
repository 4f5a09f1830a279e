#include "ui/views/report_view.h"

#include <QMessageBox>

#include "core/analysis/report/lookup.h"
#include "core/model/error.h"
#include "ui/charts/chart.h"
#include "ui/explorer/explorer.h"
#include "ui/style/condition_text.h"
#include "ui/views/answer_card.h"
#include "ui/views/chart_panel.h"
#include "ui/views/chart_table.h"
#include "ui/views/data_page.h"
#include "ui/views/drawer.h"
#include "ui/views/group_switcher.h"
#include "ui/views/language_tabs.h"
#include "ui/views/load_page.h"
#include "ui/views/page_list.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

ReportView::ReportView(Session& session)
    : session_(session),
      highlight_(session.highlight),
      pageList_(new PageList(session)),
      card_(new AnswerCard(session)),
      switcher_(new GroupSwitcher(session)),
      conditions_(makeWrappingLabel("small")),
      limitField_(widgetOf(makeRow({makeLabel("p99 limit", "muted"), limit_}))),
      asTable_(session.commands[Command::ChartsAsTable]),
      charts_(new ChartPanel(session)),
      chartTable_(new ChartTable),
      explorer_(new Explorer(session)),
      dataPage_(new DataPage(session)),
      loadPage_(makeLoadPage(session)),
      drawer_(new Drawer(session)),
      images_(new ImageCommands(session, [this] { return onShow(); }, this)) {
    for (QWidget* page : std::initializer_list<QWidget*>{charts_, chartTable_, explorer_, dataPage_, loadPage_}) {
        pages_->addWidget(page);
    }
    pages_->setMinimumHeight(120);
    QVBoxLayout* column = makeColumn({pageList_, card_}, 4);
    column->addLayout(makeToolRow());
    column->addWidget(makeSplitter("drawer", Qt::Vertical, pages_, drawer_, {240, 190}), 1);
    column->addWidget(drawer_->handle());
    setLayout(column);
    addCommands();
    connectViews();
    followReport();
}

QWidget* ReportView::pageList() const {
    return pageList_;
}

QLayout* ReportView::makeToolRow() {
    conditions_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    conditions_->setAccessibleDescription("Conditions");
    limit_->setAccessibleName("p99 limit of the sweep");
    limit_->setRange(0.01, highestP99LimitMs);
    limit_->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    limit_->setSuffix(" ms");
    limit_->setKeyboardTracking(false);
    limit_->setFixedWidth(100);
    QHBoxLayout* row = makeRow({switcher_, conditions_, limitField_, new LanguageTabs(session_)}, 8);
    row->setStretch(1, 1);
    for (const auto& [command, text] :
         {std::pair{Command::ChartsAsTable, "table"}, {Command::FillWindow, "fill window"}}) {
        session_.commands[command]->setIconText(text);
        QToolButton* chip = makeChip(session_.commands[command]);
        chip->setFixedSize(chip->sizeHint().width() + 6, 17);
        row->addWidget(chip);
    }
    return row;
}

void ReportView::connectViews() {
    connect(&session_, &Session::reportChanged, this, &ReportView::followReport);
    connect(switcher_, &GroupSwitcher::switched, this, &ReportView::showGroup);
    connect(pageList_, &PageList::chosen, this, &ReportView::showGroup);
    connect(limit_, &QDoubleSpinBox::valueChanged, this, [this](double milliseconds) {
        subject_.p99LimitNs = milliseconds * 1e6;
        showGroup();
    });
    connect(&highlight_, &Highlight::opened, this, [this](std::size_t group) {
        switcher_->setCurrent(group);
        pageList_->choose("all");
    });
    connect(&highlight_, &Highlight::explored, this, [this](std::optional<CpuCategory> category) {
        follow({.view = FindingLink::View::Profile,
                .group = subject_.group->name,
                .series = highlight_.selected(),
                .category = category});
    });
    connect(drawer_, &Drawer::followed, this, &ReportView::follow);
    connect(charts_, &ChartPanel::exportRequested, images_, &ImageCommands::exportChart);
    connect(charts_, &ChartPanel::copyRequested, images_, &ImageCommands::copyChart);
}

void ReportView::followReport() {
    const std::shared_ptr<const Report> before = std::exchange(subject_.report, session_.report());
    const Report& report = *subject_.report;
    session_.commands[Command::Conditions]->setEnabled(report.summary.id != 0);
    switcher_->setGroups(report.groups);
    const QSignalBlocker quiet(pageList_);
    if (before->summary.id != report.summary.id) {
        subject_.p99LimitNs.reset();
        if (isQuestion(report.plan) && !report.groups.empty()) {
            switcher_->setCurrent(leadingGroupOf(report));
        }
        if (report.summary.state == RunState::Running || report.groups.empty()) {
            pageList_->choose("all");
            session_.commands[Command::FillWindow]->setChecked(false);
        }
    }
    if (report.comparison() != nullptr && before->comparison() == nullptr) {
        pageList_->choose("change");
    }
    showGroup();
}

void ReportView::showGroup() {
    const Report& report = *subject_.report;
    const bool any = !report.groups.empty();
    auto group = any ? std::shared_ptr<const Group>(subject_.report, &report.groups[switcher_->current()])
                     : std::make_shared<const Group>();
    if (subject_.group->name != group->name) {
        charts_->resetZoom();
    }
    subject_.group = std::move(group);
    followProfilesOnly();
    pageList_->setSubject(subject_);
    const std::string_view page = pageList_->current();
    QWidget* words = page == PageList::dataChanges ? dataPage_ : page == PageList::underLoad ? loadPage_ : nullptr;
    const Caption caption = pageList_->tab().caption(subject_);
    const bool leads = report.answer && (page == "all" || words != nullptr);
    card_->present(leads ? &*report.answer : nullptr, caption.headline);
    conditions_->setText(caption.conditions);
    switcher_->setVisible(words == nullptr && page != "overview");
    showLimit();
    if (page == "flame") {
        explorer_->present(subject_);
        pages_->setCurrentWidget(explorer_);
    } else {
        explorer_->rest();
        charts_->present(pageList_->tab(), subject_);
        if (asTable_->isChecked()) {
            chartTable_->present(charts_->shown());
        }
        pages_->setCurrentWidget(words != nullptr        ? words
                                 : asTable_->isChecked() ? static_cast<QWidget*>(chartTable_)
                                                         : charts_);
    }
    drawer_->setSubject(subject_);
    images_->setEnabled(any);
    session_.commands[Command::FillWindow]->setEnabled(any);
    asTable_->setEnabled(any && words == nullptr && page != "flame");
    charts_->allowZoom(any && pages_->currentWidget() == charts_);
}

void ReportView::showLimit() {
    const bool sweep = pageList_->current() == "sweep";
    // Only when it differs, or a live run would overwrite what is being typed.
    if (const double limitMs =
            sweep ? subject_.p99LimitNs.value_or(subject_.sweep()->p99LimitNs) / 1e6 : limit_->value();
        std::abs(limitMs - limit_->value()) > 0.009) {
        const QSignalBlocker quiet(limit_);
        limit_->setValue(limitMs);
    }
    limitField_->setVisible(sweep);
    session_.commands[Command::SetP99Limit]->setEnabled(sweep);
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
        const QSignalBlocker quiet(pageList_);
        pageList_->choose(only ? "flame" : "all");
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
        pageList_->choose(tabOf(profile                                           ? "flame"
                                : link.view == View::Chart && !link.chart.empty() ? link.chart
                                                                                  : "all")
                              .name);
    } catch (const Error& error) {
        pageList_->choose("all");
        emit session_.failed(toQt(error.what()));
    }
    if (pages_->currentWidget() == explorer_) {
        explorer_->focusGraph();
    } else if (link.view == View::Details) {
        drawer_->showResults();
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
    return {subject, charts_->views(), pageList_->tab().name, exploring ? "flame" : charts_->current().kind->name};
}

void ReportView::addCommands() {
    const Commands& commands = session_.commands;
    commands.on(Command::Conditions, this, [this] { showConditions(); });
    commands.on(Command::SetP99Limit, this, [this] {
        limit_->setFocus();
        limit_->selectAll();
    });
    commands.onToggle(Command::FillWindow, this, [this](bool filled) {
        card_->setHidden(filled);
        drawer_->handle()->setHidden(filled);
        drawer_->fold();
        showGroup();
    });
    commands.onToggle(Command::ChartsAsTable, this, [this](bool asTable) {
        showGroup();
        asTable ? chartTable_->setFocus() : charts_->focusChart({});
    });
    const QList<Table*> tables = findChildren<Table*>();
    QAction* copy = session_.commands.on(Command::CopyRows, this, [this, tables] {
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
